// Converts between OTLP's typed values and the plain values that the masker reads. An integer becomes a
// `bigint` and a double a `number`, so that both keep their type and all their digits.
import type { Attributes } from "../types.ts";

/** The object form is `Long`, which protobuf decoders return. */
type Int64 = number | string | { low: number; high: number };

export interface AnyValue {
  stringValue?: string | null;
  boolValue?: boolean | null;
  intValue?: Int64 | null;
  doubleValue?: number | null;
  bytesValue?: Uint8Array | null;
  arrayValue?: { values?: AnyValue[] } | null;
  kvlistValue?: { values?: KeyValue[] } | null;
}

export interface KeyValue {
  key?: string;
  value?: AnyValue | null;
}

/** Spanward's own integer attributes, which the masking code reads and writes as numbers. */
const COUNT_KEY = /^spanward\.(?:masked\.|journal\.seq$|series$)/;

const SCALAR_FIELDS = ["stringValue", "boolValue", "doubleValue", "bytesValue"] as const;

const toBigInt = (value: Int64): bigint =>
  typeof value === "object" ? (BigInt(value.high) << 32n) | BigInt(value.low >>> 0) : BigInt(value);

/** Returns `undefined` for an absent value, and `null` for an empty one. */
export function fromAnyValue(value: AnyValue | null | undefined): unknown {
  if (!value) return undefined;
  // A decoder's prototype has a default for each scalar, so only an own property is a set one.
  for (const name of SCALAR_FIELDS) if (Object.hasOwn(value, name) && value[name] != null) return value[name];
  if (Object.hasOwn(value, "intValue") && value.intValue != null) return toBigInt(value.intValue);
  if (value.arrayValue) return (value.arrayValue.values ?? []).map(fromAnyValue);
  return value.kvlistValue ? fromKeyValues(value.kvlistValue.values) : null;
}

export function toAnyValue(value: unknown): AnyValue | undefined {
  switch (typeof value) {
    case "undefined":
      return undefined;
    case "string":
      return { stringValue: value };
    case "boolean":
      return { boolValue: value };
    case "number":
      return { doubleValue: value };
    case "bigint":
      return { intValue: Number.isSafeInteger(Number(value)) ? Number(value) : String(value) };
  }
  if (value === null) return {};
  if (value instanceof Uint8Array) return { bytesValue: value };
  if (Array.isArray(value)) return { arrayValue: { values: value.map((item) => toAnyValue(item) ?? {}) } };
  return { kvlistValue: { values: toKeyValues(value as Attributes) } };
}

/** OTLP requires unique keys. Of duplicates the last is kept, as in an SDK. */
export function fromKeyValues(pairs: KeyValue[] = []): Attributes {
  const attributes: Attributes = Object.create(null);
  for (const { key = "", value } of pairs) {
    const plain = fromAnyValue(value);
    attributes[key] = typeof plain === "bigint" && COUNT_KEY.test(key) ? Number(plain) : plain;
  }
  return attributes;
}

export function toKeyValues(attributes: Attributes): KeyValue[] {
  return Object.keys(attributes).map((key) => {
    const value = attributes[key];
    const isCount = Number.isSafeInteger(value) && COUNT_KEY.test(key);
    return { key, value: isCount ? { intValue: value as number } : toAnyValue(value) };
  });
}
