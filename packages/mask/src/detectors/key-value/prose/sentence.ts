import { isExpression } from "../../../classify/expression.ts";
import { splitKeyName } from "../../../classify/key.ts";
import { isPassphrase } from "../../../classify/plain-words.ts";
import { looksLikePassword } from "../../../classify/value.ts";
import { METADATA_SUFFIXES } from "../../../rules/keywords.ts";
import { ANY, RANDOM } from "../../../rules/thresholds.ts";
import {
  ALPHANUMERIC,
  BLANK,
  CHAR_SPACE,
  createCharset,
  DOUBLE_QUOTE,
  FIRST_SPACELESS_SCRIPT,
  isInCharset,
  NEWLINE,
  SPACE,
} from "../../../text/charsets.ts";
import { getCodeAt } from "../../../text/code-units.ts";
import { acceptsGeneratedPassword, findGeneratedPassword } from "../assignment/generated-password.ts";
import { skipFence } from "../assignment/unquoted.ts";
import { addMatchIfSecret, getEscapeWidth, type KeyMatch } from "../key-match.ts";
import { MAX_SEPARATOR_LENGTH } from "../limits.ts";
import {
  isAtJsonStringEnd,
  isAtQuote,
  type ParsedValue,
  readValue,
  trimValueSuffix,
} from "../value-reader.ts";
import { getSentenceThreshold, leadsToValue, mayPrecedePlainWord } from "./sentence-threshold.ts";

/** The maximum distance from the key to its value, in code units of the undecoded text. */
const MAX_DISTANCE = 96;
/** The maximum distance from the key to a value that is a plain word. */
const MAX_PLAIN_WORD_DISTANCE = 12;
const MAX_QUOTED_WORD_DISTANCE = 60;
const MIN_TOKEN_LENGTH = 16;
const MIN_VALUE_LENGTH = 3;

