import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { createTempDirectory } from "@spanward/testing/directories";
import fc from "fast-check";
import { createGate, createOperatorKey, openOperatorDesk } from "spanward/gate";
import { openJournal } from "spanward/journal";
import { expect, onTestFinished, test } from "vitest";
import { createDocuments, createHoldCall } from "../testing/serve.ts";
import { MAX_SCANNED_RECORDS, readMatches, readPage } from "./journal-pages.ts";

const START = Date.parse("2027-06-01T00:00:00Z");
const toSource = (journal) => ({ journal, getRevokedRanges: () => [] });

/** Creates a journal with `batches` batches of `perBatch` records, one second apart, for two agents. */
async function createJournal(batches, perBatch) {
  let now = START;
  const journal = await openJournal({
    journal: join(createTempDirectory(), "journal"),
    create: true,
    clock: () => now,
  });
  onTestFinished(() => journal.close());
  for (; now < START + batches * 1000; now += 1000) {
    await journal.transact((_, transaction) => {
      for (let index = 0; index < perBatch; index++)
        transaction.append({ type: "order_closed", id: randomUUID(), agent: index % 3 ? "a" : "b" });
    });
  }
  return journal;
}

test("pagination returns each matching record once, in order", async () => {
  const journal = await createJournal(10, 5);
  const all = [];
  for await (const record of journal.read()) all.push(record);
  const optional = (arbitrary) => fc.option(arbitrary, { nil: undefined });
  const time = optional(fc.integer({ min: -2, max: 22 }).map((halves) => new Date(START + halves * 500)));
  const queries = fc.record({
    limit: fc.integer({ min: 1, max: 60 }),
    order: fc.constantFrom("newest", "oldest"),
    agent: optional(fc.constantFrom("a", "b", "c")),
    since: time,
    until: time,
  });
  await fc.assert(
    fc.asyncProperty(queries, async (query) => {
      const { agent, since = 0, until = Infinity } = query;
      const expected = all.filter(
        (record) =>
          record.agent === (agent ?? record.agent) &&
          Date.parse(record.ts) >= since &&
          Date.parse(record.ts) < until,
      );
      const found = [];
      let cursor;
      do {
        const page = await readPage(toSource(journal), { ...query, cursor });
        expect(page.records.length).toBeLessThanOrEqual(query.limit);
        found.push(...page.records);
        cursor = page.next;
      } while (cursor !== undefined);
      expect(found).toEqual(query.order === "newest" ? expected.reverse() : expected);
    }),
    { seed: 9, numRuns: 60 },
  );
});

test("a page stops at the scan limit, and its cursor continues the search", async () => {
  const journal = await createJournal(1, MAX_SCANNED_RECORDS + 100);
  expect(await readPage(toSource(journal), { type: "journal" })).toMatchObject({ records: [], next: 100 });
  const pages = [];
  for await (const records of readMatches(toSource(journal), { type: "journal" })) pages.push(records);
  expect(pages).toMatchObject([[], [{ seq: 0 }]]);
});

test("a cursor beyond the head returns an empty page", async () => {
  const journal = await createJournal(1, 2);
  expect(await readPage(toSource(journal), { order: "oldest", cursor: 3 })).toEqual({
    records: [],
    head: journal.head,
  });
});

test("a time filter is unaffected by revoked records with future timestamps", async () => {
  const journal = join(createTempDirectory(), "journal");
  let now = START;
  const { publicKey } = await createOperatorKey(join(createTempDirectory(), "operator.pem"));
  const gate = await createGate({
    ...createDocuments("payments", publicKey),
    journal,
    create: true,
    clock: () => now,
  });
  onTestFinished(() => gate.close());
  const YEAR_MS = 365 * 86_400_000;
  // Records 2 to 9.
  for (const offsetMs of [0, YEAR_MS, YEAR_MS, YEAR_MS, YEAR_MS, 1000, 2000, 3000]) {
    now = START + offsetMs;
    await gate.decide({ ...createHoldCall(undefined, 1), tenant: "acme" });
  }
  const desk = await openOperatorDesk({ journal });
  onTestFinished(() => desk.close());
  const { records } = await readPage(desk, { since: new Date(START + 2000) });
  expect(records.map(({ seq }) => seq)).toEqual([9, 8]);
});
