// Detects secrets inside base64 and hexadecimal text, by decoding it and searching the result.
import { COMMA, createCharset, NEWLINE } from "../text/charsets.ts";
import type { DecodingCursor } from "../text/cursor.ts";
import { DecodedSlice } from "../text/decoded-slice.ts";
import { type DecodedText, decodeText, fromBase64, toBase64, toHex, toUrlSafe } from "../text/encodings.ts";
import { parseHex } from "../text/escapes.ts";
import type { DetectionBuilder } from "./detection-builder.ts";
import { startsBase64Text, startsHexText } from "./encoded-text-check.ts";
import { MAX_INDENT_LENGTH } from "./limits.ts";
import { getMatchedSecret } from "./match.ts";

const MAX_ENCODING_DEPTH = 3;
const MIN_DIGIT_COUNT = 20;
/** From this index of a word on, a slash is a base64 digit and no path separator. */
const MAX_PATH_LENGTH = 256;
const MAX_DATA_URI_HEADER_LENGTH = 200;
const MAX_ATTACHMENT_LOOKBEHIND = 24;
/** How much of a binary attachment is read to check whether it is text after all. */
const ATTACHMENT_SAMPLE_LENGTH = 64;
/** The line lengths of Ruby's encoder, PEM and MIME. */
const WRAPPED_LINE_LENGTHS = [60, 64, 76];

