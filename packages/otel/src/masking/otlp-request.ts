// The text fields of OTLP's export requests. Ids, times and numbers are not listed, since they are not masked.
import type { AnyValue, KeyValue } from "./otlp-values.ts";

export interface WithAttributes {
  attributes?: KeyValue[];
}

export interface OtlpSpan extends WithAttributes {
  name?: string;
  traceState?: string;
  status?: { message?: string } | null;
  events?: (WithAttributes & { name?: string })[];
  links?: (WithAttributes & { traceState?: string })[];
}

export interface OtlpLogRecord extends WithAttributes {
  severityText?: string;
  eventName?: string;
  body?: AnyValue | null;
}

export const METRIC_TYPES = ["gauge", "sum", "histogram", "exponentialHistogram", "summary"] as const;

export interface OtlpDataPoint extends WithAttributes {
  exemplars?: { filteredAttributes?: KeyValue[] }[];
}

export interface OtlpMetric
  extends Partial<Record<(typeof METRIC_TYPES)[number], { dataPoints?: OtlpDataPoint[] } | null>> {
  name?: string;
  description?: string;
  unit?: string;
  metadata?: KeyValue[];
}

interface EntityRef {
  schemaUrl?: string;
  type?: string;
  idKeys?: string[];
  descriptionKeys?: string[];
}

export interface ScopeGroup {
  schemaUrl?: string;
  scope?: (WithAttributes & { name?: string; version?: string }) | null;
  spans?: OtlpSpan[];
  logRecords?: OtlpLogRecord[];
  metrics?: OtlpMetric[];
}

export interface ResourceGroup {
  schemaUrl?: string;
  resource?: (WithAttributes & { entityRefs?: EntityRef[] }) | null;
  scopeSpans?: ScopeGroup[];
  scopeLogs?: ScopeGroup[];
  scopeMetrics?: ScopeGroup[];
}

/** An export request of any signal, as a protobuf decoder returns it: camelCase names, and bytes as arrays. */
export interface OtlpRequest {
  resourceSpans?: ResourceGroup[];
  resourceLogs?: ResourceGroup[];
  resourceMetrics?: ResourceGroup[];
}
