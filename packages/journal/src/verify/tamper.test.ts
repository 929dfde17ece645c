import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createTempDirectory } from "@spanward/testing/directories";
import { canonicalize } from "json-canonicalize";
import { describe, expect, test } from "vitest";
import { createRotationBody, signCheckpoint } from "../core/checkpoint.ts";
import { hashText, mirrorWitnesses, rotateJournalKey, sealJournal, verifyJournal } from "../index.ts";
import { deriveSigner } from "../keys/derive.ts";
import {
  append,
  chain,
  collect,
  createJournalDirectory,
  createOrderBody,
  ID,
  joinLines,
  open,
  readLines,
  rewrite,
  verifyText,
} from "../testing/journals.ts";

async function createSealedJournal(count) {
  const created = await createJournalDirectory(count);
  const { key } = await sealJournal({ journal: created.directory });
  const lines = readLines(created.file);
  const witness = (seq) => ({ journal: created.id, seq, hash: JSON.parse(lines[seq]).hash });
  return {
    ...created,
    key,
    lines,
    witness,
    checkpoint: readFileSync(join(created.directory, "checkpoint"), "utf8"),
  };
}

const getProblem = async (lines, options) => {
  const { verdict, problem } = await verifyText(joinLines(lines), options);
  return problem && [verdict, problem.code, problem.line];
};

describe("chain verification", () => {
  test("reports the line of a change to any byte", async () => {
    const { lines } = await createSealedJournal(2);
    for (const [index, line] of lines.entries()) {
      for (let offset = 0; offset < line.length; offset++) {
        const changed =
          line.slice(0, offset) + String.fromCharCode(line.charCodeAt(offset) ^ 1) + line.slice(offset + 1);
        expect(await verifyText(joinLines(lines.with(index, changed)))).toMatchObject({
          verdict: "broken",
          records: index,
          problem: { line: index + 1, seq: index },
        });
      }
    }
  });

  test("reports a deletion, duplicate, swap, splice or rehashed edit at every position", async () => {
    const [{ lines }, lastNonDigitOffset] = [await createSealedJournal(7), await createSealedJournal(7)];
    for (let offset = 0; offset < 7; offset++) {
      const [edited] = rewrite(lines, (records) =>
        records.with(offset, { ...records[offset], agent: "b" }),
      ).slice(offset);
      expect(await getProblem(lines.toSpliced(offset, 1))).toEqual(["broken", "RECORD_MISSING", offset + 1]);
      expect(await getProblem(lines.toSpliced(offset, 0, lines[offset]))).toEqual([
        "broken",
        "RECORD_REPEATED",
        offset + 2,
      ]);
      expect(await getProblem(lines.toSpliced(offset, 0, edited))).toEqual([
        "broken",
        "RECORD_REPEATED",
        offset + 2,
      ]);
      expect(await getProblem(lines.toSpliced(offset, 2, lines[offset + 1], lines[offset]))).toEqual([
        "broken",
        "RECORD_MISSING",
        offset + 1,
      ]);
      expect(await getProblem(lines.with(offset, edited))).toEqual(["broken", "LINK_BROKEN", offset + 2]);
      expect(
        await getProblem([...lines.slice(0, offset + 1), ...lastNonDigitOffset.lines.slice(offset + 1)]),
      ).toEqual(["broken", "LINK_BROKEN", offset + 2]);
    }
  });

  test("reports tampering on both sides of a block boundary", async () => {
    const bodies = (letter) => Array.from({ length: 80 }, () => ({ text: letter.repeat(8000) }));
    const [lines, lastNonDigitOffset] = ["a", "b"].map((letter) =>
      chain(bodies(letter)).map((record) => canonicalize(record)),
    );
    for (let offset = 60; offset < 68; offset++) {
      expect(await getProblem(lines.toSpliced(offset, 1))).toEqual(["broken", "RECORD_MISSING", offset + 1]);
      expect(await getProblem([...lines.slice(0, offset), ...lastNonDigitOffset.slice(offset)])).toEqual([
        "broken",
        "LINK_BROKEN",
        offset + 1,
      ]);
      expect(await getProblem(lines.with(offset, lines[offset].replace("aaa", "aba")))).toEqual([
        "broken",
        "RECORD_ALTERED",
        offset + 1,
      ]);
    }
  });

  test("accepts a truncated journal and lists truncation as not proved", async () => {
    const { lines } = await createSealedJournal(3);
    const { ok, notProved } = await verifyText(joinLines(lines.slice(0, 2)));
    expect([ok, notProved[0]]).toEqual([true, expect.stringContaining("cut off")]);
  });
});

test("a key, an anchor or a witness each detect every truncation and rewrite", async () => {
  const { lines, key, checkpoint, witness } = await createSealedJournal(5);
  const evidenceOptions = [
    { key, checkpoint },
    { anchors: [witness(5).hash] },
    { witnesses: [witness(5), witness(0)] },
  ];
  for (const options of evidenceOptions) {
    expect(await getProblem(lines, options)).toBeNull();
    for (let offset = 0; offset < 6; offset++) {
      const forgeries = [
        lines.slice(0, offset),
        rewrite(lines, (records) => records.toSpliced(offset, 1)),
        rewrite(lines, (records) => records.with(offset, { ...records[offset], id: ID.replace("0", "1") })),
      ];
      for (const forged of forgeries) expect((await getProblem(forged, options))?.[0]).toBe("broken");
    }
  }
});

