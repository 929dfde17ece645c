// Keys and values in XML and HTML elements.
import { ANY, LIKELY } from "../../../rules/thresholds.ts";
import { createCharset, DOUBLE_QUOTE, NEWLINE, SPACE } from "../../../text/charsets.ts";
import type { DecodingCursor } from "../../../text/cursor.ts";
import type { ValueThreshold } from "../../../types.ts";
import { addMatchIfSecret, type KeyMatch } from "../key-match.ts";
import { MAX_PADDING_LENGTH } from "../limits.ts";
import { isAtJsonStringEnd, readUnquotedValue, sliceValue } from "../value-reader.ts";

const TAG = createCharset(/[^<>"\r\n]/);
const TEXT = createCharset(/[^<"]/);
const CONTENT = createCharset(/[^<"\]\s]/);
const VALUE_TAG = /^(?:string|value|val|[\w:-]*-value|\w+Value)\b/i;
const OWN_TAG = /<(?:\w+:)?$/;
const NAMING_ATTRIBUTE = /<(?!label|a |button|option|div|span|h\d|th)[\w:-]+ [^<>]*(?:name|key|id)=["']$/i;
const MAX_TAG_LENGTH = 160;
const MAX_TAG_COUNT = 4;
const MAX_CONTENT_LENGTH = 4096;

/** Reads from inside a tag to past its `>`. */
function readTag(cursor: DecodingCursor): string | undefined {
  const start = cursor.offset;
  for (
    cursor.skip(TAG, MAX_TAG_LENGTH);
    cursor.code === DOUBLE_QUOTE;
    cursor.advance().skip(TAG, MAX_TAG_LENGTH)
  )
    if (cursor.offset - start > MAX_TAG_LENGTH || isAtJsonStringEnd(cursor)) return undefined;
  const tag = cursor.slice(start, cursor.offset);
  return cursor.accept(">") ? tag : undefined;
}

/** Classifies the line of text at the cursor, if a closing tag or the end of the text follows it. */
function matchElementContent(keyMatch: KeyMatch, minThreshold: ValueThreshold): void {
  const { cursor } = keyMatch.detection;
  cursor.skip(SPACE, MAX_PADDING_LENGTH);
  const closer = cursor.accept("<![cdata[") ? "]]>" : "</";
  const start = cursor.offset;
  if (cursor.isAt("<")) return;
  for (let end = start; cursor.offset - start < MAX_CONTENT_LENGTH && !isAtJsonStringEnd(cursor); ) {
    if (cursor.skip(CONTENT)) end = cursor.offset;
    const endsLine = cursor.isIn(NEWLINE);
    cursor.skip(SPACE, MAX_PADDING_LENGTH);
    if (cursor.accept(closer))
      addMatchIfSecret(keyMatch, { ...sliceValue(cursor, start, end), isQuoted: true }, minThreshold);
    else if (cursor.isAtEnd) addMatchIfSecret(keyMatch, readUnquotedValue(cursor.seek(start)), LIKELY);
    else if (!endsLine && !(cursor.isAt("<") && closer === "</" && cursor.depth === 0)) {
      if (!cursor.isIn(CONTENT) && !isAtJsonStringEnd(cursor)) end = cursor.advance().offset;
      continue;
    }
    return;
  }
}

/** `<password>…</password>` and `<entry key="password">…</entry>`, from the `>`. */
export function findInElement(keyMatch: KeyMatch): void {
  const { cursor } = keyMatch.detection;
  if (
    !(keyMatch.isQuoted ? NAMING_ATTRIBUTE : OWN_TAG).test(cursor.sliceBefore(keyMatch.start, MAX_TAG_LENGTH))
  )
    return;
  // `<your-secret>` is a placeholder, not an element.
  if (/^your[-_]/i.test(keyMatch.key)) return;
  cursor.advance().skip(SPACE, MAX_PADDING_LENGTH);
  cursor.accept("<value>");
  matchElementContent(keyMatch, ANY);
}

/** The same from the first attribute after the name: `<password type="text">…</password>`. */
export function findAfterAttributes(keyMatch: KeyMatch): void {
  const { cursor } = keyMatch.detection;
  if (
    !(keyMatch.isQuoted ? NAMING_ATTRIBUTE : OWN_TAG).test(cursor.sliceBefore(keyMatch.start, MAX_TAG_LENGTH))
  )
    return;
  if (/=.*["']$/.test(readTag(cursor.seek(keyMatch.delimiterEnd)) ?? ""))
    matchElementContent(keyMatch, keyMatch.isQuoted ? LIKELY : ANY);
}

/** `<key>Password</key><string>…</string>`, and a table's or a list's next cell, from the `<`. */
export function findInNextElement(keyMatch: KeyMatch): void {
  const { cursor } = keyMatch.detection;
  const { placeholder } = keyMatch.detection.settings;
  const { offset: savedOffset } = cursor;
  if (cursor.accept("</th>") && findInHtmlColumn(keyMatch)) return;
  cursor.seek(savedOffset);
  let tag = "";
  for (
    let tags = 0;
    tags < MAX_TAG_COUNT &&
    !VALUE_TAG.test(tag) &&
    !placeholder.startsAt(cursor, cursor.offset) &&
    cursor.accept("<");
    tags++
  ) {
    tag = readTag(cursor) ?? "";
    if (!tag || /^\/(?:tr|li|p|div)$/.test(tag) || (tags === 0 && !tag.startsWith("/"))) return;
    cursor.accept(":");
    cursor.skip(SPACE, MAX_PADDING_LENGTH);
  }
  if (tag.startsWith("/")) addMatchIfSecret(keyMatch, readUnquotedValue(cursor), LIKELY);
  else matchElementContent(keyMatch, VALUE_TAG.test(tag) ? ANY : LIKELY);
}

/** Returns the tag and the content offset of each cell from the cursor to the end of the row. */
function readRow(cursor: DecodingCursor): { tag: string; start: number }[] | undefined {
  const cells: { tag: string; start: number }[] = [];
  for (const limit = cursor.offset + MAX_CONTENT_LENGTH; cursor.offset < limit; ) {
    cursor.skip(TEXT, MAX_CONTENT_LENGTH);
    const tag = cursor.accept("<") ? readTag(cursor)?.toLowerCase() : undefined;
    if (tag === undefined || tag === "/table") return undefined;
    if (tag === "/tr") return cells;
    if (/^t[dh]\b/.test(tag)) cells.push({ tag, start: cursor.offset });
  }
  return undefined;
}

/** Classifies each cell of the column whose header is the key. The cursor is after its `</th>`. */
function findInHtmlColumn(keyMatch: KeyMatch): boolean {
  const { detection } = keyMatch;
  const { cursor } = detection;
  const { offset: rowStart } = cursor;
  if (rowStart < detection.tableEnd) return false;
  const laterHeaders = readRow(cursor);
  // Otherwise each key in an overlong row would read the row again.
  if (!laterHeaders && cursor.offset - rowStart >= MAX_CONTENT_LENGTH) detection.tableEnd = cursor.offset;
  if (!laterHeaders?.every(({ tag }) => tag.startsWith("th"))) return false;
  for (let row = readRow(cursor); row; row = readRow(cursor)) {
    const { offset: savedOffset } = cursor;
    const cell = row.at(-1 - laterHeaders.length);
    if (cell) {
      cursor.seek(cell.start).accept("<code>");
      matchElementContent(keyMatch, ANY);
    }
    detection.setSkipRange(undefined);
    cursor.seek(savedOffset);
  }
  return true;
}
