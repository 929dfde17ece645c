import { unescapeAll } from "../../text/escapes.ts";
import type { PersonalKind } from "../../types.ts";
import type { DetectionBuilder } from "../detection-builder.ts";
import { PRIORITY } from "../match.ts";

const OTHER_SPACE = /[\xa0\u2009\u202f]/g;
const OTHER_HYPHEN = /[\u2010\u2011\u2013]/g;
// biome-ignore lint/suspicious/noControlCharactersInRegex: the escape character opens an ANSI sequence
const SPECIAL = /[\\%&\x1b\xa0\u2009-\u202f]/;
const TYPOGRAPHIC = /[\xa0\u2009-\u202f]/;

/** Returns `text` without escapes, and with ASCII spaces and hyphens. */
export function decodeText(text: string, offsets?: number[]): string {
  if (!offsets && !SPECIAL.test(text)) return text;
  const decoded = unescapeAll(text, offsets);
  return TYPOGRAPHIC.test(decoded) ? decoded.replace(OTHER_SPACE, " ").replace(OTHER_HYPHEN, "-") : decoded;
}

/** The decoded text around a candidate. Indexes are relative to `text`, and offsets to the undecoded text. */
export class TextWindow {
  readonly text: string;
  /** The index of the candidate. */
  readonly index: number;
  readonly #detection: DetectionBuilder;
  readonly #start: number;
  readonly #rawBefore: string;
  readonly #rawAfter: string;
  #offsets: number[] | undefined;

  constructor(detection: DetectionBuilder, offset: number, lengthBefore: number, lengthAfter: number) {
    this.#detection = detection;
    this.#start = Math.max(0, offset - lengthBefore);
    this.#rawBefore = detection.text.slice(this.#start, offset);
    this.#rawAfter = detection.text.slice(offset, offset + lengthAfter);
    const before = decodeText(this.#rawBefore);
    this.index = before.length;
    this.text = before + decodeText(this.#rawAfter);
  }

  /** Returns the match of the sticky `pattern` at `index`. */
  matchAt(pattern: RegExp, index: number): RegExpExecArray | null {
    pattern.lastIndex = index;
    return pattern.exec(this.text);
  }

  /** Returns the text before `index`, with U+0000 for each placeholder, whose kind must not act as a label. */
  readBefore(index: number): string {
    return this.text.slice(0, index).replace(this.#detection.settings.placeholder.globalPattern, "\0");
  }

  toOffset(index: number): number {
    const rawLength = this.#rawBefore.length + this.#rawAfter.length;
    if (rawLength === this.text.length) return this.#start + index;
    if (!this.#offsets) {
      this.#offsets = [];
      unescapeAll(this.#rawBefore, this.#offsets);
      unescapeAll(this.#rawAfter, this.#offsets);
    }
    const offset = this.#offsets[index];
    if (offset === undefined) return this.#start + rawLength;
    return this.#start + offset + (index >= this.index ? this.#rawBefore.length : 0);
  }

  /** Adds a match from `start` to `end`, if the option `pii` includes `kind`. */
  addMatch(start: number, end: number, kind: PersonalKind): void {
    addPersonalMatch(this.#detection, this.toOffset(start), this.toOffset(end), kind);
  }
}

/** Where any other kind overlaps a secret, the secret's kind is reported. */
const UNAMBIGUOUS_KINDS: ReadonlySet<string> = new Set(["email", "card", "iban", "national-id"]);
export const LOWEST_PRIORITY = PRIORITY.heuristic + 1;

export function addPersonalMatch(
  detection: DetectionBuilder,
  start: number,
  end: number,
  kind: PersonalKind,
): void {
  if (!detection.settings.personalData?.kinds.has(kind)) return;
  detection.addMatch(start, end, kind, UNAMBIGUOUS_KINDS.has(kind) ? PRIORITY.vendorToken : LOWEST_PRIORITY);
}
