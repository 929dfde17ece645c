import fs, {
  appendFileSync,
  copyFileSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { createTempDirectory } from "@spanward/testing/directories";
import { runProcess } from "@spanward/testing/processes";
import { tryLock } from "fs-native-extensions";
import { afterEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { exportJournal, openJournal, rotateJournalKey, verifyJournal } from "../index.ts";
import { secret, testStoreConformance } from "../testing/conformance.ts";
import {
  append,
  appendMany,
  collect,
  createJournalDirectory,
  createOrderBody,
  joinLines,
  open,
  readLines,
  rewrite,
  sha256,
} from "../testing/journals.ts";

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
});

describe("store conformance", () =>
  testStoreConformance({
    createLocation: () => join(createTempDirectory(), "deep", "journal"),
    truncate(directory, records) {
      const file = join(directory, "journal.jsonl");
      writeFileSync(file, joinLines(readLines(file).slice(0, records)));
    },
  }));

describe("durability", () => {
  test("concurrent transactions share one fsync, and none resolves before it", async () => {
    const journal = await open((await createJournalDirectory(0)).directory);
    const sync = vi.spyOn(fs, "fdatasync").mockImplementationOnce(() => {});
    let answered = 0;
    const calls = Array.from({ length: 64 }, () => append(journal).then(() => answered++));
    await vi.waitFor(() => expect(sync).toHaveBeenCalled());
    await new Promise((resolve) => setTimeout(resolve, 20));
    expect([answered, journal.head.seq]).toEqual([0, 0]);
    sync.mock.calls[0][1](null);
    await Promise.all(calls);
    expect(sync).toHaveBeenCalledTimes(1);
  });

  test("`refresh` returns undefined when there are no new records", async () => {
    const { directory } = await createJournalDirectory(2);
    const journal = await open(directory);
    expect(journal.refresh()).toBeUndefined();
    await append(await open(directory));
    await expect(journal.refresh()).resolves.toBeUndefined();
    expect(journal.refresh()).toBeUndefined();
  });

  test("a stalled holder of the fairness lock does not block other writers", async () => {
    const { directory } = await createJournalDirectory(0);
    const journal = await open(directory);
    const turnstile = fs.openSync(join(directory, "turnstile"), "a");
    expect(tryLock(turnstile)).toBe(true);
    expect((await append(journal)).seq).toBe(1);
    fs.closeSync(turnstile);
  });

  const { writeSync } = fs;
  const writeMost = (fd, bytes, offset, length, position) =>
    writeSync(fd, bytes, offset, length - 9, position);
  const fail = (code) => Object.assign(new Error(code), { code });
  const faults = {
    "a full disk": () =>
      vi
        .spyOn(fs, "writeSync")
        .mockImplementationOnce(writeMost)
        .mockImplementationOnce(() => {
          throw fail("ENOSPC");
        }),
    "a short write": () => vi.spyOn(fs, "writeSync").mockImplementationOnce(writeMost).mockReturnValueOnce(0),
    "a failed sync": () => vi.spyOn(fs, "fdatasync").mockImplementationOnce((_fd, done) => done(fail("EIO"))),
  };

  test.each(Object.keys(faults))(
    "%s fails the batch, and leaves file and state as they were",
    async (fault) => {
      const { directory, file } = await createJournalDirectory(2);
      const journal = await open(directory);
      appendFileSync(file, '{"torn');
      const before = readFileSync(file, "utf8");
      faults[fault]();
      const results = await Promise.allSettled([append(journal), append(journal)]);
      expect(results.map(({ reason }) => reason?.code)).toEqual([
        "JOURNAL_WRITE_FAILED",
        "JOURNAL_WRITE_FAILED",
      ]);
      expect([readFileSync(file, "utf8"), journal.state.sum]).toEqual([before, 2]);
      expect((await append(journal)).seq).toBe(4);
      expect(await verifyJournal({ journal: directory })).toMatchObject({ ok: true, records: 5 });
    },
  );

  test("a write that cannot be rolled back is reported as uncertain and applied to the state", async () => {
    const journal = await open((await createJournalDirectory(0)).directory);
    faults["a failed sync"]();
    vi.spyOn(fs, "ftruncateSync").mockImplementationOnce(() => {
      throw fail("EROFS");
    });
    await expect(append(journal, 5)).rejects.toMatchObject({ code: "JOURNAL_WRITE_UNCERTAIN" });
    expect(journal.state.sum).toBe(5);
  });

  const swaps = {
    deleted: (file) => rmSync(file),
    replaced(file) {
      copyFileSync(file, `${file}.copy`);
      renameSync(`${file}.copy`, file);
    },
  };

  test.each(Object.keys(swaps))("a file that is %s before or during an append fails it", async (how) => {
    for (const during of [false, true]) {
      const { directory, file } = await createJournalDirectory(1);
      const journal = await open(directory);
      if (!during) swaps[how](file);
      const appending = journal.transact((_state, transaction) => {
        if (during) swaps[how](file);
        transaction.append(createOrderBody(1));
      });
      await expect(appending).rejects.toMatchObject({ code: "JOURNAL_REPLACED" });
      expect(journal.state.sum).toBe(1);
      await expect(journal.refresh()).rejects.toMatchObject({ code: "JOURNAL_REPLACED" });
    }
  });
});

