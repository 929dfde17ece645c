// Masking replaces anything that resembles a secret, and a model can put code there:
// `PASSWORD="x1$(reboot)"`. The approver's view restores every masked range that is not an opaque token.

import { isObject } from "@spanward/common/objects";
import type { Masker } from "@spanward/mask";
import { decodeRun, ENCODED_RUN } from "./encoded-text.ts";

/** RFC 7235's `token68` characters, and the colon of `id:secret`. A shell reads a run of them as one word. */
const TOKEN = /^[\w+/=.~:-]+$/;
const PERCENT_ENCODED_BASE64_SIGN = /%(?:2B|2F|3D)/gi;
const TOKEN_RUN = /[\w+/=.~-]+/g;
const PATH_URL_OR_FLAG = /^[-/~.]|\.\.\/|:\/\//;
const WORD_BREAK_OR_SUBSTITUTION = /[\s`]|\$[({]/;
/** Matches decoded bytes that are not text, and the JSON that many vendors' tokens encode. */
const BINARY_OR_JSON = /[^\P{Cc}\s]|^\{\s*"/u;
const CARD_NUMBER = /^\d{4}(?: \d{2,6}){2,4}$/;
/** Personal data of these kinds is the recipient of a message or a payment. */
const RECIPIENT_KINDS = new Set(["email", "phone", "iban"]);

const LINE_BREAK = /\r?\n[ \t]*|\\{1,4}(?:r\\{1,4})?n/;
const PEM_BOUNDARY = /^-----(?:BEGIN|END) [A-Z\d ]+-----$/;
/** The last line of a base64 block. Lower-case letters alone could be a command. */
const BASE64_TAIL = /^(?=.*[A-Z\d=])[A-Za-z\d+/]+={0,2}$/;

const MIN_RANDOM_LENGTH = 32;
/** Random base64 has 41% upper-case letters; paths and identifiers have far fewer. */
const MIN_UPPER_CASE_RATIO = 0.2;
const MIN_PASSWORD_PREFIX_LENGTH = 8;

/** A range of the original text, and its replacement in the masked text. */
interface MaskedRange {
  start: number;
  end: number;
  replacement: string;
}

/** `masked` is `masker.value(original)`. The result equals it where only opaque tokens were masked. */
export function createApproverView(original: unknown, masked: unknown, masker: Masker): unknown {
  if (original === masked) return masked;
  if (!isObject(original)) {
    const view = restoreText(String(original), String(masked), masker);
    return view === String(original) ? original : view;
  }

  const entries = Object.entries(original);
  const maskedEntries = isObject(masked) ? Object.entries(masked) : [];
  // A value past the masker's `maxDepth` was replaced whole, so its members are masked separately.
  const maskedFields = new Map(
    maskedEntries.length === entries.length
      ? maskedEntries
      : entries.map(([key, value]) => [key, masker.field(key, value)]),
  );
  if (Array.isArray(original))
    return entries.map(([index, item]) => createApproverView(item, maskedFields.get(index), masker));

  const renamedKeys = [...maskedFields.keys()].filter((key) => !Object.hasOwn(original, key)).values();
  return Object.fromEntries(
    entries.map(([key, value]) => {
      const maskedKey = maskedFields.has(key) ? key : (renamedKeys.next().value ?? key);
      const isKeyOpaque =
        maskedKey === key || restoreText(key, masker.text(key), masker) === masker.text(key);
      return [isKeyOpaque ? maskedKey : key, createApproverView(value, maskedFields.get(maskedKey), masker)];
    }),
  );
}

function restoreText(original: string, masked: string, masker: Masker): string {
  if (original === masked) return masked;
  const ranges = alignPlaceholders(original, masked, masker.policy.placeholderPattern);
  if (!ranges) return restoreFindings(original, masker);
  return replaceRanges(original, ranges, (text, { end, replacement }) => {
    // A line break at the end of a value, as after a PEM key, separates nothing.
    const content = end === original.length && isOpaque(text.trimEnd()) ? text.trimEnd() : text;
    return restoreRange(content, replacement, masker);
  });
}

/** Fallback for text in which the masker also quoted a number or re-encoded base64. */
function restoreFindings(original: string, masker: Masker): string {
  let isRestored = false;
  const ranges = masker
    .find(original)
    .map(({ kind, start, end }) => ({ start, end, replacement: `[REDACTED:${kind}]` }));
  const view = replaceRanges(original, ranges, (text, { replacement: placeholder }) => {
    const decoded = decodeWholeRun(text);
    const maskedContent = decoded && masker.text(decoded.text);
    if (decoded && maskedContent !== undefined && maskedContent !== decoded.text) {
      const content = restoreText(decoded.text, maskedContent, masker);
      isRestored ||= content !== maskedContent;
      return Buffer.from(content).toString(decoded.encoding);
    }
    // The masker can re-encode text that `decodeRun` cannot decode, so the masked content is unknown.
    const maskedText = masker.text(text);
    const isReencoded = maskedText !== text && maskedText.search(masker.policy.placeholderPattern) < 0;
    const restored = isReencoded ? text : restoreRange(text, placeholder, masker);
    isRestored ||= restored !== placeholder;
    return restored;
  });
  return isRestored ? view : masker.text(original);
}

/** Returns undefined unless `masked` is `original` with some ranges replaced by placeholders. */
function alignPlaceholders(original: string, masked: string, pattern: RegExp): MaskedRange[] | undefined {
  // `matchAll` starts at `lastIndex`, which another user of the shared pattern may have set.
  const placeholders = [...masked.matchAll(new RegExp(pattern))];
  let offset = placeholders[0]?.index;
  if (offset === undefined || !original.startsWith(masked.slice(0, offset))) return undefined;
  const ranges: MaskedRange[] = [];
  let replacement = "";
  for (const [index, { 0: placeholder, index: maskedStart }] of placeholders.entries()) {
    const next = placeholders[index + 1];
    const literal = masked.slice(maskedStart + placeholder.length, next?.index);
    replacement += placeholder;
    if (next && literal === "") continue;
    const end: number = next ? original.indexOf(literal, offset + 1) : original.length - literal.length;
    if (end <= offset || !original.startsWith(literal, end)) return undefined;
    ranges.push({ start: offset, end, replacement });
    offset = end + literal.length;
    replacement = "";
  }
  return ranges;
}

function replaceRanges(
  original: string,
  ranges: MaskedRange[],
  replace: (text: string, range: MaskedRange) => string,
): string {
  let output = "";
  let offset = 0;
  for (const range of ranges) {
    output += original.slice(offset, range.start) + replace(original.slice(range.start, range.end), range);
    offset = range.end;
  }
  return output + original.slice(offset);
}

/** Returns `placeholder` if `text` is opaque, and otherwise `text` with only its own tokens masked. */
function restoreRange(text: string, placeholder: string, masker: Masker): string {
  const isRecipient = masker
    .find(text)
    .some(({ kind, start, end }) => RECIPIENT_KINDS.has(kind) && end - start === text.length);
  if (isRecipient) return text;
  const decoded = decodeWholeRun(text);
  if (decoded && !/^\d+$/.test(text) && couldBeScript(decoded.text.trim())) {
    const content = restoreText(decoded.text, masker.text(decoded.text), masker);
    return content === decoded.text ? text : Buffer.from(content).toString(decoded.encoding);
  }
  if (isOpaque(text)) return placeholder;
  return text.replace(TOKEN_RUN, (run, offset: number) => {
    // The first word of `rm -rf x` is a command; the start of `hunter2222$(…)` is a password.
    const isPasswordPrefix =
      offset === 0 &&
      run.length >= MIN_PASSWORD_PREFIX_LENGTH &&
      /\d/.test(run) &&
      !/\s/.test(text.charAt(run.length));
    if (isRandomToken(run) || (isPasswordPrefix && isOpaque(run))) return placeholder;
    const findings = masker.find(run).filter(({ kind, start, end }) => {
      const token = run.slice(start, end);
      return !RECIPIENT_KINDS.has(kind) && isOpaque(token) && !decodeWholeRun(token);
    });
    const ranges = findings.map(({ start, end }) => ({ start, end, replacement: placeholder }));
    return replaceRanges(run, ranges, () => placeholder);
  });
}

function decodeWholeRun(text: string) {
  return text.match(ENCODED_RUN)?.[0] === text ? decodeRun(text) : undefined;
}

const couldBeScript = (text: string): boolean =>
  WORD_BREAK_OR_SUBSTITUTION.test(text) && !BINARY_OR_JSON.test(text) && !isOpaque(text);

function isOpaque(text: string): boolean {
  const token = text.replace(PERCENT_ENCODED_BASE64_SIGN, "+");
  if (TOKEN.test(token)) return !PATH_URL_OR_FLAG.test(token) || isRandomBase64(token);
  return CARD_NUMBER.test(text) || isBase64Block(text);
}

/** Lines of random base64, as in a PEM key. */
function isBase64Block(text: string): boolean {
  const lines = text.split(LINE_BREAK).filter((line) => !PEM_BOUNDARY.test(line));
  const lastLine = lines.pop() ?? "";
  if (!lines.every(isRandomBase64)) return false;
  return (
    isRandomBase64(lastLine) || (lines.length > 0 && lastLine.length % 4 === 0 && BASE64_TAIL.test(lastLine))
  );
}

function isRandomToken(text: string): boolean {
  const isRandomHex = text.length >= MIN_RANDOM_LENGTH && /^[\da-f]+$/.test(text) && !decodeRun(text);
  return isRandomHex || isRandomBase64(text.includes("/") ? text : text.replaceAll(".", ""));
}

function isRandomBase64(text: string): boolean {
  if (text.length < MIN_RANDOM_LENGTH || !/^[\w+/-]+={0,2}$/.test(text) || decodeRun(text)) return false;
  return text.replace(/[^A-Z]/g, "").length >= text.length * MIN_UPPER_CASE_RATIO;
}
