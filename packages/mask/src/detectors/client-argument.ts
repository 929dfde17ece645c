// Detects an API key that is passed to a client's constructor, as in `new SearchClient("…")`.
import { API_KEY_CLASSIFICATION } from "../classify/key.ts";
import { UUID } from "../classify/randomness.ts";
import { isSecretValue } from "../classify/value.ts";
import { CLIENT_RULES } from "../rules/calls.ts";
import { RANDOM } from "../rules/thresholds.ts";
import { COMMA, createCharset, isInCharset, QUOTE, SPACE } from "../text/charsets.ts";
import type { DecodingCursor } from "../text/cursor.ts";
import type { DecodedSlice } from "../text/decoded-slice.ts";
import type { DetectionBuilder } from "./detection-builder.ts";
import { MAX_CALL_LENGTH, MAX_INDENT_LENGTH } from "./limits.ts";
import { PRIORITY } from "./match.ts";

const MAX_EARLIER_ARGUMENT_COUNT = 2;
/** An opening quote, including its escapes. */
const MAX_QUOTE_LENGTH = 16;

const CLIENT_NAME = [
  String.raw`(?:Client|Api|API|SDK|Sdk)(?:V\d)?`,
  String.raw`\b(?:${CLIENT_RULES.flatMap((rule) => rule.constructors).join("|")})`,
  "_client",
  // Any class, if the result is assigned to `client`.
  String.raw`[Cc]lient ?= ?(?:new )?[A-Z]\w*`,
].join("|");
const EARLIER_ARGUMENTS = String.raw`(?:[^\s(),]+,\s*){0,${MAX_EARLIER_ARGUMENT_COUNT}}`;
/** A constructor or factory call, up to the opening quote of an argument. The group is the earlier arguments. */
const CLIENT_CALL = new RegExp(`(?:${CLIENT_NAME})(?:(?:\\.|::)new)?\\(\\s*(${EARLIER_ARGUMENTS})["'\`]$`);
/** A call such as `getClient(`, whose argument is an id. */
const LOOKUP_CALL = /\b(?:get|find|load|fetch|delete|remove|update|select)\w*\([^(]*$/i;
const AFTER_ARGUMENT = createCharset(/[,)\s]/);
const BEFORE_ARGUMENT = createCharset(/[(,]/);
/** `%` may start an encoded parenthesis. */
const CALL_OPENER = createCharset(/[(%]/);

/** Matches `word` if it is random and the last string argument of a client call. `quoteEnd` follows its closing quote. */
export function findClientArgument(detection: DetectionBuilder, word: DecodedSlice, quoteEnd: number): void {
  const { cursor } = detection;
  const { start, end } = word;
  if (!endsLastStringArgument(cursor, quoteEnd) || !startsArgument(cursor, start)) return;
  if (!mayFollowParenthesis(cursor, start)) return;
  const textBefore = cursor.sliceBefore(start, MAX_CALL_LENGTH);
  const earlierArguments = CLIENT_CALL.exec(textBefore)?.[1];
  if (earlierArguments === undefined || LOOKUP_CALL.test(textBefore)) return;
  const value = word.decodedText;
  const isPublicId = CLIENT_RULES.some((rule) => rule.publicId?.test(value));
  // A UUID can be a key only as the first argument.
  if (isPublicId || (earlierArguments !== "" && UUID.test(value))) return;
  if (isSecretValue(value, API_KEY_CLASSIFICATION, RANDOM))
    detection.addMatch(start, end, API_KEY_CLASSIFICATION.kind, PRIORITY.heuristic);
}

function endsLastStringArgument(cursor: DecodingCursor, quoteEnd: number): boolean {
  if (!cursor.seek(quoteEnd).isIn(AFTER_ARGUMENT)) return false;
  if (cursor.code === COMMA) cursor.advance().skip(SPACE, MAX_INDENT_LENGTH);
  return !cursor.isIn(QUOTE);
}

function startsArgument(cursor: DecodingCursor, valueStart: number): boolean {
  const quoteStart = cursor.findRunStart(valueStart, QUOTE, Math.max(0, valueStart - MAX_QUOTE_LENGTH));
  const spaceStart = cursor.findRunStart(quoteStart, SPACE, Math.max(0, quoteStart - MAX_INDENT_LENGTH));
  return isInCharset(BEFORE_ARGUMENT, cursor.getCodeBefore(spaceStart));
}

/** A fast check on undecoded text, which rejects the elements of long arrays. */
function mayFollowParenthesis({ units }: DecodingCursor, valueStart: number): boolean {
  const minOffset = Math.max(0, valueStart - MAX_CALL_LENGTH + 1);
  let commaCount = 0;
  for (
    let offset = valueStart - 1;
    offset >= minOffset && commaCount <= MAX_EARLIER_ARGUMENT_COUNT;
    offset--
  ) {
    if (isInCharset(CALL_OPENER, units[offset] as number)) return true;
    commaCount += Number(units[offset] === COMMA);
  }
  return false;
}
