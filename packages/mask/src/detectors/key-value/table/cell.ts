import { BLANK, createCharset, DOUBLE_QUOTE, isInCharset, NEWLINE, SPACE } from "../../../text/charsets.ts";
import type { DecodingCursor } from "../../../text/cursor.ts";
import { MAX_PADDING_LENGTH, MAX_SEPARATOR_LENGTH } from "../limits.ts";
import { isAtJsonStringEnd, isAtQuote, type ParsedValue, readValue, sliceValue } from "../value-reader.ts";

const CELL = createCharset(/[^\s,;|"()\]]/);
const IN_STRING = createCharset(/[^"]/);

export interface Table {
  /** A space represents a run of two or more spaces. */
  delimiter: string;
  /** The sensitive column, counted from 1 at the right, because a sentence may precede the header. */
  columnFromRight: number;
  columns: number;
  /** Whether rows are in brackets, as in SQL's `VALUES` and in arrays of arrays. */
  isBracketed: boolean;
  /** Whether the line above has the same columns, so that the key may be a cell and not a title. */
  mayBeDataRow: boolean;
}

/** Reads a quoted CSV cell, which may span lines and escapes a quote by doubling it. */
function readCsvString(cursor: DecodingCursor): ParsedValue {
  const { depth } = cursor;
  const isAtOwnQuote = () => cursor.code === DOUBLE_QUOTE && cursor.depth === depth;
  const start = cursor.advance().offset;
  for (;;) {
    cursor.skip(IN_STRING);
    const end = cursor.offset;
    const hasEnded = cursor.isAtEnd || (cursor.code === DOUBLE_QUOTE && cursor.depth < depth);
    if (hasEnded || (isAtOwnQuote() && cursor.advance() && !isAtOwnQuote()))
      return { ...sliceValue(cursor, start, end), isQuoted: true };
    cursor.advance();
  }
}

/** Reads to the delimiter or the end of the row. */
export function readCell(cursor: DecodingCursor, { delimiter, isBracketed }: Table): ParsedValue {
  if (isBracketed) cursor.skip(SPACE, MAX_PADDING_LENGTH);
  while (cursor.isAt(" ")) cursor.advance();
  const isCsvString = !isBracketed && cursor.code === DOUBLE_QUOTE && !isAtJsonStringEnd(cursor);
  const quoted = isCsvString ? readCsvString(cursor) : isAtQuote(cursor) ? readValue(cursor) : undefined;
  const start = cursor.offset;
  let end = start;
  for (
    let bracketDepth = 0;
    !cursor.isAtEnd && !cursor.isOuterQueryDelimiter && !isAtJsonStringEnd(cursor);
  ) {
    if (
      cursor.isAt(delimiter) &&
      bracketDepth === 0 &&
      (delimiter !== " " || isInCharset(BLANK, cursor.peek()))
    )
      break;
    if (
      cursor.isIn(NEWLINE) &&
      !(isBracketed && (quoted || end > start) && cursor.offset - end < MAX_SEPARATOR_LENGTH)
    )
      break;
    if (isBracketed && cursor.isAt("(")) bracketDepth++;
    else if (isBracketed && (cursor.isAt(")") || cursor.isAt("]")) && bracketDepth-- === 0) break;
    const isSpace = cursor.isIn(SPACE);
    if (!cursor.skip(CELL)) cursor.advance();
    if (!isSpace) end = cursor.offset;
  }
  return quoted ?? sliceValue(cursor, start, end);
}
