// Decides whether a value is a secret, given the classification of its key.

import { SENSITIVE_KEYWORDS } from "../rules/keywords.ts";
import { ANY, LIKELY, OPAQUE, RANDOM } from "../rules/thresholds.ts";
import type { KeyClassification, ValueThreshold } from "../types.ts";
import { isDescription, isPlaceholderOrKeyword, isReference } from "./allowlist.ts";
import { isConstant, isExpression, isTypeName } from "./expression.ts";
import { isGeneratedPassword } from "./generated-password.ts";
import { isPublicId, isPublicKey } from "./identifiers.ts";
import { classifyKey } from "./key.ts";
import { isPlainWord } from "./plain-words.ts";
import { isJoinedWords, isRandomWord, isUnprefixedKey, looksRandom, UUID } from "./randomness.ts";

/** Versions, durations and dates, which are not secrets under any key. */
const VERSION_OR_DATE = /[v^~>=<]*\d+(?:\.[\dx]+)+(?:[-+][\w.]+|m?s)?|\d{4}-\d\d-\d\d\S*/;
const ONLY_VERSION_OR_DATE = new RegExp(`^(?:${VERSION_OR_DATE.source})$`);
/** Letters with digits that are not secrets. */
const TECHNICAL_TERM = new RegExp(
  `^(?:${[
    // Standards and algorithms.
    /(?:sha|md|aes|rsa|[hrep]s|ed|x|ecdsa|secp|pbkdf|argon|base|utf|iso|rfc|pkcs|tls|ssl|oauth|ipv|u?int|float|http|erc|bip|fido|gpt|cve|win|scram-sha|hmac-sha|aws|sigv|chacha|python|node|[cop]\d\d+k_|k)[-_# ]?v?\d*(?<=\d|_)[a-z]{0,4}(?:[-_./][a-z\d]{1,9}){0,3}/,
    // Versions, dates and quantities.
    VERSION_OR_DATE,
    /\d+(?:[-+/]\d+)?-?(?:bits?|bytes?|char[a-z]*|digits?|days?|hours?|min[a-z]*|sec[a-z]*|[kmg]i?b|ms|px|r?em|st|nd|rd|th)(?:-[a-z]+)*/,
    // E-mail and chain addresses, colours, and positions in source files.
    /[\w.+-]+@[a-z][\w-]*(?:\.[a-z]{2,})+/,
    /0x[\da-f]{40}|#[\da-f]{6}|[\w.-]+:\d+:\d+/,
    // Programs with their versions, images with their tags, and ranges of commits.
    /[@a-z][a-z./-]*(?:@[v^~]?\d+\.\d+|\/v?\d+)(?:\.\d+)+/,
    /[a-z][a-z./-]+:\d{1,2}(?:\.\d+)*(?:-[a-z]+)?|[\da-f]{7,40}\.{2,3}[\da-f]{7,40}/,
  ]
    .map(({ source }) => source)
    .join("|")})$`,
  "i",
);
/** Hashes, cache keys that end in one, PGP key ids and fingerprints, Twilio SIDs and ULIDs. */
const HASH_OR_ULID =
  /^(?:(?:(?:(?:[A-Za-z][a-z]*\d*|\d{1,2})-){2,})?(?:[\da-f]{40}|[\da-f]{64})|[\dA-F]{16}|[\dA-F]{40}|[A-Z]{2}[\da-f]{32}|[\dA-HJKMNP-TV-Z]{26})$/;
/** `user:42:profile` and `uploads/3f9a…` are keys of a store, and `SHA256:…` is a digest. */
const NAMESPACED = /^[a-z][a-z_-]{2,}[:/]|^(?:(?:sha|md)\d+[:-]|(?:ed|curve)25519:|secp\w+:)/i;
/** The name of an entry in a secret store: `prod/payments/db`. */
const SECRET_STORE_PATH = /^[a-z][a-z_-]+(?:\/[a-z][a-z_-]+)+$/;
const ONE_WORD = /^[A-Za-z][a-z]+(?:[A-Z_-][a-z]{2,})*$/;

