import { metrics } from "@opentelemetry/api";
import { resourceFromAttributes } from "@opentelemetry/resources";
import { InMemorySpanExporter } from "@opentelemetry/sdk-trace";
import { createMasker, rememberSecret } from "@spanward/mask";
import { createRandomText, createStripeKey } from "@spanward/testing/secrets";
import { expect, onTestFinished, test, vi } from "vitest";
import { MaskingSpanExporter, MaskingSpanProcessor } from "./index.ts";
import { collector, createTracer, endedSpan, MASKED, meters, warnings } from "./testing/spans.ts";

const secret = createStripeKey("processor");

function maskSpan(span, options = undefined) {
  const downstream = collector();
  new MaskingSpanProcessor(downstream, options).onEnd(span);
  return downstream.spans[0];
}

test("a clean span's copy has every field of the original, and shares nothing that can be changed", () => {
  const tracer = createTracer([], {
    spanLimits: { attributeCountLimit: 1, eventCountLimit: 1, linkCountLimit: 1 },
  });
  const links = [{ context: endedSpan().spanContext() }, { context: endedSpan().spanContext() }];
  const span = tracer.startSpan("GET /", { kind: 1, links, attributes: { list: ["a"], dropped: 1 } });
  span.addEvent("one").addEvent("two", { at: 2 }).setStatus({ code: 2, message: "no" }).end();

  const copy = maskSpan(span);
  const fields =
    "name kind parentSpanContext startTime endTime duration ended status attributes events links instrumentationScope droppedAttributesCount droppedEventsCount droppedLinksCount";
  for (const field of fields.split(" ")) expect(copy[field], field).toEqual(span[field]);
  expect({ ...copy }.spanContext()).toEqual(span.spanContext());
  expect(copy.resource.attributes).toMatchObject(span.resource.attributes);
  expect(copy.attributes.list).not.toBe(span.attributes.list);
  expect(copy.setAttribute("late", 1).isRecording()).toBe(false);
});

test("nested values and bytes are masked, and the app's buffer is not aliased", () => {
  const span = endedSpan();
  const bytes = new TextEncoder().encode("clean");
  Object.assign(span.attributes, { bytes, deep: [{ note: secret, raw: new TextEncoder().encode(secret) }] });
  const { attributes } = maskSpan(span);
  bytes.fill(0);
  expect(new TextDecoder().decode(attributes.bytes)).toBe("clean");
  expect(attributes.deep).toEqual([{ note: MASKED, raw: new TextEncoder().encode(MASKED) }]);
});

test("two secrets used as keys stay two attributes", () => {
  const { attributes } = maskSpan(endedSpan({ [createStripeKey("a")]: 1, [createStripeKey("b")]: 2 }));
  expect(attributes).toMatchObject({ [MASKED]: 1, [`${MASKED} (2)`]: 2 });
});

test("half a key, left by the SDK's length limit, is masked", () => {
  const downstream = collector();
  const tracer = createTracer([new MaskingSpanProcessor(downstream)], {
    spanLimits: { attributeValueLengthLimit: 24 },
  });
  tracer.startSpan("chat", { attributes: { prompt: `key ${secret}` } }).end();
  expect(downstream.spans[0].attributes.prompt).toBe(`key ${MASKED}`);
});

test("the resource keeps one identity, and hides a secret that becomes known later", () => {
  const [downstream, later] = [collector(), createRandomText("later", 20)];
  const resource = resourceFromAttributes({ note: later });
  const tracer = createTracer([new MaskingSpanProcessor(downstream)], { resource });
  for (const name of ["a", "b"]) tracer.startSpan(name).end();
  const [first, second] = downstream.spans.map((span) => span.resource);
  expect(second).toBe(first);
  expect(first.attributes.note).toBe(later);
  onTestFinished(rememberSecret(later));
  for (const view of [first, first.merge(null), resourceFromAttributes({}).merge(first)])
    expect(view.attributes.note).toBe("[REDACTED:known-secret]");
});

