// The interpreter of `rules/context-overrides.ts`.
import {
  KEY_CONTEXT_OVERRIDES,
  type KeyContextOverride,
  VALUE_EXCLUSIONS,
} from "../../rules/context-overrides.ts";
import { createCharset } from "../../text/charsets.ts";
import type { DecodingCursor } from "../../text/cursor.ts";
import type { ParsedValue } from "./value-reader.ts";

const WORD_SEPARATOR = createCharset(/[\s,#"'中]/);
const MAX_SEPARATOR_LENGTH = 32;
const MAX_LOOKBEHIND_LENGTH = 80;

/** Copies with one hidden class, in unfrozen arrays. V8 iterates these faster, and every key is tested. */
const keyRules = KEY_CONTEXT_OVERRIDES.map(
  ({ key, isQuoted, previousCharacter, followedBy, precededBy, result }) => ({
    key,
    isQuoted,
    previousCharacter,
    followedBy,
    precededBy,
    result,
  }),
);
const valueRules = VALUE_EXCLUSIONS.map(({ key, value, nextWord }) => ({ key, value, nextWord }));

interface KeyPosition {
  key: string;
  start: number;
  delimiterEnd: number;
  isQuoted: boolean;
}

/** Returns the result of the first rule that matches the text around the key. Moves `cursor`. */
export function findKeyOverride(
  cursor: DecodingCursor,
  { key, start, delimiterEnd, isQuoted }: KeyPosition,
): KeyContextOverride["result"] | undefined {
  for (const rule of keyRules) {
    if ((rule.key ?? key) !== key || (rule.isQuoted ?? isQuoted) !== isQuoted) continue;
    if (rule.previousCharacter && cursor.getCodeBefore(start) !== rule.previousCharacter.charCodeAt(0))
      continue;
    if (rule.followedBy && !cursor.seek(delimiterEnd).accept(rule.followedBy)) continue;
    if (!rule.precededBy || rule.precededBy.test(cursor.sliceBefore(start, MAX_LOOKBEHIND_LENGTH)))
      return rule.result;
  }
  return undefined;
}

/** Whether a rule excludes `value` under `key`. Moves `cursor`. */
export function isExcludedValue(cursor: DecodingCursor, key: string, value: ParsedValue): boolean {
  return valueRules.some((rule) => {
    if (!rule.key.test(key) || !rule.value.test(value.text)) return false;
    if (!rule.nextWord) return true;
    return cursor.seek(value.end).skip(WORD_SEPARATOR, MAX_SEPARATOR_LENGTH) && cursor.accept(rule.nextWord);
  });
}
