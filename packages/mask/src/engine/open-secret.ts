// Decides whether a stream that has paused may release its last word.

import { looksRandom } from "../classify/randomness.ts";
import { secretRegistry } from "../registry/secret-registry.ts";
import { TOKEN_RULES } from "../rules/vendors/index.ts";
import { hasPatterns, type ScanContext } from "./scan-context.ts";
import type { StreamScanner } from "./stream-scanner.ts";

const TAIL_LENGTH = 256;
/** Inside a word, a shorter prefix of a known value occurs by chance. */
const MIN_INNER_PREFIX_LENGTH = 4;
/** Completes a named value or a URL's password, and is too short to turn an id into a key. */
const PROBE_SUFFIX = "x7Kq9Zp2Lm@h";
/** Completes a key of any length, so it is used only after a word that already looks like part of one. */
const LONG_PROBE_SUFFIX = "x7Kq9Zp2LmV4tB8wRc3NhY6dJf5GsA1eUo0iTz4Q@h";
/** A few words of prose after a name, as in `login ok`. The probe decides whether the last is a value. */
const SHORT_PHRASE = /^ ?[A-Za-z]+(?: [a-z]+){0,3}[ .!?]*$/;
/** One word or one name, then punctuation. A longer range that is held back is part of a value. */
const SINGLE_WORD = /^ *[^\s,;|<>"'`()[\]{}]*[\s,;|<>"'`()[\]{}=:]*$/;
const ALPHANUMERIC = /[A-Za-z\d]/;
/** The letters and digits that end running text. A field without white space is more likely an id. */
const LAST_ALPHANUMERIC_RUN = /\s\S*?(?<![A-Za-z\d])([A-Za-z\d]+)$/;
const MIXED_CHARACTERS = /[a-z][A-Z]|\d[A-Za-z]|[A-Za-z]\d/;
const HEXADECIMAL = /^[\da-f]+$/;
const MIN_RANDOM_LENGTH = 6;
/** With `rules` or `pii`, a last word like this may be the start of a match. */
const PATTERN_PREFIX = /(?:\d{3}|@)\S*$/;

/** A vendor's prefix alone is public, and some are also prefixes of ordinary words. */
const isVendorKeyPrefix = (word: string) =>
  !/^[a-z]+$/.test(word) &&
  TOKEN_RULES.some(({ anchors }) =>
    anchors.some((anchor) => word.length > anchor.length && word.startsWith(anchor)),
  );

/** Returns the offset of a suffix of the text that is a proper prefix of a known value or of a vendor's key. */
function findSecretPrefix({ text, cursor }: ScanContext): number {
  for (let offset = Math.max(0, text.length - TAIL_LENGTH); offset < text.length; offset++) {
    const isWordStart = !ALPHANUMERIC.test(text.charAt(offset - 1));
    const { length } = secretRegistry.trie.matchLongest(cursor.seek(offset));
    if (cursor.isAtEnd && length >= (isWordStart ? 1 : MIN_INNER_PREFIX_LENGTH)) return offset;
    const suffix = text.slice(offset);
    if (isWordStart && !/\s/.test(suffix) && isVendorKeyPrefix(suffix)) return offset;
  }
  return text.length;
}

/** Returns the first offset, of those before `end`, at which a detector is inside a value of several words. */
function findOpenValue({ text, lookaheads }: ScanContext, end: number): number {
  let start = text.length;
  for (const { holdbackOffset, furthestOffset } of lookaheads) {
    if (furthestOffset < text.length || holdbackOffset >= start) continue;
    const range = text.slice(holdbackOffset, end);
    if (!SINGLE_WORD.test(range) && !SHORT_PHRASE.test(range)) start = holdbackOffset;
  }
  return start;
}

/**
 * Returns the stream offset from which more text could make the buffered text part of a secret, or
 * undefined if it ends in an ordinary word. A secret that reaches the end does not count if it starts at or
 * after `maskedFrom`, because the caller masks that one in any case.
 */
export function findOpenSecret(scanner: StreamScanner, maskedFrom = Infinity): number | undefined {
  const { scan, text, offset, matches } = scanner.peek();
  const lastMatch = matches.at(-1)?.end === text.length ? matches.at(-1) : undefined;
  const end = lastMatch?.start ?? text.length;
  const starts = [findOpenValue(scan, end), findSecretPrefix(scan)];
  if (lastMatch && offset + end < maskedFrom) return offset + Math.min(end, ...starts);
  if (!lastMatch) {
    const tail = text.slice(-TAIL_LENGTH);
    const lastRun = LAST_ALPHANUMERIC_RUN.exec(tail)?.[1] ?? "";
    if (lastRun.length >= MIN_RANDOM_LENGTH && !HEXADECIMAL.test(lastRun) && looksRandom(lastRun))
      starts.push(end - lastRun.length);
    const patternPrefix = hasPatterns(scan.settings) && PATTERN_PREFIX.exec(tail)?.[0];
    if (patternPrefix) starts.push(end - patternPrefix.length);
    const suffix = MIXED_CHARACTERS.test(lastRun) ? LONG_PROBE_SUFFIX : PROBE_SUFFIX;
    starts.push(scanner.peek(suffix).matches.find((match) => match.end > end)?.start ?? end);
  }
  const start = Math.min(...starts);
  return start < end ? offset + start : undefined;
}
