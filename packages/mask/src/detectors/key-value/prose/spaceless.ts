import { CHAR_SPACE, FIRST_SPACELESS_SCRIPT } from "../../../text/charsets.ts";
import { getCodeAt } from "../../../text/code-units.ts";
import type { DecodingCursor } from "../../../text/cursor.ts";
import type { TextRange } from "../../../types.ts";
import type { KeyMatch } from "../key-match.ts";
import { isQuoteCode } from "../value-reader.ts";

/** Exceeds the distance from a key at which a sentence's value or a question's answer can start. */
const LOOKAHEAD_LENGTH = 160;
const MIN_VALUE_LENGTH = 3;

/** Nearby keys have overlapping lookaheads, which are read once. */
const lastProseRanges = new WeakMap<DecodingCursor, TextRange>();

/**
 * Whether a Chinese, Japanese or Korean key is followed only by prose in such a script. A value there is
 * quoted or in another script, so this one pass replaces the search for each syntax.
 */
export function precedesSpacelessProse({ detection: { cursor }, key, end }: KeyMatch): boolean {
  const limit = end + LOOKAHEAD_LENGTH;
  if (getCodeAt(key, 0) < FIRST_SPACELESS_SCRIPT || limit >= cursor.length) return false;
  const { units } = cursor;
  const known = lastProseRanges.get(cursor);
  let offset = known && known.start <= end && end < known.end ? known.end : end;
  for (let runLength = 0; offset < limit || runLength > 0; offset++) {
    const code = units[offset] as number;
    runLength = code > CHAR_SPACE && code < FIRST_SPACELESS_SCRIPT ? runLength + 1 : 0;
    if (runLength === MIN_VALUE_LENGTH || isQuoteCode(code) || offset + 1 >= cursor.length) return false;
  }
  lastProseRanges.set(cursor, { start: end, end: offset });
  cursor.seek(limit);
  return true;
}
