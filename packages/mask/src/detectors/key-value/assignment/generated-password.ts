// A generated password may contain quotes, separators and brackets, which other parsers take for syntax.

import { isPlaceholderOrKeyword } from "../../../classify/allowlist.ts";
import { isGeneratedPassword, MIN_GENERATED_LENGTH } from "../../../classify/generated-password.ts";
import { isMixedCase, isRandomEnough, looksRandom } from "../../../classify/randomness.ts";
import { ANY } from "../../../rules/thresholds.ts";
import { QUOTE } from "../../../text/charsets.ts";
import type { KeyClassification } from "../../../types.ts";
import { PRIORITY } from "../../match.ts";
import type { KeyContext } from "../key-match.ts";
import { readPunctuatedWord } from "../punctuated-word.ts";
import { isBeforeJsonToken } from "../value-reader.ts";

/** The alphabet of generators that omit quotes and separators. */
const RESTRICTED_ALPHABET = /^[\w!@#$%^&*()+=?.~-]{8,64}$/;
/** Parts of the names of variables that contain passwords. */
const VARIABLE = /[Pp]ass|PASS|[Pp]wd|PWD|[Pp][Ww]$|^(?:self|this)\.|[Ss]ecret|[Cc]red|[Cc]onf|[Hh]ash/;
/** Possible starts of the syntax after a value. The group that matches is a name. */
const SYNTAX_AFTER_VALUE = new RegExp(
  [
    // The next field or parameter.
    /["'`)\]}]*[&;,|]["']?([A-Za-z_][\w.-]*)["']?[=:[]/,
    // A method call, a closing tag, or the end of an opening tag.
    /["'`][)\]}]*\.([a-z]\w{2,})|<\/([A-Za-z][\w:-]*)>|<(br)\b|["']\/?><?\/?([A-Za-z]+)/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "g",
);
const JOINED_WORDS =
  /^(?:X-)?(?=.*(?:[A-Z]?[a-z]{3}|[A-Z]{4}))(?:[A-Z]?[a-z]{2,}(?![a-z])|[A-Z]{2,}(?![A-Z])|[-_.\d])+$/;
/** A shorter name occurs by chance among punctuation. */
const MIN_DISTINCTIVE_NAME_LENGTH = 4;
const SHORT_NAME = /^(?:[a-z]+|[A-Z][a-z]{2,}|[A-Z]{2,})$/;
/** Punctuation that seldom occurs in a list of fields. */
const NON_FIELD_PUNCTUATION = /[`<>[\]{}\\^~|]|\w["']\w/;
/** A string literal with a prefix, or in a call or a list. Its content is read separately. */
const WRAPPED_LITERAL = /^(?:[bruf@$]{1,2}|[\w.:[\]]*[([{]+)(["']).*\1(?:\W*$|[,:)\]])|^\[\[.*\]\]$/;
const CLOSING_QUOTE = /["'`](?:\W{0,3}|["'`)\]},;]{4,16})$/;
const CLOSING_PUNCTUATION = /[.,;)\]}]{1,3}$|\*\*$/;
/** The rest of a shell's escaped single quote. */
const SHELL_REQUOTING = `"'"'`;
const INNER_DELIMITER = /["'`;,|<>[\]{}\\]/;

/** Whether `match` of `SYNTAX_AFTER_VALUE` is syntax, and not a chance sequence in a password. */
function isSyntax(match: RegExpExecArray): boolean {
  const name = match.slice(1).find(Boolean) ?? "";
  if (name.length >= MIN_DISTINCTIVE_NAME_LENGTH) return JOINED_WORDS.test(name) && !looksRandom(name);
  if (match[0].includes("<")) return SHORT_NAME.test(name);
  const isPlausible = match.index > 0 && SHORT_NAME.test(name) && /=$|["'][:[]$|["'][.>]/.test(match[0]);
  return isPlausible && !NON_FIELD_PUNCTUATION.test(match.input.replace(/<\/?\w+\/?>|["']>/g, " "));
}

/** Returns the start of `word` up to the syntax that follows a value. */
function removeTrailingSyntax(word: string): string {
  const syntax = [...word.matchAll(SYNTAX_AFTER_VALUE)].find(isSyntax);
  const value = word.slice(0, syntax?.index).replace(CLOSING_QUOTE, "");
  const trimmed = value.replace(CLOSING_PUNCTUATION, "");
  // If the generator uses delimiters, a last bracket is as likely to be data.
  return INNER_DELIMITER.test(trimmed) ? value.replace(/[.,;]$/, "") : trimmed;
}

/** Whether `word`, after the opening `quote`, is a triple-quoted string, or a string and the next statement. */
function endsAtClosingQuote(word: string, quote: string): boolean {
  if (word.startsWith(SHELL_REQUOTING)) return true;
  const index = word.indexOf(quote);
  if (index < MIN_GENERATED_LENGTH) return word.startsWith(quote + quote);
  return !INNER_DELIMITER.test(word.slice(0, index)) && /[;,)]/.test(word[index + 1] ?? "");
}

const isRestrictedPassword = (text: string) =>
  RESTRICTED_ALPHABET.test(text) &&
  isRandomEnough(text) &&
  isMixedCase(text) &&
  !VARIABLE.test(text) &&
  !isPlaceholderOrKeyword(text);

/** Whether the value of a key with `classification` may be a generated password. */
export const acceptsGeneratedPassword = ({ kind, threshold, acceptsPlainWord }: KeyClassification): boolean =>
  (threshold === ANY || acceptsPlainWord) && kind !== "authorization";

/** Adds a match for the whole word at the cursor if it is a generated password. Does not move the cursor. */
export function findGeneratedPassword({ detection, classification }: KeyContext): boolean {
  if (!acceptsGeneratedPassword(classification)) return false;
  const { cursor } = detection;
  const { offset: savedOffset } = cursor;
  const isQuoted = cursor.isIn(QUOTE) && !cursor.isEncodedData;
  if (isQuoted && isBeforeJsonToken(cursor)) return false;
  const word = readPunctuatedWord(isQuoted ? cursor.advance() : cursor);
  cursor.seek(savedOffset);
  if (word.length < MIN_GENERATED_LENGTH || WRAPPED_LITERAL.test(word.decodedText)) return false;
  if (isQuoted && endsAtClosingQuote(word.decodedText, String.fromCharCode(cursor.code))) return false;
  const text = removeTrailingSyntax(word.decodedText);
  const isPassword = classification.kind === "password" && classification.threshold === ANY;
  if (!(isPassword && !isQuoted && isRestrictedPassword(text)) && !isGeneratedPassword(text)) return false;
  const end = word.toTextOffset(text.length);
  return detection.addMatch(word.start, end, classification.kind, PRIORITY.keyValue) !== undefined;
}
