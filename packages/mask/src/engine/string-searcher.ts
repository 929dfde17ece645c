import { MIN_SECRET_LENGTH } from "../prefilter/bloom-filter.ts";
import { refreshEnvironmentSecrets } from "../registry/environment.ts";
import { secretRegistry } from "../registry/secret-registry.ts";
import { copyString } from "../text/code-units.ts";
import type { Match, ValueThreshold } from "../types.ts";
import { mergeMatches } from "./merge.ts";
import { PrefixCache } from "./prefix-cache.ts";
import { type EngineSettings, hasPatterns, ScanContext } from "./scan-context.ts";

const NO_MATCHES: readonly Match[] = [];
/** Attribute keys and values up to this length recur in many spans. */
const MAX_CLEAN_STRING_LENGTH = 48;
const MAX_CLEAN_STRING_COUNT = 2048;

/** Searches complete strings, with one cache for short strings and one for the prefixes of long ones. */
export class StringSearcher {
  readonly #settings: EngineSettings;
  readonly #prefixCache = new PrefixCache();
  /** A shorter string can be a secret only because of its field name. */
  readonly #minSecretLength: number;
  /** Short strings that had no match at `#registryVersion`. */
  readonly #cleanStrings = new Set<string>();
  #registryVersion = secretRegistry.version;

  constructor(settings: EngineSettings) {
    this.#settings = settings;
    this.#minSecretLength = hasPatterns(settings) ? 1 : MIN_SECRET_LENGTH;
  }

  /** Returns the merged matches in `text`, which is the value of the field `fieldName` unless that is empty. */
  findMatches(fieldName: string, text: string, minThreshold: ValueThreshold): readonly Match[] {
    const matches = text.length < this.#minSecretLength ? NO_MATCHES : this.#searchText(fieldName, text);
    const classification = fieldName === "" ? undefined : this.#settings.classify(fieldName);
    if (!classification) return mergeMatches(matches);
    const scan = new ScanContext(text, this.#settings);
    scan.runDetector(0, this.#settings.detectors.fieldDetector, { fieldName, classification, minThreshold });
    return mergeMatches([...matches, ...scan.matches]);
  }

  #searchText(fieldName: string, text: string): readonly Match[] {
    const isShort = text.length <= MAX_CLEAN_STRING_LENGTH;
    if (isShort && this.#isCacheCurrent() && this.#cleanStrings.has(text)) return NO_MATCHES;
    if (this.#settings.env) refreshEnvironmentSecrets();
    const scan = new ScanContext(text, this.#settings);
    scan.fieldName = fieldName;
    const matches = this.#prefixCache.findMatches(scan);
    if (isShort && matches.length === 0 && !scan.dependsOnFieldName) this.#addCleanString(text);
    return matches;
  }

  #isCacheCurrent(): boolean {
    return this.#registryVersion === secretRegistry.version;
  }

  #addCleanString(text: string): void {
    if (!this.#isCacheCurrent() || this.#cleanStrings.size >= MAX_CLEAN_STRING_COUNT)
      this.#cleanStrings.clear();
    this.#registryVersion = secretRegistry.version;
    this.#cleanStrings.add(copyString(text));
  }
}
