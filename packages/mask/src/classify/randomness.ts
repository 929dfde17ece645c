import { createCharset, LOWER } from "../text/charsets.ts";
import { getCodeAt } from "../text/code-units.ts";

/** For each letter from a to z, those that commonly follow it in English words and in identifiers. */
const COMMON_BIGRAMS =
  `bcdfgiklmnprstuvwxy aeijlorsuy acehiklorstuy adeilorsuy abcdefgiklmnopqrstuvwxy aefilorstuy
  aeghilnorsu aeiortu abcdefglmnoprstvxz aeosu aeis adeiklopstuvy abeilmopsuy acdefgiklnopstuvy
  abcdefgiklmnoprstuvwx adehiloprstuy u acdefgiklmnoprstuvy acehiklopstuwy acehiloprstuwy abcdefgilmnprst aeio
  aehinors ceipt eimnpst ae`.split(/\s+/);

const getCharacterClass = (code: number) =>
  code >= 97 && code <= 122 ? "a" : code >= 65 && code <= 90 ? "A" : code >= 48 && code <= 57 ? "0" : "";

function computeBigramWeight(first: number, second: number): number {
  const classes = getCharacterClass(first) + getCharacterClass(second);
  if (classes.length < 2 || classes === "00") return 0;
  if (classes === "0a") return 5;
  if (classes === "aA" || classes.includes("0")) return 3;
  if (!COMMON_BIGRAMS[(first | 32) - 97]?.includes(String.fromCharCode(second | 32))) return 4;
  return classes === "aa" ? -3 : classes === "AA" ? -2 : -1;
}

/** The weight of each ASCII bigram: positive if typical of random text, negative if typical of words. */
const BIGRAM_WEIGHTS = new Int8Array(128 * 128);
for (let first = 48; first <= 122; first++)
  for (let second = 48; second <= 122; second++)
    BIGRAM_WEIGHTS[(first << 7) | second] = computeBigramWeight(first, second);

/** Weights for the prefilter, which must not miss: upper-case bigrams are never negative, and digit bigrams are 1. */
export const LENIENT_BIGRAM_WEIGHTS = BIGRAM_WEIGHTS.slice();
for (let first = 65; first <= 90; first++)
  for (let pair = (first << 7) | 65; pair <= ((first << 7) | 90); pair++)
    LENIENT_BIGRAM_WEIGHTS[pair] = Math.max(0, BIGRAM_WEIGHTS[pair] ?? 0);

for (let first = 48; first <= 57; first++)
  LENIENT_BIGRAM_WEIGHTS.fill(1, (first << 7) | 48, (first << 7) | 58);

const UPPER_OR_DIGIT = createCharset(/[A-Z\d]/);
const SAMPLE_LENGTH = 96;
const HEXADECIMAL = /^(?:[\da-f-]{16,}|[\dA-F-]{16,})$/;
export const UUID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i;

/** Random alphanumeric text scores about 2 per character. Identifiers score below 1, except short acronyms. */
export const isCertainlyRandomScore = (score: number, length: number): boolean =>
  length >= 12 && score >= Math.min(length, SAMPLE_LENGTH);

/** Scores `code` after `earlier` and `previous`. One lower-case letter between capitals or digits adds 2. */
export const scoreCharacter = (earlier: number, previous: number, code: number): number =>
  (BIGRAM_WEIGHTS[(previous << 7) | code] as number) +
  2 * ((UPPER_OR_DIGIT[earlier] as number) & (LOWER[previous] as number) & (UPPER_OR_DIGIT[code] as number));

/** Caches the last score, because consecutive checks score the same value. */
const lastScored = { text: "", score: 0 };

/** Above zero for the output of a random generator, and well below for words in any case style. */
export function computeRandomnessScore(text: string): number {
  if (text === lastScored.text) return lastScored.score;
  let score = 0;
  for (
    let offset = 0, earlier = 0, previous = 0, length = Math.min(text.length, SAMPLE_LENGTH);
    offset < length;
    offset++
  ) {
    const code = Math.min(127, getCodeAt(text, offset));
    score += scoreCharacter(earlier, previous, code);
    earlier = previous;
    previous = code;
  }
  lastScored.text = text;
  lastScored.score = score;
  return score;
}

/** Stricter than `looksRandom` and weaker than `isCertainlyRandomScore`, for text that contains symbols. */
export const isRandomEnough = (text: string): boolean => 2 * computeRandomnessScore(text) >= text.length;

const PLAIN_KEY = /^(?!0x)[A-Za-z\d]{13}[\w+/=-]*$/;
const LONG_WORD = /^[A-Za-z\d][\w+=-]*$/;
const BLANKED_RUN = /xxxx|XXXX|__/;

/** Whether `text` has no vendor prefix, and is too random to be code, a word or a placeholder. */
export const isUnprefixedKey = (text: string): boolean =>
  text.length >= 20 &&
  isCertainlyRandomScore(computeRandomnessScore(text), text.length) &&
  PLAIN_KEY.test(text) &&
  !BLANKED_RUN.test(text);

export const looksRandom = (text: string): boolean =>
  computeRandomnessScore(text) > 2 ||
  (text.length >= 16 && HEXADECIMAL.test(text) && /[a-f]/i.test(text) && /\d/.test(text));

/** Whether a value is one long random word without a redacted part. Templates and references never are. */
export const isRandomWord = (text: string): boolean =>
  text.length > 16 && looksRandom(text) && LONG_WORD.test(text) && !BLANKED_RUN.test(text);

export const isMixedCase = (text: string): boolean => /[a-z]/.test(text) && /[A-Z]/.test(text);

/** Whether `text` is several ordinary words joined, as a slug or an identifier is. */
export function isJoinedWords(text: string): boolean {
  if (computeRandomnessScore(text) >= 0) return false;
  const parts = text.split(/[-_./ ]|(?<=[a-z]{2})(?=[A-Z][a-z])/);
  return (
    parts.length > 1 &&
    parts.every((part) => part.length < 16 && !/\d{9}/.test(part)) &&
    !HEXADECIMAL.test(text)
  );
}
