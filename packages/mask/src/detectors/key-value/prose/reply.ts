// A value in response to its key: typed into a form, sent in the next message, or printed by a command.

import { isExpression } from "../../../classify/expression.ts";
import { isPasswordOrPin } from "../../../classify/key.ts";
import {
  LOCATOR_OPTIONS,
  PRINTING_COMMANDS,
  RESULT_PROMPTS,
  TYPING_METHODS,
} from "../../../rules/key-value-syntax.ts";
import { ANY, LIKELY, OPAQUE, RANDOM } from "../../../rules/thresholds.ts";
import {
  BLANK,
  createCharset,
  DOUBLE_QUOTE,
  IDENTIFIER,
  IN_LINE,
  NEWLINE,
  SPACE,
} from "../../../text/charsets.ts";
import type { DecodingCursor } from "../../../text/cursor.ts";
import { MAX_GAP_LENGTH } from "../../limits.ts";
import { addMatchIfSecret, getEscapeWidth, type KeyMatch } from "../key-match.ts";
import {
  MAX_LINE_BREAK_LENGTH,
  MAX_SEPARATOR_LENGTH,
  MAX_SHORT_WORD_LENGTH,
  MAX_WORD_LENGTH,
} from "../limits.ts";
import { acceptSyntax, findPatternRule } from "../syntax.ts";
import { isAtJsonStringEnd, isAtQuote, readUnquotedValue, readValue } from "../value-reader.ts";

const ENDS_LOCATOR = createCharset(/[\s"'`\])}/]/);

/** `getByLabel("Password").fill("…")`, and its equivalents in other browser drivers. */
export function findTypedValue(keyMatch: KeyMatch): boolean {
  const cursor = keyMatch.detection.cursor.seek(keyMatch.delimiterEnd);
  acceptSyntax(cursor, LOCATOR_OPTIONS);
  if (!cursor.skip(ENDS_LOCATOR, MAX_SEPARATOR_LENGTH) || !cursor.accept(".")) return false;
  if (!findPatternRule(TYPING_METHODS, cursor.read(IDENTIFIER, MAX_WORD_LENGTH)) || !cursor.accept("("))
    return false;
  if (isAtQuote(cursor)) addMatchIfSecret(keyMatch, readValue(cursor), ANY);
  return true;
}

const MAX_QUESTION_LENGTH = 64;
const IN_QUESTION = createCharset(/[^\r\n"?.]/);
const TO_CONTENT = createCharset(/[\s"{}[\],:]/);
const TIME = createCharset(/[\d:. -]/);
const REQUEST_PREFIX = /$(?<=\b(?:enter|provide|type|send|paste|confirm) your )/i;
const MESSAGE_WORDS = /^(?:role|user|human|type|text|content|parts)$/;
const MAX_MESSAGE_WORD_COUNT = 8;
const MAX_MESSAGE_WORD_LENGTH = 8;

/** Moves from a message's closing quote to the text of the next message. */
function skipToNextMessage(cursor: DecodingCursor): boolean {
  for (
    let count = 0;
    count < MAX_MESSAGE_WORD_COUNT && cursor.skip(TO_CONTENT, MAX_SEPARATOR_LENGTH);
    count++
  ) {
    const { offset: savedOffset } = cursor;
    if (MESSAGE_WORDS.test(cursor.read(IDENTIFIER, MAX_MESSAGE_WORD_LENGTH)) && cursor.code === DOUBLE_QUOTE)
      continue;
    return cursor.seek(savedOffset).getCodeBefore(savedOffset) === DOUBLE_QUOTE && count > 0;
  }
  return false;
}

/** Moves to the next line, and past its timestamp and speaker label. */
function skipToNextLine(cursor: DecodingCursor): boolean {
  if (!cursor.isIn(NEWLINE) || !cursor.skip(SPACE, MAX_LINE_BREAK_LENGTH)) return false;
  if (cursor.accept("[") && cursor.skip(TIME, MAX_WORD_LENGTH)) cursor.accept("] ");
  const { offset: savedOffset } = cursor;
  if (!cursor.accept("> ") && !(cursor.skip(IDENTIFIER, MAX_SHORT_WORD_LENGTH) && cursor.accept(": ")))
    cursor.seek(savedOffset);
  return true;
}

/** Handles a string that an interactive interpreter prints on the next line. */
function findInterpreterResult(keyMatch: KeyMatch): boolean {
  const { cursor } = keyMatch.detection;
  const { offset: savedOffset } = cursor;
  cursor.skip(NEWLINE, MAX_GAP_LENGTH);
  const isResult = acceptSyntax(cursor, RESULT_PROMPTS);
  if (isResult && isAtQuote(cursor) && addMatchIfSecret(keyMatch, readValue(cursor), LIKELY)) return true;
  cursor.seek(savedOffset);
  return false;
}

/** Handles a one-word line or message after `What is the password?`, or after a command that prints it. */
export function findAnswer(keyMatch: KeyMatch): boolean {
  const { detection, classification, delimiterEnd } = keyMatch;
  const cursor = detection.cursor.seek(delimiterEnd);
  if (classification.isPlural || classification.threshold === OPAQUE) return false;
  detection.holdbackOffset = cursor.length;
  const limit = MAX_QUESTION_LENGTH * getEscapeWidth(keyMatch);
  cursor.skip(IN_QUESTION, limit);
  const isQuestion =
    cursor.accept("?") ||
    (cursor.accept(".") && REQUEST_PREFIX.test(cursor.sliceBefore(keyMatch.start, MAX_QUESTION_LENGTH)));
  if (!isQuestion) {
    cursor.skip(IN_LINE, limit);
    if (!cursor.isIn(NEWLINE)) return false;
    if (findInterpreterResult(keyMatch)) return true;
    if (
      !findPatternRule(
        PRINTING_COMMANDS,
        detection.text.slice(Math.max(0, delimiterEnd - MAX_QUESTION_LENGTH), cursor.offset),
      )
    )
      return false;
  }
  if (!(isAtJsonStringEnd(cursor) ? skipToNextMessage(cursor) : skipToNextLine(cursor))) return false;
  detection.holdbackOffset = cursor.offset;
  const word = readUnquotedValue(cursor);
  cursor.skip(BLANK, MAX_GAP_LENGTH);
  const isAlone =
    cursor.isAtEnd || cursor.isOuterQueryDelimiter || cursor.isIn(NEWLINE) || isAtJsonStringEnd(cursor);
  const threshold = isPasswordOrPin(classification) ? LIKELY : RANDOM;
  return isAlone && !isExpression(word.text) && addMatchIfSecret(keyMatch, word, threshold);
}
