import { describe, expect, test } from "vitest";
import { createMasker } from "./index.ts";
import { fillExample } from "./testing/examples/examples.ts";
import { generateJsonValue, generateText, KNOWN_SECRETS } from "./testing/fuzz.ts";
import { createSeededRandom } from "./testing/random.ts";
import { countJsonDocuments } from "./testing/score.ts";
import { maskInChunks } from "./testing/stream.ts";

const RUN_COUNT = Number(process.env.MASK_RUNS ?? 1500);
const MAX_REPORTED_FAILURES = 12;
const EXCERPT_RADIUS = 80;

const CONFIGURATIONS = [
  { options: { secrets: KNOWN_SECRETS }, formatPlaceholder: ({ kind }) => `[REDACTED:${kind}]` },
  {
    options: {
      pii: true,
      placeholder: "<hidden {kind}>",
      rules: [{ id: "badge", pattern: /BDG-\S+/ }],
      names: ["door code"],
    },
    formatPlaceholder: ({ kind }) => `<hidden ${kind}>`,
  },
  {
    options: { fingerprintKey: "sixteen characters" },
    formatPlaceholder: ({ kind, fingerprint }) => `[REDACTED:${kind}:${fingerprint}]`,
  },
].map((configuration) => ({
  ...configuration,
  masker: createMasker({ env: false, ...configuration.options }),
}));

/** Returns an excerpt of each of `texts` around the first offset at which the two differ. */
function excerptDifference(texts) {
  const [first, second] = texts;
  let offset = 0;
  while (offset < first.length && first[offset] === second[offset]) offset++;
  return texts.map((text) => text.slice(Math.max(0, offset - EXCERPT_RADIUS), offset + EXCERPT_RADIUS));
}

/** Calls `findViolation` for each seed. It returns two texts that show a violation, or a falsy value. */
function checkProperty(findViolation) {
  const failures = [];
  for (let seed = 0; seed < RUN_COUNT; seed++) {
    const violation = findViolation(createSeededRandom(seed), CONFIGURATIONS[seed % CONFIGURATIONS.length]);
    if (violation) failures.push(JSON.stringify([seed, ...excerptDifference(violation)]));
  }
  const shortestFailures = failures.sort((a, b) => a.length - b.length).slice(0, MAX_REPORTED_FAILURES);
  expect(shortestFailures.join("\n"), `${failures.length} of ${RUN_COUNT} runs failed`).toBe("");
}

const escapeRegExp = (text) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
/** Base64 or hexadecimal text, possibly escaped or wrapped into lines. */
const ENCODED_TEXT = String.raw`[\w+/=%\s\\-]{16,}`;

/** Returns the source of a pattern for the valid replacements of the masked range `secret`. */
function createReplacementPattern(secret, placeholder) {
  const alternatives = [escapeRegExp(placeholder)];
  // A JSON number becomes a string.
  if (/^-?\d[\d.e+-]*$/.test(secret)) alternatives.push(String.raw`\\*"${escapeRegExp(placeholder)}\\*"`);
  // Encoded text is decoded, masked and encoded again.
  if (new RegExp(`^${ENCODED_TEXT}$`).test(secret))
    alternatives.push(`(?!${escapeRegExp(secret)})${ENCODED_TEXT}`);
  return `(?:${alternatives.join("|")})`;
}

/** Whether `output` is `input` with the range of each finding replaced, and all other characters unchanged. */
function replacesExactly(input, findings, output, formatPlaceholder) {
  let pattern = "";
  let offset = 0;
  for (const finding of findings) {
    if (finding.start < offset || finding.end <= finding.start || finding.end > input.length) return false;
    pattern += escapeRegExp(input.slice(offset, finding.start));
    pattern += createReplacementPattern(input.slice(finding.start, finding.end), formatPlaceholder(finding));
    offset = finding.end;
  }
  return new RegExp(`^${pattern}${escapeRegExp(input.slice(offset))}$`).test(output);
}

test("masking is idempotent", () => {
  checkProperty((random, { masker }) => {
    const maskedOnce = masker.text(generateText(random));
    const maskedTwice = masker.text(maskedOnce);
    return maskedTwice !== maskedOnce && [maskedOnce, maskedTwice];
  });
});

test("valid JSON stays valid at every level of serialization", () => {
  checkProperty((random, { masker }) => {
    const input = JSON.stringify([generateJsonValue(random)], null, random.pick([0, 0, 2]));
    const output = masker.text(input);
    return countJsonDocuments(output) < countJsonDocuments(input) && [input, output];
  });
});

test("a stream has the same output as the whole text, for any chunk boundaries", () => {
  checkProperty((random, { masker }) => {
    const input = generateText(random);
    const maxChunkLength = random.pick([1, 4, 40]);
    const streamed = maskInChunks(masker, input, () => 1 + random.int(maxChunkLength));
    const expected = masker.text(input);
    return streamed !== expected && [streamed, expected];
  });
});

test("the prefix cache does not change the output", () => {
  checkProperty((random, { masker, options }) => {
    // These inputs are long, so only one seed in ten is used.
    if (random.int(10) > 0) return false;
    const prefix = Array.from({ length: 40 }, () => generateText(random)).join("\n");
    masker.text(prefix + generateText(random));
    const input = prefix.slice(0, prefix.length - random.int(400)) + generateText(random);
    const cached = masker.text(input);
    const uncached = createMasker({ env: false, ...options }).text(input);
    return cached !== uncached && [cached, uncached];
  });
});

test("find() returns ordered, disjoint ranges, and text() replaces exactly those", () => {
  checkProperty((random, { masker, formatPlaceholder }) => {
    const input = generateText(random);
    const output = masker.text(input);
    return !replacesExactly(input, masker.find(input), output, formatPlaceholder) && [input, output];
  });
});

test("value() does not mutate its argument", () => {
  checkProperty((random, { masker }) => {
    const input = generateJsonValue(random);
    const before = JSON.stringify(input);
    masker.value(input);
    const after = JSON.stringify(input);
    return after !== before && [before, after];
  });
});

// Counterexamples from `MASK_RUNS=100000`, reduced. In each, the first pass masks one value, and its
// placeholder makes the second pass also mask the text between « and ». Delete a case once it is fixed.
describe("masking is known not to be idempotent", () => {
  test.each([
    {
      cause: "a short key line before a full one",
      template: "-BEGIN PRIVATE\n«<a16>» <a40>",
    },
    {
      cause: "an unclosed string after a header",
      template: 'Authorization:Ay o2nv:A = "«VG»',
      options: { placeholder: "<hidden {kind}>" },
    },
    {
      cause: "a key name joined to the previous value",
      template: 'apikey;«2passwd» 1000"}',
      options: { fingerprintKey: "sixteen characters" },
    },
    {
      cause: "a table row joined to the next table",
      template:
        "Key         Value\n---          -----\nsubscriptionKey   879d20 7946 0958 id | ALGOLIA_ADMIN_KEY | role\n«----+------+-----avqshk» |",
    },
    {
      cause: "a metadata suffix joined to random text",
      template: "«<a19>» is the key fingerprintSN0aWTIuBD",
    },
    { cause: "a closing quote that opens the next value", template: 'token "«<a12> »"<a16>' },
  ])("for $cause", ({ template, options }) => {
    const masker = createMasker({ env: false, ...options });
    const { secret: lateMatch, text } = fillExample(template, createSeededRandom(1));
    const maskedOnce = masker.text(text);
    expect(maskedOnce).toContain(lateMatch);
    expect(masker.text(maskedOnce)).not.toContain(lateMatch);
  });
});
