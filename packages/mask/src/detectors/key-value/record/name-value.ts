// A key and its value as adjacent fields, items or cells.

import { COMMAND_FLAG } from "../../../classify/allowlist.ts";
import { isExpression } from "../../../classify/expression.ts";
import { getNextItemThreshold, isNameField, isSecretFlag, isValueField } from "../../../classify/field.ts";
import { createClassification } from "../../../classify/key.ts";
import { isPassphrase } from "../../../classify/plain-words.ts";
import { ARGUMENT_LABELS, COOKIE_RECORD_FIELDS, NEXT_LINE_RULES } from "../../../rules/key-value-syntax.ts";
import { ANY, LIKELY, OPAQUE, RANDOM } from "../../../rules/thresholds.ts";
import {
  BLANK,
  CHAR_SPACE,
  createCharset,
  DIGIT,
  DOUBLE_QUOTE,
  IDENTIFIER,
  isInCharset,
  NEWLINE,
  SLASH,
  SPACE,
  TAB,
} from "../../../text/charsets.ts";
import type { DecodingCursor } from "../../../text/cursor.ts";
import type { KeyClassification } from "../../../types.ts";
import type { DetectionBuilder } from "../../detection-builder.ts";
import { MAX_GAP_LENGTH } from "../../limits.ts";
import { findAssignedValue } from "../assignment/assignment.ts";
import { MAX_FIELD_COUNT, readFieldKey, skipScalarValue } from "../assignment/collections.ts";
import { skipJsonValue } from "../assignment/json-value.ts";
import { addMatchIfSecret, type KeyMatch } from "../key-match.ts";
import {
  MAX_LINE_BREAK_LENGTH,
  MAX_LOOKBEHIND_LENGTH,
  MAX_PADDING_LENGTH,
  MAX_SEPARATOR_LENGTH,
  MAX_SHORT_WORD_LENGTH,
  MAX_STATEMENT_LENGTH,
} from "../limits.ts";
import { acceptSyntax, findPatternRule } from "../syntax.ts";
import {
  continuesUnion,
  decodeValue,
  isAtQuote,
  type ParsedValue,
  readQuotedValue,
  readUnquotedValue,
  readValue,
  skipValue,
  sliceValue,
} from "../value-reader.ts";

const COOKIE = createClassification({ kind: "cookie", threshold: RANDOM });
const FLAGGED_SECRET = createClassification({ kind: "secret", threshold: ANY });
/** A field whose value is `true`. */
const TRUE_FIELD = /(\w+)["']?\s*[:=]\s*[Tt]rue\b/g;
const MAX_RECORD_LENGTH = 256;
const FIELD_BEFORE = /$(?<=([A-Za-z_]{1,24})["']?(?: *(?:[:=]|=>) *["']?| ["']))/;
/** OpenInference's `input.value` and `output.value` contain whole messages, and have no name field. */
const CONTENT_ATTRIBUTE_PREFIXES = ["input.", "output."];
const BEFORE_NAME = createCharset(/["':=]/);
const RECORD_END = createCharset(/[}>\])]/);
const SEGMENT = createCharset(/[\w-]/);
const PATH = createCharset(/[\w./-]/);
const PATH_OR_LABEL = createCharset(/[\w./ -]/);
const MAX_JSON_FIELD_COUNT = 12;
const MAX_LABEL_WORD_COUNT = 3;
const MAX_PATH_LENGTH = 128;
const MAX_FIELDS_AFTER_VALUE = 2;
const MAX_VALUE_WORD_LENGTH = 6;
const MAX_ITEM_NUMBER_LENGTH = 4;
const PIPE = "|".charCodeAt(0);
const IN_CELL = createCharset(/[^|]/);
const DELIMITER = createCharset(/[,;|]/);

/** A JSON record ends at its brace, so more of its fields can be searched than in other syntaxes. */
const getMaxFieldCount = (isJson: boolean) => (isJson ? MAX_JSON_FIELD_COUNT : MAX_FIELD_COUNT);

/** Whether the key is itself a value, as in `name: DB_PASSWORD`. */
function isValueOfField(cursor: DecodingCursor, start: number): boolean {
  const isSpaced = cursor.getCodeBefore(start) === CHAR_SPACE;
  const last = cursor.getCodeBefore(
    isSpaced ? cursor.findRunStart(start, BLANK, Math.max(0, start - MAX_LINE_BREAK_LENGTH)) : start,
  );
  return isInCharset(BEFORE_NAME, last);
}

