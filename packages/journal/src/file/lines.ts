import { readSync } from "node:fs";
import { parseObject } from "../core/canonical.ts";
import { JournalError } from "../core/errors.ts";
import { MAX_LINE_BYTES, NEWLINE } from "../core/format.ts";

const PROBE_BYTES = 2048;

export function readBytes(fd: number, start: number, end: number): Buffer {
  const bytes = Buffer.allocUnsafe(Math.max(end - start, 0));
  return bytes.subarray(0, readSync(fd, bytes, 0, bytes.length, start));
}

/** Trimming drops a byte order mark and the CR of CRLF. */
export const splitLines = (bytes: Buffer): string[] =>
  bytes
    .toString()
    .split("\n")
    .map((line) => line.trim())
    .filter((line) => line !== "");

function doublePageLength(length: number): number {
  if (length > MAX_LINE_BYTES) {
    throw new JournalError("JOURNAL_BROKEN", `The journal has a line of more than ${MAX_LINE_BYTES} bytes`);
  }
  return length * 2;
}

/** Reads about `length` bytes from `start`, ending at a line boundary. `end` must be a line boundary. */
export function readPageAfter(fd: number, start: number, end: number, length: number): Buffer {
  if (start + length >= end) return readBytes(fd, start, end);
  const bytes = readBytes(fd, start, start + length);
  const last = bytes.lastIndexOf(NEWLINE);
  if (last >= 0 || bytes.length < length) return bytes.subarray(0, last + 1);
  return readPageAfter(fd, start, end, doublePageLength(length));
}

/** Reads about `length` bytes before `end`, starting at a line boundary. `start` must be a line boundary. */
export function readPageBefore(fd: number, start: number, end: number, length: number): Buffer {
  if (end - length <= start) return readBytes(fd, start, end);
  const bytes = readBytes(fd, end - length, end);
  const first = bytes.indexOf(NEWLINE) + 1;
  if (first > 0 && first < bytes.length) return bytes.subarray(first);
  return readPageBefore(fd, start, end, doublePageLength(length));
}

/**
 * Returns the offset after the last complete line in a file of `size` bytes. A record that lacks only its
 * newline counts as complete: it may have been acknowledged before an editor removed the newline.
 */
export function findEndOfLines(fd: number, size: number): number {
  const page = readPageBefore(fd, 0, size, PROBE_BYTES);
  const rest = page.subarray(page.lastIndexOf(NEWLINE) + 1);
  return rest.length === 0 || parseObject(rest.toString().trim()) ? size : size - rest.length;
}

function readLineAfter(fd: number, start: number, end: number): Buffer {
  const page = readPageAfter(fd, start, end, PROBE_BYTES);
  return page.subarray(0, page.indexOf(NEWLINE) + 1 || page.length);
}

/** Returns the offset of the first record whose sequence number is at least `seq`, or `end`. Binary search. */
export function findRecordOffset(fd: number, end: number, seq: number): number {
  let low = 0;
  let high = seq > 0 ? end : 0;
  // Invariant: records that start before `low` precede `seq`, and those that start at or after `high` do not.
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    let lineEnd = middle === low ? low : middle - 1 + readLineAfter(fd, middle - 1, end).length;
    let lineSeq: unknown;
    // Skips blank and corrupted lines; the caller validates the lines that it reads.
    while (typeof lineSeq !== "number" && lineEnd < high) {
      const line = readLineAfter(fd, lineEnd, end);
      if (line.length === 0) break;
      lineSeq = parseObject(line.toString().trim())?.seq;
      lineEnd += line.length;
    }
    if (typeof lineSeq === "number" && lineSeq < seq) low = lineEnd;
    else high = middle;
  }
  return low;
}
