import type { ReadableSpan } from "../types.ts";

// Upper bounds on the OTLP/JSON syntax around the content. Protobuf needs less.
const SPAN_OVERHEAD_BYTES = 600;
const EVENT_OR_LINK_OVERHEAD_BYTES = 240;
const VALUE_OVERHEAD_BYTES = 48;
const MAX_NUMBER_BYTES = 24;

/** Heap bytes of a span's objects, beyond `SPAN_OVERHEAD_BYTES`. */
const SPAN_OBJECT_BYTES = 600;

const ESCAPED_OR_MULTIBYTE = /[^ !#-[\]-~]/;
const OUTSIDE_LATIN_1 = /[\u0100-\uffff]/;

type StringMeasure = (text: string) => number;

const encoder = new TextEncoder();
export const measureJsonBytes = (value: unknown): number => encoder.encode(JSON.stringify(value)).length;

function sumValueBytes(value: unknown, measureString: StringMeasure): number {
  if (typeof value === "string") return VALUE_OVERHEAD_BYTES + measureString(value);
  if (typeof value !== "object" || value === null) return VALUE_OVERHEAD_BYTES + MAX_NUMBER_BYTES;
  if (value instanceof Uint8Array) return VALUE_OVERHEAD_BYTES + Math.ceil(value.length / 3) * 4;
  let bytes = VALUE_OVERHEAD_BYTES;
  if (Array.isArray(value)) for (const item of value) bytes += sumValueBytes(item, measureString);
  else
    for (const [key, item] of Object.entries(value))
      bytes += measureString(key) + sumValueBytes(item, measureString);
  return bytes;
}

function sumSpanBytes(span: ReadableSpan, measureString: StringMeasure): number {
  const measure = (value: unknown) => (value === undefined ? 0 : sumValueBytes(value, measureString));
  let bytes = SPAN_OVERHEAD_BYTES + measure(span.name) + measure(span.status.message);
  bytes += measure(span.attributes) + measure(span.spanContext().traceState?.serialize());
  for (const { name, attributes } of span.events)
    bytes += EVENT_OR_LINK_OVERHEAD_BYTES + measure(name) + measure(attributes);
  for (const { context, attributes } of span.links)
    bytes += EVENT_OR_LINK_OVERHEAD_BYTES + measure(context.traceState?.serialize()) + measure(attributes);
  return bytes;
}

/** Returns a close upper bound on the bytes that `span` adds to an uncompressed request. */
export const estimateEncodedBytes = (span: ReadableSpan): number =>
  sumSpanBytes(span, (text) => (ESCAPED_OR_MULTIBYTE.test(text) ? measureJsonBytes(text) : text.length + 2));

/** Returns the approximate heap size of `span`. V8 stores a Latin-1 string in one byte per character. */
export const estimateHeapBytes = (span: ReadableSpan): number =>
  SPAN_OBJECT_BYTES + sumSpanBytes(span, (text) => text.length * (OUTSIDE_LATIN_1.test(text) ? 2 : 1));
