import * as upstream from "@langfuse/otel";
import { propagateAttributes, startObservation } from "@langfuse/tracing";
import { context, trace } from "@opentelemetry/api";
import { AsyncLocalStorageContextManager } from "@opentelemetry/context-async-hooks";
import { BasicTracerProvider, InMemorySpanExporter } from "@opentelemetry/sdk-trace-base";
import { hasLeaked, startOtlpBackend } from "@spanward/testing/otlp";
import { createRandomText, createStripeKey } from "@spanward/testing/secrets";
import * as dropIn from "spanward/langfuse";
import { expect, onTestFinished, test, vi } from "vitest";

const MASKED = "[REDACTED:stripe-secret-key]";
const secret = createStripeKey("langfuse");
const base64 = (data) => Buffer.from(data).toString("base64");
context.setGlobalContextManager(new AsyncLocalStorageContextManager().enable());

async function startTracing(params = {}, respond = undefined, Processor = dropIn.LangfuseSpanProcessor) {
  const server = await startOtlpBackend(respond);
  const processor = new Processor({
    baseUrl: server.url,
    publicKey: "public",
    secretKey: "private",
    ...params,
  });
  const provider = new BasicTracerProvider({ spanProcessors: [processor] });
  trace.setGlobalTracerProvider(provider);
  onTestFinished(() => trace.disable());
  const send = (name, attributes = {}, scope = "gen_ai") =>
    provider
      .getTracer(scope)
      .startSpan(name, {
        attributes: { ...(scope === "gen_ai" && { "gen_ai.system": "test" }), ...attributes },
      })
      .end();
  return { server, processor, send };
}

const refuseOver = (bytes) => (request) =>
  request.body.length > bytes ? new Response("", { status: 413 }) : undefined;

test("exports every name that @langfuse/otel does", () => {
  expect(Object.keys(dropIn).sort()).toEqual(Object.keys(upstream).sort());
});

test("a clean trace arrives as it does from Langfuse's own processor, headers included", async () => {
  const arrivals = [];
  for (const Processor of [upstream.LangfuseSpanProcessor, dropIn.LangfuseSpanProcessor]) {
    const params = {
      environment: "staging",
      release: "r1",
      compression: "none",
      additionalHeaders: { team: "a" },
    };
    const { server, processor } = await startTracing(params, undefined, Processor);
    propagateAttributes({ userId: "ada", tags: ["beta"] }, () => {
      const root = startObservation("agent", { input: { question: "Where is order 7?" } });
      root
        .startObservation("chat", { model: "m", usageDetails: { input: 5 } }, { asType: "generation" })
        .end();
      root.end();
    });
    await processor.shutdown();
    trace.disable();
    const { host, ...headers } = server.requests[0].headers;
    const spans = server.spans().map(({ name, attributes, resource }) => ({ name, attributes, resource }));
    arrivals.push({ headers, url: server.requests[0].url, spans });
  }
  expect(arrivals[0].spans).toHaveLength(2);
  for (const { resource } of arrivals[0].spans)
    Object.assign(resource, {
      "spanward.version": expect.any(String),
      "spanward.policy.hash": expect.any(String),
    });
  expect(arrivals[1]).toEqual(arrivals[0]);
});

test("what Langfuse propagates at a span's start is masked", async () => {
  const { server, processor } = await startTracing();
  const propagated = {
    userId: secret,
    sessionId: secret,
    traceName: secret,
    tags: [secret],
    metadata: { secret },
  };
  propagateAttributes(propagated, () => startObservation("agent").end());
  await processor.forceFlush();
  expect(hasLeaked(server, secret)).toBe(false);
  expect(server.spans()[0].attributes).toMatchObject({ "user.id": MASKED, "langfuse.trace.tags": [MASKED] });
});

test("the app's own mask runs too, and masking options sit beside it", async () => {
  const known = createRandomText("known");
  const mask = async ({ data }) => data.replace("Ada", "someone");
  const { server, processor } = await startTracing({ mask, secrets: [known] });
  startObservation("agent", { input: `Ada sent ${secret} and ${known}` }).end();
  await processor.forceFlush();
  const input = server.spans()[0].attributes["langfuse.observation.input"];
  expect(input).toBe(`someone sent ${MASKED} and [REDACTED:known-secret]`);
});

