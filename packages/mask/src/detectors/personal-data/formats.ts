// Personal data with a format of its own: e-mail and IP addresses, cards, IBANs, national ids and phone numbers.
import {
  passesBelgianCheck,
  passesDniCheck,
  passesFiscalCodeCheck,
  passesGermanTaxIdCheck,
  passesIbanCheck,
  passesLuhn,
  passesNirCheck,
} from "../../classify/checksums.ts";
import {
  CARD_CUE,
  IDENTIFIER_CUE,
  IP_CUE,
  NATIONAL_ID_CUE,
  PHONE_CUE,
  PHONE_SUFFIX_CUE,
  VERSION_CUE,
} from "../../rules/personal-data.ts";
import type { PersonalDataSettings, PersonalKind } from "../../types.ts";
import type { DetectionBuilder } from "../detection-builder.ts";
import { TextWindow } from "./window.ts";

/** The text around a value. */
interface Surroundings {
  readonly settings: PersonalDataSettings;
  /** Returns the match of `cue`, which ends in `$`, in the text before the value. */
  findCue(cue: RegExp): RegExpExecArray | null;
  readAfter(length: number): string;
}

interface Format {
  readonly kind: PersonalKind;
  /** Sticky. */
  readonly pattern: RegExp;
  /** `compact` is `value` in upper case, with only its letters and digits. */
  isValid(compact: string, value: string, surroundings: Surroundings): boolean;
  /** Whether to retry without the last group, which may be an amount or a date that follows the value. */
  readonly mayHaveExtraGroups?: boolean;
}

const CUE_LENGTH = 80;
const VALUE_LENGTH = 96;
const EMAIL_PART_LENGTH = 128;
const MIN_IBAN_LENGTH = 15;
const MIN_PHONE_DIGITS = 7;
const MAX_PHONE_DIGITS = 15;

/** The issuers' prefixes, with their lengths. */
const CARD_NUMBER =
  /^(?:(?:[3-6]\d|2[2-7])\d{12,17}|4\d{12}|(?:2131|1800)\d{11}|(?:50[1-3]\d|5612|5893|63\d\d|67[56]\d|0604)\d{8,9})$/;
const PRIVATE_IPV4 =
  /^(?:0|10|127|169\.254|172\.(?:1[6-9]|2\d|3[01])|192\.168|100\.(?:6[4-9]|[7-9]\d|1[01]\d|12[0-7])|22[4-9]|2[3-5]\d)\.|\.0\.0$/;
const PRIVATE_IPV6 = /^(?:f[cdf][\da-f]{2}|fe[89ab][\da-f]):/i;
/** Also the usual shape of a version or a section number. */
const SHORT_IPV4 = /^\d\.\d\d?\.\d\d?\.\d$/;
const DATE =
  /^(?:\d\d?([./-])\d\d?\1(?:19|20)\d\d|(?:19|20)\d\d([./-])\d\d?\2\d\d?)(?!\d)|^(?:19|20)\d\d ?- ?(?:19|20)\d\d$/;
const DECIMAL = /^\+?\d+\.\d+$/;
const EXTENSION = / ?(?:x|ext\.? ?)\d{1,6}$/i;
/** Groupings that are rarely anything but a phone number. */
const PHONE_GROUPING =
  /^(?:(?:(?:00)?1[ .-])?(?:\(\d{3}\) ?\d{3}[ .-]|[2-9]\d\d([.-])\d{3}\1)\d{4}|\(\d{2,5}\)[ -]?\d{3,5}[ -]\d{3,4}|0[1-9]([ .-])\d\d(?:\2\d\d){3}|0[1-9]\d{1,3} \d{3,4} ?\d{3,4}|0[1-9]\d{1,2}(?: \d{2,3}){3}|00[1-9]\d{0,2}(?:[ -]\d{2,4}){3,4})$/;

const createNumberPattern = (source: string) =>
  new RegExp(String.raw`(?<![\w+]|\d\.|\w-)(?:${source})(?![\w@]|[.-]\d|-[\da-f]{4})`, "iy");

const nationalId = (source: string, isValid: Format["isValid"]): Format => ({
  kind: "national-id",
  pattern: createNumberPattern(source),
  isValid,
});

