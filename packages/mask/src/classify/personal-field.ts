// Decides whether a field contains personal data. Objects, attributes and labels in text share these rules.
import {
  ADDRESS_METADATA,
  NOT_A_NAME,
  PERSON_FIELD,
  PERSONAL_FIELDS,
  type PersonalField,
} from "../rules/personal-data.ts";
import { copyString } from "../text/code-units.ts";
import type { PersonalKind } from "../types.ts";
import { splitKeyName } from "./key.ts";

const MAX_NAME_LENGTH = 128;
const MAX_CACHE_SIZE = 4096;
export const MAX_PERSONAL_VALUE_LENGTH = 256;

/** `address1` and `address2` are lines, which need not look like a whole address. */
const NUMBERED_ADDRESS = /(?<=addr(?:ess)?)[_ -]?\d$/i;
const ADDRESS_MEMBER: PersonalField = { kind: "address", pattern: /$/ };

/** A reference, a template, a URL or a file name. */
const NOT_A_VALUE = /^[^\p{L}\d+(#]|[{}<>$@=]|:\/\/|^[\w./-]+\.(?:zip|gz|json|[jt]s|py)$/u;
const VALUE_SHAPES: Partial<Record<PersonalKind, RegExp>> = {
  name: /^\p{L}[\p{L}\p{M}\s'’".,()+-]*$/u,
  address: /[\p{L}\d]/u,
  phone: /^(?:\D{0,4}\d){6}/,
  "date-of-birth": /^(?=.*\d\d)(?!YY|DD|MM).{4,40}$/,
  "national-id": /^(?=(?:\D*\d){5})[A-Za-z\d ./-]{6,24}$/,
  card: /^(?:\d[\s.-]?){12,19}$/,
};

const toWords = (name: string) =>
  splitKeyName(name.replace(NUMBERED_ADDRESS, " line").normalize("NFD").replace(/\p{M}/gu, "")).join(" ");

interface NameClassification {
  field: PersonalField | undefined;
  isPerson: boolean;
  isAddressMetadata: boolean;
}

const cache = new Map<string, NameClassification>();

function classifyName(fullName: string): NameClassification {
  const name = fullName.slice(-MAX_NAME_LENGTH);
  let classification = cache.get(name);
  if (!classification) {
    const words = toWords(name);
    classification = {
      field: PERSONAL_FIELDS.find(({ pattern }) => pattern.test(words)),
      isPerson: PERSON_FIELD.test(words),
      isAddressMetadata: ADDRESS_METADATA.test(words),
    };
    if (cache.size >= MAX_CACHE_SIZE) cache.clear();
    cache.set(copyString(name), classification);
  }
  return classification;
}

/** Returns the rule for the field `name`, which may be a dotted path, or `undefined` if it is not personal. */
export const classifyPersonalField = (name: string): PersonalField | undefined => classifyName(name).field;

/** Whether the field `name` can make its members personal. */
export const isPersonalRecord = (name: string): boolean =>
  isPersonField(name) || !!classifyPersonalField(name);

/** Whether the members of the field `name` describe one person. */
const isPersonField = (name: string): boolean => classifyName(name).isPerson;

/** Returns the rule for the member `key` of the field `parentName`, whose own rule is `parent`. */
export function classifyPersonalMember(
  parentName: string,
  parent: PersonalField | undefined,
  key: string,
): PersonalField | undefined {
  const { field, isAddressMetadata } = classifyName(key);
  if (field && !field.sibling) return field;
  if (parent?.kind === "address") return isAddressMetadata ? undefined : ADDRESS_MEMBER;
  if (parent && key === "value" && !isPersonField(parentName)) return parent;
  return (isPersonalRecord(parentName) ? classifyPersonalField(`${parentName}.${key}`) : undefined) ?? field;
}

/** Whether the whole of `value` is personal data if it is in `field`. */
export const isPersonalValue = ({ kind, shape }: PersonalField, value: string): boolean =>
  value.length <= MAX_PERSONAL_VALUE_LENGTH &&
  !NOT_A_VALUE.test(value) &&
  !(NOT_A_NAME.test(value) && !/^\p{Lu}\p{Ll}?$/u.test(value)) &&
  VALUE_SHAPES[kind]?.test(value) === true &&
  (shape?.test(value) ?? true);
