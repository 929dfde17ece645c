import { join } from "node:path";
import {
  controlServer,
  newJournalUrl,
  requireStandby,
  signalBlockedCommits,
  startStandby,
  waitForBlockedCommit,
} from "@spanward/journal/testing/postgres";
import { createTempDirectory } from "@spanward/testing/directories";
import { runSpanward } from "@spanward/testing/processes";
import { createRandomText } from "@spanward/testing/secrets";
import { beforeAll, expect, test, vi } from "vitest";
import { documents, openGate, pay, startSpender } from "./journal/agent.ts";
import { testJournalScenarios } from "./journal/scenarios.ts";

const env = { SPANWARD_JOURNAL_SECRET: createRandomText("journal", 40) };
beforeAll(() => void Object.assign(process.env, env));

testJournalScenarios(newJournalUrl, env);

test("the gate denies while the database is down, and recovers by itself", async () => {
  const gate = await openGate(newJournalUrl(), documents(10));
  await pay(gate, 4);
  await controlServer("stop", "-m", "immediate");
  const whileDown = await Promise.allSettled([pay(gate), gate.check({ action: "pay", args: { amount: 1 } })]);
  await controlServer("start");
  expect(whileDown).toMatchObject([{ value: { decision: "deny" } }, { value: { decision: "deny" } }]);
  expect([await pay(gate, 6), await pay(gate)]).toMatchObject([
    { decision: "allow" },
    { decision: "deny", check: "limits" },
  ]);
});

test("the gate denies a call whose commit is only local", async () => {
  const gate = await openGate(newJournalUrl(), documents(10));
  await requireStandby();
  const decision = pay(gate);
  await waitForBlockedCommit();
  await signalBlockedCommits("pg_cancel_backend");
  expect(await decision).toMatchObject({ decision: "deny", cause: { code: "JOURNAL_WRITE_UNCERTAIN" } });
  // Closing writes a checkpoint, which needs the standby.
  await startStandby();
  await gate.close();
});

test("a paused process blocks others only until the timeout, and does not overspend when resumed", async () => {
  const journal = newJournalUrl();
  let child;
  const ended = startSpender(journal, { budget: 3000, env }, (_decision, spender) => {
    child ??= spender.kill("SIGSTOP") && spender;
  });
  await vi.waitUntil(() => child, 60_000);
  const gate = await openGate(journal, documents(3000));
  await Promise.all(Array.from({ length: 3000 }, () => pay(gate)));
  child.kill("SIGCONT");
  expect(await ended).toEqual([0, null]);
  const { stdout } = await runSpanward(["log", "--decision", "allow", "--journal", journal]);
  expect(stdout.trimEnd().split("\n")).toHaveLength(3000);
});

test("a budget is preserved when its journal moves to PostgreSQL", async () => {
  const [directory, to] = [join(createTempDirectory(), "journal"), newJournalUrl()];
  const before = await openGate(directory, documents(10));
  await pay(before, 7);
  expect(await runSpanward(["move", "--journal", directory, "--to", to], { env })).toMatchObject({
    status: 0,
    stderr: "",
  });
  expect((await pay(before)).decision).toBe("deny");
  const after = await openGate(to, documents(10));
  expect([await pay(after, 4), await pay(after, 3)]).toMatchObject([
    { decision: "deny" },
    { decision: "allow" },
  ]);
});
