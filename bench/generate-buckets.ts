// Writes `packages/mask/src/prefilter/buckets.generated.ts`: for each stem, the group and the bucket that ordinary text sets off
// least. It counts in the prose and code of this repository's dependencies, not in the text that benchmarks time.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { listBuiltInKeywords } from "@spanward/mask/detectors/keyword-triggers";
import { type Gram, listPatterns } from "@spanward/mask/prefilter/buckets";
import { BUCKET_LAYOUTS, CASE_FOLD_MASK } from "@spanward/mask/prefilter/patterns";
import { createSeededRandom } from "@spanward/mask/testing/random";
import { createWorkload, loadTexts } from "./workload.ts";

const ROOT = join(import.meta.dirname, "..");
const SAMPLE_BYTES = 16e6;
const ROUNDS = 60;
/** The first rounds choose a little at random, so that early choices do not bind later ones. */
const FIRST_NOISE = 200;
/** Patterns that share a group are told apart only by comparing them. */
const SHARED_COST = 3;

const { span } = createWorkload({ texts: loadTexts([join(ROOT, "node_modules/.pnpm")]) });
const sample = Buffer.from(span(SAMPLE_BYTES), "latin1");
const groupCounts = new Map<number, number>();
for (let at = 0; at + 4 <= sample.length; at++) {
  const group = sample.readInt32BE(at) & (CASE_FOLD_MASK * 0x01010101);
  groupCounts.set(group, (groupCounts.get(group) ?? 0) + 1);
}

/** How often each key occurs, in each layout. */
const counts = new Map<string, number>();
for (const [group, count] of groupCounts) {
  const digits = (group >>> 0).toString(16).padStart(8, "0");
  for (const layout of new Set(BUCKET_LAYOUTS)) {
    const key = digits.replace(/../g, (byte, at) => (layout[at / 2] === "x" ? byte : ".."));
    counts.set(key, (counts.get(key) ?? 0) + count);
  }
}
const countOf = (key: string) => counts.get(key) ?? 0;

interface Choice {
  group: Gram;
  bucket: number;
}

/** Each bucket's first halves, second halves and whole groups, with how many patterns use each. */
const buckets = BUCKET_LAYOUTS.map(() => [0, 1, 2].map(() => new Map<string, number>()));
const partsOf = ({ key }: Gram) => [key.slice(0, 4), key.slice(4), key];

function use({ group, bucket }: Choice, change: number): void {
  for (const [side, part] of partsOf(group).entries()) {
    const uses = (buckets[bucket][side].get(part) ?? 0) + change;
    if (uses === 0) buckets[bucket][side].delete(part);
    else buckets[bucket][side].set(part, uses);
  }
}

function costOf({ group, bucket }: Choice): number {
  const [first, second] = partsOf(group);
  const [firsts, seconds, whole] = buckets[bucket];
  if (whole.has(group.key)) return SHARED_COST * countOf(group.key);
  if (buckets.some(([, , others]) => others.has(group.key))) return Infinity;
  let cost = firsts.has(first) || seconds.has(second) ? 0 : countOf(group.key);
  if (!firsts.has(first)) for (const other of seconds.keys()) cost += countOf(first + other);
  if (!seconds.has(second)) for (const other of firsts.keys()) cost += countOf(other + second);
  return cost;
}

/** The second bucket also holds escapes, so it takes only groups that no letter of ordinary text begins. */
const fits = ({ group, bucket }: Choice) =>
  BUCKET_LAYOUTS[bucket] === group.layout && (bucket !== 1 || group.key.slice(2, 4) >= "80");

const options = listBuiltInKeywords()
  .flatMap(listPatterns)
  .map(({ grams: groups }) =>
    groups.flatMap((group) => BUCKET_LAYOUTS.map((_, bucket) => ({ group, bucket }))).filter(fits),
  );
const chosen: Choice[] = [];
const { next } = createSeededRandom(1);
for (let round = 0; round < ROUNDS; round++) {
  const noise = FIRST_NOISE * Math.max(0, 1 - round / (ROUNDS - 5));
  for (const [index, choices] of options.entries()) {
    if (round > 0) use(chosen[index], -1);
    const costs = choices.map((choice) => costOf(choice) + noise * next());
    chosen[index] = choices[costs.indexOf(Math.min(...costs))];
    use(chosen[index], 1);
  }
}

const entries = chosen
  .sort((a, b) => countOf(a.group.key) - countOf(b.group.key))
  .map(({ group, bucket }) => `${group.key}:${bucket}`);
const lines = [...new Set(entries)].join(" ").replace(/(.{90,}?) /g, "$1\n  ");
writeFileSync(
  join(ROOT, "packages/mask/src/prefilter/buckets.generated.ts"),
  `// Written by \`pnpm place-stems\`. It decides only how fast the sweep is, never what it finds.
/** Groups, the rarest first, each with its bucket. */
export const PLACES = \`\n  ${lines}\`;\n`,
);
