// Applies the token formats in `rules/vendors/` to one word.
import { isPlaceholderOrKeyword } from "../classify/allowlist.ts";
import { isInBlob } from "../classify/base64.ts";
import { isJoinedWords, looksRandom } from "../classify/randomness.ts";
import { ALPHANUMERIC, isInCharset } from "../text/charsets.ts";
import type { DecodedSlice } from "../text/decoded-slice.ts";
import {
  type AnchorEntry,
  findAnchorCandidate,
  getAnchorEntries,
  MIN_DISTINCTIVE_ANCHOR_LENGTH,
} from "./anchor-index.ts";
import type { DetectionBuilder } from "./detection-builder.ts";
import { PRIORITY } from "./match.ts";

const TOKEN_TAIL = /[\w-]*/y;
const LONG_ALPHANUMERIC_RUN = /[A-Za-z\d]{8}/;
const LAST_SEGMENT = /[^-_]*$/;
const PLAIN_WORD = /^(?:[a-z]+\d{0,2}|[A-Z]+|[A-Z][a-z]+)$/;

const MAX_HEAD_LENGTH = 128;
/** Only this many characters of a body are classified. */
const MAX_CLASSIFIED_LENGTH = 256;
/** A random body of this length is masked even if it does not match a non-strict rule's `body`. */
const MIN_RANDOM_BODY_LENGTH = 12;
const MIN_TRUNCATED_BODY_LENGTH = 4;
/** Dashboards show up to this many characters of a key before an ellipsis. */
const MAX_ABBREVIATED_BODY_LENGTH = 5;

/**
 * A body pattern may read to the end of the word before it fails. To keep a word that consists of anchors linear,
 * each anchor after this many failures must start random text, and is matched in a window of limited length.
 */
const MAX_UNLIMITED_FAILURE_COUNT = 16;
const LIMITED_WINDOW_LENGTH = 1024;
const RANDOMNESS_SAMPLE_LENGTH = 48;

/** Matches every vendor token in `word`, and returns whether there was one. */
export function findVendorTokens(detection: DetectionBuilder, word: DecodedSlice): boolean {
  let lastTokenEnd = 0;
  let failureCount = 0;
  for (let minIndex = 0; minIndex < word.length; ) {
    const index = findAnchorCandidate(word, minIndex);
    if (index === word.length) break;
    minIndex = index + 1;
    const entries = getAnchorEntries(word, index);
    if (!entries) continue;
    for (const entry of entries) {
      if (!word.decodedText.startsWith(entry.anchor, index)) continue;
      const isBacktrackingLimited = failureCount >= MAX_UNLIMITED_FAILURE_COUNT;
      if (isBacktrackingLimited && !startsRandomText(word, index)) break;
      const window = isBacktrackingLimited
        ? word.decodedText.slice(0, index + LIMITED_WINDOW_LENGTH)
        : word.decodedText;
      const tokenEnd = matchToken(detection, word, window, index, entry);
      if (tokenEnd > 0) {
        lastTokenEnd = tokenEnd;
        break;
      }
      failureCount++;
    }
    minIndex = Math.max(minIndex, lastTokenEnd);
  }
  return lastTokenEnd > 0;
}

function startsRandomText(word: DecodedSlice, start: number): boolean {
  const end = start + RANDOMNESS_SAMPLE_LENGTH;
  let runLength = 0;
  for (let index = start; index < end && runLength < MIN_RANDOM_BODY_LENGTH; index++)
    runLength = isInCharset(ALPHANUMERIC, word.getCode(index)) ? runLength + 1 : 0;
  return runLength === MIN_RANDOM_BODY_LENGTH && looksRandom(word.decodedText.slice(start, end));
}

/**
 * Matches the token whose anchor is at `anchorIndex` of `word`. Returns the index of its end, or 0 if there is no
 * token. `window` is the decoded word or a prefix of it.
 */
function matchToken(
  detection: DetectionBuilder,
  word: DecodedSlice,
  window: string,
  anchorIndex: number,
  { anchor, rule, stickyBody }: AnchorEntry,
): number {
  const bodyStart = anchorIndex + anchor.length;
  stickyBody.lastIndex = bodyStart;
  const bodyMatch = stickyBody.exec(window);
  if (!bodyMatch && (rule.strict || isInCharset(ALPHANUMERIC, word.getCode(anchorIndex - 1)))) return 0;
  const bodyEnd = bodyMatch ? stickyBody.lastIndex : bodyStart;

  let start = anchorIndex;
  if (rule.head) {
    const headMatch = rule.head.exec(window.slice(Math.max(0, anchorIndex - MAX_HEAD_LENGTH), anchorIndex));
    if (!headMatch) return 0;
    start -= headMatch[0].length;
  } else if (
    anchor.length < MIN_DISTINCTIVE_ANCHOR_LENGTH &&
    isInBlob(detection.cursor, word.toTextOffset(anchorIndex))
  )
    return 0;

  let end = findTokenEnd(window, bodyEnd);
  const body = window.slice(bodyStart, Math.min(end, bodyStart + MAX_CLASSIFIED_LENGTH));
  const capturedSecret = bodyMatch?.[1];
  if (!bodyMatch && !isPartialBody(detection, word, body, end)) return 0;
  // With a head, the text after the anchor may be a short constant, which cannot be classified.
  if (!rule.head && ((bodyMatch && isJoinedWords(body)) || isPlaceholderOrKeyword(capturedSecret ?? body)))
    return 0;

  if (capturedSecret !== undefined) start = bodyEnd - capturedSecret.length;
  if (window.length < word.length) end = findTokenEnd(word.decodedText, end);
  detection.addMatch(word.toTextOffset(start), word.toTextOffset(end), rule.kind, PRIORITY.vendorToken);
  return end;
}

/** Returns the end of the token characters from `index` on, without trailing periods. */
function findTokenEnd(text: string, index: number): number {
  TOKEN_TAIL.lastIndex = index;
  let end = TOKEN_TAIL.test(text) ? TOKEN_TAIL.lastIndex : index;
  while (text[end - 1] === ".") end--;
  return end;
}

/** Whether `body`, which does not match its rule and ends at index `end`, is in a newer format or truncated. */
function isPartialBody(detection: DetectionBuilder, word: DecodedSlice, body: string, end: number): boolean {
  if (body.length < MIN_TRUNCATED_BODY_LENGTH) return false;
  if (body.length >= MIN_RANDOM_BODY_LENGTH && LONG_ALPHANUMERIC_RUN.test(body) && looksRandom(body))
    return true;
  const lastSegment = body.slice(body.search(LAST_SEGMENT));
  const isText =
    lastSegment.length < MIN_TRUNCATED_BODY_LENGTH || PLAIN_WORD.test(lastSegment) || isJoinedWords(body);
  if (isText && !looksRandom(body)) return false;
  const isAbbreviated = body.length <= MAX_ABBREVIATED_BODY_LENGTH && end < word.length;
  return !isAbbreviated && detection.isTruncatedAt(word.toTextOffset(end));
}
