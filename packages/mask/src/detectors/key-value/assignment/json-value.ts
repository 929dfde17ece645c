// Nested JSON under a sensitive key. The rules are those that `values/field-context.ts` applies to objects.

import { getPluralMemberThreshold, isWrappedValue } from "../../../classify/field.ts";
import { createCharset, DOUBLE_QUOTE, SPACE } from "../../../text/charsets.ts";
import type { DecodingCursor } from "../../../text/cursor.ts";
import type { ValueThreshold } from "../../../types.ts";
import { addMatchIfSecret, type KeyContext } from "../key-match.ts";
import { MAX_IDENTIFIER_LENGTH, MAX_PADDING_LENGTH } from "../limits.ts";
import { readQuotedValue, sliceValue } from "../value-reader.ts";
import { matchQuotedValue } from "./collections.ts";

const LITERAL_CHARACTER = createCharset(/[\w.+-]/);
/** Limits how often nested sensitive keys cause the same text to be read. */
const MAX_DEPTH = 6;
const MAX_MEMBER_COUNT = 1024;

/** How the leaves of a value are classified. `undefined` skips them. */
type LeafRule = { context: KeyContext; minThreshold: ValueThreshold } | undefined;

function getMemberRule(rule: LeafRule, name: string): LeafRule {
  if (!rule || isWrappedValue(name)) return rule;
  const { classification, detection } = rule.context;
  if (!classification.isPlural || detection.settings.classify(name)) return undefined;
  const minThreshold = getPluralMemberThreshold(name);
  return minThreshold === undefined ? undefined : { context: rule.context, minThreshold };
}

function visitScalar(cursor: DecodingCursor, rule: LeafRule): boolean {
  const start = cursor.offset;
  if (cursor.code === DOUBLE_QUOTE) {
    const value = readQuotedValue(cursor);
    if (rule) matchQuotedValue(rule.context, value, rule.minThreshold);
    return true;
  }
  const literal = cursor.read(LITERAL_CHARACTER, MAX_IDENTIFIER_LENGTH);
  if (rule && /^\d+$/.test(literal))
    addMatchIfSecret(rule.context, sliceValue(cursor, start, cursor.offset), rule.minThreshold);
  return literal !== "";
}

/** Moves past the JSON value at `cursor`. Returns false if it is malformed or exceeds a limit. */
function visitValue(cursor: DecodingCursor, rule: LeafRule, depth: number): boolean {
  cursor.skip(SPACE, MAX_PADDING_LENGTH);
  const isObject = cursor.isAt("{");
  if (!isObject && !cursor.isAt("[")) return visitScalar(cursor, rule);
  if (depth >= MAX_DEPTH) return false;
  const closer = isObject ? "}" : "]";
  cursor.advance();
  for (let count = 0; count < MAX_MEMBER_COUNT; count++) {
    cursor.skip(SPACE, MAX_PADDING_LENGTH);
    if (cursor.accept(closer)) return true;
    if (isObject && cursor.code !== DOUBLE_QUOTE) return false;
    const memberRule = isObject ? getMemberRule(rule, readQuotedValue(cursor).text) : rule;
    if ((isObject && !cursor.accept(":")) || !visitValue(cursor, memberRule, depth + 1)) return false;
    cursor.skip(SPACE, MAX_PADDING_LENGTH);
    if (!cursor.accept(",")) return cursor.accept(closer);
  }
  return false;
}

/** Classifies the leaves of the JSON array or object at the cursor. Returns false if it could not be parsed. */
export const findInJsonValue = (context: KeyContext, minThreshold: ValueThreshold): boolean =>
  visitValue(context.detection.cursor, { context, minThreshold }, 0);

/** Moves past the JSON value at `cursor`, and returns whether it could be parsed. */
export const skipJsonValue = (cursor: DecodingCursor): boolean => visitValue(cursor, undefined, 0);
