// Renders tool arguments for approval. They come from a model, which prompt injection can make mislead the
// approver.

import { isObject } from "@spanward/common/objects";
import type { PendingCall } from "spanward/gate";

/**
 * Matches control, format, default-ignorable and blank characters other than U+0020, and combining marks
 * after the fourth on one base character, which can overlap other lines.
 */
const INVISIBLE_CHARACTERS = /(?! )[\p{C}\p{Z}\p{DI}\u2800\ufffc\u{1d159}]|(?<=\p{M}{4})\p{M}/gu;

const MIXED_SCRIPTS =
  /\p{Script=Latin}[\p{Script=Cyrillic}\p{Script=Greek}]|[\p{Script=Cyrillic}\p{Script=Greek}]\p{Script=Latin}/u;

const MAX_INDENTED_JSON_LENGTH = 100_000;

export const INVISIBLE_CHARACTER_WARNING = "Holds hidden characters, which are spelled out.";
export const HOMOGLYPH_WARNING = "A word mixes Latin with Cyrillic or Greek letters, which can look alike.";

export type TextSegment = string | { invisible: string; count: number };

/** Splits `text` into visible substrings and runs of one invisible character. */
export function splitInvisibleCharacters(text: string): TextSegment[] {
  const segments: TextSegment[] = [];
  let end = 0;
  for (const { 0: invisible, index } of text.matchAll(INVISIBLE_CHARACTERS)) {
    if (index > end) segments.push(text.slice(end, index));
    const lastSegment = segments.at(-1);
    if (typeof lastSegment === "object" && lastSegment.invisible === invisible) lastSegment.count++;
    else segments.push({ invisible, count: 1 });
    end = index + invisible.length;
  }
  return [...segments, text.slice(end)];
}

const escapeCodeUnit = (unit: string) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;

/** Serializes `value` as single-line JSON, with invisible characters escaped. */
export const toVisibleJson = (value: unknown): string => escapeInvisibleCharacters(JSON.stringify(value));

/**
 * Like `toVisibleJson`, but indented up to `MAX_INDENTED_JSON_LENGTH`: indentation can make deeply nested
 * JSON 100 times longer.
 */
export function toVisibleIndentedJson(value: unknown): string {
  const json = JSON.stringify(value);
  return escapeInvisibleCharacters(
    json.length > MAX_INDENTED_JSON_LENGTH ? json : JSON.stringify(value, null, 2),
  );
}

function escapeInvisibleCharacters(json: string): string {
  // JSON.stringify escapes newlines in strings, so any literal newline is indentation.
  const escapes = new Map([["\n", "\n"]]);
  return json.replace(INVISIBLE_CHARACTERS, (invisible) => {
    const escaped = escapes.get(invisible) ?? invisible.replace(/./gs, escapeCodeUnit);
    escapes.set(invisible, escaped);
    return escaped;
  });
}

/** A leaf of the arguments: a string, number, boolean, null, `[]` or `{}`. */
export interface Field {
  /** Such as `items[0].price`. Empty for the root value. */
  path: string;
  value: unknown;
}

function listKeys(value: unknown): Iterable<string | number> {
  if (Array.isArray(value)) return value.keys();
  return isObject(value) ? Object.keys(value) : [];
}

function* flattenFields(value: unknown, path: string, maxLength: number): Generator<Field> {
  let isLeaf = true;
  for (const key of listKeys(value)) {
    isLeaf = false;
    const pathSegment = typeof key === "number" ? `[${key}]` : `${path && "."}${formatKey(key, maxLength)}`;
    yield* flattenFields((value as Record<string, unknown>)[key], path + pathSegment, maxLength);
  }
  if (isLeaf) yield { path, value };
}

/**
 * Quotes `key` unless it is an identifier, so that it cannot imitate a path. A key over `maxLength` is never
 * displayed, so it is not escaped.
 */
const formatKey = (key: string, maxLength: number) =>
  key.length > maxLength || /^[A-Za-z_][\w-]*$/.test(key) ? key : toVisibleJson(key);

export interface Excerpt {
  fields: Field[];
  /** If false, the caller must tell the approver and provide the remaining fields. */
  isComplete: boolean;
  warnings: string[];
}

/**
 * Returns the leading fields of `args` whose total `measureField` is at most `maxLength`. No field is
 * truncated.
 */
export function createExcerpt(
  args: unknown,
  maxLength: number,
  measureField: (field: Field) => number,
): Excerpt {
  const fields: Field[] = [];
  let remainingLength = maxLength;
  for (const field of flattenFields(args, "", maxLength)) {
    remainingLength -= measureField(field);
    if (remainingLength < 0) break;
    fields.push(field);
  }
  const texts = fields.flatMap(({ path, value }) => (typeof value === "string" ? [path, value] : [path]));
  const warnings = [];
  if (texts.some((text) => text.replace(/[\n\r\t]/g, "").search(INVISIBLE_CHARACTERS) >= 0))
    warnings.push(INVISIBLE_CHARACTER_WARNING);
  if (texts.some((text) => MIXED_SCRIPTS.test(text))) warnings.push(HOMOGLYPH_WARNING);
  return { fields, isComplete: remainingLength >= 0, warnings };
}

/** Returns `call` as a Telegram chat or a viewer may see it: without the text that only an approver may see. */
export const toMaskedCall = (call: PendingCall): PendingCall =>
  call.maskedArgs === undefined ? call : { ...call, args: call.maskedArgs };
