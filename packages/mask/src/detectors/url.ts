// Detects passwords in the userinfo of URLs, and in addresses and connection strings without a scheme.

import { isPlaceholderOrKeyword } from "../classify/allowlist.ts";
import { isGeneratedPassword } from "../classify/generated-password.ts";
import { isSecretValue } from "../classify/value.ts";
import { ANY, LIKELY, RANDOM } from "../rules/thresholds.ts";
import {
  ADDRESS_PREFIX_RULES,
  CONNECTION_STRING_RULES,
  type ConnectionStringRule,
  DUMMY_PASSWORD_RULES,
} from "../rules/urls.ts";
import {
  BACKSLASH,
  type Charset,
  COLON,
  createCharset,
  DIGIT,
  isInCharset,
  LETTER_N,
  SLASH,
} from "../text/charsets.ts";
import { getCodeAt } from "../text/code-units.ts";
import type { DecodingCursor } from "../text/cursor.ts";
import { DecodedSlice } from "../text/decoded-slice.ts";
import type { DetectionBuilder } from "./detection-builder.ts";
import { readPunctuatedWord } from "./key-value/punctuated-word.ts";
import { PRIORITY } from "./match.ts";
import { PASSWORD_CLASSIFICATION } from "./password.ts";

const KIND = "url-password";
const USER_CHARACTER = createCharset(/[^\s"`<>/@?#:[中]/);
const PASSWORD_CHARACTER = createCharset(/[^\s"`@/中]/);
const HOST_CHARACTER = createCharset(/[\w.-]/);
const PORT_TERMINATOR = createCharset(/[\s"'`/?,;)\]<>]/);
const HOST_TERMINATOR = createCharset(/[\s"'`/:,;?)<]/);
const MAX_USER_LENGTH = 256;
const MAX_PASSWORD_LENGTH = 512;
const MAX_PASSWORD_SEGMENT_COUNT = 6;
const MAX_HOST_LENGTH = 256;
const MIN_PORT_LENGTH = 2;
const MAX_PORT_LENGTH = 6;

const DUMMY_PASSWORDS: ReadonlySet<string> = new Set(DUMMY_PASSWORD_RULES.flatMap((rule) => rule.passwords));
const isDummyPassword = (password: string) => DUMMY_PASSWORDS.has(password.toLowerCase());

/** Matches the password of `scheme://user:password@host`, or else a token as the user. `offset` is that of `://`. */
export function findUrlPassword(detection: DetectionBuilder, offset: number): void {
  const { cursor, settings } = detection;
  if (!cursor.seek(offset).accept("://")) return;
  const userStart = cursor.offset;
  cursor.skip(USER_CHARACTER, MAX_USER_LENGTH);
  // The user may be an email address with a percent-encoded `@`.
  if (cursor.isAt("@") && cursor.isEncodedData) cursor.advance().skip(USER_CHARACTER, MAX_USER_LENGTH);
  const userEnd = cursor.offset;
  if (cursor.accept(":")) {
    const passwordStart = cursor.offset;
    if (skipPort(cursor)) return;
    if (matchGeneratedPassword(detection, passwordStart)) return;
    const passwordEnd = findUserinfoEnd(cursor.seek(passwordStart));
    if (passwordEnd < 0 || settings.placeholder.startsAt(cursor, passwordStart)) return;
    const password = cursor.slice(passwordStart, passwordEnd);
    if (password && !isDummyPassword(password) && !isPlaceholderOrKeyword(password)) {
      detection.addMatch(passwordStart, passwordEnd, KIND, PRIORITY.syntax);
      return;
    }
  } else if (!cursor.isAt("@")) return;
  if (isSecretValue(cursor.slice(userStart, userEnd), PASSWORD_CLASSIFICATION, RANDOM))
    detection.addMatch(userStart, userEnd, KIND, PRIORITY.syntax);
}

/** A password that ends before the first unmistakable host or, if there is none, before the last possible one. */
const PASSWORD_BEFORE_HOST = [
  /^.+?(?=@(?:[a-z\d][\w.-]*(?:\.[a-z]{2,}|\.\d+\.\d+|:\d{2,5})(?![\w@])|[a-z][a-z\d_-]{2,}\/))/s,
  /^.+(?=@[\w[])/s,
];

/** Matches a generated password at `start`, which may contain quotes and any delimiter of a URL. */
function matchGeneratedPassword(detection: DetectionBuilder, start: number): boolean {
  const word = readPunctuatedWord(
    detection.cursor.seek(start),
    (head, rest) => !/@[\w-]{2}/.test(head) && rest.includes("@"),
  );
  const password = PASSWORD_BEFORE_HOST.map((pattern) => pattern.exec(word.decodedText)?.[0]).find(Boolean);
  if (!password || !isGeneratedPassword(password)) return false;
  return detection.addMatch(start, word.toTextOffset(password.length), KIND, PRIORITY.syntax) !== undefined;
}

/** Moves past the digits at the cursor, and returns whether they are a port. */
const skipPort = (cursor: DecodingCursor) =>
  cursor.read(DIGIT, MAX_PORT_LENGTH).length >= MIN_PORT_LENGTH &&
  (cursor.isAtEnd || cursor.isIn(PORT_TERMINATOR));

/** Returns the offset of the `@` before the host, or -1. Passwords often contain unescaped `@`, `#`, `?` and `/`. */
function findUserinfoEnd(cursor: DecodingCursor): number {
  const maxOffset = cursor.offset + MAX_PASSWORD_LENGTH;
  let end = -1;
  for (let segmentIndex = 0; cursor.offset < maxOffset; segmentIndex++) {
    cursor.skip(PASSWORD_CHARACTER, MAX_PASSWORD_LENGTH);
    if (cursor.isEncodedData && !cursor.isAt("@") && !cursor.isAt("/") && cursor.advance()) continue;
    if (segmentIndex < MAX_PASSWORD_SEGMENT_COUNT && cursor.accept("/")) continue;
    if (!cursor.isAt("@")) break;
    const isDelimiter = !cursor.isEncodedData;
    if (isDelimiter) end = cursor.offset;
    const host = cursor.advance().read(HOST_CHARACTER, MAX_HOST_LENGTH);
    const mayContinuePassword = !host.includes(".") && (cursor.isAt(")") || cursor.isAt("?"));
    if (mayContinuePassword) continue;
    if (isDelimiter && (cursor.isAtEnd || cursor.isOuterQueryDelimiter || cursor.isIn(HOST_TERMINATOR)))
      break;
  }
  return end;
}

const ADDRESS_CHARACTER = createCharset(/[\w.:/!#$%^*+~-]/);
const PLAIN_PASSWORD_CHARACTER = createCharset(/[\w.!#$^*+~-]/);
const PLAIN_USER_CHARACTER = createCharset(/[\w.-]/);
const PATH_DELIMITER = createCharset(/[/@]/);
/** Part of an escape sequence, which may encode any character. */
const ESCAPE_CHARACTER = createCharset(/[%;\\]/);
const MIN_USERINFO_LENGTH = 6;
const MAX_USERINFO_LENGTH = 160;
const MIN_PASSWORD_LENGTH = 2;

const EXCLUDED_PREFIXES = ADDRESS_PREFIX_RULES.flatMap((rule) => rule.prefixes).join("|");
const USER_PREFIXES = CONNECTION_STRING_RULES.flatMap((rule) => rule.userPrefix?.source ?? []).join("|");
/** An optional diff marker and a user, then the separator and the password as groups. */
const USERINFO = new RegExp(
  String.raw`^(?!(?:${EXCLUDED_PREFIXES}):)[+-]?(?:${USER_PREFIXES})?[A-Za-z][\w.-]*([:/])([^/:][^/]*)$`,
);
const DOMAIN_OR_IP_ADDRESS = /^[a-z][\w-]*\.|^\d+\.\d+\.\d+\.\d|^localhost$/;
/** As in `image:tag@sha256:…`. */
const DIGEST_ALGORITHM = /^sha\d+$/;

function findRunStart(text: string, end: number, characters: Charset): number {
  const minStart = Math.max(0, end - MAX_USERINFO_LENGTH);
  let start = end;
  while (start > minStart && isInCharset(characters, getCodeAt(text, start - 1))) start--;
  return start;
}

/** A fast check for `findAddressPassword` on undecoded text. It rejects `lodash@4` and `/x/@scope`. */
export function mayEndPassword(text: string, atSignOffset: number): boolean {
  const passwordStart = findRunStart(text, atSignOffset, PLAIN_PASSWORD_CHARACTER);
  const separatorOffset = passwordStart - 1;
  if (separatorOffset < 1) return false;
  const separator = getCodeAt(text, separatorOffset);
  if (separator === BACKSLASH) return getCodeAt(text, passwordStart) !== LETTER_N;
  if (separator !== COLON && separator !== SLASH) return isInCharset(ESCAPE_CHARACTER, separator);
  const userStart = findRunStart(text, separatorOffset, PLAIN_USER_CHARACTER);
  if (userStart === separatorOffset)
    return separator === COLON || isInCharset(ESCAPE_CHARACTER, getCodeAt(text, separatorOffset - 1));
  const isPathSegment = userStart > 0 && isInCharset(PATH_DELIMITER, getCodeAt(text, userStart - 1));
  return atSignOffset - passwordStart >= MIN_PASSWORD_LENGTH && !isPathSegment;
}

/** Matches the password of `user:password@host` without a scheme, or of one of `CONNECTION_STRING_RULES`. */
export function findAddressPassword(detection: DetectionBuilder, atSignOffset: number): void {
  const { cursor } = detection;
  const start = cursor.findRunStart(
    atSignOffset,
    ADDRESS_CHARACTER,
    Math.max(0, atSignOffset - MAX_USERINFO_LENGTH),
  );
  if (atSignOffset - start < MIN_USERINFO_LENGTH) return;
  const userinfo = new DecodedSlice(cursor, start, atSignOffset);
  const [, separator, password] = USERINFO.exec(userinfo.decodedText) ?? [];
  if (!password || isDummyPassword(password)) return;
  detection.holdbackOffset = start;
  const hasSlashes = cursor.seek(atSignOffset).advance().accept("//");
  const host = cursor.read(HOST_CHARACTER, MAX_HOST_LENGTH);
  const isConnectionString = CONNECTION_STRING_RULES.some(
    (rule) => rule.separator === separator && matchesContext(rule, cursor, atSignOffset, host),
  );
  const hasPort = cursor.isAt(":") && !DIGEST_ALGORITHM.test(host);
  const isAddress = separator === ":" && (hasSlashes || hasPort || DOMAIN_OR_IP_ADDRESS.test(host));
  if (!isConnectionString && !isAddress) return;
  if (isSecretValue(password, PASSWORD_CLASSIFICATION, isConnectionString ? ANY : LIKELY))
    detection.addMatch(
      userinfo.toTextOffset(userinfo.length - password.length),
      atSignOffset,
      KIND,
      PRIORITY.syntax,
    );
}

/** Whether the text around `atSignOffset` satisfies `rule`. The cursor must be at the end of `host`. */
function matchesContext(
  rule: ConnectionStringRule,
  cursor: DecodingCursor,
  atSignOffset: number,
  host: string,
): boolean {
  const { networks, precededBy } = rule;
  if (networks && !(networks.includes(host) && cursor.isAt("("))) return false;
  return !precededBy || precededBy.test(cursor.sliceBefore(atSignOffset, MAX_USERINFO_LENGTH));
}
