import { TraceFlags } from "@opentelemetry/api";
import type { Diagnostics } from "../diagnostics.ts";
import { SetupError } from "../errors.ts";
import type { ReadableSpan, SpanExporter, SpanProcessor } from "../types.ts";
import { activateQueue, deactivateQueue } from "./exit.ts";
import { ExportFailure } from "./failure.ts";
import { FlowControl } from "./flow-control.ts";
import { getMemoryLimits, reserveSpanBytes } from "./memory.ts";
import { type ActiveQueue, processState } from "./process-state.ts";
import { RequestSender, TimeoutFailure } from "./sender.ts";
import { installSignalListeners, removeSignalListeners } from "./signals.ts";
import { estimateEncodedBytes, estimateHeapBytes } from "./size.ts";
import { isTruncated, truncateSpan } from "./truncate.ts";

export interface ExportQueueOptions {
  /** The backend's limit for one request, before compression. */
  maxRequestBytes: number;
  maxBatchSpans?: number;
  /** How long a span waits for a full batch. With 0 it waits only for a free request slot. */
  delayMs?: number;
  /** Resolves when a producer that calls `onEnd` asynchronously has passed on its current spans. */
  flushProducer?: () => Promise<void> | undefined;
}

const DEFAULT_MAX_BATCH_SPANS = 512;
const DEFAULT_DELAY_MS = 5000;
/** The part of a request that is reserved for the resource: 5%, up to 64 KiB. */
const RESOURCE_FRACTION = 0.05;
const MAX_RESOURCE_BYTES = 64 * 1024;
/** A span of at most this size that the backend rejects as too large is dropped, not truncated. */
const MIN_TRUNCATABLE_BYTES = 4096;

interface Entry {
  span: ReadableSpan;
  encodedBytes: number;
  readonly heapBytes: number;
  readonly sequence: number;
}

/** A flush that waits for the `remainingCount` entries whose sequence is below `endSequence`. */
interface PendingFlush {
  readonly endSequence: number;
  remainingCount: number;
  resolve(isComplete: boolean): void;
}

type Timer = ReturnType<typeof setTimeout>;

/** Batches masked spans by size, and retains each until it is delivered, rejected or evicted. */
export class ExportQueue implements SpanProcessor, ActiveQueue {
  readonly #sender: RequestSender;
  readonly #flow = new FlowControl();
  readonly #diagnostics: Diagnostics;
  readonly #options: ExportQueueOptions;
  readonly #maxSpanBytes: number;

  /** The entries that are not in a request, and the sums of their sizes. */
  #waiting: Entry[] = [];
  #waitingEncodedBytes = 0;
  #waitingHeapBytes = 0;
  /** Waiting and in-flight entries. */
  #entryCount = 0;
  #nextSequence = 0;
  #requestCount = 0;
  /** The spans that the producer retains before it calls `onEnd`, and the bytes reserved for them. */
  #producerSpanCount = 0;
  #producerHeapBytes = 0;
  #isSubscribedToSignals = false;
  /** Whether a partial batch is sent. True from the end of `delayMs`, or a flush, until nothing waits. */
  #isPartialBatchDue = false;
  #isDispatchScheduled = false;
  #delayTimer: Timer | undefined;
  #retryTimer: Timer | undefined;
  readonly #flushes = new Set<PendingFlush>();
  #shutdown: Promise<void> | undefined;

  constructor(exporter: SpanExporter, diagnostics: Diagnostics, options: ExportQueueOptions) {
    const { maxRequestBytes } = options;
    if (!(maxRequestBytes > 0))
      throw new SetupError("CONFIG_INVALID", '"maxRequestBytes" must be a number above 0.');
    this.#sender = new RequestSender(exporter);
    this.#diagnostics = diagnostics;
    this.#options = options;
    this.#maxSpanBytes = maxRequestBytes - Math.min(maxRequestBytes * RESOURCE_FRACTION, MAX_RESOURCE_BYTES);
  }

  onStart(): void {}

