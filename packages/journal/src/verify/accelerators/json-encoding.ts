import { ParseError } from "../reference/parse-line.ts";

export const QUOTE = 0x22;
export const BACKSLASH = 0x5c;
const MAX_SHORT_ASCII_BYTES = 32;

const HEX_VALUES = new Int8Array(256).fill(-1);
for (const digit of "0123456789abcdefABCDEF") HEX_VALUES[digit.charCodeAt(0)] = Number.parseInt(digit, 16);

/** Parses the four hex digits at `offset` as a UTF-16 code unit. */
export function readCodeUnit(input: DataView, offset: number): number {
  let unit = 0;
  for (let index = offset; index < offset + 4; index++) {
    const digit = HEX_VALUES[input.getUint8(index)] ?? -1;
    if (digit < 0) throw new ParseError("NOT_JSON");
    unit = unit * 16 + digit;
  }
  return unit;
}

/** Maps the character after a backslash to the character that the escape denotes. */
export const SHORT_ESCAPES = new Uint8Array(256);
for (const letter of '"\\/bfnrt')
  SHORT_ESCAPES[letter.charCodeAt(0)] = JSON.parse(`"\\${letter}"`).charCodeAt(0);

const ASCII_ENCODINGS = Array.from({ length: 0x80 }, (_, code) =>
  JSON.stringify(String.fromCharCode(code)).slice(1, -1),
);

/** Writes `codePoint` in its RFC 8785 encoding. Returns the offset after it. */
export function writeCharacter(output: DataView, offset: number, codePoint: number): number {
  const ascii = codePoint < 0x80 ? ASCII_ENCODINGS[codePoint] : undefined;
  if (ascii !== undefined) return writeAscii(output, offset, ascii);
  const length = codePoint < 0x800 ? 2 : codePoint < 0x10000 ? 3 : 4;
  let rest = codePoint;
  for (let index = length - 1; index > 0; index--, rest >>= 6)
    output.setUint8(offset + index, 0x80 | (rest & 0x3f));
  output.setUint8(offset, (0xf00 >> length) | rest);
  return offset + length;
}

export function writeAscii(output: DataView, offset: number, text: string): number {
  for (let index = 0; index < text.length; index++) output.setUint8(offset + index, text.charCodeAt(index));
  return offset + text.length;
}

/**
 * Copies [`start`, `end`) in 4-byte words, overrunning by up to 3 bytes. Returns the output offset after the
 * range.
 */
export function copyBytes(
  from: DataView,
  start: number,
  end: number,
  to: DataView,
  outputOffset: number,
): number {
  for (let offset = 0; offset < end - start; offset += 4) {
    to.setInt32(outputOffset + offset, from.getInt32(start + offset, true), true);
  }
  return outputOffset + end - start;
}

const decodeUtf8 = (view: DataView, start: number, end: number): string =>
  Buffer.from(view.buffer, view.byteOffset + start, end - start).toString();

/** Like `decodeUtf8` for ASCII input, but faster for short ranges. */
export function decodeAscii(view: DataView, start: number, end: number): string {
  if (end - start > MAX_SHORT_ASCII_BYTES) return decodeUtf8(view, start, end);
  let text = "";
  for (let offset = start; offset < end; offset++) text += String.fromCharCode(view.getUint8(offset));
  return text;
}

/** Up to four ASCII characters as `getInt32` reads them. */
export const packAscii = (text: string): number => Buffer.from(text).readInt32BE();

/**
 * Compares the canonical keys whose opening quotes are at `left` and `right` by UTF-16 code units (RFC 8785,
 * 3.2.3).
 */
export function compareKeys(view: DataView, left: number, right: number): number {
  for (let offset = 1; ; offset++) {
    const a = view.getUint8(left + offset);
    const b = view.getUint8(right + offset);
    // Byte order equals UTF-16 order, except for escapes and for U+E000 to U+FFFF against surrogate pairs.
    if (a === BACKSLASH || b === BACKSLASH || (a !== b && a >= 0xee && b >= 0xee)) break;
    if (a === QUOTE) return b === QUOTE ? 0 : -1;
    if (a !== b) return b === QUOTE ? 1 : a - b;
  }
  const [a, b] = [decodeKey(view, left), decodeKey(view, right)];
  return a < b ? -1 : Number(a > b);
}

function decodeKey(view: DataView, start: number): string {
  let end = start + 1;
  while (view.getUint8(end) !== QUOTE) end += view.getUint8(end) === BACKSLASH ? 2 : 1;
  return JSON.parse(decodeUtf8(view, start, end + 1));
}
