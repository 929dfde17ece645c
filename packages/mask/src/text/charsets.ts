import { toCodes } from "./code-units.ts";

/** The code that a cursor returns after the last character. It belongs to no charset. */
export const END_OF_TEXT = 0x110000;

export const FIRST_SPACELESS_SCRIPT = 0x2000;

const LATIN1_SIZE = 256;
const SPACELESS_INDEX = 257;

/** A table of Latin-1, then one entry for all other alphabets and one for CJK, symbols and emoji. */
export type Charset = Uint8Array;

const SAMPLES = `${String.fromCharCode(...Array(LATIN1_SIZE).keys())}ж中`;

/** The offset of a second Latin-1 table, which excludes the characters that start an escape or a line prefix. */
const UNESCAPED_TABLE_OFFSET = SPACELESS_INDEX + 2;
const SPECIAL_CODES = toCodes("\\%&+\n\x1b");
const CHARSET_SIZE = UNESCAPED_TABLE_OFFSET + LATIN1_SIZE;
const SETS_IN_POOL = 256;
/** Charsets are contiguous, so that detectors touch few memory pages. */
let pool = new Uint8Array(0);

/** Creates the set of characters that the single-character `pattern` matches. */
export function createCharset(pattern: RegExp): Charset {
  if (pool.length === 0) pool = new Uint8Array(CHARSET_SIZE * SETS_IN_POOL);
  const set = pool.subarray(0, CHARSET_SIZE);
  pool = pool.subarray(CHARSET_SIZE);
  const marked = SAMPLES.replace(new RegExp(pattern, `${pattern.flags}g`), "\uffff");
  for (let offset = marked.indexOf("\uffff"); offset >= 0; offset = marked.indexOf("\uffff", offset + 1))
    set[offset] = 1;
  set.copyWithin(UNESCAPED_TABLE_OFFSET, 0, LATIN1_SIZE);
  for (const code of SPECIAL_CODES) set[UNESCAPED_TABLE_OFFSET + code] = 0;
  return set;
}

export const isInCharset = (set: Charset, code: number): boolean =>
  set[
    code < LATIN1_SIZE
      ? code
      : code < FIRST_SPACELESS_SCRIPT
        ? LATIN1_SIZE
        : code < END_OF_TEXT
          ? SPACELESS_INDEX
          : SPACELESS_INDEX + 1
  ] === 1;

/** Returns the first offset in [`from`, `limit`) that is not in `set` or needs decoding, or `limit`. */
export function skipUnescaped(units: Uint16Array, set: Charset, from: number, limit: number): number {
  let offset = from | 0;
  for (; offset < (limit | 0); offset = (offset + 1) | 0) {
    const code = units[offset] as number;
    if (code < LATIN1_SIZE ? set[UNESCAPED_TABLE_OFFSET + code] === 0 : !isInCharset(set, code)) break;
  }
  return offset;
}

export const ALPHANUMERIC = createCharset(/[A-Za-z0-9]/);
export const LOWER = createCharset(/[a-z]/);
export const DIGIT = createCharset(/\d/);
export const IDENTIFIER = createCharset(/\w/);
export const BLANK = createCharset(/[ \t\xa0]/);
export const NEWLINE = createCharset(/[\r\n]/);
export const IN_LINE = createCharset(/[^\r\n]/);
export const SPACE = createCharset(/[ \t\r\n\xa0]/);
export const QUOTE = createCharset(/["'`]/);
export const BASE64 = createCharset(/[\w+/-]/);

/** No word, name or escape continues past one of these, so a scan may stop or start after it. */
export const BREAK = createCharset(/[\s",(){}[\]<>中]/);

export const TAB = 9;
export const LINE_FEED = 10;
export const CHAR_SPACE = 32;
export const DOUBLE_QUOTE = 34;
export const HASH = 35;
export const PERCENT = 37;
export const AMPERSAND = 38;
export const SINGLE_QUOTE = 39;
export const PLUS = 43;
export const COMMA = 44;
export const DASH = 45;
export const SLASH = 47;
export const COLON = 58;
export const SEMICOLON = 59;
export const EQUALS = 61;
export const QUESTION_MARK = 63;
export const AT_SIGN = 64;
export const OPENING_BRACKET = 91;
export const BACKSLASH = 92;
export const CLOSING_BRACKET = 93;
export const UNDERSCORE = 95;
export const BACKTICK = 96;
export const LETTER_N = 110;
