import { looksRandom } from "../classify/randomness.ts";
import { PREFIX_LENGTH } from "../prefilter/bloom-filter.ts";
import { secretRegistry } from "../registry/secret-registry.ts";
import { BACKSLASH, BASE64 } from "../text/charsets.ts";
import type { DecodingCursor } from "../text/cursor.ts";
import { unescapeAll } from "../text/escapes.ts";
import type { DetectionBuilder } from "./detection-builder.ts";
import { PRIORITY } from "./match.ts";

const KIND = "known-secret";
/** The part of a value that identifies only its type: `sk_live_`, `https://hooks.example.com/`. */
const PUBLIC_PREFIX = /^(?:-*[A-Za-z]+\d{0,2}[-_.:/ ]+)*/;
/** After its public prefix, a truncated secret needs this many random characters, or this many of any kind. */
const MIN_RANDOM_LENGTH = 4;
const MIN_PRIVATE_LENGTH = 12;
/** From this length, a truncated secret is masked unless it starts like a URL, a path or a PEM header. */
const MIN_LONG_PREFIX_LENGTH = 16;
const PATH_OR_PEM_HEADER = /[/]|^-/;

/** Matches the registered secret that starts at `start`, or its prefix if the text is truncated there. */
export function findKnownSecret(detection: DetectionBuilder, start: number): void {
  const { cursor, text } = detection;
  const { trie } = secretRegistry;
  const decodedMatch = trie.matchLongest(cursor.seek(start));
  const prefixEnd = cursor.offset;
  // The last characters of a secret can form an escape with the text that follows it.
  const stoppedAtEscape = decodedMatch.secret === undefined && cursor.depth > 0;
  const { secret, end } = stoppedAtEscape ? trie.matchLongestLiteral(text, start) : decodedMatch;
  if (secret !== undefined) addCompleteSecret(detection, start, end, unescapeAll(secret));
  else if (decodedMatch.length >= PREFIX_LENGTH) addTruncatedSecret(detection, start, prefixEnd);
}

function addCompleteSecret(detection: DetectionBuilder, start: number, end: number, secret: string): void {
  const { cursor, text } = detection;
  const isEncoded = cursor.slice(start, end).length > secret.length;
  const matchEnd = isEncoded ? skipBase64Padding(cursor, end) : end;
  const match = detection.addMatch(
    findEscapeStart(text, start),
    matchEnd,
    KIND,
    PRIORITY.knownSecret,
    secret,
  );
  if (match) detection.setSkipRange(match);
}

function addTruncatedSecret(detection: DetectionBuilder, start: number, end: number): void {
  if (detection.settings.isKnownSecretsOnly || !detection.isTruncatedAt(end)) return;
  if (isSensitivePrefix(detection.cursor.slice(start, end)))
    detection.addMatch(start, end, KIND, PRIORITY.knownSecret);
}

function isSensitivePrefix(prefix: string): boolean {
  if (prefix.length < PREFIX_LENGTH) return false;
  const privatePart = prefix.replace(PUBLIC_PREFIX, "");
  if (privatePart.length >= MIN_PRIVATE_LENGTH) return true;
  if (privatePart.length >= MIN_RANDOM_LENGTH && looksRandom(privatePart)) return true;
  return prefix.length >= MIN_LONG_PREFIX_LENGTH && !PATH_OR_PEM_HEADER.test(prefix);
}

/** Includes an unpaired backslash before `start`, which would otherwise make the enclosing JSON invalid. */
function findEscapeStart(text: string, start: number): number {
  let backslashCount = 0;
  while (text.charCodeAt(start - backslashCount - 1) === BACKSLASH) backslashCount++;
  return start - (backslashCount % 2);
}

/** Returns the end of the last partial digit and the padding after `end`, or `end` if the base64 continues. */
function skipBase64Padding(cursor: DecodingCursor, end: number): number {
  if (cursor.seek(end).isIn(BASE64)) cursor.advance();
  if (cursor.isIn(BASE64)) return end;
  while (cursor.accept("="));
  return cursor.offset;
}
