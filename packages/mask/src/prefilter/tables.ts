import { type Charset, createCharset } from "../text/charsets.ts";
import { toCodes } from "../text/code-units.ts";
import { listPatterns, selectBucket } from "./buckets.ts";
import { addPattern, BUCKET_LAYOUTS, type Keyword } from "./patterns.ts";
import type { KeywordPredicate } from "./predicates.ts";

export const RUN_CHARACTER = createCharset(/[\w~-]/);
/** The letters after a backslash whose escapes can encode a word character. Quotes and line breaks cannot. */
export const RARE_ESCAPES = "ux/'_";

/** Buckets 0 and 1 also match escapes, which start inside a byte pair or across two pairs. */
export const ESCAPE_BUCKETS = 1 | 2;
/** The bit after the 15 bucket bits. It is set for a pair of `RUN_CHARACTER` bytes. */
export const RUN_BIT = 1 << BUCKET_LAYOUTS.length;

/** Per byte pair: the buckets that accept it as a gram's first half (high 16 bits) and second half (low 16 bits). */
export const PAIR_BUCKETS = new Int32Array(1 << 16);
const FIRST_PAIR_SHIFT = 16;

const ALL_BYTES = Array.from({ length: 256 }, (_, code) => code);
const listBytes = (set: Charset) => ALL_BYTES.filter((byte) => set[byte]);
const AFTER_WORD = listBytes(createCharset(/[^a-rt-z]/));

function allowPairs(bits: number, firsts: number[], seconds: number[]): void {
  for (let second = 0; second < seconds.length; second++)
    for (let first = 0; first < firsts.length; first++) {
      const pair = (firsts[first] as number) | ((seconds[second] as number) << 8);
      PAIR_BUCKETS[pair] = (PAIR_BUCKETS[pair] as number) | bits;
    }
}

function addEscapesAndRuns(): void {
  PAIR_BUCKETS.fill(1);
  allowPairs(RUN_BIT | (RUN_BIT << FIRST_PAIR_SHIFT), listBytes(RUN_CHARACTER), listBytes(RUN_CHARACTER));
  allowPairs(1 << FIRST_PAIR_SHIFT, toCodes("\\"), toCodes(RARE_ESCAPES));
  allowPairs(1 << FIRST_PAIR_SHIFT, toCodes("%&\x1b"), ALL_BYTES);
  allowPairs(1 << FIRST_PAIR_SHIFT, ALL_BYTES, toCodes("%&\x1b"));
  allowPairs(2 << FIRST_PAIR_SHIFT, ALL_BYTES, toCodes("\\"));
  allowPairs(2, toCodes(RARE_ESCAPES), ALL_BYTES);
}

/** Marks the keywords that have no detector, and indicate that the preceding text may be truncated. */
export const TRUNCATION_PREDICATE: KeywordPredicate = () => -1;
export const TRUNCATION_MARKERS = ["...", "trunc"].map(
  (text): Keyword => ({ text, boundary: "neither", predicate: TRUNCATION_PREDICATE }),
);

/**
 * Fills the tables on the first call, which takes a few milliseconds. They never change afterwards. Each
 * keyword must have at least two characters.
 */
export function initializeTables(listKeywords: () => Keyword[]): void {
  if (PAIR_BUCKETS[0] !== 0) return;
  addEscapesAndRuns();
  for (const keyword of listKeywords())
    for (const { bytes, grams } of listPatterns(keyword)) addVariant(keyword, bytes, selectBucket(grams));
}

function addVariant(
  keyword: Keyword,
  bytes: number[],
  { keywordIndex, bucket }: ReturnType<typeof selectBucket>,
): void {
  const after = keyword.boundary === "end" || keyword.boundary === "both" ? AFTER_WORD : ALL_BYTES;
  const listAllowedBytes = (offset: number) => {
    const byte = bytes[keywordIndex + offset];
    return byte !== undefined
      ? [byte, byte | 32]
      : keywordIndex + offset === bytes.length
        ? after
        : ALL_BYTES;
  };
  addPattern(keyword, bytes, keywordIndex, bucket);
  allowPairs(1 << (bucket + FIRST_PAIR_SHIFT), listAllowedBytes(0), listAllowedBytes(1));
  // Bucket 0 accepts any second pair.
  if (bucket > 0) allowPairs(1 << bucket, listAllowedBytes(2), listAllowedBytes(3));
}
