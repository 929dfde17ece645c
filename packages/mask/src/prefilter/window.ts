// One window of the scanned text, as the low byte of each code unit. Dropping the high byte only adds false
// positives. The arrays are module constants, which V8 reads with fewer checks.
import { createCopier, MIN_NATIVE_COPY_LENGTH } from "../text/code-units.ts";

export const MAX_WINDOW_LENGTH = 1 << 16;
/** The index of the window's first byte. Lower indexes contain the preceding text, or zeros. */
export const WINDOW_START = 16;
/** The number of zeros after the window, so that loops may read past its end. */
const PADDING = 48;

const BYTES = new Uint8Array(WINDOW_START + MAX_WINDOW_LENGTH + PADDING);
const VIEW = new DataView(BYTES.buffer);
export const readByte = (index: number): number => BYTES[index | 0] as number;
/** Reads four bytes, little-endian. */
export const readInt32 = (index: number): number => VIEW.getInt32(index | 0, true);
/** Returns what `readInt32` reads for a `text` of up to four characters. */
export const toInt32 = (text: string): number =>
  [...text].reduceRight((gram, character) => (gram << 8) | character.charCodeAt(0), 0);
const copyIntoWindow = createCopier(BYTES);

/** Per escape in the window: its start offset, its end offset and the decoded code unit. */
const FIELDS_PER_ESCAPE = 3;
const ESCAPES = new Int32Array(FIELDS_PER_ESCAPE * (MAX_WINDOW_LENGTH / 2 + 1));
/** Per escape: the window index after its decoded byte. */
const DECODED_END_INDEXES = new Int32Array(MAX_WINDOW_LENGTH / 2 + 1);

/**
 * `offset` plus an index is a text offset, up to the first decoded escape. `version` changes whenever the bytes
 * change.
 */
export const windowState = { version: 0, offset: 0, end: 0, escapeCount: 0, decodedCount: 0 };

function setWindowEnd(end: number): void {
  windowState.version = (windowState.version + 1) & 0x3fffffff;
  windowState.end = end;
  for (let offset = end; offset < end + PADDING; offset += 8) VIEW.setFloat64(offset, 0);
}

export function loadWindow(text: string, from: number, to: number): void {
  const context = Math.min(from, WINDOW_START);
  for (let offset = 0; offset < WINDOW_START; offset += 8) VIEW.setFloat64(offset, 0);
  copyIntoWindow(text.slice(from - context, to), WINDOW_START - context);
  windowState.offset = from - WINDOW_START;
  windowState.escapeCount = 0;
  windowState.decodedCount = 0;
  setWindowEnd(WINDOW_START + to - from);
}

export const getEscapeStart = (escapeIndex: number): number =>
  ESCAPES[FIELDS_PER_ESCAPE * escapeIndex] as number;
const getEscapeEnd = (escapeIndex: number) => ESCAPES[FIELDS_PER_ESCAPE * escapeIndex + 1] as number;
export const getIndexAfterEscape = (escapeIndex: number): number =>
  DECODED_END_INDEXES[escapeIndex] as number;

/** Records an escape, unless it extends past the window or overlaps the previous escape. */
export function recordEscape(startOffset: number, endOffset: number, code: number): void {
  const { escapeCount, offset, end } = windowState;
  if (
    startOffset < (escapeCount > 0 ? getEscapeEnd(escapeCount - 1) : offset + WINDOW_START) ||
    endOffset > offset + end
  )
    return;
  ESCAPES[FIELDS_PER_ESCAPE * escapeCount] = startOffset;
  ESCAPES[FIELDS_PER_ESCAPE * escapeCount + 1] = endOffset;
  ESCAPES[FIELDS_PER_ESCAPE * escapeCount + 2] = code;
  windowState.escapeCount++;
}

function moveBytes(start: number, end: number, to: number): number {
  if (end - start < MIN_NATIVE_COPY_LENGTH)
    for (let offset = start; offset < end; offset++) BYTES[to + offset - start] = BYTES[offset] as number;
  else if (to < start) BYTES.copyWithin(to, start, end);
  return to + end - start;
}

/** Replaces each recorded escape with its decoded byte. */
export function decodeEscapes(): void {
  const { escapeCount, offset, end } = windowState;
  let read = WINDOW_START;
  let written = WINDOW_START;
  for (let escapeIndex = 0; escapeIndex < escapeCount; escapeIndex++) {
    written = moveBytes(read, getEscapeStart(escapeIndex) - offset, written);
    BYTES[written++] = ESCAPES[FIELDS_PER_ESCAPE * escapeIndex + 2] as number;
    DECODED_END_INDEXES[escapeIndex] = written;
    read = getEscapeEnd(escapeIndex) - offset;
  }
  windowState.decodedCount = escapeCount;
  setWindowEnd(moveBytes(read, end, written));
}

/** Returns the text offset of the byte at `index`. */
export function toTextOffset(index: number): number {
  let low = 0;
  for (let high = windowState.decodedCount; low < high; ) {
    const middle = (low + high) >> 1;
    if (getIndexAfterEscape(middle) <= index) low = middle + 1;
    else high = middle;
  }
  return low === 0
    ? windowState.offset + index
    : index - getIndexAfterEscape(low - 1) + getEscapeEnd(low - 1);
}
