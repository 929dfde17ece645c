import { skipAnsiSequences } from "../text/ansi.ts";
import { AMPERSAND, AT_SIGN, BACKSLASH, createCharset, isInCharset, LOWER } from "../text/charsets.ts";
import {
  type DecodedCharacter,
  decodeCharacter,
  findBackslashEscapeStart,
  opensEscape,
} from "../text/escapes.ts";
import {
  BLOCK_LENGTH,
  candidateCounts,
  findLastRunStart,
  gramCandidates,
  MIN_RUN_LENGTH,
  runCandidates,
  STEP_LENGTH,
  scanBlock,
} from "./block-scan.ts";
import { listSecretStarts, mayStartSecret, PREFIX_LENGTH, type SecretPrefixFilters } from "./bloom-filter.ts";
import type { CustomKeywordTable } from "./custom-keywords.ts";
import { CASE_FOLD_MASK, findFirstPattern, type Keyword, type KeywordPattern } from "./patterns.ts";
import { PLURAL_SUFFIX } from "./predicates.ts";
import { mayContainToken } from "./runs.ts";
import { ESCAPE_BUCKETS, RARE_ESCAPES, RUN_CHARACTER, TRUNCATION_PREDICATE } from "./tables.ts";
import {
  decodeEscapes,
  getEscapeStart,
  getIndexAfterEscape,
  loadWindow,
  MAX_WINDOW_LENGTH,
  readByte,
  readInt32,
  recordEscape,
  toTextOffset,
  WINDOW_START,
  windowState,
} from "./window.ts";

