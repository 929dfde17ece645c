// Derives which kind of personal data an object's member contains, from its parent and its siblings.
import { isNameField, isValueField } from "../classify/field.ts";
import {
  classifyPersonalField,
  classifyPersonalMember,
  isPersonalRecord,
} from "../classify/personal-field.ts";
import type { PersonalField } from "../rules/personal-data.ts";
import type { FieldContext } from "./field-context.ts";

/** Returns the rule for the value in `context`, unless only its siblings could make it personal. */
export function getPersonalField({ name, personalField }: FieldContext): PersonalField | undefined {
  if (personalField !== undefined) return personalField ?? undefined;
  const field = name ? classifyPersonalField(name) : undefined;
  return field?.sibling ? undefined : field;
}

/** Returns `member`, the context of a member of an object that has `keys` and `values`, with its rule. */
export function addPersonalField(
  member: FieldContext,
  keys: readonly string[],
  values: readonly unknown[],
  parent: FieldContext,
): FieldContext {
  const recordName = isValueField(member.name) ? values[keys.findIndex(isNameField)] : undefined;
  const field =
    (typeof recordName === "string" ? classifyPersonalField(recordName) : undefined) ??
    classifyPersonalMember(parent.name, getPersonalField(parent), member.name);
  const isConfirmed = !field?.sibling || keys.some((key) => field.sibling?.test(key));
  return { ...member, personalField: (isConfirmed && field) || null };
}

/** Returns a string that is equal for two contexts in which an object has the same personal data. */
export const getPersonalRole = (context: FieldContext): string =>
  getPersonalField(context) || isPersonalRecord(context.name) ? context.name : "";
