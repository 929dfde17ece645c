import { ESCAPE, findAnsiSequenceStart, skipAnsiSequences } from "./ansi.ts";
import {
  AMPERSAND,
  BACKSLASH,
  DOUBLE_QUOTE,
  HASH,
  OPENING_BRACKET,
  PERCENT,
  SEMICOLON,
  SINGLE_QUOTE,
  SLASH,
  UNDERSCORE,
} from "./charsets.ts";
import { getCodeAt, getCodeOrZero, toCodes } from "./code-units.ts";
import { isQuoteInRepr } from "./repr.ts";

/** One UTF-16 unit of the text that was escaped. */
export interface DecodedCharacter {
  code: number;
  /** The offset after its encoded form. */
  nextOffset: number;
  /** The number of JSON, percent-encoding and HTML layers that encode it. */
  depth: number;
  /** How many of those are percent-encoding. */
  percentDepth: number;
}

const LETTER_A = 97;
const LETTER_U = 117;
const LETTER_X = 120;
const LETTER_Z = 122;
const CONTROL_CODES = new Int8Array(128).fill(-1);
for (const [letter, code] of Object.entries({ n: 10, r: 13, t: 9, b: 8, f: 12 }))
  CONTROL_CODES[getCodeAt(letter, 0)] = code;
// biome-ignore format: a table
const NAMED_ENTITIES = {
  quot: '"', amp: "&", lt: "<", gt: ">", apos: "'", nbsp: " ", ntilde: "ñ", eacute: "é", uuml: "ü", sol: "/",
  equals: "=", colon: ":", plus: "+", lowbar: "_", commat: "@", num: "#", excl: "!", dollar: "$", period: ".",
};
/** An entity's name as one number, of five bits for each letter. */
const appendLetter = (name: number, code: number) => (name << 5) | (code & 31);
const ENTITIES = new Map(
  Object.entries(NAMED_ENTITIES).map(([name, character]) => [
    toCodes(name).reduce(appendLetter, 0),
    getCodeAt(character, 0),
  ]),
);
const MAX_ENTITY_LETTERS = 6;
const MAX_ENTITY_DIGITS = 7;
const REPLACEMENT_CHARACTER = 0xfffd;
const MAX_LAYERS = 8;

export const opensEscape = (code: number): boolean =>
  code === BACKSLASH || code === PERCENT || code === AMPERSAND || code === ESCAPE;

/** The value of `digits` hexadecimal digits, or a negative number. */
export function parseHex(text: string, offset: number, digits: number): number {
  if (offset + digits > text.length) return -1;
  let value = 0;
  for (let index = offset; index < offset + digits; index++) {
    const code = getCodeAt(text, index);
    const letter = code | 32;
    if (code >= 48 && code <= 57) value = value * 16 + code - 48;
    else if (letter >= 97 && letter <= 102) value = value * 16 + letter - 87;
    else return -1;
  }
  return value;
}

/** Decodes the character at `offset` into `result`, through every layer of escaping: `%2522` and `\\\"` are `"`. */
export function decodeCharacter(text: string, offset: number, result: DecodedCharacter): void {
  decodeNestedEscapes(text, offset, result);
  if (result.code !== ESCAPE) return;
  const end = skipAnsiSequences(text, offset);
  if (end === text.length) result.nextOffset = end;
  else if (end > offset) decodeNestedEscapes(text, end, result);
}

function decodeNestedEscapes(text: string, offset: number, result: DecodedCharacter): void {
  result.code = getCodeAt(text, offset);
  result.nextOffset = offset + 1;
  result.depth = 0;
  result.percentDepth = 0;
  for (let layer = 0; layer < MAX_LAYERS; layer++) {
    const isDecoded =
      result.code === BACKSLASH
        ? decodeBackslashEscape(text, offset, result)
        : result.code === PERCENT
          ? decodePercentEscape(text, result)
          : result.code === AMPERSAND && decodeEntity(text, result);
    if (!isDecoded) return;
  }
}

