// Detects random words that have no format of their own, by the text directly before or after them.

import { API_KEY_CLASSIFICATION, classifyKey, splitKeyName } from "../classify/key.ts";
import { isMixedCase, looksRandom, UUID } from "../classify/randomness.ts";
import { isSecretValue } from "../classify/value.ts";
import { CREDENTIAL_OWNERS } from "../rules/credential-owners.ts";
import { JWK_PRIVATE_FIELD } from "../rules/fields.ts";
import { RANDOM } from "../rules/thresholds.ts";
import { TOKEN_PATH_RULES } from "../rules/urls.ts";
import { PAIRED_SECRET_RULES } from "../rules/vendors/paired-secrets.ts";
import { createCharset, QUOTE } from "../text/charsets.ts";
import type { DecodedSlice } from "../text/decoded-slice.ts";
import type { Match } from "../types.ts";
import type { DetectionBuilder } from "./detection-builder.ts";
import { PRIORITY } from "./match.ts";

/** The private parameters of RFC 7518, section 6, up to the opening quote of the value. */
const ENDS_IN_JWK_PARAMETER = /$(?<=(?:["']|[\n,{] *)(?:d|p|q|dp|dq|qi|k)["']?\s*:\s*["'])/;
const MAX_JWK_LOOKBEHIND = 64;

/** Matches `word` if it is the value of a private parameter of a JSON Web Key. */
export function findJwkParameter(detection: DetectionBuilder, word: DecodedSlice): void {
  const { cursor } = detection;
  const { start, end } = word;
  if (word.hasPunctuation && !/^[\w+/-]+=*$/.test(word.decodedText)) return;
  const isParameter =
    start === 0
      ? JWK_PRIVATE_FIELD.test(detection.readFieldName())
      : cursor.seek(end).isIn(QUOTE) &&
        ENDS_IN_JWK_PARAMETER.test(cursor.sliceBefore(start, MAX_JWK_LOOKBEHIND));
  if (!isParameter) return;
  if (isMixedCase(word.decodedText) && looksRandom(word.decodedText))
    detection.addMatch(start, end, "private-key", PRIORITY.syntax);
}

const PATH_TOKEN = new RegExp(
  String.raw`/(?:${TOKEN_PATH_RULES.map(({ segment }) => segment.source).join("|")})/([\w-]{20,}=*)(?=/?[.:!]?$)`,
);

const MIN_PATH_LENGTH = 26;

/** Matches the last segment of the path `word`, if it is random and follows one of `TOKEN_PATH_RULES`. */
export function findPathToken(detection: DetectionBuilder, word: DecodedSlice): void {
  const match =
    word.hasPunctuation && word.length > MIN_PATH_LENGTH ? PATH_TOKEN.exec(word.decodedText) : null;
  const token = match?.[1];
  if (!token || !isSecretValue(token, API_KEY_CLASSIFICATION, RANDOM)) return;
  if (UUID.test(token) && !match[0].startsWith("/reset/")) return;
  const end = match.index + match[0].length;
  detection.addMatch(
    word.toTextOffset(end - token.length),
    word.toTextOffset(end),
    "token",
    PRIORITY.keyValue,
  );
}

const OWNER_NAMES: ReadonlySet<string> = new Set(CREDENTIAL_OWNERS);
const UNPREFIXED_KEY = /^([\w.-]{1,64}=)?([A-Za-z\d]{32,128})$/;
const ENDS_IN_NAME = /$(?<=(\w+)["']? ?[:=] ?["']?)/;
const MIN_UNPREFIXED_KEY_LENGTH = 32;
const MAX_NAME_LOOKBEHIND = 32;

/** Matches a random `word` that is assigned to one of `CREDENTIAL_OWNERS`, as in `deepgram = "…"`. */
export function findOwnedKey(detection: DetectionBuilder, word: DecodedSlice): void {
  if (word.length < MIN_UNPREFIXED_KEY_LENGTH || (word.separatorCount > 0 && !word.hasPunctuation)) return;
  const [, assignment = "", key] = UNPREFIXED_KEY.exec(word.decodedText) ?? [];
  if (!key) return;
  const start = word.toTextOffset(assignment.length);
  const name =
    start === 0
      ? /\w*$/.exec(detection.readFieldName().slice(-MAX_NAME_LOOKBEHIND))?.[0]
      : ENDS_IN_NAME.exec(detection.cursor.sliceBefore(start, MAX_NAME_LOOKBEHIND))?.[1];
  if (name && OWNER_NAMES.has(name.toLowerCase()) && isSecretValue(key, API_KEY_CLASSIFICATION, RANDOM))
    detection.addMatch(start, word.end, API_KEY_CLASSIFICATION.kind, PRIORITY.keyValue);
}

const PAIR_SEPARATOR = createCharset(/[\s,;:|"']/);
const BASE64_DIGIT = createCharset(/[A-Za-z\d+/]/);
const MAX_PAIR_SEPARATOR_LENGTH = 32;
/** Before decoding, so it leaves a margin for escapes. */
const MAX_PAIRED_SECRET_LENGTH = 160;

/** Matches the secret directly after `keyId`, if one of `PAIRED_SECRET_RULES` applies to its kind. */
export function findPairedSecret(detection: DetectionBuilder, keyId: Match): void {
  const { cursor } = detection;
  const rule = PAIRED_SECRET_RULES.find(({ keyIdKind }) => keyIdKind === keyId.kind);
  if (!rule || !cursor.seek(keyId.end).skip(PAIR_SEPARATOR, MAX_PAIR_SEPARATOR_LENGTH)) return;
  cursor.accept("/ ");
  const start = cursor.offset;
  const secret = cursor.read(BASE64_DIGIT, MAX_PAIRED_SECRET_LENGTH);
  if (secret.length === rule.length && isMixedCase(secret) && looksRandom(secret))
    detection.addMatch(start, cursor.offset, rule.id, PRIORITY.syntax);
}

/** "is" and "as" in English, Spanish, German, French, Portuguese and Italian. */
const LINKING_WORDS: ReadonlySet<string> = new Set("is as es como ist als est comme é è come".split(" "));
/** The words that may start the key name: determiners in the same languages, and `api`. */
const PHRASE_OPENERS: ReadonlySet<string> = new Set(
  "my the our your mi el la mon ma le mein meine minha meu il a o api".split(" "),
);
const LINKING_WORD_INITIAL = createCharset(
  new RegExp(`[${Array.from(LINKING_WORDS, (word) => word[0]).join("")}]`),
);
const LOWER_CASE_LETTER = createCharset(/[a-z\xe0-\xff]/);
const PHRASE_CHARACTER = createCharset(/[A-Za-z\xc0-\xff _]/);
const MAX_LINKING_WORD_LENGTH = 8;
const MAX_PHRASE_LENGTH = 48;
const MAX_PHRASE_WORD_COUNT = 5;

/** Matches `word` if a phrase such as "is my API key" starts at `phraseStart`. */
export function findValueBeforePhrase(
  detection: DetectionBuilder,
  word: DecodedSlice,
  phraseStart: number,
): void {
  const cursor = detection.cursor.seek(phraseStart);
  const hasLinkingWord =
    cursor.isIn(LINKING_WORD_INITIAL) &&
    LINKING_WORDS.has(cursor.read(LOWER_CASE_LETTER, MAX_LINKING_WORD_LENGTH));
  if (!hasLinkingWord || !looksRandom(word.decodedText)) return;
  const phrase = splitKeyName(cursor.read(PHRASE_CHARACTER, MAX_PHRASE_LENGTH)).slice(
    0,
    MAX_PHRASE_WORD_COUNT,
  );
  const keywordIndex = phrase.findIndex((phraseWord) => classifyKey(phraseWord));
  if (keywordIndex < 0 || !PHRASE_OPENERS.has(phrase[0] ?? "")) return;
  const classifyUpTo = (lastIndex: number) => classifyKey(phrase.slice(0, lastIndex + 1).join(" "));
  // The word after the keyword may be a metadata suffix, as in "the key fingerprint".
  const classification = classifyUpTo(keywordIndex + 1) && classifyUpTo(keywordIndex);
  if (classification && isSecretValue(word.decodedText, classification, RANDOM))
    detection.addMatch(word.start, word.end, classification.kind, PRIORITY.keyValue);
}
