// Finds the offsets at which personal data may be, in one pass over a text. Each character becomes a symbol of
// five bits, and the last four symbols index a table of triggers. A sticky pattern then confirms each trigger
// on the undecoded text, so that a detector runs only where it is likely to match.
import { LABEL_FILTER, LABEL_KEYWORDS } from "../../rules/personal-data.ts";
import type { DecodingCursor } from "../../text/cursor.ts";
import { type DecodedCharacter, decodeCharacter, opensEscape } from "../../text/escapes.ts";

export type CandidateType = "label" | "email" | "number" | "code" | "ipv6";

const SYMBOL_BITS = 5;
const SYMBOL_MASK = 0x1f;
const GRAM_LENGTH = 4;
const GRAM_MASK = 0xfffff;
const PREFIX_MASK = 0x7fff;

// Symbols 1 to 26 are the letters, and 0 is any other character.
const DIGIT = 27;
const SEPARATOR = 28;
const AT_SIGN = 29;
/** The colon, and the characters that follow the opener of an HTML entity or an ANSI sequence. */
const MARK = 30;
const ESCAPE_OPENER = 31;

const TRIGGER = { none: 0, label: 1, email: 2, number: 3, code: 4, ipv6: 5, escape: 6 } as const;

const MIN_NUMBER_DIGITS = 7;
const MAX_SEPARATOR_RUN = 3;
const IPV4_DOT_COUNT = 3;
const CHAR_DOT = 46;
/** A label this close to the end of a stream may be incomplete, so it is not filtered. */
const MAX_LABEL_FILTER_LENGTH = 48;

/** At a first digit: part of an identifier, a fraction, a date, a list of small numbers, or a short number in a field of ids. */
const NOT_A_NUMBER =
  /(?<=_|\d\.)|(?<=\d-)\d+[^.\d]|(?<=\d )(?![12] \d\d [01]\d \w\w \d{3})[1-9]\d? \d\d?\D|(?:19|20)\d\d-[01]\d-[0-3]\d(?!\d)|\d+\.\d+[,\]}]|(?<=(?<!(?:tax|nal|uer).?)(?:id|ids|ID|Id)[\\"':=> #[]{1,8})\d{7,11}[\\",.)<]/y;
