import { readRecord } from "../core/chain.ts";
import { getErrorCode, JournalError, StoreTimeoutError } from "../core/errors.ts";
import { hashText } from "../core/format.ts";
import type { Batch, Store } from "../core/store.ts";
import type { AttachmentKind, Head, Journal, ReadRange, Transaction } from "../core/types.ts";
import type { DataKeys } from "../keys/derive.ts";
import type { Keyring } from "../keys/keyring.ts";
import type { JournalRecord } from "../records/index.ts";
import { readAttachment } from "./attachments.ts";
import { BatchBuilder } from "./batch-builder.ts";
import { CheckpointScheduler, type CheckpointSchedulerOptions } from "./checkpoint-scheduler.ts";
import { Queue } from "./queue.ts";
import type { Replica } from "./replica.ts";
import type { Position } from "./snapshot.ts";

/** Bounds how long one batch blocks other writers and the event loop. */
const MAX_TRANSACTIONS_PER_BATCH = 1024;
/** After these errors the store no longer continues this writer's chain, so the writer fails permanently. */
const FATAL_ERROR_CODES: unknown[] = [
  "JOURNAL_TRUNCATED",
  "JOURNAL_REPLACED",
  "JOURNAL_BROKEN",
  "JOURNAL_UNKNOWN_VERSION",
];

interface PendingTransaction<State> {
  run(state: State, transaction: Transaction): unknown;
  resolve(result: unknown): void;
  reject(error: unknown): void;
  result: unknown;
}

interface WriterDependencies<State> extends CheckpointSchedulerOptions {
  id: string;
  store: Store;
  keyring: Keyring;
  keys: DataKeys;
  replica: Replica<State>;
  clock: () => number;
}

/** Commits transactions in batches under the store's lock (group commit). */
export class Writer<State> implements Journal<State> {
  readonly id: string;
  readonly store: Store;
  readonly keyring: Keyring;
  readonly checkpoints: CheckpointScheduler<State>;
  readonly #keys: DataKeys;
  readonly #replica: Replica<State>;
  readonly #clock: () => number;
  readonly #queue = new Queue<PendingTransaction<State>>(() => this.#runTransactions());
  #refreshing: Promise<void> | undefined;
  #closing: Promise<void> | undefined;
  #fatalError: unknown;
  /** The rejection for callers that were queued behind the latest store timeout. */
  #lastTimeoutError: JournalError | undefined;

  constructor(dependencies: WriterDependencies<State>) {
    this.id = dependencies.id;
    this.store = dependencies.store;
    this.keyring = dependencies.keyring;
    this.#keys = dependencies.keys;
    this.#replica = dependencies.replica;
    this.#clock = dependencies.clock;
    this.checkpoints = new CheckpointScheduler(this, dependencies.replica, dependencies);
  }

  get head(): Head {
    const { seq, hash } = this.#replica.stored;
    return { seq, hash };
  }

  get state(): State {
    return this.#replica.state;
  }

  now(): number {
    return this.#replica.resolveTime(Math.floor(this.#clock()));
  }

  digest(purpose: string, text: string): string {
    return this.#keys.digest(purpose, text);
  }

  transact<Result>(run: (state: State, transaction: Transaction) => Result): Promise<Result> {
    return new Promise((resolve, reject) => {
      if (this.#closing) throw this.#createClosedError();
      this.#queue.addTransaction({ run, resolve, reject, result: undefined });
    });
  }

  refresh(): Promise<void> | undefined {
    if (this.#closing || this.#fatalError)
      return Promise.reject(this.#fatalError ?? this.#createClosedError());
    if (!this.#replica.isStale && this.store.isCurrent()) return undefined;
    // Callers share a read only until it starts; after that it could miss records committed before their call.
    this.#refreshing ??= this.#runTask(async () => {
      this.#refreshing = undefined;
      await this.#catchUp("poll");
    });
    return this.#refreshing;
  }

  async *read(range: ReadRange = {}): AsyncIterable<JournalRecord> {
    for await (const lines of this.store.lines(range)) for (const line of lines) yield readRecord(line);
  }

  readAttachment(kind: AttachmentKind, name: string): Promise<string | undefined> {
    return readAttachment(this.store, this.#keys, kind, name);
  }

  listAttachments(kind: AttachmentKind): Promise<string[]> {
    return this.store.list(kind);
  }

  /** The checkpoint signing key at the latest record that this writer has read. */
  get signingKey(): string {
    return this.#replica.position.key;
  }

  /** Runs `work` with the journal's last position under the lock, and commits the batch that it returns. */
  runWithLock<Result>(work: (end: Position) => Promise<Batch & { result: Result }>): Promise<Result> {
    return this.#runTask(async () => {
      const { tornLine } = await this.#catchUp("lock");
      if (tornLine) {
        await new Promise((resolve, reject) =>
          this.#commitTransactions([{ ...createRepairTransaction(tornLine), resolve, reject }]),
        );
        await this.#catchUp("lock");
      }
      let batch: Batch = {};
      try {
        const done = await work(this.#replica.position);
        batch = done;
        return done.result;
      } finally {
        await this.store.commit(batch);
      }
    });
  }

  close(): Promise<void> {
    this.#closing ??= (async () => {
      await this.#queue.waitUntilIdle();
      await this.checkpoints.finish();
      await this.store.close();
    })();
    return this.#closing;
  }

