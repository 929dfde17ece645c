import type { ReadableSpan, Scope } from "../types.ts";

/** The fields that OpenTelemetry 2 renamed. `@vercel/otel` 1 produces them too. */
interface Version1Fields {
  readonly instrumentationLibrary?: Scope;
  readonly parentSpanId?: string;
}

/** Returns `span`, or for a span of OpenTelemetry 1 a view of it with the current field names. */
export function normalizeSpan(span: ReadableSpan & Version1Fields): ReadableSpan {
  if (span.instrumentationScope) return span;
  const { traceId, traceFlags } = span.spanContext();
  return Object.create(span, {
    instrumentationScope: { value: span.instrumentationLibrary },
    parentSpanContext: {
      value: span.parentSpanId ? { traceId, spanId: span.parentSpanId, traceFlags } : undefined,
    },
  });
}
