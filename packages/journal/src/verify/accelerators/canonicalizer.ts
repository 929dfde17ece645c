// RFC 8785 from bytes to bytes, without allocating strings or objects. Accepts exactly the lines that
// ../reference/parse-line.ts accepts.
import { MAX_DEPTH, ParseError, parseNumber } from "../reference/parse-line.ts";
import {
  BACKSLASH,
  compareKeys,
  copyBytes,
  decodeAscii,
  packAscii,
  QUOTE,
  readCodeUnit,
  SHORT_ESCAPES,
  writeAscii,
  writeCharacter,
} from "./json-encoding.ts";

/** The maximum number of bytes that the canonicalizer reads past a line's newline. */
export const PADDING_BYTES = 8;
/** `1e20` grows fivefold, and sorting needs twice the output size. Untouched pages cost no memory. */
const OUTPUT_PER_INPUT = 11;
const MAX_EXACT_DIGITS = 15;
const MAX_CACHED_MEMBERS = 64;

const [NEWLINE, COMMA, POINT, COLON, ZERO, NINE] = [0x0a, 0x2c, 0x2e, 0x3a, 0x30, 0x39];
const [OPEN_ARRAY, CLOSE_ARRAY, OPEN_OBJECT, CLOSE_OBJECT] = [0x5b, 0x5d, 0x7b, 0x7d];

export function skipWhitespace(input: DataView, start: number): number {
  let offset = start;
  for (let byte = input.getUint8(offset); byte <= 0x20; byte = input.getUint8(++offset)) {
    if (byte !== 0x20 && byte !== 0x0d && byte !== 0x09) break;
  }
  return offset;
}

/** `onMember` receives the output offsets of each top-level member, and returns false to remove the member. */
export interface MemberListener {
  onMember(output: DataView, key: number, value: number, end: number): boolean;
}

/** Each `read` method takes the input offset at which its value starts, and returns the offset after it. */
export class JsonCanonicalizer {
  /** Two views of the canonical form, which is in their first `length` bytes. */
  bytes = Buffer.alloc(0);
  #output = new DataView(this.bytes.buffer);
  length = 0;
  #input: DataView = this.#output;
  readonly #listener: MemberListener;
  /** A stack of the output offsets of the members of all unclosed objects. */
  readonly #members: number[] = [];
  /** The last sort permutation, indexed by member count. Consecutive lines usually share it. */
  readonly #orders: number[][] = [];

  constructor(listener: MemberListener) {
    this.#listener = listener;
  }

  /** The input must be valid UTF-8, with a newline after each line. */
  setInput(input: DataView): void {
    this.#input = input;
    const capacity = input.byteLength * OUTPUT_PER_INPUT;
    if (this.bytes.length >= capacity) return;
    this.bytes = Buffer.alloc(2 ** Math.ceil(Math.log2(capacity)));
    this.#output = new DataView(this.bytes.buffer);
  }