test("kinds are counted on the span and in metrics, once for any number of routes and passes", async () => {
  const [first, second] = [collector(), collector()];
  const tracer = createTracer([
    new MaskingSpanProcessor(first),
    new MaskingSpanProcessor(new MaskingSpanProcessor(second)),
  ]);
  // As NodeSDK does, after the processors are built.
  const { meterProvider, read } = meters();
  metrics.setGlobalMeterProvider(meterProvider);
  onTestFinished(() => metrics.disable());
  tracer.startSpan(secret, { attributes: { note: secret, password: "plainword" } }).end();
  tracer.startSpan("clean").end();

  for (const { spans } of [first, second])
    expect(spans.map((span) => span.attributes)).toEqual([
      {
        note: MASKED,
        password: "[REDACTED:password]",
        "spanward.masked.count": 3,
        "spanward.masked.kind.stripe-secret-key": 2,
        "spanward.masked.kind.password": 1,
      },
      {},
    ]);
  expect(await read()).toEqual({
    "spanward.masked.secrets stripe-secret-key": 2,
    "spanward.masked.secrets password": 1,
  });
});

test("what cannot be masked is replaced whole and counted", async () => {
  const { meterProvider, read } = meters();
  const long = maskSpan(endedSpan({ long: "x".repeat(101), kept: "yes" }), { meterProvider, maxLength: 100 });
  expect(long.attributes).toEqual({
    long: "[REDACTED:too-large]",
    kept: "yes",
    "spanward.masked.failures": 1,
  });

  const span = endedSpan({}, "never read in full");
  Object.defineProperty(span.attributes, "trap", { enumerable: true, get: () => JSON.parse(secret) });
  const bare = maskSpan(span, { meterProvider });
  expect(bare).toMatchObject({ name: "[REDACTED:masking-failed]", endTime: span.endTime });
  expect(bare.spanContext().spanId).toBe(span.spanContext().spanId);
  expect(await read()).toEqual({
    "spanward.masking.failures too-large": 1,
    "spanward.masking.failures masking-failed": 1,
  });
});

test("nothing that the downstream processor or exporter throws reaches the app, or the console unmasked", async () => {
  const lines = warnings();
  const fail = () => {
    throw new Error(`bad ${secret}`);
  };
  const broken = {
    onStart: fail,
    onEnding: fail,
    onEnd: fail,
    export: fail,
    forceFlush: fail,
    shutdown: fail,
  };
  const [processor, exporter] = [new MaskingSpanProcessor(broken), new MaskingSpanExporter(broken)];
  for (let round = 0; round < 3; round++) createTracer([processor]).startSpan("a").end();
  const done = vi.fn();
  exporter.export([endedSpan(), null], done);
  for (const wrapper of [processor, exporter]) await Promise.all([wrapper.forceFlush(), wrapper.shutdown()]);

  expect(done.mock.calls).toEqual([[expect.objectContaining({ code: 1 })]]);
  expect(lines.filter((line) => line.includes("onEnd:"))).toEqual([
    `spanward: A span was lost in onEnd: bad ${MASKED}`,
  ]);
  expect(lines.join()).not.toContain(secret);
});

test("an existing masker is used, and an invalid argument throws at construction", () => {
  const masker = createMasker({ placeholder: "***" });
  expect(maskSpan(endedSpan({}, secret), { masker }).name).toBe("***");
  expect(() => new MaskingSpanProcessor(collector(), { masker, pii: true })).toThrow('"pii"');
  expect(() => new MaskingSpanProcessor(collector(), { secret })).toThrow('"secret"');
  expect(() => new MaskingSpanProcessor(new InMemorySpanExporter())).toThrow("has no onEnd()");
  expect(() => new MaskingSpanExporter(collector())).toThrow("has no export()");
});
