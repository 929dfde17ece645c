import { createHmac, randomBytes } from "node:crypto";

/** Total length of the aliases and values in one table. The least recently issued are evicted first. */
const MAX_TOTAL_LENGTH = 16 * 1024 * 1024;
const DIGEST_LENGTH = 32;

/** Keyed, so that an alias cannot be used to test guesses of its value. */
const ALIAS_KEY = randomBytes(32);

/** Substitutes for values that contain a secret and that a client must send back, such as a resource's URI. */
export class AliasTable {
  readonly #valuesByAlias = new Map<string, string>();
  #totalLength = 0;

  /** Returns `prefix` followed by a digest of `value`, so equal values get equal aliases. */
  createAlias(value: string, prefix = ""): string {
    const digest = createHmac("sha256", ALIAS_KEY).update(value).digest("hex").slice(0, DIGEST_LENGTH);
    const alias = `${prefix}spanward-${digest}`;
    this.addAlias(alias, value);
    return alias;
  }

  addAlias(alias: string, value: string): void {
    this.#deleteAlias(alias);
    this.#valuesByAlias.set(alias, value);
    this.#totalLength += alias.length + value.length;
    for (const oldest of this.#valuesByAlias.keys()) {
      if (this.#totalLength <= MAX_TOTAL_LENGTH) break;
      this.#deleteAlias(oldest);
    }
  }

  getValue(alias: string): string | undefined {
    return this.#valuesByAlias.get(alias);
  }

  #deleteAlias(alias: string): void {
    const value = this.#valuesByAlias.get(alias);
    if (value === undefined) return;
    this.#valuesByAlias.delete(alias);
    this.#totalLength -= alias.length + value.length;
  }
}