  #runTask<Result>(task: () => Promise<Result>): Promise<Result> {
    const previousTimeoutError = this.#lastTimeoutError;
    return this.#queue.runTask(async () => {
      if (this.#lastTimeoutError !== previousTimeoutError) throw this.#lastTimeoutError;
      try {
        return await task();
      } catch (error) {
        this.#rejectQueuedOnTimeout(error);
        throw error;
      }
    });
  }

  /** Otherwise each queued caller would wait for the timeouts of all those before it, and then for its own. */
  #rejectQueuedOnTimeout(error: unknown): void {
    if (!(error instanceof StoreTimeoutError)) return;
    const message = `The journal ${this.store.name} did not respond to an earlier call within its timeout`;
    this.#lastTimeoutError = new JournalError("JOURNAL_UNAVAILABLE", message, { cause: error });
    this.#refreshing = undefined;
    for (const pending of this.#queue.transactions.splice(0)) pending.reject(this.#lastTimeoutError);
  }

  async #catchUp(mode: "poll" | "lock") {
    if (this.#fatalError) throw this.#fatalError;
    try {
      return await this.#replica.catchUp(mode);
    } catch (error) {
      if (FATAL_ERROR_CODES.includes(getErrorCode(error))) {
        this.#fatalError = error;
        this.checkpoints.stop();
      }
      throw error;
    }
  }

  async #runTransactions(): Promise<void> {
    const { transactions: queued } = this.#queue;
    try {
      const { tornLine } = await this.#catchUp("lock");
      if (tornLine) queued.unshift(createRepairTransaction(tornLine));
    } catch (error) {
      for (const pending of queued.splice(0)) pending.reject(error);
      this.#rejectQueuedOnTimeout(error);
      return;
    }
    await this.#commitTransactions(queued);
  }

  /**
   * Removes one batch from the front of `waiting`, runs and commits it, releases the lock and settles its
   * promises.
   */
  async #commitTransactions(waiting: PendingTransaction<State>[]): Promise<void> {
    const replica = this.#replica;
    const batchBuilder = new BatchBuilder(replica, this.#keys);
    const transactions = waiting.splice(0, MAX_TRANSACTIONS_PER_BATCH);
    const failures = new Map<PendingTransaction<State>, unknown>();
    for (const [index, pending] of transactions.entries()) {
      try {
        pending.result = batchBuilder.run(pending.run, this.now());
      } catch (error) {
        failures.set(pending, error);
        if (replica.position === batchBuilder.end) continue;
        // The state includes the failed transaction's records, so rebuild it before the next transaction runs.
        replica.isStale = true;
        waiting.unshift(...transactions.splice(index + 1));
      }
    }

    let isTimedOut = false;
    try {
      await this.store.commit(batchBuilder);
      replica.stored = batchBuilder.end;
      if (batchBuilder.lines.length > 0)
        this.checkpoints.notifyAppended(
          batchBuilder.end.seq - batchBuilder.lines.length,
          batchBuilder.end.seq,
        );
    } catch (error) {
      replica.isStale = true;
      for (const pending of transactions) if (!failures.has(pending)) failures.set(pending, error);
      isTimedOut = error instanceof StoreTimeoutError;
      this.#rejectQueuedOnTimeout(error);
    }
    // If this fails, the state stays stale and the next caller tries again.
    if (replica.isStale && !isTimedOut)
      await this.#catchUp("poll").catch((error) => this.#rejectQueuedOnTimeout(error));
    for (const pending of transactions) {
      if (failures.has(pending)) pending.reject(failures.get(pending));
      else pending.resolve(pending.result);
    }
  }

  #createClosedError(): JournalError {
    return new JournalError("JOURNAL_CLOSED", `The journal ${this.store.name} is closed`);
  }
}

const createRepairTransaction = <State>(tornLine: Buffer): PendingTransaction<State> => ({
  run: (_state, transaction) =>
    transaction.append({
      type: "repair",
      cause: "torn_line",
      cut_bytes: tornLine.length,
      cut_hash: hashText(tornLine),
    }),
  resolve() {},
  reject() {},
  result: undefined,
});
