import { PRIORITY } from "../detectors/match.ts";
import type { Match } from "../types.ts";

/** Returns `matches` sorted by offset, with each group of overlapping matches joined into one. */
export function mergeMatches(matches: readonly Match[]): readonly Match[] {
  if (matches.length < 2) return matches;
  const merged: Match[] = [];
  for (const match of matches.toSorted(compareMatches)) {
    const previous = merged.at(-1);
    if (previous && match.start < previous.end) merged[merged.length - 1] = joinMatches(previous, match);
    else merged.push(match);
  }
  return merged;
}

/** Orders by start offset, then longest first, then encoded content first, then by priority. */
function compareMatches(a: Match, b: Match): number {
  return (
    a.start - b.start || b.end - a.end || Number(!a.encoded) - Number(!b.encoded) || a.priority - b.priority
  );
}

/** `second` starts inside `first`. */
function joinMatches(first: Match, second: Match): Match {
  const isContained = second.end <= first.end;
  // A known secret's base64 variant is also matched in the decoded text, where it is replaced in place.
  if (first.encoded && isContained && second.priority === PRIORITY.knownSecret) return first;
  const isSameRange = first.start === second.start && first.end === second.end;
  const { kind, priority } = second.priority < first.priority ? second : first;
  let secret = isContained ? first.secret : undefined;
  if (isSameRange) secret ??= second.secret;
  return { ...first, end: Math.max(first.end, second.end), kind, priority, secret, encoded: undefined };
}
