import { context, createContextKey, ROOT_CONTEXT } from "@opentelemetry/api";
import type { ReadableSpan, SpanExporter } from "../types.ts";
import { classifyExportError, ExportFailure } from "./failure.ts";
import {
  DEFAULT_REQUEST_TIMEOUT_MS,
  installSingleAttemptTransport,
  type SingleAttemptTransport,
} from "./otlp-transport.ts";
import { processState } from "./process-state.ts";

/** For an exporter that is not an official OTLP exporter, and may retry internally. */
const CUSTOM_EXPORTER_TIMEOUT_MS = 30_000;
const TIMEOUT_CHECK_INTERVAL_MS = 250;

// An open request keeps the process alive, so overlapping retries to unresponsive backends would prevent
// `beforeExit` indefinitely. A timeout therefore starts a process-wide cooldown. During it, a sender that has
// had no response since the timed-out request began uses a short timeout and sends only for a flush.
const COOLDOWN_MS = 2000;
const COOLDOWN_TIMEOUT_MS = 1000;

/** Prevents spans for the exporter's own requests. The key is that of `@opentelemetry/core`. */
const SUPPRESSED_CONTEXT = ROOT_CONTEXT.setValue(
  createContextKey("OpenTelemetry SDK Context Key SUPPRESS_TRACING"),
  true,
);

export class TimeoutFailure extends ExportFailure {
  /** Whether this timeout started a cooldown, in which an immediate retry has the short timeout. */
  readonly allowsShortRetry: boolean;

  constructor(timeoutMs: number, allowsShortRetry: boolean) {
    super("unreachable", `no response within ${timeoutMs} ms`);
    this.allowsShortRetry = allowsShortRetry;
  }
}

/** Runs single export attempts, and aborts all of them if none gets a response within the timeout. */
export class RequestSender {
  readonly #exporter: SpanExporter;
  readonly #transport: SingleAttemptTransport | undefined;
  readonly #timeoutMs: number;
  readonly #requests = new Set<(failure?: ExportFailure) => void>();
  #timer: ReturnType<typeof setInterval> | undefined;
  #lastResponseTime = Number.NEGATIVE_INFINITY;

  constructor(exporter: SpanExporter) {
    this.#exporter = exporter;
    this.#transport = installSingleAttemptTransport(exporter);
    this.#timeoutMs = this.#transport?.timeoutMs ?? CUSTOM_EXPORTER_TIMEOUT_MS;
  }

  /** Returns the `performance.now()` time at which the last cooldown that applies to this sender ends. */
  getCooldownEndTime(): number {
    const { lastTimeout } = processState;
    if (!lastTimeout || this.#lastResponseTime > lastTimeout.startTime) return 0;
    // A backend that is configured as slow is affected only by a timeout that is at least as long as its own.
    if (this.#timeoutMs > Math.max(lastTimeout.timeoutMs, DEFAULT_REQUEST_TIMEOUT_MS)) return 0;
    return lastTimeout.endTime + COOLDOWN_MS;
  }

  /** Exports `spans` once, and calls `onResult` once and asynchronously, with no argument on success. */
  sendSpans(spans: ReadableSpan[], onResult: (failure?: ExportFailure) => void): void {
    this.#requests.add(onResult);
    if (this.#requests.size === 1) this.#restartTimeout();
    const complete = (failure?: ExportFailure) => {
      if (!this.#requests.delete(onResult)) return;
      if (failure?.kind !== "unreachable") this.#lastResponseTime = performance.now();
      this.#restartTimeout();
      onResult(failure);
    };
    this.#exportSpans(spans).then(
      () => complete(),
      (error) => complete(classifyExportError(error)),
    );
  }

  /** Ends every in-flight request with `failure`. */
  abortRequests(failure: ExportFailure): void {
    const callbacks = [...this.#requests];
    this.#requests.clear();
    clearInterval(this.#timer);
    if (callbacks.length > 0) this.#transport?.abortRequests();
    for (const onResult of callbacks) onResult(failure);
  }

  /** An OTLP exporter buffers nothing, and its `forceFlush` would wait for later spans too. */
  async flushExporter(): Promise<void> {
    if (!this.#transport) await this.#exporter.forceFlush?.();
  }

  shutdown(): Promise<void> {
    return this.#exporter.shutdown();
  }

  async #exportSpans(spans: ReadableSpan[]): Promise<void> {
    for (const { resource } of spans)
      if (resource.asyncAttributesPending) await resource.waitForAsyncAttributes?.();
    await new Promise<void>((resolve, reject) => {
      context.with(SUPPRESSED_CONTEXT, () =>
        this.#exporter.export(spans, ({ code, error }) => (code === 0 ? resolve() : reject(error))),
      );
    });
  }

  /** Counts timer ticks, not elapsed time, so that a blocked event loop does not cause a duplicate request. */
  #restartTimeout(): void {
    clearInterval(this.#timer);
    if (this.#requests.size === 0) return;
    const startTime = performance.now();
    let isDuringCooldown = startTime < this.getCooldownEndTime();
    let elapsedMs = 0;
    this.#timer = setInterval(() => {
      const now = performance.now();
      elapsedMs += TIMEOUT_CHECK_INTERVAL_MS;
      isDuringCooldown ||= now < this.getCooldownEndTime();
      const timeoutMs = isDuringCooldown ? Math.min(COOLDOWN_TIMEOUT_MS, this.#timeoutMs) : this.#timeoutMs;
      if (elapsedMs < timeoutMs) return;
      if (!isDuringCooldown) processState.lastTimeout = { startTime, endTime: now, timeoutMs };
      this.abortRequests(new TimeoutFailure(elapsedMs, !isDuringCooldown));
    }, TIMEOUT_CHECK_INTERVAL_MS);
  }
}