test("the app's own filter sees unmasked spans and decides what is exported", async () => {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  onTestFinished(() => warn.mockRestore());
  const shouldExportSpan = ({ otelSpan }) => {
    if (otelSpan.name === "broken") throw new Error(secret);
    return otelSpan.attributes.key === secret;
  };
  const { server, processor, send } = await startTracing({ shouldExportSpan });
  send("accepted", { key: secret }, "http");
  send("unwanted", { "spanward.decision": "deny" });
  send("broken");
  await processor.forceFlush();
  expect(server.spans().map((span) => span.name)).toEqual(["accepted"]);
  expect(warn.mock.calls).toEqual([[`spanward: shouldExportSpan threw, so the span was dropped: ${MASKED}`]]);
});

test("decisions from any scope pass the default filter, unchanged, as tools or guardrails", async () => {
  // Rules that would take every one of these values.
  const { server, processor, send } = await startTracing({
    names: ["code", "id", "hash", "seq", "check", "decision"],
  });
  const witness = {
    "spanward.decision.id": "11111111-2222-4333-8444-555555555555",
    "spanward.check": "limits",
    "spanward.code": "LIMIT_EXCEEDED",
    "spanward.journal.id": "41111111-1111-4111-8111-111111111111",
    "spanward.journal.seq": 123456,
    "spanward.journal.hash": `sha256:${"9f".repeat(32)}`,
  };
  send("GET /health", {}, "http");
  send("execute_tool charge", { ...witness, "spanward.decision": "allow" }, "spanward");
  send("charge.tool", { ...witness, "spanward.decision": "deny" }, "other");
  send("decide charge", { ...witness, "spanward.decision": "allow" }, "spanward");
  await processor.forceFlush();
  expect(
    server
      .spans()
      .map(({ name, attributes }) => [name, attributes["langfuse.observation.type"]])
      .sort(),
  ).toEqual([
    ["charge.tool", "guardrail"],
    ["decide charge", "guardrail"],
    ["execute_tool charge", "tool"],
  ]);
  for (const span of server.spans()) expect(span.attributes).toMatchObject(witness);
});

const carriers = {
  "a data URI": (type, data) => ({
    "langfuse.observation.input": JSON.stringify([`data:${type};base64,${data}`]),
  }),
  "a blob part": (mime_type, content) => ({
    "gen_ai.input.messages": JSON.stringify([
      { role: "user", parts: [{ type: "blob", mime_type, content }] },
    ]),
  }),
  "a file part": (mediaType, data) => ({
    "ai.prompt.messages": JSON.stringify([{ role: "user", content: [{ type: "file", data, mediaType }] }]),
  }),
  "a file part's image field": (mediaType, image) => ({
    "ai.prompt": JSON.stringify([{ role: "user", content: [{ type: "file", image, mediaType }] }], null, 2),
  }),
};

test.each(Object.keys(carriers))(
  "text in %s is uploaded masked and whole, and an image as it is",
  async (form) => {
    const { server, processor, send } = await startTracing();
    const image = Buffer.concat([
      Buffer.from("89504e470d0a1a0a", "hex"),
      Buffer.from(createRandomText("png", 400), "base64"),
    ]);
    const files = [
      ["text/plain", `Grüße\nkey ${secret}\n${"more text\n".repeat(5000)}`],
      ["application/json", '{"pwd":"hunter2"}'],
      ["text/plain", "pwd=hunter2"],
      ["application/octet-stream", `STRIPE=${secret}`],
      // Windows-1252, as a spreadsheet saves it.
      ["application/vnd.ms-excel", Buffer.from(`Müller;${secret};Straße`, "latin1")],
      ["image/png", image],
    ];
    for (const [type, data] of files) send("chat", carriers[form](type, base64(data)));
    await processor.forceFlush();

    const uploads = server
      .uploads()
      .map((bytes) => bytes.toString("latin1").replace(/\[REDACTED:[\w-]+\]/, "*"));
    const expected = files.map(([, data]) =>
      Buffer.from(data).toString("latin1").replace(secret, "*").replace("hunter2", "*"),
    );
    expect(uploads.sort()).toEqual(expected.sort());
  },
);

