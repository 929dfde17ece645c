import { cpSync } from "node:fs";
import { createTempDirectory } from "@spanward/testing/directories";
import { checkDocuments, openOperatorDesk, replayInspector } from "spanward/gate";
import { verifyJournal } from "spanward/journal";
import { expect, onTestFinished, test, vi } from "vitest";
import { CALLS, MANDATE_URL, passport, SECRET, START_TIME } from "./fixtures/version-1-mandate/scenario.mjs";

test("a version 1 journal whose mandate is no longer valid replays, and only the affected actions are denied", async () => {
  vi.stubEnv("SPANWARD_JOURNAL_SECRET", SECRET);
  onTestFinished(() => void vi.unstubAllEnvs());
  const journal = createTempDirectory();
  cpSync(new URL("journal", MANDATE_URL), journal, { recursive: true });
  const replayJournal = () => verifyJournal({ journal, inspector: replayInspector() });
  const verification = await replayJournal();
  expect(verification.problem).toBeNull();
  expect(verification.proved.join()).toContain("4 decisions");

  const desk = await openOperatorDesk({ journal, clock: () => START_TIME });
  onTestFinished(() => desk.close());
  const gate = await desk.gate("support", "support");
  const codes = [];
  for (const call of CALLS) codes.push((await gate.decide(call)).code);
  expect(codes).toEqual(["SYSTEM_NOT_LISTED", "CONDITION_FAILED", "CONDITION_FAILED", "ALLOWED"]);
  expect((await replayJournal()).problem).toBeNull();

  const [{ mandates }] = await desk.agents();
  for (const mandate of [MANDATE_URL, mandates[0].mandate]) {
    const { message } = await checkDocuments({ passport, mandate }).catch((error) => error);
    expect(message).toMatch(/actions.query.when: .*RE2/);
    expect(message).toContain("actions.export_rows.when: a // comment");
  }
});