/** The minimum length of a secret, indexed by threshold. */
const MIN_LENGTH_BY_THRESHOLD = [2, 3, 16, 16];
/** The minimum length of an all-digit secret, for the kinds that may be short numbers. */
const MIN_DIGIT_COUNT_BY_KIND: Readonly<Record<string, number>> = { pin: 3, password: 4 };
const MIN_NUMBER_LENGTH = 3;
const MIN_PASSWORD_LENGTH = 6;
const MIN_RANDOM_LETTER_COUNT = 8;
const MIN_RANDOM_PASSWORD_LENGTH = 10;
const MIN_TOKEN_LENGTH = 16;
const MIN_PUBLIC_ID_LENGTH = 24;
const MAX_ID_LENGTH = 64;
const MAX_LABEL_LENGTH = 40;

/** Other detectors mask the inside of PEM blocks and JSON, and preserve their structure. */
const STRUCTURED_VALUE = /^-----BEGIN|^[[{]+"\w+"[:,]/;

/** Whether a value of `length` characters can reach the threshold. This is cheaper than `isSecretValue`. */
export const isLongEnough = (
  length: number,
  classification: KeyClassification,
  minThreshold: ValueThreshold,
): boolean => length >= (MIN_LENGTH_BY_THRESHOLD[Math.max(classification.threshold, minThreshold)] ?? 0);

const isLongBase64 = (value: string) =>
  !/[^\w+/=]/.test(value) && /^[\w+/]{40,}=*$(?<![\da-f]{16})/.test(value);

/** The test for the threshold `RANDOM`. */
function isRandomToken(value: string): boolean {
  const hasTokenAlphabet = /^[\w+/=.~:%|!*$-]+$/.test(value);
  if (!hasTokenAlphabet || !/[A-Za-z\d]{6}|^(?:[A-Z\d]{4,5}-){3}/.test(value)) return false;
  const hasNamespace = NAMESPACED.test(value) && /^[^A-Z]{3}|^SHA|^MD/.test(value);
  if (hasNamespace && !isLongBase64(value)) return false;
  return looksRandom(value) && !TECHNICAL_TERM.test(value);
}

/** The test for the threshold `LIKELY`: whether `value` is unlike a word, for a secret of `kind`. */
export function looksLikePassword(value: string, kind: string): boolean {
  const { length } = value;
  if (length < MIN_PASSWORD_LENGTH)
    return length >= (MIN_DIGIT_COUNT_BY_KIND[kind] ?? MIN_PASSWORD_LENGTH) && /^\d+$/.test(value);
  if (/^[A-Za-z_-]+$/.test(value)) {
    const isRandom = length >= MIN_RANDOM_LETTER_COUNT && looksRandom(value);
    return isRandom && (length >= MIN_TOKEN_LENGTH || !ONE_WORD.test(value));
  }
  if (/^\d+$/.test(value)) return length >= (MIN_DIGIT_COUNT_BY_KIND[kind] ?? MIN_TOKEN_LENGTH);
  const isHardwarePin = kind === "pin" && /^[A-Z]+\d{1,2}$/.test(value);
  if (isHardwarePin) return false;
  if (/\s|[^\0-ԯ]/.test(value) || !/\p{L}/u.test(value) || TECHNICAL_TERM.test(value)) return false;
  if (length >= MIN_TOKEN_LENGTH && looksRandom(value)) return true;
  const isCode = /[([]/.test(value) && (isExpression(value) || /=>|\)\)|\[\d-\d\]/.test(value));
  if (isCode) return false;
  const hasDigitOrInnerSymbol = /\d|\p{L}[!@#$%^&*+?~]+\p{L}/u.test(value);
  if (hasDigitOrInnerSymbol) return true;
  if (kind !== "password") return false;
  return /^\p{Lu}\p{L}+[!#$]+$/u.test(value) || (length >= MIN_RANDOM_PASSWORD_LENGTH && looksRandom(value));
}

const extractLetters = (text: string) => text.toLowerCase().replace(/[^a-z\xc0-\uffff]/g, "");

/** Whether `value` is a label or a name, as in `"password": "Password"` and `ACCESS_TOKEN = "access_token"`. */
function isLabel(value: string, key: string): boolean {
  if (value.length > MAX_LABEL_LENGTH || /\d|^(?:password|secret|pass)$/.test(value)) return false;
  if (!classifyKey(value)) return false;
  const keyLetters = extractLetters(key);
  const valueLetters = extractLetters(value);
  const isNamespacedKey = valueLetters.endsWith(keyLetters) && /^[\w-]+[/.:]/.test(value);
  const isHeaderName = /^x(?:-[a-z]+)+$/i.test(value);
  const isPasswordCaption =
    /^\p{Lu}\p{Ll}+:?$/u.test(value) && SENSITIVE_KEYWORDS.get(valueLetters)?.kind === "password";
  return keyLetters.includes(valueLetters) || isNamespacedKey || isHeaderName || isPasswordCaption;
}

/** The exclusions at the threshold `ANY`. */
function isNonSecretLiteral(value: string, kind: string, key: string, isRandom: boolean): boolean {
  if (/^-?[\d.]+$/.test(value)) return value.length < MIN_NUMBER_LENGTH || /\..*\./.test(value);
  if (!isRandom && /\W/.test(value) && (ONLY_VERSION_OR_DATE.test(value) || isDescription(value)))
    return true;
  if (kind === "secret" && SECRET_STORE_PATH.test(value)) return true;
  return isLabel(value, key) || isPublicKey(value);
}

/** The exclusions at the thresholds above `ANY`. */
function isIdentifier(value: string, kind: string, threshold: number): boolean {
  if (isTypeName(value)) return true;
  if (isConstant(value) && (kind !== "password" || value.includes("_"))) return true;
  if (kind === "password") return value.length >= MIN_PUBLIC_ID_LENGTH && isPublicId(value);
  if (isPublicId(value) || (isJoinedWords(value) && !/\d{3}|\d[a-z]/i.test(value))) return true;
  return threshold === OPAQUE && (UUID.test(value) || HASH_OR_ULID.test(value));
}

/** Whether all of `value` is a secret. `classification` is that of `key`, and the syntax implies `minThreshold`. */
export function isSecretValue(
  value: string,
  classification: KeyClassification,
  minThreshold: ValueThreshold,
  key = "",
): boolean {
  if (!isLongEnough(value.length, classification, minThreshold)) return false;
  const { kind, acceptsPlainWord } = classification;
  let threshold = Math.max(classification.threshold, minThreshold);
  if (threshold < OPAQUE && isUnprefixedKey(value)) return true;
  const isStrongKey = threshold === ANY || (minThreshold === ANY && acceptsPlainWord);
  if (isStrongKey && isGeneratedPassword(value) && !STRUCTURED_VALUE.test(value)) return true;
  if (minThreshold === ANY && acceptsPlainWord && isPlainWord(value)) threshold = ANY;
  if (threshold >= RANDOM && !isRandomToken(value)) return false;
  if (threshold === LIKELY && !looksLikePassword(value, kind)) return false;
  const isRandom = isRandomWord(value);
  if (!isRandom && (isPlaceholderOrKeyword(value) || isReference(value) || STRUCTURED_VALUE.test(value)))
    return false;
  // A prefix such as `org_` does not make an id of a variable's token, or of a body as long as a key.
  const isAssignedToken = minThreshold === ANY && threshold === LIKELY && isRandom && !isPublicKey(value);
  if (isAssignedToken && isPublicId(value) && (value.length > MAX_ID_LENGTH || /^[A-Z\d_]+$/.test(key)))
    return true;
  return threshold === ANY
    ? !isNonSecretLiteral(value, kind, key, isRandom)
    : !isIdentifier(value, kind, threshold);
}
