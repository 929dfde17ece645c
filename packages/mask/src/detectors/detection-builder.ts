import { skipAnsiSequences } from "../text/ansi.ts";
import type { DecodingCursor } from "../text/cursor.ts";
import type { Detector, DetectorInput, DetectorResult, Match, Settings, TextRange } from "../types.ts";
import { PRIORITY } from "./match.ts";
import { isInMediaReference } from "./media-reference.ts";

const TRUNCATION_SUFFIXES = ["...", "…", "[trunc", "<trunc", "(trunc", " [trunc", " ..."];

/** Builds the `DetectorResult` of one detector call. It is discarded when the call returns. */
export class DetectionBuilder {
  readonly text: string;
  readonly cursor: DecodingCursor;
  readonly settings: Settings;
  readonly encodingDepth: number;
  readonly matches: Match[] = [];
  /** The number of matches, plus the number of values that were placeholders already. */
  matchCount = 0;
  /**
   * The first offset that the current parse could still mask. Advance it past text that is no secret, so
   * that a stream can emit that text. It takes effect only if the parse reads to the end of the text.
   */
  holdbackOffset: number;
  // The next `DetectorMemory`.
  keyEnd: number;
  tableEnd: number;
  wordEnd: number;
  #skipRange: TextRange | undefined;

  readonly #input: DetectorInput;
  readonly #triggerOffset: number;
  /** The minimum `holdbackOffset` of the finished parses that read to the end of the text. */
  #minHoldbackOffset: number;
  /** The furthest offset that a finished parse read. */
  #furthestOffset: number;
  #dependsOnFieldName = false;

  constructor(input: DetectorInput, triggerOffset: number) {
    const { text, cursor, memory } = input;
    this.text = text;
    this.cursor = cursor;
    this.settings = input.settings;
    this.encodingDepth = input.encodingDepth;
    this.holdbackOffset = triggerOffset;
    this.keyEnd = memory.keyEnd;
    this.tableEnd = memory.tableEnd;
    this.wordEnd = memory.wordEnd;
    this.#skipRange = memory.skipRange;
    this.#input = input;
    this.#triggerOffset = triggerOffset;
    this.#minHoldbackOffset = text.length;
    this.#furthestOffset = triggerOffset;
    cursor.maxReadOffset = triggerOffset;
  }

  /** Adds a match and returns it. Returns `undefined` if the range is empty, masked already or exempt. */
  addMatch(
    rawStart: number,
    end: number,
    kind: string,
    priority: number,
    secret?: string,
  ): Match | undefined {
    const start = skipAnsiSequences(this.text, rawStart);
    if (end <= start || this.#isMasked(start, end, priority)) return undefined;
    if (priority !== PRIORITY.knownSecret && isInMediaReference(this.cursor, start)) return undefined;
    if (this.settings.isAllowed?.(secret ?? this.cursor.slice(start, end), kind)) return undefined;
    const triggerOffset = this.#triggerOffset;
    const match: Match = { start, end, kind, priority, triggerOffset, secret, encoded: undefined };
    this.matches.push(match);
    this.matchCount++;
    // More text could make an earlier parse succeed, and then this match would not be made.
    if (this.#furthestOffset >= this.text.length)
      this.#minHoldbackOffset = Math.min(this.#minHoldbackOffset, start);
    return match;
  }

  /** Finishes the current parse, before an alternative one starts at `offset`. Does not move the cursor. */
  backtrackTo(offset: number): void {
    this.#finishParse();
    this.holdbackOffset = offset;
    this.cursor.maxReadOffset = offset;
  }

  /** Skips later triggers of this pass whose offset is in `range`. Pass `undefined` to clear. */
  setSkipRange(range: TextRange | undefined): void {
    this.#skipRange = range;
  }

  /** Returns the name of the field whose value is the text, and marks the result as dependent on it. */
  readFieldName(): string {
    this.#dependsOnFieldName = true;
    return this.#input.fieldName;
  }

  /** Returns the merged matches in `decodedText`, which was decoded from a range of the text. */
  searchDecodedText(decodedText: string): readonly Match[] {
    return this.#input.searchDecodedText(decodedText);
  }

  /** Whether the end of the text or a truncation marker is at `offset`. Moves the cursor. */
  isTruncatedAt(offset: number): boolean {
    const cursor = this.cursor.seek(offset);
    const isInsideEscape = cursor.accept("\\") || cursor.accept("%");
    if (isInsideEscape) return cursor.isAtEnd || cursor.advance().isAtEnd;
    return cursor.isAtEnd || TRUNCATION_SUFFIXES.some((suffix) => cursor.accept(suffix));
  }

  build(): DetectorResult {
    this.#finishParse();
    const { matches, keyEnd, tableEnd, wordEnd } = this;
    return {
      matches,
      holdbackOffset: this.#minHoldbackOffset,
      furthestOffset: this.#furthestOffset,
      dependsOnFieldName: this.#dependsOnFieldName,
      memory: { skipRange: this.#skipRange, keyEnd, tableEnd, wordEnd },
    };
  }

  #finishParse(): void {
    const furthestOffset = this.cursor.maxReadOffset;
    this.#furthestOffset = Math.max(this.#furthestOffset, furthestOffset);
    if (furthestOffset >= this.text.length)
      this.#minHoldbackOffset = Math.min(this.#minHoldbackOffset, this.holdbackOffset);
  }

  /**
   * A known secret is masked wherever it is, and a vendor token unless it starts inside a placeholder. Any
   * other range that overlaps a placeholder was masked before.
   */
  #isMasked(start: number, end: number, priority: number): boolean {
    if (priority === PRIORITY.knownSecret) return false;
    const checkedEnd = priority === PRIORITY.vendorToken ? start + 1 : end;
    return this.settings.placeholder.overlaps(this.cursor, start, checkedEnd);
  }
}

/** The logic of a detector: it reads around `offset`, and adds its matches to `detection`. */
export type DetectorBody<Argument = undefined> = (
  detection: DetectionBuilder,
  offset: number,
  argument: Argument,
) => void;

/** Returns a detector that calls `body` with a new builder, and returns what `body` built. */
export function defineDetector<Argument = undefined>(body: DetectorBody<Argument>): Detector<Argument> {
  return (input, offset, argument) => {
    const detection = new DetectionBuilder(input, offset);
    body(detection, offset, argument);
    return detection.build();
  };
}

/** Matches nothing, and holds a stream back from `offset` until more text arrives. */
export const holdBackFromOffset: Detector = ({ text, memory }, offset) => ({
  matches: [],
  holdbackOffset: offset,
  furthestOffset: text.length,
  dependsOnFieldName: false,
  memory,
});