/** At the first digit of an NIE, an IBAN, a national insurance number or an Italian fiscal code. */
const CODE_FILTER =
  /(?<=[XYZ])\d{7}|(?<=[A-Z]{2})\d\d(?:\d{4}|[A-Z\d]{11}|[^\w"',.][A-Z\d]{4}|[%&\\]\w)|(?<=[A-Z]{6})\d\d[A-Z]\d\d/iy;
const IPV6_FILTER = /:[\da-f]{0,4}:/iy;

function toSymbol(character: string): number {
  const code = character.charCodeAt(0);
  if (/[A-Za-z]/.test(character)) return code & SYMBOL_MASK;
  if (/\d/.test(character)) return DIGIT;
  if (/[ .()/\xa0-]/.test(character)) return SEPARATOR;
  if (/[:#[]/.test(character)) return MARK;
  if (opensEscape(code)) return ESCAPE_OPENER;
  return character === "@" ? AT_SIGN : 0;
}

interface Tables {
  /** By UTF-16 code unit. */
  symbols: Uint8Array;
  /** By four symbols. */
  triggers: Uint8Array;
  /** By three symbols, one bit for each fourth that makes a trigger. It fits the processor's cache. */
  triggerBits: Int32Array;
}

function buildTables(): Tables {
  const symbols = new Uint8Array(2 ** 16);
  for (let code = 0; code < 256; code++) symbols[code] = toSymbol(String.fromCharCode(code));
  // Thin and narrow spaces, and typographic hyphens.
  for (const character of "\u2009\u202f\u2010\u2011\u2013") symbols[character.charCodeAt(0)] = SEPARATOR;
  const triggers = new Uint8Array(GRAM_MASK + 1);
  const triggerBits = new Int32Array(triggers.length >> SYMBOL_BITS);

  /** Sets `trigger` for each gram that ends in one character from each of `classes`. */
  function addTrigger(trigger: number, classes: string[], suffix = 0, shift = 0): void {
    const lastClass = classes.at(-1);
    if (lastClass === undefined) {
      for (let gram = suffix; gram <= GRAM_MASK; gram += 1 << shift) {
        triggers[gram] = trigger;
        (triggerBits[gram >> SYMBOL_BITS] as number) |= 1 << (gram & SYMBOL_MASK);
      }
      return;
    }
    const earlierClasses = classes.slice(0, -1);
    for (const character of lastClass) {
      const symbol = symbols[character.charCodeAt(0)] as number;
      addTrigger(trigger, earlierClasses, suffix | (symbol << shift), shift + SYMBOL_BITS);
    }
  }

  const letter = "abcdefghijklmnopqrstuvwxyz";
  const boundary = '" @:';
  const hexDigit = "0abcdef";
  for (const keyword of LABEL_KEYWORDS) addTrigger(TRIGGER.label, [...keyword]);
  addTrigger(TRIGGER.email, ["@"]);
  addTrigger(TRIGGER.number, [boundary, "0"]);
  addTrigger(TRIGGER.code, [boundary, "xyz", "0"]);
  addTrigger(TRIGGER.code, [boundary, letter, letter, "0"]);
  addTrigger(TRIGGER.code, [letter, letter, letter, "0"]);
  addTrigger(TRIGGER.ipv6, [hexDigit, hexDigit, hexDigit, ":"]);
  // An escaped quote or backslash is a boundary either way, so it is not decoded.
  addTrigger(TRIGGER.escape, ["\\", `${letter}0:`]);
  return { symbols, triggers, triggerBits };
}

/** Built on first use, so that a process without the option `pii` does not pay for it. */
let tables: Tables | undefined;
const decoded: DecodedCharacter = { code: 0, nextOffset: 0, depth: 0, percentDepth: 0 };
/** The last four symbols that `findTrigger` read. */
const position = { gram: 0 };

/** Returns the next offset whose gram is a trigger, or `length`. `gram` has the symbols before `start`. */
function findTrigger(
  { symbols, triggerBits }: Tables,
  units: Uint16Array,
  start: number,
  length: number,
  gram: number,
): number {
  let offset = start | 0;
  let lastGram = gram | 0;
  for (; offset < length; offset = (offset + 1) | 0) {
    const prefix = lastGram & PREFIX_MASK;
    const symbol = symbols[units[offset] as number] as number;
    lastGram = (prefix << SYMBOL_BITS) | symbol;
    if (((triggerBits[prefix] as number) >> symbol) & 1) break;
  }
  position.gram = lastGram;
  return offset;
}

function matchesAt(pattern: RegExp, text: string, offset: number): boolean {
  pattern.lastIndex = offset;
  return pattern.test(text);
}

/** Calls `visit` for each candidate from `minOffset` on, in order. */
export function visitCandidates(
  cursor: DecodingCursor,
  minOffset: number,
  visit: (type: CandidateType, offset: number) => void,
): void {
  tables ??= buildTables();
  const { symbols, triggers } = tables;
  const { text, units, length } = cursor;
  let gram = 0;
  // A keyword may begin before `minOffset`.
  for (let nextOffset = Math.max(0, minOffset - GRAM_LENGTH); ; ) {
    let offset = findTrigger(tables, units, nextOffset, length, gram);
    if (offset >= length) return;
    gram = position.gram;
    nextOffset = offset + 1;
    if (triggers[gram] === TRIGGER.escape) {
      decodeCharacter(text, --offset, decoded);
      const symbol = symbols[decoded.code] as number;
      gram = ((gram >> SYMBOL_BITS) & ~SYMBOL_MASK) | (symbol === ESCAPE_OPENER ? 0 : symbol);
      nextOffset = decoded.nextOffset;
    }
    if (offset < minOffset) continue;
    switch (triggers[gram]) {
      case TRIGGER.label:
        if (length - offset < MAX_LABEL_FILTER_LENGTH || matchesAt(LABEL_FILTER, text, nextOffset))
          visit("label", offset);
        break;
      case TRIGGER.email:
        visit("email", offset);
        break;
      case TRIGGER.number:
        if (isLongNumber(cursor, symbols, offset) && !matchesAt(NOT_A_NUMBER, text, offset))
          visit("number", offset);
        break;
      case TRIGGER.code:
        if (matchesAt(CODE_FILTER, text, offset)) visit("code", offset);
        break;
      case TRIGGER.ipv6:
        if (matchesAt(IPV6_FILTER, text, offset)) visit("ipv6", offset);
    }
  }
}

/** Whether the digits and separators from `start` are enough for a phone number or an IPv4 address. */
function isLongNumber({ text, units, length }: DecodingCursor, symbols: Uint8Array, start: number): boolean {
  let digitCount = 0;
  let dotCount = 0;
  let separatorRun = 0;
  for (let offset = start; digitCount < MIN_NUMBER_DIGITS && dotCount < IPV4_DOT_COUNT; offset++) {
    if (offset >= length) return false;
    let code = units[offset] as number;
    if (symbols[code] === ESCAPE_OPENER) {
      decodeCharacter(text, offset, decoded);
      code = decoded.code;
      offset = decoded.nextOffset - 1;
    }
    if (symbols[code] === DIGIT) {
      digitCount++;
      separatorRun = 0;
    } else if (symbols[code] !== SEPARATOR || ++separatorRun > MAX_SEPARATOR_RUN) return false;
    else if (code === CHAR_DOT) dotCount++;
  }
  return true;
}
