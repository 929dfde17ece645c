// Decisions about the fields of a record and the items of a list. The detectors apply them to text, and
// `values/` applies them to objects, so that an object and its JSON are masked alike.
import {
  IDENTIFIER_FIELD,
  JWK_PRIVATE_FIELD,
  JWK_TYPE_FIELD,
  LEXEME_SIBLING_FIELD,
  NAME_FIELD,
  SECRET_FLAG_FIELD,
  SEED_PHRASE_FIELD,
  VALUE_FIELD,
} from "../rules/fields.ts";
import { ANY, LIKELY, RANDOM } from "../rules/thresholds.ts";
import type { ValueThreshold } from "../types.ts";

/** Whether the value of the field `name` is an identifier, however random it is. */
export const isIdentifierName = (name: string): boolean => IDENTIFIER_FIELD.test(name);

/** Whether the field `name` contains the key of a name-value record. */
export const isNameField = (name: string): boolean => NAME_FIELD.test(name);

/** Whether the field `name` contains the value of a name-value record. */
export const isValueField = (name: string): boolean => VALUE_FIELD.test(name);

/** Whether a sibling field called `name` shows that a `token` is a unit of text and not a credential. */
export const isLexemeSibling = (name: string): boolean => LEXEME_SIBLING_FIELD.test(name);

/** Whether `name` is a private member of a JSON Web Key, in an object whose keys are `siblingNames`. */
export const isPrivateJwkMember = (name: string, siblingNames: readonly string[]): boolean =>
  JWK_PRIVATE_FIELD.test(name) && siblingNames.includes(JWK_TYPE_FIELD);

/** Whether the member `name` is the value of its parent key, as in `password: { value: "…" }`. */
export const isWrappedValue = (name: string): boolean => name !== "default" && isValueField(name);

/**
 * Returns the threshold for the member `name` under a plural key, as in `apiKeys: { stripe: "…" }`, or
 * `undefined` if the member is an identifier.
 */
export const getPluralMemberThreshold = (name: string): ValueThreshold | undefined =>
  isIdentifierName(name) ? undefined : RANDOM;

/** Returns the threshold for the item that follows the sensitive `key` in a header list or a command line. */
export const getNextItemThreshold = (key: string): ValueThreshold => (key.startsWith("--") ? ANY : LIKELY);

/** Whether `text`, a string under `key`, is one word of a wallet's seed phrase. */
export const isSeedWord = (key: string, text: string): boolean =>
  /^[a-z]{3,8}$/.test(text) && SEED_PHRASE_FIELD.test(key) && !/^(?:string|array|none|null)$/.test(text);

/** Whether the field `name`, if it is `true`, marks the value of its record as a secret. */
export const isSecretFlag = (name: string): boolean => SECRET_FLAG_FIELD.test(name);
