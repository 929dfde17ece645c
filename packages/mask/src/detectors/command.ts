// Detects passwords after the flags in `PASSWORD_FLAG_RULES`, in a command line or an array of arguments.

import { COMMAND_FLAG } from "../classify/allowlist.ts";
import { PASSWORD_FLAG_RULES, type PasswordFlagRule } from "../rules/commands.ts";
import { LIKELY } from "../rules/thresholds.ts";
import {
  BACKSLASH,
  BLANK,
  COMMA,
  createCharset,
  DASH,
  isInCharset,
  NEWLINE,
  SPACE,
} from "../text/charsets.ts";
import type { DecodingCursor } from "../text/cursor.ts";
import { DecodedSlice } from "../text/decoded-slice.ts";
import type { DetectionBuilder } from "./detection-builder.ts";
import { findGeneratedPassword } from "./key-value/assignment/generated-password.ts";
import {
  isAtJsonStringEnd,
  isAtQuote,
  isBeforeJsonToken,
  type ParsedValue,
  readQuotedValue,
  sliceValue,
} from "./key-value/value-reader.ts";
import { MAX_INDENT_LENGTH } from "./limits.ts";
import { addMatchIfPassword, PASSWORD_CLASSIFICATION } from "./password.ts";

export const PROGRAM_KEYWORDS = PASSWORD_FLAG_RULES.flatMap((rule) => rule.keywords ?? rule.programs);

const RULES_BY_PROGRAM: ReadonlyMap<string, PasswordFlagRule> = new Map(
  PASSWORD_FLAG_RULES.flatMap((rule) => rule.programs.map((program) => [program, rule])),
);
const VALUE_PREFIXES = PASSWORD_FLAG_RULES.flatMap((rule) => rule.valuePrefix ?? []);

