import { JournalError } from "../../core/errors.ts";
import {
  type ChainEnd,
  type Check,
  type CheckResult,
  formatCount,
  type VerifiedRange,
} from "./verified-range.ts";

function parseAnchorDigest(anchor: string): string {
  const digits = /^(?:sha256:)?([0-9a-f]{64})$/.exec(anchor.trim().toLowerCase())?.[1];
  if (digits) return digits;
  throw new JournalError(
    "JOURNAL_INVALID_OPTION",
    "An anchor must be a record's hash: sha256: and 64 hex digits",
  );
}

/** Checks that each anchor, a record hash stored elsewhere, occurs in the journal. */
export class AnchorCheck implements Check {
  /** Each anchor's 64 digits. */
  readonly digits: readonly string[];
  readonly #missing: Set<string>;
  #newest = -1;

  constructor(anchors: string[]) {
    this.#missing = new Set(anchors.map(parseAnchorDigest));
    this.digits = [...this.#missing];
  }

  visitRange(range: VerifiedRange): undefined {
    for (const seq of this.#missing.size > 0 ? range.flaggedSeqs : []) {
      if (this.#missing.delete(parseAnchorDigest(range.getHash(seq)))) this.#newest = seq;
    }
  }

  getResult({ records }: ChainEnd): CheckResult {
    const [missing] = this.#missing;
    if (missing) {
      const message = `No record has the anchor sha256:${missing}. The journal was cut or rebuilt, or the anchor is another journal's.`;
      return { problem: { code: "ANCHOR_MISSING", message, line: null, seq: null } };
    }
    if (this.digits.length === 0) return {};
    const after = formatCount(records - 1 - this.#newest, "record");
    return {
      attestedCount: this.#newest + 1,
      proved: [
        `the journal holds ${formatCount(this.digits.length, "anchor")}; the newest is record ${this.#newest}, with ${after} after it`,
      ],
    };
  }
}
