import { isExpression } from "../../../classify/expression.ts";
import { isIdentifierName, isValueField } from "../../../classify/field.ts";
import { isMixedCase, looksRandom } from "../../../classify/randomness.ts";
import { looksLikePassword } from "../../../classify/value.ts";
import { LIKELY, OPAQUE, RANDOM } from "../../../rules/thresholds.ts";
import { COLON, createCharset, isInCharset, LOWER, QUOTE } from "../../../text/charsets.ts";
import type { ValueThreshold } from "../../../types.ts";
import { addMatchIfSecret, getEscapeWidth, type KeyMatch } from "../key-match.ts";
import { MAX_LINE_LENGTH } from "../limits.ts";
import { type ParsedValue, readUnquotedValue, trimValueSuffix } from "../value-reader.ts";

const MAX_DISTANCE = 120;
/** After this many lower-case words, the text is a sentence, which `findInProse` handles. */
const MAX_PLAIN_WORDS = 3;
const MIN_LENGTH = 8;
const MIN_RANDOM_LENGTH = 12;

const BETWEEN_WORDS = createCharset(/[\s"'`,:=()[\]{<>|中]/);
const WORD = createCharset(/[^\s"'`,:=()[\]{}<>|;中]/);
const INSIDE_PASSWORD = createCharset(/[()=]/);
const LABEL = /$(?<=([A-Za-z_][\w-]*)["'\]]*\s*(?:[:=]|=>)[\s"'[{(@]*)/;
/** Labels that do not name another value: types, and the fields that wrap a value. */
const NEUTRAL_LABEL = /^(?:str|string|text|s|values|new|old|current|to|data|raw|plain(?:text)?|body)$/i;
const LABELLED =
  /^(?:[a-z_.-]{2,24}|[A-Z_]{2,24})[=:][^=]|^(?:[a-z_]{3,24}|[A-Z_]{3,24})\d{2,4}=[^=]|^[A-Za-z]+=["']/;
/** A type or an attribute between a constant's name and its value. */
const DECLARATION = /^(?:: |\[\d*\] )[\w[\]&*<>?' ]{1,40} = "$/;
/** As in `la clave pública es …` and `API key name`. */
const NON_SECRET_QUALIFIER = /^ (?:pública|publique|pubblica|name)[ "]/;
/** The string after this is the name of a field or a variable. */
const LOOKUP = /(?:[\w)\]]\[|\b(?:get|getenv|pop|getParameter|getItem)\()["']$/;
/** A script of `sed`. */
const SUBSTITUTION = /^s([/|#]).*\1.*\1[gi]*$/;
const FIRST_ID = /(?:^|[\n"])([\da-z]+) [^\n]*$/;
const LAST_WORD = /$(?<=([\w-]*\w)\W*)/;
const ENDS_STATEMENT = /^\)\.|[.?!](?:\s|$)(?<!\.\.\s?)|\.["']\r?\n|\n\s*\n|\]\s*,|<\/(?:tr|li|p|a)>|><meta /;

const isRandom = (text: string) => text.length >= MIN_RANDOM_LENGTH && looksRandom(text);

/** Returns the threshold for a word after the text `gap`, or `undefined` if the word belongs to another key. */
function getGapThreshold(gap: string, { text }: ParsedValue, isQuoted: boolean): ValueThreshold | undefined {
  const label = LABEL.exec(gap)?.[1];
  if (label && !isValueField(label) && !NEUTRAL_LABEL.test(label) && !DECLARATION.test(gap)) return undefined;
  if (NON_SECRET_QUALIFIER.test(gap) || LOOKUP.test(gap) || SUBSTITUTION.test(text)) return undefined;
  if (ENDS_STATEMENT.test(gap) || isIdentifierName(LAST_WORD.exec(gap)?.[1] ?? "")) return undefined;
  const isApart = !label && /[,\n]/.test(gap.replace(/^,|\([^)]*|>\s+</g, ""));
  if (isQuoted && !isApart) return LIKELY;
  if (!isRandom(text)) return undefined;
  if (isMixedCase(text)) return LIKELY;
  return isApart && !/^\s*\n\s*$/.test(gap) ? OPAQUE : RANDOM;
}

/**
 * The fallback for unknown syntax. Adds a match for a secret-like word later in the same statement or
 * record, unless it belongs to another key.
 */
export function findNearbyValue(keyMatch: KeyMatch): void {
  const { detection, classification, delimiterEnd } = keyMatch;
  if (
    classification.threshold > RANDOM ||
    (classification.isPlural && classification.threshold > LIKELY) ||
    classification.kind === "cookie"
  )
    return;
  const { placeholder } = detection.settings;
  const cursor = detection.cursor.seek(delimiterEnd);
  for (let plainWords = 0; plainWords < MAX_PLAIN_WORDS; ) {
    detection.holdbackOffset = cursor.length;
    cursor.skip(BETWEEN_WORDS, MAX_DISTANCE);
    const start = cursor.offset;
    if (
      start - delimiterEnd > MAX_DISTANCE * getEscapeWidth(keyMatch) ||
      !cursor.isIn(WORD) ||
      cursor.isOuterQueryDelimiter
    )
      return;
    if (placeholder.startsAt(cursor, start) || placeholder.startsAt(cursor, start - 1)) return;
    detection.holdbackOffset = start;
    if (cursor.skip(LOWER) && cursor.isAt(" ")) {
      plainWords++;
      continue;
    }
    cursor.skip(WORD);
    const { offset: savedOffset } = cursor;
    if (
      savedOffset - start === keyMatch.end - keyMatch.start &&
      cursor.slice(start, savedOffset) === keyMatch.key
    )
      return;
    if (savedOffset - start >= MIN_LENGTH || cursor.isIn(INSIDE_PASSWORD)) {
      const word = trimValueSuffix(cursor, readUnquotedValue(cursor.seek(start)), /[.:]+$/);
      if (matchWord(keyMatch, word) || cursor.maxReadOffset >= cursor.length) return;
      cursor.seek(savedOffset);
    }
  }
}

/** Whether the key's line begins with a hash or an id as long as `word`, as each row of a list does. */
function beginsLikeRow({ detection, start }: KeyMatch, word: string): boolean {
  return FIRST_ID.exec(detection.cursor.sliceBefore(start, MAX_LINE_LENGTH))?.[1]?.length === word.length;
}

function matchWord(keyMatch: KeyMatch, word: ParsedValue): boolean {
  const { cursor } = keyMatch.detection;
  const { text } = word;
  if (text.length < MIN_LENGTH || !/\d|[A-Z].*[A-Z]/.test(text) || LABELLED.test(text)) return false;
  const isQuoted =
    cursor.isIn(QUOTE) && cursor.peek() !== COLON && isInCharset(QUOTE, cursor.getCodeBefore(word.start));
  if (
    isQuoted ? !looksLikePassword(text, keyMatch.classification.kind) : !isRandom(text) || isExpression(text)
  )
    return false;
  const gap = cursor.slice(keyMatch.delimiterEnd, word.start);
  const threshold =
    gap.endsWith("\n") && beginsLikeRow(keyMatch, text) ? undefined : getGapThreshold(gap, word, isQuoted);
  return threshold !== undefined && addMatchIfSecret(keyMatch, word, threshold);
}
