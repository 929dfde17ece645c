import { LRUCache } from "lru-cache";
import type { OperatorDesk } from "spanward/gate";

const MAX_CACHED_NAMES = 10_000;

/**
 * Maps tenant digests, which are all that the journal stores, to the names seen in previews and filters. In
 * memory only.
 */
export class TenantNameCache {
  readonly #journal: OperatorDesk["journal"];
  readonly #names = new LRUCache<string, string>({ max: MAX_CACHED_NAMES });

  constructor(journal: OperatorDesk["journal"]) {
    this.#journal = journal;
  }

  /** Caches `name`, and returns its digest. */
  addName(name: string): string {
    const digest = this.#journal.digest("tenant", name);
    this.#names.set(digest, name);
    return digest;
  }

  getName(digest: string): string | undefined {
    return this.#names.get(digest);
  }
}
