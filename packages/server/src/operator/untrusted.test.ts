import fc from "fast-check";
import { expect, test } from "vitest";
import {
  createExcerpt,
  HOMOGLYPH_WARNING,
  INVISIBLE_CHARACTER_WARNING,
  splitInvisibleCharacters,
  toVisibleIndentedJson,
  toVisibleJson,
} from "./untrusted.ts";

const createFullExcerpt = (args) => createExcerpt(args, Number.POSITIVE_INFINITY, () => 1);

test.each([
  ["a right-to-left override", "\u202e"],
  ["an isolate", "\u2066"],
  ["a zero-width space", "\u200b"],
  ["a soft hyphen", "\u00ad"],
  ["a no-break space", "\u00a0"],
  ["a line separator", "\u2028"],
  ["a tag character", "\u{e0041}"],
  ["a variation selector", "\u{e0100}"],
  ["a Hangul filler", "\u3164"],
  ["a blank Braille pattern", "\u2800"],
  ["an escape", "\u001b"],
])("escapes %s", (_, invisible) => {
  expect(splitInvisibleCharacters(`a${invisible}${invisible}b`)).toEqual(["a", { invisible, count: 2 }, "b"]);
  expect(toVisibleJson(`a${invisible}b`)).toMatch(/^"a(\\u[0-9a-f]{4})+b"$/);
  expect(createFullExcerpt({ note: invisible }).warnings).toEqual([INVISIBLE_CHARACTER_WARNING]);
});

test("leaves visible text in any script unchanged", () => {
  const text = "Grüße, привет, שלום, 你好, नमस्ते, tiếng Việt 👍";
  expect(splitInvisibleCharacters(text)).toEqual([text]);
  expect(createFullExcerpt({ text, lines: "one\ntwo" }).warnings).toEqual([]);
});

test("escapes combining marks after the fourth, and warns about homoglyphs", () => {
  expect(splitInvisibleCharacters(`e${"\u0301".repeat(50)}`)[1]).toEqual({ invisible: "\u0301", count: 46 });
  expect(createFullExcerpt({ to: "p\u0430ypal.example" }).warnings).toEqual([HOMOGLYPH_WARNING]);
});

test("splitting and escaping are lossless", () => {
  fc.assert(
    fc.property(fc.string({ unit: "binary" }), (text) => {
      const segments = splitInvisibleCharacters(text).map(
        (segment) => segment.invisible?.repeat(segment.count) ?? segment,
      );
      expect(segments.join("")).toBe(text);
      expect(JSON.parse(toVisibleIndentedJson({ [text]: text }))).toEqual({ [text]: text });
    }),
    { seed: 1 },
  );
});

test("quotes keys that could be mistaken for paths", () => {
  expect(createFullExcerpt({ a: { b: 1 }, "a.b": 2, list: [{}, []], "x: 1\ny": null }).fields).toEqual([
    { path: "a.b", value: 1 },
    { path: '"a.b"', value: 2 },
    { path: "list[0]", value: {} },
    { path: "list[1]", value: [] },
    { path: '"x: 1\\ny"', value: null },
  ]);
});

test("isComplete is false when the fields exceed maxLength", () => {
  const createExcerptWithin = (maxLength) => createExcerpt({ a: 1, b: 2 }, maxLength, () => 10);
  expect(createExcerptWithin(20)).toMatchObject({ isComplete: true, fields: { length: 2 } });
  expect(createExcerptWithin(19)).toMatchObject({ isComplete: false, fields: { length: 1 } });
});
