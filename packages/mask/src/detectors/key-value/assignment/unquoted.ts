// Unquoted values after an assignment operator, which may also be variables or prose.

import { hasFunctionWord } from "../../../classify/allowlist.ts";
import { isExpression } from "../../../classify/expression.ts";
import { classifyKey, splitKeyName } from "../../../classify/key.ts";
import { INFORMAL_PASSPHRASE, isPassphrase } from "../../../classify/plain-words.ts";
import { looksRandom } from "../../../classify/randomness.ts";
import { isLongEnough } from "../../../classify/value.ts";
import { INTERVENING_LINES, KEY_UNDERLINES } from "../../../rules/key-value-syntax.ts";
import { METADATA_SUFFIXES, NEUTRAL_SUFFIXES, splitWords } from "../../../rules/keywords.ts";
import { ANY, LIKELY, RANDOM } from "../../../rules/thresholds.ts";
import { ALPHANUMERIC, BLANK, createCharset, DASH, NEWLINE, QUOTE, SPACE } from "../../../text/charsets.ts";
import type { DecodingCursor } from "../../../text/cursor.ts";
import type { ValueThreshold } from "../../../types.ts";
import { addMatchIfSecret, type KeyContext } from "../key-match.ts";
import {
  MAX_LINE_LENGTH,
  MAX_LOOKBEHIND_LENGTH,
  MAX_PADDING_LENGTH,
  MAX_SEPARATOR_LENGTH,
  MAX_SHORT_WORD_LENGTH,
  MAX_STATEMENT_LENGTH,
} from "../limits.ts";
import { acceptSyntax } from "../syntax.ts";
import { type ParsedValue, readUnquotedValue, readValue, sliceValue } from "../value-reader.ts";

const PHRASE = createCharset(/[A-Za-z\d_ \xc0-\xff]/);
const BEFORE_AMPERSAND = createCharset(/[^&]/);
const FENCE_LANGUAGE = createCharset(/[a-z]/);
const GROUP_LENGTH = 4;
const MIN_GROUP_COUNT = 4;
const MAX_GROUP_COUNT = 8;
const MAX_SHORT_VARIABLE_LENGTH = 3;
/** From this length, a random value is a secret even if it parses as an expression. */
const MIN_RANDOM_EXPRESSION_LENGTH = 20;
const MIN_PASSPHRASE_WORD_COUNT = 3;
const MIN_SEED_WORD_COUNT = 12;
/** Enough for `"] = ` and `: `, if they are escaped. */
const MAX_SUBSCRIPT_END_LENGTH = 12;
const MAX_OPERATOR_LENGTH = 8;
const MAX_ITEM_COUNT = 64;
const COMMON_VARIABLES = new Set(
  splitWords(`value data input result args options opts config params name line match item await function async this
  self typeof lambda yield require return const user body token auth credential credentials cookie cookies pass
  passwd header headers payload response request`),
);

const VARIABLE_NAME_WORDS = new Set([
  ...COMMON_VARIABLES,
  ...METADATA_SUFFIXES,
  ...NEUTRAL_SUFFIXES,
  ...splitWords(
    "get read load hashed encrypted decrypted decoded stored saved generated random entered arg buffer bytes",
  ),
]);

const isVariable = (text: string) => text.length <= MAX_SHORT_VARIABLE_LENGTH || COMMON_VARIABLES.has(text);
const endsLine = (cursor: DecodingCursor) =>
  cursor.isAtEnd || cursor.isIn(NEWLINE) || cursor.isIn(QUOTE) || cursor.isOuterQueryDelimiter;

