// Finds the anchors of `TOKEN_RULES` in a word, at a cost per character that is independent of the rule count.
// A rolling trigram selects a bucket of anchors. Two bit sets reject most offsets before that bucket is read.
import { TOKEN_RULES } from "../rules/vendors/index.ts";
import type { TokenRule } from "../rules/vendors/token-rule.ts";
import { ALPHANUMERIC, UNDERSCORE } from "../text/charsets.ts";
import { toCodes } from "../text/code-units.ts";
import type { DecodedSlice } from "../text/decoded-slice.ts";

export interface AnchorEntry {
  readonly anchor: string;
  readonly rule: TokenRule;
  /** `rule.body` with the sticky flag. */
  readonly stickyBody: RegExp;
}

/** An anchor of this length does not occur by chance, even in megabytes of base64. */
export const MIN_DISTINCTIVE_ANCHOR_LENGTH = 7;
const DISTINCTIVE_SHORT_ANCHOR = /^\w{3,}_/;

// Each character maps to a 6-bit symbol: 0 to 61 for letters and digits, 62 for `_`, and 63 for all others.
const SYMBOL_BITS = 6;
const UNDERSCORE_SYMBOL = 62;
const OTHER_SYMBOL = 63;
const SYMBOLS = new Uint8Array(256).fill(OTHER_SYMBOL);
for (let code = 0, symbol = 0; code < 128; code++) if (ALPHANUMERIC[code]) SYMBOLS[code] = symbol++;
SYMBOLS[UNDERSCORE] = UNDERSCORE_SYMBOL;
/** One character code for each symbol, and some repeats: `-` to `z`. */
const MIN_SYMBOL_CODE = 45;
const MAX_SYMBOL_CODE = 122;

/** A window contains four symbols: the character before an offset, and the trigram at that offset. */
const WINDOW_MASK = (1 << (4 * SYMBOL_BITS)) - 1;
const shiftWindow = (window: number, code: number) =>
  ((window << SYMBOL_BITS) | (SYMBOLS[code & 0xff] as number)) & WINDOW_MASK;

/** A bucket key is a trigram, plus this bit if the character before it is no letter or digit. */
const BOUNDARY_BIT = 1 << (3 * SYMBOL_BITS);
/** Adding 2 to the window's oldest symbol carries only for the symbols 62 and 63. The carry is the boundary bit. */
const toBucketKey = (window: number) =>
  (window & (BOUNDARY_BIT - 1)) | (((window + 2 * BOUNDARY_BIT) >> SYMBOL_BITS) & BOUNDARY_BIT);

const buckets = new Map<number, readonly AnchorEntry[]>();
/** One bit for each key in `buckets`. At 64 KiB, it stays in the CPU cache. */
const bucketKeyBits = new Int32Array((2 * BOUNDARY_BIT) >> 5);

const MAX_HASHED_LENGTH = 8;
const HASH_SHIFT = 21;
/** One bit for the hash of each anchor's first characters. It rejects most offsets in a name such as `api_key`. */
const anchorHashBits = new Int32Array(1 << (32 - HASH_SHIFT));
const updateHash = (hash: number, code: number) => Math.imul((hash >>> 7) ^ hash ^ code, 0x2c1b3c6d);

/** Whether the anchor also counts directly after a letter or digit. */
function matchesInsideWord({ anchor, rule }: AnchorEntry): boolean {
  const isDistinctive =
    anchor.length >= MIN_DISTINCTIVE_ANCHOR_LENGTH || DISTINCTIVE_SHORT_ANCHOR.test(anchor);
  return (isDistinctive && !rule.strict) || rule.head !== undefined || anchor.startsWith("/");
}

function addEntry(entry: AnchorEntry): void {
  const codes = toCodes(entry.anchor.slice(0, MAX_HASHED_LENGTH));
  const hash = codes.reduce(updateHash, 0);
  anchorHashBits[hash >>> HASH_SHIFT] = (anchorHashBits[hash >>> HASH_SHIFT] ?? 0) | (1 << hash);
  const [first = 0, second = 0, third] = codes;
  const needsBoundary = !matchesInsideWord(entry);
  // An anchor of two characters is added under every third symbol.
  for (let code = third ?? MIN_SYMBOL_CODE; code <= (third ?? MAX_SYMBOL_CODE); code++) {
    const trigram = [first, second, code].reduce(shiftWindow, 0);
    for (const key of needsBoundary ? [trigram | BOUNDARY_BIT] : [trigram, trigram | BOUNDARY_BIT]) {
      const bucket = buckets.get(key) ?? [];
      bucketKeyBits[key >> 5] = (bucketKeyBits[key >> 5] ?? 0) | (1 << key);
      if (!bucket.includes(entry)) buckets.set(key, [...bucket, entry]);
    }
  }
}

/** Builds the index on the first call, which keeps that cost out of the import. Call it before any look-up. */
export function initializeAnchorIndex(): void {
  if (buckets.size === 0) buildIndex();
}

function buildIndex(): void {
  const entries = TOKEN_RULES.flatMap((rule) =>
    rule.anchors.map((anchor) => ({ anchor, rule, stickyBody: new RegExp(rule.body.source, "y") })),
  );
  entries.sort((a, b) => b.anchor.length - a.anchor.length || Number(b.rule.strict) - Number(a.rule.strict));
  for (const entry of entries) addEntry(entry);
}

/** Returns the window of `word` that lacks only the last character of the trigram at `index`. */
const loadPartialWindow = (word: DecodedSlice, index: number) =>
  shiftWindow(
    shiftWindow(shiftWindow(0, word.getCode(index - 1)), word.getCode(index)),
    word.getCode(index + 1),
  );

/** Returns the first index of `word`, from `minIndex` on, at which an anchor may start, or `word.length`. */
export function findAnchorCandidate(word: DecodedSlice, minIndex: number): number {
  const { units, unitsOffset: offset, length } = word;
  const end = (offset + length) | 0;
  let window = loadPartialWindow(word, minIndex);
  // `unitIndex` is that of the trigram's last character.
  for (let unitIndex = (offset + minIndex + 2) | 0; unitIndex < end; unitIndex = (unitIndex + 1) | 0) {
    window = shiftWindow(window, units[unitIndex] as number);
    const key = toBucketKey(window);
    if (((bucketKeyBits[key >> 5] as number) >> key) & 1) return unitIndex - offset - 2;
  }
  return length;
}

/** Returns any entries whose anchor may start at `index` of `word`: longer anchors first, then strict rules. */
export function getAnchorEntries(word: DecodedSlice, index: number): readonly AnchorEntry[] | undefined {
  let hashBits = 0;
  for (let length = 0, hash = 0; length < MAX_HASHED_LENGTH; length++) {
    hash = updateHash(hash, word.getCode(index + length));
    hashBits |= (anchorHashBits[hash >>> HASH_SHIFT] as number) >> hash;
  }
  if ((hashBits & 1) === 0) return undefined;
  const window = shiftWindow(loadPartialWindow(word, index), word.getCode(index + 2));
  return buckets.get(toBucketKey(window));
}
