import { createCharset, isInCharset, QUOTE } from "../text/charsets.ts";
import type { DecodingCursor } from "../text/cursor.ts";
import type { Match } from "../types.ts";
import { mergeMatches } from "./merge.ts";
import type { ScanContext } from "./scan-context.ts";
import { type SearchFunction, type Splice, searchSplicedText } from "./splice.ts";

const PRECEDING_WORD_CHARACTER = createCharset(/[A-Za-z\d]/);
const FOLLOWING_WORD_CHARACTER = createCharset(/[\w+-]/);
const MAX_QUOTE_RUN_LENGTH = 16;
const MAX_RESCAN_COUNT = 4;
const DUMMY_FINGERPRINT = "000000000000";

/**
 * Replacing a secret that adjoins a word can create the boundary at which another secret is detected. This
 * searches the masked text from `minOffset` until no new match adjoins a word, so that masking is idempotent.
 */
export function rescanAfterReplacement(scan: ScanContext, minOffset: number, search: SearchFunction): void {
  const { cursor, settings } = scan;
  const listMatches = (): readonly Match[] => scan.matches.filter(({ start }) => start >= minOffset);
  const toSplice = ({ start, end, kind }: Match): Splice => ({
    start,
    end,
    replacement: settings.placeholder.format(kind, DUMMY_FINGERPRINT),
  });
  let newMatches = listMatches();
  for (let rescanCount = 0; rescanCount < MAX_RESCAN_COUNT; rescanCount++) {
    if (!newMatches.some((match) => adjoinsWord(cursor, match))) return;
    const splices = mergeMatches(listMatches()).map(toSplice);
    const { matches, lookaheads } = searchSplicedText(scan, splices, minOffset, search);
    newMatches = matches;
    scan.addResult(
      matches.filter(({ start, end }) => start < end),
      lookaheads,
    );
  }
}

function adjoinsWord(cursor: DecodingCursor, { start, end }: Match): boolean {
  let precedingCode = cursor.getCodeBefore(start);
  // Quotes between two words are part of one value.
  if (isInCharset(QUOTE, precedingCode)) {
    const quotesStart = cursor.findRunStart(start, QUOTE, Math.max(0, start - MAX_QUOTE_RUN_LENGTH));
    precedingCode = cursor.getCodeBefore(quotesStart);
  }
  return (
    isInCharset(PRECEDING_WORD_CHARACTER, precedingCode) || cursor.seek(end).isIn(FOLLOWING_WORD_CHARACTER)
  );
}
