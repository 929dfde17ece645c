// Masks an export's batch in time slices, so that a large batch does not block the event loop.
import type { LogRecord, ReadableSpan } from "../types.ts";
import type { RecognizerStage } from "./recognizer.ts";

const TIME_SLICE_MS = 10;

/** Masks items until `deadline`, and returns whether the batch is finished and delivered. */
type BatchJob = (deadline: number) => boolean;

interface BatchSteps<Item> {
  /** Returns `undefined` to drop the item. It must not throw. */
  maskItem(item: Item): Item | undefined;
  recognizerStage: RecognizerStage | undefined;
  deliver(copies: Item[]): void;
  /** Called if `deliver` throws. */
  onError(error: unknown, copyCount: number): void;
}

function deliverBatch<Item>(copies: Item[], { recognizerStage, deliver, onError }: BatchSteps<Item>): void {
  const reportError = (error: unknown) => onError(error, copies.length);
  try {
    if (!recognizerStage) deliver(copies);
    else recognizerStage.enqueue(copies as (ReadableSpan | LogRecord)[], () => deliver(copies), reportError);
  } catch (error) {
    reportError(error);
  }
}

/** Masks the batches of one exporter, and delivers them in order. */
export class BatchMasker {
  readonly #jobs: BatchJob[] = [];

  /** Masks and delivers `items`: synchronously, if one time slice suffices and there is no recognizer. */
  maskBatch<Item>(items: readonly Item[], steps: BatchSteps<Item>): void {
    // The caller may reuse its array once `export` returns.
    const remainingItems = items.toReversed();
    const copies: Item[] = [];
    this.#jobs.push((deadline) => {
      while (remainingItems.length > 0) {
        const copy = steps.maskItem(remainingItems.pop() as Item);
        if (copy !== undefined) copies.push(copy);
        if (remainingItems.length > 0 && performance.now() >= deadline) return false;
      }
      this.#jobs.shift();
      deliverBatch(copies, steps);
      return true;
    });
    if (this.#jobs.length === 1) this.#runTimeSlice();
  }

  /** Finishes every batch synchronously. Call it before flushing or shutting down the exporter. */
  finishBatches(): void {
    while (this.#jobs[0]) this.#jobs[0](Number.POSITIVE_INFINITY);
  }

  #runTimeSlice(): void {
    const deadline = performance.now() + TIME_SLICE_MS;
    while (this.#jobs[0]?.(deadline));
    if (this.#jobs.length > 0) setTimeout(() => this.#runTimeSlice());
  }
}
