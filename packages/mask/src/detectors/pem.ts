// Detects the base64 lines of private keys: PEM, OpenSSH, PGP and PuTTY.

import { looksRandom } from "../classify/randomness.ts";
import {
  BLANK,
  createCharset,
  DIGIT,
  DOUBLE_QUOTE,
  IN_LINE,
  NEWLINE,
  SINGLE_QUOTE,
  SPACE,
} from "../text/charsets.ts";
import type { DecodingCursor } from "../text/cursor.ts";
import type { TextRange } from "../types.ts";
import type { DetectionBuilder } from "./detection-builder.ts";
import { MAX_INDENT_LENGTH } from "./limits.ts";
import { PRIORITY } from "./match.ts";

const LABEL_CHARACTER = createCharset(/[A-Za-z\d ]/);
const BOUNDARY_CHARACTER = createCharset(/[- ]/);
const BASE64_CHARACTER = createCharset(/[A-Za-z\d+/=]/);
const HEADER_CHARACTER = createCharset(/[^\r\n"]/);
const PREFIX_WORD_CHARACTER = createCharset(/[^\s"]/);
/** White space, quote and comment markers, and line continuations. */
const LINE_SEPARATOR_CHARACTER = createCharset(/[\s>#\\]/);

const PRIVATE_LABEL = /PRIVATE|SECRET|Static key/;
const HTML_LINE_TAGS = ["<br>", "<br/>", "<br />", "<div>", "</div>", "<p>", "</p>"];
const ARMOR_HEADERS = ["proc-type:", "dek-info:", "version:", "comment:", "charset:", "hash:"];
const CONCATENATION_OPERATORS = ["+", ",", "."];
/** How base64 of a DER sequence with a long-form length starts. */
const DER_SEQUENCE_PREFIX = "MI";

const MAX_OPENING_DASH_COUNT = 8;
const MAX_CLOSING_DASH_COUNT = 32;
const MAX_LABEL_LENGTH = 96;
const MAX_HEADER_LENGTH = 256;
const MAX_SEPARATOR_LENGTH = 256;
const MAX_PREFIX_WORD_COUNT = 12;
const MAX_PREFIX_WORD_LENGTH = 256;
const MAX_PUTTY_LINE_COUNT_DIGITS = 4;
/** Base64 of this length is a line of a key, whatever it contains. */
const MIN_FULL_LINE_LENGTH = 40;
/** Base64 of this length is a line of a key if it looks random. */
const MIN_RANDOM_LINE_LENGTH = 16;

/** Matches the body after a `-----BEGIN … PRIVATE KEY-----` line. The boundary lines and headers are kept. */
export function findPemKey(detection: DetectionBuilder, offset: number): void {
  const { cursor } = detection;
  cursor.seek(offset).skip(BOUNDARY_CHARACTER, MAX_OPENING_DASH_COUNT);
  if (!cursor.accept("begin") || !PRIVATE_LABEL.test(cursor.read(LABEL_CHARACTER, MAX_LABEL_LENGTH))) return;
  cursor.skip(BOUNDARY_CHARACTER, MAX_CLOSING_DASH_COUNT);
  let bodyStart = cursor.offset;
  while (skipArmorHeader(cursor)) bodyStart = cursor.offset;
  matchKeyLines(detection, bodyStart);
}

/** Matches the lines after `Private-Lines: <count>`. */
export function findPuttyKey(detection: DetectionBuilder, offset: number): void {
  const cursor = detection.cursor.seek(offset);
  const hasLineCount = cursor.accept("private-lines: ") && cursor.skip(DIGIT, MAX_PUTTY_LINE_COUNT_DIGITS);
  if (hasLineCount && cursor.isIn(NEWLINE)) matchKeyLines(detection, cursor.offset);
}

/** Matches consecutive base64 lines from `bodyStart` on. Each string literal in source code is its own match. */
export function matchKeyLines(detection: DetectionBuilder, bodyStart: number): void {
  const cursor = detection.cursor.seek(bodyStart);
  let pendingRange: TextRange | undefined;
  let isFirstLine = true;
  let prefixWordCount: number | undefined;

  function flushPendingRange(): void {
    if (!pendingRange) return;
    const { start, end } = pendingRange;
    detection.setSkipRange(detection.addMatch(start, end, "private-key", PRIORITY.syntax));
    pendingRange = undefined;
  }

  function skipToNextLine(): void {
    const isAtLineEnd = cursor.isIn(NEWLINE);
    cursor.skip(LINE_SEPARATOR_CHARACTER, MAX_SEPARATOR_LENGTH);
    while (HTML_LINE_TAGS.some((tag) => cursor.accept(tag))) cursor.skip(SPACE, MAX_SEPARATOR_LENGTH);
    if (!isAtLineEnd) return;
    prefixWordCount ??= countPrefixWords(cursor);
    skipPrefixWords(cursor, prefixWordCount);
  }

  /** Whether the short `line`, which ends at `end`, is padded, truncated, or followed by a footer or checksum. */
  function isLastLine(line: string, end: number): boolean {
    skipToNextLine();
    skipStringConcatenation(cursor);
    const endsKey =
      cursor.isAt("-") ||
      cursor.isAt("=") ||
      line.includes("=") ||
      (detection.isTruncatedAt(end) && looksRandom(line));
    if (!line || !endsKey) return false;
    return !isFirstLine || looksRandom(line) || line.startsWith(DER_SEQUENCE_PREFIX);
  }

  for (;;) {
    skipToNextLine();
    if (skipStringConcatenation(cursor)) {
      flushPendingRange();
      continue;
    }
    const start = cursor.offset;
    const line = cursor.read(BASE64_CHARACTER);
    const end = cursor.offset;
    if (!isFullLine(line)) {
      if (!isLastLine(line, end)) break;
      cursor.seek(end);
    }
    const isFieldName = cursor.isAt(":") || cursor.isAt("_");
    if (isFieldName) break;
    pendingRange = { start: pendingRange?.start ?? start, end };
    isFirstLine = false;
  }
  flushPendingRange();
}

const isFullLine = (line: string) =>
  line.length >= MIN_FULL_LINE_LENGTH || (line.length >= MIN_RANDOM_LINE_LENGTH && looksRandom(line));

function skipArmorHeader(cursor: DecodingCursor): boolean {
  cursor.skip(LINE_SEPARATOR_CHARACTER, MAX_SEPARATOR_LENGTH);
  if (!ARMOR_HEADERS.some((header) => cursor.accept(header))) return false;
  cursor.skip(HEADER_CHARACTER, MAX_HEADER_LENGTH);
  const { offset: quoteOffset } = cursor;
  // A quote is part of the header, unless it closes the string literal that contains the header.
  const isInHeader = !skipStringConcatenation(cursor) && cursor.skip(IN_LINE, MAX_HEADER_LENGTH);
  if (!isInHeader) cursor.seek(quoteOffset);
  return true;
}

/** Moves past a closing quote, an optional operator and the next opening quote. Returns whether it moved. */
function skipStringConcatenation(cursor: DecodingCursor): boolean {
  const quote = cursor.code;
  const start = cursor.offset;
  if (quote !== DOUBLE_QUOTE && quote !== SINGLE_QUOTE) return false;
  cursor.advance().skip(SPACE, MAX_INDENT_LENGTH);
  if (CONCATENATION_OPERATORS.some((operator) => cursor.accept(operator)))
    cursor.skip(SPACE, MAX_INDENT_LENGTH);
  const opensNextString = cursor.code === quote;
  cursor.seek(opensNextString ? cursor.nextOffset : start);
  return opensNextString;
}

/** Counts the words, such as a log's timestamp and level, between the cursor and a full line of base64. */
function countPrefixWords(cursor: DecodingCursor): number {
  const lineStart = cursor.offset;
  let wordCount = 0;
  for (; wordCount < MAX_PREFIX_WORD_COUNT; wordCount++) {
    const wordStart = cursor.offset;
    const hasNextWord =
      cursor.skip(PREFIX_WORD_CHARACTER) && cursor.skip(BLANK, MAX_INDENT_LENGTH) && !cursor.isIn(NEWLINE);
    if (!hasNextWord) {
      cursor.seek(wordStart);
      break;
    }
  }
  const endsInKeyLine = wordCount > 0 && cursor.read(BASE64_CHARACTER).length >= MIN_FULL_LINE_LENGTH;
  cursor.seek(lineStart);
  return endsInKeyLine ? wordCount : 0;
}

function skipPrefixWords(cursor: DecodingCursor, wordCount: number): void {
  for (
    let index = 0;
    index < wordCount && cursor.skip(PREFIX_WORD_CHARACTER, MAX_PREFIX_WORD_LENGTH);
    index++
  )
    cursor.skip(BLANK, MAX_INDENT_LENGTH);
}
