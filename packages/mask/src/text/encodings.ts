import { TAB } from "./charsets.ts";

/** Decoded text, and an encoder for its original encoding. */
export interface DecodedText {
  text: string;
  encode(text: string): Uint8Array;
}

const MAX_ARGUMENT_COUNT = 8192;
const encoder = new TextEncoder();
const utf8 = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });

export const toUtf8 = (text: string): Uint8Array => encoder.encode(text);

/** One character for each unit. `TextDecoder` has no such encoding: its "latin1" is Windows-1252. */
export function fromCodeUnits(units: Uint8Array | Uint16Array): string {
  let text = "";
  for (let offset = 0; offset < units.length; offset += MAX_ARGUMENT_COUNT)
    text += Reflect.apply(
      String.fromCharCode,
      undefined,
      units.subarray(offset, offset + MAX_ARGUMENT_COUNT),
    );
  return text;
}

export function toLatin1(text: string): Uint8Array {
  const bytes = new Uint8Array(text.length);
  for (let offset = 0; offset < text.length; offset++) bytes[offset] = text.charCodeAt(offset);
  return bytes;
}

/** UTF-16 in one byte order, of whole units. */
export const createUtf16Codec = (littleEndian: boolean) => ({
  decode(bytes: Uint8Array): string {
    const view = new DataView(bytes.buffer, bytes.byteOffset);
    return fromCodeUnits(
      new Uint16Array(bytes.length >> 1).map((_, offset) => view.getUint16(2 * offset, littleEndian)),
    );
  },
  encode(text: string): Uint8Array {
    const view = new DataView(new ArrayBuffer(2 * text.length));
    for (let offset = 0; offset < text.length; offset++)
      view.setUint16(2 * offset, text.charCodeAt(offset), littleEndian);
    return new Uint8Array(view.buffer);
  },
});

/** Whether UTF-16 is little-endian, if the bytes start as UTF-16: with a byte order mark, or four Latin characters. */
export function detectUtf16LittleEndian(bytes: Uint8Array): boolean | undefined {
  return [true, false].find((littleEndian) => {
    const [low, high] = littleEndian ? [0, 1] : [1, 0];
    const isLatin = (offset: number) => bytes[offset + high] === 0 && (bytes[offset + low] ?? 0) >= TAB;
    return (bytes[low] === 0xff && bytes[high] === 0xfe) || [0, 2, 4, 6].every(isLatin);
  });
}

/** Reads UTF-8 or UTF-16, and anything else byte for byte, so that encoding it again loses nothing. */
export function decodeText(bytes: Uint8Array): DecodedText {
  const isLittleEndian = bytes.length % 2 === 0 ? detectUtf16LittleEndian(bytes) : undefined;
  if (isLittleEndian !== undefined)
    return {
      text: createUtf16Codec(isLittleEndian).decode(bytes),
      encode: createUtf16Codec(isLittleEndian).encode,
    };
  try {
    return { text: utf8.decode(bytes), encode: toUtf8 };
  } catch {
    return { text: fromCodeUnits(bytes), encode: toLatin1 };
  }
}

export const toBase64 = (bytes: Uint8Array): string => btoa(fromCodeUnits(bytes));

export const toUrlSafe = (base64: string): string => base64.replaceAll("+", "-").replaceAll("/", "_");

/** Decodes unpadded base64 or base64url. Ignores a last digit that does not complete a byte. */
export function fromBase64(digits: string): Uint8Array {
  const decodableDigits = digits.length % 4 === 1 ? digits.slice(0, -1) : digits;
  return toLatin1(atob(decodableDigits.replaceAll("-", "+").replaceAll("_", "/")));
}

export const HEX = Array.from({ length: 256 }, (_, byte) => byte.toString(16).padStart(2, "0"));

export const toHex = (bytes: Uint8Array): string => Array.from(bytes, (byte) => HEX[byte]).join("");