const PROGRAM_CHARACTER = createCharset(/[\w-]/);
const ARGUMENT_CHARACTER = createCharset(/[^\s"'`]/);
const COMMAND_SEPARATOR = /^(?:&&|\|\|?|;)$/;
const SHORT_FLAG_LENGTH = 2;
/** After a short flag, these letters form another flag, as in `-port`. */
const FLAG_CONTINUATION = /^[a-z]{1,4}$/;
const MAX_PROGRAM_LENGTH = 24;
const MAX_ARGUMENT_COUNT = 40;
/** Many APIs take the key as the user name, with a password up to this length, as in `key:X`. */
const MAX_DUMMY_PASSWORD_LENGTH = 1;

/** Matches the passwords in the command whose program name starts at `offset`. */
export function findPasswordFlag(detection: DetectionBuilder, offset: number): void {
  const { cursor } = detection;
  const rule = RULES_BY_PROGRAM.get(cursor.seek(offset).read(PROGRAM_CHARACTER, MAX_PROGRAM_LENGTH));
  if (!rule) return;
  cursor.accept(".exe");
  // In an array of arguments, a quote closes the program name.
  if (isAtQuote(cursor) && cursor.peek() === COMMA) cursor.advance();
  for (let index = 0; index < MAX_ARGUMENT_COUNT && skipToNextArgument(cursor); index++) {
    detection.holdbackOffset = cursor.offset;
    const argument = readArgument(cursor);
    const startsNextCommand =
      COMMAND_SEPARATOR.test(argument.text) || RULES_BY_PROGRAM.get(argument.text) === rule;
    if (startsNextCommand) return;
    const flag = rule.flags.findLast((candidate) => argument.text.startsWith(candidate));
    const hasValue = flag !== undefined && matchFlagValue(detection, argument, flag, rule);
    // Only `user:password` flags occur twice in a command: for the server and for a proxy.
    if (hasValue && !rule.userSeparator) return;
    if (argument.text.endsWith("=") && isAtOpeningQuote(cursor)) readQuotedValue(cursor);
  }
}

const isAtOpeningQuote = (cursor: DecodingCursor) => isAtQuote(cursor) && !isAtJsonStringEnd(cursor);

/** Moves past white space, a line continuation or an array's comma. Returns whether an argument follows. */
function skipToNextArgument(cursor: DecodingCursor): boolean {
  const start = cursor.offset;
  if (cursor.accept(",")) cursor.skip(SPACE, MAX_INDENT_LENGTH);
  cursor.skip(BLANK, MAX_INDENT_LENGTH);
  if (cursor.code === BACKSLASH && isInCharset(NEWLINE, cursor.peek())) {
    cursor.advance().skip(SPACE, MAX_INDENT_LENGTH);
    // The cursor skips a leading `-` as a diff marker, but here it starts a flag.
    if (cursor.units[cursor.offset - 1] === DASH) cursor.seek(cursor.offset - 1);
  }
  return cursor.offset > start && !cursor.isAtEnd && !cursor.isIn(NEWLINE) && !isBeforeJsonToken(cursor);
}

function readArgument(cursor: DecodingCursor): ParsedValue {
  if (isAtQuote(cursor)) return readQuotedValue(cursor);
  const start = cursor.offset;
  cursor.skip(ARGUMENT_CHARACTER);
  return sliceValue(cursor, start, cursor.offset);
}

/**
 * Matches the value of `flag`, with which `argument` starts: the rest of `argument`, an adjacent quoted string,
 * or the next argument. Returns whether the flag has a value.
 */
function matchFlagValue(
  detection: DetectionBuilder,
  argument: ParsedValue,
  flag: string,
  rule: PasswordFlagRule,
): boolean {
  const { cursor } = detection;
  const suffix = argument.text.slice(flag.length);
  if (suffix.startsWith("=")) {
    matchPassword(detection, argument, flag.length + 1, rule);
    return true;
  }
  if (suffix !== "") {
    const allowsAttachedValue = flag.length === SHORT_FLAG_LENGTH && rule.attached !== "never";
    if (!allowsAttachedValue || FLAG_CONTINUATION.test(suffix)) return false;
    matchPassword(detection, argument, flag.length, rule);
    return true;
  }
  const hasAdjacentString = !argument.isQuoted && isAtOpeningQuote(cursor);
  if (!hasAdjacentString && (rule.attached === "always" || !skipToNextArgument(cursor))) return false;
  if (!rule.userSeparator && !argument.isQuoted)
    findGeneratedPassword({ detection, classification: PASSWORD_CLASSIFICATION, key: flag });
  const value = readArgument(cursor);
  // In an array of strings, an unquoted element is a variable.
  const isVariable = argument.isQuoted && !value.isQuoted;
  if (!COMMAND_FLAG.test(value.text) && !isVariable) matchPassword(detection, value, 0, rule);
  return true;
}

/** Matches the password in the flag value that starts at `valueIndex` of `argument.text`. */
function matchPassword(
  detection: DetectionBuilder,
  argument: ParsedValue,
  valueIndex: number,
  { userSeparator }: PasswordFlagRule,
): void {
  const { text } = argument;
  const decoded = new DecodedSlice(detection.cursor, argument.start, argument.end);
  const sliceArgument = (startIndex: number, endIndex = text.length): ParsedValue => ({
    start: decoded.toTextOffset(startIndex),
    end: decoded.toTextOffset(endIndex),
    text: text.slice(startIndex, endIndex),
    isQuoted: true,
  });
  if (!userSeparator) {
    const prefixLength = VALUE_PREFIXES.find((prefix) => text.startsWith(prefix, valueIndex))?.length ?? 0;
    addMatchIfPassword(detection, sliceArgument(valueIndex + prefixLength));
    return;
  }
  const separatorIndex = text.indexOf(userSeparator, valueIndex);
  const passwordIndex = separatorIndex + 1;
  const { cursor } = detection;
  // `user:'password'`
  if (separatorIndex >= 0 && passwordIndex === text.length && !argument.isQuoted && isAtOpeningQuote(cursor))
    addMatchIfPassword(detection, readQuotedValue(cursor));
  if (separatorIndex < 0) matchAfterRawSeparator(detection, argument, userSeparator);
  else if (text.length - passwordIndex <= MAX_DUMMY_PASSWORD_LENGTH)
    addMatchIfPassword(detection, sliceArgument(valueIndex, separatorIndex), LIKELY);
  else addMatchIfPassword(detection, sliceArgument(passwordIndex));
}

/** Searches the undecoded `argument`: the cursor decodes a `%` separator before two hexadecimal digits. */
function matchAfterRawSeparator(detection: DetectionBuilder, argument: ParsedValue, separator: string): void {
  const { cursor, text } = detection;
  const separatorIndex = text.slice(argument.start, argument.end).indexOf(separator);
  if (separatorIndex < 0 || cursor.syntaxPercentDepth > 0) return;
  addMatchIfPassword(detection, sliceValue(cursor, argument.start + separatorIndex + 1, argument.end));
}
