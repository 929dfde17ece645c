// Decides which parts of a value are registered.

import { isPlaceholderOrKeyword, isReference } from "../classify/allowlist.ts";
import { isIdentifierName } from "../classify/field.ts";
import { classifyKey } from "../classify/key.ts";
import { looksRandom } from "../classify/randomness.ts";
import { isSecretValue } from "../classify/value.ts";
import { MIN_SECRET_LENGTH } from "../prefilter/bloom-filter.ts";
import { ANY, LIKELY } from "../rules/thresholds.ts";
import { unescapeAll } from "../text/escapes.ts";

const MIN_TOKEN_LENGTH = 12;
const MIN_VARIABLE_LENGTH = 8;
/** From this length, a variable with an unambiguous name is a secret whatever its characters. */
const LONG_VARIABLE_LENGTH = 16;
/** The index of the first path segment in `url.split("/")`. */
const FIRST_PATH_SEGMENT = 3;

const JSON_START = /^[[{]/;
const URL_PASSWORD = /^[a-z][\w+.:-]*:\/\/[^\s/:]*:([^\s/]+)@/i;
const URL_WITHOUT_USER_OR_QUERY = /^[a-z][\w+.-]*:\/\/[^@?]*$/i;
const SINGLE_WORD = /^(?:[A-Z]?[a-z]{1,14}|[A-Z]{1,14})$/;
/** A compound such as `supersecret`, which does not occur in ordinary text. */
const PASSWORD_COMPOUND = /.(?:secret|pass(?:word)?$)|^(?:secret|password).{3}/i;
/** From this length, a run of letters is more likely joined words than one word. */
const MIN_COMPOUND_LENGTH = 10;
/** The endings of long English words, and product names that are common passwords in development. */
const LONG_WORD =
  /(?:[st]ions?|ments?|[ae]nces?|ity|ness|ing|ed|ble|ly|ive|ous|ator|sql|admin)$|^(?:elasticsearch|opensearch|clickhouse|kubernetes|prometheus)$/i;
const COMMON_NUMBER = /^[\d.,:-]{1,7}$|^\d0+$/;
/** The text after a scheme or a user name, a line of a key file, or a field of a connection string. */
const CREDENTIAL_PART =
  /(?<=^\w+ |^[\w.@-]+:)\S{8,}$|^[A-Za-z0-9+/]{40,}=*$|(?<=(?:password|pwd|key|token|secret|sig)=)[^\s;&]{8,}/gim;

/** Returns the secrets in `rawValue`: the value itself, and each part of it that can appear separately. */
export function extractSecrets(rawValue: string): string[] {
  const value = rawValue.trim();
  if (JSON_START.test(value))
    try {
      return extractJsonSecrets(JSON.parse(value), "");
    } catch {
      // A password can also start with a bracket.
    }
  if (URL_PASSWORD.test(value)) return [extractUrlPassword(value) ?? value];
  if (isCommonText(value)) return [];
  const parts = value.match(CREDENTIAL_PART) ?? [];
  return [...new Set([value, ...parts.filter((part) => !part.startsWith("//") && looksRandom(part))])];
}

/** Returns the secret in an environment variable. Both `name` and `value` must indicate one. */
export function extractVariableSecret(name: string, value: string): string | undefined {
  const password = extractUrlPassword(value);
  const classification = classifyKey(password ? "password" : name);
  const secret = password ?? value.trim();
  if (!classification || secret.length < MIN_VARIABLE_LENGTH) return undefined;
  const isLongSecret = secret.length >= LONG_VARIABLE_LENGTH && classification.threshold < LIKELY;
  const minThreshold = secret.length >= MIN_COMPOUND_LENGTH && /^[A-Za-z_-]+$/.test(secret) ? ANY : LIKELY;
  const isSecret =
    isLongSecret || JSON_START.test(secret) || isSecretValue(secret, classification, minThreshold);
  return isSecret ? secret : undefined;
}

function extractJsonSecrets(json: unknown, fieldName: string): string[] {
  if (Array.isArray(json)) return json.flatMap((item) => extractJsonSecrets(item, fieldName));
  if (typeof json === "object" && json !== null)
    return Object.entries(json).flatMap(([key, member]) => extractJsonSecrets(member, key));
  if (typeof json !== "string") return [];
  const isSecret = classifyKey(fieldName) || (!isIdentifierName(fieldName) && looksLikeToken(json));
  if (isSecret) return extractSecrets(json);
  const password = extractUrlPassword(json);
  return password === undefined ? [] : [password];
}

function extractUrlPassword(url: string): string | undefined {
  const password = unescapeAll(URL_PASSWORD.exec(url)?.[1] ?? "");
  return isCommonText(password) ? undefined : password;
}

/** Whether `value` occurs in ordinary text, which masking every occurrence would corrupt. */
function isCommonText(value: string): boolean {
  if (value.length < MIN_SECRET_LENGTH || COMMON_NUMBER.test(value) || isPlaceholderOrKeyword(value))
    return true;
  if (SINGLE_WORD.test(value)) return !looksRandom(value) && !isCompound(value);
  return isReference(value) && !isWebhookUrl(value);
}

const isCompound = (word: string) =>
  PASSWORD_COMPOUND.test(word) || (word.length >= MIN_COMPOUND_LENGTH && !LONG_WORD.test(word));

/** A URL with a token in its path is itself a secret. */
function isWebhookUrl(value: string): boolean {
  return (
    URL_WITHOUT_USER_OR_QUERY.test(value) && value.split("/").slice(FIRST_PATH_SEGMENT).some(looksLikeToken)
  );
}

function looksLikeToken(value: string): boolean {
  return value.length >= MIN_TOKEN_LENGTH && !/\s/.test(value) && looksRandom(value);
}
