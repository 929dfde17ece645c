// Checks whether base64 or hexadecimal digits encode text, by decoding only their first bytes.
import { createCharset } from "../text/charsets.ts";
import type { DecodedSlice } from "../text/decoded-slice.ts";
import { parseHex } from "../text/escapes.ts";

/** Images and random ids fail the check within a few bytes. */
const CHECKED_BYTE_COUNT = 14;
const PRINTABLE_ASCII = createCharset(/[ -~\t\r\n]/);
const BASE64_ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/** The value of each ASCII character as a digit of base64 or base64url, or -1. */
const BASE64_VALUES = new Int8Array(128).fill(-1);
for (const [value, digit] of [...BASE64_ALPHABET].entries()) BASE64_VALUES[digit.charCodeAt(0)] = value;
BASE64_VALUES["-".charCodeAt(0)] = BASE64_ALPHABET.indexOf("+");
BASE64_VALUES["_".charCodeAt(0)] = BASE64_ALPHABET.indexOf("/");
const HEX_VALUES = BASE64_VALUES.map((_, code) => parseHex(String.fromCharCode(code), 0, 1));

export const startsBase64Text = (word: DecodedSlice, start: number): boolean =>
  startsText(word, start, BASE64_VALUES, 6);

export const startsHexText = (word: DecodedSlice, start: number): boolean =>
  startsText(word, start, HEX_VALUES, 4);

/** Whether the digits of `word` from index `start` on decode to printable UTF-8, or to ASCII in UTF-16. */
function startsText(
  word: DecodedSlice,
  start: number,
  digitValues: Int8Array,
  bitsPerDigit: number,
): boolean {
  let bitBuffer = 0;
  let bitCount = 0;
  let continuationByteCount = 0;
  /** In UTF-16, the parity of the indexes of the zero bytes. -1 in UTF-8. */
  let zeroByteParity = -1;
  for (let digitIndex = start, byteIndex = 0; byteIndex < CHECKED_BYTE_COUNT; digitIndex++) {
    const value = digitValues[word.getCode(digitIndex) & 0x7f] as number;
    if (value < 0) return false;
    bitBuffer = ((bitBuffer << bitsPerDigit) | value) & 0xffff;
    bitCount += bitsPerDigit;
    if (bitCount < 8) continue;
    bitCount -= 8;
    const byte = (bitBuffer >> bitCount) & 0xff;
    const isFirstCodeUnit = byteIndex < 2;
    const isByteOrderMark = isFirstCodeUnit && byte >= 0xfe;
    const isUtf16HighByte = isFirstCodeUnit && (byte === 0 || byte === 0xfe);
    if (isUtf16HighByte && zeroByteParity < 0) zeroByteParity = byteIndex;
    if (isByteOrderMark) continuationByteCount = 0;
    else if (byteIndex % 2 === zeroByteParity) {
      if (byte !== 0) return false;
    } else if (continuationByteCount > 0) {
      if (byte >> 6 !== 0b10) return false;
      continuationByteCount--;
    } else if (PRINTABLE_ASCII[byte] !== 1) {
      continuationByteCount = countContinuationBytes(byte);
      if (continuationByteCount === 0) return false;
    }
    byteIndex++;
  }
  return true;
}

/** Returns the number of bytes that follow `leadByte` in UTF-8, or 0 if it starts no multibyte sequence. */
function countContinuationBytes(leadByte: number): number {
  if (leadByte < 0xc2 || leadByte > 0xf4) return 0;
  if (leadByte < 0xe0) return 1;
  return leadByte < 0xf0 ? 2 : 3;
}
