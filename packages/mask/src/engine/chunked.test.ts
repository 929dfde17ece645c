import { expect, test } from "vitest";
import { createMasker } from "../index.ts";
import { everyday } from "../testing/everyday.ts";
import { createSeededRandom } from "../testing/random.ts";
import { varied } from "../testing/syntaxes.ts";

const { fill, int } = createSeededRandom(16);
const knownSecret = fill("<a24>");
const periodicSecret = fill("<a8>").repeat(4);
const masker = createMasker({ env: false, secrets: [knownSecret, periodicSecret] });

const repeatTemplate = (template, count) => fill(template.repeat(count));
const SECRET_TEXTS = {
  "a PEM key": `The key:\n-----BEGIN PRIVATE KEY-----\n${repeatTemplate("<b64>\n", 25)}-----END PRIVATE KEY-----\nDone`,
  "a CSV column": `user,password,role\n${repeatTemplate("u<d3>,<L5>7<a6>,admin\n", 40)}\nThat is all`,
  "identical CSV rows": `user,password\n${fill("ann,<L5>7<a6>\n").repeat(20)}`,
  "a Markdown column": `| user | password |\n| --- | --- |\n${repeatTemplate("| u<d3> | <L5>7<a6> |\n", 10)}`,
  "a quoted passphrase": 'set password="lantern orbit meadow seven" and go',
  "a seed phrase":
    "seed phrase: abandon ability able about above absent absorb abstract absurd abuse access accident\nok",
  "an element": fill("<password>Q7<a10></password> follows"),
  "a URL": fill("at postgres://app:Q7<a10>@db.internal/orders now"),
  "a JWT": fill("Authorization: Bearer {jwt}.<u43>\nok"),
  "a known value": `use ${knownSecret} today`,
};

function splitRandomly(text, maxLength) {
  const chunks = [];
  for (let offset = 0; offset < text.length; offset += chunks.at(-1).length)
    chunks.push(text.slice(offset, offset + 1 + int(maxLength)));
  return chunks;
}

function maskChunks(inputs, { role = "fragment", shouldFlush = false, chunkMasker = masker } = {}) {
  const stream = chunkMasker.chunked();
  const chunks = inputs.map((input) => {
    const chunk = stream.write(input, role);
    if (shouldFlush) stream.flush();
    return chunk;
  });
  stream.end();
  return chunks.map(({ output }) => output);
}

test("randomly split corpus texts equal masker.text of the whole", () => {
  const rows = [everyday, varied].flatMap((corpus) => [...corpus.positives(3), ...corpus.negatives(3)]);
  for (let run = 0; run < 500; run++) {
    const { text } = rows[int(rows.length)];
    expect(maskChunks(splitRandomly(text, 24)).join("")).toBe(masker.text(text));
  }
}, 60_000);

test.each(Object.entries(SECRET_TEXTS))(
  "%s equals masker.text of the whole, with and without a flush after each chunk",
  (_, text) => {
    const expected = masker.text(text);
    expect(expected).toContain("[REDACTED");
    for (const role of ["fragment", "value", "result"])
      for (const shouldFlush of [false, true])
        for (const inputs of [splitRandomly(text, 5), splitRandomly(text, 80), text.split(/(?<=\n)/)])
          expect(maskChunks(inputs, { role, shouldFlush }).join("")).toBe(expected);
  },
  60_000,
);

test.each(Object.entries(SECRET_TEXTS))(
  "no snapshot of %s shows text that masker.text removes from the whole",
  (_, text) => {
    let prefix = "";
    const snapshots = splitRandomly(text, 2 + text.length / 30).map((chunk) => (prefix += chunk));
    const expected = masker.text(text);
    const removePlaceholders = (output) => output.replace(/\[REDACTED[^\]]*\]/g, "");
    for (const shouldFlush of [false, true]) {
      const outputs = maskChunks(snapshots, { role: "value", shouldFlush });
      expect(outputs.at(-1)).toBe(expected);
      // A truncated row may lose more than its password, so only the text before a placeholder is compared.
      for (const output of outputs)
        expect(removePlaceholders(expected)).toContain(removePlaceholders(output.replace(/[^\n]*\]$/, "")));
    }
  },
  60_000,
);

test("a known value that repeats itself is not classified as a snapshot", () => {
  expect(maskChunks(periodicSecret.match(/.{8}/g)).join("")).toBe("[REDACTED:known-secret]");
});

test("a secret in a value is masked even if it is undetected in the concatenated text", () => {
  const [, output] = maskChunks(["next_page_", fill("token=Q7<a18>")], { role: "value" });
  expect(output).toBe("token=[REDACTED:token]");
});

test.each([
  "Loading...",
  "Refreshing token",
  "login ok",
  "Enter password: ",
  "Step 2 of 10",
  "skipping",
  "GET https://example.com/a?b=1",
  fill("job_<a14>"),
  fill("<uuid>"),
])("flush outputs ordinary text: %j", (text) => {
  const stream = masker.chunked();
  const chunk = stream.write(text, "value");
  stream.flush();
  expect(chunk.output).toBe(text);
});

test("flush outputs a value that ends in a whole secret, and the secret's continuation is still masked", () => {
  const stream = masker.chunked();
  const first = stream.write(fill("using sk_live_<a24>"), "value");
  stream.flush();
  expect(first.output).toBe("using [REDACTED:stripe-secret-key]");
  const second = stream.write(fill("<a10> now"), "value");
  stream.end();
  expect(second.output).toBe(" now");
});

test("ids that form one long word do not reach maxLength, and an open secret does", () => {
  const chunkMasker = createMasker({ env: false, maxLength: 2000 });
  const ids = Array.from({ length: 300 }, () => fill("<uuid>"));
  expect(maskChunks(ids, { chunkMasker, shouldFlush: true })).toEqual(ids);
  const outputs = maskChunks(['password="', ...ids], { chunkMasker, shouldFlush: true });
  expect(new Set(outputs.slice(1))).toEqual(new Set(["[REDACTED:too-large]"]));
});

test("except() leaves the exempt secrets in text, findings and streams", () => {
  const chunkMasker = masker.except(({ kind }) => kind === "password");
  const text = `password=Q7hunter2 ${knownSecret}`;
  const expected = "password=Q7hunter2 [REDACTED:known-secret]";
  expect(chunkMasker.text(text)).toBe(expected);
  expect(chunkMasker.find(text).map(({ kind }) => kind)).toEqual(["known-secret"]);
  expect(maskChunks([...text], { chunkMasker }).join("")).toBe(expected);
});
