// A pass maps one kind of prefilter candidate to detector calls.

import { isInBlob, isInDigest } from "../classify/base64.ts";
import { CustomKeywordTable } from "../prefilter/custom-keywords.ts";
import { type KeywordMatch, Prefilter } from "../prefilter/prefilter.ts";
import { initializeTables, RUN_CHARACTER } from "../prefilter/tables.ts";
import { secretRegistry } from "../registry/secret-registry.ts";
import { CHAR_SPACE, createCharset, isInCharset } from "../text/charsets.ts";
import { getCodeAt } from "../text/code-units.ts";
import type { DecodingCursor } from "../text/cursor.ts";
import type { Detector, DetectorRunner, KeyClassification, Settings, ValueThreshold } from "../types.ts";
import { initializeAnchorIndex } from "./anchor-index.ts";
import { defineDetector, holdBackFromOffset } from "./detection-builder.ts";
import { findInField } from "./key-value/assignment/collections.ts";
import { findIncompletePhrase } from "./key-value/prose/trailing-key.ts";
import { createCustomTriggers, type KeywordTrigger, listBuiltInKeywords } from "./keyword-triggers.ts";
import { findKnownSecret } from "./known-secret.ts";
import { PRIORITY } from "./match.ts";
import {
  holdBackIncompleteNumber,
  runNameContinuationPass,
  runPersonalDataPass,
} from "./personal-data/passes.ts";
import { runRegexPass } from "./regex.ts";
import { findAddressPassword, mayEndPassword } from "./url.ts";
import { findInLastWord, findInWord, WORD_CHARACTER } from "./word.ts";

/** Calls detectors at those of `candidates` that it handles. No candidate is before `minOffset`. */
type DetectorPass = (runner: DetectorRunner, minOffset: number, candidates: Prefilter) => void;

/** A field with a sensitive name. */
interface SensitiveField {
  fieldName: string;
  classification: KeyClassification;
  minThreshold: ValueThreshold;
}

/** The detectors of one masker. */
export interface DetectorSet {
  /** Runs the prefilter on `text`, from `minOffset`. */
  findCandidates(text: string, minOffset: number): Prefilter;
  /** Run in order, on every text. */
  readonly passes: readonly DetectorPass[];
  /** Runs last on the text of an unfinished stream, to hold back a suffix that may start a secret. */
  runTailPass(runner: DetectorRunner, minOffset: number): void;
  /** Examines the whole text as the value of a field. */
  readonly fieldDetector: Detector<SensitiveField>;
}

/** A prefix of a known secret that is too short for the prefilter starts within this many last characters. */
const KNOWN_PREFIX_TAIL_LENGTH = 48;
/** Keywords that are short enough to occur in random base64. */
const SHORT_KEYWORD = /^[a-z]{2,6}=?$/;
/** Keywords up to this length also occur in lists of digests. */
const MAX_DIGEST_KEYWORD_LENGTH = 3;
const LAST_WORD_CHARACTER = createCharset(/[\w.~-]/);
/** Also the semicolon, which ends an HTML entity that may encode a word character. */
const LAST_WORD_END = createCharset(/[\w.~;-]/);
const MIN_LAST_WORD_LENGTH = 8;
const MAX_BYTE = 0xff;

const detectKnownSecret = defineDetector(findKnownSecret);
const detectInWord = defineDetector(findInWord);
const detectInLastWord = defineDetector(findInLastWord);
const detectAddressPassword = defineDetector(findAddressPassword);
const fieldDetector = defineDetector<SensitiveField>(
  (detection, _offset, { fieldName, classification, minThreshold }) =>
    findInField({ detection, classification, key: fieldName }, minThreshold),
);

/** Builds the tables that all maskers share. Later calls do nothing. */
export function initializeDetectors(): void {
  initializeTables(listBuiltInKeywords);
  initializeAnchorIndex();
}

export function createDetectorSet({
  isKnownSecretsOnly,
  patterns,
  customKeywords,
  personalData,
}: Settings): DetectorSet {
  const passes: DetectorPass[] = isKnownSecretsOnly
    ? [runKnownSecretPass, runWordPass]
    : [runKnownSecretPass, runKeywordPass, runWordPass, runLastWordPass, runAddressPass];
  if (customKeywords.length > 0) passes.push(runNameContinuationPass);
  if (patterns.length > 0) passes.push(runRegexPass);
  if (personalData) passes.push(runPersonalDataPass);
  const customTable =
    customKeywords.length > 0 ? new CustomKeywordTable(createCustomTriggers(customKeywords)) : undefined;
  function findCandidates(text: string, minOffset: number): Prefilter {
    initializeDetectors();
    const secretFilters = secretRegistry.version > 0 ? secretRegistry.prefixFilters : undefined;
    return new Prefilter(text, minOffset, secretFilters, customTable);
  }
  return { findCandidates, passes, runTailPass, fieldDetector };
}

function runKnownSecretPass(runner: DetectorRunner, _minOffset: number, candidates: Prefilter): void {
  for (const offset of candidates.secretStarts) runner.runDetector(offset, detectKnownSecret, undefined);
}

