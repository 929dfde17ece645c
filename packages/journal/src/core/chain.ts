import { z } from "zod";
import {
  type Envelope,
  envelope,
  getMinimumVersion,
  type JournalRecord,
  type RecordBody,
  recordBody,
} from "../records/index.ts";
import { VERSION } from "../records/versions.ts";
import { canonicalJson, parseObject } from "./canonical.ts";
import { JournalError } from "./errors.ts";
import { hashText, MAX_LINE_BYTES } from "./format.ts";
import type { Head } from "./types.ts";

/** Serializes one member of one record type. Caches the last result, since most values repeat. */
class MemberSerializer {
  readonly key: string;
  readonly #prefix: string;
  readonly #suffix: string;
  #value: unknown;
  #text = "";

  constructor(key: string) {
    this.key = key;
    // Every record has `prev_hash`, so the members before it end in a comma and those after it start with one.
    this.#prefix = `${key > "prev_hash" ? "," : ""}"${key}":`;
    this.#suffix = key < "prev_hash" ? "," : "";
  }

  /** `value` must match the schema, which accepts no string that needs JSON escaping. */
  serialize(value: unknown): string {
    if (value !== this.#value || typeof value === "object") {
      const json = typeof value === "string" ? `"${value}"` : canonicalJson(value);
      this.#text = this.#prefix + json + this.#suffix;
      this.#value = value;
    }
    return this.#text;
  }
}

/** Validates and serializes one record type. Its schemas are compiled lazily. */
class RecordType {
  readonly #schema: z.ZodObject;
  readonly #members: MemberSerializer[];
  #bodySchema: z.ZodObject | undefined;
  #recordSchema: z.ZodObject | undefined;

  constructor(schema: z.ZodObject) {
    this.#schema = schema;
    this.#members = Object.keys({ ...schema.shape, ...envelope.shape })
      .sort()
      .map((key) => new MemberSerializer(key));
  }

  validateBody(body: unknown) {
    this.#bodySchema ??= z.compile(this.#schema);
    return this.#bodySchema.safeParse(body);
  }

  validateRecord(record: unknown) {
    this.#recordSchema ??= z.compile(this.#schema.extend(envelope.shape));
    return this.#recordSchema.safeParse(record);
  }

  /** Returns the canonical form of a valid `record` without `hash`, and the offset at which `hash` belongs. */
  serializeForHash(record: Record<string, unknown>): { text: string; hashOffset: number } {
    let text = "{";
    let hashOffset = 0;
    for (const member of this.#members) {
      const value = record[member.key];
      if (member.key === "hash") hashOffset = text.length;
      else if (value !== undefined) text += member.serialize(value);
    }
    return { text: `${text}}`, hashOffset };
  }
}

const RECORD_TYPES = new Map<unknown, RecordType>(
  recordBody.options.map((schema) => [schema.shape.type.value, new RecordType(schema)]),
);

/** Lists field names and issue codes only, since an invalid value may be a secret. */
const formatSchemaError = (error: z.ZodError | undefined) =>
  error?.issues.map(({ path, code }) => `${String(path[0] ?? "record")}: ${code}`).join("; ") ??
  "type: unknown";

/** Creates the record that follows `previous`, and its serialized line. */
export function chainRecord<Body extends RecordBody>(body: Body, previous: Head, ts: string) {
  const type = RECORD_TYPES.get(body.type);
  const validation = type?.validateBody(body);
  if (!type || !validation?.success) {
    throw new JournalError(
      "JOURNAL_INVALID_RECORD",
      `The record does not fit the schema (${formatSchemaError(validation?.error)})`,
    );
  }
  const record = validation.data as unknown as Body & Envelope;
  record.v = VERSION;
  record.seq = previous.seq + 1;
  record.ts = ts;
  record.prev_hash = previous.hash;
  const { text, hashOffset } = type.serializeForHash(record);
  record.hash = hashText(text);
  const line = `${text.slice(0, hashOffset)}"hash":"${record.hash}",${text.slice(hashOffset)}`;
  if (line.length > MAX_LINE_BYTES) {
    throw new JournalError(
      "JOURNAL_INVALID_RECORD",
      `The record is ${line.length} bytes long; the limit is ${MAX_LINE_BYTES} bytes`,
    );
  }
  return { record, line };
}

/** Returns a description of how `value` violates the record schema, or `undefined` if it is valid. */
export function findSchemaViolation(value: Record<string, unknown>): string | undefined {
  const validation = RECORD_TYPES.get(value.type)?.validateRecord(value);
  if (!validation?.success) return formatSchemaError(validation?.error);
  const record = value as JournalRecord;
  if (record.v < getMinimumVersion(record)) return "v: too low for the record's type or members";
  if ((value.type === "journal") === (value.seq === 0)) return undefined;
  return 'the first record, and no other, is of type "journal"';
}

function createBrokenJournalError(previous: Head | undefined, reason: string): JournalError {
  const subject = previous ? `record ${previous.seq + 1}` : "a record";
  return new JournalError(
    "JOURNAL_BROKEN",
    `The journal is damaged: ${subject} ${reason}. Run "spanward verify" on it.`,
  );
}

/** Parses `line` and validates its version, schema, hash and, if `previous` is passed, its link. */
export function readRecord(line: string, previous?: Head): JournalRecord {
  const value = parseObject(line);
  if (!value) throw createBrokenJournalError(previous, "is not a JSON object");
  if (typeof value.v === "number" && value.v > VERSION) {
    throw new JournalError(
      "JOURNAL_UNKNOWN_VERSION",
      `The journal contains a record of version ${value.v}, and this release knows versions 1 to ${VERSION}. Upgrade spanward.`,
    );
  }
  const violation = findSchemaViolation(value);
  if (violation) throw createBrokenJournalError(previous, `does not fit the schema (${violation})`);
  if (hashText(RECORD_TYPES.get(value.type)?.serializeForHash(value).text ?? "") !== value.hash) {
    throw createBrokenJournalError(previous, "does not match its hash");
  }
  if (previous && (value.seq !== previous.seq + 1 || value.prev_hash !== previous.hash)) {
    throw createBrokenJournalError(previous, "does not follow the one before it");
  }
  return value as JournalRecord;
}
