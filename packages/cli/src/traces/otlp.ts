import { type Fields, filterObjects, isFields, type TraceRecord, toNonEmptyString } from "./record.ts";

// https://opentelemetry.io/docs/specs/otlp/#json-protobuf-encoding
const SIGNALS = [
  ["resourceSpans", "scopeSpans", "spans"],
  ["resourceLogs", "scopeLogs", "logRecords"],
  ["resourceMetrics", "scopeMetrics", "metrics"],
] as const;
const METRIC_TYPES = ["sum", "gauge", "histogram", "exponentialHistogram", "summary"];

type Resource = { attributes: Fields } | undefined;

export const isOtlp = (document: Fields): boolean =>
  SIGNALS.some(([resourcesKey, scopesKey]) => {
    const groups = document[resourcesKey];
    // An array under another key, as in drafts of OTLP, would be silently skipped.
    const isReadable = (group: Fields) => scopesKey in group || !Object.values(group).some(Array.isArray);
    return Array.isArray(groups) && filterObjects(groups).every(isReadable);
  });

export function* readOtlpRecords(document: Fields): Generator<TraceRecord> {
  for (const [resourcesKey, scopesKey, itemsKey] of SIGNALS) {
    for (const group of filterObjects(document[resourcesKey])) {
      const resource = withDecodedAttributes(group.resource);
      for (const scoped of filterObjects(group[scopesKey])) {
        const scope = withDecodedAttributes(scoped.scope);
        for (const item of filterObjects(scoped[itemsKey])) {
          if (itemsKey === "metrics") yield* toMetricRecords(item, resource, scope);
          else yield toRecord(item, resource, scope);
        }
      }
    }
  }
}

/** Yields a record for each data point, or one for a metric that has none. */
function* toMetricRecords(metric: Fields, resource: Resource, scope: unknown): Generator<TraceRecord> {
  const { name, description, unit, metadata } = metric;
  const points = filterObjects(METRIC_TYPES.map((type) => metric[type])).flatMap(({ dataPoints }) =>
    filterObjects(dataPoints),
  );
  for (const point of points.length > 0 ? points : [{}]) {
    const { attributes, timeUnixNano, exemplars }: Fields = point;
    const record = toRecord({ name, attributes, timeUnixNano }, resource, scope);
    Object.assign(record.fields, {
      description,
      unit,
      metadata: decodeAttributes(metadata),
      exemplars: filterObjects(exemplars).map(({ filteredAttributes }) =>
        decodeAttributes(filteredAttributes),
      ),
    });
    yield record;
  }
}

function toRecord(item: Fields, resource: Resource, scope: unknown): TraceRecord {
  const startTime = toMilliseconds(item.startTimeUnixNano ?? item.timeUnixNano ?? item.observedTimeUnixNano);
  return {
    format: "otlp",
    traceId: toNonEmptyString(item.traceId),
    spanId: toNonEmptyString(item.spanId),
    parentSpanId: toNonEmptyString(item.parentSpanId),
    name: toNonEmptyString(item.name ?? item.eventName),
    startTime,
    endTime: toMilliseconds(item.endTimeUnixNano) ?? startTime,
    attributes: decodeAttributes(item.attributes),
    resourceAttributes: resource?.attributes ?? {},
    fields: {
      statusMessage: isFields(item.status) ? item.status.message : item.status,
      traceState: item.traceState,
      body: decodeAnyValue(item.body),
      events: filterObjects(item.events).map(withDecodedAttributes),
      links: filterObjects(item.links).map(withDecodedAttributes),
      resource,
      scope,
    },
  };
}

const toMilliseconds = (nanoseconds: unknown) => Math.floor(Number(nanoseconds) / 1e6) || undefined;

const withDecodedAttributes = (owner: unknown) =>
  isFields(owner) ? { ...owner, attributes: decodeAttributes(owner.attributes) } : undefined;

function decodeAttributes(list: unknown): Fields {
  if (isFields(list)) return list;
  const attributes: Fields = Object.create(null);
  for (const { key, value } of filterObjects(list)) attributes[String(key)] = decodeAnyValue(value);
  return attributes;
}

function decodeAnyValue(value: unknown): unknown {
  if (!isFields(value)) return value;
  if (value.stringValue !== undefined) return value.stringValue;
  if (value.intValue !== undefined) return Number(value.intValue);
  if (isFields(value.arrayValue)) return filterObjects(value.arrayValue.values).map(decodeAnyValue);
  if (isFields(value.kvlistValue)) return decodeAttributes(value.kvlistValue.values);
  if (typeof value.bytesValue === "string") return Buffer.from(value.bytesValue, "base64").toString();
  return value.boolValue ?? value.doubleValue;
}
