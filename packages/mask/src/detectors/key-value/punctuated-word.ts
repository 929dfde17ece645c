// Reads a word in which every punctuation character may be data, as in a generated password.
import {
  isGeneratedPassword,
  MAX_GENERATED_LENGTH,
  scorePunctuatedText,
} from "../../classify/generated-password.ts";
import { createCharset, DOUBLE_QUOTE } from "../../text/charsets.ts";
import type { DecodingCursor } from "../../text/cursor.ts";
import { DecodedSlice } from "../../text/decoded-slice.ts";
import { isBeforeJsonToken } from "./value-reader.ts";

/** Includes `\b` and `\f`, which the cursor decodes from a backslash and a letter. */
const WORD_CHARACTER = createCharset(/[!#-%'-~\b\f]/);
const ESCAPED_SPACE = createCharset(/[\t\r\n]/);
const MAX_RAW_LENGTH = 4 * MAX_GENERATED_LENGTH;
/** In a longer word, `\n` is a line break. */
const MAX_ESCAPED_WORD_LENGTH = 40;
const FIELD_START = /^[-+]?["']?(?:[A-Z][A-Z\d_]*=|[A-Za-z][a-z]{2}[\w.-]*["']?[=:])|^<\//;

/** Moves to the next white space, or to the end of the enclosing JSON string or query parameter. */
function skipWord(cursor: DecodingCursor, maxOffset: number): void {
  for (; cursor.offset < maxOffset; cursor.advance()) {
    cursor.skip(WORD_CHARACTER, maxOffset - cursor.offset);
    const isData =
      cursor.isEncodedData ||
      (cursor.code === DOUBLE_QUOTE
        ? !isBeforeJsonToken(cursor)
        : cursor.isAt("&") && !cursor.isOuterQueryDelimiter);
    if (!isData) return;
  }
}

/** Whether `rest`, after an escape such as `\n`, continues the password `head` instead of starting a line. */
function continuesPassword(head: string, rest: string): boolean {
  if (head.length + rest.length > MAX_ESCAPED_WORD_LENGTH || FIELD_START.test(rest)) return false;
  const isRandom = scorePunctuatedText(rest) >= rest.length / 2 && /[A-Za-z]/.test(rest);
  return isRandom && isGeneratedPassword(head + rest);
}

/**
 * Reads the word at `cursor`. A backslash before `n`, `r` or `t` is part of the word if `isContinued` accepts
 * the text on both sides of it.
 */
export function readPunctuatedWord(cursor: DecodingCursor, isContinued = continuesPassword): DecodedSlice {
  const start = cursor.offset;
  const maxOffset = start + MAX_RAW_LENGTH;
  skipWord(cursor, maxOffset);
  let end = cursor.offset;
  if (cursor.isIn(ESCAPED_SPACE) && cursor.depth > 0 && end - start < MAX_ESCAPED_WORD_LENGTH) {
    const restStart = cursor.advanceIntoLinePrefix().offset;
    skipWord(cursor, maxOffset);
    if (isContinued(cursor.slice(start, end), cursor.slice(restStart, cursor.offset))) end = cursor.offset;
  }
  return new DecodedSlice(cursor.seek(end), start, end);
}