function decodePercentEscape(text: string, result: DecodedCharacter): boolean {
  const byte = parseHex(text, result.nextOffset, 2);
  if (byte < 0) return false;
  result.code = byte;
  result.nextOffset += 2;
  result.depth++;
  result.percentDepth++;
  if (byte >= 0x80) decodeUtf8Sequence(text, result, PERCENT, 1 + 2 * result.percentDepth);
  return true;
}

function readContinuationByte(text: string, offset: number, opener: number, width: number): number {
  const byte = getCodeOrZero(text, offset) === opener ? parseHex(text, offset + width - 2, 2) : -1;
  return byte >> 6 === 2 ? byte & 0x3f : -1;
}

/** A four-byte character is read as two halves of two bytes, one for each surrogate. */
function decodeUtf8Sequence(text: string, result: DecodedCharacter, opener: number, width: number): void {
  const firstByte = result.code;
  const second = readContinuationByte(text, result.nextOffset, opener, width);
  const third = firstByte >= 0xe0 ? readContinuationByte(text, result.nextOffset + width, opener, width) : 0;
  if (second < 0 || third < 0) return;
  if (firstByte < 0xc0) result.code = 0xdc00 | ((firstByte & 0xf) << 6) | second;
  else if (firstByte < 0xe0) result.code = ((firstByte & 0x1f) << 6) | second;
  else if (firstByte < 0xf0) result.code = ((firstByte & 0xf) << 12) | (second << 6) | third;
  else result.code = 0xd7c0 + (((firstByte & 7) << 8) | (second << 2) | (third >> 4));
  result.nextOffset += firstByte >> 4 === 0xe ? 2 * width : width;
}

/** Returns the offset after the plain or percent-encoded semicolon at `offset`, or -1. */
function skipSemicolon(text: string, offset: number): number {
  const code = getCodeOrZero(text, offset);
  return code === SEMICOLON
    ? offset + 1
    : code === PERCENT && parseHex(text, offset + 1, 2) === SEMICOLON
      ? offset + 3
      : -1;
}

function decodeEntity(text: string, result: DecodedCharacter): boolean {
  let offset = result.nextOffset;
  const first = getCodeOrZero(text, offset);
  let code: number | undefined = 0;
  let start = offset;
  if (first === HASH || (first === PERCENT && parseHex(text, offset + 1, 2) === HASH)) {
    offset += first === HASH ? 1 : 3;
    const base = (getCodeOrZero(text, offset) | 32) === LETTER_X ? 16 : 10;
    start = base === 16 ? ++offset : offset;
    for (
      let digit = parseHex(text, offset, 1);
      digit >= 0 && digit < base && offset < start + MAX_ENTITY_DIGITS;
    ) {
      code = code * base + digit;
      digit = parseHex(text, ++offset, 1);
    }
  } else {
    for (
      let letter = first;
      letter >= LETTER_A && letter <= LETTER_Z && offset < start + MAX_ENTITY_LETTERS;
    ) {
      code = appendLetter(code, letter);
      letter = getCodeOrZero(text, ++offset);
    }
    code = ENTITIES.get(code);
  }
  if (code === undefined || offset === start) return false;
  const next = skipSemicolon(text, offset);
  if (next < 0) return false;
  result.code = code > 0xffff ? REPLACEMENT_CHARACTER : code;
  result.nextOffset = next;
  result.depth++;
  return true;
}

/**
 * Each layer of JSON doubles the backslashes before a letter, and adds one more before a quote. Those
 * beyond such a count encode literal backslashes, which are read as one.
 */
