import type { TextRange } from "../types.ts";
import { ScanContext, type ScanResult } from "./scan-context.ts";

/** Adds to `scan` the matches whose triggers are at or after `minOffset`. */
export type SearchFunction = (scan: ScanContext, minOffset: number) => void;

/** A range of a text, and its replacement. */
export interface Splice extends TextRange {
  readonly replacement: string;
}

/**
 * Searches `scan.text` with `splices` applied, and returns the result at the offsets of `scan.text`.
 * `splices` must be sorted, disjoint, and at or after `minOffset`.
 */
export function searchSplicedText(
  scan: ScanContext,
  splices: readonly Splice[],
  minOffset: number,
  search: SearchFunction,
): ScanResult {
  const { text } = scan;
  const { splicedText, toOriginalOffset } = applySplices(text, splices);
  const splicedScan = new ScanContext(splicedText, scan.settings, scan.encodingDepth, scan.slot + 1);
  splicedScan.fieldName = scan.fieldName;
  search(splicedScan, minOffset);
  scan.dependsOnFieldName ||= splicedScan.dependsOnFieldName;
  return {
    text,
    matches: splicedScan.matches.map((match) => ({
      ...match,
      start: toOriginalOffset(match.start),
      end: toOriginalOffset(match.end),
      triggerOffset: toOriginalOffset(match.triggerOffset),
    })),
    lookaheads: splicedScan.lookaheads.map((lookahead) => ({
      triggerOffset: toOriginalOffset(lookahead.triggerOffset),
      holdbackOffset: toOriginalOffset(lookahead.holdbackOffset),
      furthestOffset: toOriginalOffset(lookahead.furthestOffset),
    })),
  };
}

function applySplices(text: string, splices: readonly Splice[]) {
  /** The end of each replacement in the spliced text. */
  const replacementEnds: number[] = [];
  let output = "";
  let copiedEnd = 0;
  for (const { start, end, replacement } of splices) {
    output += text.slice(copiedEnd, start) + replacement;
    copiedEnd = end;
    replacementEnds.push(output.length);
  }

  /** An offset inside a replacement maps to the start of its splice. */
  function toOriginalOffset(splicedOffset: number): number {
    const nextIndex = findUpperBound(replacementEnds, splicedOffset);
    const shift = (splices[nextIndex - 1]?.end ?? 0) - (replacementEnds[nextIndex - 1] ?? 0);
    return Math.min(splicedOffset + shift, splices[nextIndex]?.start ?? text.length);
  }

  return { splicedText: output + text.slice(copiedEnd), toOriginalOffset };
}

/** Returns the index of the first of `sortedValues` that is greater than `value`, or their count. */
function findUpperBound(sortedValues: readonly number[], value: number): number {
  let low = 0;
  let high = sortedValues.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((sortedValues[middle] as number) <= value) low = middle + 1;
    else high = middle;
  }
  return low;
}
