// Decodes and encodes export requests. Decoding drops unknown fields, and keeps 64-bit integers exact.
import { isObject } from "@spanward/common/objects";
import { formatNumber } from "@spanward/common/text";
import protobuf from "protobufjs";
import protojson from "protobufjs/ext/protojson.js";
import type { OtlpRequest } from "spanward/otel";
import { MAX_FIELD_COUNT } from "./limits.ts";
import { RelayError } from "./reply.ts";
import { jsonInputSchema, jsonOutputSchema, protobufSchema, type Signal } from "./schema.ts";

export type Encoding = "protobuf" | "json";

export const CONTENT_TYPES: Record<Encoding, string> = {
  protobuf: "application/x-protobuf",
  json: "application/json",
};

const ID_BYTES = { traceId: 16, spanId: 8, parentSpanId: 8 };
/** The fields on the paths from a request to its ids. */
const ID_PARENTS = new Set(
  `resourceSpans scopeSpans spans links resourceLogs scopeLogs logRecords resourceMetrics scopeMetrics metrics
  gauge sum histogram exponentialHistogram dataPoints exemplars`.split(/\s+/),
);

/** A member whose value is a long integer or a list of integers. `\w"` never occurs inside a JSON string. */
const INTEGER_MEMBER = /(\w"\s*:\s*)(-?\d{16,}(?=\s*[,}])|\[[\d\s,]{16,}\])/g;
const SURROGATE_ESCAPE = /\\ud[89a-f]/i;
/** Group 1 matches only an unpaired surrogate. */
const JSON_ESCAPE = /\\(?:ud[89ab][\da-f]{2}\\ud[c-f][\da-f]{2}|(ud[89a-f][\da-f]{2})|.)/gi;

const [QUOTE, BACKSLASH, COMMA] = Buffer.from('"\\,');

function checkFieldCount(fieldCount: number): void {
  if (fieldCount > MAX_FIELD_COUNT)
    throw new RelayError(413, `The request has more than ${formatNumber(MAX_FIELD_COUNT)} fields.`);
}

/** Counts the commas outside strings, which is the number of members and items but for the first of each. */
function countJsonFields(body: Uint8Array): number {
  let fieldCount = 0;
  let isInString = false;
  for (let offset = 0; offset < body.length; offset++) {
    const byte = body[offset];
    if (byte === BACKSLASH) offset++;
    else if (byte === QUOTE) isInString = !isInString;
    else if (byte === COMMA && !isInString) fieldCount++;
  }
  return fieldCount;
}

/** Decodes a JSON `body` to text. Throws `RelayError` if it has too many fields to parse. */
export function readJsonText(body: Uint8Array): string {
  if (body.length > MAX_FIELD_COUNT) checkFieldCount(countJsonFields(body));
  return new TextDecoder().decode(body);
}

class RequestReader extends protobuf.BufferReader {
  #fieldCount = 0;

  /** Called for each string, message and packed list. */
  override size(): number {
    checkFieldCount(++this.#fieldCount);
    return super.size();
  }

  /** Reads packed bucket counts, which can take one byte each. */
  override uint64s(counts?: (protobuf.Long | number)[]) {
    const offset = this.pos;
    this.#fieldCount += super.size();
    this.pos = offset;
    checkFieldCount(this.#fieldCount);
    return super.uint64s(counts);
  }

  /** A sender's length limit can split a character. It becomes U+FFFD, so that the rest of the batch is kept. */
  override stringVerify(): string {
    return this.string();
  }
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    // The parser's message quotes the body.
    throw new RelayError(400, "The body is not valid JSON.");
  }
}

function decodeJson(signal: Signal, body: Buffer): object {
  // `JSON.parse` rounds an integer above 2^53 unless it is quoted.
  let text = readJsonText(body).replace(
    INTEGER_MEMBER,
    (_, key, value) => key + value.replace(/-?\d{16,}/g, '"$&"'),
  );
  if (SURROGATE_ESCAPE.test(text))
    text = text.replace(JSON_ESCAPE, (sequence, unpaired) => (unpaired ? "\ufffd" : sequence));
  const type = jsonInputSchema.lookupType(`${signal}Request`);
  return protojson.fromJson(type, parseJson(text), { ignoreUnknownFields: true });
}

/** Ids are not masked, so one of another length could carry any text. */
function validateIds(message: Record<string, unknown>): void {
  for (const name of Object.keys(message)) {
    const value = message[name];
    if (name in ID_BYTES) {
      const id = value as string | Uint8Array;
      const byteCount = ID_BYTES[name as keyof typeof ID_BYTES];
      const isValid =
        typeof id === "string"
          ? id.length === byteCount * 2 && /^[\da-f]+$/i.test(id)
          : id.length === byteCount;
      if (!isValid && id.length > 0)
        throw new RelayError(400, `A ${name} is not ${byteCount} bytes long. In JSON, ids are hexadecimal.`);
    } else if (ID_PARENTS.has(name) && isObject(value)) {
      for (const child of Array.isArray(value) ? value : [value]) validateIds(child);
    }
  }
}

/** Throws `RelayError` if `body` is no valid export request for `signal`. */
export function decodeRequest(signal: Signal, encoding: Encoding, body: Buffer): OtlpRequest {
  try {
    const request =
      encoding === "json"
        ? decodeJson(signal, body)
        : protobufSchema.lookupType(`${signal}Request`).decode(new RequestReader(body));
    validateIds(request as Record<string, unknown>);
    return request as OtlpRequest;
  } catch (error) {
    if (error instanceof RelayError) throw error;
    // The decoder's message goes on to quote the value.
    const cause = /^(?:\.[\w.]+: )?[a-z][a-z ]*[a-z]/.exec((error as Error).message)?.[0].replace(/^\./, "");
    throw new RelayError(400, `The body is not OTLP ${signal} in ${encoding}${cause ? ` (${cause})` : ""}.`);
  }
}

export function encodeRequest(signal: Signal, encoding: Encoding, request: OtlpRequest): Uint8Array {
  return encoding === "json"
    ? Buffer.from(protojson.toJsonString(jsonOutputSchema.lookupType(`${signal}Request`), request))
    : protobufSchema.lookupType(`${signal}Request`).encode(request).finish(true);
}

/** Encodes a response or a status, given the name of its message in the schema. */
export const encodeMessage = (name: string, fields: object): Buffer =>
  Buffer.from(protobufSchema.lookupType(name).encode(fields).finish());
