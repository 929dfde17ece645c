// Lists, calls and objects under a sensitive key.

import {
  getPluralMemberThreshold,
  isLexemeSibling,
  isSeedWord,
  isWrappedValue,
} from "../../../classify/field.ts";
import { isGeneratedPassword } from "../../../classify/generated-password.ts";
import { FIELD_NAMESPACES, LOGIN_TUPLE_KEYS } from "../../../rules/key-value-syntax.ts";
import { ANY, LIKELY } from "../../../rules/thresholds.ts";
import { BLANK, createCharset, DOUBLE_QUOTE, IDENTIFIER, QUOTE, SPACE } from "../../../text/charsets.ts";
import type { DecodingCursor } from "../../../text/cursor.ts";
import type { ValueThreshold } from "../../../types.ts";
import { PRIORITY } from "../../match.ts";
import { PASSWORD_CLASSIFICATION } from "../../password.ts";
import { addMatchIfSecret, type KeyContext } from "../key-match.ts";
import {
  MAX_IDENTIFIER_LENGTH,
  MAX_PADDING_LENGTH,
  MAX_SEPARATOR_LENGTH,
  MAX_WORD_LENGTH,
} from "../limits.ts";
import { acceptSyntax, findPatternRule } from "../syntax.ts";
import {
  decodeValue,
  isAtQuote,
  type ParsedValue,
  readValue,
  skipValue,
  type ValueRange,
} from "../value-reader.ts";
import { type AssignmentOperator, skipAssignment } from "./operator.ts";

const BETWEEN_FIELDS = createCharset(/[\s,;{]/);
const FIELD = createCharset(/[\w.-]/);
const TO_NEXT_FIELD = createCharset(/[\s"',]/);
const MAX_MEMBER_COUNT = 256;
export const MAX_FIELD_COUNT = 5;

export interface Field {
  name: string;
  operator: AssignmentOperator;
  isDoubleQuoted: boolean;
}

/** Reads the next field's name, quoted or not, and the sign after it. */
export function readFieldKey(cursor: DecodingCursor): Field | undefined {
  cursor.skip(BETWEEN_FIELDS, MAX_PADDING_LENGTH);
  const isDoubleQuoted = cursor.code === DOUBLE_QUOTE;
  acceptSyntax(cursor, FIELD_NAMESPACES);
  const name = isAtQuote(cursor) ? readValue(cursor)?.text : cursor.read(FIELD, MAX_IDENTIFIER_LENGTH);
  const operator =
    name && !name.startsWith("-")
      ? skipAssignment(cursor, cursor.skip(BLANK, MAX_SEPARATOR_LENGTH))
      : undefined;
  return name && operator ? { name, operator, isDoubleQuoted } : undefined;
}

/** Moves past a field's value, unless it is a list or an object. */
export function skipScalarValue(cursor: DecodingCursor): ValueRange | undefined {
  cursor.skip(BLANK, MAX_SEPARATOR_LENGTH);
  return cursor.isAt("{") || cursor.isAt("[") ? undefined : skipValue(cursor);
}

export function readScalarValue(cursor: DecodingCursor): ParsedValue | undefined {
  const range = skipScalarValue(cursor);
  return range && decodeValue(cursor, range);
}

/** Classifies the quoted items of a list or arguments of a call. The cursor is at the opening bracket. */
export function findItems(context: KeyContext, minThreshold: ValueThreshold): boolean {
  const { cursor } = context.detection;
  const start = cursor.offset;
  const isLogin = cursor.isAt("(") && findPatternRule(LOGIN_TUPLE_KEYS, context.key) !== undefined;
  let items = 0;
  for (
    cursor.advance().skip(SPACE, MAX_PADDING_LENGTH);
    items < MAX_MEMBER_COUNT && isAtQuote(cursor);
    items++
  ) {
    const value = readValue(cursor);
    if (!value) break;
    // `auth=("user", "…")`
    if (items === 1 && isLogin && cursor.isAt(")"))
      addMatchIfSecret({ ...context, classification: PASSWORD_CLASSIFICATION }, value, ANY);
    else {
      // In code, a list of several words under a sensitive key usually contains messages or field names.
      const isOnlyItem = items === 0 && (cursor.isAt("]") || cursor.isAt("}"));
      if (isSeedWord(context.key, value.text)) matchQuotedValue(context, value, minThreshold);
      else addMatchIfSecret(context, value, isOnlyItem ? minThreshold : LIKELY);
    }
    cursor.skip(SPACE, MAX_PADDING_LENGTH);
    if (!cursor.accept(",")) return true;
    cursor.skip(SPACE, MAX_PADDING_LENGTH);
  }
  if (items === 0) cursor.seek(start);
  return items > 0;
}

/** Classifies the `value` member of the object at the cursor and, if `includesAllMembers`, its other members. */
export function findMembers(context: KeyContext, includesAllMembers: boolean): boolean {
  const { cursor } = context.detection;
  const start = cursor.offset;
  let members = 0;
  for (; members < (includesAllMembers ? MAX_MEMBER_COUNT : MAX_FIELD_COUNT); members++) {
    const field = readFieldKey(cursor);
    if (!field) break;
    const value = readScalarValue(cursor);
    if (!value) return true;
    if (!value.isQuoted || field.name === "default") continue;
    if (isWrappedValue(field.name)) matchQuotedValue(context, value, ANY);
    else if (includesAllMembers) {
      const threshold = getPluralMemberThreshold(field.name);
      if (threshold !== undefined) addMatchIfSecret(context, value, threshold);
    }
  }
  if (members === 0) cursor.seek(start);
  return members > 0;
}

/** Whether the field after the value that ends at `end` shows that value to be a unit of text. */
function isLexeme(cursor: DecodingCursor, end: number): boolean {
  if (!cursor.seek(end).isIn(QUOTE) || !cursor.advance().isAt(",")) return false;
  cursor.skip(TO_NEXT_FIELD, MAX_SEPARATOR_LENGTH);
  return isLexemeSibling(cursor.read(IDENTIFIER, MAX_WORD_LENGTH));
}

/** Classifies a quoted value as a whole or, if it contains JSON, each of its members or items. */
export function matchQuotedValue(
  context: KeyContext,
  value: ParsedValue,
  minThreshold: ValueThreshold,
): void {
  const { cursor } = context.detection;
  const { offset: savedOffset } = cursor;
  const isJson =
    /^[[{][\s[{]*["\]}]/.test(value.text) &&
    (/[\]}]$|":/.test(value.text) || !isGeneratedPassword(value.text));
  if (isSeedWord(context.key, value.text))
    context.detection.addMatch(value.start, value.end, context.classification.kind, PRIORITY.keyValue);
  else if (!isJson)
    addMatchIfSecret(
      context,
      { ...value, text: value.text.trim() },
      context.classification.acceptsPlainWord && isLexeme(cursor, value.end) ? LIKELY : minThreshold,
    );
  else if (cursor.seek(value.start).isAt("{")) findMembers(context, true);
  else findItems(context, LIKELY);
  cursor.seek(savedOffset);
}

/** Classifies the whole text as the value of the field that `context` describes. */
export function findInField(context: KeyContext, minThreshold: ValueThreshold): void {
  const { cursor } = context.detection;
  const text = cursor.slice(0, cursor.length).trim();
  matchQuotedValue(context, { start: 0, end: cursor.length, text, isQuoted: true }, minThreshold);
}