  onEnd(span: ReadableSpan): void {
    if (this.#shutdown || !(span.spanContext().traceFlags & TraceFlags.SAMPLED)) return;
    let content = { span, encodedBytes: estimateEncodedBytes(span) };
    if (content.encodedBytes > this.#maxSpanBytes) content = this.#truncate(content, this.#maxSpanBytes);
    const heapBytes = estimateHeapBytes(content.span);
    if (!this.#reserveHeapBytes(heapBytes)) return;

    this.#entryCount++;
    const entry = { ...content, heapBytes, sequence: this.#nextSequence++ };
    this.#waiting.push(entry);
    this.#updateWaitingBytes([entry], 1);
    this.#activate();

    const { delayMs = DEFAULT_DELAY_MS } = this.#options;
    if (delayMs === 0) this.#isPartialBatchDue = true;
    else if (!this.#delayTimer) {
      this.#delayTimer = setTimeout(() => this.#dispatchAll(), delayMs);
      this.#delayTimer.unref?.();
    }
    if (!this.#retryTimer && this.#hasDueBatch()) this.#scheduleDispatch();
  }

  /**
   * Counts `span` against the memory limit until the current synchronous code ends, for a caller that retains
   * it in a promise before it calls `onEnd`. Returns false, and counts the span as lost, if it does not fit.
   */
  reserveUntilMicrotask(span: ReadableSpan): boolean {
    const heapBytes = estimateHeapBytes(span);
    if (!this.#reserveHeapBytes(heapBytes)) return false;
    if (this.#producerHeapBytes === 0)
      queueMicrotask(() => {
        processState.spanBytes -= this.#producerHeapBytes;
        this.#producerHeapBytes = 0;
      });
    this.#producerHeapBytes += heapBytes;
    if (this.#producerSpanCount++ === 0) void this.#trackProducer();
    return true;
  }

  /** Waits for the spans that have ended so far. If the backend is unavailable, they stay queued. */
  async forceFlush(): Promise<void> {
    if (await this.#flush()) await this.#sender.flushExporter();
  }

  shutdown(): Promise<void> {
    this.#shutdown ??= this.forceFlush().finally(() => {
      this.discardSpans();
      if (this.#isSubscribedToSignals && --processState.signalSubscriberCount === 0) removeSignalListeners();
      return this.#sender.shutdown();
    });
    return this.#shutdown;
  }

  flushOnSignal(): Promise<void> {
    return this.#diagnostics.catchAndLog("Spans could not be flushed", async () => {
      // The first flush does not wait for the producer, which may be blocked by an upload.
      await Promise.all([this.#flush(), this.#options.flushProducer?.()]);
      await this.forceFlush();
    });
  }

  async flushBeforeExit(): Promise<void> {
    if (!(await this.#flush())) this.discardSpans();
  }

  discardSpans(): void {
    const cause = this.#flow.getLastFailure()?.cause ?? "no response before the process exited";
    this.#dropEntries(this.#takeWaiting(0, this.#waiting.length), "export-failed", cause);
    this.#sender.abortRequests(new ExportFailure("rejected", cause));
  }

  getEvictableBytes(): number {
    return this.#waitingHeapBytes;
  }

  evictNewestSpan(): void {
    this.#removeEntries(this.#takeWaiting(this.#waiting.length - 1, 1));
    this.#recordQueueFull();
  }

  #activate(): void {
    if (this.#shutdown || processState.activeQueues.has(this)) return;
    if (!this.#isSubscribedToSignals) processState.signalSubscriberCount++;
    this.#isSubscribedToSignals = true;
    activateQueue(this);
    installSignalListeners();
  }

  #deactivateIfEmpty(): void {
    if (this.#entryCount + this.#producerSpanCount === 0) deactivateQueue(this);
  }

  /** Keeps the queue active while the producer retains spans, so that a signal waits for them too. */
  async #trackProducer(): Promise<void> {
    this.#activate();
    // The caller passes the span to the producer after this call.
    await undefined;
    while (this.#producerSpanCount > 0) {
      const spanCount = this.#producerSpanCount;
      await this.#diagnostics.catchAndLog("Spans could not be flushed", () =>
        this.#options.flushProducer?.(),
      );
      this.#producerSpanCount -= spanCount;
    }
    this.#deactivateIfEmpty();
  }

  #reserveHeapBytes(bytes: number): boolean {
    const isReserved = reserveSpanBytes(bytes, this.#waitingHeapBytes + this.#producerHeapBytes);
    if (!isReserved) this.#recordQueueFull();
    return isReserved;
  }

  #truncate({ span, encodedBytes }: Pick<Entry, "span" | "encodedBytes">, maxBytes: number) {
    if (!isTruncated(span)) this.#diagnostics.addToCounter("spanward.spans.truncated", 1);
    const truncated = truncateSpan(span, encodedBytes, maxBytes);
    return { span: truncated, encodedBytes: estimateEncodedBytes(truncated) };
  }

  /** Resolves to true when the current entries have left the queue, or to false on a flush timeout. */
  async #flush(): Promise<boolean> {
    if (this.#entryCount === 0) return true;
    this.#flow.skipConnectionBackoff();
    if (this.#flow.exceedsFlushTimeout(performance.now())) return false;
    return new Promise((resolve) => {
      this.#flushes.add({ endSequence: this.#nextSequence, remainingCount: this.#entryCount, resolve });
      this.#dispatchAll();
    });
  }

  #getMaxBatchBytes(): number {
    return Math.min(this.#maxSpanBytes, this.#flow.getMaxBatchBytes(), getMemoryLimits().requestBytes / 2);
  }

  #getMaxBatchSpans(): number {
    return this.#options.maxBatchSpans || DEFAULT_MAX_BATCH_SPANS;
  }

  #hasDueBatch(): boolean {
    if (this.#waiting.length === 0) return false;
    if (this.#isPartialBatchDue || this.#waiting.length >= this.#getMaxBatchSpans()) return true;
    return this.#waitingEncodedBytes > this.#getMaxBatchBytes();
  }

  /** Keeps serialization out of the application's `span.end()`. */
  #scheduleDispatch(): void {
    if (this.#isDispatchScheduled) return;
    this.#isDispatchScheduled = true;
    queueMicrotask(() => {
      this.#isDispatchScheduled = false;
      this.#dispatch();
    });
  }

  #dispatchAll(): void {
    this.#isPartialBatchDue = this.#waiting.length > 0;
    this.#dispatch();
  }

  /** Starts as many requests as the flow control and the memory limit allow. */
  #dispatch(): void {
    clearTimeout(this.#retryTimer);
    this.#retryTimer = undefined;
    while (this.#hasDueBatch() && this.#requestCount < this.#flow.getConcurrency()) {
      const isFlushing = this.#flushes.size > 0;
      const startTime = Math.max(
        this.#flow.getRetryTime(),
        isFlushing ? 0 : this.#sender.getCooldownEndTime(),
      );
      if (startTime > performance.now()) {
        this.#retryTimer = setTimeout(() => this.#dispatch(), Math.ceil(startTime - performance.now()));
        if (!isFlushing) this.#retryTimer.unref?.();
        return;
      }
      const { spanCount, bytes } = this.#measureNextBatch();
      const exceedsMemory = processState.requestBytes + bytes > getMemoryLimits().requestBytes;
      if (exceedsMemory && this.#requestCount > 0) return;
      this.#sendBatch(this.#takeWaiting(0, spanCount), bytes);
    }
  }

  /** A span above the batch limit is a batch by itself. */
  #measureNextBatch(): { spanCount: number; bytes: number } {
    const [maxBytes, maxSpans] = [this.#getMaxBatchBytes(), this.#getMaxBatchSpans()];
    let [spanCount, bytes] = [0, 0];
    for (const { encodedBytes } of this.#waiting) {
      if (spanCount >= maxSpans || (spanCount > 0 && bytes + encodedBytes > maxBytes)) break;
      spanCount++;
      bytes += encodedBytes;
    }
    return { spanCount, bytes };
  }

  #sendBatch(batch: Entry[], bytes: number): void {
    this.#requestCount++;
    processState.requestBytes += bytes;
    const spans = batch.map((entry) => entry.span);
    this.#sender.sendSpans(spans, (failure) => {
      this.#requestCount--;
      processState.requestBytes -= bytes;
      if (failure) {
        this.#flow.recordFailure(failure, bytes);
        this.#handleFailure(batch, failure);
      } else {
        this.#flow.recordSuccess();
        this.#removeEntries(batch);
      }
      this.#scheduleDispatch();
    });
  }

  #handleFailure(batch: Entry[], failure: ExportFailure): void {
    const isTooLarge = failure.kind === "too-large";
    if (failure.kind === "rejected" || (isTooLarge && !this.#prepareSmallerRequest(batch))) {
      this.#dropEntries(batch, "export-failed", failure.cause);
      return;
    }
    // The backend may have stored a batch that timed out, so the spans that it has not seen go first.
    const isTimeout = failure instanceof TimeoutFailure;
    this.#waiting = isTimeout ? this.#waiting.concat(batch) : batch.concat(this.#waiting);
    this.#updateWaitingBytes(batch, 1);
    this.#isPartialBatchDue = true;
    if (isTooLarge) return;

    // After a full timeout, a flush makes one short attempt, on a new connection.
    if (isTimeout && failure.allowsShortRetry && this.#flushes.size > 0) this.#flow.skipConnectionBackoff();
    else if (isTimeout || this.#flow.exceedsFlushTimeout()) {
      this.#diagnostics.warn("The backend is unavailable, and spans are queued for a retry", failure.cause);
      for (const flush of this.#flushes) flush.resolve(false);
      this.#flushes.clear();
    }
  }

  /** Several spans are split by the learned limit, and a single span is truncated. False if it cannot be. */
  #prepareSmallerRequest(batch: Entry[]): boolean {
    const [entry] = batch;
    if (!entry || batch.length > 1) return true;
    const rejectedBytes = entry.encodedBytes;
    if (rejectedBytes <= MIN_TRUNCATABLE_BYTES) return false;
    Object.assign(entry, this.#truncate(entry, rejectedBytes / 2));
    return entry.encodedBytes < rejectedBytes;
  }

  #takeWaiting(index: number, count: number): Entry[] {
    const entries = this.#waiting.splice(index, count);
    this.#updateWaitingBytes(entries, -1);
    if (this.#waiting.length === 0) {
      this.#isPartialBatchDue = false;
      clearTimeout(this.#delayTimer);
      clearTimeout(this.#retryTimer);
      this.#delayTimer = this.#retryTimer = undefined;
    }
    return entries;
  }

  #updateWaitingBytes(entries: Entry[], sign: 1 | -1): void {
    for (const { encodedBytes, heapBytes } of entries) {
      this.#waitingEncodedBytes += sign * encodedBytes;
      this.#waitingHeapBytes += sign * heapBytes;
    }
  }

  /** Releases delivered or dropped `entries`, and resolves the flushes that waited only for them. */
  #removeEntries(entries: Entry[]): void {
    for (const { heapBytes } of entries) processState.spanBytes -= heapBytes;
    this.#entryCount -= entries.length;
    this.#deactivateIfEmpty();
    for (const flush of this.#flushes) {
      for (const { sequence } of entries) if (sequence < flush.endSequence) flush.remainingCount--;
      if (flush.remainingCount > 0) continue;
      this.#flushes.delete(flush);
      flush.resolve(true);
    }
  }

  #dropEntries(entries: Entry[], reason: string, cause: unknown): void {
    if (entries.length === 0) return;
    this.#removeEntries(entries);
    this.#recordLost(entries.length, reason, cause);
  }

  #recordQueueFull(): void {
    const limitMib = Math.round(getMemoryLimits().spanBytes / 2 ** 20);
    this.#recordLost(1, "queue-full", `the queues reached their memory limit of ${limitMib} MiB`);
  }

  #recordLost(spanCount: number, reason: string, cause: unknown): void {
    this.#diagnostics.addToCounter("spanward.spans.lost", spanCount, { reason });
    this.#diagnostics.warn("Spans could not be exported", cause);
  }
}
