import { type Counter, diag, type MeterProvider, metrics } from "@opentelemetry/api";
import { isBundled } from "@spanward/hooks";
import { maskSecrets } from "@spanward/mask";

const COUNTERS = {
  "spanward.masked.secrets": { unit: "{secret}", description: "Secrets masked, by kind" },
  "spanward.masking.failures": { unit: "{value}", description: "Values replaced whole, by reason" },
  "spanward.spans.truncated": { unit: "{span}", description: "Spans truncated to fit a request" },
  "spanward.spans.lost": { unit: "{span}", description: "Spans that were not delivered, by reason" },
};

const WARNING_INTERVAL_MS = 60_000;

/** Records a route's metrics and warnings. No method throws. */
export class Diagnostics {
  readonly #meterProvider: MeterProvider | undefined;
  readonly #counters = new WeakMap<MeterProvider, Partial<Record<string, Counter>>>();
  readonly #lastWarningTimes = new Map<string, number>();

  constructor(meterProvider?: MeterProvider) {
    this.#meterProvider = meterProvider;
  }

  addToCounter(name: keyof typeof COUNTERS, amount: number, attributes?: Record<string, string>): void {
    try {
      // Looked up each time: the global provider is often set after the processors are built.
      // In a bundle its exporter cannot be masked, and a first metric would make it export the resource.
      const provider = this.#meterProvider ?? (isBundled() ? undefined : metrics.getMeterProvider());
      if (!provider) return;
      const counters = this.#counters.get(provider) ?? {};
      this.#counters.set(provider, counters);
      counters[name] ??= provider.getMeter("spanward").createCounter(name, COUNTERS[name]);
      counters[name].add(amount, attributes);
    } catch (error) {
      this.warn("A metric could not be recorded", error);
    }
  }

  /**
   * OpenTelemetry's own log is off by default, so each `problem` is also printed to the console, at most once
   * a minute.
   */
  warn(problem: string, cause?: unknown): void {
    try {
      const message = `spanward: ${problem}${cause === undefined ? "." : `: ${maskSecrets(describeError(cause))}`}`;
      diag.error(message);
      if (Date.now() - (this.#lastWarningTimes.get(problem) ?? 0) < WARNING_INTERVAL_MS) return;
      this.#lastWarningTimes.set(problem, Date.now());
      console.warn(message);
    } catch {
      // The logger itself threw, so the warning cannot be reported.
    }
  }

  /** Awaits `action`. If it throws or rejects, logs `problem` instead of propagating the error. */
  async catchAndLog(problem: string, action: () => unknown): Promise<void> {
    try {
      await action();
    } catch (error) {
      this.warn(problem, error);
    }
  }
}

/** Includes `cause.code`, which is the HTTP status of an OTLP error or the errno name of a socket error. */
function describeError(cause: unknown): string {
  if (!(cause instanceof Error)) return String(cause);
  return "code" in cause && cause.code ? `${cause.message} (${cause.code})` : cause.message;
}
