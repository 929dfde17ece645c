import { join } from "node:path";
import { createTempDirectory } from "@spanward/testing/directories";
import { repositoryRoot, runProcess, runSpanward } from "@spanward/testing/processes";
import { expect, test, vi } from "vitest";
import { runServerCommand, spawnServer } from "./testing/serve.ts";

test("the Python example handles allow, deny and await_human", async () => {
  const cwd = createTempDirectory();
  await runSpanward(["init", "--operator-key", "operator.pem"], { cwd });
  const { url } = await spawnServer(["--only", "api"], { cwd });
  const token = (await runServerCommand(["token", "add"], { cwd })).stdout.trim();
  const agent = runProcess("python3", ["-B", join(repositoryRoot, "examples/python-client/agent.py")], {
    env: { SPANWARD_URL: url, SPANWARD_TOKEN: token },
  });
  const getFirstPendingCall = async () =>
    JSON.parse((await runSpanward(["pending", "--json"], { cwd })).stdout)[0];
  const { id } = await vi.waitUntil(getFirstPendingCall, { timeout: 60_000 });
  await runSpanward(["approve", id, "--operator-key", "operator.pem"], { cwd });

  expect((await agent).stdout.split("\n")).toEqual([
    "fetched https://example.com/prices",
    "Denied (SYSTEM_NOT_LISTED): The mandate does not allow this host.",
    "sent 'Prices are up' to sales",
    "",
  ]);
  const headers = { authorization: `Bearer ${token}` };
  const { records } = await (await fetch(`${url}/v1/journal?type=outcome`, { headers })).json();
  expect(records).toMatchObject([{ id, outcome: "ok" }, { outcome: "ok" }]);
});
