import { LENIENT_BIGRAM_WEIGHTS } from "../classify/randomness.ts";
import { ALPHANUMERIC, createCharset, DASH, LOWER } from "../text/charsets.ts";
import { isNumberAt } from "./predicates.ts";
import { RUN_CHARACTER } from "./tables.ts";
import { MAX_WINDOW_LENGTH, readByte, readInt32, toInt32 } from "./window.ts";

/** Identifiers and slugs stay below this score in every substring, and below `MIN_SEGMENT_WEIGHT`. */
const MIN_RANDOMNESS_SCORE = 12;
/** 16 upper-case letters or digits, or 28 lower-case letters. Anchors and host names have long lower-case words. */
const MIN_SEGMENT_WEIGHT = 112;

/** The weight that a byte adds to a segment. It is 0 at a separator or camel-case boundary, which resets the sum. */
const SEGMENT_WEIGHTS = new Int8Array(128 * 128);
for (let previous = 0; previous < 128; previous++) {
  SEGMENT_WEIGHTS.fill(7, (previous << 7) | 48, (previous << 7) | 58);
  SEGMENT_WEIGHTS.fill(LOWER[previous] ? 0 : 7, (previous << 7) | 65, (previous << 7) | 91);
  SEGMENT_WEIGHTS.fill(4, (previous << 7) | 97, (previous << 7) | 123);
}
const AROUND_ID = createCharset(/["'\\]/);
const AROUND_CELL = createCharset(/[,\r\n\t]/);
/** After any other byte, the run may continue through an escape or past the window. */
const ENDS_NUMBER = createCharset(/[\s"',\]}]/);
const AFTER_ID = createCharset(/[",}\]\\]/);

/** The prefixes of model providers' call and message IDs. */
const ID_PREFIXES = ["call", "tool", "msg_", "chat", "resp", "req_"].map(toInt32);

function findIdEnd(start: number): number {
  if (readByte(start + 8) === DASH && readByte(start + 13) === DASH)
    return readByte(start + 18) === DASH && readByte(start + 23) === DASH ? start + 36 : start;
  if (!ID_PREFIXES.includes(readInt32(start))) return start;
  let end = start;
  while (end < start + 8 && ALPHANUMERIC[readByte(end)] === 1) end++;
  if (RUN_CHARACTER[readByte(end++)] !== 1) return start;
  while (ALPHANUMERIC[readByte(end)] === 1) end++;
  return end;
}

/** Whether a UUID or call ID fills a JSON string, a line or a cell. These are the most frequent runs. */
function isStandaloneId(start: number): boolean {
  const before = readByte(start - 1);
  if (AROUND_ID[before] !== 1)
    return AROUND_CELL[before] === 1 && AROUND_CELL[readByte(findIdEnd(start))] === 1;
  const end = findIdEnd(start);
  return AROUND_ID[readByte(end)] === 1 && AFTER_ID[readByte(end + 1)] === 1;
}

/** Whether the run at `start` may contain a token. */
export function mayContainToken(start: number): boolean {
  if (isStandaloneId(start) || isNumberAt(start, ENDS_NUMBER, MAX_WINDOW_LENGTH)) return false;
  let score = 0;
  let segmentWeight = 0;
  for (let position = start, pair = DASH; RUN_CHARACTER[readByte(position)] === 1; position++) {
    pair = ((pair << 7) | readByte(position)) & 0x3fff;
    score += LENIENT_BIGRAM_WEIGHTS[pair] as number;
    score &= ~(score >> 31);
    const weight = SEGMENT_WEIGHTS[pair] as number;
    segmentWeight = (segmentWeight + weight) & ((0 - weight) >> 31);
    if (score >= MIN_RANDOMNESS_SCORE || segmentWeight >= MIN_SEGMENT_WEIGHT) return true;
  }
  return false;
}
