// The branchless loops of the prefilter. Each writes its item unconditionally, and increments the count only if
// the item passes.

import { BUCKET_LAYOUTS, mayBePattern } from "./patterns.ts";
import { ESCAPE_BUCKETS, PAIR_BUCKETS, RUN_BIT, RUN_CHARACTER } from "./tables.ts";
import { readByte, readInt32 } from "./window.ts";

const ALL_BUCKETS = RUN_BIT - 1;
export const STEP_LENGTH = 8;
/**
 * The maximum number of bytes per call. In a longer call, V8 optimizes the loop by on-stack replacement, and
 * keeps using that code, which runs at half the speed.
 */
export const BLOCK_LENGTH = 2048;
const MAX_STEPS = BLOCK_LENGTH / STEP_LENGTH + 1;
/** The minimum number of consecutive `RUN_CHARACTER` bytes in a run. Tokens reach it, and few words do. */
export const MIN_RUN_LENGTH = 19;
/** A step is listed if it and the four preceding bytes are all `RUN_CHARACTER` bytes. */
const MIN_LISTED_RUN_LENGTH = 12;

/** Output of `scanBlock`: a gram's index divided by 2 in the high 16 bits, and its bucket bits in the low 16. */
export const gramCandidates = new Int32Array(4 * MAX_STEPS * BUCKET_LAYOUTS.length);
/** Output of `scanBlock`: the start index of each run. */
export const runCandidates = new Int32Array(MAX_STEPS);
export const candidateCounts = { grams: 0, runs: 0 };
/** The index of the step that would continue the last run. */
const lastRun = { next: 0 };

const steps = new Int32Array(MAX_STEPS);

const lookUpFirstPair = (gram: number) => PAIR_BUCKETS[gram & 0xffff] as number;
const lookUpSecondPair = (gram: number) => PAIR_BUCKETS[gram >>> 16] as number;
const isNonZero = (bits: number) => (bits + 0xffff) >>> 16;

/** Lists the steps in which two adjacent pairs share a bucket, or which are inside a run. */
function listSteps(start: number, end: number): number {
  let count = 0;
  const before = readInt32(start - 4);
  let previous = lookUpSecondPair(before) >>> 16;
  let lastRight = (lookUpFirstPair(before) >>> 16) & lookUpSecondPair(before);
  for (let position = start | 0; position < (end | 0); position = (position + STEP_LENGTH) | 0) {
    const left = readInt32(position);
    const right = readInt32(position + 4);
    const a = lookUpFirstPair(left);
    const b = lookUpSecondPair(left);
    const inLeft = (a >>> 16) & b;
    let buckets = (previous & a) | inLeft;
    const c = lookUpFirstPair(right);
    buckets |= (b >>> 16) & c;
    const d = lookUpSecondPair(right);
    const inRight = (c >>> 16) & d;
    buckets = (buckets | inRight) & ALL_BUCKETS;
    steps[count] = position;
    count = (count + isNonZero(buckets | (lastRight & inLeft & inRight))) | 0;
    previous = d >>> 16;
    lastRight = inRight;
  }
  return count;
}

function appendGram(count: number, index: number, first: number, second: number): number {
  const buckets = (first >>> 16) & second & ALL_BUCKETS;
  gramCandidates[count] = (index << 15) | buckets;
  return (count + isNonZero(buckets)) | 0;
}

/** Lists the matching grams of each listed step, and the first step of each run. */
function listCandidates(stepCount: number): void {
  let count = 0;
  let runs = 0;
  let nextRunIndex = lastRun.next | 0;
  for (let item = 0; item < stepCount; item++) {
    const position = steps[item] as number;
    const before = readInt32(position - 4);
    const left = readInt32(position);
    const right = readInt32(position + 4);
    const previous = lookUpSecondPair(before);
    const a = lookUpFirstPair(left);
    const b = lookUpSecondPair(left);
    const c = lookUpFirstPair(right);
    const d = lookUpSecondPair(right);
    count = appendGram(count, position - 2, previous, a);
    count = appendGram(count, position, a, b);
    count = appendGram(count, position + 2, b, c);
    count = appendGram(count, position + 4, c, d);
    const isRun = (lookUpFirstPair(before) & previous & a & b & c & d) >>> 31;
    runCandidates[runs] = position - 4;
    runs = (runs + (isRun & Number(position !== nextRunIndex))) | 0;
    nextRunIndex = Math.imul(position + STEP_LENGTH, isRun);
  }
  candidateCounts.grams = count;
  candidateCounts.runs = runs;
  lastRun.next = nextRunIndex;
}

/** Keeps one item for each bucket in which a gram may be a keyword or an escape. */
function filterGramCandidates(): void {
  let count = 0;
  for (let item = 0, total = candidateCounts.grams; item < total; item++) {
    const flags = gramCandidates[item] as number;
    const index = (flags >>> 16) << 1;
    const bit = flags & (0 - flags);
    const isKeyword = mayBePattern(
      readInt32(index - 4),
      readInt32(index),
      readInt32(index + 4),
      31 - Math.clz32(bit),
    );
    // The remaining bucket bits are appended as a new item.
    gramCandidates[total] = flags ^ bit;
    total = (total + isNonZero((flags ^ bit) & ALL_BUCKETS)) | 0;
    gramCandidates[count] = (flags & ~ALL_BUCKETS) | bit;
    count = (count + (isKeyword | isNonZero(bit & ESCAPE_BUCKETS))) | 0;
  }
  candidateCounts.grams = count;
}

const isRunByte = (index: number) => RUN_CHARACTER[readByte(index)] as number;

/** Counts up to seven consecutive run bytes from `position`, in `direction` (1 or -1). */
function measureRun(position: number, direction: number): number {
  const one = isRunByte(position);
  const two = one & isRunByte(position + direction);
  const three = two & isRunByte(position + 2 * direction);
  const four = three & isRunByte(position + 3 * direction);
  const five = four & isRunByte(position + 4 * direction);
  const six = five & isRunByte(position + 5 * direction);
  return one + two + three + four + five + six + (six & isRunByte(position + 6 * direction));
}

/** Returns an upper bound for the last index of the run at `start` that has `MIN_RUN_LENGTH` run bytes left. */
export function findLastRunStart(start: number): number {
  let position = start + MIN_RUN_LENGTH - 1;
  while ((lookUpFirstPair(readInt32(position)) & lookUpSecondPair(readInt32(position))) < 0) position += 4;
  return position + 4 - MIN_RUN_LENGTH;
}

function filterRunCandidates(): void {
  let count = 0;
  for (let item = 0, total = candidateCounts.runs; item < total; item++) {
    const position = runCandidates[item] as number;
    const before = measureRun(position - 1, -1);
    runCandidates[count] = position - before;
    count =
      (count +
        Number(
          before + MIN_LISTED_RUN_LENGTH + measureRun(position + MIN_LISTED_RUN_LENGTH, 1) >= MIN_RUN_LENGTH,
        )) |
      0;
  }
  candidateCounts.runs = count;
}

/** Lists the gram and run candidates in [`start`, `end`), except a run that started in the previous block. */
export function scanBlock(start: number, end: number, isFirstBlock: boolean): void {
  if (isFirstBlock) lastRun.next = 0;
  listCandidates(listSteps(start, end));
  filterGramCandidates();
  filterRunCandidates();
}
