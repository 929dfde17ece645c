import { canonicalJson, hashText } from "@spanward/journal";
import { getOrInsert } from "../state/maps.ts";
import type { ReleasedCall } from "./release.ts";

const PREFIX_BYTES = 16;
const PAGE_RECORD_COUNT = 4096;
const HEX_START = "sha256:".length;

const getPrefix = (hash: string) => hash.slice(HEX_START, HEX_START + 2 * PREFIX_BYTES);
const getPageIndex = (seq: number) => Math.floor(seq / PAGE_RECORD_COUNT);
const getOffset = (seq: number) => (seq % PAGE_RECORD_COUNT) * PREFIX_BYTES;
const allocatePage = () => Buffer.alloc(PAGE_RECORD_COUNT * PREFIX_BYTES);

/**
 * The allowed calls that have not been refunded, for replay. Any of them may be released later, so each is
 * stored as only a 128-bit prefix of its record's hash, indexed by `seq`.
 */
export class RefundableCalls {
  readonly #pages = new Map<number, Buffer>();

  add({ seq, hash }: { seq: number; hash: string }): void {
    getOrInsert(this.#pages, getPageIndex(seq), allocatePage).write(getPrefix(hash), getOffset(seq), "hex");
  }

  delete(seq: number): void {
    this.#pages.get(getPageIndex(seq))?.fill(0, getOffset(seq), getOffset(seq) + PREFIX_BYTES);
  }

  /** Returns whether `call` is an exact copy of one of the records. */
  has(call: ReleasedCall): boolean {
    const offset = getOffset(call.seq);
    const prefix = this.#pages.get(getPageIndex(call.seq))?.toString("hex", offset, offset + PREFIX_BYTES);
    return prefix === getPrefix(hashText(canonicalJson({ ...call, type: "decision" })));
  }
}
