import type { ExportFailure } from "./failure.ts";

const MAX_CONCURRENT_REQUESTS = 8;

const INITIAL_BACKOFF_MS = 500;
const MAX_BACKOFF_MS = 5000;
const BACKOFF_FACTOR = 1.5;
const BACKOFF_JITTER = 0.2;
const MAX_RETRY_AFTER_MS = 3_600_000;

/** How long a flush waits during consecutive failures. Below the 30 s after which the SDK's flush rejects. */
const OVERLOADED_FLUSH_TIMEOUT_MS = 25_000;
const UNREACHABLE_FLUSH_TIMEOUT_MS = 7000;

/** A limit learned from a 413 response expires, in case the backend's configuration changes. */
const LEARNED_LIMIT_TTL_MS = 600_000;
const MIN_REDUCED_BATCH_BYTES = 64 * 1024;
const BATCH_GROWTH_FACTOR = 1.25;

/** Derives the time, size and concurrency of the next requests from the results of earlier ones. */
export class FlowControl {
  #concurrency = 1;
  #learnedLimit = { bytes: Number.POSITIVE_INFINITY, expiryTime: 0 };
  /** Reduced when no response arrives: a link may be slow, or a proxy may reset an oversized upload. */
  #reducedBatchBytes = Number.POSITIVE_INFINITY;
  #outage: { startTime: number; backoffMs: number; failure: ExportFailure } | undefined;
  #backoffEndTime = 0;
  #retryAfterEndTime = 0;

  /** One until a request succeeds, so that an unavailable backend is probed with a single request. */
  getConcurrency(): number {
    return this.#concurrency;
  }

  getMaxBatchBytes(): number {
    const { bytes, expiryTime } = this.#learnedLimit;
    return Math.min(
      performance.now() < expiryTime ? bytes : Number.POSITIVE_INFINITY,
      this.#reducedBatchBytes,
    );
  }

  /** Returns the earliest `performance.now()` time for the next request. */
  getRetryTime(): number {
    return Math.max(this.#backoffEndTime, this.#retryAfterEndTime);
  }

  /** Returns the last failure, if no request has succeeded since. */
  getLastFailure(): ExportFailure | undefined {
    return this.#outage?.failure;
  }

  /** Allows an immediate attempt, unless the backend has responded that it is overloaded. */
  skipConnectionBackoff(): void {
    if (this.#outage?.failure.kind === "unreachable") this.#backoffEndTime = 0;
  }

  /** Whether the next attempt is too late for a flush that has waited since `startTime`. */
  exceedsFlushTimeout(startTime = this.#outage?.startTime ?? performance.now()): boolean {
    const isUnreachable = this.#outage?.failure.kind === "unreachable";
    const timeoutMs = isUnreachable ? UNREACHABLE_FLUSH_TIMEOUT_MS : OVERLOADED_FLUSH_TIMEOUT_MS;
    return this.getRetryTime() - startTime > timeoutMs;
  }

  recordSuccess(): void {
    this.#concurrency = MAX_CONCURRENT_REQUESTS;
    this.#reducedBatchBytes *= BATCH_GROWTH_FACTOR;
    this.#outage = undefined;
  }

  /** Records the failure of a request of `batchBytes`. */
  recordFailure(failure: ExportFailure, batchBytes: number): void {
    const now = performance.now();
    if (failure.kind === "rejected") return;
    this.#concurrency = 1;
    if (failure.kind === "too-large") {
      const bytes = Math.min(this.getMaxBatchBytes(), batchBytes / 2);
      this.#learnedLimit = { bytes, expiryTime: now + LEARNED_LIMIT_TTL_MS };
      return;
    }
    if (failure.kind === "unreachable" && batchBytes > MIN_REDUCED_BATCH_BYTES)
      this.#reducedBatchBytes = Math.min(this.#reducedBatchBytes, batchBytes / 2);

    this.#outage ??= { startTime: now, backoffMs: INITIAL_BACKOFF_MS, failure };
    this.#outage.failure = failure;
    const retryAfterMs = Math.min(failure.retryAfterMs ?? 0, MAX_RETRY_AFTER_MS);
    if (retryAfterMs > 0) this.#retryAfterEndTime = Math.max(this.#retryAfterEndTime, now + retryAfterMs);
    // Concurrent requests that fail together increase the backoff once.
    else if (now >= this.#backoffEndTime) {
      this.#backoffEndTime = now + this.#outage.backoffMs * (1 - BACKOFF_JITTER * Math.random());
      this.#outage.backoffMs = Math.min(this.#outage.backoffMs * BACKOFF_FACTOR, MAX_BACKOFF_MS);
    }
  }
}