/** `{ name: "DB_PASSWORD", value: "…" }` in JSON, YAML, HCL, an HTML tag or a struct's dump. */
export function findValueField(keyMatch: KeyMatch): boolean {
  const { cursor } = keyMatch.detection;
  // The key may be the end of a path, as in `/prod/db/password`.
  const start = cursor.findRunStart(
    keyMatch.start,
    keyMatch.isDoubleQuoted ? PATH_OR_LABEL : PATH,
    Math.max(0, keyMatch.start - MAX_PATH_LENGTH),
  );
  if (!isValueOfField(cursor, start)) return false;
  cursor.seek(keyMatch.delimiterEnd);
  const skippedFields: string[] = [];
  for (
    let next = readFieldKey(cursor);
    next && skippedFields.length < getMaxFieldCount(next.isDoubleQuoted);
    next = readFieldKey(cursor)
  ) {
    if (isValueField(next.name)) {
      const field = FIELD_BEFORE.exec(cursor.sliceBefore(start, MAX_LOOKBEHIND_LENGTH))?.[1] ?? "";
      // The same field again begins the next record.
      return (
        isNameField(field) &&
        !skippedFields.includes(field) &&
        findAssignedValue(keyMatch, next.operator, next.isDoubleQuoted)
      );
    }
    skippedFields.push(next.name);
    const isSkipped = skipScalarValue(cursor) || (next.isDoubleQuoted && skipJsonValue(cursor));
    if (!isSkipped || cursor.isIn(RECORD_END)) break;
  }
  return false;
}

