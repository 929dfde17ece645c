import type { Journal } from "@spanward/journal";
import type { Masker } from "@spanward/mask";

/** Bounds storage, because a model can generate any number of tool names. */
const MAX_STORED_NAMES = 2000;
const MAX_NAME_LENGTH = 200;

/** Stores the tool names that records contain only as digests, as masked and encrypted attachments. */
export class ToolNameStore {
  readonly #journal: Journal<unknown>;
  readonly #masker: Masker;
  #storedDigests: Set<string> | undefined;

  constructor(journal: Journal<unknown>, masker: Masker) {
    this.#journal = journal;
    this.#masker = masker;
  }

  /** Stores each of `names` that is not stored yet, up to `MAX_STORED_NAMES`. */
  async storeNames(names: readonly string[]): Promise<void> {
    if (!this.#storedDigests) {
      const listedDigests = await this.#journal.listAttachments("names");
      this.#storedDigests ??= new Set(listedDigests);
    }
    const storedDigests = this.#storedDigests;
    const newNames = new Map<string, string>();
    for (const name of names) {
      if (storedDigests.size >= MAX_STORED_NAMES) break;
      const digest = this.#journal.digest("action", name);
      if (name === "" || storedDigests.has(digest)) continue;
      storedDigests.add(digest);
      newNames.set(digest, this.#masker.text(name).slice(0, MAX_NAME_LENGTH));
    }
    if (newNames.size === 0) return;
    try {
      await this.#journal.transact((_state, transaction) => {
        for (const [digest, name] of newNames) transaction.attach("names", digest, name);
      });
    } catch (error) {
      for (const digest of newNames.keys()) storedDigests.delete(digest);
      throw error;
    }
  }
}
