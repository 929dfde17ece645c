import fc from "fast-check";
import { canonicalize } from "json-canonicalize";
import { expect, test } from "vitest";
import { chain, joinLines, sha256 } from "../../testing/journals.ts";
import { createSeededRandom, jsonObject, serializeRandomly } from "../../testing/random-json.ts";
import { MAX_DEPTH } from "../reference/parse-line.ts";
import { verifyBlock } from "../reference/verify-block.ts";
import { AcceleratedBlockVerifier } from "./block-verifier.ts";
import { PADDING_BYTES } from "./canonicalizer.ts";

const TOKENS = [
  ...'"\\,:{}[]019-+.eEtu \t\r\n\0é\ufeff',
  ...[
    '"a":1,',
    '"v":3,',
    '"seq":0,',
    "\\u0061",
    "\\ud800",
    "\\/",
    "null",
    ".0",
    "e999",
    "9007199254740993",
    "",
  ],
];

function toBlock(content) {
  const bytes = Buffer.from(content);
  const buffer = new SharedArrayBuffer(bytes.length + PADDING_BYTES);
  bytes.copy(Buffer.from(buffer));
  return { buffer, length: bytes.length };
}

/** Asserts that `verifier` accepts `content` exactly if the reference path does, with an equal report. */
function expectEquivalent(verifier, content, anchorHashes = []) {
  const expected = verifyBlock(Buffer.from(content), new Set(anchorHashes));
  expect(verifier.tryAccept(toBlock(content)), `${content}`).toEqual(expected.fault ? undefined : expected);
  return expected.fault?.cause ?? "VALID";
}

/** Returns a verifier whose line matcher has compiled a pattern for `body`. */
function createWarmVerifier(body, anchorHashes = []) {
  const verifier = new AcceleratedBlockVerifier(anchorHashes);
  const lines = chain(Array(200).fill(body)).map((record) => canonicalize(record));
  expect(verifier.tryAccept(toBlock(joinLines(lines))).recordOffsets).toHaveLength(200);
  return verifier;
}

test("valid journals get equal reports in any serialization", () => {
  const flaggableFields = fc.record(
    { type: fc.constantFrom("rotation", "rotate", "t", 1), v: fc.constantFrom(1, 2, 3, "1", null) },
    { requiredKeys: [] },
  );
  const body = fc.tuple(jsonObject, flaggableFields).map(([object, fields]) => ({ ...object, ...fields }));
  fc.assert(
    fc.property(fc.array(body, { minLength: 1, maxLength: 4 }), fc.nat(), (bodies, seed) => {
      const random = createSeededRandom(seed);
      const records = chain([...bodies, ...bodies]);
      const anchorHashes = [records[random(records.length)].hash.slice("sha256:".length)];
      const verifier = createWarmVerifier(bodies[0], anchorHashes);
      const serializeWithPadding = (record) => `\r\n\ufeff ${serializeRandomly(record, random)}\r`;
      for (const serialize of [(record) => canonicalize(record), serializeWithPadding]) {
        expect(expectEquivalent(verifier, joinLines(records.map(serialize)), anchorHashes)).toBe("VALID");
      }
    }),
    { seed: 1, numRuns: 100 },
  );
});

test("corrupted journals are accepted only if the reference path accepts them", () => {
  const body = { a: [1, -2.5, { b: null }, []], c: 'x"\\\né', f: {}, m: { a: 0, b: 10 }, type: "t", v: 1 };
  const records = chain([body, body]);
  const [firstLine, originalLine] = records.map((record) => canonicalize(record));
  const verifiers = [new AcceleratedBlockVerifier([]), createWarmVerifier(body)];
  const random = createSeededRandom(1);
  const outcomes = new Set();
  for (let round = 0; round < 4000; round++) {
    const offset = [random(70), originalLine.length - random(40), random(originalLine.length)][random(3)];
    const line =
      originalLine.slice(0, offset) + TOKENS[random(TOKENS.length)] + originalLine.slice(offset + random(3));
    // Hashing the line as written catches an accelerator that treats a non-canonical line as canonical.
    const rawHash = sha256(line.replace(`"hash":"${records[1].hash}",`, ""));
    const withCorruptedByte = Buffer.from(joinLines([firstLine, originalLine]));
    withCorruptedByte[random(withCorruptedByte.length - 1)] = random(256);
    for (const content of [
      joinLines([firstLine, line]),
      joinLines([firstLine, line.replace(records[1].hash, rawHash)]),
      withCorruptedByte,
    ]) {
      for (const verifier of verifiers) outcomes.add(expectEquivalent(verifier, content));
    }
  }
  expect([...outcomes].sort().join(" ")).toBe(
    "BAD_UNICODE DUPLICATE_KEY HASH LINK NOT_A_RECORD NOT_JSON UNSAFE_NUMBER VALID",
  );
});

test.each([
  [MAX_DEPTH, "VALID"],
  [MAX_DEPTH + 1, "TOO_DEEP"],
])("a record of depth %i is %s on both paths", (depth, expected) => {
  const [record] = chain([{ a: JSON.parse("[".repeat(depth - 1) + "]".repeat(depth - 1)) }]);
  expect(expectEquivalent(new AcceleratedBlockVerifier([]), joinLines([canonicalize(record)]))).toBe(
    expected,
  );
});
