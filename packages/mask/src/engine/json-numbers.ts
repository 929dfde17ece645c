// A placeholder inside a JSON number would be a syntax error, so the whole number is replaced by a string.
import { getCodeAt } from "../text/code-units.ts";
import type { TextRange } from "../types.ts";
import { MAX_LOOKBEHIND } from "./scan-context.ts";

interface JsonNumber extends TextRange {
  /** A double quote, escaped for the nesting depth of the number's JSON document. */
  readonly quote: string;
}

const CHAR_NINE = 57;
const MAX_NUMBER_PREFIX_LENGTH = 32;
const NUMBER = /^-?\d[\d.eE+-]*$/;
const NUMBER_PREFIX = /[\d.eE+-]*$/;
const NUMBER_SUFFIX = /[\d.eE+-]*(?=[\s,\]}]|\\+[nrt]|$)/y;
/** The tokens that JSON has outside its strings. */
const NON_STRING_TOKENS = /^(?:[\s[\]{},:\d.e+-]|\\+[nrt]|null|true|false)*$/;
const BEFORE_VALUE = /[[,:](?:\s|\\+[nrt])*$/;
const AFTER_STRING = /^(?:\s|\\+[nrt])*[:,\]}]/;

/** Returns the JSON number that contains `range`, or `undefined` if `range` is not inside one. */
export function findEnclosingJsonNumber(text: string, { start, end }: TextRange): JsonNumber | undefined {
  if (getCodeAt(text, start) > CHAR_NINE || !NUMBER.test(text.slice(start, end))) return undefined;
  const precedingText = text.slice(Math.max(0, start - MAX_LOOKBEHIND), start);
  const prefixLength = NUMBER_PREFIX.exec(precedingText.slice(-MAX_NUMBER_PREFIX_LENGTH))?.[0].length ?? 0;
  const quote = inferEscapedQuote(precedingText.slice(0, precedingText.length - prefixLength));
  NUMBER_SUFFIX.lastIndex = end;
  if (!quote || !NUMBER_SUFFIX.test(text)) return undefined;
  return { start: start - prefixLength, end: NUMBER_SUFFIX.lastIndex, quote };
}

/** Returns the quote for a JSON string after `precedingText`, or `undefined` if no value can start there. */
function inferEscapedQuote(precedingText: string): string | undefined {
  const quoteOffset = precedingText.lastIndexOf('"');
  const tokens = precedingText.slice(quoteOffset + 1);
  if (!NON_STRING_TOKENS.test(tokens) || !BEFORE_VALUE.test(tokens)) return undefined;
  if (quoteOffset < 0) {
    const fillsLookbehind = precedingText.length >= MAX_LOOKBEHIND - MAX_NUMBER_PREFIX_LENGTH;
    return tokens.includes("[") || fillsLookbehind ? '"' : undefined;
  }
  const backslashCount = countEscapingBackslashes(precedingText, quoteOffset);
  // The quote opens a string that contains a nested document.
  if (tokens.startsWith("[")) return escapeQuote(2 * backslashCount + 1);
  return AFTER_STRING.test(tokens) ? escapeQuote(backslashCount) : undefined;
}

const escapeQuote = (backslashCount: number) => `${"\\".repeat(backslashCount)}"`;

/** A quote at nesting depth d is escaped by 2^d - 1 backslashes. Any others belong to the string's content. */
function countEscapingBackslashes(text: string, quoteOffset: number): number {
  let count = 0;
  while (text[quoteOffset - count - 1] === "\\") count++;
  // The trailing one bits.
  return count & ~(count + 1);
}
