import { expect, test } from "vitest";
import { listBuiltInKeywords } from "../detectors/keyword-triggers.ts";
import { createMasker } from "../index.ts";
import { createSeededRandom } from "../testing/random.ts";
import { BLOCK_LENGTH } from "./block-scan.ts";
import { hasBucket, listPatterns } from "./buckets.ts";
import { MAX_WINDOW_LENGTH } from "./window.ts";

const { fill } = createSeededRandom(11);
const [known, longKnown] = ["<a9>", "<a19>"].map(fill);
const escaped = (text) => [...text].map((letter) => `\\u00${letter.charCodeAt(0).toString(16)}`).join("");
const mask = (text) => createMasker({ env: false, secrets: [known, longKnown] }).text(text);
// It must not repeat, or its middle would be skipped.
const FILLER = Array.from({ length: MAX_WINDOW_LENGTH / 10 }, () => fill("so it goes <d1> ")).join("");

const TEMPLATES = [
  "password=«hunter2»",
  "the key for staging is «<a20>7»",
  "«sk_live_<a24>»",
  `«${known}»`,
  `«${escaped(known)}»`,
  `«${longKnown}»`,
  `«${escaped(longKnown)}»`,
  `${escaped("password")}=«hunter2»`,
  "a%3Apin%3D«4821»",
  "db=app%3A«hunter22»%40db.internal",
];

function expectAround(edge, template) {
  const marked = ` ${fill(template)} `;
  const [text, masked] = [marked.replace(/[«»]/g, ""), marked.replace(/«.*»/, "█")];
  for (let at = Math.max(0, edge - text.length); at <= edge + 8; at++) {
    const output = mask(FILLER.slice(0, at) + text + FILLER.slice(0, 3000));
    expect(output.slice(at, -3000).replace(/\[REDACTED:[\w-]+\]/g, "█"), `at ${at}`).toBe(masked);
  }
}

test.each(TEMPLATES)("%j is found wherever a block or a window begins or ends", (template) => {
  for (const edge of [0, BLOCK_LENGTH, MAX_WINDOW_LENGTH - 2048, MAX_WINDOW_LENGTH - 1024])
    expectAround(edge, template);
});

test("a key is found at the end of a word that is longer than a window", () => {
  const word = Array.from({ length: MAX_WINDOW_LENGTH }, () => fill("a<d1>-")).join("");
  expect(mask(word + fill("sk_live_<a24>")).slice(word.length)).toBe("[REDACTED:stripe-secret-key]");
});

test.each(["\n", "\r\n", "\\n"])("a megabyte of base64 in lines that end in %j is untouched", (lineEnd) => {
  const text = Array.from({ length: 14_000 }, () => fill("<b76>")).join(lineEnd);
  expect(createMasker({ env: false }).find(text)).toEqual([]);
});

test("a short keyword is ignored in a digest, and matched in a form or a path", () => {
  const { text } = createMasker({ env: false });
  for (const prefix of ["PW7PBLax7+", "d8YGWi+6Pw+", "zQF9j0O1GhiYO/JR3pat/", "+BKey1k+", "R2XX7PW+"]) {
    const line = fill(`"integrity": "sha512-${prefix}<a60>=="`);
    expect(text(line)).toBe(line);
  }
  for (const prefix of [
    "q=ACME_KEY+",
    "q=a%0Apw+",
    "use+the+pw+",
    "q=git+config+shop.apiKey+",
    "https://app.internal/login/otp/",
  ])
    expect(text(fill(`${prefix}<a31>7`)).slice(prefix.length)).toMatch(/^\[REDACTED:[\w-]+\]$/);
});

test("keys in base64 are found however `+` and `/` break them up", () => {
  const { text } = createMasker({ env: false });
  for (let count = 0; count < 300; count++)
    for (const shape of ["<a1><b32>+ASb<b6>=", "<a1><b32>AIoT<b6>=", "BBDC-<b43>="])
      expect(text(`a ${fill(shape)} b`)).toMatch(/^a \[REDACTED:[\w-]+\] b$/);
});

test("every built-in keyword has a bucket from `pnpm generate:buckets`", () => {
  const unassigned = listBuiltInKeywords().filter((keyword) =>
    listPatterns(keyword).some(({ grams }) => !grams.some(hasBucket)),
  );
  expect(unassigned.map(({ text }) => text)).toEqual([]);
});

test.each(["zq", "badge", "türcode"])(
  "the custom name %j is found at every alignment, by its masker only",
  (name) => {
    const [custom, other] = [createMasker({ env: false, names: [name] }), createMasker({ env: false })];
    for (const key of [
      name,
      name.toUpperCase(),
      encodeURIComponent(name).replace(/^./, (letter) => escaped(letter)),
    ])
      for (const offset of [0, 1, 2, 3, BLOCK_LENGTH - 2, BLOCK_LENGTH - 1, MAX_WINDOW_LENGTH - 2050]) {
        const text = `${FILLER.slice(0, offset)}\n${key}=hunter22`;
        expect(custom.text(text)).toBe(text.replace("hunter22", "[REDACTED:secret]"));
        expect(other.text(text)).toBe(text);
      }
  },
);
