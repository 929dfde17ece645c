import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { createTempDirectory } from "@spanward/testing/directories";
import { createRandomText } from "@spanward/testing/secrets";
import { expect, onTestFinished, test, vi } from "vitest";
import { openStore } from "../access/location.ts";
import {
  exportJournal,
  hashText,
  openJournal,
  resealJournal,
  rotateJournalKey,
  sealJournal,
  verifyJournal,
} from "../index.ts";
import { append, appendMany, collect, createOrderBody, createSumFold, open as openAt } from "./journals.ts";

export const secret = createRandomText("journal secret", 40);
const open = (journal, options = {}) => openAt(journal, { secret, ...options });
const collectSeqs = async (records) => (await collect(records)).map(({ seq }) => seq);

/** Commits `batch` directly to the store, bypassing the writer. */
async function withStore(location, batch) {
  const store = await openStore(location, { create: false, lockTimeoutMs: 10_000 });
  while ((await store.lock()).hasMore);
  await store.commit(batch);
  await store.close();
}

/** The tests that every store must pass. `truncate(location, records)` keeps only the first `records` records. */
export function testStoreConformance({ createLocation, truncate }) {
  test("a missing journal is an error, and `create` creates or reopens one", async () => {
    const location = createLocation();
    await expect(openJournal({ journal: location, secret })).rejects.toMatchObject({
      code: "JOURNAL_MISSING",
    });
    const first = await open(location);
    await append(first, 5);
    await first.close();
    const second = await open(location);
    expect([second.id, second.head, second.state]).toEqual([first.id, first.head, { sum: 5, records: 2 }]);
  });

  test("concurrent creation results in one journal", async () => {
    const location = createLocation();
    const journals = await Promise.all(Array.from({ length: 6 }, () => open(location)));
    expect(new Set(journals.map(({ id }) => id)).size).toBe(1);
    expect(await collectSeqs(journals[0].read())).toEqual([0]);
  });

  test("several writers spend one budget exactly", async () => {
    const location = createLocation();
    const journals = [await open(location), await open(location), await open(location)];
    const spendAll = async (journal) => {
      let spent = 0;
      while (
        await journal.transact(
          (state, transaction) => state.sum < 300 && transaction.append(createOrderBody(1)),
        )
      )
        spent++;
      return spent;
    };
    const spent = await Promise.all([...journals, ...journals].map(spendAll));
    expect(spent.reduce((sum, part) => sum + part)).toBe(300);
    expect(await verifyJournal({ journal: location })).toMatchObject({ ok: true, records: 301 });
  });

  test("a transaction exposes the position and time of its next record, and time is monotonic", async () => {
    let time = Date.parse("2030-01-01T00:00:00Z");
    const journal = await open(createLocation(), { clock: () => time });
    const first = await append(journal);
    time -= 60_000;
    const [seen, record] = await journal.transact((_state, transaction) => [
      { seq: transaction.seq, prev_hash: transaction.prevHash, ts: new Date(transaction.now).toISOString() },
      transaction.append({ ...createOrderBody(1), tenant: undefined }),
    ]);
    expect(seen).toEqual({ seq: 2, prev_hash: first.hash, ts: "2030-01-01T00:00:00.000Z" });
    expect(record).toMatchObject(seen);
    expect(await collect(journal.read({ fromSeq: 2 }))).toEqual([record]);
  });

  test("a callback that throws is rolled back, even after appending, without affecting others", async () => {
    const journal = await open(createLocation());
    const results = await Promise.allSettled([
      append(journal, 1),
      journal.transact((_state, transaction) => {
        transaction.attach("previews", "p", "text");
        transaction.append(createOrderBody(10));
        throw new Error("second thoughts");
      }),
      journal.transact((state, transaction) => transaction.append(createOrderBody(100)) && state.sum),
      journal.transact((_state, transaction) =>
        transaction.append({ ...createOrderBody(1000), note: secret }),
      ),
    ]);
    expect(results).toMatchObject([
      { value: { seq: 1 } },
      { reason: { message: "second thoughts" } },
      { value: 101 },
      { reason: { code: "JOURNAL_INVALID_RECORD", message: expect.not.stringContaining(secret) } },
    ]);
    expect(journal.state).toEqual({ sum: 101, records: 3 });
    expect(await journal.listAttachments("previews")).toEqual([]);
  });

  test("a transaction cannot be used after its callback returns", async () => {
    const journal = await open(createLocation());
    const leaked = await journal.transact((_state, transaction) => transaction);
    expect(() => leaked.append(createOrderBody(1))).toThrow("Transaction is closed");
  });

  test("`refresh` applies the records of other writers, over several pages", async () => {
    const location = createLocation();
    const [reader, writer] = [await open(location), await open(location)];
    await appendMany(writer, 5000);
    expect(reader.state.sum).toBe(0);
    await reader.refresh();
    expect([reader.state.sum, reader.head]).toEqual([5000, writer.head]);
  });

  test("`read` yields any range, in either direction", async () => {
    const journal = await open(createLocation());
    await appendMany(journal, 599);
    const all = Array.from({ length: 600 }, (_, seq) => seq);
    for (const [fromSeq, toSeq] of [
      [],
      [0, 0],
      [1, 1],
      [599],
      [600],
      [17, 431],
      [undefined, 128],
      [300, 9999],
      [5, 4],
      [0, -1],
    ]) {
      const expected = all.filter((seq) => seq >= (fromSeq ?? 0) && seq <= (toSeq ?? 599));
      expect(await collectSeqs(journal.read({ fromSeq, toSeq }))).toEqual(expected);
      expect(await collectSeqs(journal.read({ fromSeq, toSeq, newestFirst: true }))).toEqual(
        expected.toReversed(),
      );
    }
  });

  test("attachments round-trip, and private ones are stored encrypted", async () => {
    const location = createLocation();
    const journal = await open(location);
    const text = "Zoë's \\ '; DROP TABLE x; -- \u0000 🙂";
    const names = ["../../up", "a'b\\c", "sha256:ab=%41", ".."].sort();
    await journal.transact((_state, transaction) => {
      for (const name of names) transaction.attach("previews", name, text + name);
      transaction.attach("documents", "d", text);
    });
    const other = await open(location);
    expect(await other.listAttachments("previews")).toEqual(names);
    for (const name of names) expect(await other.readAttachment("previews", name)).toBe(text + name);
    expect(await other.readAttachment("documents", "d")).toBe(text);
    expect(await other.readAttachment("names", "x".repeat(5000))).toBeUndefined();

    const sealed = await other.store.get({ namespace: "previews", name: ".." });
    expect(sealed.includes("DROP TABLE")).toBe(false);
    await withStore(location, { put: [{ namespace: "previews", name: "swapped", data: sealed }] });
    await expect(other.readAttachment("previews", "swapped")).rejects.toMatchObject({
      code: "JOURNAL_BROKEN",
    });

    await journal.transact((_state, transaction) => {
      for (const name of [...names, "swapped", "never-there"]) transaction.detach("previews", name);
    });
    expect(await other.listAttachments("previews")).toEqual([]);
  });

  test("digests are stable, and differ by purpose and by journal", async () => {
    const location = createLocation();
    const [one, same, other] = [await open(location), await open(location), await open(createLocation())];
    expect(one.digest("tenant", "acme")).toBe(same.digest("tenant", "acme"));
    expect(
      new Set([one.digest("tenant", "acme"), one.digest("person", "acme"), other.digest("tenant", "acme")])
        .size,
    ).toBe(3);
  });

  test("an open reads only the tail, also where the last writer never closed", async () => {
    const location = createLocation();
    const writer = await open(location);
    for (let round = 0; round < 10; round++) await appendMany(writer, 1000);
    const fold = createSumFold();
    expect((await open(location, { fold })).state.sum).toBe(10_000);
    expect(fold.calls).toBeLessThan(4096);
  });

  test("a snapshot that is forged, or that the fold cannot load, is ignored", async () => {
    const location = createLocation();
    const writer = await open(location);
    await appendMany(writer, 20);
    const [name] = await writer.store.list("snapshots");
    await writer.close();
    const load = () => JSON.parse("{");
    expect((await open(location, { fold: { ...createSumFold(), load } })).state.sum).toBe(20);
    const forged = `${JSON.stringify({ ...writer.head, time: 0, key: "" })}\n{"sum":0,"records":21}`;
    await withStore(location, { put: [{ namespace: "snapshots", name, data: Buffer.from(forged) }] });
    expect((await open(location)).state.sum).toBe(20);
  });

  test("a checkpoint is written on a timer", async () => {
    const location = createLocation();
    const journal = await open(location, { checkpointEveryMs: 20 });
    const { key } = await sealJournal({ journal: location, secret });
    for (const records of [2, 3]) {
      await append(journal);
      await vi.waitFor(
        async () =>
          expect(await verifyJournal({ journal: location, key })).toMatchObject({ ok: true, records }),
        30_000,
      );
    }
  });

  test("`close` commits pending transactions, writes a checkpoint and rejects new ones", async () => {
    const location = createLocation();
    const journal = await open(location);
    const { key } = await sealJournal({ journal: location, secret });
    await Promise.all([appendMany(journal, 3), journal.close(), journal.close()]);
    expect(await verifyJournal({ journal: location, key })).toMatchObject({ ok: true, records: 4 });
    for (const use of [() => append(journal), () => journal.refresh(), () => collect(journal.read())]) {
      await expect(use()).rejects.toMatchObject({ code: "JOURNAL_CLOSED" });
    }
  });

  test("a lock timeout rejects with a code, and a later transaction succeeds", async () => {
    const location = createLocation();
    const journal = await open(location, { lockTimeoutMs: 1000 });
    const holder = await openStore(location, { create: false, lockTimeoutMs: 600_000 });
    onTestFinished(() => holder.close());
    await holder.lock();
    await expect(append(journal)).rejects.toMatchObject({ code: "JOURNAL_LOCKED" });
    expect(await verifyJournal({ journal: location })).toMatchObject({ ok: true, records: 1 });
    const waiting = append(journal);
    await setTimeout(20);
    await holder.commit({});
    expect((await waiting).seq).toBe(1);
  });

  test("the wrong secret is refused", async () => {
    const location = createLocation();
    await open(location);
    await expect(open(location, { secret: createRandomText("other", 40) })).rejects.toMatchObject({
      code: "JOURNAL_KEYS_WRONG",
    });
    await expect(open(location, { secret: undefined })).rejects.toMatchObject({
      code: "JOURNAL_KEYS_MISSING",
    });
    await expect(open(location, { secret: "short" })).rejects.toMatchObject({
      code: "JOURNAL_INVALID_OPTION",
    });
  });

  test("a writer fails permanently if its head was removed, even if other records replaced it", async () => {
    const location = createLocation();
    const journal = await open(location);
    await appendMany(journal, 3);
    await truncate(location, 2);
    const other = await open(location);
    for (const amount of [7, 8, 9]) await append(other, amount);
    for (const use of [() => append(journal), () => journal.refresh(), () => append(journal)]) {
      await expect(use()).rejects.toMatchObject({ code: "JOURNAL_TRUNCATED" });
    }
  });

  test.each([0, 1, 3])(
    "a journal cut to %i records, short of its checkpoint, does not open",
    async (records) => {
      const location = createLocation();
      const journal = await open(location);
      await appendMany(journal, 3);
      await journal.close();
      await truncate(location, records);
      await expect(open(location)).rejects.toMatchObject({ code: "JOURNAL_TRUNCATED" });
    },
  );

  test("a truncated journal can be resealed, which appends a repair record", async () => {
    const location = createLocation();
    const journal = await open(location);
    await appendMany(journal, 3);
    await journal.close();
    await truncate(location, 2);
    const { key } = await resealJournal({ journal: location, secret });
    const reopened = await open(location);
    expect(reopened.state.sum).toBe(1);
    expect(await collect(reopened.read({ fromSeq: 2 }))).toMatchObject([
      { type: "repair", cause: "resealed" },
    ]);
    expect((await verifyJournal({ journal: location, key })).ok).toBe(true);
  });

  test.each([
    ["JOURNAL_BROKEN", (line) => line],
    ["JOURNAL_BROKEN", (line) => line.replace('"seq":1', '"seq":2')],
    ["JOURNAL_BROKEN", () => "not a record"],
    ["JOURNAL_UNKNOWN_VERSION", (line) => line.replace('"seq":1', '"seq":2').replace('"v":2', '"v":3')],
  ])("a bad line in the tail fails closed with %s", async (code, corrupt) => {
    const location = createLocation();
    const journal = await open(location);
    await append(journal);
    const [[line]] = await collect(journal.store.lines({ fromSeq: 1 }));
    await withStore(location, { lines: [corrupt(line)] });
    await expect(append(journal)).rejects.toMatchObject({ code });
    await expect(open(location)).rejects.toMatchObject({ code });
    await expect(open(location, { fold: undefined })).rejects.toMatchObject({ code });
  });

  test("an export of a live journal verifies, before and after the key is rotated", async () => {
    const location = createLocation();
    const signingSecrets = [createRandomText("next", 40)];
    await (await open(location)).close();
    const journal = await open(location, { signingSecrets });
    await journal.transact((_state, transaction) => {
      transaction.attach("documents", hashText("{}"), "{}");
      transaction.append(createOrderBody(1));
    });
    const [before, after] = [join(createTempDirectory(), "before"), createTempDirectory()];
    const old = await exportJournal({ journal: location, secret, out: before });
    await expect(rotateJournalKey({ journal: location, secret })).rejects.toMatchObject({
      code: "JOURNAL_KEYS_MISSING",
    });
    const { key } = await rotateJournalKey({ journal: location, secret, signingSecrets });
    await expect(rotateJournalKey({ journal: location, secret, signingSecrets })).rejects.toThrow(
      "rotated already",
    );
    const { hash } = await append(journal);
    expect(await exportJournal({ journal: location, secret, signingSecrets, out: after })).toEqual({
      key,
      records: 4,
      head: hash,
    });

    const documents = [];
    const inspector = ({ readDocument }) => ({
      inspect: async () => void documents.push(await readDocument(hashText("{}"))),
      finish: () => ({ proved: [], notProved: [] }),
    });
    for (const [copy, trusted] of [
      [before, old.key],
      [after, old.key],
      [after, key],
      [location, key],
    ]) {
      expect((await verifyJournal({ journal: copy, key: trusted, inspector })).ok).toBe(true);
    }
    expect(new Set(documents)).toEqual(new Set(["{}"]));
    expect(key).not.toBe(old.key);
    expect((await open(location, { signingSecrets })).digest("tenant", "acme")).toBe(
      journal.digest("tenant", "acme"),
    );
    await expect(open(location)).rejects.toThrow("signing key");
  });
}
