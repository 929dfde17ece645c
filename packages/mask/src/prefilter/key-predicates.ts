// Predicates for the keywords of key names: the context without which no syntax can match a value.

import { isCertainlyRandomScore, scoreCharacter } from "../classify/randomness.ts";
import { STRONG_PREFIX_WORDS, WEAK_PREFIX_WORDS } from "../rules/keywords.ts";
import {
  ALPHANUMERIC,
  BACKSLASH,
  BLANK,
  CHAR_SPACE,
  COLON,
  COMMA,
  createCharset,
  DOUBLE_QUOTE,
  EQUALS,
} from "../text/charsets.ts";
import {
  checkRandomValueContext,
  findSecretLikeWord,
  isNumberAt,
  isStatementEnd,
  type KeywordPredicate,
  MAX_PREDICATE_LOOKAHEAD,
  NEAR_DISTANCE,
  PLURAL_SUFFIX,
} from "./predicates.ts";
import { readByte, readInt32, toInt32 } from "./window.ts";

const OPENING_PARENTHESIS = "(".charCodeAt(0);
const FULL_STOP = ".".charCodeAt(0);
const LAST_OF_API = "I".charCodeAt(0);
/** The characters that may separate two words of a key name. */
const JOINS_NAME = createCharset(/[\d_. +-]/);
const BEFORE_VALUE = createCharset(/[:="'\\><\]|\0]/);

/** Packs the last three letters of a word into a case-insensitive integer. */
const packSuffix = (a: number, b: number, c: number) => ((a & 31) << 10) | ((b & 31) << 5) | (c & 31);

function createSuffixTable(prefixWords: readonly string[]): Uint8Array {
  const suffixes = new Uint8Array(1 << 15);
  for (const prefixWord of prefixWords) {
    const [c = 0, b = 0, a] = Array.from(prefixWord, (letter) => letter.charCodeAt(0)).reverse();
    for (let first = 0; first < 32; first++) suffixes[packSuffix(a ?? first, b, c)] = 1;
  }
  return suffixes;
}

const STRONG_SUFFIXES = createSuffixTable([...STRONG_PREFIX_WORDS]);
const STRONG_OR_WEAK_SUFFIXES = createSuffixTable([...STRONG_PREFIX_WORDS, ...WEAK_PREFIX_WORDS]);

/** Whether a word with one of `suffixes` precedes the keyword, as in `apiKey`, `API key` and `--api-key`. */
function hasPrefixWord(start: number, suffixes: Uint8Array): boolean {
  let last = start - 1;
  while (last > start - 4 && JOINS_NAME[readByte(last)] === 1) last--;
  return suffixes[packSuffix(readByte(last - 2), readByte(last - 1), readByte(last))] === 1;
}

const MAX_RANDOM_CONTEXT_LENGTH = 16;
const OPENS_ESCAPE = createCharset(/[%\\]/);

/** Whether the keyword is an accidental substring of a random alphanumeric word, such as an ID. */
function isInRandomWord(start: number, end: number): boolean {
  let first = start;
  while (first > start - MAX_RANDOM_CONTEXT_LENGTH && ALPHANUMERIC[readByte(first - 1)] === 1) first--;
  // Escapes end in digits.
  if (OPENS_ESCAPE[readByte(first - 1)] === 1) return false;
  let evidence = 0;
  let position = first + 1;
  for (; position < end + MAX_RANDOM_CONTEXT_LENGTH && ALPHANUMERIC[readByte(position)] === 1; position++)
    evidence += scoreCharacter(
      position > first + 1 ? readByte(position - 2) : 0,
      readByte(position - 1),
      readByte(position),
    );
  return isCertainlyRandomScore(evidence, position - first) && !hasPrefixWord(start, STRONG_SUFFIXES);
}

/** Wraps the `predicate` of a short keyword, to reject accidental matches. */
export const rejectInRandomWord =
  (predicate: KeywordPredicate): KeywordPredicate =>
  (start, end) => {
    const evidenceIndex = predicate(start, end);
    return evidenceIndex >= 0 && isInRandomWord(start, end) ? -1 : evidenceIndex;
  };

/** For a keyword that is sensitive only after one of `prefixWords`, as in `seed phrase`. */
export function requirePrefixWord(prefixWords: readonly string[]): KeywordPredicate {
  const suffixes = createSuffixTable(prefixWords);
  return (start, end) => (hasPrefixWord(start, suffixes) ? end : -1);
}

/** Whether the keyword may end an assignment's key or a flag, so that its value need not be secret-like. */
function mayBeAssigned(start: number, end: number): boolean {
  const before = readByte(start - 1);
  const isSpaced = readByte(end) === CHAR_SPACE;
  const next = readByte(isSpaced ? end + 1 : end);
  if (before === CHAR_SPACE && next !== COLON && next !== EQUALS && readByte(start - 2) !== LAST_OF_API)
    return false;
  return BEFORE_VALUE[next] === 1 || (isSpaced && ALPHANUMERIC[before] !== 1);
}

/** The minimum length of a password that contains only letters. */
const MIN_RANDOM_LENGTH = 8;
const BEFORE_WORD = createCharset(/[\s:="'`\\><\]|,(*_]/);

/** For keywords such as `pin`, whose value may be short. */
export const checkShortValueContext: KeywordPredicate = (start, end) => {
  if (hasPrefixWord(start, STRONG_OR_WEAK_SUFFIXES) && mayBeAssigned(start, end)) return end;
  return findSecretLikeWord(end, MIN_RANDOM_LENGTH, BEFORE_WORD[readByte(end)] === 1 ? NEAR_DISTANCE : 0);
};

/** For `creds` and `NetworkCredential(`, where a user name may precede the password. */
export const checkLoginContext: KeywordPredicate = (start, end) => {
  const evidenceIndex = checkPlainWordContext(start, end);
  return evidenceIndex >= 0 ? evidenceIndex : findSecretLikeWord(end, MIN_RANDOM_LENGTH, 2 * NEAR_DISTANCE);
};

const COPULA = toInt32(" is ");
/** Whether ` is ` follows, or the text ends before it could. */
const isBeforeCopula = (end: number) => readInt32(end) === COPULA || readByte(end + 3) === 0;

/** For `key`, which needs a prefix word or a long random value. */
export const checkKeyContext: KeywordPredicate = (start, end) =>
  (hasPrefixWord(start, STRONG_SUFFIXES) || isBeforeCopula(end)
    ? checkShortValueContext
    : checkRandomValueContext)(start, end);

const MIN_WORD_LENGTH = 6;
const MAX_OPERATOR_LENGTH = 20;
const OPERATOR_CHARACTER = createCharset(/[\\"':= ]/);
const IN_WORDS = createCharset(/[A-Za-z_-]/);
const ENDS_VALUE = createCharset(/[\\"'&\s\0]/);

const MAX_COUNT_DIGITS = 10;
const ENDS_COUNT = createCharset(/[\s,}]/);

/** Whether a string ends here, and another field follows. */
function isStringEnd(position: number): boolean {
  const quote = readByte(position) === BACKSLASH ? position + 1 : position;
  return readByte(quote) === DOUBLE_QUOTE && readByte(quote + 1) === COMMA;
}

/** For keywords such as `token`: also accepts an operator with one plain word, or a tuple as in `auth=(`. */
export const checkPlainWordContext: KeywordPredicate = (start, end) => {
  const isPlural = readByte(end) === PLURAL_SUFFIX;
  let position = isPlural ? end + 1 : end;
  let operator = 0;
  let isQuoted = false;
  for (; position < end + MAX_OPERATOR_LENGTH && OPERATOR_CHARACTER[readByte(position)] === 1; position++)
    if (readByte(position) === COLON || readByte(position) === EQUALS) operator = readByte(position);
    else if (readByte(position) === DOUBLE_QUOTE) isQuoted = operator !== 0 && !isQuoted;
  if (isPlural && operator !== 0 && isNumberAt(position, ENDS_COUNT, MAX_COUNT_DIGITS)) return -1;
  if (readByte(position) === 0 || (operator === EQUALS && readByte(position) === OPENING_PARENTHESIS))
    return position;
  // A plain word after `token = ` is a variable.
  if (operator !== 0 && (operator !== EQUALS || BLANK[readByte(position - 1)] !== 1)) {
    const first = position;
    while (position < end + 96 && IN_WORDS[readByte(position)] === 1) position++;
    if (
      readByte(position) === 0 ||
      (position - first >= MIN_WORD_LENGTH && ENDS_VALUE[readByte(position)] === 1)
    )
      return position;
    // A quoted short word, such as a model's token, is not a secret unless the key has a prefix word.
    if (isQuoted && isStringEnd(position) && !hasPrefixWord(start, STRONG_OR_WEAK_SUFFIXES)) return -1;
  }
  return checkShortValueContext(start, end);
};

const SENTENCE = createCharset(/[a-z ,.`]/);
const OPENS_WORD = createCharset(/[\s"`]/);
const [FOR, DE, YOUR] = [toInt32("for "), toInt32(" de"), toInt32("your")];
const OPENS_COPULA = createCharset(/[ie]/);

/** For keywords such as `password`. In a sentence, a plain word is a secret only after `is` or `for`. */
export const checkSentenceContext: KeywordPredicate = (start, end) => {
  const isCopula =
    readByte(end) === CHAR_SPACE &&
    OPENS_COPULA[readByte(end + 1)] === 1 &&
    readByte(end + 2) === PLURAL_SUFFIX;
  const isOwned =
    readByte(end) === CHAR_SPACE && (readInt32(end + 1) === FOR || (readInt32(end) & 0xffffff) === DE);
  const isAsked = readByte(end) === FULL_STOP && readInt32(start - 5) === YOUR;
  if (
    isCopula ||
    isOwned ||
    isAsked ||
    (OPENS_WORD[readByte(start - 1)] !== 1 && readByte(start - 2) !== BACKSLASH)
  )
    return end;
  for (let position = end, spaces = 0; spaces < 3 && !isStatementEnd(position); position++) {
    const isSpace = readByte(position) === CHAR_SPACE;
    // A table aligns its columns with spaces.
    if (
      SENTENCE[readByte(position)] !== 1 ||
      position > end + NEAR_DISTANCE ||
      (isSpace && readByte(position + 1) === CHAR_SPACE)
    )
      return end;
    spaces += Number(isSpace);
  }
  return findSecretLikeWord(end, MIN_RANDOM_LENGTH, MAX_PREDICATE_LOOKAHEAD);
};

/** An equals sign, or the start of an escape that may encode one. */
const IN_COOKIE = createCharset(/[=%&\0]/);
const AFTER_HEADER = createCharset(/[:="'\\>%&\]\0]/);

/** For `cookie`, which matters only as a header or field name, or before a random value. */
export const checkCookieContext: KeywordPredicate = (start, end) => {
  const position = readByte(end) === PLURAL_SUFFIX ? end + 1 : end;
  const next =
    readByte(position) === CHAR_SPACE || readByte(position) === OPENING_PARENTHESIS ? position + 1 : position;
  if (AFTER_HEADER[readByte(next)] !== 1) return checkRandomValueContext(start, end);
  for (let position = next; position < next + 2 * NEAR_DISTANCE; position++)
    if (IN_COOKIE[readByte(position)] === 1) return position;
  return findSecretLikeWord(end, MIN_RANDOM_LENGTH, NEAR_DISTANCE);
};

/** The first letter of `code`, the start of an escape, or the end of the text. */
const STARTS_CODE = createCharset(/[Cc%\\\0]/);

/** For a word such as `verification`, which matters only before `code`. */
export const checkCodeContext: KeywordPredicate = (_start, end) => {
  const position = JOINS_NAME[readByte(end)] === 1 ? end + 1 : end;
  return STARTS_CODE[readByte(position)] === 1 ? position : -1;
};
