import { isIdentifierName } from "../../../classify/field.ts";
import { isPasswordOrPin, splitKeyName } from "../../../classify/key.ts";
import { isPassphrase } from "../../../classify/plain-words.ts";
import { isRandomWord } from "../../../classify/randomness.ts";
import { describesState } from "../../../classify/status-words.ts";
import { DIRECTIVE_KEYS, DIRECTIVE_PREFIXES } from "../../../rules/key-value-syntax.ts";
import { METADATA_SUFFIXES, splitWords } from "../../../rules/keywords.ts";
import { ANY, LIKELY, OPAQUE, RANDOM } from "../../../rules/thresholds.ts";
import { BACKTICK } from "../../../text/charsets.ts";
import type { ValueThreshold } from "../../../types.ts";
import type { KeyMatch } from "../key-match.ts";
import { MAX_IDENTIFIER_LENGTH, MAX_SHORT_WORD_LENGTH, MAX_STATEMENT_LENGTH } from "../limits.ts";
import { findPatternRule } from "../syntax.ts";
import type { ParsedValue } from "../value-reader.ts";

const COPULAS =
  splitWords(`is was are be to as reads becomes now s es era son será sería a por est était sera ist war
  lautet auf é è e foi para per это jest är er on`);
const ADVERBS = splitWords("now still just currently ahora jetzt this este esta");
/** A verb, a colon or a dash that leads straight to the value. */
const LEADS_TO_VALUE = new RegExp(
  `$(?<=(?:(?:^|[\\s'’])(?:${COPULAS.join("|")})(?: (?:${ADVERBS.join("|")}))?:?|[:：=→—–是为為は는은]|\\s[-/])[\\s*]*(?:\`{3}\\w*\\s+)?)`,
  "i",
);
export const leadsToValue = (gap: string): boolean => LEADS_TO_VALUE.test(gap);
const OWNER_FOLLOWS = / (?:for|of|on|at|de|del|du|für|pour|para|voor) $/;
const OWNER_THEN_IS = /^ (?:for|del?) [^,.:]+ (?:is|es|est) $/;
const OF = /^del?$/;
const OWNERS = "my|mi|mon|mein|minha|mia";
const OWNED = new RegExp(`\\b(?:${OWNERS})(?: \\w+)? $`, "i");
const MAX_OWNER_DISTANCE = 32;
const MAX_OWNER_SEARCH_LENGTH = 40;
const MIN_DISTINCTIVE_VALUE_LENGTH = 12;
const MIN_TOKEN_LENGTH = 16;
const MAX_RELATED_WORD_COUNT = 2;

const PACKAGE_NAME = /^[A-Za-z][a-z_-]+(?:\d|\d?(?:-|==)\d+\.[\d.]+)$/;

const PLAIN_WORD_CONTEXT = new RegExp(`\\b(?:${OWNERS}|ENV|ARG|login)\\s`, "i");

/** A cheap precondition of `isStated` and `getAdjacentThreshold`, on the text before the key. */
export const mayPrecedePlainWord = ({ detection, start, key }: KeyMatch): boolean =>
  findPatternRule(DIRECTIVE_KEYS, key) !== undefined ||
  PLAIN_WORD_CONTEXT.test(detection.cursor.sliceBefore(start, MAX_OWNER_SEARCH_LENGTH));

/** Returns the threshold if only white space separates key and value, as in SQL's `PASSWORD 'x'`. */
function getAdjacentThreshold(
  { classification, key, start, detection }: KeyMatch,
  value: ParsedValue,
): ValueThreshold {
  const isDirective = value.isQuoted
    ? /^[A-Z]+$|_/.test(key)
    : (findPatternRule(DIRECTIVE_KEYS, key) ??
      findPatternRule(DIRECTIVE_PREFIXES, detection.cursor.sliceBefore(start, MAX_STATEMENT_LENGTH)));
  if (isDirective) return ANY;
  // In a list of packages, `Jinja2` follows `google-auth`.
  if (!isPasswordOrPin(classification) && /^[a-z]+(?:-[a-z]+)+$/.test(key) && PACKAGE_NAME.test(value.text))
    return RANDOM;
  const isSpecificKey =
    isPasswordOrPin(classification) || !classification.isSingleWord || /^(?:bearer|auth)$/i.test(key);
  return isSpecificKey || (value.text.length >= MIN_DISTINCTIVE_VALUE_LENGTH && /\d.*\d/.test(value.text))
    ? LIKELY
    : RANDOM;
}

