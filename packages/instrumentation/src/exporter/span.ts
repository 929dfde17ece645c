import type { HrTime, SpanContext } from "@opentelemetry/api";

type Attributes = Record<string, unknown>;

/** The parts of a `ReadableSpan` that are read here, which OpenTelemetry 2 and 3 share. */
export interface FinishedSpan {
  readonly name: string;
  spanContext(): SpanContext;
  readonly parentSpanContext?: SpanContext | undefined;
  readonly startTime: HrTime;
  readonly endTime: HrTime;
  readonly status: { message?: string | undefined };
  readonly attributes: Attributes;
  readonly events: readonly { name: string; attributes?: Attributes | undefined }[];
  readonly links: readonly { attributes?: Attributes | undefined }[];
  readonly instrumentationScope: { name: string };
}

export const toMilliseconds = ([seconds, nanoseconds]: HrTime): number => seconds * 1e3 + nanoseconds / 1e6;
