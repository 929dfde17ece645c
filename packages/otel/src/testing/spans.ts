import { MeterProvider, MetricReader } from "@opentelemetry/sdk-metrics";
import { TracerProvider } from "@opentelemetry/sdk-trace";
import { onTestFinished, vi } from "vitest";

export const MASKED = "[REDACTED:stripe-secret-key]";

export function collector() {
  const spans = [];
  return {
    spans,
    onStart() {},
    onEnd: (span) => spans.push(span),
    async forceFlush() {},
    async shutdown() {},
  };
}

export const createTracer = (spanProcessors, options = {}) =>
  new TracerProvider({ spanProcessors, ...options }).getTracer("test");

/** An ended span of the real SDK. */
export function endedSpan(attributes = {}, name = "span") {
  const span = createTracer([], { spanLimits: { attributeCountLimit: Infinity } }).startSpan(name, {
    attributes,
  });
  span.end();
  return span;
}

/** A real meter provider, and its counters as `name label` to value. */
export function meters() {
  const reader = new (class extends MetricReader {
    async onForceFlush() {}
    async onShutdown() {}
  })();
  const read = async () => {
    const { scopeMetrics } = (await reader.collect()).resourceMetrics;
    const points = scopeMetrics
      .flatMap(({ metrics }) => metrics)
      .flatMap(({ descriptor, dataPoints }) =>
        dataPoints.map(({ attributes, value }) => [
          [descriptor.name, ...Object.values(attributes)].join(" "),
          value,
        ]),
      );
    return Object.fromEntries(points);
  };
  return { meterProvider: new MeterProvider({ readers: [reader] }), read };
}

/** Keeps what the running test writes to `console.warn`. */
export function warnings() {
  const lines = [];
  const spy = vi.spyOn(console, "warn").mockImplementation((line) => lines.push(line));
  onTestFinished(() => spy.mockRestore());
  return lines;
}
