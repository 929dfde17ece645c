import type { Match } from "../types.ts";
import { mergeMatches } from "./merge.ts";
import { findLastBreak, findResumeOffset } from "./resume.ts";
import { type EngineSettings, MAX_LOOKBEHIND, ScanContext, type ScanResult } from "./scan-context.ts";
import { search } from "./search.ts";

/** A keyword can contain a break character, so this many released characters are always searched again. */
const OVERLAP_LENGTH = 24;
/** Above this buffer length, a rescan waits until the buffer has grown by the factor, so the cost is linear. */
const RESCAN_BACKOFF_THRESHOLD = 4096;
const RESCAN_BACKOFF_FACTOR = 1.5;

const isHighSurrogate = (code: number) => code >= 0xd800 && code <= 0xdbff;

/** Returns the first offset that more text could make part of a secret, or the length of `text`. */
function findHoldbackOffset({ text, lookaheads }: ScanResult): number {
  let offset = text.length;
  for (const { holdbackOffset, furthestOffset } of lookaheads)
    if (furthestOffset >= text.length) offset = Math.min(offset, holdbackOffset);
  return offset;
}

/**
 * Returns the first trigger whose detector read as far as `holdbackOffset`, or that offset if it is lower.
 * Such a detector runs again if the text that it read is masked, and its result can change.
 */
function findFirstDependentTrigger({ lookaheads }: ScanResult, holdbackOffset: number): number {
  let offset = holdbackOffset;
  for (const { triggerOffset, furthestOffset } of lookaheads)
    if (furthestOffset >= holdbackOffset) offset = Math.min(offset, triggerOffset);
  return offset;
}

/** The range of `text` from `start` to `end`, with its merged matches. */
export interface ScannedRange {
  text: string;
  /** The offset of `text` in the stream. */
  offset: number;
  start: number;
  end: number;
  matches: readonly Match[];
}

/**
 * Searches a stream up to its last break character, with the same detectors as a complete text. It releases
 * the text before the holdback offset, and searches the rest again, with its context, when more arrives.
 */
export class StreamScanner {
  readonly #settings: EngineSettings;
  #text = "";
  /** The stream offset of `#text`. The other offsets are relative to `#text`. */
  #offset = 0;
  #releasedEnd = 0;
  #searchStart = 0;
  #nextSearchLength = 0;

  constructor(settings: EngineSettings) {
    this.#settings = settings;
  }

  /** The number of characters that `peek` searches. */
  get searchLength(): number {
    return this.#text.length - this.#searchStart;
  }

  /** Whether more than `maxLength` characters are held back. */
  get isOverLimit(): boolean {
    return this.#text.length - this.#releasedEnd > this.#settings.maxLength;
  }

  /** Appends `chunk`, and returns the range that became final, if it searched. */
  write(chunk: string): ScannedRange | undefined {
    let completeLength = findLastBreak(chunk, chunk.length, 0);
    if (completeLength > 0 && isHighSurrogate(chunk.charCodeAt(completeLength - 1)))
      completeLength = findLastBreak(chunk, completeLength - 1, 0);
    this.#text += chunk;
    return completeLength > 0 && this.#text.length >= this.#nextSearchLength
      ? this.#releaseRange(this.#text.length - chunk.length + completeLength, false)
      : undefined;
  }

  end(): ScannedRange {
    return this.#releaseRange(this.#text.length, true);
  }

  /** Searches the unreleased text, including its last word and `suffix`, and changes no state. */
  peek(suffix = ""): ScannedRange & { scan: ScanContext } {
    const text = this.#text + suffix;
    const { scan, matches } = this.#scanText(text, false);
    return { scan, text, offset: this.#offset, start: this.#releasedEnd, end: text.length, matches };
  }

  /** Keeps only the last `length` characters for later searches. The caller has found no secret in the rest. */
  truncateTo(length: number): void {
    const start = Math.max(this.#searchStart, this.#text.length - length);
    this.#advanceTo(Math.max(this.#releasedEnd, start), start);
  }

  #scanText(text: string, isFinal: boolean): { scan: ScanContext; matches: readonly Match[] } {
    const scan = new ScanContext(text, this.#settings);
    scan.isPartial = !isFinal;
    search(scan, this.#searchStart);
    if (!isFinal) this.#settings.detectors.runTailPass(scan, this.#searchStart);
    return { scan, matches: mergeMatches(scan.matches.filter((match) => match.start >= this.#releasedEnd)) };
  }

  /** Searches the first `length` buffered characters, and returns the range that can no longer change. */
  #releaseRange(length: number, isFinal: boolean): ScannedRange {
    const text = this.#text.slice(0, length);
    const offset = this.#offset;
    const start = this.#releasedEnd;
    const { scan, matches } = this.#scanText(text, isFinal);
    if (isFinal) {
      this.#advanceTo(length, length);
      return { text, offset, start, end: length, matches };
    }
    const holdbackOffset = findHoldbackOffset(scan);
    const maxEnd = holdbackOffset < length ? findFirstDependentTrigger(scan, holdbackOffset) : length;
    let end = findLastBreak(text, maxEnd, start);
    for (const match of matches.toReversed())
      if (match.start < end && end < match.end) end = findLastBreak(text, match.start, start);
    this.#advanceTo(end, findResumeOffset(scan, holdbackOffset, end - OVERLAP_LENGTH, this.#searchStart));
    return { text, offset, start, end, matches: matches.filter((match) => match.end <= end) };
  }

  #advanceTo(releasedEnd: number, searchStart: number): void {
    const droppedLength = Math.max(0, searchStart - MAX_LOOKBEHIND - 1);
    this.#text = this.#text.slice(droppedLength);
    this.#offset += droppedLength;
    this.#releasedEnd = releasedEnd - droppedLength;
    this.#searchStart = searchStart - droppedLength;
    const { length } = this.#text;
    this.#nextSearchLength =
      length - this.#searchStart > RESCAN_BACKOFF_THRESHOLD ? length * RESCAN_BACKOFF_FACTOR : 0;
  }
}
