import type { Context, HrTime, SpanContext, SpanKind, SpanStatus } from "@opentelemetry/api";

// The parts of the SDK's types that OpenTelemetry 2 and 3 share, so that neither is a dependency.

/** In OpenTelemetry 3 and in logs, a value may be a nested object or bytes. */
export type Attributes = Record<string, unknown>;

export interface Resource {
  readonly attributes: Attributes;
  readonly schemaUrl?: string;
  readonly asyncAttributesPending?: boolean;
  waitForAsyncAttributes?(): Promise<void>;
  merge(other: Resource | null): Resource;
  getRawAttributes(): [string, unknown][];
}

export interface Scope {
  readonly name: string;
  readonly version?: string;
  readonly schemaUrl?: string;
  readonly attributes?: Attributes;
}

export interface SpanEvent {
  readonly name: string;
  readonly time: HrTime;
  readonly attributes?: Attributes;
  readonly droppedAttributesCount?: number;
}

export interface SpanLink {
  readonly context: SpanContext;
  readonly attributes?: Attributes;
  readonly droppedAttributesCount?: number;
}

export interface ReadableSpan {
  readonly name: string;
  readonly kind: SpanKind;
  readonly spanContext: () => SpanContext;
  readonly parentSpanContext?: SpanContext;
  readonly startTime: HrTime;
  readonly endTime: HrTime;
  readonly duration: HrTime;
  readonly ended: boolean;
  readonly status: SpanStatus;
  readonly attributes: Attributes;
  readonly events: SpanEvent[];
  readonly links: SpanLink[];
  readonly resource: Resource;
  readonly instrumentationScope: Scope;
  readonly droppedAttributesCount: number;
  readonly droppedEventsCount: number;
  readonly droppedLinksCount: number;
}

export interface SpanProcessor {
  onStart(span: ReadableSpan, parentContext: Context): void;
  onEnding?(span: ReadableSpan): void;
  onEnd(span: ReadableSpan): void;
  forceFlush(): Promise<void>;
  shutdown(): Promise<void>;
}

export interface ExportResult {
  /** 0 for success, 1 for failure. */
  code: number;
  error?: Error;
}

export interface SpanExporter {
  export(spans: ReadableSpan[], done: (result: ExportResult) => void): void;
  forceFlush?(): Promise<void>;
  shutdown(): Promise<void>;
}

export interface LogRecord {
  readonly hrTime: HrTime;
  readonly hrTimeObserved: HrTime;
  readonly spanContext?: SpanContext;
  readonly severityText?: string;
  readonly severityNumber?: number;
  readonly eventName?: string;
  readonly body?: unknown;
  readonly attributes: Attributes;
  readonly resource: Resource;
  readonly instrumentationScope: Scope;
  readonly droppedAttributesCount: number;
}

export interface Exemplar {
  readonly filteredAttributes?: Attributes;
}

export interface DataPoint {
  readonly attributes: Attributes;
  readonly startTime: HrTime;
  readonly endTime: HrTime;
  /** A number, or a histogram's numbers. */
  readonly value: unknown;
  readonly exemplars?: Exemplar[];
}

export interface MetricData {
  readonly descriptor: { readonly name: string; readonly description: string; readonly unit: string };
  readonly aggregationTemporality: number;
  readonly dataPointType: number;
  readonly isMonotonic?: boolean;
  readonly dataPoints: DataPoint[];
}

export interface ResourceMetrics {
  readonly resource: Resource;
  readonly scopeMetrics: { readonly scope: Scope; readonly metrics: MetricData[] }[];
}

export interface LogRecordProcessor {
  onEmit(record: LogRecord, context?: Context): void;
  enabled?(options: object): boolean;
  forceFlush(options?: object): Promise<void>;
  shutdown(): Promise<void>;
}
