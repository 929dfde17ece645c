// A key, an assignment operator and a value.

import { isExpression } from "../../../classify/expression.ts";
import { VALUE_SEPARATORS, WRAPPER_COMMANDS } from "../../../rules/key-value-syntax.ts";
import { ANY, LIKELY } from "../../../rules/thresholds.ts";
import { BLANK, createCharset, DIGIT, IDENTIFIER, NEWLINE, SPACE } from "../../../text/charsets.ts";
import type { DecodingCursor } from "../../../text/cursor.ts";
import { addMatchIfSecret, type KeyContext } from "../key-match.ts";
import { MAX_IDENTIFIER_LENGTH, MAX_PADDING_LENGTH } from "../limits.ts";
import { acceptSyntax, acceptValueOpener, findPatternRule } from "../syntax.ts";
import {
  continuesUnion,
  isAtJsonStringEnd,
  isAtQuote,
  readQuotedValue,
  readUnquotedValue,
  readValue,
  sliceValue,
  trimValueSuffix,
} from "../value-reader.ts";
import { findItems, findMembers, matchQuotedValue } from "./collections.ts";
import { findGeneratedPassword } from "./generated-password.ts";
import { findInJsonValue } from "./json-value.ts";
import type { AssignmentOperator } from "./operator.ts";
import {
  findBlockScalar,
  findValueBelow,
  matchShellAssignment,
  matchSpacedAssignment,
  skipFence,
} from "./unquoted.ts";

const NUMBER = createCharset(/[\d.eE+-]/);
const CALLEE = createCharset(/[\w.:$&-]/);
const TYPE = createCharset(/[\w.&'[\]<>|?* ]/);
const INLINE_TAG = /^(?:b|strong|em|i|span|label)$/;
const MEMORY_ADDRESS = /^0x[\da-f]{4,16}$/;
const STRING_PREFIX = createCharset(/[bruf@$]/);
const MAX_TAG_NAME_LENGTH = 8;
const MAX_STRING_PREFIX_LENGTH = 2;
const WRAPPER =
  /(?:secret|secure|sensitive|string|str|some|from|of|bytes?|buffer|text|encode|key|credential|password|token)\w*$/i;
/** A function whose argument is the name of a secret, not its value. */
const GETTER =
  /(?:^|[._:])(?:get|load|read|fetch|lookup|find|require|resolve|access)_?(?:secret|key|cred|pass|token)\w*$/i;
/** In `"password=" + value + "…"`, the apparent string is the code between two strings. */
const BETWEEN_STRINGS = /^\s*[+.,)]\s|^\s*\+.*\+\s*$|^[);]+(?:[\s<]|$)|^\s/;

/** Moves past closing emphasis markup and blanks, and returns whether there was a blank. */
function skipToValue(cursor: DecodingCursor): boolean {
  const { offset: savedOffset } = cursor;
  if ((cursor.accept("**") && !cursor.isIn(SPACE)) || (cursor.accept("'''") && !cursor.isIn(BLANK)))
    cursor.seek(savedOffset);
  else if (
    cursor.accept("</") &&
    !(INLINE_TAG.test(cursor.read(IDENTIFIER, MAX_TAG_NAME_LENGTH)) && cursor.accept(">"))
  )
    cursor.seek(savedOffset);
  return cursor.skip(BLANK, MAX_PADDING_LENGTH);
}

