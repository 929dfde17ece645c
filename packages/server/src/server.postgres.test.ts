import { randomUUID } from "node:crypto";
import { expect, test, vi } from "vitest";
import {
  createApiClient,
  createChargeCall,
  createHoldCall,
  runServerCommand,
  setUp,
  spawnServer,
} from "./testing/serve.ts";

test("two servers share a journal in PostgreSQL, and neither prints its password", async () => {
  const journal = `${process.env.TEST_POSTGRES_URL}?journal=${randomUUID()}`;
  const env = { SPANWARD_JOURNAL: journal, SPANWARD_JOURNAL_SECRET: randomUUID() + randomUUID() };
  vi.stubEnv("SPANWARD_JOURNAL_SECRET", env.SPANWARD_JOURNAL_SECRET);
  const { acme, data, desk, key } = await setUp({ journal });
  const second = await spawnServer(["--data", data], { cwd: data, env });
  const hosts = [acme, createApiClient(second.url, acme.token)];

  const { id } = await hosts[0].post("/v1/decide", createChargeCall("k"));
  const waiting = hosts[1].get(`/v1/decisions/${id}?waitSeconds=50`);
  await desk.approve(id, { key });
  expect(await waiting).toMatchObject({ status: "approved" });
  const decideConcurrently = async (createCall) =>
    (await Promise.all(hosts.map((host, index) => host.post("/v1/decide", createCall(index)))))
      .map(({ code }) => code)
      .sort();
  expect(await decideConcurrently(() => createChargeCall("k"))).toEqual(["APPROVED", "DUPLICATE_CALL"]);
  expect(await decideConcurrently((index) => createHoldCall(`k${index}`, 600))).toEqual([
    "ALLOWED",
    "LIMIT_EXCEEDED",
  ]);
  expect((await hosts[1].get("/v1/journal?decision=allow")).records).toHaveLength(2);
  expect(await hosts[1].get("/v1/verify?replay=true")).toMatchObject({ ok: true });
  expect(await second.stop()).toBe(0);

  const rejected = await runServerCommand(["--journal", journal.replace("@", "x@")], { cwd: data, env });
  expect(rejected.stderr).toContain("password authentication failed");
  expect(second.output() + rejected.stderr).not.toContain(new URL(journal).password);
});
