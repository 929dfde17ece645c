import type { Envelope, JournalRecord, RecordBody } from "../records/index.ts";

/** A reducer over the records. Snapshots of its state are only a cache. */
export interface Fold<State> {
  /** The snapshot's key. Change it when the structure of `State` changes, to invalidate older snapshots. */
  readonly name: string;
  initial(journalId: string): State;
  /** Mutates `state`. Called once for each record, in order. */
  apply(state: State, record: JournalRecord): void;
  /** The next record's time for a writer whose clock reads `clockTime`. Default: never before the last record's. */
  resolveTime?(state: State, clockTime: number): number;
  save(state: State): string;
  load(saved: string): State;
}

/**
 * Text stored alongside the records. `documents` are unencrypted, keyed by hash, and exported. `previews`
 * and `names` may contain personal data, so they are encrypted and never exported.
 */
export type AttachmentKind = "documents" | "previews" | "names";

/**
 * The argument of a `transact` callback, which runs under the store's lock after all stored records are
 * applied.
 */
export interface Transaction {
  /** The next record's time, in epoch milliseconds. See `Fold.resolveTime`. */
  readonly now: number;
  /** The next record's `seq` and `prev_hash`. Each `append` advances both. */
  readonly seq: number;
  readonly prevHash: string;
  /** Validates `body`, chains it and applies it to the state. Omits `undefined` fields. */
  append<Body extends RecordBody>(body: Body): Body & Envelope;
  /** Stores `text`. It is durable before any record of this transaction is. */
  attach(kind: AttachmentKind, name: string, text: string): void;
  /** Deletes an attachment after this transaction's records are durable. An unknown `name` is ignored. */
  detach(kind: AttachmentKind, name: string): void;
}

export interface Head {
  readonly seq: number;
  readonly hash: string;
}

export interface ReadRange {
  /** Both bounds are inclusive. Seeking to a bound does not scan the records outside the range. */
  fromSeq?: number | undefined;
  toSeq?: number | undefined;
  newestFirst?: boolean | undefined;
}

export interface Journal<State = undefined> {
  /** A UUID, fixed at creation. */
  readonly id: string;
  readonly head: Head;
  /** The state after the last `transact` or `refresh`. Do not retain it: a failed write replaces the object. */
  readonly state: State;
  /** The time that the next record would have, in epoch milliseconds. */
  now(): number;
  /** Returns the keyed digest of `text`. Digests for different values of `purpose` are unrelated. */
  digest(purpose: string, text: string): string;
  /**
   * Runs `callback` once, synchronously, under the lock, and resolves when its records are durable.
   * Concurrent transactions share one fsync. A callback that throws is rolled back and does not affect the
   * others.
   */
  transact<Result>(callback: (state: State, transaction: Transaction) => Result): Promise<Result>;
  /**
   * Applies the records of other writers. Returns `undefined` if it can determine synchronously that there
   * are none.
   */
  refresh(): Promise<void> | undefined;
  read(range?: ReadRange): AsyncIterable<JournalRecord>;
  readAttachment(kind: AttachmentKind, name: string): Promise<string | undefined>;
  listAttachments(kind: AttachmentKind): Promise<string[]>;
  /** Completes pending transactions and writes a checkpoint. An open journal does not keep the process alive. */
  close(): Promise<void>;
}

export interface OpenJournalOptions<State = undefined> {
  /** A directory, or a `postgres://` URL. */
  journal: string;
  /** Create the journal if it is missing, instead of throwing. An existing journal is reopened. */
  create?: boolean | undefined;
  fold?: Fold<State> | undefined;
  /** Epoch milliseconds. Defaults to `Date.now`, or to the database's clock. */
  clock?: (() => number) | undefined;
  /**
   * Input to key derivation. Defaults to `SPANWARD_JOURNAL_SECRET`; if neither is set, a directory uses key
   * files.
   */
  secret?: string | undefined;
  /** Further signing keys, for rotation. Defaults to `SPANWARD_JOURNAL_SIGNING_SECRETS`, split at commas. */
  signingSecrets?: readonly string[] | undefined;
  /** Timeout for the lock and for database operations. Defaults to 10 seconds. */
  lockTimeoutMs?: number | undefined;
  /** Maximum delay between a record and a checkpoint that covers it. Defaults to 10 seconds. */
  checkpointEveryMs?: number | undefined;
}