/** Searches for the value after `operator`. Returns true if no other syntax must be tried. */
export function findAssignedValue(
  context: KeyContext,
  operator: AssignmentOperator,
  isDoubleQuoted: boolean,
): boolean {
  const { cursor, settings } = context.detection;
  const hasSpace = skipToValue(cursor);
  const isShellStyle = operator === "=" && !hasSpace;
  if (cursor.isIn(NEWLINE)) {
    if (isShellStyle) return true;
    cursor.skip(SPACE, MAX_PADDING_LENGTH);
    if (skipFence(cursor)) return findValueBelow(context);
    if (!isDoubleQuoted && (operator === ":" || !isAtQuote(cursor)))
      return operator !== ":" || findValueBelow(context);
  }
  // After a JSON key, a quoted value is escaped correctly.
  if (!isDoubleQuoted && (operator !== "==" || !hasSpace)) findGeneratedPassword(context);
  if (isAtQuote(cursor) && !cursor.isEncodedData) {
    const value = isDoubleQuoted ? readQuotedValue(cursor) : readValue(cursor);
    if (value && (isDoubleQuoted || !BETWEEN_STRINGS.test(value.text)) && !continuesUnion(cursor))
      matchQuotedValue(context, value, operator === "==" ? getOperandThreshold(context, value.text) : ANY);
    if (value && acceptSyntax(cursor.seek(value.end).advance(), VALUE_SEPARATORS) && isAtQuote(cursor))
      addMatchIfSecret(context, readValue(cursor), ANY);
    return true;
  }
  const start = cursor.offset;
  if (operator === "==" || settings.placeholder.startsAt(cursor, cursor.offset)) return true;
  const opener = acceptValueOpener(cursor.seek(start), isDoubleQuoted);
  if (opener?.content === "list") return findItems(context, opener.minThreshold);
  if (opener) return addMatchIfSecret(context, readUnquotedValue(cursor), opener.minThreshold);
  const isArray = cursor.isAt("[");
  if (isDoubleQuoted && operator === ":" && (isArray || cursor.isAt("{"))) {
    if (findInJsonValue(context, ANY)) {
      // The members may have sensitive keys of their own.
      context.detection.setSkipRange(undefined);
      return isArray;
    }
    cursor.seek(start);
  }
  if (isArray && findItems(context, context.classification.isPlural ? LIKELY : ANY)) return true;
  if (cursor.isAt("{") && findMembers(context, context.classification.isPlural)) return false;
  if (isDoubleQuoted && operator === ":") return findInJson(context);
  if (cursor.isAt("(") && findItems(context, LIKELY)) return true;
  if (hasSpace && (cursor.isAt("|") || cursor.isAt(">")) && findBlockScalar(context)) return true;

  const word = readUnquotedValue(cursor, cursor.length);
  // A debugger shows a string after its address.
  if (MEMORY_ADDRESS.test(word.text) && cursor.accept(' "')) {
    cursor.seek(word.end).advance();
    addMatchIfSecret(context, readValue(cursor), ANY);
    return true;
  }
  const mayWrap =
    isAtQuote(cursor) ||
    (!isShellStyle && cursor.isAt(" ")) ||
    word.text.includes("(") ||
    /^[bruf@$]["']/.test(word.text);
  if (mayWrap && findWrappedLiteral(context, word.start, operator)) return true;
  const value = trimValueSuffix(cursor.seek(word.end), word, /\.+$|\*\*$/);
  if (!isShellStyle) return matchSpacedAssignment(context, value, hasSpace);
  matchShellAssignment(context, value);
  return true;
}

/** A string that is compared with a strong key, or is its fallback, is a secret unless it names a constant. */
const getOperandThreshold = ({ classification }: KeyContext, text: string) =>
  classification.threshold === ANY && !/^[A-Z_]+$/.test(text) ? ANY : LIKELY;

/** Handles an unquoted value after `"key":`. In valid JSON, only a number can be a secret there. */
function findInJson(context: KeyContext): boolean {
  const { cursor } = context.detection;
  const start = cursor.offset;
  if (cursor.isIn(DIGIT) && cursor.skip(NUMBER) && !cursor.isIn(IDENTIFIER))
    addMatchIfSecret(context, sliceValue(cursor, start, cursor.offset), ANY);
  else if (cursor.seek(start).isAt("@")) return false;
  // Python's bytes and raw strings.
  else if (cursor.isIn(STRING_PREFIX) && isAtQuote(cursor.advance()) && !isAtJsonStringEnd(cursor))
    addMatchIfSecret(context, readValue(cursor), ANY);
  else {
    const value = readUnquotedValue(cursor.seek(start));
    if (!/^[-[{]/.test(value.text) && !isExpression(value.text)) addMatchIfSecret(context, value, LIKELY);
  }
  return true;
}

/** Handles a string literal after a prefix, a constructor or a type: `b"…"`, `SecretStr("…")`, `: string = "…"`. */
function findWrappedLiteral(context: KeyContext, start: number, operator: AssignmentOperator): boolean {
  const cursor = context.detection.cursor.seek(start);
  if (!cursor.accept("new ")) cursor.accept("[]");
  const callee = cursor.accept("@") ? "@" : cursor.read(CALLEE, MAX_IDENTIFIER_LENGTH);
  const isCalled =
    cursor.accept("(") || (findPatternRule(WRAPPER_COMMANDS, callee) !== undefined && cursor.skip(BLANK));
  if (isAtQuote(cursor)) {
    if (isCalled ? !WRAPPER.test(callee) || GETTER.test(callee) : !/^[bruf@$]$/.test(callee)) return false;
    return addMatchIfSecret(
      context,
      readValue(cursor),
      isCalled && !/secret|secure/i.test(callee) ? LIKELY : ANY,
    );
  }
  if (operator !== ":" || isCalled || !/^&?(?:[A-Z]|str)/.test(callee)) return false;
  cursor.seek(start).skip(TYPE, MAX_IDENTIFIER_LENGTH);
  if (!cursor.accept("= ")) return false;
  cursor.skip(STRING_PREFIX, MAX_STRING_PREFIX_LENGTH);
  return isAtQuote(cursor) && addMatchIfSecret(context, readValue(cursor), ANY);
}
