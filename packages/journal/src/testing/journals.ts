import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createTempDirectory } from "@spanward/testing/directories";
import { canonicalize } from "json-canonicalize";
import { onTestFinished } from "vitest";
import { openJournal, verifyJournal } from "../index.ts";

export const ID = "00000000-0000-4000-8000-000000000000";
export const ZERO = `sha256:${"0".repeat(64)}`;

/** Returns a minimal valid record body with the amount `max`. */
export const createOrderBody = (max) => ({
  type: "order",
  id: ID,
  agent: "a",
  mandate_id: "m",
  limits: [{ meter: "cents", max }],
});

/** Returns a fold that sums the amounts of order records. `calls` counts the calls of `apply`. */
export function createSumFold() {
  const fold = {
    name: "sum",
    calls: 0,
    initial: () => ({ sum: 0, records: 0 }),
    apply(state, record) {
      fold.calls++;
      state.records++;
      if (record.type === "order") state.sum += record.limits[0].max;
    },
    save: JSON.stringify,
    load: JSON.parse,
  };
  return fold;
}

/** Opens a journal that is closed when the test ends. */
export async function open(journal, options = {}) {
  const opened = await openJournal({ journal, create: true, fold: createSumFold(), ...options });
  onTestFinished(() => opened.close());
  return opened;
}

export const append = (journal, amount = 1) =>
  journal.transact((_state, transaction) => transaction.append(createOrderBody(amount)));
export const appendMany = (journal, count) =>
  Promise.all(Array.from({ length: count }, () => append(journal)));

export async function collect(iterable) {
  const items = [];
  for await (const item of iterable) items.push(item);
  return items;
}

/** A closed journal in a new directory, with `count` records after its first. */
export async function createJournalDirectory(count, options = {}) {
  const directory = join(createTempDirectory(), "journal");
  const journal = await open(directory, options);
  await appendMany(journal, count);
  await journal.close();
  return { directory, file: join(directory, "journal.jsonl"), id: journal.id };
}

export const readLines = (file) => readFileSync(file, "utf8").trimEnd().split("\n");
export const joinLines = (lines) => lines.map((line) => `${line}\n`).join("");
export const sha256 = (text) => `sha256:${createHash("sha256").update(text).digest("hex")}`;

/** Adds `seq`, `prev_hash` and `hash` to `bodies`, without the product's code. */
export function chain(bodies, serialize = canonicalize) {
  let previous = ZERO;
  return bodies.map(({ hash: _, ...body }, seq) => {
    const record = { ...body, seq, prev_hash: previous };
    previous = sha256(serialize(record));
    return { ...record, hash: previous };
  });
}

/** Applies `change` to the records and recomputes their hashes and links, which requires no key. */
export const rewrite = (lines, change) =>
  chain(change(lines.map((line) => JSON.parse(line)))).map((record) => canonicalize(record));

export async function* splitIntoChunks(content, size = 65_536) {
  const bytes = Buffer.from(content);
  for (let start = 0; start < bytes.length; start += size) yield bytes.subarray(start, start + size);
}

export const verifyText = (content, options = {}) =>
  verifyJournal({ journal: splitIntoChunks(content), ...options });
