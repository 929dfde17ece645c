// Detects tokens of vendors that have no rule: a prefix such as `acme_live_`, then a long random body.

import { isInBlob } from "../classify/base64.ts";
import { isIdentifierName } from "../classify/field.ts";
import { isIdPrefix } from "../classify/identifiers.ts";
import { classifyKey } from "../classify/key.ts";
import { isMixedCase, looksRandom, UUID } from "../classify/randomness.ts";
import { EXCLUDED_PREFIX_WORDS } from "../rules/keywords.ts";
import { ALPHANUMERIC, createCharset } from "../text/charsets.ts";
import type { DecodedSlice } from "../text/decoded-slice.ts";
import type { DetectionBuilder } from "./detection-builder.ts";
import { PRIORITY } from "./match.ts";

const PREFIX_SEGMENT = /(?:[A-Z]?[a-z]{1,14}|[A-Z]{2,14})\d{0,2}[-_.]/.source;
/** Up to four segments. Only the first may mix cases, or the start of the body would match as a segment. */
const PREFIX = `(([A-Za-z][A-Za-z\\d]{0,13})[-_.](?:${PREFIX_SEGMENT}){0,3})(?!${PREFIX_SEGMENT})`;
/** The lookahead rejects form-encoded text, in which `+` is a space, and paths. */
const BASE64_BODY =
  /(?![A-Za-z\d]+\+[A-Z]?[a-z]+\b|(?:[A-Z]{3,}|[a-z]{3,})[+/])[A-Za-z\d+/]{32,512}={0,2}(?![\w+/=-]|\.\w)/;
/** An optional key id and a dot, then up to three long parts. */
const URL_SAFE_BODY =
  /(?:[A-Za-z\d]{8,19}\.)?[\w-]{20,512}(?:\.[\w-]{20,512}){0,2}(?![\w/-]|\.[a-z]|==?[^=])/;
/** The groups are the prefix, its first segment and the body. */
const PREFIXED_TOKEN = new RegExp(`(?<![\\w-])${PREFIX}(${BASE64_BODY.source}|${URL_SAFE_BODY.source})`, "g");

const SECRET_SEGMENT =
  /^(?:[a-z]{0,3}(?:sk|pat)|[a-z]*(?:key|token|secret)|sec|ak|rk|tk|tok|tkn|priv|private|auth|oauth|access|refresh|bearer)$/;
/** Markers of public values, and English words that end in `sk`. */
const PUBLIC_SEGMENT = /^(?:pk|[a-z]*pub[a-z]*|id|task|risk|disk|desk|mask|ask)$/;
const ENVIRONMENT_SEGMENT = /^(?:live|test|prod|sandbox|api|dev|v\d)$/;
const VENDOR_PREFIX =
  /^[a-z][a-z\d]+[-_](?:[a-z\d]+[-_])?$|^[A-Z]{2,}[-_.]$|^(?:[A-Z]?[a-z]{2,}){1,2}(?:[A-Z]{2,3})?[-_]$/;
