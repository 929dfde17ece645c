import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { serverUrl, sql } from "@spanward/journal/testing/postgres";
import { repositoryRoot } from "@spanward/testing/processes";
import { test } from "vitest";
import { expectVersion1JournalToContinue } from "./journal/version-1.ts";

test("a version 1 database replays to its recorded verdicts, and continues", async () => {
  const url = new URL(serverUrl);
  const databaseName = `version_1_${randomUUID().slice(0, 8)}`;
  url.pathname = databaseName;
  await sql(`CREATE DATABASE ${databaseName}`);
  await sql(readFileSync(join(repositoryRoot, "test/fixtures/version-1/postgres.sql"), "utf8"), url.href);
  await expectVersion1JournalToContinue(`${url.href}?journal=version-1`);
});
