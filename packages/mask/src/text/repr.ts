// Python's `repr` doubles the backslashes of the JSON in a string, and leaves its quotes alone. So `\\"` is a
// quote there, while in JSON it ends a string whose last character is a backslash.
import { BACKSLASH, createCharset, isInCharset } from "./charsets.ts";
import { getCodeAt, getCodeOrZero } from "./code-units.ts";

/** One of these follows every string of JSON. */
const AFTER_STRING = createCharset(/[\s,:\]}"\\\0]/);
const BEFORE_STRING = createCharset(/[\s=:,([{]/);
const MAX_STRING_LENGTH = 400;

/** Whether the quote at `offset`, after `backslashCount` backslashes, opens or closes a string of JSON inside a `repr`. */
export function isQuoteInRepr(text: string, offset: number, backslashCount: number): boolean {
  const outerCount = backslashCount & ~(backslashCount + 1);
  if (backslashCount !== 3 * outerCount + 2 || offset === backslashCount) return false;
  if (
    isInCharset(BEFORE_STRING, getCodeAt(text, offset - backslashCount - 1)) &&
    !isInCharset(AFTER_STRING, getCodeOrZero(text, offset + 1))
  )
    return true;
  const from = Math.max(0, offset - MAX_STRING_LENGTH);
  const previous = from + text.slice(from, offset).lastIndexOf('"');
  let first = previous;
  while (first > from && getCodeAt(text, first - 1) === BACKSLASH) first--;
  return previous - first === backslashCount;
}
