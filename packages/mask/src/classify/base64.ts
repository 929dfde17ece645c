import { createCharset, EQUALS, PERCENT } from "../text/charsets.ts";
import type { DecodingCursor } from "../text/cursor.ts";
import { isMixedCase, looksRandom } from "./randomness.ts";

const BASE64_CHARACTERS = createCharset(/[\w+/\\%\r\n-]/);
const BASE64_DIGITS = createCharset(/[A-Za-z\d+/]/);
const SAMPLE_LENGTH = 40;
/** Mail and key files break base64 into lines of at least this many digits. */
const MIN_LINE_LENGTH = 60;

function isRandomBase64(sample: string): boolean {
  // In form data, `+` separates words.
  return (
    /^[\w+/-]+$/.test(sample) && !/\+[a-z]{2,}\+/.test(sample) && isMixedCase(sample) && looksRandom(sample)
  );
}

/** Whether `offset` is far inside random base64, such as an image, where short keywords occur by chance. */
export function isInBlob(cursor: DecodingCursor, offset: number): boolean {
  if (offset < SAMPLE_LENGTH) return false;
  for (let index = offset - 1; index >= offset - SAMPLE_LENGTH; index--)
    if (BASE64_CHARACTERS[cursor.units[index] as number] !== 1) return false;
  const { syntaxPercentDepth: savedDepth, offset: savedOffset } = cursor;
  cursor.syntaxPercentDepth = 0;
  const [previousLine = "", line, ...furtherLines] = cursor.sliceBefore(offset, SAMPLE_LENGTH).split(/\r?\n/);
  const isInside =
    line === undefined
      ? isRandomBase64(previousLine)
      : furtherLines.length === 0 &&
        isRandomBase64(previousLine + line) &&
        /^[A-Za-z\d+/]*$/.test(line) &&
        line.length + cursor.seek(offset).read(BASE64_DIGITS, 2 * MIN_LINE_LENGTH).length >= MIN_LINE_LENGTH;
  cursor.syntaxPercentDepth = savedDepth;
  cursor.seek(savedOffset);
  return isInside;
}

const FORM_VALUE_CHARACTERS = createCharset(/[\w.*+/-]/);
const VALUE_OPENERS = [EQUALS, PERCENT];
const MIN_DIGEST_LENGTH = 26;
const HAS_SEPARATOR = /^[A-Za-z\d]*[+/]/;
const HAS_WORD = /(?:^|[+/])[a-z]{3,}[+/]/;

/** As `isInBlob`, for the start of a digest, whose `+` and `/` resemble form or path separators. */
export function isInDigest({ text, units, length }: DecodingCursor, offset: number): boolean {
  let [start, end] = [offset, offset];
  while (end < length && end < offset + SAMPLE_LENGTH && BASE64_DIGITS[(units[end] as number) & 0xff] === 1)
    end++;
  while (
    start > 0 &&
    start > offset - SAMPLE_LENGTH &&
    FORM_VALUE_CHARACTERS[(units[start - 1] as number) & 0xff] === 1
  )
    start--;
  // A form value follows `=` or an escape.
  if (end - start < MIN_DIGEST_LENGTH || (start > 0 && VALUE_OPENERS.includes(units[start - 1] as number)))
    return false;
  const sample = text.slice(start, end);
  return HAS_SEPARATOR.test(text.slice(offset, end)) && !HAS_WORD.test(sample) && isRandomBase64(sample);
}
