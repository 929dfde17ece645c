// A name that a field or a cue identifies once may occur again, without one, in the same span or value.
import { NOT_A_NAME } from "../../rules/personal-data.ts";
import type { MaskedValue, Match, Settings } from "../../types.ts";
import { getMatchedSecret } from "../match.ts";
import { decodeText, LOWEST_PRIORITY } from "./window.ts";

const REPEATED_KINDS = new Set(["name", "address", "phone", "date-of-birth", "national-id"]);
/** A word, or one character of a script that has no spaces. */
const TOKEN = /\p{Lo}|(?:(?!\p{Lo})[\p{L}\p{M}\d])+/gu;
const TRIMMED = /[\p{L}\d](?:.*[\p{L}\p{M}\d])?/su;
const WORD_CHARACTER = /(?!\p{Lo})[\p{L}\p{M}\d_]/u;
/** A value is split at these, so that replacing a part cannot change the structure of JSON. */
const JSON_PUNCTUATION = /["[\]{}\\\0]|[,:](?= *(?:[\d-]|true|false|null))/;
const JSON_LITERAL = /^(?:true|false|null)$/;
/** Several words, a capitalized word, two ideographs, or a number that is too long to occur by chance. */
const DISTINCTIVE = /\p{L}.*\s\S|\S\s.*\p{L}|^\p{Lu}.{2}|\p{Lo}{2}|(?:\d\D{0,2}){5}/u;

/** The personal values of one span or value. They are collected first, and searched for afterwards. */
export class RepeatedValues {
  isCollecting = true;
  readonly #settings: Settings;
  /** A phrase is stored in lower case, and matches in any case. One word matches only as it was written. */
  readonly #kindsByValue = new Map<string, string>();
  readonly #lengthsByFirstToken = new Map<string, Set<number>>();

  constructor(settings: Settings) {
    this.#settings = settings;
  }

  get isEmpty(): boolean {
    return this.#kindsByValue.size === 0;
  }

  /** Adds the distinctive values of `matches`, and each word of a name. */
  addMatches(text: string, matches: readonly Match[]): void {
    for (const match of matches) {
      const { kind } = match;
      if (!REPEATED_KINDS.has(kind)) continue;
      const value = decodeText(getMatchedSecret(text, match));
      const words = kind === "name" ? value.split(/[\s,+]+/).filter((word) => !NOT_A_NAME.test(word)) : [];
      for (const part of [value, ...words]) this.addValue({ kind, value: part }, DISTINCTIVE);
    }
  }

  addValue({ kind, value }: MaskedValue, shape?: RegExp): void {
    for (const part of value
      .replace(this.#settings.placeholder.globalPattern, "\0")
      .split(JSON_PUNCTUATION)) {
      const trimmed = TRIMMED.exec(part)?.[0];
      if (!trimmed || JSON_LITERAL.test(trimmed) || shape?.test(trimmed) === false) continue;
      const firstToken = trimmed.match(TOKEN)?.[0].toLowerCase() ?? "";
      const lengths = this.#lengthsByFirstToken.get(firstToken) ?? new Set();
      this.#lengthsByFirstToken.set(firstToken, lengths.add(trimmed.length));
      this.#kindsByValue.set(toLookupKey(trimmed), kind);
    }
  }

  /** Returns the unmerged occurrences in `text` that are whole words. */
  findMatches(text: string): Match[] {
    const { placeholder, isAllowed } = this.#settings;
    const decoded = decodeText(text).replace(placeholder.globalPattern, (found) => "\0".repeat(found.length));
    const matches: Match[] = [];
    let offsets: number[] | undefined;
    for (const { 0: token, index } of decoded.matchAll(TOKEN)) {
      for (const length of this.#lengthsByFirstToken.get(token.toLowerCase()) ?? []) {
        const value = decoded.slice(index, index + length);
        const kind = this.#kindsByValue.get(toLookupKey(value));
        const isWholeWord = /\p{Lo}$/u.test(value) || !WORD_CHARACTER.test(decoded.charAt(index + length));
        if (!kind || !isWholeWord || isAllowed?.(value, kind)) continue;
        if (!offsets) {
          offsets = [];
          decodeText(text, offsets);
        }
        const [start = 0, end = text.length] = [offsets[index], offsets[index + length]];
        const priority = LOWEST_PRIORITY;
        matches.push({
          start,
          end,
          kind,
          priority,
          triggerOffset: start,
          secret: undefined,
          encoded: undefined,
        });
      }
    }
    return matches;
  }
}

const toLookupKey = (value: string) => (value.includes(" ") ? value.toLowerCase() : value);
