import { JournalError } from "./errors.ts";
import type { AttachmentKind, ReadRange } from "./types.ts";

export type BlobNamespace = AttachmentKind | "snapshots";
export const BLOB_NAMESPACES: readonly BlobNamespace[] = ["documents", "previews", "names", "snapshots"];

export interface BlobKey {
  readonly namespace: BlobNamespace;
  readonly name: string;
}

/** Read access to a journal. Requires no keys and no lock. */
export interface Source {
  /** Identifies the journal in messages. Never contains a password. */
  readonly name: string;
  /** Yields pages of complete, unverified lines. */
  lines(range: ReadRange): AsyncIterable<string[]>;
  readCheckpoint(): Promise<string | undefined>;
  get(blobKey: BlobKey): Promise<Buffer | undefined>;
  list(namespace: BlobNamespace): Promise<string[]>;
  close(): Promise<void>;
}

/** The lines after the store's cursor. Reading a page advances the cursor. */
export interface RecordPage {
  readonly lines: readonly string[];
  /** Another page follows. The lock has been released. */
  readonly hasMore: boolean;
  /** The partial last line of a crashed writer. The next commit of records overwrites it. */
  readonly tornLine?: Buffer | undefined;
}

export interface Batch {
  readonly lines?: readonly string[];
  /** Durable before the lines are. */
  readonly put?: readonly (BlobKey & { readonly data: Buffer })[];
  /** Removed after the lines are durable. */
  readonly remove?: readonly BlobKey[];
  /** Stored only once every line that it covers is durable. */
  readonly checkpoint?: string;
}

/**
 * An append-only sequence of opaque lines with a single-writer lock. Do not call the methods declared here
 * concurrently. `poll` and `lock` throw JOURNAL_TRUNCATED if the line before the cursor is missing.
 */
export interface Store extends Source {
  /**
   * The journal is an export or another copy that no writer has appended to. Opening it must write nothing.
   */
  readonly isUnusedCopy?: boolean;
  /** Whether the journal's creation was once completed. If so, it must have records and a checkpoint. */
  hasHistory(): Promise<boolean>;
  /** Call it under the lock, before a new journal's keys are written, so that a crash leaves no history. */
  markCreation?(): Promise<void>;
  /** The clock that all of the store's writers share, in epoch milliseconds. */
  now(): number;
  /** Sets the cursor after record `seq`, or to the start if `seq` is -1. */
  seek(seq: number): Promise<void>;
  /** Returns true if the store can determine synchronously that no other writer has appended. */
  isCurrent(): boolean;
  poll(): Promise<RecordPage>;
  /** Like `poll`, but retains the lock unless `hasMore` is set. The caller must then call `commit`. */
  lock(): Promise<RecordPage>;
  /** Stores the lines of `batch` atomically. Releases the lock on success and on failure. */
  commit(batch: Batch): Promise<void>;
}

export interface StoreOptions {
  readonly create: boolean;
  readonly lockTimeoutMs: number;
}

export async function readLine(source: Source, seq: number): Promise<string | undefined> {
  for await (const page of source.lines({ fromSeq: seq, toSeq: seq })) if (page.length > 0) return page[0];
  return undefined;
}

export const createMissingJournalError = (name: string) =>
  new JournalError(
    "JOURNAL_MISSING",
    `There is no journal at ${name}. Check the location; to start a new one, with unspent budgets, pass create: true.`,
  );

export const createEmptiedJournalError = (name: string) =>
  new JournalError(
    "JOURNAL_TRUNCATED",
    `The journal ${name} once had records. None is left: restore it from a backup. To start again with unspent budgets, create a journal at another location.`,
  );

/** Yields the lines in `range` as newline-terminated UTF-8. */
export async function* readStoredBytes(source: Source, range: ReadRange): AsyncGenerator<Uint8Array> {
  for await (const lines of source.lines(range))
    if (lines.length > 0) yield Buffer.from(`${lines.join("\n")}\n`);
}
