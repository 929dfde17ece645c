import { skipAnsiSequences } from "./ansi.ts";
import { OPENING_BRACKET } from "./charsets.ts";
import type { DecodingCursor } from "./cursor.ts";
import { opensEscape } from "./escapes.ts";

export const DEFAULT_PLACEHOLDER = /\[REDACTED(?::[\w-]+){0,2}\]/g;
const DEFAULT_KIND_OFFSET = "[REDACTED:".length;
const MAX_PLACEHOLDER_LENGTH = 128;
const WORD_START = /(?<![\w.{}-])[\w{]/g;

/** Formats placeholders from a template, and recognizes them so that masking is idempotent. */
export class Placeholder {
  /** Matches the default placeholders and those of the template. */
  readonly globalPattern: RegExp;
  readonly #stickyPattern: RegExp;
  /** The template's literal parts at even indexes, and its variable names at odd indexes. */
  readonly #parts: string[];
  readonly #firstCode: number;
  /** The offsets in a placeholder at which a key name can start, like `password` in `[REDACTED:password]`. */
  readonly #nameOffsets: number[];

  constructor(template: string) {
    this.#parts = template.split(/\{(kind|fingerprint)\}/);
    this.#firstCode = template.charCodeAt(0);
    const templateSource = this.#parts
      .filter((_, index) => index % 2 === 0)
      .map((literal) => literal.replace(/[^\w\s]/g, "\\$&"))
      .join("[a-z0-9-]+");
    this.#stickyPattern = new RegExp(`${DEFAULT_PLACEHOLDER.source}|${templateSource}`, "y");
    this.globalPattern = new RegExp(this.#stickyPattern, "g");
    const wordOffsets = [...template.matchAll(WORD_START)].map((match) => match.index);
    this.#nameOffsets = [...new Set([DEFAULT_KIND_OFFSET, ...wordOffsets])];
  }

  get hasFingerprint(): boolean {
    return this.#parts.some((part, index) => index % 2 === 1 && part === "fingerprint");
  }

  format(kind: string, fingerprint = ""): string {
    const parts = this.#parts;
    let text = parts[0] as string;
    for (let index = 1; index < parts.length; index += 2)
      text += (parts[index] === "kind" ? kind : fingerprint) + parts[index + 1];
    return text;
  }

  /** Whether a placeholder starts at `offset`, after any ANSI sequences. */
  startsAt(cursor: DecodingCursor, offset: number): boolean {
    return this.#findEnd(cursor, offset) >= 0;
  }

  /** Whether the key name that starts at `offset` is part of a placeholder. */
  containsNameAt(cursor: DecodingCursor, offset: number): boolean {
    for (const nameOffset of this.#nameOffsets)
      if (nameOffset <= offset && this.#findEnd(cursor, offset - nameOffset) > offset) return true;
    return false;
  }

  /** Whether a placeholder overlaps [`start`, `end`). */
  overlaps(cursor: DecodingCursor, start: number, end: number): boolean {
    const { units } = cursor;
    const firstCode = this.#firstCode;
    for (let offset = Math.max(0, start - MAX_PLACEHOLDER_LENGTH); offset < end; offset++) {
      const code = units[offset];
      if ((code === OPENING_BRACKET || code === firstCode) && this.#findEnd(cursor, offset) > start)
        return true;
    }
    return false;
  }

  /** Returns the end of the placeholder that starts at `offset`, or -1. */
  #findEnd({ text, units }: DecodingCursor, offset: number): number {
    const start = opensEscape(units[offset] ?? 0) ? skipAnsiSequences(text, offset) : offset;
    if (units[start] !== OPENING_BRACKET && units[start] !== this.#firstCode) return -1;
    this.#stickyPattern.lastIndex = start;
    return this.#stickyPattern.test(text) ? this.#stickyPattern.lastIndex : -1;
  }
}
