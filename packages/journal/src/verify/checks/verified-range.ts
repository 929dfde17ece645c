import { NEWLINE } from "../../core/format.ts";
import type { BlockReport } from "../reference/verify-block.ts";
import type { Finding } from "./types.ts";

export interface VerifiedBlock {
  /** Valid only until the next block is requested. */
  readonly bytes: Buffer;
  readonly report: BlockReport;
  /** The input's last line had no newline, so one was appended. */
  readonly unterminated: boolean;
}

export const decodeLine = (bytes: Buffer, start: number): string =>
  bytes.toString("utf8", start, bytes.indexOf(NEWLINE, start));

/** A finding and its location. */
export interface LocatedFinding extends Finding {
  readonly line: number | null;
  readonly seq: number | null;
}

/** Consecutive records with verified hashes and links, with sequence numbers in [`firstSeq`, `endSeq`). */
export class VerifiedRange {
  readonly firstSeq: number;
  readonly endSeq: number;
  readonly #block: VerifiedBlock;
  readonly #firstLine: number;

  constructor(block: VerifiedBlock, firstSeq: number, firstLine: number) {
    this.firstSeq = firstSeq;
    this.endSeq = firstSeq + block.report.recordOffsets.length;
    this.#block = block;
    this.#firstLine = firstLine;
  }

  /** The sequence numbers of key rotations, records with an unsupported version, and anchors. */
  get flaggedSeqs(): number[] {
    return this.#block.report.flaggedIndexes.map((index) => this.firstSeq + index);
  }

  has(seq: number): boolean {
    return seq >= this.firstSeq && seq < this.endSeq;
  }

  parseRecord(seq: number): Record<string, unknown> {
    return JSON.parse(decodeLine(this.#block.bytes, this.#getOffset(seq)));
  }

  /** The records of `type`, in order. Parses only lines that contain the name or a Unicode escape that could encode it. */
  findRecords(type: string): Record<string, unknown>[] {
    const { bytes, report } = this.#block;
    const candidateSeqs = new Set<number>();
    for (const pattern of [`${type}"`, "\\u00"]) {
      let index = 0;
      for (let offset = bytes.indexOf(pattern); offset >= 0; ) {
        while ((report.recordOffsets[index + 1] ?? bytes.length) <= offset) index++;
        if (index < report.recordOffsets.length) candidateSeqs.add(this.firstSeq + index);
        offset = bytes.indexOf(pattern, report.recordOffsets[index + 1] ?? bytes.length);
      }
    }
    return [...candidateSeqs]
      .sort((a, b) => a - b)
      .map((seq) => this.parseRecord(seq))
      .filter((parseRecord) => parseRecord.type === type);
  }

  getHash(seq: number): string {
    return String(this.parseRecord(seq).hash);
  }

  locate(finding: Finding, seq: number): LocatedFinding {
    let line = this.#firstLine;
    const before = this.#block.bytes.subarray(0, this.#getOffset(seq));
    for (let offset = before.indexOf(NEWLINE); offset >= 0; offset = before.indexOf(NEWLINE, offset + 1))
      line++;
    return { ...finding, line, seq };
  }

  #getOffset(seq: number): number {
    return this.#block.report.recordOffsets[seq - this.firstSeq] ?? 0;
  }
}

/** The number of valid records and lines at the end of the input. */
export interface ChainEnd {
  readonly records: number;
  readonly lines: number;
}

export interface CheckResult {
  readonly problem?: LocatedFinding | undefined;
  readonly proved?: string[];
  readonly notProved?: string[];
  /** The number of records, from the first, that evidence from outside the journal attests. */
  readonly attestedCount?: number;
}

/** A check in addition to hashes and links. `visitRange` is called for each range in order, then `getResult`. */
export interface Check {
  visitRange(range: VerifiedRange): LocatedFinding | undefined | Promise<LocatedFinding | undefined>;
  getResult(chainEnd: ChainEnd): CheckResult;
}

/**
 * Adds thousands separators without `toLocaleString`, whose first call adds 10% to the command's start-up
 * time.
 */
export const formatNumber = (number: number): string => `${number}`.replace(/\B(?=(\d{3})+$)/g, ",");

export const formatCount = (number: number, noun: string, plural = `${noun}s`): string =>
  `${formatNumber(number)} ${number === 1 ? noun : plural}`;
