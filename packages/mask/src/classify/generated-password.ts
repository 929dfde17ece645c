// Recognizes the output of a password generator that uses all ASCII punctuation. Such a password may resemble
// a path, a template or code by chance, so it is identified by character pairs that those do not contain.
import { computeRandomnessScore } from "./randomness.ts";

export const MIN_GENERATED_LENGTH = 8;
export const MAX_GENERATED_LENGTH = 128;
const UNUSUAL_PAIR_WEIGHT = 4;
/** Random printable ASCII scores about 2 per character, and code scores about 0 or less. */
const MIN_SCORE_PER_CHARACTER = 0.6;
const MIN_SCORE = 10;
const MIN_CHARACTER_CLASS_COUNT = 2;
const CHARACTER_CLASSES = [/[a-z]/, /[A-Z]/, /\d/];

/** Punctuation that tokens, paths, addresses and redaction marks do not contain. */
const RARE_PUNCTUATION = /[^\w./:@=+*-]/;
/** Matches at the first character of each pair that contains punctuation and is unusual in code. */
const UNUSUAL_PAIR = new RegExp(
  `(?!${[
    /\w\w|(.)\1/,
    /[.,:([{=/'"$<-]\w|\w[.,;:()[\]}=/'">-]/,
    /[)\]}'"][)\]}'".,;:([]|[([{=:,][([{'"$]|\$[({]/,
    /\(\)|\[\]|\{\}|[=/-]>|\?\.|!=|<\//,
  ]
    .map(({ source }) => source)
    .join("|")}).(?=.)`,
  "g",
);
/** URLs, complete templates, encrypted values, redacted values, character classes and minified code. */
const KNOWN_SYNTAX =
  /:\/\/|^\$?\{\{.*\}\}$|^\$\{\w+(?::?[-?=].*)?\}$|^ENC[[(]|\*{3}|\.{3}|a-[fz]|A-[FZ]|0-9|\\[wd]\{\d|\w[!=]==\w|(?:&&|\|\|)[a-z(!]+[.(=][a-z]/;

/** A space, another script, or more bytes than the cursor decodes from a chance `%` or backslash. */
const OTHER_ALPHABET = /[ \u0100-\uffff]|(?:[^!-~].*){3}/s;

/** As `computeRandomnessScore`, but also scores the pairs that contain punctuation. */
export const scorePunctuatedText = (text: string): number =>
  computeRandomnessScore(text) + UNUSUAL_PAIR_WEIGHT * (text.match(UNUSUAL_PAIR)?.length ?? 0);

/** Whether `text` is random printable ASCII that includes punctuation. */
export function isGeneratedPassword(text: string): boolean {
  if (text.length < MIN_GENERATED_LENGTH || text.length > MAX_GENERATED_LENGTH) return false;
  if (!RARE_PUNCTUATION.test(text) || OTHER_ALPHABET.test(text)) return false;
  return (
    scorePunctuatedText(text) >= Math.max(MIN_SCORE, MIN_SCORE_PER_CHARACTER * text.length) &&
    CHARACTER_CLASSES.filter((pattern) => pattern.test(text)).length >= MIN_CHARACTER_CLASS_COUNT &&
    !KNOWN_SYNTAX.test(text)
  );
}
