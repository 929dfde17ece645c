// Values that consist only of words. They are secrets only where the syntax is unambiguous.
import { createWordSet } from "../rules/keywords.ts";

/** Values of `token` and `pass` in lexers, editor themes and test reports. */
const TECHNICAL_TERMS =
  createWordSet(`identifier keyword comment operator literal variable constant delimiter punctuation whitespace newline
  invalid regexp symbol primary secondary access refresh session personal partial pending skipped passed`);
/** Excludes upper-case words, such as currency symbols, and short capitalized words, such as a model's `Hello`. */
const PLAIN_WORD = /^(?![A-Z_-]+$|[A-Z][a-z]{0,7}$)[A-Za-z][A-Za-z_-]{4,}[A-Za-z](?:[-_]\d{1,4})?$/;

export const isPlainWord = (value: string): boolean => PLAIN_WORD.test(value) && !TECHNICAL_TERMS.has(value);

/** A value such as `my_secret_pw` is usually a password, and seldom a variable. */
export const INFORMAL_PASSPHRASE = /^(?:my|super|top)[_A-Z][A-Za-z_]+$/;
const JOINED_WORDS = /^(?:[a-z]{3,}(?:-[a-z]{3,}){2,}|(?:[A-Z][a-z]{2,}){3,})\.?$/;

/** Whether `text` is joined words, as in `CorrectHorseBattery`, that name neither a password field nor a type. */
export const isPassphrase = (text: string): boolean =>
  INFORMAL_PASSPHRASE.test(text) ||
  (JOINED_WORDS.test(text) && !/pass|string|type|field|option|input/i.test(text));
