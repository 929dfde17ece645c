import { cpSync } from "node:fs";
import { join } from "node:path";
import { createTempDirectory } from "@spanward/testing/directories";
import { repositoryRoot } from "@spanward/testing/processes";
import { expect, test } from "vitest";
import { expectVersion1JournalToContinue, openFixture, replayJournal } from "./journal/version-1.ts";

function copyFixture(name) {
  const directory = createTempDirectory();
  cpSync(join(repositoryRoot, "test/fixtures/version-1", name), directory, { recursive: true });
  return directory;
}

test("a version 1 journal replays to its recorded verdicts, and continues", () =>
  expectVersion1JournalToContinue(copyFixture("directory")));

test("a version 1 journal that a wrong clock moved a year ahead returns to the correct time", async () => {
  const journal = copyFixture("skewed");
  const { getCode } = await openFixture(journal);
  expect([await getCode("pay", 40), await getCode("pay", 39)]).toEqual(["LIMIT_EXCEEDED", "ALLOWED"]);
  expect((await replayJournal(journal)).notProved.join()).toMatch(/revoked.*?\(1\)/);
});
