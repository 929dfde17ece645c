import { setTimeout as sleep } from "node:timers/promises";
import { createRandomText, createStripeKey } from "@spanward/testing/secrets";
import { expect, onTestFinished, test, vi } from "vitest";
import { createCredential, setUp } from "../testing/setup.ts";

const credential = createCredential(undefined);
const key = createStripeKey("relayed");
const password = createRandomText("password", 12);
const splitText = (text, size) => text.match(new RegExp(`.{1,${size}}`, "gs"));

/** Freezes `performance.now()`, so that a slow machine cannot trigger the flush timeout. */
function freezeClock() {
  const clock = vi.spyOn(performance, "now").mockReturnValue(performance.now());
  onTestFinished(() => clock.mockRestore());
}

async function setUpStreaming() {
  const { gate } = await setUp();
  const openStream = (chunks) => gate.run({ action: "lookup_customer" }, chunks);
  async function relayChunks(chunks) {
    const output = [];
    const stream = await openStream(async function* () {
      yield* chunks;
    });
    for await (const chunk of stream) output.push(chunk);
    return output;
  }
  const relayDeltas = async (fragments) =>
    (await relayChunks(fragments.map((delta) => ({ delta })))).map(({ delta }) => delta).join("");
  return { gate, openStream, relayChunks, relayDeltas };
}

test.each([1, 3, 10, 20])(
  "a secret in a field is masked when it is streamed in chunks of %i characters",
  async (size) => {
    const { relayChunks } = await setUpStreaming();
    freezeClock();
    const id = `chatcmpl-${createRandomText("id")}`;
    const fragments = splitText(`use ${credential} or ${key} today`, size);
    const chunks = await relayChunks(
      fragments.map((content) => ({ id, type: "delta", choices: [{ content }] })),
    );
    expect(chunks.map(({ choices }) => choices[0].content).join("")).toBe(
      "use [REDACTED:known-secret] or [REDACTED:stripe-secret-key] today",
    );
    expect(chunks.map((chunk) => chunk.id + chunk.type)).toEqual(fragments.map(() => `${id}delta`));
  },
);

test.each([
  ["a known value", `use ${credential} today`],
  ["a vendor's key", `use ${key} today`],
  ["a named value", `set password=${password} today`],
  ["a URL's password", `at postgres://app:${password}@db/orders`],
])("%s is masked wherever it is split", async (_, text) => {
  const { gate, relayDeltas } = await setUpStreaming();
  freezeClock();
  for (let offset = 0; offset <= text.length; offset++)
    expect(await relayDeltas([text.slice(0, offset), text.slice(offset)])).toBe(gate.masker.text(text));
});

test("a secret is masked in cumulative chunks that each repeat the text so far", async () => {
  const { relayChunks } = await setUpStreaming();
  const texts = Array.from(credential, (_, offset) => credential.slice(0, offset + 1));
  const chunks = await relayChunks(texts.map((text) => ({ text })));
  expect(chunks.map(({ text }) => text)).toEqual(texts.map(() => "[REDACTED:known-secret]"));
});

test("a secret's prefix stays buffered across a pause and unrelated chunks", async () => {
  const { gate, relayChunks } = await setUpStreaming();
  const splits = [
    [`use ${credential}`, 6],
    [`use ${key}`, 13],
    [`password=${password}`, 11],
    [`postgres://app:${password}@db`, 19],
  ];
  const checkSplit = async ([text, offset]) => {
    async function* yieldSlowly() {
      yield* [{ delta: text.slice(0, offset) }, { ping: 1 }];
      await sleep(600);
      yield { delta: text.slice(offset) };
    }
    expect((await relayChunks(yieldSlowly())).map(({ delta }) => delta).join("")).toBe(
      gate.masker.text(text),
    );
  };
  await Promise.all(splits.map(checkSplit));
});

test("a key whose public prefix was flushed during a pause is still replaced", async () => {
  const { openStream } = await setUpStreaming();
  let resume;
  const stream = await openStream(async function* () {
    yield { delta: "npm" };
    await new Promise((resolve) => (resume = resolve));
    yield { delta: `_${createRandomText("npm", 36)}` };
  });
  await stream.next();
  resume();
  expect((await stream.next()).value).toEqual({ delta: expect.stringMatching(/^\[REDACTED:npm[\w-]*\]$/) });
  await stream.return();
});

