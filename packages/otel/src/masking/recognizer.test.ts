import { LoggerProvider } from "@opentelemetry/sdk-logs";
import { describe, expect, test } from "vitest";
import { MaskingLogRecordProcessor, MaskingSpanExporter, MaskingSpanProcessor } from "../index.ts";
import { collector, createTracer, endedSpan, warnings } from "../testing/spans.ts";

async function exportSpan(options, attributes) {
  const downstream = collector();
  const processor = new MaskingSpanProcessor(downstream, options);
  createTracer([processor]).startSpan("chat", { attributes }).addEvent("reply", attributes).end();
  await processor.forceFlush();
  return downstream.spans[0];
}

const recognizeAna = async (text) =>
  [...text.matchAll(/Ana Quiroga/g)].map(({ 0: name, index }) => ({
    kind: "PERSON",
    start: index,
    end: index + name.length,
  }));

test("with pii, a name under its field is masked in the same span's prose, and users stay distinct", async () => {
  const createAttributes = (userId) => ({
    output: "Refunded Ana Quiroga at Calle Mayor 14.",
    input: '{"customer_name":"Ana Quiroga","address":{"street":"Calle Mayor 14"}}',
    "gen_ai.tool.name": "Refund Order",
    "user.id": userId,
  });
  const first = await exportSpan({ pii: true }, createAttributes("ana@example.com"));
  const second = await exportSpan({ pii: true }, createAttributes("bob@example.com"));
  expect(first.attributes).toMatchObject({
    output: "Refunded [REDACTED:name] at [REDACTED:address].",
    "gen_ai.tool.name": "Refund Order",
    "spanward.masked.kind.name": 4,
  });
  expect(JSON.stringify([first.attributes, first.events])).not.toMatch(/Quiroga|Mayor|example/);
  expect(first.attributes["user.id"]).not.toBe(second.attributes["user.id"]);
});

describe("a recognizer", () => {
  test("reads decoded text without secrets, and its findings are masked in valid JSON", async () => {
    const texts = [];
    const recognizer = (text) => {
      texts.push(text);
      return recognizeAna(text);
    };
    const input = JSON.stringify({ text: "Ask\nAna Quiroga", password: "tr1cky-Pass" });
    const span = await exportSpan({ recognizer }, { input, tokens: 7 });
    expect(JSON.parse(span.attributes.input).text).toBe("Ask\n[REDACTED:person]");
    expect(span.events[0].attributes.input).toBe(span.attributes.input);
    expect(span.attributes).toMatchObject({ tokens: 7, "spanward.masked.kind.person": 2 });
    expect(texts.join()).toContain("Ask\nAna");
    expect(texts.join()).not.toContain("tr1cky");
  });

  test("cannot break JSON with a range that crosses strings", async () => {
    const recognizer = async (text) => [{ kind: "name", start: 0, end: text.length }];
    const span = await exportSpan({ recognizer }, { input: '{"to":"Ana","ids":[1,2],"ok":true}' });
    expect(Object.values(JSON.parse(span.attributes.input))).toContain(true);
    expect(span.attributes.input).not.toContain("Ana");
  });

  test.each([
    ["never answers", () => new Promise(() => {})],
    ["rejects", (text) => Promise.reject(new Error(text))],
    ["returns no array", async () => undefined],
    ["returns a range outside the text", async () => [{ kind: "name", start: 0, end: 9999 }]],
  ])("that %s fails closed", async (_behaviour, recognizer) => {
    const lines = warnings();
    const span = await exportSpan(
      { recognizer, recognizerTimeoutMs: 20 },
      { input: "Ask Ana Quiroga", tokens: 7 },
    );
    expect(span.attributes).toEqual({
      input: "[REDACTED:recognizer-failed]",
      tokens: 7,
      "spanward.masked.failures": 1,
    });
    expect(JSON.stringify([span.events, lines])).not.toContain("Ana");
    expect(lines).toHaveLength(1);
  });

  test("runs in an exporter", async () => {
    const exported = [];
    const downstream = {
      export(spans, callback) {
        exported.push(...spans);
        callback({ code: 0 });
      },
      async shutdown() {},
    };
    const exporter = new MaskingSpanExporter(downstream, { recognizer: recognizeAna });
    await new Promise((resolve) => exporter.export([endedSpan({}, "call Ana Quiroga")], resolve));
    expect(exported[0].name).toBe("call [REDACTED:person]");
  });

  test("runs on log records", async () => {
    const records = [];
    const downstream = { ...collector(), onEmit: (record) => records.push(record) };
    const processor = new MaskingLogRecordProcessor(downstream, { recognizer: recognizeAna });
    new LoggerProvider({ processors: [processor] }).getLogger("test").emit({ body: { text: "Ana Quiroga" } });
    await processor.shutdown();
    expect(records[0].body).toEqual({ text: "[REDACTED:person]" });
  });

  test.each([
    { recognizer: "presidio" },
    { recognizerTimeoutMs: 5 },
    { recognizer: recognizeAna, recognizerTimeoutMs: 0 },
  ])("is refused as %o", (options) =>
    expect(() => new MaskingSpanProcessor(collector(), options)).toThrow("recognizer"),
  );
});