/** Consecutive windows overlap by more than the lookahead of any predicate or escaped keyword. */
const WINDOW_OVERLAP = 1024;
/** The range on each side of a decoded escape that is scanned again. No built-in keyword is longer. */
const ESCAPE_CONTEXT_LENGTH = 32;
const AFTER_BACKSLASH = createCharset(new RegExp(`[${RARE_ESCAPES}]`));
const AFTER_SIGN = createCharset(/[#\da-zA-F[]/);
const LETTER = createCharset(/[A-Za-z]/);
const IN_ESCAPE = createCharset(/[\\%&#]/);
const ESCAPE_TAIL_LENGTH = 8;
/** A space and a bracket, or part of an escape, may separate a truncated value from its truncation marker. */
const MAX_TRUNCATION_GAP = 4;

const character: DecodedCharacter = { code: 0, nextOffset: 0, depth: 0, percentDepth: 0 };

export interface KeywordMatch {
  keyword: Keyword;
  offset: number;
  /** Whether the predicate reached the end of the text, so that appended text could reject the match. */
  isTentative: boolean;
}

/** The candidates in one text, as offsets in that text. A list may contain duplicates. */
export class Prefilter {
  /** One offset in each run that may contain a token, in ascending order. */
  readonly runs: number[] = [];
  readonly keywords: KeywordMatch[] = [];
  /** The offsets at which a known secret may start. */
  readonly secretStarts: number[] = [];
  readonly escapedAtSigns: number[] = [];
  private readonly text: string;
  private readonly customKeywords: CustomKeywordTable | undefined;
  private readonly secretFilters: SecretPrefixFilters | undefined;
  /** The window index at which the overlap with the next window starts. */
  private overlapStart = 0;
  /** The text offset after the last escape. */
  private escapeEnd = 0;
  /** Whether an escape encodes a run character, so that runs must also be searched in the decoded bytes. */
  private hasSplitRuns = false;

  constructor(
    text: string,
    minOffset: number,
    secretFilters: SecretPrefixFilters | undefined,
    customKeywords: CustomKeywordTable | undefined,
  ) {
    this.text = text;
    this.customKeywords = customKeywords;
    this.secretFilters = secretFilters;
    const { length } = text;
    for (let start = minOffset, end = minOffset; end < length; start = end - WINDOW_OVERLAP) {
      end = Math.min(length, start + MAX_WINDOW_LENGTH - WINDOW_OVERLAP);
      loadWindow(text, start, end);
      this.escapeEnd = 0;
      this.overlapStart = end < length ? windowState.end - WINDOW_OVERLAP : windowState.end;
      this.scanWindow();
    }
    if (this.hasSplitRuns) this.runs.sort((a, b) => a - b);
  }

  private scanWindow(): void {
    const { secretFilters, secretStarts } = this;
    this.scanRange(WINDOW_START, windowState.end, true);
    if (windowState.escapeCount > 0) this.scanDecodedRanges();
    this.scanBeforeTruncation(windowState.end);
    if (secretFilters && !secretFilters.anywhere.isEmpty)
      for (let from = WINDOW_START; from < windowState.end; from += BLOCK_LENGTH)
        listSecretStarts(secretFilters.anywhere, from, from + BLOCK_LENGTH, secretStarts);
  }

  private scanRange(start: number, end: number, isRaw: boolean): void {
    // A step also reports the gram that starts two bytes before it.
    for (let from = start & -STEP_LENGTH; from < end + 2; from += BLOCK_LENGTH) {
      scanBlock(from, Math.min(from + BLOCK_LENGTH, end + 2), from <= start);
      if (isRaw || this.hasSplitRuns) this.confirmRuns(isRaw);
      this.confirmGrams(isRaw);
    }
    if (this.customKeywords) this.scanCustomKeywords(this.customKeywords, start, end, isRaw);
  }

  private scanCustomKeywords(table: CustomKeywordTable, start: number, end: number, isRaw: boolean): void {
    for (let index = table.findNextPair(start, end); index < end; index = table.findNextPair(index + 2, end))
      this.confirmPatterns(table.findFirstPattern(index), index, isRaw);
  }

  private confirmRuns(isRaw: boolean): void {
    for (let item = 0; item < candidateCounts.runs; item++) {
      const start = runCandidates[item] as number;
      // The run's first characters may be the end of an escape.
      const tail = IN_ESCAPE[readByte(start - 1)] === 1 ? ESCAPE_TAIL_LENGTH : 0;
      if (mayContainToken(start)) this.runs.push(toTextOffset(start) + tail);
      // `scanDecodedRanges` lists the secret starts around each escape.
      if (isRaw && this.secretFilters)
        listSecretStarts(this.secretFilters.inRuns, start, findLastRunStart(start), this.secretStarts);
    }
  }

  /** The remainder of a truncated known secret may be shorter than a run. */
  private scanBeforeTruncation(index: number): void {
    if (this.secretFilters && RUN_CHARACTER[readByte(index - MAX_TRUNCATION_GAP)] === 1)
      listSecretStarts(
        this.secretFilters.inRuns,
        index - MIN_RUN_LENGTH - MAX_TRUNCATION_GAP,
        index - PREFIX_LENGTH,
        this.secretStarts,
      );
  }

  /** Decodes the escapes in the window, and scans the bytes around each of them again. */
  private scanDecodedRanges(): void {
    const { secretFilters, secretStarts } = this;
    const { escapeCount, offset } = windowState;
    // An apparent escape may be a literal `%`, `&` or backslash, followed by the start of a known secret.
    for (let escapeIndex = 0; secretFilters && escapeIndex < escapeCount; escapeIndex++) {
      const afterSign = skipAnsiSequences(this.text, getEscapeStart(escapeIndex)) + 1;
      if (mayStartSecret(secretFilters.anywhere, afterSign - offset)) secretStarts.push(afterSign);
    }
    decodeEscapes();
    for (let next = 0; next < escapeCount; ) {
      const start = Math.max(WINDOW_START, getIndexAfterEscape(next) - ESCAPE_CONTEXT_LENGTH);
      let end = start + 2 * ESCAPE_CONTEXT_LENGTH;
      for (; next < escapeCount && getIndexAfterEscape(next) < end + ESCAPE_CONTEXT_LENGTH; next++)
        end = getIndexAfterEscape(next) + ESCAPE_CONTEXT_LENGTH;
      this.scanRange(start, Math.min(end, windowState.end), false);
      if (secretFilters) listSecretStarts(secretFilters.inRuns, start, end, secretStarts);
    }
  }

  private confirmGrams(isRaw: boolean): void {
    for (let item = 0, count = candidateCounts.grams; item < count; item++) {
      const flags = gramCandidates[item] as number;
      const index = (flags >>> 16) << 1;
      const bucket = 31 - Math.clz32(flags & 0xffff);
      this.confirmPatterns(findFirstPattern(readInt32(index), bucket), index, isRaw);
      if (isRaw && flags & ESCAPE_BUCKETS) {
        if (opensEscape(readByte(index))) this.confirmEscape(index);
        if (opensEscape(readByte(index + 1))) this.confirmEscape(index + 1);
      }
    }
  }

  private confirmPatterns(first: KeywordPattern | undefined, index: number, isRaw: boolean): void {
    for (let pattern = first; pattern !== undefined; pattern = pattern.next)
      if (matchesPattern(pattern, index - pattern.keywordIndex))
        this.confirmKeyword(pattern, index - pattern.keywordIndex, isRaw);
  }

  private confirmKeyword({ keyword, bytes }: KeywordPattern, start: number, isRaw: boolean): void {
    if (keyword.predicate === TRUNCATION_PREDICATE) {
      this.scanBeforeTruncation(start);
      return;
    }
    const end = start + bytes.length;
    // The scan of decoded bytes adds only the keywords that contain or adjoin an escape.
    if (
      isRaw ? start >= this.overlapStart : toTextOffset(end + 1) - toTextOffset(start - 1) === end - start + 2
    )
      return;
    const evidenceIndex = isRaw && keyword.predicate ? keyword.predicate(start, end) : start;
    if (evidenceIndex >= 0)
      this.keywords.push({
        keyword,
        offset: toTextOffset(start),
        isTentative: evidenceIndex >= windowState.end,
      });
  }

  private confirmEscape(index: number): void {
    const byte = readByte(index);
    // The low byte of `…` is an ampersand.
    if (byte === AMPERSAND) this.scanBeforeTruncation(index);
    const allowed = byte === BACKSLASH ? AFTER_BACKSLASH : AFTER_SIGN;
    if (allowed[readByte(index + 1)] !== 1 || index < WINDOW_START) return;
    const { text } = this;
    const offset = windowState.offset + index;
    if (offset < this.escapeEnd) return;
    const start =
      readByte(index - 1) === BACKSLASH && byte === BACKSLASH
        ? findBackslashEscapeStart(text, offset)
        : offset;
    decodeCharacter(text, start, character);
    const { code, nextOffset, depth } = character;
    if (depth === 0 && (code === BACKSLASH || nextOffset === start + 1)) return;
    recordEscape(start, nextOffset, code);
    if (code === AT_SIGN && index < this.overlapStart) this.escapedAtSigns.push(start);
    this.hasSplitRuns ||= isInCharset(RUN_CHARACTER, code);
    this.escapeEnd = nextOffset;
  }
}

const isLower = (index: number) => LOWER[readByte(index)] === 1;
const isLetter = (index: number) => LETTER[readByte(index)] === 1;

function matchesPattern({ keyword, bytes }: KeywordPattern, start: number): boolean {
  if (start < WINDOW_START) return false;
  for (let offset = 0; offset < bytes.length; offset++)
    if ((readByte(start + offset) & CASE_FOLD_MASK) !== bytes[offset]) return false;
  return hasWordBoundaries(keyword, start, start + bytes.length);
}

function hasWordBoundaries({ boundary }: Keyword, start: number, end: number): boolean {
  if (boundary === "neither") return true;
  // A letter after a backslash is the end of an escape.
  const followsLetter = isLetter(start - 1) && readByte(start - 2) !== BACKSLASH;
  const precedesLetter = isLetter(end) && (readByte(end) !== PLURAL_SUFFIX || isLower(end + 1));
  if (boundary !== "end" && followsLetter && isLower(start) && isLower(start - 1)) return false;
  if (boundary !== "start" && precedesLetter && isLower(end)) return false;
  // Random letters also change case, but after only one or two letters.
  return (
    boundary !== "both" ||
    end - start > 3 ||
    ((!followsLetter || isSameCaseRun(start - 2, isLower(start - 1) ? 2 : 4)) &&
      (!precedesLetter || (isLower(end + 1) ? isSameCaseRun(end + 1, 2) : isSameCaseRun(end - 2, 4))))
  );
}

/** Whether the `count` bytes from `start` are letters of the same case. */
function isSameCaseRun(start: number, count: number): boolean {
  for (let offset = start; offset < start + count; offset++)
    if (!isLetter(offset) || isLower(offset) !== isLower(start)) return false;
  return true;
}