function decodeBackslashEscape(text: string, offset: number, result: DecodedCharacter): boolean {
  const width = result.nextOffset - offset;
  let after = result.nextOffset;
  if (width === 1) while (getCodeOrZero(text, after) === BACKSLASH) after++;
  else for (const backslash = text.slice(offset, after); text.startsWith(backslash, after); ) after += width;
  const count = ((after - offset) / width) | 0;
  const next = getCodeOrZero(text, after);
  const encoded = next === PERCENT && result.percentDepth > 0 ? parseHex(text, after + width - 2, 2) : -1;
  const entity = next === AMPERSAND && text.startsWith("&quot;", after);
  const code = entity ? DOUBLE_QUOTE : encoded < 0 ? next : encoded;
  const digits = code === LETTER_U ? 4 : code === LETTER_X ? 2 : 0;
  const escapedCode = digits
    ? parseHex(text, after + 1, digits)
    : code < 128
      ? (CONTROL_CODES[code] as number)
      : -1;

  let escapeBackslashCount = 0;
  if (code === DOUBLE_QUOTE)
    escapeBackslashCount = width === 1 && isQuoteInRepr(text, after, count) ? count : count & ~(count + 1);
  // Markdown escapes an underscore.
  else if (code === SLASH || code === SINGLE_QUOTE || code === UNDERSCORE) escapeBackslashCount = count;
  else if (escapedCode >= 0) escapeBackslashCount = count & -count;
  if (escapeBackslashCount < count) {
    result.nextOffset = after - escapeBackslashCount * width;
    return false;
  }
  result.code = escapedCode < 0 ? code : escapedCode;
  result.nextOffset = after + (entity ? 6 : encoded < 0 ? 1 + digits : width);
  result.depth += 32 - Math.clz32(escapeBackslashCount) + Number(entity);
  // Python shows the bytes of UTF-8.
  if (digits === 2 && escapedCode >= 0x80 && width === 1)
    decodeUtf8Sequence(text, result, BACKSLASH, escapeBackslashCount + 3);
  return result.code !== BACKSLASH;
}

const scratch: DecodedCharacter = { code: 0, nextOffset: 0, depth: 0, percentDepth: 0 };
const ENTITY_BEFORE = /&(?:amp;)*#?\w{0,7};?$/;

/** Returns the start of an escape that may contain the character before `offset`, or -1. */
export function findEscapeStart(text: string, units: Uint16Array, offset: number): number {
  const code = offset > 0 ? units[offset - 1] : 0;
  if (code === PERCENT) return offset - 1;
  if (code === BACKSLASH) return findBackslashEscapeStart(text, offset - 1);
  const sequenceStart =
    code === OPENING_BRACKET || code === SEMICOLON ? findAnsiSequenceStart(text, offset) : -1;
  if (sequenceStart >= 0 || (code !== SEMICOLON && code !== HASH)) return sequenceStart;
  const entity = ENTITY_BEFORE.exec(text.slice(Math.max(0, offset - 20), offset));
  return entity ? offset - entity[0].length : -1;
}

/** Returns the start of the escape whose last backslash is at `last`. Earlier backslashes may be literal. */
export function findBackslashEscapeStart(text: string, last: number): number {
  let start = last;
  while (start > 0 && getCodeAt(text, start - 1) === BACKSLASH) start--;
  if (start === last) return last;
  decodeCharacter(text, start, scratch);
  return scratch.nextOffset <= last ? scratch.nextOffset : start;
}

/** Decodes every escape layer of `text`. `offsets` receives the original offset of each character. */
export function unescapeAll(text: string, offsets?: number[]): string {
  const { length } = text;
  let plain = "";
  let copied = 0;
  for (let offset = 0; offset < length; ) {
    offsets?.push(offset);
    if (opensEscape(getCodeAt(text, offset))) {
      decodeCharacter(text, offset, scratch);
      plain += text.slice(copied, offset) + String.fromCharCode(scratch.code);
      copied = scratch.nextOffset;
      offset = copied;
    } else offset++;
  }
  return copied === 0 ? text : plain + text.slice(copied);
}
