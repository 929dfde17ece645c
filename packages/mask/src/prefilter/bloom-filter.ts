// A Bloom filter of the prefixes of known secrets, whose lookup cost does not depend on their number. It stores
// 5-byte grams at four consecutive offsets of each secret, so a lookup at every fourth index misses none.
import { getCodeAt } from "../text/code-units.ts";
import { readInt32, toTextOffset, WINDOW_START, windowState } from "./window.ts";

/** Shorter values are not registered, because they would match by chance. */
export const MIN_SECRET_LENGTH = 6;
/** The number of leading characters of a secret that the filter stores. */
export const PREFIX_LENGTH = 8;

const GRAM_LENGTH = 5;
const WORDS_PER_PREFIX = 8;
const MAX_WORDS = 1 << 20;

/** Plain data, because two copies of this module may share one filter. */
export interface PrefixBloomFilter {
  words: Int32Array;
  shift: number;
  /** Bits are never cleared, so the filter must be rebuilt when this reaches 0. */
  remainingCapacity: number;
  isEmpty: boolean;
}

/** Most secrets start with a run, which the block scan finds. Only the others need a separate pass. */
export interface SecretPrefixFilters {
  inRuns: PrefixBloomFilter;
  anywhere: PrefixBloomFilter;
}

export function createFilter(expectedCount: number): PrefixBloomFilter {
  const capacity = 2 * Math.max(expectedCount, 128);
  const shift = Math.clz32(Math.min(MAX_WORDS, capacity * WORDS_PER_PREFIX) - 1);
  return { words: new Int32Array(2 ** (32 - shift)), shift, remainingCapacity: capacity, isEmpty: true };
}

/** The first three bytes select a block, so ordinary text touches few cache lines at any filter size. */
const getWordIndex = (firstBytes: number, shift: number) =>
  (Math.imul(firstBytes, 0x1b3c6d00) >>> shift) ^ (firstBytes >>> 24);
/** The fifth byte selects one bit of the word. A hash selects a second bit, which reduces false positives. */
const getBitMask = (firstBytes: number, rest: number) => {
  const hash = Math.imul(firstBytes ^ Math.imul(rest, 0x2c1b3c6d), 0x9e3779b1);
  return (1 << rest) | (1 << (hash >>> 27));
};
const GRAM_TAIL_MASK = 0xff;
/** A prefix entry covers six bytes, which rejects most matches of the five-byte grams. */
const PREFIX_TAIL_MASK = 0xffff;

/** The prefix of a secret, with one wildcard byte on each side. */
const prefixBuffer = new DataView(new ArrayBuffer(PREFIX_LENGTH + 4));

function setBits({ words, shift }: PrefixBloomFilter, position: number, rest: number): void {
  const firstBytes = prefixBuffer.getInt32(position, true);
  const word = getWordIndex(firstBytes, shift);
  words[word] =
    (words[word] ?? 0) | getBitMask(firstBytes, prefixBuffer.getUint16(position + 4, true) & rest);
}

export function addPrefix(filter: PrefixBloomFilter, text: string): void {
  const length = Math.min(text.length, PREFIX_LENGTH);
  for (let position = 0; position < length; position++)
    prefixBuffer.setUint8(1 + position, getCodeAt(text, position));
  const first = length > MIN_SECRET_LENGTH ? 1 : 0;
  for (let position = first; position < first + 4; position++) {
    // A gram that extends past either end of a short secret is added for every value of that byte.
    const variants = position === 0 || position + GRAM_LENGTH > 1 + length ? 256 : 1;
    for (let byte = 0; byte < variants; byte++) {
      prefixBuffer.setUint8(0, byte);
      prefixBuffer.setUint8(1 + length, byte);
      setBits(filter, position, GRAM_TAIL_MASK);
    }
  }
  setBits(filter, 1, PREFIX_TAIL_MASK);
  filter.remainingCapacity--;
  filter.isEmpty = false;
}

function hasBits({ words, shift }: PrefixBloomFilter, index: number, rest: number): boolean {
  const firstBytes = readInt32(index);
  return (
    (~(words[getWordIndex(firstBytes, shift)] as number) &
      getBitMask(firstBytes, readInt32(index + 4) & rest)) ===
    0
  );
}

export const mayStartSecret = (filter: PrefixBloomFilter, index: number): boolean =>
  hasBits(filter, index, PREFIX_TAIL_MASK);

/** Returns the first index from `from`, in steps of 8, at which the gram at +0 or +4 has its first bit set. */
function findNextStep(words: Int32Array, shift: number, from: number, end: number): number {
  let index = from | 0;
  for (let left = readInt32(index); index < (end | 0); index = (index + 8) | 0) {
    const right = readInt32(index + 4);
    const next = readInt32(index + 8);
    const first = (words[getWordIndex(left, shift & 31)] as number) >> right;
    if (((first | ((words[getWordIndex(right, shift & 31)] as number) >> next)) & 1) !== 0) break;
    left = next;
  }
  return index;
}

/** Appends to `offsets` each text offset in or near the indexes [`from`, `to`) at which a secret may start. */
export function listSecretStarts(
  filter: PrefixBloomFilter,
  from: number,
  to: number,
  offsets: number[],
): void {
  const { words, shift } = filter;
  const end = Math.min(to + 4, windowState.end);
  for (
    let step = findNextStep(words, shift, Math.max(WINDOW_START, from), end);
    step < end;
    step = findNextStep(words, shift, step + 8, end)
  )
    for (let gram = step; gram <= step + 4; gram += 4) {
      if (!hasBits(filter, gram, GRAM_TAIL_MASK)) continue;
      for (let start = Math.max(WINDOW_START, gram - 3); start <= gram + 1; start++)
        if (mayStartSecret(filter, start)) offsets.push(toTextOffset(start));
    }
}
