// Predicates on the bytes after a frequent keyword, which avoid most calls of its detector.

import { LENIENT_BIGRAM_WEIGHTS } from "../classify/randomness.ts";
import {
  ALPHANUMERIC,
  AT_SIGN,
  BACKSLASH,
  CHAR_SPACE,
  type Charset,
  COLON,
  createCharset,
  DASH,
  DIGIT,
  DOUBLE_QUOTE,
  EQUALS,
  LETTER_N,
  LINE_FEED,
  PLUS,
  QUESTION_MARK,
  SEMICOLON,
  SLASH,
} from "../text/charsets.ts";
import { readByte, windowState } from "./window.ts";

/** The maximum number of bytes that a predicate reads after its keyword. */
export const MAX_PREDICATE_LOOKAHEAD = 136;

/**
 * Returns the index of the byte that justifies calling the detector, or -1. Bytes past the end of the text are
 * zero. A predicate that reads one returns its index, because appended text could produce a match.
 */
export type KeywordPredicate = (start: number, end: number) => number;

/** Within this distance of a keyword, a digit makes a word secret-like. Beyond it, the word must be random. */
export const NEAR_DISTANCE = 32;
const MIN_RANDOMNESS_SCORE = 12;
export const PLURAL_SUFFIX = "s".charCodeAt(0);

