import { readRecord } from "../core/chain.ts";
import { GENESIS_HEAD } from "../core/format.ts";
import { createMissingJournalError, readLine } from "../core/store.ts";
import type { DataKeys } from "../keys/derive.ts";
import { Keyring } from "../keys/keyring.ts";
import type { RecordOf } from "../records/index.ts";
import { readAttachment } from "../writer/attachments.ts";
import { isDatabase, openSource } from "./location.ts";

/** Resolves what records refer to by digest or hash. It takes no lock and writes nothing. */
export interface JournalLookup {
  /** Returns the keyed digest that the journal records for `text`. Requires the journal's keys. */
  computeDigest(purpose: string, text: string): Promise<string>;
  /** Returns the name that is stored for `digest`. Requires the journal's keys. */
  readName(digest: string): Promise<string | undefined>;
  /** Returns the unverified text of an archived passport or mandate. */
  readDocument(hash: string): Promise<string | undefined>;
  close(): Promise<void>;
}

export async function openJournalLookup(journal: string): Promise<JournalLookup> {
  const source = await openSource(journal);

  async function loadKeys(): Promise<DataKeys> {
    const firstLine = await readLine(source, 0);
    if (firstLine === undefined) throw createMissingJournalError(source.name);
    const keyring = new Keyring({}, isDatabase(journal) ? undefined : source.name);
    return keyring.loadDataKeys(readRecord(firstLine, GENESIS_HEAD) as RecordOf<"journal">);
  }
  let keys: Promise<DataKeys> | undefined;
  const getKeys = () => (keys ??= loadKeys());

  return {
    computeDigest: async (purpose, text) => (await getKeys()).digest(purpose, text),
    readName: async (digest) => readAttachment(source, await getKeys(), "names", digest),
    readDocument: async (name) => (await source.get({ namespace: "documents", name }))?.toString(),
    close: () => source.close(),
  };
}
