import { createClassification } from "../../classify/key.ts";
import {
  EXCLUDED_PREFIX_WORDS,
  EXCLUDED_PREFIX_WORDS_BY_KEYWORD,
  REQUIRED_PREFIX_WORDS,
  STRONG_PREFIX_WORDS,
} from "../../rules/keywords.ts";
import { ANY } from "../../rules/thresholds.ts";
import {
  BLANK,
  CHAR_SPACE,
  COLON,
  createCharset,
  DOUBLE_QUOTE,
  EQUALS,
  FIRST_SPACELESS_SCRIPT,
  isInCharset,
  QUOTE,
} from "../../text/charsets.ts";
import { getCodeAt } from "../../text/code-units.ts";
import type { DecodingCursor } from "../../text/cursor.ts";
import type { KeyClassification } from "../../types.ts";
import type { DetectionBuilder } from "../detection-builder.ts";
import type { KeyMatch } from "./key-match.ts";
import { MAX_ESCAPE_LENGTH, MAX_WORD_LENGTH } from "./limits.ts";
import { findKeyOverride } from "./overrides.ts";
import { skipRequoting } from "./value-reader.ts";

const KEY_CHARACTER = createCharset(/[\w.\xc0-\xffж-]/);
export const KEY_SEGMENT = createCharset(/[\w\xc0-\xffж-]/);
/** Closing delimiters of a key: quotes, the bracket of an index, Markdown's emphasis. */
const CLOSER = createCharset(/["'`\]*]/);
const KEYWORDS_REQUIRING_PREFIX = [...REQUIRED_PREFIX_WORDS.keys(), "code"];
const QUALIFIER = createCharset(/[A-Za-z2\xc0-\xff]/);
export const MAX_KEY_LENGTH = 80;
const MAX_DELIMITER_COUNT = 4;

/** Returns the sensitive key that contains `keyword` at `offset`, or `undefined` if there is none. */
export function readKey(detection: DetectionBuilder, offset: number, keyword: string): KeyMatch | undefined {
  const { cursor, settings } = detection;
  const lastCode = getCodeAt(keyword, keyword.length - 1);
  let start = offset;
  if (lastCode >= FIRST_SPACELESS_SCRIPT) cursor.seek(offset).accept(keyword);
  else {
    start = cursor.findRunStart(offset, KEY_CHARACTER, Math.max(0, offset - MAX_KEY_LENGTH));
    skipKey(cursor.seek(offset));
    if (cursor.isIn(KEY_SEGMENT)) return undefined;
  }
  const end = cursor.offset;
  const key = cursor.slice(start, end);
  let classification = classifyAtCursor(detection, key, lastCode === EQUALS);
  if (dependsOnPreviousWord(detection, keyword, classification))
    classification = classifyWithPreviousWord(detection, start, key, classification);
  if (!classification || settings.placeholder.containsNameAt(cursor, start)) return undefined;

  let isDoubleQuoted = false;
  for (let count = 0; count < MAX_DELIMITER_COUNT && isAtKeyDelimiter(cursor); count++) {
    const { code } = cursor;
    isDoubleQuoted ||= code === DOUBLE_QUOTE;
    skipRequoting(cursor.advance(), code);
  }
  const keyMatch: KeyMatch = {
    detection,
    classification,
    key,
    start,
    end,
    delimiterEnd: cursor.offset,
    isQuoted: cursor.offset > end && isInCharset(QUOTE, cursor.getCodeBefore(cursor.offset)),
    isDoubleQuoted,
  };
  const override = findKeyOverride(cursor, keyMatch);
  if (override === "not-sensitive") return undefined;
  if (override && override !== "unchanged") keyMatch.classification = createClassification(override);
  return keyMatch;
}

/** Whether `cursor` is at a closing delimiter, or at the `?` of an optional property. */
const isAtKeyDelimiter = (cursor: DecodingCursor) =>
  cursor.isIn(CLOSER) || (cursor.isAt("?") && cursor.peek() === COLON);

function classifyAtCursor(
  { cursor, settings }: DetectionBuilder,
  key: string,
  isParameter: boolean,
): KeyClassification | undefined {
  if (!isParameter) return settings.classify(key);
  return cursor.isAt("=") ? settings.classifyParameter(key) : undefined;
}

/** Whether the word before a key with `keyword` can change its `classification`. */
function dependsOnPreviousWord(
  { settings }: DetectionBuilder,
  keyword: string,
  classification: KeyClassification | undefined,
): boolean {
  if (!classification)
    return KEYWORDS_REQUIRING_PREFIX.includes(keyword) || settings.customKeywords.includes(keyword);
  return (
    classification.isSingleWord &&
    (classification.threshold > ANY || EXCLUDED_PREFIX_WORDS_BY_KEYWORD.has(keyword))
  );
}

function skipKey(cursor: DecodingCursor): void {
  const limit = cursor.offset + MAX_KEY_LENGTH;
  cursor.skip(KEY_SEGMENT, MAX_KEY_LENGTH);
  while (cursor.isAt(".") && cursor.offset < limit && isInCharset(KEY_SEGMENT, cursor.peek()))
    cursor.advance().skip(KEY_SEGMENT, MAX_KEY_LENGTH);
}

/** Classifies a key with the word before it: `API key` has a lower threshold than `key`, and `page token` has none. */
function classifyWithPreviousWord(
  { cursor, settings }: DetectionBuilder,
  start: number,
  key: string,
  ownClassification: KeyClassification | undefined,
) {
  if (cursor.getCodeBefore(start) !== CHAR_SPACE) return ownClassification;
  const space = cursor.findRunStart(start, BLANK, Math.max(0, start - MAX_ESCAPE_LENGTH));
  const word = cursor
    .slice(cursor.findRunStart(space, QUALIFIER, Math.max(0, space - MAX_WORD_LENGTH)), space)
    .toLowerCase();
  const isQualifier =
    !ownClassification ||
    STRONG_PREFIX_WORDS.has(word) ||
    EXCLUDED_PREFIX_WORDS.has(word) ||
    EXCLUDED_PREFIX_WORDS_BY_KEYWORD.get(key.toLowerCase())?.has(word);
  return isQualifier ? settings.classify(`${word} ${key}`) : ownClassification;
}
