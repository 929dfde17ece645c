import { expect, test } from "vitest";
import { createMasker } from "../../index.ts";
import { WRAPPERS } from "../../testing/corpus.ts";
import { CARRIERS } from "../../testing/everyday.ts";
import { fillExample } from "../../testing/examples/examples.ts";
import { TOKEN_EXAMPLES } from "../../testing/examples/vendors.ts";
import { createSeededRandom } from "../../testing/random.ts";
import { countJsonDocuments, leaksSecret } from "../../testing/score.ts";
import { TOKEN_RULES } from "./index.ts";

const masker = createMasker({ env: false });
const carriers = [
  ...Object.values(CARRIERS).map((embed) => (token) => embed(token, "value", false)),
  ...Object.values(WRAPPERS).map((wrap) => (token) => wrap(`It fails with ${token} set.`)),
  (token) => `密钥${token}已过期`,
  (token) => `ключ—${token}`,
];

test("the rules cover more than 200 kinds", () => {
  expect(new Set(TOKEN_RULES.map((rule) => rule.kind)).size).toBeGreaterThan(200);
});

test("every rule has a unique id, with positive and negative examples", () => {
  const idsWithExamples = Object.entries(TOKEN_EXAMPLES)
    .filter(([, { positive, negative }]) => positive.length > 0 && negative.length > 0)
    .map(([id]) => id);
  expect(TOKEN_RULES.map((rule) => rule.id).sort()).toEqual(idsWithExamples.sort());
});

test("the rules are frozen", () => {
  const objects = [TOKEN_RULES, ...TOKEN_RULES, ...TOKEN_RULES.map((rule) => rule.anchors)];
  expect(objects.filter((object) => !Object.isFrozen(object))).toEqual([]);
});

test.each(TOKEN_RULES.map(({ id, kind }, seed) => [id, kind, seed]))(
  "%s masks its positive examples in every carrier, and keeps its negative examples",
  (id, kind, seed) => {
    const random = createSeededRandom(seed);
    for (const template of TOKEN_EXAMPLES[id].positive) {
      const { before, secret, after, text } = fillExample(template, random);
      expect(masker.text(`a ${text} b`)).toBe(`a ${before}[REDACTED:${kind}]${after} b`);
      for (const embed of carriers) {
        const output = masker.text(embed(text));
        expect(leaksSecret(output, secret), output).toBe(false);
        expect(countJsonDocuments(output)).toBe(countJsonDocuments(embed(text)));
      }
    }
    for (const template of TOKEN_EXAMPLES[id].negative) {
      const text = `a ${random.fill(template)} b`;
      for (const wrap of Object.values(WRAPPERS)) expect(masker.text(wrap(text))).toBe(wrap(text));
    }
  },
);
