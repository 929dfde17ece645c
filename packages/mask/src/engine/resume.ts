import { BREAK, isInCharset } from "../text/charsets.ts";
import { getCodeAt } from "../text/code-units.ts";
import type { ScanResult } from "./scan-context.ts";

/** Returns the last offset up to `maxOffset` that follows a `BREAK` character, but at least `minOffset`. */
export function findLastBreak(text: string, maxOffset: number, minOffset: number): number {
  let offset = maxOffset;
  while (offset > minOffset && !isInCharset(BREAK, getCodeAt(text, offset - 1))) offset--;
  return Math.max(offset, minOffset);
}

/**
 * Returns the offset from which to search a text that equals `result.text` before `changeOffset`. It is between
 * `minOffset` and `maxOffset`, precedes every trigger whose detector read the change, and splits no match.
 */
export function findResumeOffset(
  result: ScanResult,
  changeOffset: number,
  maxOffset: number,
  minOffset: number,
): number {
  const { text, matches, lookaheads } = result;
  let offset = maxOffset;
  for (const { triggerOffset, furthestOffset } of lookaheads)
    if (furthestOffset >= changeOffset) offset = Math.min(offset, triggerOffset);
  offset = findLastBreak(text, offset, minOffset);
  for (const match of matches.toSorted((a, b) => b.end - a.end)) {
    const start = Math.min(match.triggerOffset, match.start);
    if (start < offset && offset < match.end) offset = findLastBreak(text, start, minOffset);
  }
  return offset;
}