describe("opening", () => {
  test("a torn last line of any length is removed, and the repair is recorded", async () => {
    const { directory, file } = await createJournalDirectory(1);
    const line = readLines(file)[1];
    for (const torn of [line.slice(0, 1), line.slice(0, 150), line.slice(0, -1), "\0".repeat(5000)]) {
      const before = readFileSync(file, "utf8");
      appendFileSync(file, torn);
      const journal = await open(directory);
      expect(await collect(journal.read({ fromSeq: journal.head.seq }))).toMatchObject([
        { type: "repair", cause: "torn_line", cut_bytes: torn.length, cut_hash: sha256(torn) },
      ]);
      expect(readFileSync(file, "utf8").startsWith(before)).toBe(true);
      expect((await verifyJournal({ journal: directory })).ok).toBe(true);
    }
  });

  test.each([
    ["without its last newline", (text) => text.trimEnd()],
    ["with a byte order mark, CRLF and blank lines", (text) => `\ufeff${text.replaceAll("\n", "\r\n\r\n")}`],
    ["with spaces", (text) => text.replaceAll('":', '": ')],
  ])("a journal saved %s keeps its records and accepts appends", async (_how, save) => {
    for (const count of [0, 30]) {
      const { directory, file } = await createJournalDirectory(count);
      writeFileSync(file, save(readFileSync(file, "utf8")));
      const journal = await open(directory);
      expect((await append(journal)).seq).toBe(count + 1);
      expect(await verifyJournal({ journal: directory })).toMatchObject({ ok: true, records: count + 2 });
    }
  });

  test("a truncated checkpointed record is not treated as a torn line", async () => {
    const { directory, file } = await createJournalDirectory(3);
    const cut = readFileSync(file).subarray(0, -20);
    writeFileSync(file, cut);
    await expect(open(directory)).rejects.toMatchObject({ code: "JOURNAL_TRUNCATED" });
    expect(readFileSync(file)).toEqual(cut);
  });

  test.each([
    ["journal.jsonl", "JOURNAL_TRUNCATED"],
    ["checkpoint", "JOURNAL_BAD_CHECKPOINT"],
    ["keys", "JOURNAL_KEYS_MISSING"],
    ["keys/digest.key", "JOURNAL_KEYS_MISSING"],
    ["keys/signing", "JOURNAL_KEYS_MISSING"],
  ])("a directory that has lost %s is refused, even with `create`", async (name, code) => {
    const { directory } = await createJournalDirectory(2);
    rmSync(
      join(
        directory,
        readdirSync(directory, { recursive: true })
          .sort()
          .find((path) => path.startsWith(name)),
      ),
      { recursive: true },
    );
    await expect(open(directory)).rejects.toMatchObject({ code });
  });

  test("a rewritten journal is not signed by the next writer", async () => {
    const { directory, file } = await createJournalDirectory(3);
    const lines = rewrite(readLines(file), (records) =>
      records.with(1, { ...records[1], ...createOrderBody(0) }),
    );
    writeFileSync(file, joinLines(lines));
    await expect(open(directory)).rejects.toMatchObject({ code: "JOURNAL_TRUNCATED" });
    const note = readFileSync(join(directory, "checkpoint"), "utf8");
    writeFileSync(join(directory, "checkpoint"), note.replace(/sha256:\w+/, JSON.parse(lines[3]).hash));
    await expect(open(directory)).rejects.toMatchObject({ code: "JOURNAL_BAD_CHECKPOINT" });
  });

  test.each([
    ["before the first record", ""],
    ["within the first record", '{"hash":"sha'],
    ["before the checkpoint", undefined],
  ])("a creation that was interrupted %s is completed by the next", async (_stage, content) => {
    const directory = createTempDirectory();
    // The checkpoint's temporary file cannot be opened, so creation stops after the first record.
    const obstacle = join(directory, ".checkpoint.new");
    fs.mkdirSync(obstacle);
    await expect(open(directory)).rejects.toMatchObject({ code: "JOURNAL_WRITE_FAILED" });
    fs.rmdirSync(obstacle);
    if (content !== undefined) writeFileSync(join(directory, "journal.jsonl"), content);
    expect((await open(directory)).head.seq).toBe(0);
    expect(readdirSync(directory)).not.toContain(".creating");
    expect((await verifyJournal({ journal: directory })).ok).toBe(true);
  });

  test.each([
    ["emptied", (file) => writeFileSync(file, ""), "JOURNAL_TRUNCATED"],
    ["deleted", (file) => rmSync(file), "JOURNAL_TRUNCATED"],
    ["truncated within its first record", (file) => fs.truncateSync(file, 20), "JOURNAL_TRUNCATED"],
    [
      "truncated to its first record",
      (file) => writeFileSync(file, joinLines(readLines(file).slice(0, 1))),
      "JOURNAL_BAD_CHECKPOINT",
    ],
  ])("a journal that was %s and has no checkpoint is not created again", async (_name, damage, code) => {
    for (const [options, remaining] of [
      [{}, "keys"],
      [{ secret }, "snapshots"],
    ]) {
      const { directory, file } = await createJournalDirectory(2, options);
      for (const name of readdirSync(directory)) {
        if (![remaining, "journal.jsonl"].includes(name)) rmSync(join(directory, name), { recursive: true });
      }
      damage(file);
      const expectedNames = readdirSync(directory);
      await expect(open(directory, options)).rejects.toMatchObject({ code });
      expect(readdirSync(directory)).toEqual(expectedNames);
    }
  });

  test("another program's keys and documents do not prevent creation", async () => {
    const directory = createTempDirectory();
    for (const name of ["keys", "documents"]) {
      fs.mkdirSync(join(directory, name));
      writeFileSync(join(directory, name, "notes.txt"), "text");
    }
    expect((await open(directory)).head.seq).toBe(0);
  });

  test.each([
    "mysql://user:plainword@db/x",
    "postgres:/user:plainword@db",
    "host=db password=plainword",
    "",
    undefined,
  ])("%j is rejected as a directory path", async (journal) => {
    await expect(openJournal({ journal, create: true })).rejects.toMatchObject({
      code: "JOURNAL_INVALID_OPTION",
      message: expect.not.stringContaining("plainword"),
    });
  });

  test("where the native lock does not load, the error says why, and reading still works", async () => {
    const { directory } = await createJournalDirectory(1);
    vi.resetModules();
    vi.doMock("fs-native-extensions", () => Promise.reject(new Error("no build for musl")));
    const library = await import("../index.ts");
    await expect(library.openJournal({ journal: directory })).rejects.toMatchObject({
      code: "JOURNAL_LOCK_UNAVAILABLE",
      message: expect.stringContaining("Alpine"),
    });
    expect((await library.verifyJournal({ journal: directory })).ok).toBe(true);
    vi.doUnmock("fs-native-extensions");
    vi.resetModules();
  });
});

