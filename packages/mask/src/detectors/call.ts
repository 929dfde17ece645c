// Detects secrets in the positional arguments of the calls in `rules/calls.ts`.
import { createClassification } from "../classify/key.ts";
import { isSecretValue } from "../classify/value.ts";
import { CONNECT_RULES, CREDENTIAL_RULES, LOGIN_RULES, SIGNING_RULES } from "../rules/calls.ts";
import { ANY, LIKELY, OPAQUE } from "../rules/thresholds.ts";
import { createCharset, SPACE } from "../text/charsets.ts";
import type { DetectionBuilder } from "./detection-builder.ts";
import { isAtQuote, readValue, trimValueSuffix } from "./key-value/value-reader.ts";
import { MAX_CALL_LENGTH, MAX_INDENT_LENGTH, MAX_NAME_LENGTH } from "./limits.ts";
import { PRIORITY } from "./match.ts";
import { addMatchIfPassword, NAME_CHARACTER } from "./password.ts";

export const LOGIN_KEYWORDS = LOGIN_RULES.flatMap((rule) => rule.keywords);
export const CONNECT_KEYWORDS = CONNECT_RULES.flatMap((rule) => rule.keywords);
export const CREDENTIAL_KEYWORDS = CREDENTIAL_RULES.flatMap((rule) => rule.keywords);
export const SIGNING_KEYWORDS = SIGNING_RULES.flatMap((rule) => rule.keywords);

const SUBCOMMAND_KEYWORDS = LOGIN_RULES.filter((rule) => rule.isSubcommand).flatMap((rule) => rule.keywords);
/** The text between a login keyword and the user, in prose. */
const USER_INTRODUCTIONS = [": ", " is ", " with ", " as "];
const MAX_LOGIN_ARGUMENT_COUNT = 3;
const TRAILING_PERIOD = /\.$/;

/** Matches `login("user", "…")`, `login: user / …` and `vault login …`. */
export function findLogin(detection: DetectionBuilder, offset: number, keyword: string): void {
  const { cursor } = detection;
  if (!cursor.seek(offset).accept(keyword)) return;
  if (cursor.accept("(")) {
    matchLastArgument(detection);
    return;
  }
  const hasIntroduction = USER_INTRODUCTIONS.some((introduction) => cursor.accept(introduction));
  if (hasIntroduction && cursor.skip(NAME_CHARACTER, MAX_NAME_LENGTH)) matchPasswordAfterSlash(detection);
  else if (SUBCOMMAND_KEYWORDS.includes(keyword) && cursor.accept(" "))
    addMatchIfPassword(detection, readValue(cursor), OPAQUE);
}

/** With the cursor after `(`, matches the last argument if it is a string and not the only argument. */
function matchLastArgument(detection: DetectionBuilder): void {
  const { cursor } = detection;
  for (let index = 0; index < MAX_LOGIN_ARGUMENT_COUNT; index++) {
    cursor.skip(SPACE, MAX_INDENT_LENGTH);
    const value = isAtQuote(cursor) ? readValue(cursor) : undefined;
    cursor.skip(NAME_CHARACTER, MAX_NAME_LENGTH);
    if (cursor.accept(",")) continue;
    if (index > 0) addMatchIfPassword(detection, value, LIKELY);
    return;
  }
}

function matchPasswordAfterSlash(detection: DetectionBuilder): void {
  const { cursor } = detection;
  if (!cursor.accept(" / ") && !cursor.accept("/")) return;
  const value = readValue(cursor);
  if (value) addMatchIfPassword(detection, trimValueSuffix(cursor, value, TRAILING_PERIOD), LIKELY);
}

/** Matches the second argument of `NetworkCredential("user", "…")`. */
export function findCredentialPassword(detection: DetectionBuilder, offset: number, keyword: string): void {
  const { cursor } = detection;
  if (!cursor.seek(offset).accept(keyword)) return;
  cursor.skip(SPACE, MAX_INDENT_LENGTH);
  if (isAtQuote(cursor)) readValue(cursor);
  else cursor.skip(NAME_CHARACTER, MAX_NAME_LENGTH);
  if (!cursor.accept(",")) return;
  cursor.skip(SPACE, MAX_INDENT_LENGTH);
  if (isAtQuote(cursor)) addMatchIfPassword(detection, readValue(cursor));
}

const CONNECT_PASSWORD_INDEX = 2;
const PORT = /^\d+$/;

/** Matches `connect("host", "user", "…")`. A call with a port among its first two arguments has no password. */
export function findConnectPassword(detection: DetectionBuilder, offset: number, keyword: string): void {
  const { cursor } = detection;
  if (!cursor.seek(offset).accept(keyword)) return;
  for (let index = 0; isAtQuote(cursor); index++) {
    const value = readValue(cursor);
    if (index === CONNECT_PASSWORD_INDEX) {
      addMatchIfPassword(detection, value, LIKELY);
      return;
    }
    if (PORT.test(value?.text ?? "") || !cursor.accept(",")) return;
    cursor.skip(SPACE, MAX_INDENT_LENGTH);
  }
}

const SIGNING_KEY_CLASSIFICATION = createClassification({ kind: "secret", threshold: ANY });
const EXPRESSION_CHARACTER = createCharset(/[^"'`(){};]/);
const OBJECT_LITERAL_CHARACTER = createCharset(/[^}]/);
/** If the key is passed as a variable, the string after it is the message. */
const KEY_VARIABLE = /(?:key|secret)\w*,/i;
/** `[]byte(` and `Buffer.from(`. The argument of any other nested call, such as `getenv`, is a name. */
const BYTES_CONVERSION = /(?:byte|from)\($/;
const MAX_CONVERSION_LENGTH = 16;

/** Matches the first secret-like string outside braces, as in `jwt.sign(claims, "…")`. */
export function findSigningKey(detection: DetectionBuilder, offset: number, keyword: string): void {
  const { cursor } = detection;
  if (!cursor.seek(offset).accept(keyword)) return;
  for (let depth = 1; depth > 0 && cursor.offset < offset + MAX_CALL_LENGTH; ) {
    if (KEY_VARIABLE.test(cursor.read(EXPRESSION_CHARACTER, MAX_CALL_LENGTH))) return;
    detection.holdbackOffset = cursor.offset;
    if (cursor.accept("(")) depth++;
    else if (cursor.accept(")")) depth--;
    else if (cursor.isAt("{") && cursor.skip(OBJECT_LITERAL_CHARACTER, MAX_CALL_LENGTH)) cursor.accept("}");
    else if (!isAtQuote(cursor)) return;
    else {
      const isArgument =
        depth === 1 || BYTES_CONVERSION.test(cursor.sliceBefore(cursor.offset, MAX_CONVERSION_LENGTH));
      const value = readValue(cursor);
      if (!value || detection.settings.placeholder.startsAt(cursor, value.start)) return;
      if (!isArgument || !isSecretValue(value.text, SIGNING_KEY_CLASSIFICATION, LIKELY)) continue;
      detection.addMatch(value.start, value.end, SIGNING_KEY_CLASSIFICATION.kind, PRIORITY.syntax);
      return;
    }
  }
}
