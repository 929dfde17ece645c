import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { chain, joinLines, readLines, rewrite } from "@spanward/journal/testing/journals";
import { createSeededRandom, jsonObject, serializeRandomly } from "@spanward/journal/testing/random-json";
import { createTempDirectory } from "@spanward/testing/directories";
import { repositoryRoot, runProcess } from "@spanward/testing/processes";
import { createRandomText } from "@spanward/testing/secrets";
import fc from "fast-check";
import { canonicalJson, exportJournal, rotateJournalKey, verifyJournal } from "spanward/journal";
import { expect, test } from "vitest";
import { openGate, pay } from "./journal/agent.ts";

const python = (script, args, options) =>
  runProcess("python3", ["-B", join(repositoryRoot, "examples/python-journal", script), ...args], options);
const vectors = JSON.parse(readFileSync(join(repositoryRoot, "docs/vectors/vectors.json"), "utf8"));
const bodies = [
  { numbers: [0, 1e-7, 1e-6, 1e20, 1e21, 5e-324, Number.MAX_VALUE, 2 ** 53, 2 ** 68, 0.1 + 0.2, -4.5] },
  { "\ufb33": "é\u2028\x7f", "🙂": "\0\x1f", "": "" },
  ...fc.sample(jsonObject, { seed: 1, numRuns: 500 }),
];

async function createExport() {
  const [journal, out] = [createTempDirectory(), createTempDirectory()];
  const gate = await openGate(journal);
  const first = await exportJournal({ journal, out: createTempDirectory() });
  await rotateJournalKey({ journal });
  await pay(gate);
  return { out, oldKey: first.key, ...(await exportJournal({ journal, out })) };
}

test("Python accepts an export across a rotation, and rejects it if truncated or rewritten", async () => {
  const { out, key, oldKey, head } = await createExport();
  for (const trusted of [key, oldKey]) {
    expect(await python("verify.py", [out, trusted])).toMatchObject({
      status: 0,
      stdout: `holds: 4 records, head ${head}\n`,
    });
  }
  expect((await python("verify.py", [out, vectors.keys[0]])).status).toBe(2);
  const file = join(out, "journal.jsonl");
  const lines = readLines(file);
  for (const forged of [
    lines.slice(0, -1),
    rewrite(lines, (records) => records.with(3, { ...records[3], decision: "deny" })),
  ]) {
    writeFileSync(file, joinLines(forged));
    expect([
      (await python("verify.py", [out])).status,
      (await python("verify.py", [out, key])).status,
    ]).toEqual([0, 2]);
  }
});

test("Python refuses an export whose mandate was edited", async () => {
  const { out, key } = await createExport();
  const [document] = readdirSync(join(out, "documents"));
  writeFileSync(join(out, "documents", document), "{}");
  expect(await python("verify.py", [out, key])).toMatchObject({
    status: 2,
    stdout: "broken: a document was edited\n",
  });
});

test("Python accepts edge-case numbers and Unicode in any serialization", async () => {
  const file = join(createTempDirectory(), "awkward.jsonl");
  const random = createSeededRandom(1);
  for (const serialize of [canonicalJson, (record) => serializeRandomly(record, random)]) {
    writeFileSync(file, joinLines(chain(bodies, canonicalJson).map((record) => serialize(record))));
    expect((await python("verify.py", [file])).stdout).toContain(`holds: ${bodies.length} records`);
  }
});

test("Python returns the fixed vectors' verdicts", async () => {
  expect(
    (await python("verify.py", [join(repositoryRoot, "docs/vectors/journal"), vectors.keys[0]])).stdout,
  ).toContain(vectors.head);
  const file = join(createTempDirectory(), "line.jsonl");
  for (const { line, problem } of vectors.lines) {
    writeFileSync(file, `${line}\n`);
    expect([line, (await python("verify.py", [file])).status]).toEqual([line, problem ? 2 : 0]);
  }
});

test("Python accepts a release, and rejects it if its record was modified", async () => {
  const journal = join(repositoryRoot, "docs/vectors/journal-v2-release");
  const { key, head } = vectors.version2Release;
  expect((await python("verify.py", [journal, key])).stdout).toContain(head);
  const file = join(createTempDirectory(), "modified.jsonl");
  const modify = (record) => (record.act === "release" ? { ...record, via: "panel" } : record);
  writeFileSync(
    file,
    joinLines(rewrite(readLines(join(journal, "journal.jsonl")), (records) => records.map(modify))),
  );
  expect(await python("verify.py", [file])).toMatchObject({
    status: 2,
    stdout: expect.stringContaining("signature is invalid"),
  });
});

test("what Python writes verifies, including edge-case numbers and Unicode", async () => {
  const journal = createTempDirectory();
  const input = `{"cost": 1.0, "tiny": 1e-07, "zero": -0.0}\n${joinLines(bodies.map((body) => JSON.stringify(body)))}`;
  const { stdout: key } = await python("write.py", [journal], { input });
  expect(readLines(join(journal, "journal.jsonl"))[1]).toContain('"cost": 1.0, "tiny": 1e-07');
  expect(await verifyJournal({ journal, key })).toMatchObject({ ok: true, records: bodies.length + 2 });
});

test("a journal that Python created, with keys derived as documented, accepts appends", async () => {
  const [journal, secret] = [createTempDirectory(), createRandomText("python", 40)];
  const { stdout } = await python("write.py", [journal], { env: { SPANWARD_JOURNAL_SECRET: secret } });
  expect((await exportJournal({ journal, secret, out: createTempDirectory() })).key).toBe(stdout.trim());
});

test("Go's sumdb/note accepts a checkpoint, with the key as it is printed", async () => {
  const { out, key, head } = await createExport();
  const env = {
    GO111MODULE: "off",
    GOPATH: "/usr/share/gocode",
    GOCACHE: createTempDirectory(),
    GOTOOLCHAIN: "local",
  };
  const open = (input) =>
    runProcess("go", ["run", join(repositoryRoot, "test/journal/open_note.go"), key], { env, input });
  const note = readFileSync(join(out, "checkpoint"), "utf8");
  expect(await open(note)).toMatchObject({ status: 0, stdout: `${key.split("+")[0]}\n4\n${head}\n` });
  expect(await open(note.replace("\n4\n", "\n3\n"))).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("invalid signature"),
  });
});
