import { renameSync } from "node:fs";
import { expect, test } from "vitest";
import { setUp } from "../testing/serve.ts";
import { createVerifier } from "./verification.ts";

test("concurrent callers share a run, failures are not cached, and close() rejects an active run", async () => {
  const { journal } = await setUp();
  const verify = createVerifier(`${journal}-moved`);
  const failure = await verify().catch((error) => error);
  expect(failure.code).toBe("JOURNAL_MISSING");
  renameSync(journal, `${journal}-moved`);
  const [first, second] = await Promise.all([verify(), verify()]);
  expect(first).toMatchObject({ ok: true, records: 3 });
  expect(second).toBe(first);

  const other = createVerifier(`${journal}-moved`);
  const interrupted = expect(other()).rejects.toMatchObject({ code: "JOURNAL_CLOSED" });
  await Promise.all([verify.close(), other.close(), interrupted]);
});
