// Calls the detectors of personal data at their candidates.
import type { Detector, DetectorRunner } from "../../types.ts";
import { defineDetector, holdBackFromOffset } from "../detection-builder.ts";
import { type CandidateType, visitCandidates } from "./candidates.ts";
import { findCode, findEmail, findIpv6Address, findNumber } from "./formats.ts";
import { findInPersonalField, findLabelledValue, findNameContinuation } from "./labels.ts";
import { decodeText } from "./window.ts";

const DETECTORS: Record<CandidateType, Detector> = {
  label: defineDetector(findLabelledValue),
  email: defineDetector(findEmail),
  number: defineDetector(findNumber),
  code: defineDetector(findCode),
  ipv6: defineDetector(findIpv6Address),
};
const detectNameContinuation = defineDetector(findNameContinuation);
export const detectPersonalField = defineDetector(findInPersonalField);

/** The kind of a value whose key is in the option `names`. */
export const CUSTOM_NAME_KIND = "secret";

const TAIL_LENGTH = 256;
/** A word directly after a grouped number. If it is a secret, its placeholder ends the number. */
const ADJACENT_WORD = /(?<=\d\)? \d{1,8})[A-Za-z][\s\S]{0,128}/.source;
/** A suffix that more text could make part of a grouped number or an IBAN, or follow with a label. */
const INCOMPLETE_NUMBER = new RegExp(
  String.raw`(?:[\d(+][\d ().+/-]{0,48}(?:ext\.? |2[AB][\d ]{0,12})?|\b[A-Z]{2}\d\d(?: [A-Z\d]{1,4}){0,8} ?)(?:${ADJACENT_WORD})?$`,
  "i",
);

export function runPersonalDataPass(runner: DetectorRunner, minOffset: number): void {
  visitCandidates(runner.cursor, minOffset, (type, offset) =>
    runner.runDetector(offset, DETECTORS[type], undefined),
  );
}

/** Holds a stream back from a number that may be incomplete. The label detector reports its own lookahead. */
export function holdBackIncompleteNumber(runner: DetectorRunner, minOffset: number): void {
  const tailStart = Math.max(minOffset, runner.text.length - TAIL_LENGTH);
  const offsets: number[] = [];
  const index = decodeText(runner.text.slice(tailStart), offsets).search(INCOMPLETE_NUMBER);
  if (index >= 0) runner.runDetector(tailStart + (offsets[index] ?? 0), holdBackFromOffset, undefined);
}

export function runNameContinuationPass(runner: DetectorRunner, minOffset: number): void {
  const matches = runner.matches.filter(
    ({ kind, triggerOffset }) => kind === CUSTOM_NAME_KIND && triggerOffset >= minOffset,
  );
  for (const match of matches) runner.runDetector(match.triggerOffset, detectNameContinuation, match);
}