describe("keys and exports", () => {
  const keyFiles = (directory) =>
    readdirSync(join(directory, "keys"))
      .filter((name) => name.endsWith(".key"))
      .map((name) => join(directory, "keys", name));

  test("key files are private, rotation replaces the signing key, and a running writer uses the new key", async () => {
    const { directory } = await createJournalDirectory(1);
    const running = await open(directory);
    const [digest, signing] = keyFiles(directory);
    const { key } = await rotateJournalKey({ journal: directory });
    expect(keyFiles(directory)).toEqual([digest, expect.not.stringContaining(signing)]);
    expect(keyFiles(directory).map((path) => statSync(path).mode & 0o777)).toEqual([0o600, 0o600]);
    await append(running);
    await running.close();
    expect(await verifyJournal({ journal: directory, key })).toMatchObject({ ok: true, records: 4 });
  });

  test("with SPANWARD_JOURNAL_SECRET no key is written", async () => {
    vi.stubEnv("SPANWARD_JOURNAL_SECRET", secret);
    const { directory } = await createJournalDirectory(1);
    expect(readdirSync(directory)).not.toContain("keys");
    expect((await open(directory)).state.sum).toBe(1);
  });

  test("git ignores the journal's files but not other files in its directory", async () => {
    const root = createTempDirectory();
    for (const name of ["notes.txt", ".gitignore"]) writeFileSync(join(root, name), "dist");
    for (const directory of [root, join(root, "own")]) await appendMany(await open(directory), 1);
    await runProcess("git", ["init", "-q"], { cwd: root });
    const { stdout } = await runProcess("git", ["status", "--porcelain", "-uall"], { cwd: root });
    expect(stdout).toBe("?? .gitignore\n?? notes.txt\n");
  });

  test("an export contains no private data and overwrites no file", async () => {
    const { directory } = await createJournalDirectory(1);
    await (await open(directory)).transact((_state, transaction) => {
      for (const kind of ["documents", "previews", "names"]) transaction.attach(kind, "item", "text");
    });
    const out = createTempDirectory();
    await exportJournal({ journal: directory, out });
    expect(readdirSync(out, { recursive: true }).sort()).toEqual([
      "README.txt",
      "checkpoint",
      "documents",
      "documents/item",
      "journal.jsonl",
    ]);
    await expect(exportJournal({ journal: directory, out })).rejects.toMatchObject({
      code: "JOURNAL_EXISTS",
    });
    expect(readdirSync(out)).toHaveLength(4);
  });

  test("a journal with an edited record is not exported", async () => {
    const { directory, file } = await createJournalDirectory(5);
    writeFileSync(
      file,
      joinLines(readLines(file).map((line, seq) => (seq === 2 ? line.replace('"max":1', '"max":0') : line))),
    );
    const out = createTempDirectory();
    await expect(exportJournal({ journal: directory, out })).rejects.toThrow("at line 3");
    expect(readdirSync(out)).toEqual([]);
  });
});

test("a checkpoint timer that fires during `close` does not write to the closed file", async () => {
  const warn = vi.spyOn(process, "emitWarning");
  const journal = await open(createTempDirectory(), { fold: undefined });
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => void vi.useRealTimers());
  await append(journal);
  const closing = journal.close();
  await new Promise(setImmediate);
  vi.advanceTimersByTime(10_000);
  await closing;
  for (let turn = 0; turn < 5; turn++) await new Promise(setImmediate);
  expect(warn).not.toHaveBeenCalled();
});

test("the error for an emptied file says that no record remains", async () => {
  const { directory, file } = await createJournalDirectory(1);
  writeFileSync(file, "");
  await expect(open(directory)).rejects.toMatchObject({
    code: "JOURNAL_TRUNCATED",
    message: expect.stringContaining("None is left"),
  });
});
