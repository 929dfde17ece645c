// Reads one word around a prefilter candidate, and runs the detectors that classify whole words.
import { isPlainId } from "../classify/identifiers.ts";
import { BLANK, createCharset, QUOTE } from "../text/charsets.ts";
import { DecodedSlice } from "../text/decoded-slice.ts";
import { findClientArgument } from "./client-argument.ts";
import type { DetectionBuilder } from "./detection-builder.ts";
import { findEncoded } from "./encoded.ts";
import { findGenericTokens } from "./generic-token.ts";
import { matchKeyLines } from "./pem.ts";
import { findVendorTokens } from "./vendor-token.ts";
import {
  findJwkParameter,
  findOwnedKey,
  findPairedSecret,
  findPathToken,
  findValueBeforePhrase,
} from "./word-context.ts";

/** The characters of every token format, and of the URLs and assignments that contain tokens. */
export const WORD_CHARACTER = createCharset(/[\w.~+/=:|!$-]/);

/** The start of the base64 of a PKCS #8, PKCS #1, SEC 1 or OpenSSH private key. */
const PRIVATE_KEY_PREFIX =
  /^(?:MII...IBA(?:DANBgkq|AKC)|MIG.AgEAMB.GByqG|MHcCAQEEI|MC4CAQAwBQYDK2V|b3BlbnNzaC1rZXktdjE)/;
/** 256 bits in base64. */
const MIN_PRIVATE_KEY_LENGTH = 43;

/** Matches tokens, encoded secrets and private keys in the word at `start`, and sets `detection.wordEnd`. */
export function findInWord(detection: DetectionBuilder, start: number): void {
  const { cursor } = detection;
  cursor.seek(start).skip(WORD_CHARACTER);
  const word = new DecodedSlice(cursor, start, cursor.offset);
  const { isKnownSecretsOnly } = detection.settings;
  const hasVendorToken = !isKnownSecretsOnly && findVendorTokens(detection, word);
  const isId = !hasVendorToken && isPlainId(word);
  if (isId && !word.hasPunctuation) {
    detection.wordEnd = word.end;
    return;
  }
  const lastToken = hasVendorToken ? detection.matches.at(-1) : undefined;
  // A token with several parts, such as a JWT, is masked as a whole, so its parts are not decoded.
  const isMultipartToken =
    lastToken?.start === start && lastToken.end === word.end && word.decodedText.includes(".");
  detection.wordEnd = Math.max(start + 1, isMultipartToken ? word.end : findEncoded(detection, word));
  if (lastToken) findPairedSecret(detection, lastToken);
  if (isKnownSecretsOnly || hasVendorToken) return;
  if (!isId) findGenericTokens(detection, word);
  findPrivateKey(detection, word);
  findPathToken(detection, word);
  findOwnedKey(detection, word);
  const isQuoted = cursor.seek(word.end).isIn(QUOTE);
  const quoteEnd = isQuoted ? cursor.advance().offset : word.end;
  if (cursor.isIn(BLANK)) findValueBeforePhrase(detection, word, cursor.nextOffset);
  if (isQuoted) findClientArgument(detection, word, quoteEnd);
}

/** Matches a private key that has no PEM boundary lines. */
function findPrivateKey(detection: DetectionBuilder, word: DecodedSlice): void {
  if (word.length < MIN_PRIVATE_KEY_LENGTH) return;
  if (PRIVATE_KEY_PREFIX.test(word.decodedText)) matchKeyLines(detection, word.start);
  else findJwkParameter(detection, word);
}

/** The prefilter reports a word longer than this as a run, so `findAroundAnchor` need not read it. */
const MAX_ANCHOR_DISTANCE = 256;

/** Matches vendor tokens in the word that contains one of `SHORT_TOKEN_ANCHORS` at `offset`. */
export function findAroundAnchor(detection: DetectionBuilder, offset: number): void {
  const { cursor } = detection;
  cursor.syntaxPercentDepth = 0;
  const start = cursor.findRunStart(offset, WORD_CHARACTER, Math.max(0, offset - MAX_ANCHOR_DISTANCE));
  cursor.seek(offset).skip(WORD_CHARACTER, MAX_ANCHOR_DISTANCE);
  const isWholeWord = offset - start < MAX_ANCHOR_DISTANCE && !cursor.isIn(WORD_CHARACTER);
  if (isWholeWord) findVendorTokens(detection, new DecodedSlice(cursor, start, cursor.offset));
}

/** Matches vendor tokens from `start` to the end of the text, where a token may be truncated. */
export function findInLastWord(detection: DetectionBuilder, start: number): void {
  const { cursor } = detection;
  findVendorTokens(detection, new DecodedSlice(cursor, start, cursor.seek(cursor.length).offset));
}
