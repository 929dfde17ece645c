import { isObject } from "@spanward/common/objects";

export type Fields = Record<string, unknown>;

/** One OTLP span, log record or metric data point, or one Langfuse trace or observation. All of it is untrusted. */
export interface TraceRecord {
  format: "otlp" | "langfuse";
  traceId: string | undefined;
  spanId: string | undefined;
  parentSpanId: string | undefined;
  name: string | undefined;
  /** Milliseconds since the epoch. */
  startTime: number | undefined;
  endTime: number | undefined;
  /** OpenTelemetry attributes as plain values. Langfuse may have turned a number into a string. */
  attributes: Fields;
  /** The resource's attributes, which `fields` also contains. Undefined where the export omits them. */
  resourceAttributes: Fields | undefined;
  /** The rest: `statusMessage`, `events`, `links`, `resource` and so on, or Langfuse's columns in camel case. */
  fields: Fields;
}

export type TraceErrorCode = "TRACES_UNREADABLE" | "TRACES_MALFORMED" | "TRACES_UNRECOGNISED";

/** A failure to read an export. The message names the location, and never includes file content. */
export class TraceError extends Error {
  override readonly name = "TraceError";
  readonly code: TraceErrorCode;

  constructor(code: TraceErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}

export const isFields = (value: unknown): value is Fields => isObject(value) && !Array.isArray(value);

export const filterObjects = (list: unknown): Fields[] => (Array.isArray(list) ? list.filter(isFields) : []);

export const toNonEmptyString = (value: unknown): string | undefined =>
  typeof value === "string" && value !== "" ? value : undefined;

/** Parses `value` if it is the JSON text of an object, array or string. Otherwise returns it unchanged. */
export function unwrapJson(value: unknown): unknown {
  if (typeof value !== "string" || !/^\s*[[{"]/.test(value)) return value;
  try {
    return JSON.parse(value);
  } catch {
    return value;
  }
}

/** Returns the attribute `name`, falling back to the metadata, where Langfuse stores some attributes. */
export const getAttribute = ({ attributes, fields }: TraceRecord, name: string): unknown =>
  attributes[name] ?? (isFields(fields.metadata) ? fields.metadata[name] : undefined);