/** The weight of a byte pair that ends a sentence, a statement or a message. No detector reads past one. */
const STOP = -128;
const IN_WORD = createCharset(/[^\s"`\\]/);
const IN_KEY = createCharset(/[^\s"'`,()[\]{}<>\\]/);
/** Bigram weights that reset the randomness score at each word boundary. */
const WEIGHTS = LENIENT_BIGRAM_WEIGHTS.slice();
for (let byte = 0; byte < 128; byte++)
  for (let pair = byte; IN_KEY[byte] !== 1 && pair < WEIGHTS.length; pair += 128)
    WEIGHTS[pair] = -MIN_RANDOMNESS_SCORE;
for (const pair of [". ", ".\\", ".\n", '"}', ";\\", ";\n"])
  WEIGHTS[(pair.charCodeAt(0) << 7) | pair.charCodeAt(1)] = STOP;

/** Whether the string that ends at `quote` is a question, which the next message may answer with a secret. */
function endsQuestion(quote: number): boolean {
  let last = quote - 1;
  while (last > quote - 8 && readByte(last) === BACKSLASH) last--;
  return readByte(last) === QUESTION_MARK;
}

export function isStatementEnd(position: number): boolean {
  const mark = readByte(position - 1);
  if (WEIGHTS[((mark & 127) << 7) | (readByte(position) & 127)] !== STOP) return false;
  if (mark === DOUBLE_QUOTE) return !endsQuestion(position - 1);
  // A semicolon after a quote separates cells, and consecutive dots are a dot leader.
  return readByte(position - 2) !== (mark === SEMICOLON ? DOUBLE_QUOTE : mark);
}

/** Returns the index at which a search stops: after `name=value`, the end of that value. */
function getLookaheadLimit(end: number): number {
  const limit = end + MAX_PREDICATE_LOOKAHEAD;
  let position = readByte(end) === PLURAL_SUFFIX ? end + 1 : end;
  if (readByte(position) !== EQUALS || ALPHANUMERIC[readByte(position + 1)] !== 1) return limit;
  while (
    position < limit &&
    readByte(position) > CHAR_SPACE &&
    (readByte(position + 1) !== EQUALS || position - end < 3)
  )
    position++;
  return position + 2;
}

/** Whether `position` is in a run of `minLength` bytes of `set`, counting only indexes from `minIndex`. */
function isInRun(position: number, set: Charset, minLength: number, minIndex: number): boolean {
  let length = 1;
  for (let next = position + 1; length < minLength && set[readByte(next)] === 1; next++) length++;
  for (let last = position - 1; length < minLength && last >= minIndex && set[readByte(last)] === 1; last--)
    length++;
  return length === minLength;
}

/** Whether 1 to `maxLength` digits start at `start`, followed by a byte of `ends`. */
export function isNumberAt(start: number, ends: Charset, maxLength: number): boolean {
  let end = start;
  while (end < start + maxLength && DIGIT[readByte(end)] === 1) end++;
  return end > start && ends[readByte(end)] === 1;
}

const DIGIT_OR_SYMBOL = createCharset(/[\d!@#$%^&*\0]/);

const BEFORE_WORD = createCharset(/[ "'`([{*]/);
const SIGIL = createCharset(/[!@#$^*]/);

/** Whether the digit or symbol at `position` is in a password-length word or a PIN, and is not a leading sigil. */
const isInPasswordLikeWord = (position: number, minIndex: number) =>
  (SIGIL[readByte(position)] !== 1 || BEFORE_WORD[readByte(position - 1)] !== 1) &&
  (isInRun(position, IN_WORD, 6, minIndex) || isInRun(position, DIGIT, 3, minIndex));

/** The last range without a secret-like word, cached so that nearby keywords do not read it again. */
const lastPlainRange = { version: 0, start: 0, end: 0, evidence: 0 };

/**
 * Returns an index in the first secret-like word between `end` and the end of the statement, or -1. Such a word
 * is random and has `minLength` characters, or has a digit or symbol within `symbolDistance` bytes of `end`.
 */
export function findSecretLikeWord(end: number, minLength: number, symbolDistance: number): number {
  const limit = getLookaheadLimit(end) | 0;
  const symbolLimit = (end + symbolDistance) | 0;
  const resumes =
    end >= lastPlainRange.start &&
    end + NEAR_DISTANCE * 2 < lastPlainRange.end &&
    lastPlainRange.version === windowState.version;
  let position = resumes ? lastPlainRange.end : end | 0;
  let score = resumes ? lastPlainRange.evidence : 0;
  let isPlain = true;
  for (let pair = readByte(position - 1) & 127; position < limit; position = (position + 1) | 0) {
    const byte = readByte(position);
    pair = ((pair << 7) | (byte & 127)) & 0x3fff;
    const weight = WEIGHTS[pair] as number;
    if (weight === STOP && isStatementEnd(position)) return -1;
    score = (score + weight) | 0;
    score &= ~(score >> 31);
    if (DIGIT_OR_SYMBOL[byte] !== 1 && score < MIN_RANDOMNESS_SCORE) continue;
    if (
      byte === 0 ||
      (DIGIT_OR_SYMBOL[byte] === 1 && position < symbolLimit && isInPasswordLikeWord(position, end))
    )
      return position;
    if (score >= MIN_RANDOMNESS_SCORE && isInRun(position, IN_KEY, minLength, end)) return position;
    isPlain = false;
  }
  if (isPlain) {
    lastPlainRange.version = windowState.version;
    lastPlainRange.start = end;
    lastPlainRange.end = position;
    lastPlainRange.evidence = score;
  }
  return -1;
}

const MIN_TOKEN_LENGTH = 16;

/** Whether a word of `MIN_TOKEN_LENGTH` bytes, or the end of the text, is within the lookahead. */
function hasLongWordAhead(end: number): boolean {
  for (let start = end | 0, limit = (end + MAX_PREDICATE_LOOKAHEAD) | 0; start < limit; ) {
    let position = (start + MIN_TOKEN_LENGTH - 1) | 0;
    while (position >= start && IN_KEY[readByte(position)] === 1) position--;
    if (position < start) return true;
    start = (position + 1) | 0;
  }
  return false;
}

/** For a keyword that requires a random value of `MIN_TOKEN_LENGTH` characters. */
export const checkRandomValueContext: KeywordPredicate = (_start, end) =>
  hasLongWordAhead(end) ? findSecretLikeWord(end, MIN_TOKEN_LENGTH, 0) : -1;

const MIN_PORT_LENGTH = 2;
const MAX_PORT_LENGTH = 6;
const ENDS_PORT = createCharset(/[\s/"'`]/);
const ENDS_LINE = createCharset(/[n"]/);
const PLAIN_HOST = createCharset(/[\w.-]/);
/** Excludes the first byte of an escape, which may encode `@`. */
const BEFORE_AT_SIGN = createCharset(/[^\s"`@%&\\\0]/);
const ENDS_HOST = createCharset(/[\s/"'`)\]>?#]/);

/** For `://`: rejects a URL without userinfo. */
export const checkUserinfoContext: KeywordPredicate = (_start, end) => {
  let position = end;
  while (position < end + MAX_PREDICATE_LOOKAHEAD && PLAIN_HOST[readByte(position)] === 1) position++;
  const hostEnd = position;
  if (readByte(position) === COLON)
    for (position++; position < hostEnd + MAX_PORT_LENGTH && DIGIT[readByte(position)] === 1; ) position++;
  const isLineEnd = readByte(position) === BACKSLASH && ENDS_LINE[readByte(position + 1)] === 1;
  const ends = position === hostEnd ? ENDS_HOST : ENDS_PORT;
  if (
    (position === hostEnd || position > hostEnd + MIN_PORT_LENGTH) &&
    (isLineEnd || ends[readByte(position)] === 1)
  )
    return -1;
  // A generated password may contain quotes, which end the search below.
  if (readByte(hostEnd) === COLON && hostEnd > end) return position;
  // A short user name without a password, as in `git@`, is not a token.
  if (readByte(hostEnd) === AT_SIGN && hostEnd < end + 16) return -1;
  while (position < end + MAX_PREDICATE_LOOKAHEAD && BEFORE_AT_SIGN[readByte(position)] === 1)
    // Another URL starts.
    if (readByte(position++) === COLON && readByte(position) === SLASH && readByte(position + 1) === SLASH)
      return -1;
  return IN_WORD[readByte(position)] === 1 || readByte(position) === BACKSLASH ? position : -1;
};

const CONTINUES_LINE = createCharset(/[\\,\rr]/);

/** For a program name: its line must contain a flag, or continue on the next line. */
export const checkFlagContext: KeywordPredicate = (_start, end) => {
  let position = end;
  for (; position < end + MAX_PREDICATE_LOOKAHEAD && readByte(position) !== 0; position++) {
    const before = readByte(position - 1);
    if (readByte(position) === DASH && ALPHANUMERIC[before] !== 1) return position;
    const endsLine =
      readByte(position) === LINE_FEED ||
      (readByte(position) === BACKSLASH && readByte(position + 1) === LETTER_N);
    if (endsLine) return CONTINUES_LINE[before] === 1 ? position : -1;
  }
  return position;
};

const OPENS_STRING = createCharset(/["'\\&%\0]/);
const SIGN = createCharset(/[:= +\\]/);

/** For `value` and its operator: only a string literal is masked because of a key that follows it. */
export const checkStringContext: KeywordPredicate = (_start, end) => {
  let position = readByte(end - 1) === BACKSLASH && readByte(end) === DOUBLE_QUOTE ? end + 1 : end;
  if (readByte(end - 1) === EQUALS && readByte(end) === EQUALS) return -1;
  while (position < end + 4 && SIGN[readByte(position)] === 1) position++;
  return OPENS_STRING[readByte(position)] === 1 || (position > end && readByte(position - 1) === BACKSLASH)
    ? position
    : -1;
};

const UPPER_CASE_LETTER = createCharset(/[A-Z]/);

/** Rejects a keyword that starts with `+` unless two capitals follow, as they do in Azure's key signatures. */
export const checkAnchorContext: KeywordPredicate = (start, end) => {
  if (readByte(start) !== PLUS) return end;
  return UPPER_CASE_LETTER[readByte(start + 1)] === 1 && UPPER_CASE_LETTER[readByte(start + 2)] === 1
    ? end
    : -1;
};
