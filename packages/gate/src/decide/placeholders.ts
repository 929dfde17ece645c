import { unescape as decodePercentEscapes } from "node:querystring";
import { decodeRun, ENCODED_RUN, MIN_RUN_LENGTH } from "./encoded-text.ts";

/** The masker replaces secrets within this many layers of base64 or hexadecimal encoding. */
const MAX_ENCODING_DEPTH = 3;
const UNICODE_ESCAPE = /\\{1,8}u([\da-f]{4})/gi;

/** Returns whether `pattern` matches `text`, or `text` decoded from percent, JSON, base64 or hex encoding. */
export function containsPlaceholder(text: string, pattern: RegExp, depth = 0): boolean {
  if (text.search(pattern) >= 0) return true;
  const unescaped = decodeEscapes(text);
  if (unescaped !== text && unescaped.search(pattern) >= 0) return true;
  if (depth === MAX_ENCODING_DEPTH || unescaped.length < MIN_RUN_LENGTH) return false;
  for (const run of unescaped.match(ENCODED_RUN) ?? []) {
    const decoded = decodeRun(run);
    if (decoded && containsPlaceholder(decoded.text, pattern, depth + 1)) return true;
  }
  return false;
}

function decodeEscapes(text: string): string {
  const unescaped = text.includes("\\u")
    ? text.replace(UNICODE_ESCAPE, (_, digits) => String.fromCharCode(Number.parseInt(digits, 16)))
    : text;
  return unescaped.includes("%") ? decodePercentEscapes(unescaped) : unescaped;
}
