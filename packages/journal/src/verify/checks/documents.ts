import { hashText } from "../../core/format.ts";
import type { Check, CheckResult, LocatedFinding, VerifiedRange } from "./verified-range.ts";

export interface DocumentSource {
  readDocument?(hash: string): Promise<string | undefined>;
  /** Defined for a directory or a database, which must contain every document that the records name. */
  listDocuments?: (() => Promise<string[]>) | undefined;
}

const DOCUMENT_HASH = /^sha256:[0-9a-f]{64}$/;

/** Returns the stored passport or mandate with `hash`, or `undefined` if it is missing or does not match. */
export async function readDocument(input: DocumentSource, hash: string): Promise<string | undefined> {
  const text = await input.readDocument?.(hash);
  // An editor may have added a byte order mark or a last newline.
  return [text, text?.trim()].find((candidate) => candidate !== undefined && hashText(candidate) === hash);
}

/**
 * Returns a failing check if a stored document does not match its hash. Auditors read these files directly,
 * so this runs even without replay.
 */
export async function checkDocuments(input: DocumentSource): Promise<Check[]> {
  for (const name of (await input.listDocuments?.()) ?? []) {
    if (!DOCUMENT_HASH.test(name) || (await readDocument(input, name)) !== undefined) continue;
    const message = `The passport or mandate ${name} does not match its hash. It was edited or reformatted after it was stored.`;
    const problem = { code: "DOCUMENT_ALTERED", message, line: null, seq: null };
    return [{ visitRange: () => undefined, getResult: () => ({ problem }) }];
  }
  return [];
}

/** A document is stored before the record that names it and is never removed, so a missing one was deleted. */
export class MissingDocumentCheck implements Check {
  readonly #input: DocumentSource;
  readonly #presentHashes = new Set<string>();
  #problem: LocatedFinding | undefined;

  constructor(input: DocumentSource) {
    this.#input = input;
  }

  async visitRange(range: VerifiedRange): Promise<undefined> {
    if (this.#problem) return;
    const records = ["documents", "observer"].flatMap((type) => range.findRecords(type));
    for (const { passport, mandate, seq } of records.sort((a, b) => Number(a.seq) - Number(b.seq))) {
      for (const hash of [passport, mandate].map(String)) {
        if (!DOCUMENT_HASH.test(hash) || this.#presentHashes.has(hash)) continue;
        if ((await this.#input.readDocument?.(hash)) === undefined) {
          const message = `The record names the passport or mandate ${hash}, which is no longer stored with the journal. Restore it from a backup or an earlier export.`;
          this.#problem = range.locate({ code: "DOCUMENT_MISSING", message }, Number(seq));
          return;
        }
        this.#presentHashes.add(hash);
      }
    }
  }

  getResult(): CheckResult {
    return { problem: this.#problem };
  }
}