  /** Canonicalizes the object at `start`. Returns the offset after the line's newline. */
  readLine(start: number): number {
    this.length = 0;
    if (this.#input.getUint8(start) !== OPEN_OBJECT) throw new ParseError("NOT_JSON");
    const end = skipWhitespace(this.#input, this.#readObject(start, 1, 0));
    if (this.#input.getUint8(end) !== NEWLINE) throw new ParseError("NOT_JSON");
    return end + 1;
  }

  #readValue(offset: number, depth: number, base: number): number {
    const first = this.#input.getUint8(offset);
    if (first === QUOTE) return this.#readString(offset);
    if (first !== OPEN_OBJECT && first !== OPEN_ARRAY) return this.#readScalar(offset);
    if (depth === MAX_DEPTH) throw new ParseError("TOO_DEEP");
    return first === OPEN_OBJECT
      ? this.#readObject(offset, depth + 1, base)
      : this.#readArray(offset, depth + 1, base);
  }

  #readObject(start: number, depth: number, base: number): number {
    const output = this.#output;
    const input = this.#input;
    const members = this.#members;
    let count = 0;
    let sorted = true;
    output.setUint8(this.length++, OPEN_OBJECT);
    let offset = skipWhitespace(input, start + 1);
    for (let hasMore = input.getUint8(offset) !== CLOSE_OBJECT; hasMore; ) {
      if (input.getUint8(offset) !== QUOTE) throw new ParseError("NOT_JSON");
      const key = this.length;
      members[base + count] = key;
      offset = skipWhitespace(input, this.#readString(offset));
      if (input.getUint8(offset) !== COLON) throw new ParseError("NOT_JSON");
      output.setUint8(this.length++, COLON);
      const value = this.length;
      offset = skipWhitespace(
        input,
        this.#readValue(skipWhitespace(input, offset + 1), depth, base + count + 1),
      );
      if (depth > 1 || this.#listener.onMember(output, key, value, this.length)) {
        sorted &&= count === 0 || compareKeys(output, members[base + count - 1] ?? 0, key) < 0;
        count++;
        output.setUint8(this.length++, COMMA);
      } else this.length = key;
      hasMore = input.getUint8(offset) === COMMA;
      if (hasMore) offset = skipWhitespace(input, offset + 1);
    }
    if (input.getUint8(offset) !== CLOSE_OBJECT) throw new ParseError("NOT_JSON");
    if (!sorted) this.#sortMembers(base, count);
    // The closing brace overwrites the last member's comma.
    output.setUint8(count === 0 ? this.length++ : this.length - 1, CLOSE_OBJECT);
    return offset + 1;
  }

  /** Sorts the last `count` members in the output. Each ends in a comma, so it can be moved unchanged. */
  #sortMembers(base: number, count: number): void {
    const output = this.#output;
    const { length } = this;
    const members = this.#members;
    members[base + count] = length;
    let order = this.#orders[count];
    if (!order || !this.#isStrictlyAscending(base, order)) {
      order = Array.from({ length: count }, (_, index) => index);
      order.sort((a, b) => compareKeys(output, members[base + a] ?? 0, members[base + b] ?? 0));
      if (!this.#isStrictlyAscending(base, order)) throw new ParseError("DUPLICATE_KEY");
      if (count <= MAX_CACHED_MEMBERS) this.#orders[count] = order;
    }
    let end = length;
    for (const index of order) {
      end = copyBytes(output, members[base + index] ?? 0, members[base + index + 1] ?? 0, output, end);
    }
    this.bytes.copyWithin(members[base] ?? 0, length, end);
  }

  #isStrictlyAscending(base: number, order: number[]): boolean {
    let previous = -1;
    for (const index of order) {
      const key = this.#members[base + index] ?? 0;
      if (previous >= 0 && compareKeys(this.#output, previous, key) >= 0) return false;
      previous = key;
    }
    return true;
  }

  #readArray(start: number, depth: number, base: number): number {
    const input = this.#input;
    this.#output.setUint8(this.length++, OPEN_ARRAY);
    let offset = skipWhitespace(input, start + 1);
    for (let hasMore = input.getUint8(offset) !== CLOSE_ARRAY; hasMore; ) {
      offset = skipWhitespace(input, this.#readValue(offset, depth, base));
      hasMore = input.getUint8(offset) === COMMA;
      if (hasMore) {
        this.#output.setUint8(this.length++, COMMA);
        offset = skipWhitespace(input, offset + 1);
      }
    }
    if (input.getUint8(offset) !== CLOSE_ARRAY) throw new ParseError("NOT_JSON");
    this.#output.setUint8(this.length++, CLOSE_ARRAY);
    return offset + 1;
  }

  #readString(start: number): number {
    const output = this.#output;
    const input = this.#input;
    let to = this.length;
    output.setUint8(to++, QUOTE);
    for (let offset = start + 1; ; ) {
      // SWAR: tests four bytes at once. The lowest flag marks the first quote, backslash or control character.
      const word = input.getInt32(offset, true);
      output.setInt32(to, word, true);
      const below = ((word ^ 0x02020202) - 0x21212121) | ((word ^ 0x5c5c5c5c) - 0x01010101);
      const flags = below & ~word & 0x80808080;
      if (flags === 0) {
        offset += 4;
        to += 4;
        continue;
      }
      const unescapedCount = (31 - Math.clz32(flags & -flags)) >> 3;
      offset += unescapedCount;
      to += unescapedCount;
      if (input.getUint8(offset) === QUOTE) {
        this.length = to + 1;
        return offset + 1;
      }
      this.length = to;
      offset = this.#readEscape(offset);
      to = this.length;
    }
  }

  #readEscape(start: number): number {
    const input = this.#input;
    if (input.getUint8(start) !== BACKSLASH) throw new ParseError("NOT_JSON");
    const letter = input.getUint8(start + 1);
    let codePoint = SHORT_ESCAPES[letter] ?? 0;
    let end = start + 2;
    if (codePoint === 0) {
      if (letter !== 0x75) throw new ParseError("NOT_JSON");
      codePoint = readCodeUnit(input, end);
      end += 4;
    }
    if (codePoint >> 11 === 0xd800 >> 11) {
      const low = codePoint < 0xdc00 && input.getUint16(end) === 0x5c75 ? readCodeUnit(input, end + 2) : 0;
      if (low >> 10 !== 0xdc00 >> 10) throw new ParseError("BAD_UNICODE");
      codePoint = 0x10000 + ((codePoint - 0xd800) << 10) + (low - 0xdc00);
      end += 6;
    }
    this.length = writeCharacter(this.#output, this.length, codePoint);
    return end;
  }

  /** A number, `true`, `false` or `null`. */
  #readScalar(start: number): number {
    const input = this.#input;
    let end = start;
    let nonDigitCount = 0;
    let lastNonDigitOffset = 0;
    for (; ; end++) {
      const byte = input.getUint8(end);
      if (byte <= 0x20 || byte === COMMA || byte === CLOSE_OBJECT || byte === CLOSE_ARRAY) break;
      if (byte >= ZERO && byte <= NINE) continue;
      nonDigitCount++;
      lastNonDigitOffset = end;
    }
    const size = end - start;
    // An integer or decimal of up to 15 digits with no redundant zero is already canonical.
    const isShort = size > 0 && size <= MAX_EXACT_DIGITS && (size === 1 || input.getUint8(start) !== ZERO);
    const isCanonical =
      nonDigitCount > 1
        ? isLiteral(input, start, size)
        : isShort &&
          (nonDigitCount === 0 ||
            (isPointWithin(input, start, lastNonDigitOffset, end) && input.getUint8(end - 1) !== ZERO));
    this.length = isCanonical
      ? copyBytes(input, start, end, this.#output, this.length)
      : writeAscii(this.#output, this.length, `${parseNumber(decodeAscii(input, start, end))}`);
    return end;
  }
}

const isPointWithin = (input: DataView, start: number, offset: number, end: number): boolean =>
  input.getUint8(offset) === POINT && offset > start && offset < end - 1;

const [TRUE, NULL, FALS] = ["true", "null", "fals"].map(packAscii);

function isLiteral(input: DataView, start: number, size: number): boolean {
  const word = input.getInt32(start);
  return size === 4
    ? word === TRUE || word === NULL
    : size === 5 && word === FALS && input.getUint8(start + 4) === 0x65;
}
