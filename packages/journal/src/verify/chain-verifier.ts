import { GENESIS_HEAD } from "../core/format.ts";
import { getIdentity, type Identity } from "./checks/checkpoint.ts";
import type { Finding } from "./checks/types.ts";
import {
  type Check,
  type LocatedFinding,
  type VerifiedBlock,
  VerifiedRange,
} from "./checks/verified-range.ts";
import { diagnoseLine, diagnoseLink, TORN_LINE } from "./diagnose.ts";

/** Links verified blocks into one chain, passes each range to the checks, and stops at the first problem. */
export class ChainVerifier {
  head = GENESIS_HEAD;
  lines = 0;
  identity: Identity | undefined;
  checks: Check[] = [];
  problem: LocatedFinding | undefined;
  readonly #createChecks: (identity: Identity | undefined) => Promise<Check[]>;

  /** `createChecks` is called once, with the identity in the first record. */
  constructor(createChecks: (identity: Identity | undefined) => Promise<Check[]>) {
    this.#createChecks = createChecks;
  }

  get records(): number {
    return this.head.seq + 1;
  }

  async addBlock(block: VerifiedBlock): Promise<void> {
    const { recordOffsets, lineCount, fault } = block.report;
    if (recordOffsets.length > 0)
      await this.#addRange(new VerifiedRange(block, this.records, this.lines + 1));
    if (this.problem) return;
    this.lines += lineCount;
    if (!fault) return;
    const isTorn =
      block.unterminated && this.records > 0 && ["NOT_JSON", "BAD_UNICODE"].includes(fault.cause);
    this.stopAt(isTorn ? TORN_LINE : diagnoseLine(fault.cause, block.bytes, fault.offset, this.head));
  }

  /** Reports `finding` at the line after the last valid one. */
  stopAt(finding: Finding): void {
    this.problem = { ...finding, line: this.lines + 1, seq: this.records };
  }

  async #addRange(range: VerifiedRange): Promise<void> {
    const first = range.parseRecord(range.firstSeq);
    const linkFinding = diagnoseLink(first, this.head);
    if (linkFinding) {
      this.problem = range.locate(linkFinding, range.firstSeq);
      return;
    }
    if (range.firstSeq === 0) {
      this.identity = getIdentity(first);
      this.checks = await this.#createChecks(this.identity);
    }
    let endSeq = range.endSeq;
    for (const check of this.checks) {
      const finding = await check.visitRange(range);
      if (finding && (finding.seq ?? 0) < endSeq) [this.problem, endSeq] = [finding, finding.seq ?? 0];
    }
    if (endSeq > range.firstSeq) this.head = { seq: endSeq - 1, hash: range.getHash(endSeq - 1) };
  }
}
