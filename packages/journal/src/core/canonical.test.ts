import { runInNewContext } from "node:vm";
import fc from "fast-check";
import { canonicalize } from "json-canonicalize";
import { expect, test } from "vitest";
import { canonicalJson } from "../index.ts";
import { jsonValue } from "../testing/random-json.ts";

test("equals json-canonicalize", () => {
  fc.assert(
    fc.property(jsonValue, (value) => canonicalJson(value) === canonicalize(value)),
    { seed: 1, numRuns: 2000 },
  );
});

test("a key named toJSON or __proto__ is a key like any other", () => {
  const text = '{"__proto__":{"a":1},"b":[],"toJSON":{"x":1,"y":2}}';
  expect(canonicalJson(JSON.parse('{"toJSON":{"y":2,"x":1},"b":[],"__proto__":{"a":1}}'))).toBe(text);
});

test("leaves out undefined members, and takes objects from other realms", () => {
  expect(canonicalJson({ a: undefined, b: -0, c: runInNewContext("({ d: [1] })") })).toBe(
    '{"b":0,"c":{"d":[1]}}',
  );
});

test.each([
  [undefined],
  [Number.NaN],
  [1 / 0],
  [1n],
  [new Date(0)],
  [new Map()],
  [new Array(1)],
  ["\ud800"],
  [{ "\udc00": 1 }],
  [() => {}],
])("refuses %o", (value) => expect(() => canonicalJson(value)).toThrow(TypeError));
