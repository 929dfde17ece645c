import { addPrefix, createFilter, type SecretPrefixFilters } from "../prefilter/bloom-filter.ts";
import { listEncodedVariants, listRawPrefixes, selectPrefixFilter } from "./encoded-variants.ts";
import { Trie } from "./trie.ts";

/** Limits on the released values. Above either, the least recently released are evicted. */
export const MAX_RELEASED_COUNT = 20_000;
const MAX_RELEASED_LENGTH = 16 * 2 ** 20;
/** Eviction stops at this fraction of the limits. */
const EVICTION_TARGET = 0.75;

interface Entry {
  /** The encoded variants of the value's secrets, which are keys of the trie. */
  variants: string[];
  /** The number of characters in the value and its variants. */
  totalLength: number;
  referenceCount: number;
  /** The position of its last release among all releases. */
  releaseSequence: number;
}

/** The reference-counted values that every masker in the process masks. */
class SecretRegistry {
  readonly trie = new Trie();
  readonly prefixFilters: SecretPrefixFilters = { inRuns: createFilter(0), anywhere: createFilter(0) };
  /** Incremented for each new value that contains a secret, to invalidate cached search results. */
  version = 0;
  readonly #entries = new Map<string, Entry>();
  #nextReleaseSequence = 0;
  #releasedCount = 0;
  #releasedLength = 0;

  /** Registers `extractSecrets(value)`, and returns an idempotent function that makes them evictable. */
  retain(value: string, extractSecrets: (value: string) => string[]): () => void {
    const entry = this.#entries.get(value) ?? this.#addEntry(value, extractSecrets(value));
    if (entry.referenceCount++ === 0) this.#updateReleasedTotals(entry, -1);
    let isReleased = false;
    return () => {
      if (isReleased) return;
      isReleased = true;
      this.#release(entry);
    };
  }

  #release(entry: Entry): void {
    if (--entry.referenceCount > 0) return;
    entry.releaseSequence = this.#nextReleaseSequence++;
    this.#updateReleasedTotals(entry, 1);
    if (this.#exceedsLimits()) this.#evictReleased();
  }

  /** Returns the new entry, which starts as released. */
  #addEntry(value: string, secrets: string[]): Entry {
    const entry: Entry = { variants: [], totalLength: value.length, referenceCount: 0, releaseSequence: 0 };
    for (const secret of secrets)
      for (const variant of listEncodedVariants(secret)) {
        this.trie.add(variant, secret);
        const filter = this.prefixFilters[selectPrefixFilter(variant)];
        for (const prefix of listRawPrefixes(variant)) addPrefix(filter, prefix);
        entry.variants.push(variant);
        entry.totalLength += variant.length;
      }
    this.#entries.set(value, entry);
    this.#updateReleasedTotals(entry, 1);
    if (secrets.length > 0) this.version++;
    for (const filterName of ["inRuns", "anywhere"] as const)
      if (this.prefixFilters[filterName].remainingCapacity <= 0) this.#rebuildFilter(filterName);
    return entry;
  }

  /** A Bloom filter can neither grow nor delete, so a full one is replaced. */
  #rebuildFilter(filterName: keyof SecretPrefixFilters): void {
    const prefixes = [...this.#entries.values()]
      .flatMap((entry) => entry.variants)
      .filter((variant) => selectPrefixFilter(variant) === filterName)
      .flatMap(listRawPrefixes);
    const filter = createFilter(prefixes.length);
    for (const prefix of prefixes) addPrefix(filter, prefix);
    this.prefixFilters[filterName] = filter;
  }

  #updateReleasedTotals(entry: Entry, sign: 1 | -1): void {
    this.#releasedCount += sign;
    this.#releasedLength += sign * entry.totalLength;
  }

  #exceedsLimits(fraction = 1): boolean {
    return (
      this.#releasedCount > fraction * MAX_RELEASED_COUNT ||
      this.#releasedLength > fraction * MAX_RELEASED_LENGTH
    );
  }

  #evictReleased(): void {
    const releasedEntries = [...this.#entries]
      .filter(([, entry]) => entry.referenceCount === 0)
      .sort(([, a], [, b]) => a.releaseSequence - b.releaseSequence);
    for (const [value, entry] of releasedEntries) {
      if (!this.#exceedsLimits(EVICTION_TARGET)) return;
      this.#entries.delete(value);
      this.#updateReleasedTotals(entry, -1);
      for (const variant of entry.variants) this.trie.remove(variant);
    }
  }
}

// A process may load this module twice, and each copy must mask the values that the other registered.
// Increment the version whenever the members of the registry, its trie or its filters change.
const REGISTRY_KEY = Symbol.for("spanward.mask.registry.v2");
const globalScope = globalThis as { [REGISTRY_KEY]?: SecretRegistry };
globalScope[REGISTRY_KEY] ??= new SecretRegistry();

export const secretRegistry: SecretRegistry = globalScope[REGISTRY_KEY];
