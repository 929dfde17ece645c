import {
  cpSync,
  createWriteStream,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { joinLines, readLines, rewrite } from "@spanward/journal/testing/journals";
import { generateJournalText } from "@spanward/journal/testing/workload";
import { createTempDirectory } from "@spanward/testing/directories";
import { runSpanward } from "@spanward/testing/processes";
import { createRandomText } from "@spanward/testing/secrets";
import { exportJournal, openJournal, verifyJournal } from "spanward/journal";
import { describe, expect, test, vi } from "vitest";
import { openGate, pay, startSpender } from "./journal/agent.ts";
import { testJournalScenarios } from "./journal/scenarios.ts";

const createJournalLocation = () => join(createTempDirectory(), "journal");

describe("in a directory", () => testJournalScenarios(createJournalLocation));

async function getVerdict(args, options) {
  const { status, stdout } = await runSpanward(["verify", ...args, "--json"], options);
  return [status, JSON.parse(stdout).problem?.code];
}

test("a disk that fills up denies the call, and leaves only what was acknowledged", async () => {
  const journal = createJournalLocation();
  const decisions = [];
  await startSpender(journal, { shell: "ulimit -f 20;" }, (decision) => decisions.push(decision));
  const allowed = decisions.filter(({ decision }) => decision === "allow");
  expect([allowed.length > 10, decisions.at(-1).decision]).toEqual([true, "deny"]);
  expect(await verifyJournal({ journal })).toMatchObject({
    ok: true,
    records: allowed.length + 2,
    head: allowed.at(-1).hash,
  });
});

test("verify exits 0, 1 or 2, and prints the location and cause", async () => {
  const journal = createJournalLocation();
  const gate = await openGate(journal);
  const { key } = JSON.parse((await runSpanward(["checkpoint", "--journal", journal, "--json"])).stdout);
  const file = join(journal, "journal.jsonl");
  const checkpoint = join(createTempDirectory(), "kept");
  cpSync(join(journal, "checkpoint"), checkpoint);
  const sealed = readFileSync(file, "utf8");
  await pay(gate);
  await gate.close();
  const input = readFileSync(file, "utf8");

  expect(
    await Promise.all([
      getVerdict(["-", "--key", key, "--checkpoint", checkpoint], { input: sealed }),
      getVerdict(["-", "--key", key, "--checkpoint", checkpoint], { input }),
      getVerdict(["-", "--key", key], { input }),
      getVerdict(["-", "--replay"], { input }),
      getVerdict([join(journal, "nothing")]),
      getVerdict([journal, "--operator", key]),
    ]),
  ).toEqual([
    [0, undefined],
    [1, "UNSEALED_RECORDS"],
    [2, "CHECKPOINT_MISSING"],
    [1, "REPLAY_DOCUMENT_MISSING"],
    [1, "JOURNAL_MISSING"],
    [1, "FAILED"],
  ]);
  expect(await runSpanward(["verify", "-"], { input: input.replace('"allow"', '"deny"') })).toMatchObject({
    status: 2,
    stdout: expect.stringMatching(
      /^The journal is broken at line 3, seq 2 .*\n.*content was changed[\s\S]*Not proved:/,
    ),
  });
});

test("verify exits 2 for deleted records or documents, and 1 where there never was a journal", async () => {
  const journal = createJournalLocation();
  await (await openGate(journal)).close();
  const [documentName] = readdirSync(join(journal, "documents"));
  const copyWithout = (...names) => {
    const copy = createJournalLocation();
    cpSync(journal, copy, { recursive: true });
    for (const name of names) rmSync(join(copy, name), { recursive: true });
    return copy;
  };
  expect(
    await Promise.all([
      getVerdict([copyWithout("journal.jsonl")]),
      getVerdict([join(copyWithout("journal.jsonl", "checkpoint"), "journal.jsonl")]),
      getVerdict([copyWithout("documents")]),
      getVerdict([copyWithout(`documents/${documentName}`), "--replay"]),
      getVerdict([createTempDirectory()]),
    ]),
  ).toEqual([
    [2, "EMPTY"],
    [2, "EMPTY"],
    [2, "DOCUMENT_MISSING"],
    [2, "DOCUMENT_MISSING"],
    [1, "JOURNAL_MISSING"],
  ]);
});

test.each([
  ["without", {}],
  ["with", { SPANWARD_JOURNAL_SECRET: createRandomText("journal", 40) }],
])("no command that reads changes an export, %s the journal's secret", async (_name, env) => {
  const [journal, out] = [createJournalLocation(), createTempDirectory()];
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
  const gate = await openGate(journal);
  await gate.decide({ action: "pay", args: { amount: 1 }, tenant: "acme" });
  await exportJournal({ journal, out });
  vi.unstubAllEnvs();
  const listModificationTimes = () =>
    ["", ...readdirSync(out, { recursive: true })].map((name) => [name, statSync(join(out, name)).mtimeMs]);
  const expectedTimes = listModificationTimes();

  const results = await Promise.all(
    [["log", "--tenant", "acme"], ["status"], ["pending"], ["passports"], ["orders"], ["tools"]].map((args) =>
      runSpanward([...args, "--journal", out], { env }),
    ),
  );
  expect(listModificationTimes()).toEqual(expectedTimes);
  const expected = env.SPANWARD_JOURNAL_SECRET
    ? { status: 0, stderr: "" }
    : { status: 1, stderr: expect.stringContaining("digest key is missing") };
  expect(results).toMatchObject(results.map(() => expected));
  if (env.SPANWARD_JOURNAL_SECRET) expect(results[0].stdout).toMatch(/^[^\n]*allow[^\n]*\n$/);
});

test("witnesses are read from OTLP, Langfuse and a mirror journal", async () => {
  const [journal, mirror, directory] = [
    createJournalLocation(),
    createJournalLocation(),
    createTempDirectory(),
  ];
  const gate = await openGate(journal);
  const { seq, hash } = await pay(gate);
  const attributes = {
    "spanward.journal.id": gate.journalId,
    "spanward.journal.seq": `${seq}`,
    "spanward.journal.hash": hash,
  };
  const [traceId, spanId] = ["1".repeat(32), "2".repeat(16)];
  const span = {
    traceId,
    spanId,
    attributes: Object.entries(attributes).map(([key, value]) => ({
      key,
      value: { [key.endsWith("seq") ? "intValue" : "stringValue"]: value },
    })),
  };
  const [otlp, langfuse] = [join(directory, "otlp.json"), join(directory, "langfuse.jsonl")];
  writeFileSync(otlp, JSON.stringify({ resourceSpans: [{ scopeSpans: [{ spans: [span] }] }] }));
  writeFileSync(langfuse, JSON.stringify({ id: spanId, traceId, metadata: JSON.stringify({ attributes }) }));
  const copy = await openJournal({ journal: mirror, create: true });
  const witness = { journal: gate.journalId, seq, hash };
  await copy.transact((_state, transaction) =>
    transaction.append({ type: "observed", kind: "decision", trace_id: traceId, span_id: spanId, witness }),
  );
  await copy.close();

  const file = join(journal, "journal.jsonl");
  const input = joinLines(
    rewrite(readLines(file), (records) => records.with(2, { ...records[2], decision: "deny" })),
  );
  await Promise.all(
    [otlp, langfuse, mirror, join(mirror, "journal.jsonl")].map(async (path) => {
      expect(await getVerdict([file, "--witness", path])).toEqual([0, undefined]);
      expect(await getVerdict(["-", "--witness", path], { input })).toEqual([2, "WITNESS_MISMATCH"]);
    }),
  );
});

test("a journal large enough for threads gets the same verdicts", async () => {
  const file = join(createTempDirectory(), "large.jsonl");
  await pipeline(generateJournalText(100_000), createWriteStream(file));
  const lines = readLines(file);
  const anchors = [50_000, 70_000, 90_000].map((seq) => JSON.parse(lines[seq]).hash);
  expect(await verifyJournal({ journal: file, anchors })).toMatchObject({ ok: true, records: 100_000 });
  writeFileSync(
    file,
    joinLines(lines.with(99_000, "junk").with(97_000, lines[97_000].replace("payments", "paymentz"))),
  );
  expect(await verifyJournal({ journal: file })).toMatchObject({
    records: 97_000,
    problem: { code: "RECORD_ALTERED", line: 97_001 },
  });
});

test("log escapes control characters, and prints the readable records of a corrupted journal", async () => {
  const file = join(createTempDirectory(), "journal.jsonl");
  const hostile = "\x1b]0;title\x07\x9b2J\u202e\nallow";
  const record = { seq: 0, type: hostile, action: { [hostile]: hostile }, [hostile]: hostile };
  writeFileSync(file, `junk \x1b[2J\n${JSON.stringify(record)}`);
  const [plain, json] = await Promise.all(
    [[], ["--json"]].map((flags) => runSpanward(["log", "--journal", file, ...flags])),
  );
  for (const { status, stdout, stderr } of [plain, json]) {
    expect([status, stdout, stderr]).toEqual([
      1,
      expect.stringMatching(/^[ -~]+\n$/),
      expect.stringMatching(/^[ -~]+\n$/),
    ]);
  }
  expect(JSON.parse(json.stdout)).toEqual(record);
});

test("rotate-key keeps an auditor's key valid, and reseal requires --accept-loss", async () => {
  const journal = createJournalLocation();
  await (await openGate(journal)).close();
  const command = (...args) => runSpanward([...args, "--journal", journal, "--json"]);
  const { key } = JSON.parse((await command("checkpoint")).stdout);
  expect(JSON.parse((await command("rotate-key")).stdout).key).not.toBe(key);
  writeFileSync(join(journal, "checkpoint"), "");
  expect(await command("checkpoint")).toMatchObject({ status: 1, stderr: expect.stringContaining("reseal") });
  expect([(await command("reseal")).status, (await command("reseal", "--accept-loss")).status]).toEqual([
    1, 0,
  ]);
  expect(await getVerdict([journal, "--key", key, "--replay"])).toEqual([0, undefined]);
  expect((await runSpanward(["verify", journal])).stdout).toMatch(/Not proved:[\s\S]*seq 3.*accepted loss/);
});
