// The interpreter of `rules/key-value-syntax.ts`.
import {
  type LiteralRule,
  type PatternRule,
  VALUE_OPENERS,
  type ValueOpenerRule,
} from "../../rules/key-value-syntax.ts";
import { type Charset, createCharset } from "../../text/charsets.ts";
import type { DecodingCursor } from "../../text/cursor.ts";
import { MAX_PADDING_LENGTH } from "./limits.ts";

const compiledCharsets = new Map<RegExp, Charset>();

function getCharset(pattern: RegExp): Charset {
  const compiled = compiledCharsets.get(pattern) ?? createCharset(pattern);
  compiledCharsets.set(pattern, compiled);
  return compiled;
}

/** Moves `cursor` past the first of `rules` that matches there, and returns whether one did. */
export function acceptSyntax(cursor: DecodingCursor, rules: readonly LiteralRule[]): boolean {
  // An indexed loop allocates neither a closure nor an iterator, and this runs for every key.
  for (let index = 0; index < rules.length; index++) {
    const { literal, continuation } = rules[index] as LiteralRule;
    if (!cursor.accept(literal)) continue;
    if (continuation && cursor.skip(getCharset(continuation.body), MAX_PADDING_LENGTH))
      cursor.accept(continuation.terminator);
    return true;
  }
  return false;
}

/** Moves `cursor` past a language's own opening delimiter of a value, and returns its rule. */
export function acceptValueOpener(cursor: DecodingCursor, isJsonKey: boolean): ValueOpenerRule | undefined {
  const start = cursor.offset;
  for (const rule of VALUE_OPENERS) {
    if ((isJsonKey && !rule.appliesAfterJsonKey) || !cursor.accept(rule.literal)) continue;
    if (cursor.isIn(getCharset(rule.nextCharacter))) return rule;
    cursor.seek(start);
  }
  return undefined;
}

/** Returns the first of `rules` whose pattern matches `text`. */
export function findPatternRule<Rule extends PatternRule>(
  rules: readonly Rule[],
  text: string,
): Rule | undefined {
  for (let index = 0; index < rules.length; index++)
    if (rules[index]?.pattern.test(text)) return rules[index];
  return undefined;
}
