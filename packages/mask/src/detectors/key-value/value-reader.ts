// Reads quoted and unquoted values, in any language and at any depth of escaping.
import {
  ALPHANUMERIC,
  AMPERSAND,
  BACKSLASH,
  BLANK,
  CHAR_SPACE,
  createCharset,
  DOUBLE_QUOTE,
  END_OF_TEXT,
  isInCharset,
  NEWLINE,
  QUOTE,
  SEMICOLON,
  SINGLE_QUOTE,
  SPACE,
} from "../../text/charsets.ts";
import type { DecodingCursor } from "../../text/cursor.ts";
import { MAX_IDENTIFIER_LENGTH, MAX_LINE_LENGTH, MAX_SEPARATOR_LENGTH } from "./limits.ts";

/** A value's range in the text, without its quotes, and its decoded text. */
export interface ParsedValue {
  start: number;
  end: number;
  text: string;
  isQuoted: boolean;
}

export type ValueRange = Omit<ParsedValue, "text">;

export const sliceValue = (cursor: DecodingCursor, start: number, end: number): ParsedValue => ({
  start,
  end,
  text: cursor.slice(start, end),
  isQuoted: false,
});

/** Opening quotes of several languages, and their closing quotes. */
const CLOSERS = new Map(
  ['""', "''", "``", "“”", "‘’", "«»", "„“", "「」"].map((pair) => [pair.charCodeAt(0), pair.charCodeAt(1)]),
);
const AFTER_STRING = createCharset(/[,:\]}]/);
const PLAIN = createCharset(/[^\s\p{Cc}"'`&;,|<>()[\]{}«»中]/u);
const JOINER = createCharset(/[&;,|]/);
const OPENER = createCharset(/[([{]/);
const CLOSER = createCharset(/[)\]}>]/);
const IN_PASSWORD = createCharset(/[\w!#$%*@^~=+(?]/);
const MAX_PUNCTUATED_LENGTH = 256;
const MAX_SUFFIX_LENGTH = 8;
const BACKSPACE = 0x08;
const FORM_FEED = 0x0c;
const TILDE = 0x7e;
const MAX_ASCII = 0x7f;
const FIELD = createCharset(/[\w.-]/);
const IN_QUOTES = createCharset(/[^"'`&\r\n«»中]/);

const MAX_QUOTE_CODE = Math.max(...CLOSERS.keys());

export const isQuoteCode = (code: number): boolean =>
  code <= MAX_ASCII ? isInCharset(QUOTE, code) : code <= MAX_QUOTE_CODE && CLOSERS.has(code);

export const isAtQuote = (cursor: DecodingCursor): boolean => isQuoteCode(cursor.code);

/** Whether the cursor is at a double quote that ends a JSON string, which a match must not cross. */
export function isAtJsonStringEnd(cursor: DecodingCursor): boolean {
  if (cursor.code !== DOUBLE_QUOTE) return false;
  const { offset: savedOffset } = cursor;
  cursor.advance().skip(SPACE, MAX_SEPARATOR_LENGTH);
  const closes = cursor.isAtEnd || cursor.isIn(AFTER_STRING) || cursor.code === DOUBLE_QUOTE;
  cursor.seek(savedOffset);
  return closes;
}

const CLOSING_BRACKETS = createCharset(/[\]}]/);
const JSON_VALUE_START = /^(?:$|[\s"]|[[{]+(?:$|[\s"\]}])|\[*(?:-?[\d.]+(?:$|[\s,\]}eE])|true|false|null))/;
const JSON_TOKEN = createCharset(/[\w.[{-]/);

/** A stricter `isAtJsonStringEnd`, which random punctuation after the quote at `cursor` seldom satisfies. */
export function isBeforeJsonToken(cursor: DecodingCursor): boolean {
  if (cursor.code !== DOUBLE_QUOTE) return false;
  const { offset: savedOffset, depth } = cursor;
  const hasBracket = cursor.advance().skip(CLOSING_BRACKETS, MAX_SEPARATOR_LENGTH);
  let isToken = cursor.isAtEnd || cursor.isOuterQueryDelimiter;
  if (cursor.isIn(SPACE)) isToken = hasBracket || isAtJsonStringEnd(cursor.seek(savedOffset));
  else if (cursor.code === DOUBLE_QUOTE) isToken = hasBracket || cursor.depth < depth;
  else if (cursor.accept(",") || cursor.accept(":")) {
    const start = cursor.offset;
    cursor.skip(JSON_TOKEN, MAX_IDENTIFIER_LENGTH);
    isToken = JSON_VALUE_START.test(cursor.slice(start, cursor.nextOffset));
  }
  cursor.seek(savedOffset);
  return isToken;
}

const IN_TABLE_ROW = /(?:^|[\n"])\|[^\n]*$/;

/** Whether another string follows as in the union type `"read" | "write"`, outside a table row. */
export function continuesUnion(cursor: DecodingCursor): boolean {
  if (!cursor.accept(" | ") || !(cursor.isAt('"') || cursor.isAt("'"))) return false;
  return !IN_TABLE_ROW.test(cursor.sliceBefore(cursor.offset, MAX_LINE_LENGTH));
}

const isUnescaped = ({ units, nextOffset: next, code }: DecodingCursor) => units[next - 1] === code;

/** Skips the rest of a shell's escaped single quote, `'\''` or `'"'"'`, after its first character. */
export function skipRequoting(cursor: DecodingCursor, quote: number): DecodingCursor {
  if (quote === SINGLE_QUOTE && !cursor.accept(`"'"'`) && cursor.units[cursor.offset] === BACKSLASH)
    cursor.accept("''");
  return cursor;
}

/** Moves to the last character of a shell's escaped quote, and returns whether one starts at `cursor`. */
function skipInnerQuote(cursor: DecodingCursor): boolean {
  const { offset: savedOffset, code } = cursor;
  const { offset: second } = cursor.advance();
  const { offset: after } = skipRequoting(cursor, code);
  const isInner = after > second && cursor.isIn(ALPHANUMERIC);
  cursor.seek(isInner ? after - 1 : savedOffset);
  return isInner;
}

/** Reads from an opening quote to past the closing one, or to where the line or the text ends. */
export const readQuotedValue = (cursor: DecodingCursor): ParsedValue =>
  decodeValue(cursor, skipQuotedValue(cursor));

export const decodeValue = (cursor: DecodingCursor, { start, end, isQuoted }: ValueRange): ParsedValue => ({
  start,
  end,
  text: cursor.slice(start, end),
  isQuoted,
});

function skipQuotedValue(cursor: DecodingCursor): ValueRange {
  const { code: opener, depth, percentDepth: percent } = cursor;
  const closer = CLOSERS.get(opener);
  const isAtOwnQuote = (code: number | undefined) =>
    cursor.code === code && cursor.depth <= depth && cursor.percentDepth <= percent;
  // A value opened by `%22` or `&quot;` ends no later than the enclosing JSON string.
  const isEncoded = !isUnescaped(cursor);
  const { offset: afterOpener } = cursor.advance();
  let start = skipRequoting(cursor, opener).offset;
  const isRequoted = start > afterOpener;
  // Python's triple quotes, and the doubled quotes of JSON inside CSV.
  if (isAtOwnQuote(opener)) {
    const isTripled = cursor.advance().code === opener;
    if (isTripled) cursor.advance();
    // `"".join(…)` begins with an empty string.
    if (cursor.isIn(FIELD) && (isTripled || !cursor.isAt("."))) start = cursor.offset;
    else cursor.seek(start);
  }
  for (cursor.skip(IN_QUOTES); !cursor.isAtEnd; cursor.advance().skip(IN_QUOTES)) {
    if (isEncoded && cursor.code === DOUBLE_QUOTE && isUnescaped(cursor) && isAtJsonStringEnd(cursor)) break;
    if (isAtOwnQuote(closer)) {
      if (!isRequoted && skipInnerQuote(cursor)) continue;
      // SQL escapes a quote by doubling it.
      if (closer !== SINGLE_QUOTE || cursor.offset === start || cursor.peek() !== closer) break;
      if (cursor.depth === 0 && cursor.units[cursor.nextOffset] === BACKSLASH) break;
      cursor.advance();
    } else if (cursor.isOuterQueryDelimiter) break;
    else if (
      cursor.isIn(NEWLINE)
        ? cursor.depth <= depth
        : !cursor.isEncodedData && opener !== DOUBLE_QUOTE && isBeforeJsonToken(cursor)
    )
      break;
  }
  const end = cursor.offset;
  const isClosed = isAtOwnQuote(closer);
  if (!isClosed && !cursor.isAtEnd && cursor.isIn(NEWLINE)) return readUnquotedValue(cursor.seek(start));
  if (isClosed) skipRequoting(cursor.advance(), opener);
  return { start, end, isQuoted: true };
}

/** Whether the punctuation at the cursor separates the value from what follows, or is part of it. */
function endsUnquotedValue(cursor: DecodingCursor, bracketDepth: number): boolean {
  const { code } = cursor;
  if (code > TILDE || code <= CHAR_SPACE || cursor.isOuterQueryDelimiter) return true;
  if (isInCharset(CLOSER, code) && bracketDepth > 0) return false;
  if (isInCharset(OPENER, code)) return false;
  const next = cursor.peek();
  if (isInCharset(QUOTE, code)) return !isInCharset(ALPHANUMERIC, next);
  if (isInCharset(CLOSER, code))
    return next === AMPERSAND
      ? endsUnquotedValue(cursor.advance(), bracketDepth)
      : !isInCharset(IN_PASSWORD, next);
  if (!isInCharset(JOINER, code)) return cursor.advance().isAt("/") || cursor.accept("br");
  if (
    next === END_OF_TEXT ||
    isInCharset(SPACE, next) ||
    isInCharset(QUOTE, next) ||
    isInCharset(CLOSER, next) ||
    isInCharset(OPENER, next)
  )
    return true;
  if (cursor.advance().isOuterQueryDelimiter) return true;
  cursor.skip(FIELD, MAX_IDENTIFIER_LENGTH);
  if (cursor.isIn(BLANK) && code === SEMICOLON) cursor.advance().skip(FIELD, MAX_IDENTIFIER_LENGTH);
  return cursor.isAt("=") || cursor.isAt(":") || (cursor.isAt("[") && code === AMPERSAND);
}

/**
 * Reads an unquoted value. Passwords contain punctuation, so it ends the value only before another field.
 * After `maxLength` code units the value is taken for a list, and any punctuation ends it.
 */
export function readUnquotedValue(cursor: DecodingCursor, maxLength = MAX_PUNCTUATED_LENGTH): ParsedValue {
  const start = cursor.offset;
  let bracketDepth = 0;
  // After a space, an ampersand is not a parameter separator.
  if (
    cursor.code === AMPERSAND &&
    !cursor.isOuterQueryDelimiter &&
    cursor.getCodeBefore(start) === CHAR_SPACE &&
    isInCharset(ALPHANUMERIC, cursor.peek())
  )
    cursor.advance();
  for (cursor.skip(PLAIN); ; cursor.advance().skip(PLAIN)) {
    const { offset: savedOffset } = cursor;
    // In plain text, `\b` and `\f` are more likely part of a password than escapes.
    if (cursor.isEncodedData || cursor.code === BACKSPACE || cursor.code === FORM_FEED) continue;
    const ends = savedOffset - start > maxLength || endsUnquotedValue(cursor, bracketDepth);
    cursor.seek(savedOffset);
    if (ends) break;
    if (cursor.isIn(OPENER)) bracketDepth++;
    else if (bracketDepth > 0 && cursor.isIn(CLOSER)) bracketDepth--;
  }
  return sliceValue(cursor, start, cursor.offset);
}

/** Reads a quoted or an unquoted value. Returns `undefined` at the closing quote of the enclosing string. */
export function readValue(cursor: DecodingCursor): ParsedValue | undefined {
  if (!isAtQuote(cursor) || cursor.isEncodedData) return readUnquotedValue(cursor);
  const range = skipValue(cursor);
  return range && decodeValue(cursor, range);
}

/** As `readValue`, but does not decode a quoted value, which may be a whole document. */
export function skipValue(cursor: DecodingCursor): ValueRange | undefined {
  if (!isAtQuote(cursor) || cursor.isEncodedData) return readUnquotedValue(cursor);
  return isAtJsonStringEnd(cursor) && cursor.peek() !== DOUBLE_QUOTE ? undefined : skipQuotedValue(cursor);
}

/** Returns an unquoted `value` without the trailing text that `suffix` matches, such as a sentence's full stop. */
export function trimValueSuffix(cursor: DecodingCursor, value: ParsedValue, suffix: RegExp): ParsedValue {
  const mayHaveSuffix = !value.isQuoted && !isInCharset(ALPHANUMERIC, cursor.units[value.end - 1] ?? 0);
  const suffixLength = mayHaveSuffix
    ? (suffix.exec(value.text.slice(-MAX_SUFFIX_LENGTH))?.[0].length ?? 0)
    : 0;
  if (suffixLength === 0) return value;
  const text = value.text.slice(0, -suffixLength);
  const { offset: savedOffset } = cursor;
  cursor.seek(value.start);
  for (let count = 0; count < text.length; count++) cursor.advance();
  const end = cursor.offset;
  cursor.seek(savedOffset);
  return { ...value, end, text };
}
