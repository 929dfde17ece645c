// Selects the 4-byte gram that identifies each keyword pattern, and its bucket. A bucket accepts the cross product
// of its first pairs and second pairs, so the assignment minimizes how often ordinary text matches.

import { toCodes } from "../text/code-units.ts";
import { HEX } from "../text/encodings.ts";
import { BUCKET_ASSIGNMENTS } from "./buckets.generated.ts";
import { BUCKET_LAYOUTS, CASE_FOLD_MASK, type Keyword } from "./patterns.ts";

export interface Gram {
  /** The index of the gram's first byte in the keyword. At -1, that byte is a wildcard. */
  keywordIndex: number;
  layout: string;
  /** The bytes in hexadecimal, with `..` for a wildcard. */
  key: string;
}

function createGram(bytes: number[], keywordIndex: number): Gram {
  const gramBytes = [
    bytes[keywordIndex],
    bytes[keywordIndex + 1],
    bytes[keywordIndex + 2],
    bytes[keywordIndex + 3],
  ];
  return {
    keywordIndex,
    layout: gramBytes.map((byte) => (byte === undefined ? "." : "x")).join(""),
    key: gramBytes.map((byte) => (byte === undefined ? ".." : HEX[byte])).join(""),
  };
}

/** Lists the distinct case-folded byte sequences that represent a keyword. */
export function listVariants({ text }: Keyword): number[][] {
  const variants = new Set([text, text.toUpperCase(), text.normalize("NFD"), text.replaceAll(" ", "+")]);
  const folded = Array.from(variants, (variant) => toCodes(variant).map((code) => code & CASE_FOLD_MASK));
  return [...new Map(folded.map((bytes) => [bytes.join(), bytes])).values()];
}

/** Lists each variant of `keyword` at odd and at even alignment, with the grams that could identify it. */
export function listPatterns(keyword: Keyword): { bytes: number[]; grams: Gram[] }[] {
  return listVariants(keyword).flatMap((bytes) =>
    [-1, 0].map((keywordIndex) => {
      const grams = [createGram(bytes, keywordIndex)];
      for (let offset = keywordIndex + 2; offset + 3 <= bytes.length; offset += 2)
        grams.push(createGram(bytes, offset));
      return { bytes, grams };
    }),
  );
}

const assignments = new Map(
  BUCKET_ASSIGNMENTS.trim()
    .split(/\s+/)
    .map((entry, rank) => [entry.slice(0, 8), { bucket: Number(entry.slice(9)), rank }]),
);

export const hasBucket = ({ key }: Gram): boolean => assignments.has(key);

/** Selects the rarest of `grams` that has an assignment. Without any, it uses the last bucket of a gram's layout. */
export function selectBucket(grams: Gram[]): { keywordIndex: number; bucket: number } {
  const getRank = ({ key, layout }: Gram) =>
    assignments.get(key)?.rank ?? assignments.size + Number(layout !== "xxxx");
  const { key, keywordIndex, layout } = grams.reduce((best, gram) =>
    getRank(gram) < getRank(best) ? gram : best,
  );
  return { keywordIndex, bucket: assignments.get(key)?.bucket ?? BUCKET_LAYOUTS.lastIndexOf(layout) };
}
