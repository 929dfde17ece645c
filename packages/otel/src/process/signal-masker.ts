import type { CountingMasker } from "../masking/counting-masker.ts";
import { LogRecordMasker } from "../masking/log-record.ts";
import { getAppliedPolicyHash } from "../masking/marker.ts";
import { maskResourceMetrics } from "../masking/metrics.ts";
import { SpanMasker } from "../masking/span.ts";
import type { MaskingOptions } from "../options.ts";
import type { LogRecord, ReadableSpan, ResourceMetrics } from "../types.ts";

export type Signal = ReadableSpan | LogRecord | ResourceMetrics;

export const isSpan = (signal: Signal): signal is ReadableSpan => "startTime" in signal;

/** Masks spans, log records and metrics under one policy, and passes on those that are already masked. */
export class SignalMasker {
  readonly countingMasker: CountingMasker;
  readonly spans: SpanMasker;
  readonly #logRecords: LogRecordMasker;
  /** Whether the policy is more than the policy file, which every masker applies. */
  readonly #hasCodeOptions: boolean;

  constructor(countingMasker: CountingMasker, options: MaskingOptions) {
    this.countingMasker = countingMasker;
    this.spans = new SpanMasker(countingMasker);
    this.#logRecords = new LogRecordMasker(countingMasker);
    this.#hasCodeOptions = Object.keys(options).some((name) => name !== "meterProvider");
  }

  isMasked(signal: ReadableSpan | LogRecord): boolean {
    const hash = getAppliedPolicyHash(signal);
    return hash !== undefined && (!this.#hasCodeOptions || hash === this.countingMasker.masker.policy.hash);
  }

  /** Throws if `signal` does not have the fields of its type. */
  mask(signal: Signal): Signal {
    // Cumulative metrics repeat their attributes in every export, so their secrets are not counted.
    if ("scopeMetrics" in signal) return maskResourceMetrics(this.countingMasker.uncountedMasker, signal);
    if (this.isMasked(signal)) return signal;
    return isSpan(signal) ? this.spans.mask(signal) : this.#logRecords.mask(signal);
  }
}
