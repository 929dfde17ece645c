import {
  createUtf16Codec,
  detectUtf16LittleEndian,
  fromCodeUnits,
  toLatin1,
  toUtf8,
} from "./text/encodings.ts";
import type { Masker } from "./types.ts";

interface Codec {
  /** Returns the length of the longest prefix of `bytes` that ends in a complete character. */
  measureCompletePrefix(bytes: Uint8Array): number;
  decode(bytes: Uint8Array): string;
  encode(text: string): Uint8Array;
}

const strictDecoder = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });
/** A run of well-formed UTF-8 sequences, in a string with one character per byte. */
const VALID_UTF8_RUN =
  /(?:[^\x80-\xff]|[\xc2-\xdf][\x80-\xbf]|(?:\xe0[\xa0-\xbf]|\xed[\x80-\x9f]|[\xe1-\xec\xee\xef][\x80-\xbf])[\x80-\xbf]|(?:\xf0[\x90-\xbf]|[\xf1-\xf3][\x80-\xbf]|\xf4[\x80-\x8f])[\x80-\xbf]{2}){1,4096}/;
const VALID_RUN_OR_BYTE = new RegExp(`(${VALID_UTF8_RUN.source})|.`, "gs");
/** An invalid byte decodes to this lone surrogate plus its value, like Python's `surrogateescape`. */
const SURROGATE_ESCAPE_BASE = 0xdc00;
const MAX_UTF8_SEQUENCE_LENGTH = 4;
const BYTE_ORDER_MARK_LENGTH = 2;
/** The number of bytes that identify UTF-16 without a byte order mark. */
const UTF16_SAMPLE_LENGTH = 8;

const isContinuationByte = (byte: number) => byte >> 6 === 0b10;
const countLeadingOnes = (byte: number) => Math.clz32(~(byte << 24));

export const UTF_8: Codec = {
  measureCompletePrefix(bytes) {
    const leadIndex = bytes.findLastIndex((byte) => !isContinuationByte(byte));
    const sequenceLength = countLeadingOnes(bytes[leadIndex] ?? 0);
    const isIncomplete =
      sequenceLength <= MAX_UTF8_SEQUENCE_LENGTH && leadIndex + sequenceLength > bytes.length;
    return isIncomplete ? leadIndex : bytes.length;
  },
  decode(bytes) {
    try {
      return strictDecoder.decode(bytes);
    } catch {
      return fromCodeUnits(bytes).replace(VALID_RUN_OR_BYTE, (part, validRun) =>
        validRun
          ? strictDecoder.decode(toLatin1(part))
          : String.fromCharCode(SURROGATE_ESCAPE_BASE + part.charCodeAt(0)),
      );
    }
  },
  encode(text) {
    // The parts at odd indexes are surrogate escapes, whose low bytes are the original bytes.
    const parts = text.split(/(\p{Cs}+)/u);
    if (parts.length === 1) return toUtf8(text);
    return toLatin1(parts.map((part, index) => (index % 2 ? part : fromCodeUnits(toUtf8(part)))).join(""));
  },
};

const createUtf16StreamCodec = (isLittleEndian: boolean): Codec => ({
  measureCompletePrefix: (bytes) => bytes.length - (bytes.length % 2),
  ...createUtf16Codec(isLittleEndian),
});

/**
 * Returns the codec of a stream that starts with `bytes`, or `undefined` if more bytes are needed. Windows
 * redirects output as UTF-16, in which no secret would be detected if it were decoded as UTF-8.
 */
function detectCodec(bytes: Uint8Array): Codec | undefined {
  const hasNullByte = bytes.subarray(0, UTF16_SAMPLE_LENGTH).includes(0);
  if (bytes.length < (hasNullByte ? UTF16_SAMPLE_LENGTH : BYTE_ORDER_MARK_LENGTH)) return undefined;
  const isLittleEndian = detectUtf16LittleEndian(bytes);
  return isLittleEndian === undefined ? UTF_8 : createUtf16StreamCodec(isLittleEndian);
}

/** Decodes a stream of bytes, so that `encode` restores every byte. */
export class ByteDecoder {
  #codec: Codec | undefined;
  /** The bytes of an incomplete character, or too few to identify the encoding. */
  #pendingBytes = new Uint8Array();

  decode(chunk: Uint8Array): string {
    const bytes = new Uint8Array(this.#pendingBytes.length + chunk.length);
    bytes.set(this.#pendingBytes);
    bytes.set(chunk, this.#pendingBytes.length);
    this.#codec ??= detectCodec(bytes);
    const completeLength = this.#codec?.measureCompletePrefix(bytes) ?? 0;
    this.#pendingBytes = bytes.slice(completeLength);
    return this.#codec?.decode(bytes.subarray(0, completeLength)) ?? "";
  }

  encode(text: string): Uint8Array {
    return (this.#codec ?? UTF_8).encode(text);
  }

  /** Returns the remaining text, and the odd last byte of UTF-16, which no text can represent. */
  end(): { text: string; trailingBytes: Uint8Array } {
    const pendingBytes = this.#pendingBytes;
    this.#pendingBytes = new Uint8Array();
    return (this.#codec ?? UTF_8) === UTF_8
      ? { text: UTF_8.decode(pendingBytes), trailingBytes: new Uint8Array() }
      : { text: "", trailingBytes: pendingBytes };
  }
}

/** Masks a stream of bytes. Every byte that is not part of a secret is output unchanged. */
export async function* maskByteStream(
  masker: Masker,
  input: AsyncIterable<Uint8Array>,
): AsyncGenerator<Uint8Array> {
  const { write, end } = masker.incremental();
  const decoder = new ByteDecoder();
  for await (const chunk of input) yield decoder.encode(write(decoder.decode(chunk)));
  const { text, trailingBytes } = decoder.end();
  yield decoder.encode(write(text) + end());
  if (trailingBytes.length > 0) yield trailingBytes;
}
