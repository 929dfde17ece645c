// A value that precedes its key, as in `Use … as the password`.

import { METADATA_SUFFIXES } from "../../../rules/keywords.ts";
import { LIKELY } from "../../../rules/thresholds.ts";
import { createCharset } from "../../../text/charsets.ts";
import type { DetectionBuilder } from "../../detection-builder.ts";
import { addMatchIfPassword } from "../../password.ts";
import { MAX_ESCAPE_LENGTH, MAX_SHORT_WORD_LENGTH } from "../limits.ts";

export const TRAILING_KEY_PHRASES =
  `as the password, as your password, as password, is my password, is the password,
  als passwort, als wachtwoord, como contraseña, como senha, comme mot de passe, come password`.split(/,\s+/);

/** Excludes brackets and commas, because a stream may have emitted the text before one. */
const VALUE = createCharset(/[^\s"'`,(){}[\]<>中]/);
const QUOTE = createCharset(/["'`]/);
const SPACE_BAR = createCharset(/ /);
const LETTER = createCharset(/[a-z]/);
const MAX_VALUE_LENGTH = 128;
const DIGIT_OR_SYMBOL = /[\d!@#$%^&*]/;

function findPrecedingValue(detection: DetectionBuilder, offset: number): void {
  const { cursor } = detection;
  const space = cursor.findRunStart(offset, SPACE_BAR, Math.max(0, offset - MAX_ESCAPE_LENGTH));
  const end = cursor.findRunStart(space, QUOTE, Math.max(0, space - MAX_SHORT_WORD_LENGTH));
  const start = cursor.findRunStart(end, VALUE, Math.max(0, end - MAX_VALUE_LENGTH));
  const text = cursor.slice(start, end);
  if (space < offset && DIGIT_OR_SYMBOL.test(text) && !/[,.:]$/.test(text))
    addMatchIfPassword(detection, { start, end, text, isQuoted: false }, LIKELY);
}

export function findValueBeforePhrase(detection: DetectionBuilder, offset: number, keyword: string): void {
  const { cursor } = detection;
  if (!cursor.seek(offset).accept(keyword)) return;
  // `as the password hash`
  if (!cursor.accept(" ") || !METADATA_SUFFIXES.has(cursor.read(LETTER, MAX_SHORT_WORD_LENGTH)))
    findPrecedingValue(detection, offset);
}

/** The word prefixes of each phrase, including the whole phrase, which `hash` may still follow. */
const PHRASE_PREFIXES = TRAILING_KEY_PHRASES.flatMap((phrase) =>
  phrase.split(" ").map((_, last, all) => `${all.slice(0, last + 1).join(" ")} `),
);
const PASSWORD_LIKE_WORD = /(?<![^\s",(){}[\]<>])(?=[^\s"]*[\d!@#$%^&*])[^\s",(){}[\]<>]{4,}"*/;
const OPEN_PHRASE = new RegExp(
  `${PASSWORD_LIKE_WORD.source}(?: (?:${[...new Set(PHRASE_PREFIXES)].join("|")})?)?$`,
  "i",
);

/** Returns the offset of a password-like last word that a key name may still follow, or -1. */
export function findIncompletePhrase(text: string): number {
  const tailStart = Math.max(0, text.length - 2 * MAX_VALUE_LENGTH);
  const index = text.slice(tailStart).search(OPEN_PHRASE);
  return index < 0 ? -1 : tailStart + index;
}