const SHORT_VENDOR_PREFIX = /^[a-z]{2,5}_$/;
const CAMEL_CASE_ID_PREFIX = /[a-z](?:I[Dd]|Hash|Ref|Cursor|Nonce)[-_]$/;
/** Longer than a SHA-1 digest if hexadecimal. */
const LONG_LOWER_CASE_BODY = /^(?:[\da-f]{48,}|(?=.*[g-z])[\da-z]{40,})$/;
const PATH_WORD = /(?:^|\/)[a-z]{5,}(?:\/|$)/;
const TRAILING_FIELD_NAME = /([\w-]+)(?:["']?[\s+]?[:=][\s+]?|(?<=-id) )["']?$/;
const KEY_OR_TOKEN_SUFFIX = /key$|token$/i;
const PREFIX_SEPARATOR = createCharset(/[-_.]/);
const ASSIGNMENT_OPERATOR = createCharset(/[=:]/);
const LOWERCASE_A = 97;

const MAX_WORD_LENGTH = 4096;
const MIN_RUN_LENGTH = 10;
const MIN_RANDOM_SEGMENT_LENGTH = 6;
/** Most ids are hexadecimal or shorter than this. */
const MIN_BODY_LENGTH = 32;
const MIN_BODY_LENGTH_AFTER_ENVIRONMENT = 24;
/** A prefix up to this length, with its separator, occurs by chance in base64url. */
const MAX_ACCIDENTAL_PREFIX_LENGTH = 3;
/** In base64url of this length, a prefix of any length occurs by chance. */
const MIN_BLOB_LENGTH = 128;
const MAX_FIELD_LOOKBEHIND = 48;

/** Matches every prefixed token in `word`, with the kind `api-key`. */
export function findGenericTokens(detection: DetectionBuilder, word: DecodedSlice): void {
  if (word.length > MAX_WORD_LENGTH || word.separatorCount === 0 || !mayContainToken(word)) return;
  const { decodedText: plain } = word;
  for (PREFIXED_TOKEN.lastIndex = 0; PREFIXED_TOKEN.lastIndex < word.length; ) {
    const match = PREFIXED_TOKEN.exec(plain);
    if (!match) return;
    const [, prefix = "", firstSegment = "", body = ""] = match;
    const hasOneSegment = prefix.length === firstSegment.length + 1;
    if ((hasOneSegment && isIdPrefix(firstSegment)) || !isToken(prefix, body)) continue;
    const start = word.toTextOffset(match.index);
    if (!isInIdContext(detection, start))
      detection.addMatch(start, word.toTextOffset(PREFIXED_TOKEN.lastIndex), "api-key", PRIORITY.heuristic);
  }
}

/** A fast check: whether a separator is followed by a long alphanumeric run with a digit or a capital. */
function mayContainToken({ units, unitsOffset: offset, length }: DecodedSlice): boolean {
  let runLength = 0;
  // These are 0 or 1, so that the loop has only one branch.
  let hasDigitOrCapital = 0;
  let hasPrefix = 0;
  for (let index = offset; index < offset + length; index++) {
    const code = (units[index] as number) & 0xff;
    const isAlphanumeric = ALPHANUMERIC[code] as number;
    runLength = Math.imul(runLength + 1, isAlphanumeric);
    hasDigitOrCapital = (hasDigitOrCapital | Number(code < LOWERCASE_A)) & isAlphanumeric;
    hasPrefix = (hasPrefix | (PREFIX_SEPARATOR[code] as number)) & ~(ASSIGNMENT_OPERATOR[code] as number);
    if (runLength >= MIN_RUN_LENGTH && (hasDigitOrCapital & hasPrefix) === 1) return true;
  }
  return false;
}

const isRandomSegment = (segment: string) =>
  segment.length >= MIN_RANDOM_SEGMENT_LENGTH && /\d/.test(segment) && looksRandom(segment);

/** `project` excludes a key name such as `project_key`, but is common in the prefixes of secret tokens. */
const isExcludedSegment = (segment: string) => EXCLUDED_PREFIX_WORDS.has(segment) && segment !== "project";

/** Classifies a candidate. The weaker the evidence in `prefix`, the stricter the conditions on `body`. */
function isToken(prefix: string, body: string): boolean {
  if (!looksRandom(body)) return false;
  const segments = prefix.toLowerCase().split(/[-_.]/).slice(0, -1);
  if (segments.some((segment) => PUBLIC_SEGMENT.test(segment) || isRandomSegment(segment))) return false;
  const hasMixedCase = isMixedCase(body);
  const hasBase64Symbols = /[+/]/.test(body);
  if (hasBase64Symbols && (!hasMixedCase || PATH_WORD.test(body))) return false;

  if (segments.some((segment) => SECRET_SEGMENT.test(segment)))
    return (hasMixedCase || body.length >= MIN_BODY_LENGTH) && !segments.some(isExcludedSegment);

  const isDottedName = prefix.includes(".") && !body.includes(".");
  if (UUID.test(body) || isDottedName || isIdPrefix(segments[0] ?? "")) return false;

  if (segments.slice(1).some((segment) => ENVIRONMENT_SEGMENT.test(segment)))
    return hasMixedCase
      ? body.length >= MIN_BODY_LENGTH_AFTER_ENVIRONMENT
      : body.length >= MIN_BODY_LENGTH && prefix.endsWith("_");

  if (!hasMixedCase) return LONG_LOWER_CASE_BODY.test(body) && SHORT_VENDOR_PREFIX.test(prefix);
  if (hasBase64Symbols && !prefix.endsWith("_")) return false;
  const hasVendorPrefix = VENDOR_PREFIX.test(prefix) && !CAMEL_CASE_ID_PREFIX.test(prefix);
  return hasVendorPrefix && body.length >= MIN_BODY_LENGTH && !mayBeBase64UrlData(prefix, body);
}

/** Whether `prefix` and `body` together may be one base64url string, whose start resembles a prefix by chance. */
function mayBeBase64UrlData(prefix: string, body: string): boolean {
  const hasWeakPrefix = prefix.length <= MAX_ACCIDENTAL_PREFIX_LENGTH && !prefix.endsWith("_");
  return (hasWeakPrefix || body.length >= MIN_BLOB_LENGTH) && /[-_]/.test(body);
}

/** Whether the token at `start` is a path segment, part of a blob, or the value of a field such as `cache_key`. */
function isInIdContext(detection: DetectionBuilder, start: number): boolean {
  const { cursor } = detection;
  const textBefore = cursor.sliceBefore(start, MAX_FIELD_LOOKBEHIND);
  const fieldName =
    start === 0 ? detection.readFieldName() : (TRAILING_FIELD_NAME.exec(textBefore)?.[1] ?? "");
  if (textBefore.endsWith("/") || isInBlob(cursor, start) || isIdentifierName(fieldName)) return true;
  return KEY_OR_TOKEN_SUFFIX.test(fieldName) && !classifyKey(fieldName);
}