const BASE64_DIGIT = createCharset(/[\w+/-]/);
const PATH_SEGMENT_CHARACTER = createCharset(/[\w+-]/);
const LINE_SEPARATOR_CHARACTER = createCharset(/[\r\n \t]/);
const LETTER_E = "e".charCodeAt(0);
const HEX_BYTES = /^(?:[\da-f]{2})+/i;
/** Matches the text before an attachment, or the name of a field that contains one. */
const ATTACHMENT_CONTEXT =
  /(?:base64,|(?:data|content|base64|blob)["']?: ?["']?)$|^(?:\w*data|content|base64|blob)$/i;
const DATA_URI_HEADER = /data:([\w.+/;= -]*);base64,$/;
const BINARY_MEDIA_TYPE = /^(?:image|audio|video|font)\/|pdf|zip|openxml/;

type Encoder = (bytes: Uint8Array) => string;

/** Searches the encoded text in `word`. Returns the offset after `word` and any continuation lines. */
export function findEncoded(detection: DetectionBuilder, word: DecodedSlice): number {
  let endOffset = word.end;
  if (detection.encodingDepth >= MAX_ENCODING_DEPTH) return endOffset;
  // `findAttachment` searches data URIs, but it does not run under `isKnownSecretsOnly`.
  if (!detection.settings.isKnownSecretsOnly && followsDataUriHeader(detection.cursor, word.start))
    return endOffset;
  for (let start = 0; start + MIN_DIGIT_COUNT <= word.length; ) {
    const isHex = startsHexText(word, start);
    const isText = isHex || startsBase64Text(word, start);
    // Base64 may be the last segment of a path, so other text is retried after each slash.
    const characters = isText || start > MAX_PATH_LENGTH ? BASE64_DIGIT : PATH_SEGMENT_CHARACTER;
    const { units, unitsOffset: offset, length } = word;
    let end = word.hasPunctuation ? start : length;
    while (end < length && characters[units[offset + end] as number] === 1) end++;
    if (isText) {
      const search = isHex ? searchHex : searchBase64;
      endOffset = Math.max(endOffset, search(detection, word, start, end));
    }
    start = end + 1;
  }
  return endOffset;
}

function followsDataUriHeader(cursor: DecodingCursor, offset: number): boolean {
  if (cursor.getCodeBefore(offset) !== COMMA) return false;
  // A fast path for comma-separated lists: an unescaped header ends in `e64,`.
  const isListElement =
    cursor.units[offset - 1] === COMMA && cursor.units[offset - "e64,".length] !== LETTER_E;
  return !isListElement && DATA_URI_HEADER.test(cursor.sliceBefore(offset, MAX_DATA_URI_HEADER_LENGTH));
}

/** Searches the content of a `data:` URI of any length and charset, unless both its type and content are binary. */
export function findAttachment(detection: DetectionBuilder, offset: number): void {
  const { cursor } = detection;
  cursor.syntaxPercentDepth = 0;
  if (detection.encodingDepth >= MAX_ENCODING_DEPTH || !cursor.seek(offset).accept("base64,")) return;
  const start = cursor.offset;
  const mediaType = DATA_URI_HEADER.exec(cursor.sliceBefore(start, MAX_DATA_URI_HEADER_LENGTH))?.[1];
  if (mediaType === undefined) return;
  cursor.skip(BASE64_DIGIT, ATTACHMENT_SAMPLE_LENGTH);
  if (
    BINARY_MEDIA_TYPE.test(mediaType) &&
    !startsBase64Text(new DecodedSlice(cursor, start, cursor.offset), 0)
  )
    return;
  cursor.skip(BASE64_DIGIT);
  const content = new DecodedSlice(cursor, start, cursor.offset);
  searchBase64(detection, content, 0, content.length);
}

/** Searches the hexadecimal digits between the indexes `start` and `end` of `word`. Returns their end offset. */
function searchHex(detection: DetectionBuilder, word: DecodedSlice, start: number, end: number): number {
  const digits = HEX_BYTES.exec(word.decodedText.slice(start, end))?.[0] ?? "";
  const bytes = new Uint8Array(digits.length / 2).map((_, index) => parseHex(digits, 2 * index, 2));
  const endOffset = word.toTextOffset(start + digits.length);
  searchDecoded(detection, word.toTextOffset(start), endOffset, decodeText(bytes), toHex);
  return endOffset;
}

/** As `searchHex`, for base64, including its continuation lines and padding. */
function searchBase64(detection: DetectionBuilder, word: DecodedSlice, start: number, end: number): number {
  const { cursor, text } = detection;
  const startOffset = word.toTextOffset(start);
  const firstLine = word.decodedText.slice(start, end);
  const { digits, lineSeparator, digitsEnd } = readWrappedLines(detection, firstLine, word.toTextOffset(end));
  const rawPadding = cursor.seek(digitsEnd).isAt("=") ? text.slice(digitsEnd, cursor.nextOffset) : "";
  if (cursor.accept("=")) cursor.accept("=");
  const endOffset = cursor.offset;

  const isUrlSafe = /[-_]/.test(digits);
  const isPadded = rawPadding !== "" || (digits.length % 4 === 0 && !isUrlSafe);
  const hasEscapes = rawPadding.length > 1 || text.slice(startOffset, digitsEnd).includes("%");
  const isPercentEncoded = hasEscapes && !rawPadding.startsWith("\\");
  const format = { isUrlSafe, isPadded, isPercentEncoded, lineLength: firstLine.length, lineSeparator };
  searchDecoded(detection, startOffset, endOffset, decodeText(fromBase64(digits)), (bytes) =>
    encodeBase64(bytes, format),
  );
  return endOffset;
}

/** Joins `firstLine`, which ends at `firstLineEnd`, and the lines that continue it. */
function readWrappedLines({ cursor, text }: DetectionBuilder, firstLine: string, firstLineEnd: number) {
  const lineLength = firstLine.length;
  const lines = [firstLine];
  let lineSeparator = "";
  let digitsEnd = firstLineEnd;
  const mayBeWrapped = WRAPPED_LINE_LENGTHS.includes(lineLength);
  while (mayBeWrapped && lines.at(-1)?.length === lineLength && cursor.seek(digitsEnd).isIn(NEWLINE)) {
    cursor.skip(LINE_SEPARATOR_CHARACTER, MAX_INDENT_LENGTH);
    const lineStart = cursor.offset;
    const line = cursor.read(BASE64_DIGIT);
    const isComplete = line.length % 4 === 0 || cursor.isAt("=") || cursor.isAtEnd;
    if (!line || line.length > lineLength || !isComplete) break;
    lines.push(line);
    lineSeparator = text.slice(digitsEnd, lineStart);
    digitsEnd = cursor.offset;
  }
  return { digits: lines.join(""), lineSeparator, digitsEnd };
}

/** The variant of base64 in the input, which the masked text is encoded in too. */
interface Base64Format {
  isUrlSafe: boolean;
  isPadded: boolean;
  isPercentEncoded: boolean;
  lineLength: number;
  /** The undecoded text between two lines, or the empty string if there is one line. */
  lineSeparator: string;
}

function encodeBase64(bytes: Uint8Array, format: Base64Format): string {
  const { lineLength, lineSeparator } = format;
  const padded = format.isUrlSafe ? toUrlSafe(toBase64(bytes)) : toBase64(bytes);
  const digits = format.isPadded ? padded : padded.replace(/=+$/, "");
  if (lineSeparator)
    return digits.replace(new RegExp(`.{${lineLength}}(?!$)`, "g"), (line) => line + lineSeparator);
  return format.isPercentEncoded ? encodeURIComponent(digits) : digits;
}

/** Adds one match for the offsets `start` to `end` if `decoded`, their content, contains a secret. */
function searchDecoded(
  detection: DetectionBuilder,
  start: number,
  end: number,
  decoded: DecodedText,
  encode: Encoder,
): void {
  const { text } = decoded;
  const matches = detection.searchDecodedText(text);
  const [first] = matches;
  if (!first) return;
  const match = detection.addMatch(start, end, first.kind, first.priority, getMatchedSecret(text, first));
  if (!match) return;
  // Content that is one secret becomes a plain placeholder, except in an attachment, which must stay decodable.
  const isOneSecret = first.start === 0 && first.end >= text.trimEnd().length;
  const staysEncoded =
    !isOneSecret ||
    ATTACHMENT_CONTEXT.test(
      detection.cursor.sliceBefore(start, MAX_ATTACHMENT_LOOKBEHIND) || detection.readFieldName(),
    );
  const encodeMasked = (maskedText: string) => encode(decoded.encode(maskedText));
  match.encoded = { text, matches, encode: staysEncoded ? encodeMasked : undefined };
}