const beginsLine = (cursor: DecodingCursor, { key }: KeyContext, { start }: ParsedValue) =>
  /(?:^|[\n"])[ \t-]*[\w.-]+: $/.test(cursor.sliceBefore(start, key.length + MAX_STATEMENT_LENGTH));

/** Whether the value is the cause of an error, as in `failed to read password: timeout`. */
const followsFailure = (cursor: DecodingCursor, { start }: ParsedValue) =>
  /\b(?:(?:(?:failed|unable) to|cannot|could not) [a-z]+|error [a-z]+ing) (?!with )(?:[A-Za-z]+ ){0,2}\w+: $/i.test(
    cursor.sliceBefore(start, MAX_LOOKBEHIND_LENGTH),
  );

const followsSubscript = (cursor: DecodingCursor, { start }: ParsedValue) =>
  /["']\] = $/.test(cursor.sliceBefore(start, MAX_SUBSCRIPT_END_LENGTH));

/** Whether `value` is joined words in an INI or YAML line, none of which is typical of a variable's name. */
function isWordsInSetting(
  { detection, classification, key }: KeyContext,
  { text, start }: ParsedValue,
): boolean {
  if (classification.threshold !== ANY || !/^[a-z]{3,}(?:[_A-Z][a-z]{2,})+$/.test(text)) return false;
  if (classifyKey(text) || splitKeyName(text).some((word) => VARIABLE_NAME_WORDS.has(word))) return false;
  // An indented assignment is code.
  return /(?:^|[\n"])(?:[\w.-]+[ \t]+=|[ \t-]*[\w.-]+:) $/.test(
    detection.cursor.sliceBefore(start, key.length + MAX_STATEMENT_LENGTH),
  );
}

/** Handles `key=value` in a shell, a query or a log. A value that parses as a keyword argument must be random. */
export function matchShellAssignment(context: KeyContext, value: ParsedValue): void {
  const { text } = value;
  const { cursor } = context.detection;
  if (!isLongEnough(text.length, context.classification, ANY)) return;
  // API keys contain no ampersand, so the text after one is a parameter without a value.
  if (context.classification.threshold >= RANDOM && text.includes("&")) {
    cursor.seek(value.start).skip(BEFORE_AMPERSAND, value.end - value.start);
    addMatchIfSecret(context, sliceValue(cursor, value.start, cursor.offset), RANDOM);
    return;
  }
  let isCode = false;
  if (context.classification.threshold < RANDOM && isExpression(text)) {
    const isArgument = cursor.isAt(")") || (cursor.isAt(",") && !/^[a-z]{6,}$/.test(text));
    const namesSecret =
      text === context.key ||
      (/[_A-Z]/.test(text) && !INFORMAL_PASSPHRASE.test(text) && classifyKey(text) !== undefined);
    const isShell = /^[A-Z\d_]+$|^-/.test(context.key);
    isCode = /[([\\]/.test(text) || (!isShell && (isArgument || namesSecret || text.includes(".")));
  }
  addMatchIfSecret(context, value, isCode ? RANDOM : ANY);
}

/** Handles `key: value` and `key = value`. Returns true if no other syntax must be tried. */
export function matchSpacedAssignment(context: KeyContext, value: ParsedValue, hasSpace: boolean): boolean {
  const { classification, detection } = context;
  const { cursor } = detection;
  const { text } = value;
  if (classification.kind === "authorization" && /^[A-Z][\w-]*$/.test(text) && cursor.isIn(BLANK))
    return addMatchIfSecret(context, value, LIKELY);
  if (
    classification.kind === "password" &&
    text.length === GROUP_LENGTH &&
    matchGroupedPassword(context, value)
  )
    return true;
  const hasGap = cursor.offset === value.end && cursor.skip(BLANK);
  const hasEnded = hasGap
    ? cursor.isAt("#") || (endsLine(cursor) && !cursor.isIn(QUOTE))
    : cursor.offset === value.end && endsLine(cursor);
  if (classification.threshold >= RANDOM) return addMatchIfSecret(context, value, RANDOM) || hasEnded;
  // `exports.token = token` and `headers["Authorization"] = signature` are code.
  if (context.key.endsWith(`.${text}`) || (/^[a-z_]+$/.test(text) && followsSubscript(cursor, value)))
    return true;
  const isWord = /^\p{L}[\p{Ll}-]*$|^\p{Lu}+$/u.test(text);
  if (!isWord) {
    const isField = hasEnded && classification.kind === "password" && classification.threshold === ANY;
    if (isField && isPassphrase(text) && cursor.sliceBefore(value.start, MAX_OPERATOR_LENGTH).endsWith(": "))
      return addMatchIfSecret(context, value, ANY);
    if (hasEnded && isWordsInSetting(context, value)) return addMatchIfSecret(context, value, ANY);
    if (isExpression(text)) {
      const mayBeRandom = hasEnded && text.length >= MIN_RANDOM_EXPRESSION_LENGTH;
      if (!mayBeRandom || !addMatchIfSecret(context, value, RANDOM)) return /[.[]/.test(text);
    }
    const isWordAndDigits = classification.kind === "password" && /^\p{L}+\d+$/u.test(text) && hasSpace;
    return addMatchIfSecret(context, value, hasEnded || isWordAndDigits ? ANY : LIKELY);
  }
  const isMember = context.key.includes(".") && classifyKey(text) !== undefined;
  // `token: …` is a field where it begins its line, and the end of a message elsewhere.
  const acceptsWord =
    classification.threshold === ANY ||
    (classification.acceptsPlainWord && hasEnded && beginsLine(cursor, context, value));
  const mayBeSecret =
    acceptsWord && !isVariable(text) && !isMember && text !== context.key && !followsFailure(cursor, value);
  if (addMatchIfSecret(context, value, mayBeSecret && hasEnded ? ANY : LIKELY)) return true;
  return (
    mayBeSecret &&
    !hasEnded &&
    hasGap &&
    classification.kind !== "api-key" &&
    classification.kind !== "authorization" &&
    matchPhrase(context, value)
  );
}

/** Handles an app password, which is displayed in groups of four characters. */
function matchGroupedPassword(context: KeyContext, { start }: ParsedValue): boolean {
  const { cursor } = context.detection;
  const { offset: savedOffset } = cursor;
  let groups = 1;
  let end = savedOffset;
  for (
    ;
    groups < MAX_GROUP_COUNT &&
    cursor.accept(" ") &&
    cursor.read(ALPHANUMERIC, MAX_SHORT_WORD_LENGTH).length === GROUP_LENGTH;
    groups++
  )
    end = cursor.offset;
  const value = sliceValue(cursor, start, end);
  cursor.seek(savedOffset);
  return (
    groups >= MIN_GROUP_COUNT &&
    looksRandom(value.text.replaceAll(" ", "")) &&
    addMatchIfSecret(context, value, ANY)
  );
}

/** Handles a plain word followed by more text: a password before the next field, or the start of a passphrase. */
function matchPhrase(context: KeyContext, first: ParsedValue): boolean {
  const { cursor } = context.detection;
  const rest = cursor.read(PHRASE, MAX_LINE_LENGTH);
  if (cursor.isAt(":") || cursor.isAt("="))
    return /^\w+$/.test(rest) && !hasFunctionWord(first.text) && addMatchIfSecret(context, first, ANY);
  if (!endsLine(cursor)) return false;
  const phrase = sliceValue(cursor, first.start, cursor.offset);
  const count = phrase.text.trim().split(" ").length;
  const isPhrase =
    count >= MIN_SEED_WORD_COUNT
      ? /mnemonic|phrase/i.test(context.key)
      : count >= MIN_PASSPHRASE_WORD_COUNT && /^\p{Ll}/u.test(phrase.text) && !hasFunctionWord(phrase.text);
  return isPhrase && addMatchIfSecret(context, phrase, ANY);
}

/** Handles a value on a later line, alone, in a code fence or in a list. The next YAML field is not a value. */
export function findValueBelow(context: KeyContext): true {
  const { cursor } = context.detection;
  if (acceptSyntax(cursor, KEY_UNDERLINES)) cursor.skip(BLANK, MAX_SEPARATOR_LENGTH);
  if (acceptSyntax(cursor, INTERVENING_LINES)) cursor.skip(SPACE, MAX_PADDING_LENGTH);
  if (cursor.accept("value: ") || cursor.accept("default: ")) {
    addMatchIfSecret(context, readValue(cursor), LIKELY);
    return true;
  }
  for (let items = 0; items < MAX_ITEM_COUNT; items++) {
    // The cursor takes a dash before two spaces for a diff's sign.
    const isListed =
      cursor.accept("- ") || cursor.units[cursor.findRunStart(cursor.offset, BLANK, 0) - 1] === DASH;
    const value = isListed || items === 0 ? readValue(cursor) : undefined;
    if (!value || /^[\w.-]+(?::$|=[^=])/.test(value.text) || isExpression(value.text)) break;
    cursor.skip(BLANK);
    if (!endsLine(cursor) || !addMatchIfSecret(context, value, LIKELY) || !isListed) break;
    cursor.skip(SPACE, MAX_PADDING_LENGTH);
  }
  return true;
}

/** Moves past the line that opens a Markdown code fence. */
export function skipFence(cursor: DecodingCursor): boolean {
  const { offset: savedOffset } = cursor;
  if (!cursor.accept("```")) return false;
  cursor.skip(FENCE_LANGUAGE, MAX_SHORT_WORD_LENGTH);
  if (cursor.skip(SPACE, MAX_SEPARATOR_LENGTH)) return true;
  cursor.seek(savedOffset);
  return false;
}

/** Handles a YAML block scalar. The cursor is at its `|` or `>`. */
export function findBlockScalar(context: KeyContext): boolean {
  const { cursor } = context.detection;
  const { offset: savedOffset } = cursor;
  cursor.advance().accept("-");
  if (!cursor.isIn(NEWLINE)) {
    cursor.seek(savedOffset);
    return false;
  }
  for (
    let minThreshold: ValueThreshold = LIKELY;
    cursor.skip(SPACE, MAX_PADDING_LENGTH);
    minThreshold = RANDOM
  ) {
    const value = readUnquotedValue(cursor);
    if (cursor.isIn(BLANK) || !addMatchIfSecret(context, value, minThreshold)) break;
  }
  return true;
}
