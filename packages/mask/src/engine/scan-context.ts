import type { DetectorSet } from "../detectors/passes.ts";
import { MAX_PREDICATE_LOOKAHEAD } from "../prefilter/predicates.ts";
import { DecodingCursor } from "../text/cursor.ts";
import type { Detector, DetectorMemory, DetectorRunner, Match, Settings } from "../types.ts";

export interface EngineSettings extends Settings {
  readonly detectors: DetectorSet;
  /** Searches `scan`, and returns its merged matches. A decoded text is searched recursively with this. */
  findMatches(scan: ScanContext): readonly Match[];
}

/** The range that one detector call read, and its holdback offset. See `DetectorResult`. */
export interface LookaheadRange {
  readonly triggerOffset: number;
  readonly holdbackOffset: number;
  readonly furthestOffset: number;
}

/** A text and the unmerged results of searching it. */
export interface ScanResult {
  readonly text: string;
  readonly matches: readonly Match[];
  readonly lookaheads: readonly LookaheadRange[];
}

/** In a complete text, a lookahead up to this length is not recorded unless it reaches the end. */
export const MAX_UNRECORDED_LOOKAHEAD = MAX_PREDICATE_LOOKAHEAD + 32;
/** No detector reads more than this many characters before its trigger. */
export const MAX_LOOKBEHIND = 512;

/** Whether `rules` or `pii` is set. Their patterns match short texts, and do not record every lookahead. */
export const hasPatterns = ({ patterns, personalData }: Settings): boolean =>
  patterns.length > 0 || personalData !== undefined;

const INITIAL_MEMORY: DetectorMemory = { skipRange: undefined, keyEnd: 0, tableEnd: 0, wordEnd: 0 };

/** The text, settings and accumulated results of one search. */
export class ScanContext implements DetectorRunner, ScanResult {
  readonly text: string;
  readonly settings: EngineSettings;
  readonly encodingDepth: number;
  /** The number of enclosing scans in progress. It selects the cursor's buffer. */
  readonly slot: number;
  fieldName = "";
  /** Whether `text` is the start of an unfinished stream. Then every lookahead is recorded. */
  isPartial = false;
  readonly matches: Match[] = [];
  readonly lookaheads: LookaheadRange[] = [];
  dependsOnFieldName = false;
  memory = INITIAL_MEMORY;
  #cursor: DecodingCursor | undefined;

  constructor(text: string, settings: EngineSettings, encodingDepth = 0, slot = 0) {
    this.text = text;
    this.settings = settings;
    this.encodingDepth = encodingDepth;
    this.slot = slot;
  }

  /** Created on first use: a cursor copies the text, and most short texts trigger no detector. */
  get cursor(): DecodingCursor {
    this.#cursor ??= new DecodingCursor(this.text, this.slot);
    return this.#cursor;
  }

  runDetector<Argument>(
    offset: number,
    detector: Detector<Argument>,
    argument: Argument,
    isTentative = false,
  ): void {
    const { skipRange } = this.memory;
    if (skipRange && offset >= skipRange.start && offset < skipRange.end) return;
    const result = detector(this, offset, argument);
    this.memory = result.memory;
    this.dependsOnFieldName ||= result.dependsOnFieldName;

    const { length } = this.text;
    const furthestOffset = isTentative ? length : result.furthestOffset;
    let { holdbackOffset } = result;
    for (const match of result.matches) {
      this.matches.push(match);
      if (isTentative) holdbackOffset = Math.min(holdbackOffset, match.start);
    }
    if (this.isPartial || furthestOffset >= length || furthestOffset - offset > MAX_UNRECORDED_LOOKAHEAD)
      this.lookaheads.push({ triggerOffset: offset, holdbackOffset, furthestOffset });
  }

  /** Adds results that another scan produced for this text. */
  addResult(matches: readonly Match[], lookaheads: readonly LookaheadRange[]): void {
    for (const match of matches) this.matches.push(match);
    for (const lookahead of lookaheads) this.lookaheads.push(lookahead);
  }

  /** Clears the skip range, which applies to one pass only. */
  endPass(): void {
    if (this.memory.skipRange) this.memory = { ...this.memory, skipRange: undefined };
  }

  searchDecodedText(decodedText: string): readonly Match[] {
    const { settings, encodingDepth, slot } = this;
    return settings.findMatches(new ScanContext(decodedText, settings, encodingDepth + 1, slot + 1));
  }
}
