import type { VerifyOptions, Witness } from "./types.ts";
import {
  type ChainEnd,
  type Check,
  type CheckResult,
  formatCount,
  type LocatedFinding,
  type VerifiedRange,
} from "./verified-range.ts";

const HASH_BYTES = 32;
const INITIAL_CAPACITY = 1024;
const HASH = /^sha256:[0-9a-f]{64}$/;

/** Compares the journal with the positions recorded in spans. Uses about 60 bytes for each witness. */
export class WitnessCheck implements Check {
  readonly #seqs: number[] = [];
  #hashes = Buffer.alloc(HASH_BYTES * INITIAL_CAPACITY);
  /** Indexes into `#seqs` and `#hashes`, sorted by sequence number. */
  #order = new Uint32Array(0);
  #visitedCount = 0;
  #foreignCount = 0;

  /** Reads all of `witnesses` before verification, since they are unordered. */
  static async load(witnesses: NonNullable<VerifyOptions["witnesses"]>, journal: string | undefined) {
    const check = new WitnessCheck();
    for await (const witness of witnesses) {
      if (witness.journal === journal) check.#add(witness);
      else check.#foreignCount++;
    }
    const seqs = check.#seqs;
    check.#order = new Uint32Array(seqs.length)
      .map((_, index) => index)
      .sort((a, b) => (seqs[a] ?? 0) - (seqs[b] ?? 0));
    return check;
  }

  visitRange(range: VerifiedRange): LocatedFinding | undefined {
    for (; range.has(this.#getSortedSeq(this.#visitedCount)); this.#visitedCount++) {
      const seq = this.#getSortedSeq(this.#visitedCount);
      const offset = HASH_BYTES * (this.#order[this.#visitedCount] ?? 0);
      if (range.getHash(seq) === `sha256:${this.#hashes.toString("hex", offset, offset + HASH_BYTES)}`)
        continue;
      const message =
        "A witness remembers another hash for this record. It, or one before it, was rewritten.";
      return range.locate({ code: "WITNESS_MISMATCH", message }, seq);
    }
    return undefined;
  }

  getResult({ records, lines }: ChainEnd): CheckResult {
    const total = this.#seqs.length;
    const foreignDescription = formatCount(this.#foreignCount, "witness names", "witnesses name");
    const noLocation = { line: null, seq: null };
    if (total === 0 && this.#foreignCount === 0) {
      const message = "There are no witnesses: nothing given carries spanward.journal.id, .seq and .hash.";
      return { problem: { code: "WITNESS_EMPTY", message, unchecked: true, ...noLocation } };
    }
    if (total === 0) {
      const message = `${foreignDescription} another journal, and none names this one. It was rewritten under a new id, or they are not its witnesses.`;
      return { problem: { code: "WITNESS_OTHER_JOURNAL", message, ...noLocation } };
    }
    const newest = this.#getSortedSeq(total - 1);
    if (newest >= records) {
      const message = `A witness remembers record ${newest}, and the journal ends at record ${records - 1}. Its end was cut, or this copy is older than the witness.`;
      return { problem: { code: "TAIL_CUT", message, line: lines + 1, seq: records } };
    }
    return {
      attestedCount: newest + 1,
      proved: [
        `${formatCount(total, "witness agrees", "witnesses agree")} with the journal; the newest is of record ${newest}`,
      ],
      notProved:
        this.#foreignCount > 0
          ? [`that no other journal was put out of sight: ${foreignDescription} another`]
          : [],
    };
  }

  #getSortedSeq(position: number): number {
    return this.#seqs[this.#order[position] ?? -1] ?? -1;
  }

  #add({ seq, hash }: Witness): void {
    // Ignore a malformed witness, so that it cannot block the valid ones.
    if (!Number.isSafeInteger(seq) || seq < 0 || !HASH.test(hash)) return;
    const offset = HASH_BYTES * this.#seqs.length;
    if (offset === this.#hashes.length) this.#hashes = Buffer.concat([this.#hashes], 2 * offset);
    this.#hashes.write(hash.slice("sha256:".length), offset, "hex");
    this.#seqs.push(seq);
  }
}
