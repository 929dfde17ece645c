// Derives the name by which an object's member or an array's item is classified.

import {
  getNextItemThreshold,
  getPluralMemberThreshold,
  isLexemeSibling,
  isNameField,
  isPrivateJwkMember,
  isSecretFlag,
  isValueField,
  isWrappedValue,
} from "../classify/field.ts";
import { classifyKey, isSecretName } from "../classify/key.ts";
import type { PersonalField } from "../rules/personal-data.ts";
import { ANY, LIKELY } from "../rules/thresholds.ts";
import type { Settings, ValueThreshold } from "../types.ts";

/** The field name of a value, which may be empty, and the minimum threshold that its position implies. */
export interface FieldContext {
  readonly name: string;
  readonly minThreshold: ValueThreshold;
  /** With `pii`: the rule that the enclosing object implies, or null for none. If absent, `name` decides. */
  readonly personalField?: PersonalField | null;
}

const MAX_RECORD_NAME_LENGTH = 128;
const MAX_ITEM_NAME_LENGTH = 64;
/** Checked first, which saves a regular expression test for nearly every key. */
const MAX_JWK_MEMBER_LENGTH = 2;

export const createFieldContext = (name: string, minThreshold: ValueThreshold = ANY): FieldContext => ({
  name,
  minThreshold,
});

export const NO_FIELD = createFieldContext("");

/** Returns the context of the member `key` of an object that has `keys` and `values`, and is in `parent`. */
export function getMemberContext(
  { classify }: Settings,
  key: string,
  keys: readonly string[],
  values: readonly unknown[],
  parent: FieldContext,
): FieldContext {
  const parentClassification = parent.name ? classify(parent.name) : undefined;
  if (isValueField(key)) {
    const recordName = values.find(
      (value, index) =>
        typeof value === "string" &&
        value.length <= MAX_RECORD_NAME_LENGTH &&
        isNameField(keys[index] ?? "") &&
        classify(value),
    );
    if (typeof recordName === "string") return createFieldContext(recordName);
    if (keys.some((name, index) => values[index] === true && isSecretFlag(name)))
      return createFieldContext("secret");
    if (parentClassification && isWrappedValue(key)) return parent;
  }
  if (parentClassification?.isPlural && !classify(key)) {
    const minThreshold = getPluralMemberThreshold(key);
    if (minThreshold !== undefined) return createFieldContext(parent.name, minThreshold);
  }
  if (key.length <= MAX_JWK_MEMBER_LENGTH && isPrivateJwkMember(key, keys))
    return createFieldContext("privateKey");
  const isLexeme = key === "token" && keys.some(isLexemeSibling);
  return createFieldContext(key, isLexeme ? LIKELY : ANY);
}

/** Returns the context of `item` if `previousItem` is its name, as in header lists, entries and command lines. */
export function getNamedItemContext(
  { classify }: Settings,
  previousItem: unknown,
  item: unknown,
): FieldContext | undefined {
  if (typeof previousItem !== "string" || previousItem.length > MAX_ITEM_NAME_LENGTH) return undefined;
  if (!classify(previousItem)) return undefined;
  const minThreshold = getNextItemThreshold(previousItem);
  const isFlag = minThreshold === ANY && String(item).startsWith("-");
  return createFieldContext(previousItem, isFlag ? LIKELY : minThreshold);
}

/** Returns the context of each column if the first of `rows` is a header with a sensitive name. */
export function getColumnContexts(rows: readonly unknown[]): FieldContext[] | undefined {
  const header = rows[0];
  if (rows.length < 2 || !Array.isArray(header)) return undefined;
  if (!header.some((cell) => typeof cell === "string" && isSecretName(cell))) return undefined;
  return header.map((cell) =>
    createFieldContext(String(cell), classifyKey(String(cell))?.threshold === ANY ? ANY : LIKELY),
  );
}
