// The entry point: parses a sensitive key, and selects the syntaxes in which to search for its value.
import { COMMAND_FLAG } from "../../classify/allowlist.ts";
import { KEY_DECLARATION_SUFFIXES } from "../../rules/key-value-syntax.ts";
import { ANY, LIKELY } from "../../rules/thresholds.ts";
import {
  BLANK,
  CLOSING_BRACKET,
  COLON,
  createCharset,
  DASH,
  DIGIT,
  FIRST_SPACELESS_SCRIPT,
  isInCharset,
  NEWLINE,
  SPACE,
} from "../../text/charsets.ts";
import type { DecodingCursor } from "../../text/cursor.ts";
import type { DetectionBuilder } from "../detection-builder.ts";
import { findAssignedValue } from "./assignment/assignment.ts";
import { findItems } from "./assignment/collections.ts";
import { findGeneratedPassword } from "./assignment/generated-password.ts";
import { skipAssignment } from "./assignment/operator.ts";
import { findValueBelow, skipFence } from "./assignment/unquoted.ts";
import { addMatchIfSecret, type KeyMatch } from "./key-match.ts";
import { KEY_SEGMENT, MAX_KEY_LENGTH, readKey } from "./key-reader.ts";
import {
  MAX_PADDING_LENGTH,
  MAX_SEPARATOR_LENGTH,
  MAX_SHORT_WORD_LENGTH,
  MAX_WORD_LENGTH,
} from "./limits.ts";
import { findAfterAttributes, findInElement, findInNextElement } from "./markup/element.ts";
import { findNearbyValue } from "./prose/proximity.ts";
import { findAnswer, findTypedValue } from "./prose/reply.ts";
import { findSeedPhrase, SEED_PHRASE_KEY } from "./prose/seed-phrase.ts";
import { findInProse } from "./prose/sentence.ts";
import { precedesSpacelessProse } from "./prose/spaceless.ts";
import { findAdjacentValue, findValueField } from "./record/name-value.ts";
import { acceptSyntax } from "./syntax.ts";
import { findInColumn } from "./table/table.ts";
import { readValue } from "./value-reader.ts";

