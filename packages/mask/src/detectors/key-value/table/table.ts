// A key in the header of CSV, Markdown, command output or an `INSERT`. Each cell of its column is classified.

import { isExpression } from "../../../classify/expression.ts";
import { isSecretName } from "../../../classify/key.ts";
import { isPassphrase } from "../../../classify/plain-words.ts";
import { ROW_INTRODUCERS } from "../../../rules/key-value-syntax.ts";
import { ANY, LIKELY } from "../../../rules/thresholds.ts";
import {
  BLANK,
  CHAR_SPACE,
  CLOSING_BRACKET,
  createCharset,
  IN_LINE,
  NEWLINE,
  SPACE,
  TAB,
} from "../../../text/charsets.ts";
import type { DecodingCursor } from "../../../text/cursor.ts";
import { skipLinePrefix } from "../../../text/line-prefixes.ts";
import { addMatchIfSecret, type KeyMatch } from "../key-match.ts";
import { MAX_LINE_LENGTH, MAX_LOOKBEHIND_LENGTH, MAX_PADDING_LENGTH } from "../limits.ts";
import { acceptSyntax } from "../syntax.ts";
import { isAtJsonStringEnd, type ParsedValue } from "../value-reader.ts";
import { readCell, type Table } from "./cell.ts";

const AFTER_CELL = createCharset(/[,;|\t\r\n)\]]/);
const HEADER = createCharset(/[\w \t,;|"'`*.\xc0-\xff-]/);
const DRAWN_LINES = /[│┃]/g;
const RULE = createCharset(/[-+|:= 中]/);
const BETWEEN_ROWS = createCharset(/[\s,]/);
const MAX_HEADER_LENGTH = 400;
const MAX_RULE_LENGTH = 1024;
const MAX_TITLE_WORDS = 4;

export function findInColumn(keyMatch: KeyMatch): boolean {
  const table = keyMatch.start < keyMatch.detection.tableEnd ? undefined : readHeader(keyMatch);
  const found = table !== undefined && findInRows(keyMatch, table);
  keyMatch.detection.cursor.delimiter = undefined;
  return found;
}

function findInRows(keyMatch: KeyMatch, table: Table): boolean {
  const { detection } = keyMatch;
  const { cursor } = detection;
  let found = false;
  let previousRowEnd = cursor.offset;
  do {
    const followsBlankLine =
      !table.isBracketed && /\n\s*\n/.test(cursor.slice(previousRowEnd, cursor.offset));
    const cells = [readCell(cursor, table)];
    while (cursor.isAt(table.delimiter) && cells.length <= table.columns)
      cells.push(readCell(cursor.advance(), table));
    if (cells.at(-1)?.text === "" && (table.delimiter === " " || cells.length > table.columns)) cells.pop();
    const cell = cells.at(-table.columnFromRight);
    if (!cell || cells.length < 2 || cells.length > table.columns) break;
    if (followsBlankLine && isHeaderRow(cursor, cells)) break;
    previousRowEnd = cursor.offset;
    const isRegular = !table.mayBeDataRow && cells.length === table.columns && cell !== cells[0];
    if (matchCell(keyMatch, table, cell, isRegular)) found = true;
    detection.setSkipRange(undefined);
    detection.tableEnd = cursor.offset;
  } while (table.isBracketed ? skipToRow(cursor.advance()) : skipToLine(cursor));
  return found;
}

/** Whether `cells`, which end at `cursor`, are the header of another table. */
function isHeaderRow(cursor: DecodingCursor, cells: ParsedValue[]): boolean {
  const { offset: savedOffset } = cursor;
  const hasRule = cursor.skip(NEWLINE) && skipRule(cursor);
  cursor.seek(savedOffset);
  if (cells.some(({ text }) => /\d{2}/.test(text))) return false;
  return hasRule || cells.some(({ text }) => isSecretName(text));
}

function skipToLine(cursor: DecodingCursor): boolean {
  if (!skipLineEnds(cursor)) return false;
  if (cursor.isAt("├")) skipRule(cursor);
  return !isAtJsonStringEnd(cursor);
}

function matchCell(
  keyMatch: KeyMatch,
  { isBracketed, delimiter }: Table,
  cell: ParsedValue,
  isRegular: boolean,
): boolean {
  const { text, isQuoted, start } = cell;
  const mayBeCode = !isQuoted && !isPassphrase(text);
  if (mayBeCode && (isBracketed ? !/^\d+$/.test(text) : /[._(]|[a-z][A-Z]/.test(text) && isExpression(text)))
    return false;
  // A comma and a space may as well belong to a sentence or to code.
  const mayBeProse =
    !isBracketed && /[,;]/.test(delimiter) && keyMatch.detection.cursor.getCodeBefore(start) === CHAR_SPACE;
  const acceptsWord = isRegular && !mayBeProse && keyMatch.classification.threshold === ANY;
  return addMatchIfSecret(keyMatch, cell, acceptsWord && (isQuoted || !/\s/.test(text)) ? ANY : LIKELY);
}

/** Reads to the start of the first row, if the key is in a header. */
function readHeader({ detection, start, end, delimiterEnd }: KeyMatch): Table | undefined {
  const { cursor } = detection;
  // A header contains no secret, so a stream may emit it.
  detection.holdbackOffset = cursor.length;
  const isSpaced = cursor.seek(delimiterEnd).code !== TAB && cursor.skip(BLANK, MAX_PADDING_LENGTH);
  const isAligned =
    (isSpaced && cursor.offset - delimiterEnd > 1 && cursor.slice(delimiterEnd, cursor.offset).length > 1) ||
    (cursor.isIn(NEWLINE) &&
      cursor.getCodeBefore(start) === CHAR_SPACE &&
      /\S {2,}$/.test(cursor.sliceBefore(start, MAX_LOOKBEHIND_LENGTH)));
  if (isSpaced && /[│┃]/.test(String.fromCharCode(cursor.code))) return readDrawnHeader(cursor, start);
  if (!isAligned && !cursor.isIn(AFTER_CELL) && cursor.getCodeBefore(delimiterEnd) !== CLOSING_BRACKET)
    return undefined;
  cursor.seek(end).skip(HEADER, MAX_HEADER_LENGTH);
  const lineEnd = cursor.offset;
  detection.holdbackOffset = lineEnd;
  const isArray = cursor.isAt("]");
  const isBracketed = isArray || cursor.isAt(")");
  if (isBracketed ? !skipToFirstRow(cursor) : !skipLineEnds(cursor)) return undefined;
  const right = cursor.slice(end, lineEnd);
  // An array's titles are strings.
  if (isArray && /, *[A-Za-z_]/.test(right)) return undefined;
  if (!isBracketed && /\.\s*$|, .*,\s*$|^ [a-z]/.test(right)) return undefined;

  const line = cursor.slice(
    cursor.findRunStart(start, HEADER, Math.max(0, start - MAX_HEADER_LENGTH)),
    start,
  );
  const left = removeLinePrefix(cursor, line, lineEnd);
  // An indented line that ends in a comma or a semicolon is code.
  if (/[,;]\s*$/.test(right) && !isBracketed && /^\s|[ .]/.test(left)) return undefined;
  const delimiter =
    /[,;|\t]/.exec(right)?.[0] ?? /([,;|\t])[^,;|\t]*$/.exec(left.trimStart())?.[1] ?? (isAligned ? " " : "");
  // Jira doubles the pipes of a header.
  const between = delimiter === " " ? / {2,}/ : /^\|\|/.test(left.trimStart()) ? "||" : delimiter;
  const split = (line: string) => line.trim().split(between);
  const titles = delimiter ? split(`${left}x${right}`) : [];
  // A list with one item on each line has one title.
  if (
    titles.filter((title) => title.trim() !== "").length < 2 ||
    titles.slice(1).some((title) => title.trim().split(" ").length > MAX_TITLE_WORDS)
  )
    return undefined;
  if (!isBracketed && left === line && delimiter !== " ") {
    // What was skipped as the first row's line prefix may be its first cell.
    cursor.delimiter = delimiter;
    skipLineEnds(cursor.seek(lineEnd));
  }
  // Without its rule, a line of Markdown's pipes is a row and not a header.
  const lacksRule = !isBracketed && !skipRule(cursor);
  if (lacksRule && /^\s*\| /.test(left)) return undefined;
  // A line with a version is a row of a package list.
  if (lacksRule && titles.some((title) => /^v?\d+\.\d+\S*$/.test(title.trim()))) return undefined;
  const mayBeDataRow =
    lacksRule &&
    (titles.some((title) => /^\s*\d+\s*$/.test(title)) ||
      followsRow(cursor, start, (above) => split(above).length === titles.length));
  return {
    delimiter,
    columnFromRight: split(`x${right}`).length,
    columns: titles.length,
    isBracketed,
    mayBeDataRow,
  };
}

/** Whether the line above `offset` is a rule, or satisfies `hasSameColumns`. */
function followsRow(
  cursor: DecodingCursor,
  offset: number,
  hasSameColumns: (line: string) => boolean,
): boolean {
  const above = cursor.sliceBefore(offset, MAX_HEADER_LENGTH).split("\n").at(-2);
  // The first line of a JSON string follows other fields.
  return (
    above !== undefined && (/^[-+|= ]{4,}\r?$/.test(above) || hasSameColumns(above.replace(/^.*":\s?"/, "")))
  );
}

/** A container's name looks like a first title, but the next line repeats it. */
function removeLinePrefix(cursor: DecodingCursor, line: string, lineEnd: number): string {
  const opening = Number(line.startsWith('"'));
  const linePrefix = line.slice(opening, skipLinePrefix(line, opening));
  if (linePrefix === "") return line;
  const { offset: savedOffset } = cursor;
  for (cursor.seek(lineEnd); cursor.isIn(NEWLINE); ) cursor.advanceIntoLinePrefix();
  const isLinePrefix = !/^[A-Za-z].*\| $/.test(linePrefix) || cursor.accept(linePrefix.toLowerCase());
  cursor.seek(savedOffset);
  return isLinePrefix ? line.slice(opening + linePrefix.length) : line;
}

/** As `readHeader`, for a table that is drawn with lines. That syntax is unambiguous, so titles are not checked. */
function readDrawnHeader(cursor: DecodingCursor, start: number): Table | undefined {
  const countBorders = (line = "") => line.match(DRAWN_LINES)?.length ?? 0;
  const columnFromRight = countBorders(cursor.read(IN_LINE, MAX_HEADER_LENGTH)) + 1;
  const [left, above = ""] = cursor.sliceBefore(start, MAX_HEADER_LENGTH).split("\n").reverse();
  // Some tables have a rule under every row.
  if (/[│├┤┼]/.test(above) || !skipLineEnds(cursor) || !skipRule(cursor)) return undefined;
  return {
    delimiter: "│",
    columnFromRight,
    columns: countBorders(left) + columnFromRight,
    isBracketed: false,
    mayBeDataRow: false,
  };
}

/** Moves past a line's end, and any lines after it that are blank. */
function skipLineEnds(cursor: DecodingCursor): boolean {
  if (!cursor.skip(NEWLINE)) return false;
  for (let { offset: savedOffset } = cursor; ; savedOffset = cursor.offset)
    if (!cursor.skip(BLANK, MAX_LINE_LENGTH) || !cursor.skip(NEWLINE)) {
      cursor.seek(savedOffset);
      return true;
    }
}

function skipRule(cursor: DecodingCursor): boolean {
  const { offset: savedOffset } = cursor;
  if (/--|==|[─━═]{2}/.test(cursor.read(RULE, MAX_RULE_LENGTH)) && cursor.skip(NEWLINE)) return true;
  cursor.seek(savedOffset);
  return false;
}

function skipToFirstRow(cursor: DecodingCursor): boolean {
  const isSql = cursor.isAt(")");
  cursor.advance().skip(BETWEEN_ROWS, MAX_PADDING_LENGTH);
  const hasKeyword = acceptSyntax(cursor, ROW_INTRODUCERS);
  return (hasKeyword || !isSql) && skipToRow(cursor);
}

function skipToRow(cursor: DecodingCursor): boolean {
  cursor.skip(BETWEEN_ROWS, MAX_PADDING_LENGTH);
  if (!cursor.accept("(") && !cursor.accept("[")) return false;
  cursor.skip(SPACE, MAX_PADDING_LENGTH);
  cursor.accept("[");
  return true;
}
