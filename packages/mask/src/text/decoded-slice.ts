import { getCodeAt } from "./code-units.ts";
import type { DecodingCursor } from "./cursor.ts";
import { opensEscape, unescapeAll } from "./escapes.ts";

const ESCAPE = 1;
const PUNCTUATION = 2;
/** The bits above those two count separators. */
const SEPARATOR_SHIFT = 2;

const CHARACTER_FLAGS = Uint8Array.from({ length: 256 }, (_, code) => {
  const character = String.fromCharCode(code);
  const kinds = [opensEscape(code), /[^\w+-]/.test(character), /[-_.]/.test(character)];
  return kinds.reduce((flags, isSet, bit) => flags | (Number(isSet) << bit), 0);
});

function computeFlags(units: Uint16Array, start: number, end: number): number {
  let flags = 0;
  let separators = 0;
  for (let offset = start; offset < end; offset++) {
    // Only the low byte is read. Words contain no wider character, and a false escape only costs time.
    const characterFlags = CHARACTER_FLAGS[(units[offset] as number) & 0xff] as number;
    flags |= characterFlags;
    separators = (separators + (characterFlags >> SEPARATOR_SHIFT)) | 0;
  }
  return (flags & (ESCAPE | PUNCTUATION)) | (separators << SEPARATOR_SHIFT);
}

/** A decoded range of the text, with a mapping from its indexes to offsets in the original text. */
export class DecodedSlice {
  readonly start: number;
  readonly end: number;
  /** Contains the `length` decoded code units, from `unitsOffset`. */
  readonly units: Uint16Array;
  readonly unitsOffset: number;
  readonly length: number;
  private readonly flags: number;
  private readonly text: string;
  private unescaped: string | undefined;
  private offsets: number[] | undefined;

  constructor(cursor: DecodingCursor, start: number, end: number) {
    this.text = cursor.text;
    this.start = start;
    this.end = end;
    this.units = cursor.units;
    this.unitsOffset = start;
    this.length = end - start;
    this.flags = computeFlags(this.units, start, end);
    if (cursor.syntaxPercentDepth === 0 && !(this.flags & ESCAPE)) return;
    const decodedText = unescapeAll(this.text.slice(start, end));
    this.unescaped = decodedText;
    this.units = new Uint16Array(decodedText.length);
    this.unitsOffset = 0;
    this.length = decodedText.length;
    for (let index = 0; index < this.length; index++) this.units[index] = getCodeAt(decodedText, index);
    this.flags = computeFlags(this.units, 0, this.length);
  }

  /** The number of dashes, underscores and dots, which separate a token's prefix from its body. */
  get separatorCount(): number {
    return this.flags >> SEPARATOR_SHIFT;
  }

  /** Whether it contains anything except letters, digits, dashes, underscores and pluses. */
  get hasPunctuation(): boolean {
    return (this.flags & PUNCTUATION) !== 0;
  }

  get decodedText(): string {
    this.unescaped ??= this.text.slice(this.start, this.end);
    return this.unescaped;
  }

  /** The code of `decodedText[index]`, or 0 if `index` is out of range. */
  getCode(index: number): number {
    return index >= 0 && index < this.length ? (this.units[this.unitsOffset + index] as number) : 0;
  }

  /** Returns the offset of `decodedText[index]` in the original text. */
  toTextOffset(index: number): number {
    if (this.length === this.end - this.start) return this.start + index;
    if (!this.offsets) {
      this.offsets = [];
      unescapeAll(this.text.slice(this.start, this.end), this.offsets);
    }
    return this.start + (this.offsets[index] ?? this.end - this.start);
  }
}
