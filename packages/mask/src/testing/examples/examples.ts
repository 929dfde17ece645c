import type { SeededRandom } from "../random.ts";

/** Templates for `SeededRandom.fill`, so that no token-shaped literal is committed. */
interface RuleExamples {
  /** Texts that contain one secret, between « and ». */
  positive: string[];
  /** Similar texts that must stay unchanged. */
  negative: string[];
}

export type ExamplesByRuleId = Record<string, RuleExamples>;

/** Fills a positive example. If `template` has no « and », `secret` is the whole of `text`. */
export function fillExample(template: string, { fill }: Pick<SeededRandom, "fill">) {
  const parts = template.split(/[«»]/).map(fill);
  const [before = "", secret = "", after = ""] = parts.length === 1 ? ["", ...parts] : parts;
  return { before, secret, after, text: before + secret + after };
}
