import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { collect, splitIntoChunks } from "@spanward/journal/testing/journals";
import { createTempDirectory } from "@spanward/testing/directories";
import { repositoryRoot } from "@spanward/testing/processes";
import { replayInspector } from "spanward/gate";
import { canonicalJson, openJournal, verifyJournal } from "spanward/journal";
import { expect, onTestFinished, test } from "vitest";

// These files represent what users have stored. If a change fails here, change the code and not the files.
const journal = join(repositoryRoot, "docs/vectors/journal");
const vectors = JSON.parse(readFileSync(join(repositoryRoot, "docs/vectors/vectors.json"), "utf8"));

test.each(vectors.keys)("the fixed journal verifies and replays with %s", async (key) => {
  const inspector = replayInspector({ operators: [vectors.operator] });
  expect(await verifyJournal({ journal, key, inspector })).toMatchObject({
    ok: true,
    records: vectors.records,
    head: vectors.head,
  });
});

test.each([
  ["v2", vectors.version2],
  ["v2-release", vectors.version2Release],
])("the fixed journal-%s verifies and replays", async (suffix, { key, ...expected }) => {
  expect(
    await verifyJournal({ journal: `${journal}-${suffix}`, key, inspector: replayInspector() }),
  ).toMatchObject({
    ok: true,
    ...expected,
  });
});

test("the fixed journal opens whole, with the same digests and previews", async () => {
  const copy = createTempDirectory();
  cpSync(journal, copy, { recursive: true });
  const opened = await openJournal({
    journal: copy,
    secret: vectors.secret,
    signingSecrets: [vectors.signingSecret],
  });
  onTestFinished(() => opened.close());
  expect(await collect(opened.read())).toHaveLength(vectors.records);
  const { digest, preview } = vectors;
  expect(opened.digest(digest.purpose, digest.text)).toBe(digest.digest);
  expect(await opened.readAttachment("previews", preview.name)).toBe(preview.text);
});

test.each(vectors.canonical)("$input is $output", ({ input, output }) => {
  expect(canonicalJson(JSON.parse(input))).toBe(output);
});

test.each(vectors.lines)("$about", async ({ line, problem }) => {
  expect((await verifyJournal({ journal: splitIntoChunks(`${line}\n`) })).problem?.code ?? null).toBe(
    problem,
  );
});
