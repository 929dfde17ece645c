// A hash table of the built-in keyword patterns, keyed by gram and bucket.
import type { KeywordPredicate } from "./predicates.ts";

/** A short case-insensitive literal at which a detector is called. */
export interface Keyword {
  text: string;
  /** Which ends of the keyword must be at a word boundary. A camel-case boundary counts. */
  boundary: "start" | "end" | "both" | "neither";
  predicate: KeywordPredicate | undefined;
}

/** One variant of a keyword, at even or odd alignment. */
export interface KeywordPattern {
  keyword: Keyword;
  bytes: number[];
  /** The index of the gram's first byte in the keyword. At -1, that byte is a wildcard. */
  keywordIndex: number;
  /** The next pattern in the same hash slot. */
  next: KeywordPattern | undefined;
}

/** Clears the case bit of an ASCII letter. */
export const CASE_FOLD_MASK = 0xdf;

/** Per bucket: which bytes of a gram its patterns define (`x`), and which are wildcards (`.`). */
export const BUCKET_LAYOUTS =
  "xx.. .xx. .xx. .xxx .xxx .xxx xxx. xxx. xxx. xxxx xxxx xxxx xxxx xxxx xxxx".split(" ");

const packBytes = (bytes: number[], offset = 0) =>
  (bytes[offset] ?? 0) |
  ((bytes[offset + 1] ?? 0) << 8) |
  ((bytes[offset + 2] ?? 0) << 16) |
  ((bytes[offset + 3] ?? 0) << 24);
const LAYOUT_MASKS = Int32Array.from(BUCKET_LAYOUTS, (layout) =>
  packBytes([...layout].map((x) => (x === "x" ? CASE_FOLD_MASK : 0))),
);

const SLOT_BITS = 13;
const getSlot = (gram: number, bucket: number) =>
  Math.imul((gram & (LAYOUT_MASKS[bucket] as number)) + bucket, 0x2c1b3c6d) >>> (32 - SLOT_BITS);
/** The chain index of each hash slot. Chain 0 is empty. */
const SLOTS = new Uint16Array(1 << SLOT_BITS);
const chains: (KeywordPattern | undefined)[] = [undefined];

/** Per chain: three (value, mask) pairs, for the bits that its patterns share before, in and after the gram. */
const CONTEXT_MASKS = new Int32Array(6 * (SLOTS.length + 1));

function computeContextMasks({ bytes, keywordIndex }: KeywordPattern): number[] {
  const masks = bytes.map(() => CASE_FOLD_MASK);
  return [keywordIndex - 4, keywordIndex, keywordIndex + 4].flatMap((offset) => [
    packBytes(bytes, offset),
    packBytes(masks, offset),
  ]);
}

export function addPattern(keyword: Keyword, bytes: number[], keywordIndex: number, bucket: number): void {
  const slot = getSlot(packBytes(bytes, keywordIndex), bucket);
  const chain = SLOTS[slot] || chains.length;
  const pattern = { keyword, bytes, keywordIndex, next: chains[chain] };
  const context = computeContextMasks(pattern);
  for (let item = 0; item < context.length && pattern.next; item += 2) {
    const [value = 0, mask = 0] = CONTEXT_MASKS.subarray(6 * chain + item);
    context[item + 1] = (context[item + 1] ?? 0) & mask & ~((context[item] ?? 0) ^ value);
  }
  CONTEXT_MASKS.set(context, 6 * chain);
  SLOTS[slot] = chain;
  chains[chain] = pattern;
}

/** Returns the first pattern of `bucket` that may match `gram`. */
export const findFirstPattern = (gram: number, bucket: number): KeywordPattern | undefined =>
  chains[SLOTS[getSlot(gram, bucket)] as number];

const getDifferingBits = (gram: number, offset: number) =>
  (gram ^ (CONTEXT_MASKS[offset] as number)) & (CONTEXT_MASKS[(offset + 1) | 0] as number);

/** Returns 1 if a pattern of `bucket` may match `gram` between `before` and `after`, otherwise 0. Branchless. */
export function mayBePattern(before: number, gram: number, after: number, bucket: number): number {
  const offset = Math.imul(SLOTS[getSlot(gram, bucket)] as number, 6);
  const differs =
    getDifferingBits(before, offset) |
    getDifferingBits(gram, offset + 2) |
    getDifferingBits(after, offset + 4);
  return Number(offset !== 0) & Number(differs === 0);
}
