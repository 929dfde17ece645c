import { createGate, openOperatorDesk, replayInspector } from "spanward/gate";
import { verifyJournal } from "spanward/journal";
import { expect, onTestFinished, vi } from "vitest";
import { createCall, END_TIME, SECRET } from "../fixtures/version-1/scenario.mjs";

export async function replayJournal(journal) {
  const verification = await verifyJournal({ journal, inspector: replayInspector() });
  expect(verification.problem).toBeNull();
  return verification;
}

/** Opens a version 1 fixture with the documents that it has in force, a minute after its scenario ended. */
export async function openFixture(journal) {
  vi.stubEnv("SPANWARD_JOURNAL_SECRET", SECRET);
  onTestFinished(() => void vi.unstubAllEnvs());
  const clock = () => END_TIME + 60_000;
  const desk = await openOperatorDesk({ journal, clock });
  onTestFinished(() => desk.close());
  const [{ passport, mandates }] = await desk.agents();
  const gate = await createGate({ passport, mandate: mandates[0].mandate, journal, clock });
  onTestFinished(() => gate.close());
  return { desk, gate, getCode: async (...call) => (await gate.decide(createCall(...call))).code };
}

export async function expectVersion1JournalToContinue(journal) {
  const { notProved } = await replayJournal(journal);
  expect(notProved.join()).toMatch(/a mandate that had been replaced.*?\(1\)/);
  const { desk, gate, getCode } = await openFixture(journal);
  expect(await desk.pending()).toMatchObject([{ args: { amount: 8 }, tenant: "acme" }]);
  expect(await gate.orders.list()).toMatchObject([{ status: "open" }]);
  expect(await getCode("pay", 60, "first")).toBe("DUPLICATE_CALL");
  expect([await getCode("pay", 41), await getCode("pay", 40)]).toEqual(["LIMIT_EXCEEDED", "ALLOWED"]);
  expect(await getCode("refund", 7, "approved")).toBe("APPROVED");
  await replayJournal(journal);
}
