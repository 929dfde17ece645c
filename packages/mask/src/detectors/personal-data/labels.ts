// Personal data that only a label identifies: the value of a key, or what follows a cue in prose.
import {
  classifyPersonalField,
  classifyPersonalMember,
  isPersonalValue,
  MAX_PERSONAL_VALUE_LENGTH,
} from "../../classify/personal-field.ts";
import { ADDRESS_CUE, NAME_CUE, NOT_A_NAME, type PersonalField } from "../../rules/personal-data.ts";
import { DOUBLE_QUOTE, SPACE } from "../../text/charsets.ts";
import type { PersonalKind } from "../../types.ts";
import type { DetectionBuilder } from "../detection-builder.ts";
import { addPersonalMatch, TextWindow } from "./window.ts";

/** Enough for a label and its separator. */
const LABEL_LENGTH = 48;
/** Enough for an unquoted value, or for the neighbouring fields of a record. */
const CONTEXT_LENGTH = 192;
const MAX_MEMBER_COUNT = 64;
const MAX_NESTING_DEPTH = 4;
const MAX_INDENT_LENGTH = 128;

/** From a keyword to the value: the rest of the key, then an operator, the end of a tag, or a verb. */
const KEY_END =
  /([\p{L}\d_]{0,24}(?: (?:code|number|no\.?|date|line ?\d?|on card|on|am|completo|postal|de famille|del? cliente|id))?)(?:(["']?\]?\*{0,2} ?(?:=>|[:=](?![:=])|：)\*{0,2}[ \t]{0,16}|>)|( (?:is|was|es|est|ist):? | (?=\d|\p{Lu})))/iuy;
const MEMBER_KEY = /["']?([\p{L}\d_ -]{1,40})["']? ?: ?/uy;
const JSON_KEY = /(?<="([\w.-]{1,40}))(\w{1,24})\\{0,7}": ?(?! )/y;
/** Precedes a key that starts a line, or a member of a record. */
const RECORD_KEY_PREFIX = /(?:^|[\n"'*{(,<&?-])[ \t]*$/;
const KEY_START = /(?<=((?:[\p{L}'’]{1,16} ){0,3}[\p{L}\d_.[-]{0,64}))/uy;
/** The key of the object or array of objects that is open at the index. */
const PARENT_KEY = /(?<=([\w-]{1,48})["']?\s?[:=]\s{0,32}(?:\[\s{0,32}(?:\{[^{}]*\},\s*)*)?\{[^{}]*)/y;
/** From a keyword to the start of each word that may be the first of a value. */
const CUE_END = /(?:(?<= )|[\p{L}'’]{0,8}[.?]? )((?:is|IS|es|ist|at|on):? )?/uy;

const NAME_WORD = String.raw`(?:\p{Lu}\.(?= \p{Lu})|(?:[dl]['’]|[ae]l-)?\p{Lu}(?:[\p{L}\p{M}]|-(?=\p{L})|['’](?!s\b)(?=\p{L}))*)`;
const NAME_PARTICLE = "(?:de|del|della|la|las|los|da|dos|di|du|le|van|von|der|den|bin|ibn|al) ";
/** A word that is followed by an operator is the next key. */
const NAME_END = String.raw`(?![\p{L}\d_=([@]|\.\p{Ll}|: )`;
const NEXT_NAME_WORDS = String.raw`(?:[ +](?:${NAME_PARTICLE}){0,2}(?!I\b)${NAME_WORD}${NAME_END}){0,4}`;
const CAPITALIZED_NAME = new RegExp(
  String.raw`${NAME_WORD}(?![\p{L}\d_=([@]|\.\p{Ll})${NEXT_NAME_WORDS}|\p{Lo}{2,5}(?!\p{L})`,
  "uy",
);
const LOWER_CASE_NAME = /(\p{Ll}[\p{Ll}'’-]+)(?:[ +](\p{Ll}[\p{Ll}'’-]+))?(?![\p{L}\d_=([@]|\.\p{L})/uy;
const NAME_CONTINUATION = new RegExp(String.raw`(?<=[=: ]\p{Lu}[\p{L}'’-]*)${NEXT_NAME_WORDS}`, "uy");

const MONTH = String.raw`\p{L}{3,10}\.?`;
const DAY = String.raw`\d\d?(?:st|nd|rd|th|er|\.)?`;
const ADDRESS_WORD = String.raw`(?:(?:St|Ave|Rd|Dr|Blvd|Apt|Av|Avda|Str|No)\.|[\p{Lu}\d#][\p{L}\p{M}\d'’/ºª-]*(?![\p{L}\d_=:(@]|\.\w))`;
const ADDRESS_PARTICLE = `(?:${NAME_PARTICLE}|(?:rue|avenue|calle|via|des|of|am|street|road|st|ave) )`;

/** The extent of a value that has no quotes. */
const UNQUOTED_VALUES: Partial<Record<PersonalKind, RegExp>> = {
  name: CAPITALIZED_NAME,
  address: new RegExp(
    String.raw`${ADDRESS_PARTICLE}{0,2}${ADDRESS_WORD}(?:(?:,? |\+)${ADDRESS_PARTICLE}{0,3}(?!I\b)${ADDRESS_WORD}){0,14}`,
    "uy",
  ),
  "date-of-birth": new RegExp(
    String.raw`(?:\d{1,4}([./ -])\d\d?\1\d{1,4}|(?:the |el |le )?${DAY}[ -](?:of |de )?${MONTH}(?:,? (?:de )?|-)\d{2,4}|${MONTH} ${DAY},? \d{4}|\d{8})(?!\d)`,
    "uy",
  ),
  "national-id": /[A-Z]{2}(?: \d\d){3} [A-D]\b|[A-Z\d][A-Z\d-]{4,22}[A-Z\d](?!\w|[ .]\d)/y,
};
const JSON_NUMBER = /-?\d[\d.]*/y;
const WORD = /\w+/y;

/** `offset` is that of the last character of a keyword. */
export function findLabelledValue(detection: DetectionBuilder, offset: number): void {
  const { text, cursor } = detection;
  // The label may be incomplete.
  if (offset + LABEL_LENGTH > text.length) cursor.maxReadOffset = text.length;
  if (matchAfterJsonKey(detection, offset)) return;
  const label = new TextWindow(detection, offset, LABEL_LENGTH, LABEL_LENGTH);
  matchAfterKey(detection, label);
  if (detection.matches.length === 0) matchAfterCue(detection, label);
}

/** Most labels are plain keys of JSON, which need no decoding. Returns false for any other label. */
function matchAfterJsonKey(detection: DetectionBuilder, offset: number): boolean {
  JSON_KEY.lastIndex = offset;
  const match = JSON_KEY.exec(detection.text);
  if (!match) return false;
  const key = `${match[1]}${match[2]}`;
  const field = classifyPersonalField(key);
  if (field && !detection.settings.personalData?.isKeptField(key))
    matchValue(detection, JSON_KEY.lastIndex, { key, field, operator: '":' }, 0);
  return true;
}

/** Returns the text around the value at `offset`, and makes a stream wait for the rest of its line. */
function readValueWindow(detection: DetectionBuilder, offset: number, lengthBefore = 0): TextWindow {
  const window = new TextWindow(detection, offset, lengthBefore, CONTEXT_LENGTH);
  const isLineComplete = lengthBefore === 0 && window.text.includes("\n");
  if (!isLineComplete) detection.cursor.seek(Math.min(detection.text.length, offset + CONTEXT_LENGTH));
  return window;
}

function matchAfterCue(detection: DetectionBuilder, label: TextWindow): void {
  const cueEnd = label.matchAt(CUE_END, label.index + 1);
  if (!cueEnd) return;
  const valueIndex = cueEnd.index + cueEnd[0].length;
  const before = label.text.slice(0, valueIndex);
  const nameCue = NAME_CUE.exec(before);
  if (!nameCue && !ADDRESS_CUE.test(before)) return;
  const window = readValueWindow(detection, label.toOffset(valueIndex));
  if (!nameCue) {
    const address = window.matchAt(UNQUOTED_VALUES.address as RegExp, 0)?.[0] ?? "";
    if (/\d/.test(address) && /\p{L}{3}/u.test(address)) window.addMatch(0, address.length, "address");
    return;
  }
  const { explicit, weak } = nameCue.groups ?? {};
  const name = window.matchAt(CAPITALIZED_NAME, 0)?.[0] ?? (explicit ? readLowerCaseName(window) : "");
  const [firstWord = "", ...otherWords] = name.split(" ");
  // In `Dear Mr Lee`, the title is a cue of its own.
  if (NOT_A_NAME.test(firstWord) || (NAME_CUE.test(`${firstWord} `) && otherWords.length === 0)) return;
  if (!weak || (otherWords.length > 0 && /\p{Ll}/u.test(firstWord))) window.addMatch(0, name.length, "name");
}

function readLowerCaseName(window: TextWindow): string {
  const [words = "", firstWord = "", secondWord = ""] = window.matchAt(LOWER_CASE_NAME, window.index) ?? [];
  return NOT_A_NAME.test(secondWord) ? firstWord : words;
}

function matchAfterKey(detection: DetectionBuilder, label: TextWindow): void {
  const [labelEnd, keyEnd = "", operator = ""] = label.matchAt(KEY_END, label.index) ?? [];
  if (labelEnd === undefined) return;
  const keyStart = label.matchAt(KEY_START, label.index)?.[1] ?? "";
  const key = keyStart + keyEnd;
  let field = classifyPersonalField(key);
  if (!field || (operator === ">" && label.text[label.index - keyStart.length - 1] !== "<")) return;
  const { cursor, settings } = detection;
  if (settings.personalData?.isKeptField(key)) return;
  const valueOffset = label.toOffset(label.index + labelEnd.length);
  const keyOffset = label.toOffset(label.index - keyEnd.length);
  if (!operator && settings.placeholder.overlaps(cursor, keyOffset, valueOffset)) return;

  if (!operator) {
    // In prose, only a value with an unmistakable shape counts: `the last name is required` has none.
    if (field.kind === "name" && !/ (?:is|was|es)/.test(labelEnd)) return;
    if (!field.sibling) matchUnquotedValue(detection, valueOffset, field, "prose");
    return;
  }
  if (field.sibling && !RECORD_KEY_PREFIX.test(label.text.slice(0, label.index - keyStart.length))) return;
  // `Name: Ana Quiroga` is a line of a form.
  if (key === "Name" && operator.startsWith(":")) field = { ...field, sibling: undefined };
  matchValue(detection, valueOffset, { key, field, operator }, 0);
}

interface Member {
  readonly key: string;
  readonly field: PersonalField | undefined;
  readonly operator: string;
}

/** Matches the value of `member` at `offset`. Returns its end, or -1 if the syntax is not that of JSON. */
function matchValue(detection: DetectionBuilder, offset: number, member: Member, depth: number): number {
  const cursor = detection.cursor.seek(offset);
  const { field, operator } = member;
  if (cursor.isAt("{") || cursor.isAt("[")) return matchMembers(detection, member, depth);
  if (cursor.isAt('"') || cursor.isAt("'")) {
    const start = cursor.nextOffset;
    const end = findClosingQuote(detection);
    if (end < 0) return -1;
    const afterQuote = cursor.nextOffset;
    if (field && isInPersonalField(detection, start, field, cursor.slice(start, end)))
      addPersonalMatch(detection, start, end, field.kind);
    return afterQuote;
  }
  if (depth === 0 && !/["']/.test(operator)) {
    if (field) matchUnquotedValue(detection, offset, field, operator);
    return -1;
  }
  const window = new TextWindow(detection, offset, 0, LABEL_LENGTH);
  const number = window.matchAt(JSON_NUMBER, 0)?.[0];
  const end = window.toOffset((number ?? window.matchAt(WORD, 0)?.[0] ?? "").length);
  if (number && field && isPersonalValue(field, number.replace("-", "")))
    window.addMatch(0, number.length, field.kind);
  return cursor.seek(end).offset;
}

/** Moves the cursor from an opening quote to the closing one, and returns its offset, or -1. */
function findClosingQuote({ cursor }: DetectionBuilder): number {
  const { code: quote, depth } = cursor;
  for (let length = 0; length <= MAX_PERSONAL_VALUE_LENGTH && !cursor.advance().isAtEnd; length++) {
    if (cursor.depth > depth || (cursor.code !== quote && cursor.code !== DOUBLE_QUOTE)) continue;
    return cursor.code === quote && cursor.depth === depth ? cursor.offset : -1;
  }
  return -1;
}

/** Matches the members of the object, or the items of the array, that opens at the cursor. */
function matchMembers(detection: DetectionBuilder, parent: Member, depth: number): number {
  const { cursor, settings } = detection;
  if (depth >= MAX_NESTING_DEPTH) return -1;
  const isArray = cursor.isAt("[");
  for (let count = 0; count < MAX_MEMBER_COUNT; count++) {
    cursor.advance().skip(SPACE, MAX_INDENT_LENGTH);
    let member = parent;
    if (!isArray && !cursor.isAt("}")) {
      const window = new TextWindow(detection, cursor.offset, 0, LABEL_LENGTH);
      const [label, key = ""] = window.matchAt(MEMBER_KEY, 0) ?? [];
      cursor.seek(window.toOffset(label?.length ?? window.text.length));
      // The properties of a JSON Schema describe a value and contain none.
      if (!label || /^(?:properties|items|anyOf|enum)$/.test(key)) return -1;
      const isKept = settings.personalData?.isKeptField(key);
      member = {
        key,
        operator: '":',
        field: isKept ? undefined : classifyPersonalMember(parent.key, parent.field, key),
      };
    }
    const end = matchValue(detection, cursor.offset, member, depth + 1);
    if (end < 0) return -1;
    cursor.seek(end).skip(SPACE, MAX_INDENT_LENGTH);
    if (!cursor.isAt(",")) break;
  }
  return cursor.isAt(isArray ? "]" : "}") ? cursor.nextOffset : -1;
}

/** Whether `value`, which is at `offset`, is personal data, given the record around an ambiguous `field`. */
function isInPersonalField(
  detection: DetectionBuilder,
  offset: number,
  field: PersonalField,
  value: string,
): boolean {
  if (!field.sibling) return isPersonalValue(field, value);
  if (!isPersonalValue(field, value)) return false;
  const window = readValueWindow(detection, offset, CONTEXT_LENGTH);
  const before = window.readBefore(window.index);
  const parentKey = window.matchAt(PARENT_KEY, window.index)?.[1] ?? "";
  const fieldInParent = classifyPersonalMember(parentKey, undefined, field.kind === "name" ? "name" : "city");
  if (fieldInParent && !fieldInParent.sibling) return true;
  const after = window.text.slice(window.index).replace(detection.settings.placeholder.globalPattern, "\0");
  const record = before.slice(before.lastIndexOf("{") + 1) + after.split(/[{}]/, 1)[0];
  return field.sibling.test(record);
}

function matchUnquotedValue(
  detection: DetectionBuilder,
  offset: number,
  field: PersonalField,
  operator: string,
): void {
  const pattern = UNQUOTED_VALUES[field.kind];
  if (!pattern) return;
  const window = readValueWindow(detection, offset);
  let value = window.matchAt(pattern, 0)?.[0] ?? "";
  if (!value && field.kind === "name" && (operator === "=" || operator === ">")) {
    value = readLowerCaseName(window);
    // A keyword argument, whose value is a variable.
    if (/^[,)]/.test(window.text.slice(value.length))) return;
  }
  if (
    value === "I" ||
    (operator === "prose" && field.kind === "address" && !/\d/.test(value)) ||
    /^\d$/.test(value)
  )
    return;
  if (isInPersonalField(detection, offset, field, value.replaceAll("+", " ")))
    window.addMatch(0, value.length, field.kind);
}

/** Matches the whole text, which is the value of `field`. */
export function findInPersonalField(
  detection: DetectionBuilder,
  _offset: number,
  field: PersonalField,
): void {
  const { text } = detection;
  const value = text.trim();
  const start = text.indexOf(value);
  if (isPersonalValue(field, value)) addPersonalMatch(detection, start, start + value.length, field.kind);
}

/** Extends `match`, an unquoted word under one of the option `names`, over the rest of a capitalized name. */
export function findNameContinuation(
  detection: DetectionBuilder,
  _offset: number,
  match: { start: number; end: number; kind: string; priority: number },
): void {
  const window = new TextWindow(detection, match.end, LABEL_LENGTH, LABEL_LENGTH * 2);
  const continuation = window.matchAt(NAME_CONTINUATION, window.index)?.[0];
  if (continuation === undefined) return;
  if (!window.text.includes("\n", window.index)) detection.cursor.seek(window.toOffset(window.text.length));
  if (continuation)
    detection.addMatch(
      match.start,
      window.toOffset(window.index + continuation.length),
      match.kind,
      match.priority,
    );
}