test("a file in the system instructions, which is not uploaded, is masked in its attribute", async () => {
  const { server, processor, send } = await startTracing();
  const parts = (text) =>
    JSON.stringify([{ type: "blob", mime_type: "text/csv", content: base64(Buffer.from(text, "latin1")) }]);
  send("chat", { "gen_ai.system_instructions": parts(`Müller;${secret}`) });
  await processor.forceFlush();
  expect(server.spans()[0].attributes["gen_ai.system_instructions"]).toBe(parts(`Müller;${MASKED}`));
});

test("a part that is not base64 does not exempt the file next to it", async () => {
  const { server, processor, send } = await startTracing();
  const parts = [
    { type: "text", mime_type: "text/plain", content: "hello" },
    { type: "blob", mime_type: "text/plain", content: base64("pwd=hunter2") },
  ];
  send("chat", { "gen_ai.input.messages": JSON.stringify([{ role: "user", parts }]) });
  await processor.forceFlush();
  expect(server.uploads().map(String)).toEqual(["pwd=[REDACTED:password]"]);
});

test("a 6 MB span is masked, then truncated and marked, and its neighbours arrive whole", async () => {
  const { server, processor, send } = await startTracing({}, refuseOver(5_000_000));
  // Keys all the way through, so that truncation at any offset would split one.
  const document = `${secret} 漢字 and more\n`.repeat(135_000);
  send("before", { note: "small" });
  send("large", {
    "input.value": JSON.stringify([{ content: document }, { content: "last" }]),
    note: "small",
  });
  send("after", { note: "small" });
  await processor.forceFlush();

  const spans = Object.fromEntries(server.spans().map(({ name, attributes }) => [name, attributes]));
  expect(Object.keys(spans).sort()).toEqual(["after", "before", "large"]);
  expect(server.received().includes(secret.slice(0, 12))).toBe(false);
  expect(spans.large).toMatchObject({
    note: "small",
    "spanward.truncated": true,
    "spanward.masked.count": 135_000,
  });
  expect(spans.before).not.toHaveProperty(["spanward.truncated"]);
  const [first, last] = JSON.parse(spans.large["input.value"]);
  expect(first.content.slice(-40)).toMatch(/\[TRUNCATED:\d+ characters\]$/);
  expect(first.content.length).toBeGreaterThan(1_000_000);
  expect(last).toEqual({ content: "last" });
});

test.each(["batched", "immediate"])("a burst of 5,000 spans all arrive, %s", async (exportMode) => {
  const { server, processor, send } = await startTracing({ exportMode, timeout: 60 }, refuseOver(5_000_000));
  for (let index = 0; index < 5000; index++)
    send(`span ${index}`, { text: "word ".repeat(index < 600 ? 2400 : 1) });
  await processor.forceFlush();
  expect(new Set(server.spans().map((span) => span.name)).size).toBe(5000);
});

test.each([{ exportMode: "immediate" }, { flushAt: 1 }, { flushInterval: 0.01 }])(
  "%o sends without a flush",
  async (params) => {
    const exporter = new InMemorySpanExporter();
    const { send } = await startTracing({ ...params, exporter });
    send(secret);
    await vi.waitFor(() => expect(exporter.getFinishedSpans()[0]?.name).toBe(MASKED), 4000);
  },
);

test("a 429 is tried again", async () => {
  const answers = [new Response("", { status: 429, headers: { "retry-after": "1" } })];
  const { server, processor, send } = await startTracing({ timeout: 30 }, () => answers.pop());
  send("chat");
  await processor.forceFlush();
  expect([server.requests.length, server.spans().length]).toEqual([2, 1]);
});
