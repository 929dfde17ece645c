import { isPlaceholderOrKeyword } from "../classify/allowlist.ts";
import { looksRandom } from "../classify/randomness.ts";
import { PUBLIC_COOKIE_RULES } from "../rules/cookies.ts";
import { BLANK, createCharset, DOUBLE_QUOTE } from "../text/charsets.ts";
import type { TextRange } from "../types.ts";
import type { DetectionBuilder } from "./detection-builder.ts";
import { isAtJsonStringEnd, type ParsedValue, readQuotedValue } from "./key-value/value-reader.ts";
import { MAX_GAP_LENGTH, MAX_NAME_LENGTH } from "./limits.ts";
import { PRIORITY } from "./match.ts";

const NAME_CHARACTER = createCharset(/[\w.$!#*+~-]/);
const VALUE_CHARACTER = createCharset(/[^\s;,"'`<>)\]}]/);
const DATE_CHARACTER = createCharset(/[\w ,:-]/);
const MAX_DATE_LENGTH = 64;
const SESSION_COOKIE_NAME = /sess|sid$|auth|token|jwt|login|remember|secret|csrf|xsrf|key|identity/i;
const MIN_SESSION_VALUE_LENGTH = 4;
const MIN_RANDOM_VALUE_LENGTH = 12;

/** Matches the cookies in `header` that may identify a session. Others, such as `theme=dark`, are kept. */
export function findCookies(detection: DetectionBuilder, header: ParsedValue): true {
  const { cursor } = detection;
  const headerEnd = header.isQuoted ? header.end : detection.text.length;
  cursor.seek(header.start);
  while (cursor.offset < headerEnd) {
    const name = cursor.read(NAME_CHARACTER, MAX_NAME_LENGTH);
    if (cursor.accept("=")) {
      const range = readCookieValue(detection, name, headerEnd);
      if (range && isSecretCookie(name, cursor.slice(range.start, range.end)))
        detection.addMatch(range.start, range.end, "cookie", PRIORITY.syntax);
    }
    if (!cursor.accept(";")) break;
    cursor.skip(BLANK, MAX_GAP_LENGTH);
  }
  return true;
}

/** Moves past the value at the cursor and returns its range, or `undefined` for a placeholder or an expiry date. */
function readCookieValue(
  { cursor, settings }: DetectionBuilder,
  name: string,
  headerEnd: number,
): TextRange | undefined {
  const start = cursor.offset;
  if (settings.placeholder.startsAt(cursor, start)) {
    while (!cursor.isAtEnd && !cursor.isAt(";") && !cursor.isIn(BLANK) && cursor.code !== DOUBLE_QUOTE)
      cursor.advance();
    return undefined;
  }
  if (cursor.code === DOUBLE_QUOTE && start < headerEnd && !isAtJsonStringEnd(cursor))
    return readQuotedValue(cursor);
  if (name.toLowerCase() === "expires") {
    cursor.skip(DATE_CHARACTER, MAX_DATE_LENGTH);
    return undefined;
  }
  while (cursor.isEncodedData || (cursor.isIn(VALUE_CHARACTER) && !cursor.isOuterQueryDelimiter))
    cursor.advance();
  return { start, end: cursor.offset };
}

function isSecretCookie(name: string, value: string): boolean {
  const mayBeSession = SESSION_COOKIE_NAME.test(name)
    ? value.length >= MIN_SESSION_VALUE_LENGTH
    : value.length >= MIN_RANDOM_VALUE_LENGTH && looksRandom(value);
  if (!mayBeSession || isPlaceholderOrKeyword(value)) return false;
  const lowerCaseName = name.toLowerCase();
  return !PUBLIC_COOKIE_RULES.some((rule) => rule.name.test(lowerCaseName));
}
