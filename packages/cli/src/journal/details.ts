import type { JournalLookup } from "@spanward/journal/access/lookup";
import { parseObject } from "@spanward/journal/core/canonical";

/** An unverified record, so any field may be missing or have any type. */
export type Entry = Record<string, unknown>;

/** What an operator needs to read a record, and the record contains only as a digest or hash. */
export interface EntryDetails {
  tool?: string | undefined;
  /** Labelled values, which are printed in full. */
  fields?: Record<string, unknown>;
}

export const getFacts = (entry: Entry): Entry => Object(entry.facts);

export async function readMandate(lookup: JournalLookup, { mandate }: Entry): Promise<Entry | undefined> {
  const text = await lookup.readDocument(String(mandate)).catch(() => undefined);
  return text === undefined ? undefined : parseObject(text);
}

/** Caches `load` by key. The keys are hashes and digests, so their values never change. */
function memoize<Value>(load: (key: string) => Promise<Value | undefined>) {
  const values = new Map<string, Value | undefined>();
  return async (key: string) => {
    if (!values.has(key)) values.set(key, await load(key));
    return values.get(key);
  };
}

/** With `isVerbose`, a decision's details include its mandate's hash and the source of the failing clause. */
export function createDetailsReader(lookup: JournalLookup, { isVerbose }: { isVerbose: boolean }) {
  const getMandate = memoize((mandate) => readMandate(lookup, { mandate }));

  async function readCondition(entry: Entry): Promise<unknown> {
    if (!String(entry.code).startsWith("CONDITION_")) return undefined;
    const actions = Object((await getMandate(String(entry.mandate)))?.actions);
    const { when } = Object(actions[String(entry.action)]);
    return typeof when === "string" ? when : when?.[String(getFacts(entry).clause)];
  }

  return async (entry: Entry): Promise<EntryDetails> => {
    const digest = entry.action_digest ?? entry.tool;
    // Without the journal's keys, the record is printed with the digest alone.
    const tool =
      typeof digest === "string" ? await lookup.readName(digest).catch(() => undefined) : undefined;
    if (entry.type !== "decision") return { tool };
    const { clause } = getFacts(entry);
    const verboseFields = isVerbose && { condition: await readCondition(entry), mandate: entry.mandate };
    return { tool, fields: { clause, ...verboseFields } };
  };
}
