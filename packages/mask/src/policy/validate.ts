import { MaskOptionError } from "../errors.ts";
import { NATIONAL_PHONE_FORMATS, PERSONAL_KINDS } from "../rules/personal-data.ts";
import type { MaskerOptions } from "../types.ts";

type Predicate = (value: unknown) => boolean;

interface OptionType {
  isValid: Predicate;
  /** Completes the sentence "The option must be …". */
  description: string;
  /** For an array: tests one item. */
  isValidItem?: Predicate;
}

const MAX_LENGTH_LIMIT = 2 ** 28;
const MAX_DEPTH_LIMIT = 1000;
const MIN_FINGERPRINT_KEY_LENGTH = 16;
const RULE_ID = /^[a-z0-9][a-z0-9-]{0,47}$/;
const PLACEHOLDER_TEMPLATE = /^(?!\{kind\}|\{fingerprint\}|\s)[^"\\\p{Cc}]{1,64}$/u;

const isString = (value: unknown) => typeof value === "string";
const isBoolean = (value: unknown) => typeof value === "boolean";
const isPersonalKind = (kind: unknown) => PERSONAL_KINDS.some((known) => known === kind);
const isFieldName = (name: unknown) =>
  isString(name) && /^[\p{L}\d_. -]+$/u.test(name.normalize()) && /\p{L}{2}/u.test(name);

function isRule(rule: unknown): boolean {
  const { id, pattern } = Object(rule);
  return isString(id) && RULE_ID.test(id) && pattern instanceof RegExp && "".search(pattern) < 0;
}

const createArrayType = (isValidItem: Predicate, description: string): OptionType => ({
  isValid: (value) => Array.isArray(value) && value.every(isValidItem),
  isValidItem,
  description,
});

const createIntegerType = (maximum: number): OptionType => ({
  isValid: (value) => typeof value === "number" && Number.isInteger(value) && value > 0 && value <= maximum,
  description: `an integer from 1 to ${maximum}`,
});

const BOOLEAN: OptionType = { isValid: isBoolean, description: "true or false" };
const FIELD_NAMES = createArrayType(
  isFieldName,
  "an array of field names made of letters, digits, spaces, dots, hyphens and underscores",
);
const KIND_LIST = createArrayType(isPersonalKind, `true, false or an array of ${PERSONAL_KINDS.join(", ")}`);

const OPTION_TYPES: Record<keyof MaskerOptions, OptionType> = {
  secrets: createArrayType((item) => item === undefined || isString(item), "an array of strings"),
  env: BOOLEAN,
  rules: createArrayType(
    isRule,
    "an array of { id, pattern }: an id of lower-case letters, digits and hyphens, and a regular expression that does not match empty text",
  ),
  names: FIELD_NAMES,
  keepFields: FIELD_NAMES,
  allow: createArrayType(
    (item) => isString(item) || item instanceof RegExp,
    "an array of strings and regular expressions",
  ),
  pii: { ...KIND_LIST, isValid: (value) => isBoolean(value) || KIND_LIST.isValid(value) },
  phoneRegions: createArrayType(
    (region) => isString(region) && Object.hasOwn(NATIONAL_PHONE_FORMATS, region),
    `an array of ${Object.keys(NATIONAL_PHONE_FORMATS).join(", ")}`,
  ),
  dropContent: BOOLEAN,
  placeholder: {
    isValid: (value) => isString(value) && PLACEHOLDER_TEMPLATE.test(value),
    description:
      "up to 64 characters that begin with a literal character, without double quotes, backslashes or control characters",
  },
  fingerprintKey: {
    isValid: (value) => isString(value) && value.length >= MIN_FINGERPRINT_KEY_LENGTH,
    description: `a string of at least ${MIN_FINGERPRINT_KEY_LENGTH} characters`,
  },
  maxLength: createIntegerType(MAX_LENGTH_LIMIT),
  maxDepth: createIntegerType(MAX_DEPTH_LIMIT),
};

export const MASKER_OPTION_NAMES: readonly string[] = Object.keys(OPTION_TYPES);

/** Throws `MaskOptionError` for the first option that is unknown or has the wrong type. */
export function validateOptionTypes(options: MaskerOptions): void {
  if (typeof options !== "object" || options === null || Array.isArray(options))
    throw new MaskOptionError("options", "must be an object");
  for (const [name, value] of Object.entries(options)) {
    if (!Object.hasOwn(OPTION_TYPES, name))
      throw new MaskOptionError(name, `is unknown; the options are ${MASKER_OPTION_NAMES.join(", ")}`);
    const { isValid, isValidItem, description } = OPTION_TYPES[name as keyof MaskerOptions];
    if (value === undefined || isValid(value)) continue;
    const index =
      Array.isArray(value) && isValidItem ? value.findIndex((item) => !isValidItem(item)) : undefined;
    throw new MaskOptionError(name, `must be ${description}`, index);
  }
}

/** Throws `MaskOptionError` if one option needs another that `options` lacks. */
export function validateOptionDependencies(options: MaskerOptions): void {
  if (options.placeholder?.includes("{fingerprint}") && !options.fingerprintKey)
    throw new MaskOptionError("placeholder", 'contains {fingerprint}, which requires "fingerprintKey"');
}
