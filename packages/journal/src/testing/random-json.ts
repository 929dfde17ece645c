import fc from "fast-check";

const edgeCaseCharacter = fc.constantFrom(
  ...'ab !"#\\/\b\n\0\x1f\x7f\x80é\u07ff\u0800\u2028\ud7ff\ue000\ufb33\ufeff\uffff🙂\u{10ffff}',
);
const text = fc.oneof(
  fc.string({ unit: edgeCaseCharacter, maxLength: 9 }),
  fc.string({ unit: "binary" }),
  fc.string(),
);
const key = fc.oneof(
  fc.string({ unit: edgeCaseCharacter, maxLength: 2 }),
  fc.constantFrom("hash", "seq", "prev_hash", "10", "9", "hash2"),
);
const number = fc.oneof(
  fc.maxSafeInteger(),
  fc.integer({ min: -1e6, max: 1e6 }).map((whole) => whole / 1000),
  fc.double({ noNaN: true, noDefaultInfinity: true }),
);

export const { jsonValue, jsonObject } = fc.letrec((tie) => ({
  jsonValue: fc.oneof(
    { maxDepth: 3 },
    fc.oneof(text, number, fc.boolean(), fc.constant(null)),
    fc.array(tie("jsonValue"), { maxLength: 4 }),
    tie("jsonObject"),
  ),
  jsonObject: fc.dictionary(key, tie("jsonValue"), { maxKeys: 6 }),
}));

/** Returns a seeded generator of integers in [0, `limit`). */
export function createSeededRandom(seed) {
  let state = seed >>> 0;
  return (limit) => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
}

const escapeUnits = (character) =>
  character.replace(/[\s\S]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);

/** Serializes `value` on one line with random whitespace, key order, escapes and number formats. */
export function serializeRandomly(value, random) {
  const pick = (...choices) => choices[random(choices.length)];
  const space = () => pick("", "", " ", "\t \r");
  const list = (items) => items.map((item) => space() + item + space()).join(",") || space();
  if (typeof value === "string") {
    const listEncodings = (character) => [
      JSON.stringify(character).slice(1, -1),
      escapeUnits(character),
      character === "/" ? "\\/" : escapeUnits(character).replace(/[a-f]/g, (digit) => digit.toUpperCase()),
    ];
    return `"${[...value].map((character) => pick(...listEncodings(character))).join("")}"`;
  }
  if (typeof value === "number") {
    const padded = /^-?\d+$/.test(`${value}`)
      ? `${value}.0`
      : `${value}`.replace(/(\.\d+)$/, "$10").replace(/e-(\d)$/, "e-0$1");
    return pick(
      `${value}`,
      value.toExponential().toUpperCase(),
      value.toExponential(20),
      padded,
      value === 0 ? "-0" : padded,
    );
  }
  if (Array.isArray(value)) return `[${list(value.map((item) => serializeRandomly(item, random)))}]`;
  if (value === null || typeof value !== "object") return `${value}`;
  const members = Object.entries(value).map(([name, item]) => [
    random(100),
    `${serializeRandomly(name, random)}${space()}:${space()}${serializeRandomly(item, random)}`,
  ]);
  return `{${list(members.sort(([a], [b]) => a - b).map(([, member]) => member))}}`;
}
