import { expect, test } from "vitest";
import { createMasker } from "../index.ts";
import { createSeededRandom } from "../testing/random.ts";
import { leaksSecret } from "../testing/score.ts";

const masker = createMasker({ env: false });
const { fill } = createSeededRandom(7);

test.each([48, 100, 160, 5000])("a body of %i characters is masked completely", (length) => {
  for (const prefix of ["sk_live_", "ghp_", "sk-proj-", "hf_"])
    expect(masker.text(fill(`a ${prefix}<a${length}> b`))).toMatch(/^a \[REDACTED:[\w-]+\] b$/);
});

test("a truncated token is masked", () => {
  for (const template of [
    "sk_live_<a32>",
    "sk-ant-api03-<u93>",
    "ghp_<a36>",
    "AKIA<B16>",
    "xoxb-<d12>-<d13>-<a24>",
    "{jwt}.<u43>",
  ]) {
    const key = fill(template);
    for (const end of key.length > 32 ? ["", "...", "…[truncated]"] : ["", "..."])
      expect(masker.text(`{"note":"${key.slice(0, Math.ceil(key.length * 0.6))}${end}`)).toMatch(
        /^\{"note":"\[REDACTED:[\w-]+\](\.{3}|…\[truncated\])?$/,
      );
  }
});

test("an AWS key id that ends in EXAMPLE is masked, with the secret after it", () => {
  expect(masker.text(fill(`AKIA${"IOSFODNN7"}EXAMPLE <b40>`))).toBe(
    "[REDACTED:aws-access-key-id] [REDACTED:aws-secret-key]",
  );
});

test("a token is found directly after padding, and when every character is escaped", () => {
  const key = fill("sk_live_<a24>");
  expect(masker.text(`${"x".repeat(5000)}${key}`)).toBe(`${"x".repeat(5000)}[REDACTED:stripe-secret-key]`);
  const codes = [...key].map((character) => character.charCodeAt(0).toString(16));
  for (const escapeCode of [
    (code) => `%${code}`,
    (code) => `\\u00${code}`,
    (code) => `&#x${code};`,
    (code) => `%25${code}`,
    (code) => `\\x${code}`,
  ])
    expect(masker.text(`a ${codes.map(escapeCode).join("")} b`)).toBe("a [REDACTED:stripe-secret-key] b");
});

test("a token is found between any number of letters of a non-Latin script", () => {
  const { int, pick } = createSeededRandom(8);
  const createLetters = (firstCode) =>
    Array.from({ length: 1 + int(24) }, () => String.fromCharCode(firstCode + int(10))).join("");
  for (let count = 0; count < 600; count++) {
    const firstCode = pick([0x430, 0x441, 0x631, 0xe41, 0x3061, 0x4e61, 0x4e20]);
    const before =
      pick(["", "see ", "v2", fill("<uuid>"), `${createLetters(firstCode)}ok`]) + createLetters(firstCode);
    const [between, after] = [
      createLetters(firstCode),
      pick(["", createLetters(firstCode), `${createLetters(firstCode)} ok`]),
    ];
    expect(masker.text(fill(`${before}sk_live_<a24>${between}ghp_<a36>${after}`))).toBe(
      `${before}[REDACTED:stripe-secret-key]${between}[REDACTED:github-token]${after}`,
    );
  }
});

test.each(["sk-", "sk_live_", "AIza--"])(
  "a long word of repeated %j is kept, and a token at its end is masked",
  (unit) => {
    // The extra dash makes the period too long for the engine to skip the word as a repeat.
    const filler = `${unit.repeat(2 ** 12 / unit.length)}-`.repeat(2 ** 7);
    expect(masker.text(filler) === filler).toBe(true);
    const body = createSeededRandom(1).fill("<a2000>");
    expect(leaksSecret(masker.text(`${filler}-${["sk", "live", body].join("_")}`).slice(-3000), body)).toBe(
      false,
    );
  },
);