/** Whether a field such as `"is_secret": true` precedes `offset` in the same record. */
function followsSecretFlag(cursor: DecodingCursor, offset: number): boolean {
  if (!cursor.text.slice(Math.max(0, offset - MAX_RECORD_LENGTH), offset).includes("rue")) return false;
  const record = /\{[^{}]*$/.exec(cursor.sliceBefore(offset, MAX_RECORD_LENGTH))?.[0] ?? "";
  return [...record.matchAll(TRUE_FIELD)].some(([, name = ""]) => isSecretFlag(name));
}

/** The same record with the value first: `<input value="…" name="password">`, `SET value = '…' WHERE name = …`. */
export function findValueBeforeKey(detection: DetectionBuilder, offset: number): void {
  const { cursor, settings } = detection;
  cursor.seek(offset).skip(IDENTIFIER, MAX_VALUE_WORD_LENGTH);
  const isJson = cursor.code === DOUBLE_QUOTE;
  if (isJson) {
    if (CONTENT_ATTRIBUTE_PREFIXES.some((prefix) => detection.text.endsWith(prefix, offset))) return;
    cursor.advance();
  }
  if (![":", "=", " =", "("].some((operator) => cursor.accept(operator))) return;
  cursor.accept(" ");
  // After a JSON key, a quote opens a string even if a comma follows it.
  const range = isAtQuote(cursor) ? (skipValue(cursor) ?? (isJson && readQuotedValue(cursor))) : undefined;
  if (!range) return;
  const matchValue = (classification: KeyClassification, key = "") =>
    addMatchIfSecret({ detection, classification, key }, decodeValue(cursor, range), ANY);
  if (followsSecretFlag(cursor, offset) && matchValue(FLAGGED_SECRET)) return;
  if (cursor.skip(SPACE, MAX_SEPARATOR_LENGTH)) cursor.accept("where ");
  for (let fields = 0; fields < getMaxFieldCount(isJson) && !cursor.isIn(RECORD_END); fields++) {
    const isNear = fields < MAX_FIELDS_AFTER_VALUE;
    const isShort = cursor.offset - offset <= MAX_RECORD_LENGTH;
    const field = isNear || isShort ? readFieldKey(cursor) : undefined;
    if (!field || isValueField(field.name)) return;
    const keyRange = skipScalarValue(cursor);
    if (!keyRange) {
      if (isJson && isShort && skipJsonValue(cursor)) continue;
      return;
    }
    const readKey = () => cursor.slice(keyRange.start, keyRange.end);
    if (isSecretFlag(field.name) && /^[Tt]rue$/.test(readKey()) && matchValue(FLAGGED_SECRET)) return;
    const isCookie = isNear && findPatternRule(COOKIE_RECORD_FIELDS, field.name) !== undefined;
    if (
      isCookie &&
      addMatchIfSecret({ detection, classification: COOKIE, key: "" }, decodeValue(cursor, range), RANDOM)
    )
      return;
    if (!(isNear || isJson) || !isNameField(field.name) || field.name === "label") continue;
    const key = readKey();
    const classification =
      key.split(/\s/).length <= (isJson ? MAX_LABEL_WORD_COUNT : 1) && settings.classify(key);
    if (classification && matchValue(classification, key)) return;
  }
}

/** Handles a value in the next item, cell or path segment. Returns true if no other syntax must be tried. */
export function findAdjacentValue(keyMatch: KeyMatch): boolean {
  const { cursor } = keyMatch.detection;
  if (keyMatch.isQuoted && continuesUnion(cursor.seek(keyMatch.delimiterEnd))) return true;
  const isTab = cursor.seek(keyMatch.delimiterEnd).code === TAB;
  cursor.skip(BLANK, MAX_PADDING_LENGTH);
  if (keyMatch.isQuoted && cursor.isAt(",")) return findNextItem(keyMatch);
  if (keyMatch.isDoubleQuoted && cursor.isIn(NEWLINE)) return findOnNextLine(keyMatch);
  if (cursor.isAt("/") && cursor.offset === keyMatch.end) return findNextSegment(keyMatch);
  const isPipe = cursor.isAt("|");
  // A comma and a space belong to a sentence or to code.
  if (!isTab && (!cursor.isIn(DELIMITER) || (cursor.advance().skip(BLANK, MAX_PADDING_LENGTH) && !isPipe)))
    return false;
  const value =
    isPipe && cursor.getCodeBefore(cursor.offset) === PIPE && !isAtQuote(cursor)
      ? readToPipe(cursor)
      : readValue(cursor);
  // In a template, a filter follows the pipe.
  if (isPipe && /\{\{[^}]*$/.test(cursor.sliceBefore(keyMatch.start, MAX_STATEMENT_LENGTH))) return true;
  if (isPipe && value && keyMatch.classification.kind === "password" && isPassphrase(value.text))
    return addMatchIfSecret(keyMatch, value, ANY);
  return (
    (value !== undefined &&
      (value.isQuoted || !isExpression(value.text)) &&
      addMatchIfSecret(keyMatch, value, LIKELY)) ||
    isPipe
  );
}

function readToPipe(cursor: DecodingCursor): ParsedValue {
  const { start, end } = readUnquotedValue(cursor);
  cursor.seek(start).skip(IN_CELL, end - start);
  return sliceValue(cursor, start, cursor.offset);
}

/** Whether the previous item of a list is also a sensitive key. A call's first argument is not an item. */
function followsName({ detection: { cursor, settings }, start }: KeyMatch): boolean {
  const item = /[[,]\s*["']([\w-]+)["'],\s*["']$/.exec(cursor.sliceBefore(start, MAX_LOOKBEHIND_LENGTH))?.[1];
  return item !== undefined && !item.startsWith("-") && settings.classify(item) !== undefined;
}

/** `("X-Api-Key", "…")`, `["--password", "…"]`. */
function findNextItem(keyMatch: KeyMatch): boolean {
  const { cursor } = keyMatch.detection;
  cursor.advance().skip(SPACE, MAX_SEPARATOR_LENGTH);
  acceptSyntax(cursor, ARGUMENT_LABELS);
  if (!isAtQuote(cursor)) return false;
  const value = readValue(cursor);
  cursor.skip(BLANK, MAX_GAP_LENGTH);
  if (cursor.isAt(":") || COMMAND_FLAG.test(value?.text ?? "")) return false;
  // In a list of variables or of names, the next item is not a value.
  if (/^[A-Z][A-Z\d_]+=[^=]/.test(value?.text ?? "") || followsName(keyMatch)) return true;
  return addMatchIfSecret(keyMatch, value, getNextItemThreshold(keyMatch.key));
}

/** `/reset-password/…`. After a plural, as in `/keys/…` and `/secrets/db-password/…`, the segment is an id. */
function findNextSegment(keyMatch: KeyMatch): true {
  const { cursor } = keyMatch.detection;
  const start = cursor.advance().offset;
  cursor.skip(SEGMENT);
  if (
    !keyMatch.classification.isPlural &&
    cursor.getCodeBefore(keyMatch.start) === SLASH &&
    !/\/(?:secrets|keys)\/$/.test(cursor.sliceBefore(keyMatch.start, MAX_SHORT_WORD_LENGTH))
  )
    addMatchIfSecret(
      keyMatch,
      sliceValue(cursor, start, cursor.offset),
      keyMatch.classification.kind === "password" ? RANDOM : OPAQUE,
    );
  return true;
}

/** Handles a quoted key whose value is on the next non-blank line. */
function findOnNextLine(keyMatch: KeyMatch): true {
  const { cursor } = keyMatch.detection;
  const rule = findPatternRule(NEXT_LINE_RULES, cursor.sliceBefore(keyMatch.start, MAX_LOOKBEHIND_LENGTH));
  if (!rule || !cursor.skip(SPACE, MAX_LINE_BREAK_LENGTH)) return true;
  if (!rule.isNumbered) addMatchIfSecret(keyMatch, readUnquotedValue(cursor), rule.minThreshold);
  else if (cursor.skip(DIGIT, MAX_ITEM_NUMBER_LENGTH) && cursor.accept(") "))
    addMatchIfSecret(keyMatch, readValue(cursor), rule.minThreshold);
  return true;
}