const LETTER = createCharset(/[A-Za-z]/);
const OPENS_SEGMENT = createCharset(/[A-Za-z[]/);
const ATTRIBUTE_LIST = createCharset(/[\w[\]=* ]/);
const JOINS_WORDS = createCharset(/[ _-]/);
/** Enough for `? "` or a path segment's last character and colon, if they are escaped. */
const MAX_TERNARY_PREFIX_LENGTH = 12;
const MAX_SEGMENT_PREFIX_LENGTH = 8;
/** In help text, a metavariable or a description follows a flag. */
const HELP_WORD = /^(?:[A-Z_]+|[A-Z]?[a-z]{1,4}|(?:option|flag|argument)s?\W?)$/;

/** Searches for the value in one syntax. A truthy result means that no other syntax must be tried. */
type ValueLocator = (keyMatch: KeyMatch) => unknown;
const DEFAULT_LOCATORS: ValueLocator[] = [
  findValueField,
  findInColumn,
  findAdjacentValue,
  findUnderHeading,
  findTypedValue,
  findInProse,
  findNearbyValue,
  findAnswer,
];
const PROSE_LOCATORS: ValueLocator[] = [findInProse, findNearbyValue];
const TAG_LOCATORS: ValueLocator[] = [findValueField, findAfterAttributes, ...DEFAULT_LOCATORS.slice(1)];
const BEFORE_TAG_NAME = createCharset(/[<:"']/);

/**
 * Parses the key that contains `keyword` at `offset`, and adds a match for its value. The separator after the
 * key determines where the value is, and which threshold it must reach.
 */
export function findKeyValue(detection: DetectionBuilder, offset: number, keyword: string): void {
  // A key such as `authToken` contains two keywords, and is parsed once.
  const keyMatch = offset < detection.keyEnd ? undefined : readKey(detection, offset, keyword);
  if (!keyMatch) return;
  detection.keyEnd = keyMatch.end;
  const { cursor } = detection;
  const { delimiterEnd } = keyMatch;
  // In `user:<password>@host`, the key is a placeholder and the host is not its value.
  if (cursor.seek(delimiterEnd).isAt("@") || cursor.accept(">@")) return;
  // A module or a class, as in `auth::password::verify`.
  if (cursor.accept("::") && /^\w*[A-Za-z]$/.test(cursor.read(KEY_SEGMENT, MAX_KEY_LENGTH))) return;
  cursor.seek(delimiterEnd);
  if (SEED_PHRASE_KEY.test(keyMatch.key) && findSeedPhrase(keyMatch)) return;
  const hasSpace = cursor.seek(delimiterEnd).skip(BLANK, MAX_PADDING_LENGTH);
  acceptSyntax(cursor, KEY_DECLARATION_SUFFIXES);
  if (hasSpace && cursor.isAt("[") && skipAttributeList(cursor)) keyMatch.isDoubleQuoted = false;
  const operator = skipAssignment(cursor, hasSpace);
  if (operator === ":" && isNonAssigningColon(keyMatch, hasSpace)) return;
  const { matchCount } = detection;
  if (operator) {
    if (findAssignedValue(keyMatch, operator, keyMatch.isDoubleQuoted) || detection.matchCount > matchCount)
      return;
    detection.backtrackTo(delimiterEnd);
  }
  for (const find of operator ? PROSE_LOCATORS : selectLocators(keyMatch, hasSpace)) {
    if (find(keyMatch) || detection.matchCount > matchCount) return;
    detection.backtrackTo(delimiterEnd);
  }
}

/** Handles `recovery code` and similar keys. `code` is too common to be a trigger, so `qualifier` is one. */
export function findRecoveryCode(detection: DetectionBuilder, offset: number, qualifier: string): void {
  const cursor = detection.cursor.seek(offset);
  if (!cursor.accept(qualifier)) return;
  if (cursor.isIn(JOINS_WORDS)) cursor.advance();
  const start = cursor.offset;
  if (cursor.accept("code")) findKeyValue(detection, start, "code");
}

/** Whether the colon after the key is part of a path, as in `arn:aws:…:secret:name`, or of `isShown ? "password" : …`. */
function isNonAssigningColon(
  { detection: { cursor }, start, isQuoted }: KeyMatch,
  hasSpace: boolean,
): boolean {
  if (isQuoted) return hasSpace && /\? ["']$/.test(cursor.sliceBefore(start, MAX_TERNARY_PREFIX_LENGTH));
  if (
    cursor.getCodeBefore(start) !== COLON ||
    !/[\w*;})]:$/.test(cursor.sliceBefore(start, MAX_SEGMENT_PREFIX_LENGTH))
  )
    return false;
  const { offset: savedOffset } = cursor;
  const isSegment = cursor.isIn(OPENS_SEGMENT) || (cursor.skip(DIGIT, MAX_WORD_LENGTH) && cursor.isAt(":"));
  cursor.seek(savedOffset);
  return isSegment;
}

/** Skips a prompt's default or an accessibility tree's attributes: `"Password" [ref=e5]: …`. */
function skipAttributeList(cursor: DecodingCursor): boolean {
  const { offset: savedOffset } = cursor;
  cursor.skip(ATTRIBUTE_LIST, MAX_SEPARATOR_LENGTH);
  if (cursor.isAt(":") && cursor.getCodeBefore(cursor.offset) === CLOSING_BRACKET) return true;
  cursor.seek(savedOffset);
  return false;
}

function selectLocators(keyMatch: KeyMatch, hasSpace: boolean): ValueLocator[] {
  const { start, isQuoted } = keyMatch;
  const { cursor } = keyMatch.detection;
  if (cursor.code >= FIRST_SPACELESS_SCRIPT && precedesSpacelessProse(keyMatch)) return [findInColumn];
  const isFlag = hasSpace && !isQuoted && cursor.units[start] === DASH;
  if (isFlag && !cursor.isIn(LETTER)) return [findAfterFlag];
  if (cursor.isAt(">")) return [findInElement, findNearbyValue];
  if (cursor.isAt("<")) return [findInNextElement, findNearbyValue];
  if (cursor.isAt("(") && !hasSpace) return [() => findItems(keyMatch, LIKELY), findNearbyValue, findAnswer];
  if (hasSpace && cursor.isIn(LETTER) && isInCharset(BEFORE_TAG_NAME, cursor.getCodeBefore(start)))
    return TAG_LOCATORS;
  return isFlag ? [findAfterFlag] : DEFAULT_LOCATORS;
}

/** Handles a key at the end of a line, above a code fence. */
function findUnderHeading(keyMatch: KeyMatch): void {
  const cursor = keyMatch.detection.cursor.seek(keyMatch.delimiterEnd);
  if (cursor.isIn(NEWLINE) && cursor.skip(SPACE, MAX_SHORT_WORD_LENGTH) && skipFence(cursor))
    findValueBelow(keyMatch);
}

function findAfterFlag(keyMatch: KeyMatch): void {
  const { cursor } = keyMatch.detection;
  if (/^--?no-|stdin$/.test(keyMatch.key)) return;
  findGeneratedPassword(keyMatch);
  if (cursor.isAt("-") && !keyMatch.key.startsWith("--")) return;
  const value = readValue(cursor);
  if (!value || COMMAND_FLAG.test(value.text)) return;
  const hasNextWord = cursor.skip(BLANK) && cursor.isIn(LETTER);
  addMatchIfSecret(
    keyMatch,
    value,
    !value.isQuoted && (hasNextWord || HELP_WORD.test(value.text)) ? LIKELY : ANY,
  );
}