describe("with a key", () => {
  test("a change to any byte of the checkpoint is caught", async () => {
    const { lines, key, checkpoint } = await createSealedJournal(1);
    for (let offset = 0; offset < checkpoint.length; offset++) {
      const changed =
        checkpoint.slice(0, offset) +
        String.fromCharCode(checkpoint.charCodeAt(offset) ^ 1) +
        checkpoint.slice(offset + 1);
      expect((await getProblem(lines, { key, checkpoint: changed }))?.[0]).toBe("broken");
    }
    expect(
      await getProblem(lines, { key, checkpoint: `\ufeff${checkpoint.replaceAll("\n", "\r\n")}` }),
    ).toBeNull();
  });

  test("a missing checkpoint is broken, and records after it are unchecked", async () => {
    const { directory, file, key } = await createSealedJournal(1);
    expect((await verifyJournal({ journal: file, key })).ok).toBe(true);
    await append(await open(directory));
    expect(await verifyJournal({ journal: directory, key })).toMatchObject({
      verdict: "unchecked",
      problem: { code: "UNSEALED_RECORDS", line: 3, seq: 2 },
    });
    expect((await verifyJournal({ journal: directory })).ok).toBe(true);
    rmSync(join(directory, "checkpoint"));
    expect(await verifyJournal({ journal: directory, key })).toMatchObject({
      verdict: "broken",
      problem: { code: "CHECKPOINT_MISSING" },
    });
  });

  test("truncation within a checkpointed line is TAIL_CUT, not TORN_LINE", async () => {
    const { lines, key, checkpoint } = await createSealedJournal(2);
    expect((await verifyText(joinLines(lines).slice(0, -9), { key, checkpoint })).problem.code).toBe(
      "TAIL_CUT",
    );
  });

  test("a checkpoint or rotation signed with an untrusted key is rejected", async () => {
    const { lines, id, key } = await createSealedJournal(2);
    const forger = deriveSigner("forger", id);
    const [first, ...rest] = lines.map((line) => JSON.parse(line));
    const appendRotation = (records, to) => [
      ...records,
      { v: 1, ...createRotationBody(id, chain(records).at(-1).hash, forger, to) },
    ];
    const attempt = async (bodies) => {
      const records = chain(bodies);
      const checkpoint = signCheckpoint(id, records.at(-1), forger);
      return (
        await getProblem(
          records.map((record) => canonicalize(record)),
          { key, checkpoint },
        )
      )?.slice(0, 2);
    };
    const own = [{ ...first, key: forger.key }, ...rest];
    expect(await attempt([first, ...rest])).toEqual(["broken", "CHECKPOINT_INVALID"]);
    expect(await attempt(own)).toEqual(["broken", "WRONG_KEY"]);
    expect(await attempt(appendRotation([first, ...rest], forger.key))).toEqual([
      "broken",
      "ROTATION_FORGED",
    ]);
    expect(await attempt(appendRotation(own, first.key))).toEqual(["broken", "CHECKPOINT_INVALID"]);
    expect(await attempt(appendRotation(appendRotation(own, first.key), forger.key))).toEqual([
      "broken",
      "ROTATION_FORGED",
    ]);
    expect(await attempt([first, ...own])).toEqual(["broken", "CHECKPOINT_INVALID"]);
    expect(await attempt(rest)).toEqual(["broken", "CHECKPOINT_MISMATCH"]);
  });

  test("a retired key no longer signs, and a rotation deep in a long journal is followed", async () => {
    const secret = "the first secret, later stolen";
    const { directory, file, id } = await createJournalDirectory(3000, { secret });
    const old = await sealJournal({ journal: directory, secret });
    const { key, head } = await rotateJournalKey({
      journal: directory,
      secret,
      signingSecrets: ["the second secret, still safe"],
    });
    const checkpoint = signCheckpoint(id, { seq: 3001, hash: head }, deriveSigner(secret, id));
    for (const trusted of [old.key, key]) {
      expect((await verifyJournal({ journal: file, key: trusted })).ok).toBe(true);
      expect((await verifyJournal({ journal: file, key: trusted, checkpoint })).problem.code).toBe(
        "CHECKPOINT_INVALID",
      );
    }
  });

  test("a malformed key or anchor throws JOURNAL_INVALID_OPTION", async () => {
    const { lines, key } = await createSealedJournal(0);
    for (const options of [
      { key: key.slice(0, -1) },
      { key: key.replace("spanward", "x") },
      { key: "" },
      { anchors: ["sha256:ab"] },
    ]) {
      await expect(verifyText(joinLines(lines), options)).rejects.toMatchObject({
        code: "JOURNAL_INVALID_OPTION",
      });
    }
  });
});

