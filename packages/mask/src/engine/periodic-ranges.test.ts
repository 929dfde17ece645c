import { expect, test } from "vitest";
import { createMasker } from "../index.ts";
import { createSeededRandom, encodeBase64 } from "../testing/random.ts";

const { fill } = createSeededRandom(4);
const mask = (text) => createMasker({ env: false }).text(text);
const repeatToLength = (unit, length = 2 ** 20) => unit.repeat(length / unit.length);
const key = fill("sk_live_<a24>");
const PLACEHOLDER = "[REDACTED:stripe-secret-key]";

test.each(["password,", "secret\t", "curl,", "api_key ", "Cookie=", "%41", "a."])(
  "a periodic range of %j is unchanged, and the secrets around it are masked",
  (unit) => {
    const wrap = (secret) =>
      JSON.stringify([secret, repeatToLength(unit), secret, repeatToLength(unit), secret]);
    expect(mask(wrap(key)) === wrap(PLACEHOLDER)).toBe(true);
  },
);

test("a secret that repeats is masked every time", () => {
  const repeatCount = 4000;
  expect(mask(`${key} `.repeat(repeatCount)) === `${PLACEHOLDER} `.repeat(repeatCount)).toBe(true);
});

test("a secret that contains a periodic range is masked entirely", () => {
  const known = `${fill("<a12>")}${repeatToLength("ab", 2 ** 16)}${fill("<a12>")}`;
  expect(createMasker({ env: false, secrets: [known] }).text(`a ${known} b`)).toBe(
    "a [REDACTED:known-secret] b",
  );
  expect(mask(`{"password":"${repeatToLength("ab", 2 ** 16)}"}`)).toBe('{"password":"[REDACTED:password]"}');
});

test.each([0, 1, 2])("a secret in base64 is found after padding, at offset %i", (offset) => {
  const wrap = (secret) => encodeBase64(`file${" ".repeat(2 ** 16 + offset)}${secret}`);
  expect(mask(wrap(key)) === wrap(PLACEHOLDER)).toBe(true);
});

test("a text that diverges inside a cached periodic range has the same result as without the cache", () => {
  const periodicText = repeatToLength(`password${",title".repeat(38)},`, 2 ** 17);
  for (let end = 2 ** 16; end < 2 ** 16 + 256; end += 6) {
    const { text } = createMasker({ env: false });
    text(periodicText);
    const table = `${periodicText.slice(0, end)}\n${"Tr0ub4dor,".repeat(70)}end`;
    expect(text(table).slice(end)).toBe(mask(table).slice(end));
  }
});
