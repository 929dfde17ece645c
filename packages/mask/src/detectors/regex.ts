// Runs regular expressions over the whole decoded text: the option `rules`.

import { DecodedSlice } from "../text/decoded-slice.ts";
import type { DetectorRunner, MaskRule, RegexRule, TextRange } from "../types.ts";
import { defineDetector, holdBackFromOffset } from "./detection-builder.ts";
import { isAtJsonStringEnd } from "./key-value/value-reader.ts";
import { PRIORITY } from "./match.ts";

/** A stream holds back at most this many characters for an incomplete match. */
export const MAX_REGEX_LOOKAHEAD = 1024;
/** The number of characters before the searched range that a lookbehind can read. */
const MAX_REGEX_LOOKBEHIND = 64;

/** `start` and `end` delimit the secret. `text` and `index` are those of the whole match. */
interface RegexMatch extends TextRange {
  text: string;
  index: number;
}

/** Tests the source of a pattern. It errs towards true. */
const MAY_MATCH_WHITE_SPACE = /\\[sWDnrtpPxuc]|\[\^|\s|(?<!\\)\.(?![^[]*\])/;
const WHOLE_TEXT = /^/;
const LAST_WORD = /(?<!\S)\S*$/;
const JSON_STRING_END = /(?<=")(?=\s{0,64}[,:\]}"])/;

export const compileRule = ({ id, pattern }: MaskRule): RegexRule => ({
  id,
  pattern: new RegExp(pattern.source, `${pattern.flags.replace(/[dgy]/g, "")}dg`),
  incompleteSuffix: MAY_MATCH_WHITE_SPACE.test(pattern.source) ? WHOLE_TEXT : LAST_WORD,
});

/** Reports the matches of `settings.patterns` that start at or after `minOffset`. */
export function runRegexPass(runner: DetectorRunner, minOffset: number): void {
  const decoded = new DecodedSlice(
    runner.cursor,
    Math.max(0, minOffset - MAX_REGEX_LOOKBEHIND),
    runner.text.length,
  );
  const tailStart = Math.max(0, decoded.decodedText.length - MAX_REGEX_LOOKAHEAD);
  const tail = decoded.decodedText.slice(tailStart);
  for (const rule of runner.settings.patterns) {
    for (const { index, start, end } of findMatchesInJsonStrings(decoded.decodedText, rule)) {
      const triggerOffset = decoded.toTextOffset(index);
      if (triggerOffset < minOffset || end <= start) continue;
      const secret = { kind: rule.id, start: decoded.toTextOffset(start), end: decoded.toTextOffset(end) };
      runner.runDetector(triggerOffset, detectWithinJsonString, secret);
    }
    const suffixIndex = tail.search(rule.incompleteSuffix);
    if (suffixIndex >= 0)
      runner.runDetector(decoded.toTextOffset(tailStart + suffixIndex), holdBackFromOffset, undefined);
  }
}

/** Matches the given range, truncated at the end of the JSON string that contains its start. */
const detectWithinJsonString = defineDetector<TextRange & { kind: string }>(
  (detection, _offset, { kind, start, end }) => {
    const cursor = detection.cursor.seek(start);
    while (cursor.offset < end && !isAtJsonStringEnd(cursor)) cursor.advance();
    detection.addMatch(start, cursor.offset, kind, PRIORITY.vendorToken);
  },
);

/** As `findMatches`. A greedy match may span several JSON strings, so each after the first is searched again. */
function* findMatchesInJsonStrings(text: string, rule: RegexRule): Generator<RegexMatch> {
  for (const match of findMatches(text, 0, rule)) {
    yield match;
    const [firstSegment = "", ...laterSegments] = match.text.split(JSON_STRING_END);
    let segmentIndex = match.index + firstSegment.length;
    for (const segment of laterSegments) {
      yield* findMatches(segment, segmentIndex, rule);
      segmentIndex += segment.length;
    }
  }
}

/** Yields the matches in `text`, with `baseIndex` added to their indexes. */
function* findMatches(text: string, baseIndex: number, { pattern }: RegexRule): Generator<RegexMatch> {
  for (let searchIndex = 0; searchIndex <= text.length; ) {
    pattern.lastIndex = searchIndex;
    const match = pattern.exec(text);
    if (!match) return;
    const [start = 0, end = 0] = match.indices?.groups?.secret ?? match.indices?.[0] ?? [];
    // With the flag `u`, `match.index` is less than `searchIndex` if that is inside a surrogate pair.
    searchIndex = Math.max(searchIndex + 1, match.index + Math.max(1, match[0].length));
    yield {
      text: match[0],
      index: baseIndex + match.index,
      start: baseIndex + start,
      end: baseIndex + end,
    };
  }
}
