import { type Signer, signCheckpoint } from "../core/checkpoint.ts";
import { getErrorMessage } from "../core/errors.ts";
import type { Batch } from "../core/store.ts";
import type { Keyring } from "../keys/keyring.ts";
import type { Replica } from "./replica.ts";
import type { Position } from "./snapshot.ts";

/** The part of `Writer` that the scheduler uses. */
interface CheckpointWriter {
  readonly id: string;
  readonly keyring: Keyring;
  runWithLock<Result>(work: (end: Position) => Promise<Batch & { result: Result }>): Promise<Result>;
}

export interface CheckpointSchedulerOptions {
  /** The last record that the stored checkpoint covers. */
  checkpointSeq: number;
  checkpointEveryMs: number;
}

/** Records are durable without a checkpoint or snapshot, so a failure to write one is only a warning. */
const createWarningHandler = (artifactName: string) => (error: unknown) =>
  process.emitWarning(`No ${artifactName} was written. ${getErrorMessage(error)}`, {
    code: "SPANWARD_CHECKPOINT_FAILED",
  });

/** Schedules and writes a journal's checkpoints and snapshots. */
export class CheckpointScheduler<State> {
  readonly #writer: CheckpointWriter;
  readonly #replica: Replica<State>;
  readonly #intervalMs: number;
  #checkpointSeq: number;
  #signer: Signer | undefined;
  /** Set while this writer has appended records since its last checkpoint. */
  #timer: NodeJS.Timeout | undefined;

  constructor(
    writer: CheckpointWriter,
    replica: Replica<State>,
    { checkpointSeq, checkpointEveryMs }: CheckpointSchedulerOptions,
  ) {
    this.#writer = writer;
    this.#replica = replica;
    this.#checkpointSeq = checkpointSeq;
    this.#intervalMs = checkpointEveryMs;
  }

  /** Signs the journal's head as it is now. */
  async writeCheckpoint(): Promise<{ end: Position; checkpoint: string }> {
    const { id, keyring } = this.#writer;
    const signed = await this.#writer.runWithLock(async (end) => {
      if (this.#signer?.key !== end.key) this.#signer = await keyring.signer(id, end.key);
      const checkpoint = signCheckpoint(id, end, this.#signer);
      return { result: { end, checkpoint }, ...(end.seq > this.#checkpointSeq && { checkpoint }) };
    });
    this.#checkpointSeq = signed.end.seq;
    this.stop();
    return signed;
  }

  /** Saves the state if `Replica.shouldSnapshot` is true. */
  async writeSnapshot(): Promise<void> {
    if (!this.#replica.shouldSnapshot) return;
    await this.#writer
      .runWithLock(async () => ({ result: undefined, put: this.#replica.takeSnapshot() }))
      .catch(createWarningHandler("snapshot"));
  }

  /** Call after this writer has committed the records in (`previousSeq`, `seq`]. */
  notifyAppended(previousSeq: number, seq: number): void {
    this.#timer ??= setTimeout(() => this.#checkpointInBackground(), this.#intervalMs).unref();
    // Only the writer whose batch crosses a multiple of the interval writes the snapshot.
    const interval = this.#replica.snapshotInterval;
    if (Math.floor(seq / interval) === Math.floor(previousSeq / interval)) return;
    void this.#checkpointInBackground();
    void this.writeSnapshot();
  }

  async finish(): Promise<void> {
    if (!this.#timer) return;
    // Stopped first, or it could queue a checkpoint that runs once the store is closed.
    this.stop();
    await this.writeCheckpoint().then(() => this.writeSnapshot(), createWarningHandler("checkpoint"));
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  async #checkpointInBackground(): Promise<void> {
    await this.writeCheckpoint().catch((error) => {
      this.#timer?.refresh();
      createWarningHandler("checkpoint")(error);
    });
  }
}