/** Lower-case letters and word separators. Most sentences consist of these, and no token does. */
const LOWER_CASE_TEXT = createCharset(/[a-z\xdf-\xffж \t\xa0,]/);
const LETTER = createCharset(/[A-Za-z\xc0-\xffж]/);
const SPACELESS_LETTER = createCharset(/中/);
const BETWEEN_WORDS = createCharset(/[ \t\xa0,(*中]/);
const ENDS_WORD = createCharset(/[\s,)"中]/);
const ENDS_SENTENCE = createCharset(/[=;{}[\]<>|&.?!)]/);
const OPENS_PASSWORD = createCharset(/[!?&=]/);
const STARTS_SENTENCE = createCharset(/[\s,:中]/);
/** A digit, a symbol or frequent capitals: rare in words, identifiers and paths, but usual in secrets. */
const SECRET_FEATURE = /\d|[A-Za-z][!@#$%^&*+~]|[A-Z][^A-Z]{0,2}[A-Z][^A-Z]{0,2}[A-Z][^A-Z]{0,2}[A-Z]/;

/** Moves to the next word that is not all lower case, and returns whether the sentence has one. */
function skipToCandidate(keyMatch: KeyMatch, plainWordLimit: number): boolean {
  const { detection, delimiterEnd } = keyMatch;
  const { cursor } = detection;
  const limit = delimiterEnd + MAX_DISTANCE * getEscapeWidth(keyMatch);
  for (;;) {
    if (!isAtQuote(cursor)) cursor.skip(BETWEEN_WORDS, MAX_DISTANCE);
    const from = cursor.offset;
    detection.holdbackOffset = from;
    if (from >= limit) return false;
    if (from < plainWordLimit) break;
    if (cursor.isIn(LETTER)) cursor.advance().skip(LOWER_CASE_TEXT, limit - from);
    if (cursor.offset === from) break;
    if (cursor.offset >= limit) return false;
    if (cursor.isIn(ENDS_WORD) && !cursor.isAt('"') && !cursor.isIn(NEWLINE) && !cursor.isAt(")")) continue;
    const start =
      cursor.isIn(NEWLINE) || cursor.isAtEnd
        ? cursor.offset
        : cursor.findRunStart(cursor.offset, LETTER, from);
    detection.holdbackOffset = start;
    // A capital begins a word, and is skipped with it.
    if (start === cursor.offset && (cursor.isIn(LETTER) || cursor.isAt("("))) continue;
    cursor.seek(start);
    break;
  }
  if (cursor.isIn(NEWLINE)) {
    if (!/:\**\s*$/.test(cursor.slice(delimiterEnd, cursor.offset))) return false;
    cursor.skip(SPACE, MAX_SEPARATOR_LENGTH);
    skipFence(cursor);
  }
  // Punctuation after a space and before a letter or digit starts a password, and does not end the sentence.
  const opensWord =
    cursor.isIn(OPENS_PASSWORD) &&
    cursor.getCodeBefore(cursor.offset) === CHAR_SPACE &&
    isInCharset(ALPHANUMERIC, cursor.peek());
  return (
    opensWord ||
    detection.settings.placeholder.startsAt(cursor, cursor.offset) ||
    (!cursor.isAtEnd && !cursor.isIn(ENDS_SENTENCE) && !isAtJsonStringEnd(cursor))
  );
}

function isCode({ text, isQuoted }: ParsedValue): boolean {
  return (
    /^\s|^(?:[A-Z_]{2,24}|[A-Za-z][a-z_.-]+(?:[A-Z][a-z]+)*)=[^=]|^[a-z]+:\/\//.test(text) ||
    (!isQuoted && /\P{L}/u.test(text) && isExpression(text))
  );
}

function matchWord(keyMatch: KeyMatch, word: ParsedValue, gapEnd: number, plainWordLimit: number): boolean {
  const { detection, classification, delimiterEnd } = keyMatch;
  const { cursor } = detection;
  if (detection.settings.placeholder.startsAt(cursor, word.start)) return true;
  const mayBePlain =
    gapEnd < plainWordLimit ||
    (word.isQuoted && classification.threshold === ANY && gapEnd - delimiterEnd < MAX_QUOTED_WORD_DISTANCE);
  if (word.text.length < (classification.threshold >= RANDOM ? MIN_TOKEN_LENGTH : MIN_VALUE_LENGTH))
    return false;
  const value = trimValueSuffix(cursor, word, /[.?:*]+$/);
  const hasSecretFeature =
    SECRET_FEATURE.test(word.text) &&
    (value.isQuoted ||
      gapEnd - delimiterEnd < MAX_PLAIN_WORD_DISTANCE ||
      looksLikePassword(value.text, classification.kind));
  if (!mayBePlain && !hasSecretFeature && !isPassphrase(word.text)) return false;
  const threshold = isCode(value)
    ? undefined
    : getSentenceThreshold(keyMatch, cursor.slice(delimiterEnd, gapEnd), value);
  return threshold !== undefined && addMatchIfSecret(keyMatch, value, threshold);
}

/** Handles a generated password after `is` or a colon. Any of its characters could otherwise end the sentence. */
function findGeneratedInProse(keyMatch: KeyMatch): boolean {
  const { detection, classification, delimiterEnd } = keyMatch;
  if (!acceptsGeneratedPassword(classification)) return false;
  const cursor = detection.cursor.seek(delimiterEnd);
  const maxOffset = delimiterEnd + MAX_QUOTED_WORD_DISTANCE;
  let wordStart = delimiterEnd;
  // Stops in the first word that contains more than letters.
  while (cursor.offset < maxOffset) {
    if (cursor.isIn(SPACELESS_LETTER)) cursor.skip(SPACELESS_LETTER, MAX_DISTANCE);
    else {
      cursor.skip(LETTER, MAX_DISTANCE);
      cursor.accept(":");
      if (!cursor.skip(BLANK, MAX_DISTANCE)) break;
    }
    wordStart = cursor.offset;
  }
  detection.holdbackOffset = wordStart;
  if (cursor.isAtEnd || !leadsToValue(cursor.slice(delimiterEnd, wordStart))) return false;
  const [subject = ""] = splitKeyName(cursor.slice(delimiterEnd, wordStart));
  cursor.seek(wordStart);
  return !METADATA_SUFFIXES.has(subject) && findGeneratedPassword(keyMatch);
}

/** Handles `my password for staging is …`: adds a match for the first word that can be the secret. */
export function findInProse(keyMatch: KeyMatch): boolean {
  const cursor = keyMatch.detection.cursor.seek(keyMatch.delimiterEnd);
  const isSpaceless = getCodeAt(keyMatch.key, 0) >= FIRST_SPACELESS_SCRIPT;
  const isContracted =
    keyMatch.isQuoted && !keyMatch.isDoubleQuoted && cursor.isAt("s") && cursor.peek() === CHAR_SPACE;
  if (
    keyMatch.isDoubleQuoted
      ? !cursor.isIn(BLANK)
      : !cursor.isIn(STARTS_SENTENCE) && !isSpaceless && !isContracted
  )
    return false;
  const plainWordLimit =
    keyMatch.classification.threshold === ANY && mayPrecedePlainWord(keyMatch)
      ? keyMatch.delimiterEnd + MAX_PLAIN_WORD_DISTANCE
      : 0;
  if (findGeneratedInProse(keyMatch)) return true;
  keyMatch.detection.backtrackTo(keyMatch.delimiterEnd);
  cursor.seek(keyMatch.delimiterEnd).accept(":");
  while (skipToCandidate(keyMatch, plainWordLimit)) {
    const start = cursor.offset;
    if (keyMatch.detection.settings.placeholder.startsAt(cursor, start)) return true;
    const word = readValue(cursor);
    const after = cursor.offset;
    // The text after a repetition of the key is parsed from that occurrence.
    if (word?.text === keyMatch.key || word?.text === `${keyMatch.key}:`) return false;
    if (word && matchWord(keyMatch, word, start, plainWordLimit)) return true;
    if (!word || after === start || cursor.maxReadOffset >= cursor.length) return false;
    if (!word.isQuoted && /[.?!;]$|=[^=]/.test(word.text)) return false;
    cursor.seek(after).accept(")");
    if (cursor.code === DOUBLE_QUOTE || cursor.isIn(ENDS_SENTENCE)) return false;
  }
  return false;
}