function runKeywordPass(runner: DetectorRunner, _minOffset: number, candidates: Prefilter): void {
  if (candidates.keywords.length === 0) return;
  const { cursor } = runner;
  let previous: KeywordMatch | undefined;
  for (const candidate of sortByOffset(candidates.keywords)) {
    const isDuplicate = candidate.offset === previous?.offset && candidate.keyword === previous.keyword;
    previous = candidate;
    if (isDuplicate || isAccidentalKeyword(cursor, candidate)) continue;
    const trigger = candidate.keyword as KeywordTrigger;
    cursor.beginSyntax(candidate.offset);
    runner.runDetector(candidate.offset, trigger.detect, trigger.text, candidate.isTentative);
  }
  cursor.syntaxPercentDepth = 0;
}

function sortByOffset(candidates: KeywordMatch[]): KeywordMatch[] {
  const isSorted = candidates.every(
    ({ offset }, index) => index === 0 || offset >= (candidates[index - 1]?.offset ?? 0),
  );
  return isSorted ? candidates : candidates.toSorted((a, b) => a.offset - b.offset);
}

function isAccidentalKeyword(cursor: DecodingCursor, candidate: KeywordMatch): boolean {
  const keyword = candidate.keyword.text;
  const isInRandomText =
    isInBlob(cursor, candidate.offset) ||
    (keyword.length <= MAX_DIGEST_KEYWORD_LENGTH && isInDigest(cursor, candidate.offset));
  return isInRandomText && SHORT_KEYWORD.test(keyword);
}

function runWordPass(runner: DetectorRunner, minOffset: number, candidates: Prefilter): void {
  if (candidates.runs.length === 0) return;
  const { cursor } = runner;
  // The lines of a private key are masked already, and contain nothing else.
  const privateKeys = runner.matches.filter(
    ({ kind, priority }) => priority === PRIORITY.syntax && kind === "private-key",
  );
  let keyIndex = 0;
  let wordEnd = minOffset;
  for (const runOffset of candidates.runs) {
    while ((privateKeys[keyIndex]?.end ?? Infinity) <= runOffset) keyIndex++;
    if (runOffset >= (privateKeys[keyIndex]?.start ?? Infinity)) continue;
    let offset = skipWideCharacters(cursor, runOffset);
    while (offset >= wordEnd && offset < cursor.length) {
      runner.runDetector(cursor.findRunStart(offset, WORD_CHARACTER, wordEnd), detectInWord, undefined);
      wordEnd = Math.max(minOffset, runner.memory.wordEnd);
      offset = skipWideCharacters(cursor, wordEnd);
      if (offset === wordEnd) break;
    }
  }
}

/** The prefilter reads only low bytes, so a character above U+00FF may start a run or join two words. */
function skipWideCharacters({ units, length }: DecodingCursor, start: number): number {
  let offset = start;
  for (; offset < length; offset++) {
    const code = units[offset] as number;
    if (code <= MAX_BYTE || RUN_CHARACTER[code & MAX_BYTE] !== 1) break;
  }
  return offset;
}

/** The last word may be a truncated token, which is too short for the prefilter. */
function runLastWordPass(runner: DetectorRunner, minOffset: number): void {
  const { text } = runner;
  const minStart = Math.max(minOffset, runner.memory.wordEnd);
  if (text.length - minStart < MIN_LAST_WORD_LENGTH) return;
  if (!isInCharset(LAST_WORD_END, getCodeAt(text, text.length - 1))) return;
  // Most texts end in a short word. Testing for that first avoids creating the cursor, which copies the text.
  for (let offset = text.length - MIN_LAST_WORD_LENGTH; offset < text.length; offset++)
    if (getCodeAt(text, offset) === CHAR_SPACE) return;
  const start = runner.cursor.findRunStart(text.length, LAST_WORD_CHARACTER, minStart);
  if (text.length - start >= MIN_LAST_WORD_LENGTH) runner.runDetector(start, detectInLastWord, undefined);
}

function runAddressPass(runner: DetectorRunner, minOffset: number, candidates: Prefilter): void {
  const { text } = runner;
  for (let offset = text.indexOf("@", minOffset); offset >= 0; offset = text.indexOf("@", offset + 1))
    if (mayEndPassword(text, offset)) runner.runDetector(offset, detectAddressPassword, undefined);
  for (const offset of candidates.escapedAtSigns) {
    if (!mayEndPassword(text, offset)) continue;
    runner.cursor.beginSyntax(offset);
    runner.runDetector(offset, detectAddressPassword, undefined);
    runner.cursor.syntaxPercentDepth = 0;
  }
}

function runTailPass(runner: DetectorRunner, minOffset: number): void {
  const { text } = runner;
  if (runner.settings.personalData) holdBackIncompleteNumber(runner, minOffset);
  const phraseOffset = findIncompletePhrase(text);
  if (phraseOffset >= 0) runner.runDetector(phraseOffset, holdBackFromOffset, undefined);
  if (secretRegistry.version === 0) return;
  const tailStart = Math.max(minOffset, text.length - KNOWN_PREFIX_TAIL_LENGTH);
  for (let offset = tailStart; offset < text.length; offset++)
    runner.runDetector(offset, detectKnownSecret, undefined);
}
