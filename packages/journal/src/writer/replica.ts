import { chainRecord, readRecord } from "../core/chain.ts";
import { buildRotationPayload, verifySignature } from "../core/checkpoint.ts";
import { JournalError } from "../core/errors.ts";
import { GENESIS_HEAD } from "../core/format.ts";
import { type RecordPage, readLine, type Source, type Store } from "../core/store.ts";
import type { Fold, Head } from "../core/types.ts";
import type { DataKeys } from "../keys/derive.ts";
import type { JournalRecord, RecordBody } from "../records/index.ts";
import { loadSnapshot, type Position, saveSnapshot } from "./snapshot.ts";

const GENESIS_POSITION: Position = { ...GENESIS_HEAD, time: 0, key: "" };
/** Bounds the number of records that are replayed on opening after a crash. */
const RECORDS_PER_SNAPSHOT = 4096;
/** A larger state is saved less often, so that the amortized cost for each record is constant. */
const SNAPSHOT_BYTES_PER_RECORD = 256;
const SNAPSHOT_BYTES_PER_REPLAYED_RECORD = 1024;

/** Returns the stored record at `head.seq` if its hash is `head.hash`. */
export async function readRecordAtHead(source: Source, head: Head): Promise<JournalRecord | undefined> {
  const line = await readLine(source, head.seq);
  const record = line === undefined ? undefined : readRecord(line);
  return record?.hash === head.hash ? record : undefined;
}

/** One process's position in a journal, and the state at that position. */
export class Replica<State> {
  readonly #id: string;
  readonly #store: Store;
  readonly #keys: DataKeys;
  readonly #fold: Fold<State> | undefined;
  /** The latest position known to be durable. `position` is ahead of it while a batch is being written. */
  stored: Position;
  position: Position;
  state = undefined as State;
  /** `state` must be rebuilt: it is uninitialized, or includes records that were not committed. */
  isStale = true;
  #snapshot = { seq: -1, bytes: 0 };
  #lastTime = { time: Number.NaN, ts: "" };

  constructor(
    id: string,
    store: Store,
    keys: DataKeys,
    fold: Fold<State> | undefined,
    initialPosition: Position,
  ) {
    this.#id = id;
    this.#store = store;
    this.#keys = keys;
    this.#fold = fold;
    this.stored = initialPosition;
    this.position = initialPosition;
  }

  /** Applies the records of other writers. If `mode` is "lock", the caller has the store's lock on return. */
  async catchUp(mode: "poll" | "lock"): Promise<RecordPage> {
    if (this.isStale) await this.#rebuild();
    for (;;) {
      const page = await this.#store[mode]();
      try {
        this.#applyLines(page.lines);
      } catch (error) {
        this.isStale = true;
        if (mode === "lock" && !page.hasMore) await this.#store.commit({});
        throw error;
      }
      this.stored = this.position;
      if (!page.hasMore) return page;
    }
  }

  resolveTime(clockTime: number): number {
    const time = this.state === undefined ? undefined : this.#fold?.resolveTime?.(this.state, clockTime);
    return time ?? Math.max(clockTime, this.position.time);
  }

  /** Chains a record and applies it. It is not stored yet. */
  extend<Body extends RecordBody>(body: Body, time: number) {
    if (time !== this.#lastTime.time) this.#lastTime = { time, ts: new Date(time).toISOString() };
    const chained = chainRecord(body, this.position, this.#lastTime.ts);
    this.position = this.#advance(this.position, chained.record, time);
    this.#fold?.apply(this.state, chained.record);
    return chained;
  }

  /** The number of records between snapshots. A power of two, so that all writers use the same boundaries. */
  get snapshotInterval(): number {
    return (
      2 **
      Math.ceil(Math.log2(Math.max(RECORDS_PER_SNAPSHOT, this.#snapshot.bytes / SNAPSHOT_BYTES_PER_RECORD)))
    );
  }

  /** Whether saving the state costs less than folding the records since the last snapshot again. */
  get shouldSnapshot(): boolean {
    const { seq, bytes } = this.#snapshot;
    return this.#fold !== undefined && this.stored.seq - seq > bytes / SNAPSHOT_BYTES_PER_REPLAYED_RECORD;
  }

  takeSnapshot() {
    if (!this.#fold) return [];
    const item = saveSnapshot(this.#fold, this.#keys, this.position, this.state);
    this.#snapshot = { seq: this.position.seq, bytes: item.data.length };
    return [item];
  }

  /** Rebuilds the state in a new object, so that readers never observe a partial state. */
  async #rebuild(): Promise<void> {
    const fold = this.#fold;
    const { stored } = this;
    if (!(await readRecordAtHead(this.#store, stored))) throw this.#createTruncationError();
    let position = stored;
    if (fold) {
      const found = await loadSnapshot(fold, this.#keys, this.#store);
      const snapshot = found && (await readRecordAtHead(this.#store, found.position)) ? found : undefined;
      const state = snapshot ? snapshot.state : fold.initial(this.#id);
      position = snapshot?.position ?? GENESIS_POSITION;
      this.#snapshot = { seq: position.seq, bytes: snapshot?.bytes ?? 0 };
      for await (const lines of this.#store.lines({ fromSeq: position.seq + 1, toSeq: stored.seq })) {
        for (const line of lines) position = this.#applyLine(line, position, state);
      }
      if (position.seq <= stored.seq && position.hash !== stored.hash) throw this.#createTruncationError();
      this.state = state;
    }
    await this.#store.seek(position.seq);
    this.position = position;
    this.isStale = false;
  }

  #applyLines(lines: readonly string[]): void {
    for (const line of lines) this.position = this.#applyLine(line, this.position, this.state);
  }

  #applyLine(line: string, previous: Position, state: State): Position {
    const record = readRecord(line, previous);
    const position = this.#advance(previous, record, Date.parse(record.ts));
    this.#fold?.apply(state, record);
    return position;
  }

  #advance(previous: Position, record: JournalRecord, time: number): Position {
    let { key } = previous;
    if (record.type === "journal" || record.type === "rotation") {
      const isAuthorized =
        record.type === "journal"
          ? record.seq === 0
          : verifySignature(
              Buffer.from(record.signature, "hex"),
              buildRotationPayload(this.#id, previous.hash, record.key),
              key,
            );
      if (!isAuthorized) {
        throw new JournalError(
          "JOURNAL_BROKEN",
          `Rotation record seq=${record.seq} has an invalid signature for the previous signing key.`,
        );
      }
      key = record.key;
    }
    return { seq: record.seq, hash: record.hash, time: time || previous.time, key };
  }

  #createTruncationError(): JournalError {
    return new JournalError(
      "JOURNAL_TRUNCATED",
      `The journal ${this.#store.name} no longer contains record ${this.stored.seq}`,
    );
  }
}
