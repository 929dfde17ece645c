// ANSI colour sequences. Each is decoded as part of the character that follows it.
import { BACKSLASH } from "./charsets.ts";
import { getCodeOrZero } from "./code-units.ts";

export const ESCAPE = 27;

const OPENER = String.raw`(?:\x1b|\\+(?:u001[bB]|x1[bB]))`;
const SEQUENCES = new RegExp(`(?:${OPENER}\\[[\\d;]{0,40}(?:[mK]|$)){1,8}`, "y");
/** Matches backwards from the `[` or a `;` of the last sequence. */
const SEQUENCES_BEFORE = new RegExp(
  `(?<=((?:${OPENER}\\[[\\d;]{0,40}[mK]){0,7}${OPENER}\\[[\\d;]{0,40}))`,
  "y",
);

/** Returns the end of the sequences at `offset`, or `offset`. The text may end inside a sequence. */
export function skipAnsiSequences(text: string, offset: number): number {
  if (getCodeOrZero(text, offset) !== ESCAPE && getCodeOrZero(text, offset) !== BACKSLASH) return offset;
  SEQUENCES.lastIndex = offset;
  return SEQUENCES.test(text) ? SEQUENCES.lastIndex : offset;
}

/** Returns the start of the consecutive sequences if `offset` is inside one, after its `[`. Otherwise -1. */
export function findAnsiSequenceStart(text: string, offset: number): number {
  SEQUENCES_BEFORE.lastIndex = offset;
  const length = SEQUENCES_BEFORE.exec(text)?.[1]?.length;
  return length ? offset - length : -1;
}
