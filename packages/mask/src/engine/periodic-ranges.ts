// Padding, and a model that loops, repeat a few characters for many kilobytes. Detectors see the same context
// in every period, so if both margins of a periodic substring contain no secret, neither does its interior.
import { getCodeAt } from "../text/code-units.ts";
import type { Match, TextRange } from "../types.ts";
import { hasPatterns, type ScanContext, type ScanResult } from "./scan-context.ts";
import { type SearchFunction, searchSplicedText } from "./splice.ts";

const MIN_PERIODIC_LENGTH = 2 ** 15;
const PROBE_INTERVAL = MIN_PERIODIC_LENGTH / 2;
const PROBE_LENGTH = 32;
const MAX_PERIOD = 256;
/** The length that is searched at each end. It exceeds a detector's context by several periods. */
const MARGIN_LENGTH = 2048;
const COMPARISON_BLOCK_LENGTH = 2048;
/** Removing a multiple of this many characters keeps base64 and UTF-16 aligned. */
const ALIGNMENT = 8;

/**
 * Searches `scan.text` from `minOffset`, omitting the interiors of long periodic substrings. Returns false, and
 * adds no match, if there is no such substring or if an interior could affect the result.
 */
export function searchWithoutPeriodicRanges(
  scan: ScanContext,
  minOffset: number,
  search: SearchFunction,
): boolean {
  // A regular expression can match at any length.
  if (scan.text.length - minOffset < MIN_PERIODIC_LENGTH || hasPatterns(scan.settings)) return false;
  const interiors = findPeriodicRanges(scan.text, minOffset);
  if (interiors.length === 0) return false;
  const deletions = interiors.map((interior) => ({ ...interior, replacement: "" }));
  const result = searchSplicedText(scan, deletions, minOffset, search);
  if (interiors.some((interior) => mayAffectResult(interior, result))) return false;
  scan.addResult(result.matches, result.lookaheads);
  return true;
}

/** Returns the interiors of the long periodic substrings. The length of each is a multiple of its period. */
function findPeriodicRanges(text: string, minOffset: number): TextRange[] {
  const interiors: TextRange[] = [];
  let minStart = minOffset;
  for (let offset = minOffset; offset + PROBE_INTERVAL <= text.length; offset += PROBE_INTERVAL) {
    const probe = text.slice(offset, offset + PROBE_LENGTH);
    const period = text.slice(offset + 1, offset + MAX_PERIOD + PROBE_LENGTH).indexOf(probe) + 1;
    if (period === 0) continue;
    const { start, end } = extendPeriodicRange(text, offset, period, minStart);
    if (end - start < MIN_PERIODIC_LENGTH) continue;
    const maxLength = end - start - 2 * MARGIN_LENGTH;
    const alignedLength = maxLength - (maxLength % (period * ALIGNMENT));
    interiors.push({ start: start + MARGIN_LENGTH, end: start + MARGIN_LENGTH + alignedLength });
    minStart = end;
    offset = end;
  }
  return interiors;
}

/** Returns the longest range around `offset`, from `minStart` on, in which `text` repeats with `period`. */
function extendPeriodicRange(text: string, offset: number, period: number, minStart: number): TextRange {
  let start = offset;
  while (start > minStart && getCodeAt(text, start - 1) === getCodeAt(text, start - 1 + period)) start--;
  let end = offset + period;
  // Comparing slices is much faster than comparing characters.
  const readBlock = (blockStart: number) => text.slice(blockStart, blockStart + COMPARISON_BLOCK_LENGTH);
  while (readBlock(end) === readBlock(end - period)) end += COMPARISON_BLOCK_LENGTH;
  while (end < text.length && getCodeAt(text, end) === getCodeAt(text, end - period)) end++;
  return { start, end };
}

function mayAffectResult({ start, end }: TextRange, { matches, lookaheads }: ScanResult): boolean {
  const hasRepeatingMatch = matches.some((match) =>
    mayRepeat(match, start - MARGIN_LENGTH / 2, end + MARGIN_LENGTH / 2),
  );
  const isReadFromOutside = lookaheads.some(
    ({ triggerOffset, furthestOffset }) => triggerOffset < start - MARGIN_LENGTH && furthestOffset >= start,
  );
  return hasRepeatingMatch || isReadFromOutside;
}

/** Whether `match` overlaps [`start`, `end`), other than by replacing all of it regardless of its content. */
function mayRepeat(match: Match, start: number, end: number): boolean {
  const overlapsRange = match.end > start && match.start < end;
  const containsRange = match.start <= start && match.end >= end;
  const dependsOnContent = match.encoded !== undefined || match.secret !== undefined;
  return overlapsRange && (!containsRange || dependsOnContent);
}
