import fc from "fast-check";
import { canonicalize } from "json-canonicalize";
import { describe, expect, test } from "vitest";
import { verifyJournal } from "../index.ts";
import { chain, joinLines, sha256, splitIntoChunks, verifyText, ZERO } from "../testing/journals.ts";
import { createSeededRandom, jsonObject, serializeRandomly } from "../testing/random-json.ts";
import { AcceleratedBlockVerifier } from "./accelerators/block-verifier.ts";
import { PADDING_BYTES } from "./accelerators/canonicalizer.ts";
import { verifyBlock } from "./reference/verify-block.ts";

const createValidLines = (bodies) => chain(bodies).map((record) => canonicalize(record));
const getProblemCode = async (content) => (await verifyText(content)).problem?.code;
/** A first record whose hash is computed over its text as written. */
const createSelfHashedLine = (members) => {
  const rest = `${members},"prev_hash":"${ZERO}","seq":0}`;
  return `{"hash":"${sha256(`{${rest}`)}",${rest}\n`;
};

describe("a valid journal", () => {
  test("verifies in any JSON serialization", async () => {
    await fc.assert(
      fc.asyncProperty(
        fc.array(jsonObject, { minLength: 1, maxLength: 4 }),
        fc.nat(),
        async (bodies, seed) => {
          const records = chain(bodies);
          const random = createSeededRandom(seed);
          for (const lines of [
            records.map((record) => canonicalize(record)),
            records.map((record) => serializeRandomly(record, random)),
          ]) {
            expect(await verifyText(joinLines(lines))).toMatchObject({
              problem: null,
              head: records.at(-1).hash,
            });
          }
        },
      ),
      { seed: 1, numRuns: 300 },
    );
  });

  test.each([
    (text) => `\ufeff${text}`,
    (text) => text.replaceAll("\n", "\r\n"),
    (text) => `\n \t\n${text.replaceAll("\n", "  \n\r\n ")}`,
    (text) => text.replaceAll("\n", "\n\ufeff"),
    (text) => text.trimEnd(),
  ])("verifies with any line endings, padding and chunk size (%#)", async (save) => {
    for (const [count, size] of [
      [3, 1],
      [4000, 70_001],
    ]) {
      const lines = createValidLines(
        Array.from({ length: count }, (_, index) => ({ note: "é".repeat(index % 90) })),
      );
      expect(await verifyJournal({ journal: splitIntoChunks(save(joinLines(lines)), size) })).toMatchObject({
        ok: true,
        records: count,
      });
    }
  });

  test("verifies with lines of many megabytes, and with very many keys", async () => {
    const wide = Object.fromEntries(
      Array.from({ length: 20_000 }, (_, index) => [`k${20_000 - index}`, 1e20]),
    );
    const lines = chain([{}, { text: "x".repeat(9e6) }, {}, wide]).map((record) =>
      JSON.stringify(record).replaceAll(`:${1e20}`, ":1e20"),
    );
    expect(await verifyText(joinLines(lines))).toMatchObject({ ok: true, records: 4 });
  });
});

test("a number hashed as written verifies only if it is canonical", async () => {
  const canonical = ["0", "7", "1.5", "0.5", "10.01", "99999999.999999", "-1.5", "0.000001"];
  const nonCanonical = ["1.0", "1.50", "1e5", "0.0000001", "1.0000000000000001", "-0"];
  const malformed = ["", ".", ".5", "5.", "01.5", "1.2.3", "1-5", "-"];
  for (const word of canonical)
    expect(await getProblemCode(createSelfHashedLine(`"n":${word}`)), word).toBeUndefined();
  for (const word of nonCanonical)
    expect(await getProblemCode(createSelfHashedLine(`"n":${word}`)), word).toMatch(
      /NOT_CANONICAL|RECORD_ALTERED/,
    );
  for (const word of malformed)
    expect(await getProblemCode(createSelfHashedLine(`"n":${word}`)), word).toBe("NOT_JSON");
});

describe("an ambiguous line", () => {
  const [denied] = createValidLines([{ decision: "deny", facts: { amount: 2 ** 53 } }]);

  test.each([
    ["DUPLICATE_KEY", "{", '{"decision":"allow",'],
    ["DUPLICATE_KEY", "{", '{"\\u0064ecision":"allow",'],
    ["DUPLICATE_KEY", '{"amount"', '{"amount":1,"b":2,"amount"'],
    ["DUPLICATE_KEY", "{", `{"hash":"${ZERO}",`],
    ["DUPLICATE_KEY", "{", '{"seq":0,'],
    ["UNSAFE_NUMBER", "9007199254740992", "9007199254740993"],
    ["UNSAFE_NUMBER", "9007199254740992", "9007199254740993.0"],
    ["UNSAFE_NUMBER", "9007199254740992", "1e999"],
    ["BAD_UNICODE", "deny", "\\ud800"],
    ["BAD_UNICODE", "deny", "\\udc00\\udc00"],
    ["NOT_JSON", '"seq":0}', '"seq":0}{"decision":"allow"}'],
    ["NOT_JSON", '"seq":0', '"seq":00'],
    ["NOT_A_RECORD", '"seq":0', '"seq":"0"'],
  ])("is %s (%s to %s)", async (code, from, to) => {
    expect(await getProblemCode(`${denied}\n`)).toBeUndefined();
    expect(await verifyText(`\n${denied.replace(from, to)}\n`)).toMatchObject({
      verdict: "broken",
      problem: { code, line: 2, seq: 0 },
    });
  });

  test("is rejected even if its hash covers its text as written", async () => {
    expect(await getProblemCode(createSelfHashedLine('"n":1'))).toBeUndefined();
    expect(await getProblemCode(createSelfHashedLine('"n":1,"n":2'))).toBe("DUPLICATE_KEY");
    expect(await getProblemCode(createSelfHashedLine('"n":9007199254740993'))).toBe("UNSAFE_NUMBER");
    expect(await getProblemCode(Buffer.from(createSelfHashedLine('"n":"é"'), "latin1"))).toBe("BAD_UNICODE");
  });
});

describe("failures that do not indicate tampering", () => {
  const python = (record) => canonicalize(record).replaceAll('":', '": ').replaceAll(',"', ', "');

  test.each([
    ["not sorted", JSON.stringify],
    ["spaces", python],
    ["escaped", (record) => canonicalize(record).replace("é", "\\u00e9")],
    ["1.0 for 1", (record) => canonicalize(record).replace('"cost":1', '"cost":1.0')],
  ])("a non-canonical serialization is diagnosed: %s", async (words, form) => {
    const records = chain(
      [
        { z: "é", cost: 1 },
        { z: "é", cost: 1 },
      ],
      form,
    );
    expect((await verifyText(joinLines(records.map((record) => form(record))))).problem).toMatchObject({
      code: "NOT_CANONICAL",
      line: 1,
      message: expect.stringContaining(words),
    });
    // One line rehashed in that form, among valid ones, is an edit.
    expect(await getProblemCode(joinLines([form(records[0]), createValidLines([{}, {}])[1]]))).toBe(
      "RECORD_ALTERED",
    );
  });

  test("an unknown version cannot be checked, unless the chain is broken too", async () => {
    const lines = createValidLines([
      { v: 1, type: "a" },
      { v: 3, type: "a" },
      { v: 1, type: "a" },
    ]);
    expect(await verifyText(joinLines(lines))).toMatchObject({
      verdict: "unchecked",
      problem: { code: "UNKNOWN_VERSION", line: 2 },
    });
    expect(await verifyText(joinLines([...lines, lines[0]]))).toMatchObject({
      verdict: "broken",
      problem: { line: 4 },
    });
  });

  test.each([
    ["OTHER_HASH_RULE", `{"user": "u", "prev_hash": "${"0".repeat(64)}", "hash": "${"1".repeat(64)}"}\n`],
    ["NOT_UTF8", Buffer.from(`\ufeff${joinLines(createValidLines([{}]))}`, "utf16le")],
    ["NOT_JSON_LINES", JSON.stringify(chain([{}, {}]))],
    ["NOT_JSON_LINES", JSON.stringify(chain([{}])[0], null, 2)],
    ["NOT_JSON_LINES", createValidLines([{}, {}]).join("\r")],
    ["TOO_DEEP", `{"a":${"[".repeat(100_000)}\n`],
    ["TORN_LINE", joinLines(createValidLines([{}, {}])).slice(0, -9)],
  ])("%s has the verdict `unchecked`", async (code, content) => {
    expect(await verifyText(content)).toMatchObject({ ok: false, verdict: "unchecked", problem: { code } });
  });

  test("an unterminated line is rejected at the length limit", async () => {
    let bytes = 0;
    async function* endless() {
      yield Buffer.from(joinLines(createValidLines([{}])));
      for (const chunk = Buffer.alloc(2 ** 16, "x"); ; bytes += chunk.length) yield chunk;
    }
    expect(await verifyJournal({ journal: endless() })).toMatchObject({
      verdict: "unchecked",
      records: 1,
      problem: { code: "LINE_TOO_LONG", line: 2 },
    });
    expect(bytes).toBeLessThan(17 * 2 ** 20);
  });
});

test.each(["", "\ufeff", "\n \r\n"])("an empty file is broken (%j)", async (content) => {
  expect(await verifyText(content)).toMatchObject({
    verdict: "broken",
    head: null,
    problem: { code: "EMPTY" },
  });
});

describe("fuzzing", () => {
  const body = {
    a: [1, -2.5, { b: null }, []],
    c: 'x"\\\né',
    "d.e": true,
    f: {},
    m: { p: 0, q: 10 },
    type: "t",
    v: 1,
  };
  const records = chain(Array.from({ length: 200 }, () => body));
  const lines = records.map((record) => canonicalize(record));
  const TOKENS = [
    ...'"\\,:{}[]019-+.eEtu \r\0é',
    '"a":1,',
    '"p":0,',
    ',"q":10',
    "\\u0061",
    "\\/",
    "null",
    ".0",
    "",
  ];

  function verifyContent(verifier, text) {
    const bytes = Buffer.from(text);
    const buffer = new SharedArrayBuffer(bytes.length + PADDING_BYTES);
    bytes.copy(Buffer.from(buffer));
    return verifier.verify({ buffer, length: bytes.length });
  }

  /** The rule of the format, from JSON.parse and json-canonicalize. A duplicate key shows as a lost string. */
  function isValidLine(line) {
    try {
      const { hash, ...rest } = JSON.parse(line);
      const strings = (text) => text.match(/"(?:[^"\\]|\\.)*"/g).length;
      const linked = rest.seq === 1 && rest.prev_hash === records[0].hash;
      return (
        linked && hash === sha256(canonicalize(rest)) && strings(line) === strings(canonicalize(rest)) + 2
      );
    } catch {
      return false;
    }
  }

  test("the reference path and the accelerators agree with json-canonicalize on mutated, rehashed lines", () => {
    const [coldVerifier, warmVerifier] = [new AcceleratedBlockVerifier([]), new AcceleratedBlockVerifier([])];
    expect(verifyContent(warmVerifier, joinLines(lines)).recordOffsets).toHaveLength(200);
    const random = createSeededRandom(1);
    const member = `"hash":"${records[1].hash}",`;
    const verdicts = { true: 0, false: 0 };
    for (let round = 0; round < 12_000; round++) {
      let line = lines[1];
      for (let edits = 1 + random(2); edits > 0; edits--) {
        const offset = [random(70), line.length - random(60), random(line.length)][random(3)];
        line = line.slice(0, offset) + TOKENS[random(TOKENS.length)] + line.slice(offset + random(3));
      }
      const rest = line.replace(member, "");
      const hashes = [records[1].hash, sha256(rest)];
      try {
        hashes.push(sha256(canonicalize(JSON.parse(rest))));
      } catch {}
      for (const candidate of hashes.map((hash) => line.replace(records[1].hash, hash))) {
        const expected = isValidLine(candidate);
        verdicts[expected]++;
        const { fault: referenceFault } = verifyBlock(
          Buffer.from(joinLines([lines[0], candidate])),
          new Set(),
        );
        if ((referenceFault === undefined) !== expected) expect.fail(`reference path: ${candidate}`);
        for (const verifier of [coldVerifier, warmVerifier]) {
          const { fault } = verifyContent(verifier, joinLines([lines[0], candidate]));
          if ((fault === undefined) !== expected) expect.fail(`${fault?.cause ?? "accepted"}: ${candidate}`);
        }
      }
    }
    expect(Math.min(verdicts.true, verdicts.false)).toBeGreaterThan(500);
  });

  test("random bytes produce a verdict instead of an exception", async () => {
    const random = createSeededRandom(2);
    for (let round = 0; round < 1000; round++) {
      const bytes = Buffer.from(joinLines(lines.slice(0, 2))).subarray(0, 1 + random(600));
      for (let edits = random(4); edits > 0; edits--) bytes[random(bytes.length)] = random(256);
      const { ok, problem } = await verifyText(bytes);
      expect(ok ? 1 : problem.line).toBeGreaterThan(0);
    }
  });
});
