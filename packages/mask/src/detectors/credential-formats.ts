// Detects credentials in formats with a fixed grammar: HTTP Basic, SQL, `.pgpass` and Wi-Fi QR codes.

import { ANY, LIKELY } from "../rules/thresholds.ts";
import { BLANK, createCharset, DIGIT } from "../text/charsets.ts";
import type { DecodingCursor } from "../text/cursor.ts";
import { fromBase64, fromCodeUnits } from "../text/encodings.ts";
import type { DetectionBuilder } from "./detection-builder.ts";
import { readUnquotedValue, readValue, sliceValue } from "./key-value/value-reader.ts";
import { MAX_GAP_LENGTH, MAX_NAME_LENGTH } from "./limits.ts";
import { PRIORITY } from "./match.ts";
import { addMatchIfPassword, NAME_CHARACTER } from "./password.ts";

const BASE64_DIGIT = createCharset(/[A-Za-z\d+/]/);
const MIN_BASIC_LENGTH = 8;
const MAX_BASIC_LENGTH = 2048;
const USER_AND_PASSWORD = /^[\w.@+\\/-]*:[ -~]*$/;

/** Matches `Basic <base64>` without a header name, if the base64 decodes to `user:password`. */
export function findBasicCredentials(detection: DetectionBuilder, offset: number): void {
  const { cursor } = detection;
  if (!cursor.seek(offset).accept("basic ")) return;
  const start = cursor.offset;
  const digits = cursor.read(BASE64_DIGIT, MAX_BASIC_LENGTH);
  while (cursor.isAt("=")) cursor.advance();
  if (digits.length >= MIN_BASIC_LENGTH && USER_AND_PASSWORD.test(fromCodeUnits(fromBase64(digits))))
    detection.addMatch(start, cursor.offset, "authorization", PRIORITY.syntax);
}

const MAX_PLUGIN_NAME_LENGTH = 48;
/** "identified by" in lower case is also English, so it needs one of these words before it. */
const SQL_USER_STATEMENT = /\b(?:user|grant)\b/i;
const MAX_STATEMENT_LOOKBEHIND = 120;

/** Matches SQL's `IDENTIFIED [WITH plugin] BY '…'`. */
export function findIdentifiedBy(detection: DetectionBuilder, offset: number): void {
  const { cursor } = detection;
  if (!cursor.seek(offset).accept("identified ")) return;
  if (cursor.accept("with ") && cursor.skip(NAME_CHARACTER, MAX_PLUGIN_NAME_LENGTH))
    cursor.skip(BLANK, MAX_GAP_LENGTH);
  if (!cursor.accept("by ")) return;
  const value = readValue(cursor);
  if (detection.text.startsWith("IDENTIFIED", offset))
    addMatchIfPassword(detection, value, value?.isQuoted ? ANY : LIKELY);
  else if (SQL_USER_STATEMENT.test(cursor.sliceBefore(offset, MAX_STATEMENT_LOOKBEHIND)))
    addMatchIfPassword(detection, value, LIKELY);
}

const MAX_PORT_LENGTH = 5;
/** IPv6 addresses and ARNs consist of colon-separated fields too. */
const ENDS_IN_IPV6_OR_ARN = /[\da-f]{4}:[\da-f]{4}$|\barn:[\w-]+:[\w-]+$/;
const MAX_HOST_LOOKBEHIND = 48;

const skipPgpassName = (cursor: DecodingCursor) =>
  cursor.accept(":") && !cursor.isIn(DIGIT) && cursor.skip(NAME_CHARACTER, MAX_NAME_LENGTH);

/** Matches the last field of `host:port:database:user:password`. `offset` is that of the first colon. */
export function findPgpassPassword(detection: DetectionBuilder, offset: number): void {
  const { cursor } = detection;
  const hasPort =
    cursor.seek(offset).accept(":") && (cursor.accept("*") || cursor.skip(DIGIT, MAX_PORT_LENGTH));
  const hasDatabase = hasPort && skipPgpassName(cursor);
  const hasUser = hasDatabase && skipPgpassName(cursor);
  if (!hasUser || !cursor.accept(":")) return;
  if (!ENDS_IN_IPV6_OR_ARN.test(cursor.sliceBefore(offset, MAX_HOST_LOOKBEHIND)))
    addMatchIfPassword(detection, readUnquotedValue(cursor));
}

const WIFI_FIELD_CHARACTER = createCharset(/[^;"\r\n]/);
const MAX_WIFI_FIELDS_BEFORE_PASSWORD = 3;
const MAX_WIFI_FIELD_LENGTH = 64;
const MAX_WIFI_PASSWORD_LENGTH = 128;

/** Matches the `P` field of a Wi-Fi QR code: `WIFI:T:WPA;S:name;P:…;;`. */
export function findWifiPassword(detection: DetectionBuilder, offset: number, keyword: string): void {
  const { cursor } = detection;
  if (!cursor.seek(offset).accept(keyword)) return;
  for (let fieldCount = 0; !cursor.accept("p:"); fieldCount++) {
    const hasField = cursor.skip(WIFI_FIELD_CHARACTER, MAX_WIFI_FIELD_LENGTH) && cursor.accept(";");
    if (!hasField || fieldCount === MAX_WIFI_FIELDS_BEFORE_PASSWORD) return;
  }
  const start = cursor.offset;
  cursor.skip(WIFI_FIELD_CHARACTER, MAX_WIFI_PASSWORD_LENGTH);
  if (cursor.isAt(";")) addMatchIfPassword(detection, sliceValue(cursor, start, cursor.offset));
}