describe("witnesses and anchors", () => {
  test("are found in any order in a long journal, and leave later records unproved", async () => {
    const { lines, witness } = await createSealedJournal(4000);
    const witnesses = Array.from({ length: 3991 }, (_, index) => witness((index * 7) % 3991));
    for (const options of [
      { witnesses },
      { anchors: [witness(3990).hash.slice(7).toUpperCase(), witness(77).hash] },
    ]) {
      const { ok, notProved } = await verifyText(joinLines(lines), options);
      expect([ok, notProved[0]]).toEqual([true, expect.stringContaining("the last 10 records")]);
    }
    const mismatchedWitness = { ...witness(2500), hash: witness(1).hash };
    expect(await getProblem(lines, { witnesses: [...witnesses, mismatchedWitness] })).toEqual([
      "broken",
      "WITNESS_MISMATCH",
      2501,
    ]);
  });

  test("fail if no witness refers to the journal", async () => {
    const { lines, witness } = await createSealedJournal(1);
    const foreignWitness = { ...witness(1), journal: ID };
    expect(await getProblem(lines, { witnesses: [] })).toEqual(["unchecked", "WITNESS_EMPTY", null]);
    expect(await getProblem(lines, { witnesses: [foreignWitness] })).toEqual([
      "broken",
      "WITNESS_OTHER_JOURNAL",
      null,
    ]);
    expect(
      (await verifyText(joinLines(lines), { witnesses: [foreignWitness, witness(1)] })).notProved.join(),
    ).toContain("1 witness names another");
  });

  test("come from a mirror journal only while it verifies", async () => {
    const { witness } = await createSealedJournal(1);
    const directory = createTempDirectory();
    const body = {
      type: "observed",
      kind: "decision",
      trace_id: "1".repeat(32),
      span_id: "2".repeat(16),
      witness: witness(1),
    };
    await (await open(directory)).transact((_state, transaction) => transaction.append(body));
    expect(await collect(mirrorWitnesses(directory))).toEqual([witness(1)]);
    const file = join(directory, "journal.jsonl");
    writeFileSync(file, readFileSync(file, "utf8").replace('"seq":1}', '"seq":0}'));
    await expect(collect(mirrorWitnesses(directory))).rejects.toThrow("line 2");
  });
});

test("an edited document breaks a directory, and a stray file beside it does not", async () => {
  const directory = createTempDirectory();
  const name = hashText('{"max":100}');
  const journal = await open(directory);
  await journal.transact((_state, transaction) => transaction.attach("documents", name, '{"max":100}'));
  const path = join(directory, "documents", name.replace(":", "="));
  writeFileSync(`${path} (100% copy)`, "notes");
  writeFileSync(path, '\ufeff{"max":100}\r\n');
  expect(await journal.listAttachments("documents")).toEqual([name]);
  expect((await verifyJournal({ journal: directory })).ok).toBe(true);
  writeFileSync(path, '{"max":999}');
  expect(await verifyJournal({ journal: directory })).toMatchObject({
    verdict: "broken",
    problem: { code: "DOCUMENT_ALTERED", message: expect.stringContaining(name) },
  });
});

describe("an inspector", () => {
  const finish = () => ({ proved: ["its part"], notProved: [] });

  test("receives each record in order, and its finding has the record's line", async () => {
    const { lines } = await createSealedJournal(4);
    const seen = [];
    const recordingInspector = () => ({ inspect: ({ seq }) => void seen.push(seq), finish });
    expect((await verifyText(joinLines(lines), { inspector: recordingInspector })).proved).toContain(
      "its part",
    );
    expect(seen).toEqual([0, 1, 2, 3, 4]);
    const inspector = () => ({
      inspect: async ({ seq }) => (seq === 2 ? { code: "NO", message: "" } : undefined),
      finish,
    });
    expect(await getProblem(["", ...lines.slice(0, 4), "junk"], { inspector })).toEqual(["broken", "NO", 4]);
  });

  test("receives neither a record that violates the schema nor another program's journal", async () => {
    const { lines } = await createSealedJournal(2);
    const inspector = () => ({ inspect() {}, finish });
    for (const extra of [{ ...JSON.parse(lines[1]), note: "free text" }, JSON.parse(lines[0])]) {
      expect(
        await getProblem(
          rewrite(lines, (records) => [...records, extra]),
          { inspector },
        ),
      ).toEqual(["broken", "SCHEMA_MISMATCH", 4]);
    }
    expect(
      await getProblem(
        rewrite(lines, () => [createOrderBody(1)]),
        { inspector },
      ),
    ).toEqual(["unchecked", "NOT_REPLAYABLE", 1]);
  });

  test("is given a document only if it matches its hash", async () => {
    const directory = createTempDirectory();
    await (await open(directory)).transact((_state, transaction) => {
      transaction.attach("documents", hashText("[1]"), "[1]\r\n");
      transaction.attach("documents", hashText("[2]"), "[3]");
    });
    let documents;
    const inspector = ({ readDocument }) => ({
      async inspect() {
        documents = await Promise.all(["[1]", "[2]", "[4]"].map((text) => readDocument(hashText(text))));
      },
      finish,
    });
    await verifyJournal({ journal: directory, inspector });
    expect(documents).toEqual(["[1]", undefined, undefined]);
  });
});
