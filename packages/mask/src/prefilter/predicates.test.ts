import { expect, test, vi } from "vitest";
import { createMasker } from "../index.ts";
import { generateText } from "../testing/fuzz.ts";
import { createSeededRandom } from "../testing/random.ts";

/** Loads a second copy of the masker, whose keywords call their detectors unconditionally. */
async function createMaskerWithoutPredicates() {
  vi.resetModules();
  const { listBuiltInKeywords } = await import("../detectors/keyword-triggers.ts");
  const { initializeTables, TRUNCATION_MARKERS } = await import("./tables.ts");
  initializeTables(() =>
    listBuiltInKeywords().map((keyword) =>
      TRUNCATION_MARKERS.includes(keyword) ? keyword : { ...keyword, predicate: undefined },
    ),
  );
  return (await import("../index.ts")).createMasker({ env: false });
}

test("the predicates reject no keyword whose detector finds a secret", async () => {
  const [filtered, unfiltered] = [createMasker({ env: false }), await createMaskerWithoutPredicates()];
  const texts = Array.from({ length: 1500 }, (_, seed) => generateText(createSeededRandom(seed)));
  expect(texts.filter((text) => filtered.text(text) !== unfiltered.text(text))).toEqual([]);
});
