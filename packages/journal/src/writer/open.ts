import { randomUUID } from "node:crypto";
import { resolve } from "node:path";
import { DEFAULT_LOCK_TIMEOUT_MS, isDatabase, openStore } from "../access/location.ts";
import { chainRecord, readRecord } from "../core/chain.ts";
import { parseCheckpoint, signCheckpoint } from "../core/checkpoint.ts";
import { JournalError, toJournalError } from "../core/errors.ts";
import { GENESIS_HEAD } from "../core/format.ts";
import {
  type Batch,
  createEmptiedJournalError,
  createMissingJournalError,
  readLine,
  type Store,
} from "../core/store.ts";
import type { OpenJournalOptions } from "../core/types.ts";
import { Keyring } from "../keys/keyring.ts";
import type { RecordOf } from "../records/index.ts";
import { Replica, readRecordAtHead } from "./replica.ts";
import type { Position } from "./snapshot.ts";
import { Writer } from "./writer.ts";

const MAX_TIMER_DELAY_MS = 2 ** 31 - 1;
const DEFAULT_CHECKPOINT_EVERY_MS = 10_000;

function validateDuration(name: string, value: number): number {
  if (Number.isInteger(value) && value > 0 && value <= MAX_TIMER_DELAY_MS) return value;
  throw new JournalError(
    "JOURNAL_INVALID_OPTION",
    `\`${name}\` must be a positive whole number of milliseconds, at most ${MAX_TIMER_DELAY_MS}; got ${value}`,
  );
}

/** Writes the first record and its checkpoint, unless another process has just done so. */
async function createJournal(store: Store, keyring: Keyring, clock: () => number): Promise<void> {
  const page = await store.lock();
  if (page.hasMore) return;
  let batch: Batch = {};
  try {
    if (page.lines.length > 0) return;
    await store.markCreation?.();
    const body = await keyring.createJournalBody(randomUUID());
    const { line, record } = chainRecord(body, GENESIS_HEAD, new Date(clock()).toISOString());
    const signer = await keyring.signer(body.id, body.key);
    batch = { lines: [line], checkpoint: signCheckpoint(body.id, record, signer) };
  } finally {
    await store.commit(batch);
  }
}

/**
 * Returns the position of the checkpoint `note`. Throws unless a journal key signed it and its head record
 * is stored.
 */
async function loadCheckpointPosition(
  store: Store,
  keyring: Keyring,
  id: string,
  note: string | undefined,
): Promise<Position> {
  const checkpoint = note === undefined ? undefined : parseCheckpoint(note);
  const signers = await keyring.loadSigners(id);
  const signer =
    checkpoint?.journal === id ? signers.find(({ key }) => checkpoint.isSignedBy(key)) : undefined;
  if (!checkpoint || !signer) {
    // A rotation may have replaced both the checkpoint and the key since the note was read.
    const newer = await store.readCheckpoint();
    if (newer !== note) return loadCheckpointPosition(store, keyring, id, newer);
    const fault = checkpoint
      ? "is not signed by any available key"
      : note === undefined
        ? "is missing"
        : "is unreadable";
    throw new JournalError(
      "JOURNAL_BAD_CHECKPOINT",
      `The checkpoint of ${store.name} ${fault}, so records may have been lost. Restore it or the signing key, or go on without it with "spanward reseal --accept-loss".`,
    );
  }
  const record = await readRecordAtHead(store, checkpoint.head);
  if (!record) {
    throw new JournalError(
      "JOURNAL_TRUNCATED",
      `The journal ${store.name} lacks records that its checkpoint covers. Restore it, or accept the loss with "spanward reseal --accept-loss".`,
    );
  }
  return { ...checkpoint.head, time: Date.parse(record.ts), key: signer.key };
}

/**
 * Opens a journal at its checkpoint or, with `ignoreCheckpoint`, at its first record. Writes no checkpoint
 * for an existing journal.
 */
export async function openWriter<State>(options: OpenJournalOptions<State>, ignoreCheckpoint = false) {
  const { journal, fold, create = false } = options;
  const keyring = new Keyring(options, isDatabase(journal) ? undefined : resolve(journal));
  const lockTimeoutMs = validateDuration("lockTimeoutMs", options.lockTimeoutMs ?? DEFAULT_LOCK_TIMEOUT_MS);
  const checkpointEveryMs = validateDuration(
    "checkpointEveryMs",
    options.checkpointEveryMs ?? DEFAULT_CHECKPOINT_EVERY_MS,
  );
  let store: Store | undefined;
  try {
    store = await openStore(journal, { create, lockTimeoutMs });
    const clock = options.clock ?? store.now.bind(store);
    const hasHistory = await store.hasHistory();
    if (!hasHistory) {
      if (!create) throw createMissingJournalError(store.name);
      await createJournal(store, keyring, clock);
    }
    // In this order: the first checkpoint is written before the second record.
    const lacksSecondRecord = (await readLine(store, 1)) === undefined;
    const note = await store.readCheckpoint();
    // A crash interrupted the creation between the first record and its checkpoint.
    const isUnfinished = !hasHistory && lacksSecondRecord && note === undefined;
    const firstLine = await readLine(store, 0);
    if (firstLine === undefined) throw createEmptiedJournalError(store.name);
    const first = readRecord(firstLine, GENESIS_HEAD) as RecordOf<"journal">;
    const { id } = first;
    const keys = await keyring.loadDataKeys(first);
    const hasNoCheckpoint = ignoreCheckpoint || isUnfinished;
    const initialPosition = hasNoCheckpoint
      ? { seq: 0, hash: first.hash, time: Date.parse(first.ts), key: first.key }
      : await loadCheckpointPosition(store, keyring, id, note);
    const replica = new Replica(id, store, keys, fold, initialPosition);
    const checkpointSeq = hasNoCheckpoint ? -1 : initialPosition.seq;
    return new Writer({ id, store, keyring, keys, replica, checkpointSeq, clock, checkpointEveryMs });
  } catch (error) {
    await store?.close();
    throw toJournalError(error, "JOURNAL_UNAVAILABLE", "Could not open the journal");
  }
}

export async function openAndCheckpoint<State>(options: OpenJournalOptions<State>): Promise<Writer<State>> {
  const writer = await openWriter(options);
  try {
    if (writer.store.isUnusedCopy) await writer.refresh();
    else {
      await writer.checkpoints.writeCheckpoint();
      await writer.checkpoints.writeSnapshot();
    }
    return writer;
  } catch (error) {
    await writer.close();
    throw error;
  }
}