/** Whether `password is` is followed by the password itself, though that is a plain word. */
function isStated(
  { start, detection: { cursor } }: KeyMatch,
  { isQuoted, text, start: valueStart }: ParsedValue,
): boolean {
  if (isQuoted) return cursor.getCodeBefore(valueStart) !== BACKTICK;
  if (isPassphrase(text))
    return /\b(?:is|es|est|ist) $/.test(cursor.sliceBefore(valueStart, MAX_SHORT_WORD_LENGTH));
  return (
    /^[a-zñ]{5,}$/.test(text) &&
    !describesState(text) &&
    OWNED.test(cursor.sliceBefore(start, MAX_OWNER_DISTANCE))
  );
}

const isLogin = ({ key }: KeyMatch, gap: string) => gap.endsWith(" / ") && /^cred/i.test(key);

/** A word, a symbol and digits, which is typical of a password that a person chose. */
const STRONG_PASSWORD =
  /^(?!(?:issue|bug|ticket|order|case|invoice)#)(?=.*\d)[a-z][a-z\d]{3,}[!#$%^&*][a-z\d!#$%^&*]*$/i;
const LIKE_PASSWORD = /^(?=.*[A-Z])(?=.*[a-z])(?=.*\d)[^=`_.]+$/;

/** Whether the key is the verb `pass`. It is a noun after a user name or before an operator. */
function isVerb({ key, start, detection: { cursor } }: KeyMatch, gap: string, value: ParsedValue): boolean {
  if (!/^[Pp]ass$/.test(key) || isRandomWord(value.text) || LIKE_PASSWORD.test(value.text)) return false;
  if (/[^\s`]/.test(gap)) return !leadsToValue(gap) || /\b(?:to|as|a)\s*$|#/.test(gap);
  const isCode =
    cursor.getCodeBefore(value.start) === BACKTICK ||
    /[=`]|^-|^[a-z]+-\d$|^\d+$|^[A-Z\d]+(?:_[A-Z\d]+)+$/.test(value.text);
  return isCode && !/user|login|@/i.test(cursor.sliceBefore(start, MAX_IDENTIFIER_LENGTH));
}

/** Returns the threshold for `value`, given the text `gap` after the key, or `undefined` if it is unrelated. */
export function getSentenceThreshold(
  keyMatch: KeyMatch,
  gap: string,
  value: ParsedValue,
): ValueThreshold | undefined {
  if (isVerb(keyMatch, gap, value)) return undefined;
  if (gap.trim() === "") return getAdjacentThreshold(keyMatch, value);
  const isPassword = isPasswordOrPin(keyMatch.classification);
  if (isPassword && STRONG_PASSWORD.test(value.text)) return LIKELY;
  const leads = leadsToValue(gap);
  if (!leads && value.text.length < MIN_TOKEN_LENGTH && /[a-z] [a-z]+ [a-z]/.test(gap)) return undefined;
  const between = splitKeyName(gap);
  const subject = between.filter((word) => !/^(?:is|was|es|user|login)$/.test(word)).at(-1) ?? "";
  // `the token count is …`, `the password was reset in commit …`
  if (
    METADATA_SUFFIXES.has(between[OF.test(between[0] ?? "") ? 1 : 0] ?? "") ||
    (isIdentifierName(subject) && !/@\S+: $/.test(gap))
  )
    return undefined;
  // After `token: none,` come other fields.
  if (/^:.*,/.test(gap)) return undefined;
  if (leads) {
    const isDirect = between.length <= 1 || (value.isQuoted && OWNER_THEN_IS.test(gap));
    if (isDirect && keyMatch.classification.kind === "password" && isStated(keyMatch, value)) return ANY;
    if (isDirect && keyMatch.classification.threshold === ANY && /^\d{6,}$/.test(value.text)) return ANY;
    return isPassword ||
      isLogin(keyMatch, gap) ||
      between.length <= 1 ||
      value.text.length >= MIN_DISTINCTIVE_VALUE_LENGTH
      ? LIKELY
      : RANDOM;
  }
  if (keyMatch.classification.kind === "authorization" || between.at(-1) === "user") return undefined;
  // `the password for Office365 is …`
  if (OWNER_FOLLOWS.test(gap)) return OPAQUE;
  if (between.length === 0) return isPassword ? LIKELY : RANDOM;
  if (between.length > MAX_RELATED_WORD_COUNT) return /^[\da-f]+$/.test(value.text) ? undefined : OPAQUE;
  return isPassword && /[A-Z].*\d|\d.*[A-Z]/.test(value.text) ? LIKELY : OPAQUE;
}
