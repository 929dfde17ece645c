// The reference implementation of the chain rule: parse a line, canonicalize it, hash it, and check its link.
// See ../README.md for how the rest of the verifier uses it.
import { isUtf8 } from "node:buffer";
import { canonicalJson } from "../../core/canonical.ts";
import { HASH_PREFIX, hashText, NEWLINE } from "../../core/format.ts";
import { isSupportedVersion } from "../../records/versions.ts";
import { ParseError, type ParseFault, parseLine } from "./parse-line.ts";

export type LineFault = ParseFault | "NOT_A_RECORD" | "HASH" | "LINK";

/** The result for one block. The caller checks that its first record follows the previous block. */
export interface BlockReport {
  /** The number of lines before the first invalid one, including blank lines. */
  lineCount: number;
  /** The byte offset of each valid record. */
  recordOffsets: number[];
  /** Indexes into `recordOffsets` of key rotations, records with an unsupported version, and anchors. */
  flaggedIndexes: number[];
  /** The first invalid line. */
  fault?: { cause: LineFault; offset: number };
}

type ChainedRecord = Record<string, unknown> & { seq: number; prev_hash: string; hash: string };

/** The length of `"sha256:<64 digits>"`, including the quotes. */
export const QUOTED_HASH_BYTES = 73;
/** Concatenated files have a byte order mark on later lines too. */
const LINE_PADDING = /^\ufeff?[ \t\r]*/;

/**
 * Verifies the lines in `bytes`, each of which ends in a newline, up to the first invalid one.
 * `anchorHashes` contains the hex digits of the record hashes to flag.
 */
export function verifyBlock(bytes: Buffer, anchorHashes: ReadonlySet<string>): BlockReport {
  const report: BlockReport = { lineCount: 0, recordOffsets: [], flaggedIndexes: [] };
  let previous: ChainedRecord | undefined;
  for (let start = 0, end = 0; start < bytes.length; start = end + 1, report.lineCount++) {
    end = bytes.indexOf(NEWLINE, start);
    const lineBytes = bytes.subarray(start, end);
    if (!isUtf8(lineBytes)) return { ...report, fault: { cause: "BAD_UNICODE", offset: start } };

    const line = lineBytes.toString().replace(LINE_PADDING, "");
    if (line === "") continue;
    const offset = end - Buffer.byteLength(line);
    const { record, cause } = verifyLine(line, previous);
    if (cause) return { ...report, fault: { cause, offset } };

    if (isFlagged(record, anchorHashes)) report.flaggedIndexes.push(report.recordOffsets.length);
    report.recordOffsets.push(offset);
    previous = record;
  }
  return report;
}

function verifyLine(
  line: string,
  previous: ChainedRecord | undefined,
): { record: ChainedRecord; cause?: undefined } | { record?: undefined; cause: LineFault } {
  let record: Record<string, unknown>;
  try {
    record = parseLine(line);
  } catch (error) {
    if (error instanceof ParseError) return { cause: error.fault };
    throw error;
  }
  if (!hasChainFields(record)) return { cause: "NOT_A_RECORD" };

  const { hash, ...content } = record;
  if (hash !== hashText(canonicalJson(content))) return { cause: "HASH" };

  const isLinked = !previous || (record.seq === previous.seq + 1 && record.prev_hash === previous.hash);
  return isLinked ? { record } : { cause: "LINK" };
}

function hasChainFields(record: Record<string, unknown>): record is ChainedRecord {
  const hasSeq = typeof record.seq === "number" && /^[0-9]+$/.test(`${record.seq}`);
  return hasSeq && hasHashFormat(record.hash) && hasHashFormat(record.prev_hash);
}

/** Tests only the prefix and the length. The digits are compared with a computed hash later. */
const hasHashFormat = (value: unknown): boolean =>
  typeof value === "string" &&
  value.startsWith(HASH_PREFIX) &&
  Buffer.byteLength(canonicalJson(value)) === QUOTED_HASH_BYTES;

/** Whether a check in ../checks must read `record`. */
function isFlagged(record: ChainedRecord, anchorHashes: ReadonlySet<string>): boolean {
  const hasUnsupportedVersion = "v" in record && !isSupportedVersion(record.v);
  const isAnchor = anchorHashes.has(record.hash.slice(HASH_PREFIX.length));
  return record.type === "rotation" || hasUnsupportedVersion || isAnchor;
}
