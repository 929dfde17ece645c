// Finds the keywords of one masker's option `names`. The built-in tables are shared, so they exclude these.
import { listVariants } from "./buckets.ts";
import { CASE_FOLD_MASK, type Keyword, type KeywordPattern } from "./patterns.ts";
import { readInt32 } from "./window.ts";

const PAIR_MASK = CASE_FOLD_MASK | (CASE_FOLD_MASK << 8);
const ALL_BYTES = Array.from({ length: 256 }, (_, byte) => byte);

/** Indexes each keyword by its first two byte pairs, so that a scan reads only even indexes. */
export class CustomKeywordTable {
  readonly #hasPattern = new Uint8Array(1 << 16);
  readonly #patternsByPair = new Map<number, KeywordPattern>();

  constructor(keywords: readonly Keyword[]) {
    for (const keyword of keywords)
      for (const bytes of listVariants(keyword)) {
        this.#addPattern(keyword, bytes, 0);
        // A keyword that starts at an odd index is found by its second byte, or by its only byte.
        this.#addPattern(keyword, bytes, bytes.length > 1 ? 1 : -1);
      }
  }

  #addPattern(keyword: Keyword, bytes: number[], keywordIndex: number): void {
    const listBytesAt = (index: number) => (index in bytes ? [bytes[index] as number] : ALL_BYTES);
    for (const first of listBytesAt(keywordIndex))
      for (const second of listBytesAt(keywordIndex + 1)) {
        const pair = first | (second << 8);
        this.#hasPattern[pair] = 1;
        this.#patternsByPair.set(pair, {
          keyword,
          bytes,
          keywordIndex,
          next: this.#patternsByPair.get(pair),
        });
      }
  }

  /** Returns the first even window index in [`start`, `end`) whose byte pair has a pattern, or at least `end`. */
  findNextPair(start: number, end: number): number {
    const hasPattern = this.#hasPattern;
    let index = start & ~1;
    while (index < end && hasPattern[readInt32(index) & PAIR_MASK] === 0) index += 2;
    return index;
  }

  findFirstPattern(index: number): KeywordPattern | undefined {
    return this.#patternsByPair.get(readInt32(index) & PAIR_MASK);
  }
}
