import { MAX_REGEX_LOOKAHEAD } from "../detectors/regex.ts";
import { secretRegistry } from "../registry/secret-registry.ts";
import { copyString, getCodeAt } from "../text/code-units.ts";
import type { Match } from "../types.ts";
import { findResumeOffset } from "./resume.ts";
import { hasPatterns, MAX_UNRECORDED_LOOKAHEAD, type ScanContext, type ScanResult } from "./scan-context.ts";
import { search } from "./search.ts";

/** Searching a shorter text is faster than looking it up. */
const MIN_TEXT_LENGTH = 1500;
const MAX_ENTRY_COUNT = 64;
const MAX_TOTAL_LENGTH = 8 * 2 ** 20;
/** The precision of the common prefix's length. */
const BLOCK_LENGTH = 128;
const HASHED_LENGTH = MIN_TEXT_LENGTH / 2;
const HASH_STRIDE = 47;
/** Keeps a hash within V8's small integers. */
const HASH_MASK = 2 ** 30 - 1;
const EMPTY_SLOT = -1;

interface CacheHit {
  slot: number;
  entry: ScanResult;
  commonLength: number;
}

/** Reuses the matches in a prefix of a recent text: each span of a conversation repeats the previous one. */
export class PrefixCache {
  // A ring buffer in parallel arrays, so that a miss reads no entry.
  readonly #entries = new Array<ScanResult | undefined>(MAX_ENTRY_COUNT).fill(undefined);
  readonly #prefixHashes = new Array<number>(MAX_ENTRY_COUNT).fill(EMPTY_SLOT);
  readonly #textLengths = new Int32Array(MAX_ENTRY_COUNT);
  #newestSlot = 0;
  #totalLength = 0;
  #registryVersion = secretRegistry.version;

  /** Returns the unmerged matches of `scan`. Searches only the text after the longest cached prefix. */
  findMatches(scan: ScanContext): readonly Match[] {
    const { text } = scan;
    if (text.length < MIN_TEXT_LENGTH || text.length > MAX_TOTAL_LENGTH) return search(scan).matches;
    this.#clearIfStale();
    const prefixHash = hashPrefix(text);
    const hit = this.#prefixHashes.includes(prefixHash)
      ? this.#findLongestPrefix(text, prefixHash)
      : undefined;
    const { matches, lookaheads } = search(scan, hit ? restorePrefixResult(scan, hit) : 0);
    if (scan.dependsOnFieldName) return matches;
    // If `text` extends the cached text, overwrite that entry instead of evicting the oldest.
    const extendsEntry = hit && hit.entry.text.length - hit.commonLength < MIN_TEXT_LENGTH;
    this.#store(extendsEntry ? hit.slot : this.#advanceSlot(), prefixHash, {
      text: copyString(text),
      matches,
      lookaheads,
    });
    return matches;
  }

  /** A secret that was registered since an entry was stored may occur in it. */
  #clearIfStale(): void {
    if (this.#registryVersion === secretRegistry.version) return;
    for (let slot = 0; slot < MAX_ENTRY_COUNT; slot++) this.#evict(slot);
    this.#registryVersion = secretRegistry.version;
  }

  #findLongestPrefix(text: string, prefixHash: number): CacheHit | undefined {
    let bestHit: CacheHit | undefined;
    for (const [slot, entry] of this.#entries.entries()) {
      if (!entry || this.#prefixHashes[slot] !== prefixHash) continue;
      const commonLength = measureCommonPrefix(entry.text, text);
      if (commonLength > (bestHit?.commonLength ?? 0)) bestHit = { slot, entry, commonLength };
    }
    return bestHit;
  }

  #store(slot: number, prefixHash: number, entry: ScanResult): void {
    const { length } = entry.text;
    this.#evict(slot);
    while (this.#totalLength + length > MAX_TOTAL_LENGTH) this.#evict(this.#advanceSlot());
    this.#entries[slot] = entry;
    this.#prefixHashes[slot] = prefixHash;
    this.#textLengths[slot] = length;
    this.#totalLength += length;
  }

  /** Advances the ring buffer, and returns the slot that was the oldest. */
  #advanceSlot(): number {
    this.#newestSlot = (this.#newestSlot + 1) % MAX_ENTRY_COUNT;
    return this.#newestSlot;
  }

  #evict(slot: number): void {
    this.#totalLength -= this.#textLengths[slot] as number;
    this.#entries[slot] = undefined;
    this.#prefixHashes[slot] = EMPTY_SLOT;
    this.#textLengths[slot] = 0;
  }
}

/** Hashes a sample of the first `HASHED_LENGTH` characters of `text`. */
function hashPrefix(text: string): number {
  let hash = 0;
  for (let offset = 0; offset < HASHED_LENGTH; offset += HASH_STRIDE)
    hash = (Math.imul(hash, 31) + getCodeAt(text, offset)) & HASH_MASK;
  return hash;
}

/** Returns the length of the common prefix, rounded down to `BLOCK_LENGTH`, by binary search over slices. */
function measureCommonPrefix(a: string, b: string): number {
  const maxLength = Math.min(a.length, b.length);
  const largestPowerOfTwo = 2 ** (31 - Math.clz32(maxLength));
  let length = 0;
  for (let step = largestPowerOfTwo; step >= BLOCK_LENGTH; step /= 2) {
    const end = length + step;
    if (end <= maxLength && a.slice(length, end) === b.slice(length, end)) length = end;
  }
  return length;
}

/** Adds to `scan` the cached results that are valid for its text, and returns the offset to search from. */
function restorePrefixResult(scan: ScanContext, { entry, commonLength }: CacheHit): number {
  // An escape is read to its end, which is slightly past the recorded `furthestOffset`.
  const changeOffset = commonLength - BLOCK_LENGTH;
  const margin = hasPatterns(scan.settings) ? MAX_REGEX_LOOKAHEAD : MAX_UNRECORDED_LOOKAHEAD;
  const resumeOffset = findResumeOffset(entry, changeOffset, changeOffset - margin, 0);
  scan.addResult(
    entry.matches.filter(({ triggerOffset }) => triggerOffset < resumeOffset),
    entry.lookaheads.filter(({ triggerOffset }) => triggerOffset < resumeOffset),
  );
  return resumeOffset;
}