function isPhoneNumber(_compact: string, value: string, surroundings: Surroundings): boolean {
  const number = value.replace(EXTENSION, "");
  const digits = number.replace(/\(0\)|\D/g, "");
  if (digits.length < MIN_PHONE_DIGITS || digits.length > MAX_PHONE_DIGITS) return false;
  if (DATE.test(number) || (DECIMAL.test(number) && !/^\+\d{1,2}\.\d{9,}$/.test(number))) return false;
  if (/^\(?\+[1-9]/.test(number) && !DECIMAL.test(number)) return digits.length > MIN_PHONE_DIGITS;
  const hasPhoneFormat =
    PHONE_GROUPING.test(number) || surroundings.settings.phoneFormats.some((format) => format.test(digits));
  const isPhone =
    hasPhoneFormat ||
    surroundings.findCue(PHONE_CUE) !== null ||
    (/\D/.test(number) && PHONE_SUFFIX_CUE.test(surroundings.readAfter(value.length)));
  return isPhone && !surroundings.findCue(IDENTIFIER_CUE);
}

/** The formats that start with a digit, a plus sign or a parenthesis. The first valid one applies. */
const NUMBER_FORMATS: readonly Format[] = [
  {
    kind: "ip-address",
    pattern:
      /(?<![\w.]|[A-Za-z]-)(?:(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)\.){3}(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(?!\w|\.\d)/y,
    isValid: (_compact, value, { findCue }) =>
      !PRIVATE_IPV4.test(value) && !findCue(VERSION_CUE) && (!SHORT_IPV4.test(value) || !!findCue(IP_CUE)),
  },
  nationalId(String.raw`[12] ?\d\d ?[01]\d ?(?:\d\d|2[AB]) ?\d{3} ?\d{3} ?\d\d`, passesNirCheck),
  {
    kind: "card",
    pattern: createNumberPattern(String.raw`\d{12,19}|\d{4}([ .-])\d{3,6}(?:\1\d{1,6}){1,3}`),
    isValid: (digits, value, { findCue }) =>
      /^\d{12,19}$/.test(digits) &&
      passesLuhn(digits) &&
      (CARD_NUMBER.test(digits) || (digits === value && !!findCue(CARD_CUE))),
    mayHaveExtraGroups: true,
  },
  // The United States: a social security number has no check digit, but some ranges are never assigned.
  nationalId(
    String.raw`(?!000|666|9)\d{3}-(?!00)\d\d-(?!0000)\d{4}`,
    (_compact, _value, { findCue }) => !findCue(IDENTIFIER_CUE) && findCue(PHONE_CUE)?.groups?.gap !== "",
  ),
  nationalId(String.raw`\d\d\.?\d{3}\.?\d{3}-?[A-Z]`, passesDniCheck),
  nationalId(String.raw`[1-9]\d \d{3} \d{3} \d{3}`, passesGermanTaxIdCheck),
  nationalId(String.raw`\d\d\.\d\d\.\d\d-\d{3}\.\d\d`, passesBelgianCheck),
  // Sweden.
  nationalId(String.raw`(?:19|20)?\d\d[01]\d[0-3]\d-\d{4}`, (digits) => passesLuhn(digits.slice(-10))),
  nationalId(
    String.raw`\d(?:[ .-]?\d){7,14}(?:-?[A-Z])?`,
    (_compact, _value, { findCue }) => !!findCue(NATIONAL_ID_CUE),
  ),
  {
    kind: "phone",
    pattern: createNumberPattern(
      String.raw`(?:\+?\d{1,4}[ .-]?)?(?:\(\+?\d{1,5}\)[ .-]?)?\d{1,15}(?:(?:[ ./-]| [/-] )\d{1,10}){0,6}(?: ?(?:x|ext\.? ?)\d{1,6})?`,
    ),
    isValid: isPhoneNumber,
    mayHaveExtraGroups: true,
  },
];

/** The formats that start with letters. */
const CODE_FORMATS: readonly Format[] = [
  {
    kind: "iban",
    pattern: /\b[A-Z]{2}\d\d(?:[A-Z\d]{11,30}|([ -])[A-Z\d]{4}(?:\1[A-Z\d]{4}){1,6}(?:\1[A-Z\d]{1,3})?)\b/iy,
    // One in 97 hexadecimal ids passes the check, and of those only an IBAN has no letter after the country.
    isValid: (iban) =>
      iban.length >= MIN_IBAN_LENGTH &&
      /^(?:..\d+$|.*[G-Z])/.test(iban) &&
      /\d{5}/.test(iban) &&
      passesIbanCheck(iban),
    mayHaveExtraGroups: true,
  },
  nationalId(String.raw`[XYZ]\d{7}-?[A-Z]`, passesDniCheck),
  nationalId(String.raw`[A-Z]{6}\d\d[A-EHLMPR-T]\d\d[A-Z]\d{3}[A-Z]`, passesFiscalCodeCheck),
  // The United Kingdom: a national insurance number has no check digit.
  nationalId(
    String.raw`[A-CEGHJ-PR-TW-Z][A-CEGHJ-NPR-TW-Z]\d{6}[A-D]`,
    (compact, value, { findCue }) => compact === value && !findCue(IDENTIFIER_CUE),
  ),
];

/** Returns the length of the valid value of `format` at `start`, or 0. */
function measureValue(window: TextWindow, start: number, format: Format, surroundings: Surroundings): number {
  let value = window.matchAt(format.pattern, start)?.[0] ?? "";
  while (value && !format.isValid(value.replace(/\W/g, "").toUpperCase(), value, surroundings)) {
    value = format.mayHaveExtraGroups ? value.slice(0, Math.max(0, value.lastIndexOf(" "))) : "";
  }
  return value.length;
}

/** Matches the first of `formats` that is valid at `start`. Returns false if there is none. */
function matchFormats(
  detection: DetectionBuilder,
  window: TextWindow,
  start: number,
  formats: readonly Format[],
): boolean {
  let before: string | undefined;
  const cueMatches = new Map<RegExp, RegExpExecArray | null>();
  const surroundings: Surroundings = {
    settings: detection.settings.personalData as PersonalDataSettings,
    findCue(cue) {
      before ??= window.readBefore(start);
      if (!cueMatches.has(cue)) cueMatches.set(cue, cue.exec(before));
      return cueMatches.get(cue) ?? null;
    },
    readAfter: (length) => window.text.slice(start + length),
  };
  for (const format of formats) {
    const end = start + measureValue(window, start, format, surroundings);
    if (end === start) continue;
    window.addMatch(start, end, format.kind);
    // The later groups of a value are candidates too.
    if (detection.matches.length > 0)
      detection.setSkipRange({ start: window.toOffset(start), end: window.toOffset(end) });
    return true;
  }
  return false;
}

const NUMBER_PREFIX = /(?<=(\(\+|[(+]))/y;
const CODE_PREFIX = /(?<=([A-Za-z]{1,6}))/y;

/** `offset` is that of the number's first digit. */
export function findNumber(detection: DetectionBuilder, offset: number): void {
  const window = new TextWindow(detection, offset, CUE_LENGTH, VALUE_LENGTH);
  const prefixLength = window.matchAt(NUMBER_PREFIX, window.index)?.[1]?.length ?? 0;
  for (let start = window.index - prefixLength; start <= window.index; start++)
    if (matchFormats(detection, window, start, NUMBER_FORMATS)) return;
}

/** `offset` is that of the first digit after the letters. */
export function findCode(detection: DetectionBuilder, offset: number): void {
  const window = new TextWindow(detection, offset, CUE_LENGTH / 2, VALUE_LENGTH);
  const prefixLength = window.matchAt(CODE_PREFIX, window.index)?.[1]?.length ?? 0;
  matchFormats(detection, window, window.index - prefixLength, CODE_FORMATS);
}

/** A lookbehind matches backwards from the at sign, so its group is the longest local part. */
const EMAIL =
  /(?<=([\w.+À-ɏͰ-ӿ-]{1,64}))@(?:[A-Za-z\dÀ-ɏͰ-ӿ-]{1,63}\.){1,8}(?!(?:png|jpe?g|svg|webp|gif|js|css)\b)[A-Za-zа-я]{2,24}(?![A-Za-z\d])/uy;
const APOSTROPHE_EMAIL_PREFIX = /(?<=([\w.+À-ɏ-]{0,62}\p{L}['’]))\p{L}/uy;
const URL_USER_PREFIX = /(?<=:\/\/(?:[\w.-]{0,64}:)?)/y;
/** The prefix of a Python string literal. */
const STRING_PREFIX = /^[bfru]'/;

/** `offset` is that of the at sign. */
export function findEmail(detection: DetectionBuilder, offset: number): void {
  const window = new TextWindow(detection, offset, EMAIL_PART_LENGTH, EMAIL_PART_LENGTH);
  const [domain, localPart] = window.matchAt(EMAIL, window.index) ?? [];
  if (!domain || !localPart || localPart === "git") return;
  let start = window.index - localPart.length;
  const prefix = window.matchAt(APOSTROPHE_EMAIL_PREFIX, start)?.[1] ?? "";
  if (!STRING_PREFIX.test(prefix)) start -= prefix.length;
  if (!window.matchAt(URL_USER_PREFIX, start)) window.addMatch(start, window.index + domain.length, "email");
}

const IPV6 =
  /(?<=(?<![\w.])((?:[\da-f]{1,4}:){0,6}[\da-f]{1,4}))((?::{1,2}[\da-f]{1,4}){1,7})(?!\w|:[\da-f]|\.\d)/iy;
const IPV6_GROUP_COUNT = 8;

/** `offset` is that of one of the address's colons. */
export function findIpv6Address(detection: DetectionBuilder, offset: number): void {
  const window = new TextWindow(detection, offset, CUE_LENGTH, VALUE_LENGTH);
  const [, head, tail] = window.matchAt(IPV6, window.index) ?? [];
  if (!head || !tail) return;
  const address = head + tail;
  // `abc::def` is code, so a shortened address must be in the range 2000::/3.
  const isAddress = address.includes("::")
    ? /^[23][\da-f]{3}:/i.test(address)
    : address.split(":").length === IPV6_GROUP_COUNT;
  if (isAddress && !PRIVATE_IPV6.test(address))
    window.addMatch(window.index - head.length, window.index + tail.length, "ip-address");
}