test("a progress chunk is flushed while the tool is running, and the consumer can stop there", async () => {
  const { openStream } = await setUpStreaming();
  const progress = { job: `job_${createRandomText("job", 14)}`, status: "Loading...", step: "Fetching data" };
  const onClose = vi.fn();
  let resume;
  const stream = await openStream(async function* () {
    try {
      yield progress;
      await new Promise((resolve) => (resume = resolve));
      yield progress;
    } finally {
      onClose();
    }
  });
  expect((await stream.next()).value).toEqual(progress);
  await stream.return();
  resume();
  await vi.waitUntil(() => onClose.mock.calls.length, 30_000);
});

test("objects with no secret are unchanged, and stay in order among text chunks", async () => {
  const { relayChunks } = await setUpStreaming();
  const rows = Array.from({ length: 600 }, (_, index) => ({
    id: `cus_${createRandomText(`row ${index}`, 14)}`,
    charge: `ch_${createRandomText(`charge ${index}`, 24)}`,
    trace: createRandomText(`trace ${index}`, 16),
    url: `https://example.com/orders/${index}`,
    email: `user${index}@example.com`,
    at: new Date(index * 1e9).toISOString(),
    status: index % 3 ? "paid" : "open",
  }));
  const chunks = [...rows, "and ", { last: "row" }, "text"];
  expect(await relayChunks(chunks)).toEqual(chunks);
});

test("a field with a sensitive name stays masked", async () => {
  const { relayChunks } = await setUpStreaming();
  const chunks = await relayChunks(
    [key.slice(0, 9), `${key.slice(9)} horse`].map((text) => ({ password: text })),
  );
  expect(JSON.stringify(chunks)).not.toContain("horse");
});

const pemKey = [
  "-----BEGIN PRIVATE KEY-----",
  ...Array.from(
    { length: 25 },
    (_, line) => createRandomText(`pem ${line}`, 32) + createRandomText(`line ${line}`, 32),
  ),
  "-----END PRIVATE KEY-----\n",
].join("\n");
const csvTable = `user,password,role\n${Array.from(
  { length: 200 },
  (_, row) => `user${row},Q7${createRandomText(`row ${row}`, 10)},admin\n`,
).join("")}`;

const CHUNK_FORMS = {
  "object fields": [(delta) => [{ delta }], ({ delta }) => delta],
  strings: [(text) => [text], String],
  "strings between objects": [(text) => [text, { ping: 1 }], (chunk) => (chunk.ping ? "" : chunk)],
  bytes: [(text) => [Buffer.from(text)], String],
  "UTF-16 bytes": [(text) => [Buffer.from(text, "utf16le")], (bytes) => bytes.toString("utf16le")],
  "byte fields": [(text) => [{ data: Buffer.from(text) }], ({ data }) => String(data)],
};

test.each(Object.entries(CHUNK_FORMS))(
  "a PEM key and a CSV column in %s equal masker.text of the whole, with a custom placeholder",
  async (_, [toChunks, toText]) => {
    const { gate } = await setUp({}, { mask: { placeholder: "<hidden {kind}>" } });
    for (const text of [pemKey, csvTable])
      for (const size of [3, 20, 65]) {
        const stream = await gate.run({ action: "lookup_customer" }, async function* () {
          yield* splitText(text, size).flatMap(toChunks);
        });
        let output = "";
        for await (const chunk of stream) output += toText(chunk);
        expect(output).toBe(gate.masker.text(text));
        expect(output).toContain("<hidden ");
      }
  },
  60_000,
);

test("a pause inside a PEM key or a CSV column releases none of it", async () => {
  const { gate, relayChunks } = await setUpStreaming();
  async function checkText(text) {
    async function* yieldSlowly() {
      for (const delta of [text.slice(0, 33), text.slice(33, 400), text.slice(400)]) {
        yield { delta };
        await sleep(400);
      }
    }
    expect((await relayChunks(yieldSlowly())).map(({ delta }) => delta).join("")).toBe(
      gate.masker.text(text),
    );
  }
  await Promise.all([pemKey, csvTable].map(checkText));
});

test("a pause releases the last word of a string chunk", async () => {
  const { openStream } = await setUpStreaming();
  let resume;
  const stream = await openStream(async function* () {
    yield "still working";
    await new Promise((resolve) => (resume = resolve));
  });
  expect((await stream.next()).value).toBe("still working");
  resume();
  await stream.return();
});
