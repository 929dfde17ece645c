import { ID_PREFIXES, PUBLISHABLE_KEY_PREFIXES } from "../rules/id-prefixes.ts";
import { ALPHANUMERIC, createCharset } from "../text/charsets.ts";
import type { DecodedSlice } from "../text/decoded-slice.ts";

const ID_PREFIX_SET: ReadonlySet<string> = new Set(ID_PREFIXES);
/** A prefix before a dash needs at least 3 characters. */
const PREFIX = /^([a-z][a-z\d]{0,11})(?:_|(?<=...)-)/;
const PREFIX_SEPARATOR = createCharset(/[-_]/);
const MAX_PREFIX_LENGTH = 12;
const MIN_ID_LENGTH = 16;

export const isIdPrefix = (prefix: string): boolean => ID_PREFIX_SET.has(prefix);

export const isPublicKey = (value: string): boolean =>
  PUBLISHABLE_KEY_PREFIXES.some((prefix) => value.startsWith(prefix));

/** Whether the prefix of `value` marks it as an id or a public key. */
export const isPublicId = (value: string): boolean =>
  value.length >= MIN_ID_LENGTH && (isPublicKey(value) || isIdPrefix(PREFIX.exec(value)?.[1] ?? ""));

/** Whether `word` is an id prefix, one separator and a body. A fast path: most long words have this form. */
export function isPlainId(word: DecodedSlice): boolean {
  if (word.separatorCount !== 1) return false;
  let prefixLength = 0;
  while (prefixLength < MAX_PREFIX_LENGTH && ALPHANUMERIC[word.getCode(prefixLength)] === 1) prefixLength++;
  if (prefixLength === MAX_PREFIX_LENGTH || PREFIX_SEPARATOR[word.getCode(prefixLength)] !== 1) return false;
  return isIdPrefix(word.decodedText.slice(0, prefixLength));
}
