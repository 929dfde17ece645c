import { ESCAPE } from "./ansi.ts";
import {
  ALPHANUMERIC,
  AMPERSAND,
  CHAR_SPACE,
  type Charset,
  createCharset,
  END_OF_TEXT,
  isInCharset,
  LINE_FEED,
  NEWLINE,
  PLUS,
  skipUnescaped,
} from "./charsets.ts";
import { getCodeAt, toCodeUnits } from "./code-units.ts";
import {
  type DecodedCharacter,
  decodeCharacter,
  findEscapeStart,
  opensEscape,
  unescapeAll,
} from "./escapes.ts";
import { isIncompleteLinePrefix, removeLinePrefixes, skipLinePrefix } from "./line-prefixes.ts";

/** The read budget. A scan that exceeds it fails, which keeps the cost linear on adversarial input. */
const READS_PER_CHARACTER = 64;
const SPARE_READS = 2 ** 23;
/** The characters that percent-encoding does not encode. */
const UNRESERVED = createCharset(/[\w.'()*!~-]/);
const MAX_LOOKAHEAD = 96;
/** The letters and digits that may end an escape, as in `%252522`. */
const MAX_ESCAPE_TAIL_LENGTH = 6;

const getReadBudget = (length: number) => Math.min(2 ** 30 - 1, READS_PER_CHARACTER * length + SPARE_READS);

const createBudgetError = (length: number) =>
  new RangeError(`Read budget exceeded: more than ${getReadBudget(length)} reads for ${length} characters.`);

const scratch: DecodedCharacter = { code: 0, nextOffset: 0, depth: 0, percentDepth: 0 };

/**
 * Reads decoded characters, while its offsets refer to the original text. Detectors read only through it, so
 * they need no knowledge of escapes, and `maxReadOffset` shows which input a decision depended on. It also
 * skips line prefixes.
 */
export class DecodingCursor implements DecodedCharacter {
  readonly text: string;
  readonly length: number;
  readonly units: Uint16Array;
  offset = 0;
  code = END_OF_TEXT;
  nextOffset = 0;
  depth = 0;
  percentDepth = 0;
  /** The highest offset read. If it equals `length`, appended text could change the decision. */
  maxReadOffset = 0;
  /** The number of percent-encoding layers of the current syntax. */
  syntaxPercentDepth = 0;
  /** The delimiter of the current table. An apparent line prefix that contains it is a cell. */
  delimiter: string | undefined;
  private remainingReads: number;

  /** Cursors that are in use at the same time need different values of `bufferIndex`. */
  constructor(text: string, bufferIndex: number) {
    this.text = text;
    this.length = text.length;
    this.units = toCodeUnits(text, bufferIndex);
    this.remainingReads = getReadBudget(this.length);
  }

  /**
   * Starts reading the syntax at `offset`. Its first punctuation determines the encoding: after `password%3D`, `%26`
   * ends the value and `+` is a space, but after `password=` both are part of the value.
   */
  beginSyntax(offset: number): void {
    const limit = Math.min(this.length, offset + MAX_LOOKAHEAD);
    let end = offset;
    while (end < limit && isInCharset(UNRESERVED, this.units[end] as number)) end++;
    this.syntaxPercentDepth = 0;
    const isPlus = this.seek(end).code === PLUS && this.depth === 0;
    this.syntaxPercentDepth = isPlus ? 1 : this.percentDepth;
  }

  seek(offset: number): this {
    this.offset = offset;
    if (offset > this.maxReadOffset) this.maxReadOffset = offset;
    const code = offset < this.length ? (this.units[offset] as number) : END_OF_TEXT;
    if (opensEscape(code)) this.seekEscape(offset);
    else {
      this.code = code === PLUS && this.syntaxPercentDepth > 0 ? CHAR_SPACE : code;
      this.nextOffset = code === END_OF_TEXT ? offset : offset + 1;
      this.depth = 0;
      this.percentDepth = 0;
    }
    this.remainingReads -= this.nextOffset - offset;
    if (this.remainingReads < 0) throw createBudgetError(this.length);
    return this;
  }

  private seekEscape(offset: number): void {
    decodeCharacter(this.text, offset, this);
    if (this.code === ESCAPE) this.maxReadOffset = Math.max(this.maxReadOffset, this.nextOffset);
  }

  advance(): this {
    return this.seek(this.getNextOffset());
  }

  /** As `advance`, but does not skip a line prefix. */
  advanceIntoLinePrefix(): this {
    return this.seek(this.nextOffset);
  }

  private getNextOffset(): number {
    return this.code === LINE_FEED ? this.getOffsetAfterLinePrefix() : this.nextOffset;
  }

  private getOffsetAfterLinePrefix(): number {
    const { text, nextOffset, length } = this;
    if (length - nextOffset < MAX_LOOKAHEAD && isIncompleteLinePrefix(text, nextOffset))
      this.maxReadOffset = length;
    const end = skipLinePrefix(text, nextOffset);
    return this.delimiter && unescapeAll(text.slice(nextOffset, end)).includes(this.delimiter)
      ? nextOffset
      : end;
  }

  isAt(character: string): boolean {
    return this.code === getCodeAt(character, 0);
  }

  isIn(set: Charset): boolean {
    return isInCharset(set, this.code);
  }

  get isAtEnd(): boolean {
    return this.code === END_OF_TEXT;
  }

  /** Whether the character is encoded more deeply than the syntax around it, and so is only data. */
  get isEncodedData(): boolean {
    return this.percentDepth > this.syntaxPercentDepth && !this.isIn(NEWLINE);
  }

  /** Whether the character belongs to the query string around the syntax. */
  get isOuterQueryDelimiter(): boolean {
    return this.percentDepth < this.syntaxPercentDepth && this.code === AMPERSAND;
  }

  /** The code of the following character. */
  peek(): number {
    const savedOffset = this.offset;
    const { code } = this.advance();
    this.seek(savedOffset);
    return code;
  }

  /** Moves past `literal` if it is next, ignoring case. `literal` must be lower case. */
  accept(literal: string): boolean {
    return (this.code | 32) === (getCodeAt(literal, 0) | 32) && this.acceptAll(literal);
  }

  private acceptAll(literal: string): boolean {
    const savedOffset = this.offset;
    for (let index = 0; index < literal.length; index++) {
      const code = this.code >= 65 && this.code <= 90 ? this.code | 32 : this.code;
      if (code !== getCodeAt(literal, index)) {
        this.seek(savedOffset);
        return false;
      }
      this.advance();
    }
    return true;
  }

  /** Moves past the characters of `set`, by about `maxLength` at most. Returns whether there were any. */
  skip(set: Charset, maxLength = this.length): boolean {
    return isInCharset(set, this.code) && this.skipAll(set, this.offset + maxLength);
  }

  private skipAll(set: Charset, end: number): true {
    const { units, length } = this;
    for (let limit = end; this.offset < limit && isInCharset(set, this.code); ) {
      const from = this.getNextOffset();
      limit = Math.min(length, limit + from - this.nextOffset);
      const offset = skipUnescaped(units, set, from, limit);
      this.remainingReads -= offset - this.nextOffset;
      this.seek(offset);
    }
    return true;
  }

  /** As `skip`, but returns the decoded characters. */
  read(set: Charset, maxLength?: number): string {
    const start = this.offset;
    return this.skip(set, maxLength) ? this.slice(start, this.offset) : "";
  }

  /** Whether [`start`, `end`) needs no decoding. */
  isPlain(start: number, end: number): boolean {
    const { units } = this;
    for (let offset = start; offset < end; offset++)
      if (opensEscape(units[offset] as number) || units[offset] === LINE_FEED) return false;
    return this.syntaxPercentDepth === 0;
  }

  slice(start: number, end: number): string {
    const raw = this.text.slice(start, end);
    if (this.isPlain(start, end)) return raw;
    return removeLinePrefixes(unescapeAll(this.syntaxPercentDepth > 0 ? raw.replaceAll("+", " ") : raw));
  }

  /** Decodes up to `maxLength` code units before `offset`. */
  sliceBefore(offset: number, maxLength: number): string {
    return this.slice(Math.max(0, offset - maxLength), offset);
  }

  /** The code of the character that ends at `offset`. */
  getCodeBefore(offset: number): number {
    const opener = this.findEscapeNear(offset);
    if (opener >= 0) decodeCharacter(this.text, opener, scratch);
    const code =
      opener >= 0 && scratch.nextOffset === offset ? scratch.code : (this.units[offset - 1] ?? END_OF_TEXT);
    return this.syntaxPercentDepth > 0 && this.units[offset - 1] === PLUS ? CHAR_SPACE : code;
  }

  /** Returns the start of the run of `set` that ends at `offset`, but at least `minOffset`. */
  findRunStart(offset: number, set: Charset, minOffset: number): number {
    for (let start = this.findRawRunStart(offset, set, minOffset); ; ) {
      const opener = start > minOffset ? this.findEscapeNear(start) : -1;
      if (opener < minOffset) return start;
      decodeCharacter(this.text, opener, scratch);
      if (
        scratch.nextOffset < start ||
        (scratch.nextOffset === opener + 1 && !isInCharset(set, scratch.code))
      )
        return start;
      if (!isInCharset(set, scratch.code)) return Math.min(offset, scratch.nextOffset);
      start = this.findRawRunStart(opener, set, minOffset);
    }
  }

  /** Returns the start of an escape that may extend to `offset`, or -1. */
  private findEscapeNear(offset: number): number {
    return findEscapeStart(
      this.text,
      this.units,
      this.findRawRunStart(offset, ALPHANUMERIC, Math.max(0, offset - MAX_ESCAPE_TAIL_LENGTH)),
    );
  }

  private findRawRunStart(offset: number, set: Charset, minOffset: number): number {
    const { units } = this;
    let start = offset;
    for (; start > minOffset; start--) {
      const code = units[start - 1] as number;
      if (
        !isInCharset(set, code === PLUS && this.syntaxPercentDepth > 0 ? CHAR_SPACE : code) ||
        opensEscape(code)
      )
        break;
    }
    return start;
  }
}
