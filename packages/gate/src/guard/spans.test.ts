import { context, trace } from "@opentelemetry/api";
import { AsyncLocalStorageContextManager } from "@opentelemetry/context-async-hooks";
import {
  AlwaysOffSampler,
  BasicTracerProvider,
  InMemorySpanExporter,
  SimpleSpanProcessor,
} from "@opentelemetry/sdk-trace-base";
import { createMasker } from "@spanward/mask";
import { expect, onTestFinished, test, vi } from "vitest";
import { getToolName } from "../index.ts";
import { captureRejection, createCredential, setUp } from "../testing/setup.ts";

context.setGlobalContextManager(new AsyncLocalStorageContextManager().enable());

function setUpTracing(config = {}) {
  const exporter = new InMemorySpanExporter();
  trace.setGlobalTracerProvider(
    new BasicTracerProvider({ spanProcessors: [new SimpleSpanProcessor(exporter)], ...config }),
  );
  onTestFinished(() => trace.disable());
  return () => exporter.getFinishedSpans();
}

function runInToolSpan(name, callback) {
  const attributes = { "gen_ai.operation.name": "execute_tool", "gen_ai.tool.name": name };
  return trace
    .getTracer("framework")
    .startActiveSpan(`execute_tool ${name}`, { attributes }, (span) => callback().finally(() => span.end()));
}

test("a guarded tool runs in a span of its own, which witnesses the journal", async () => {
  const getSpans = setUpTracing();
  const { gate, records } = await setUp();
  await gate.tool("lookup_customer", () => trace.getTracer("http").startSpan("GET").end())({});
  const [child, span] = getSpans();
  const [record] = await records("decision");
  expect(span.name).toBe("execute_tool lookup_customer");
  expect(child.parentSpanContext.spanId).toBe(span.spanContext().spanId);
  expect(span.attributes).toMatchObject({
    "gen_ai.operation.name": "execute_tool",
    "spanward.decision": "allow",
    "spanward.journal.id": gate.journalId,
    "spanward.journal.seq": record.seq,
    "spanward.journal.hash": record.hash,
  });
  expect([record.trace_id, record.span_id]).toEqual([span.spanContext().traceId, span.spanContext().spanId]);
});

test("the framework's span is used if it is for this tool, and for one call only", async () => {
  const getSpans = setUpTracing();
  const { gate } = await setUp();
  const lookup = gate.tool("lookup_customer", vi.fn());
  const takeSpanSummaries = () =>
    getSpans()
      .splice(0)
      .map((span) => `${span.instrumentationScope.name} ${span.attributes["spanward.decision"]}`);
  await runInToolSpan("lookup_customer", () => lookup({}));
  expect(takeSpanSummaries()).toEqual(["framework allow"]);
  await runInToolSpan("lookup_customer", () => Promise.all([lookup({}), lookup({})]));
  expect(takeSpanSummaries()).toEqual(["spanward allow", "framework allow"]);
  await runInToolSpan("research", () => lookup({}));
  expect(takeSpanSummaries()).toEqual(["spanward allow", "framework undefined"]);
});

test("a denial and a scrubbed error are recorded on the span", async () => {
  const getSpans = setUpTracing();
  const { gate } = await setUp();
  await captureRejection(gate.tool("unlisted", vi.fn())({}));
  await captureRejection(
    gate.tool("lookup_customer", (_, { credential }) => Promise.reject(new Error(`bad ${credential}`)))({}),
  );
  const [denied, failed] = getSpans();
  expect(denied.attributes).toMatchObject({
    "spanward.decision": "deny",
    "spanward.check": "action",
    "spanward.code": "ACTION_NOT_LISTED",
  });
  expect(failed.status.message).toMatch(/^bad \[REDACTED/);
  expect(JSON.stringify(failed.events)).not.toContain(createCredential(undefined));
});

test("an approved call has one span, with its final decision", async () => {
  const getSpans = setUpTracing();
  const { gate, desk, signer } = await setUp();
  const result = gate.tool("charge_card", vi.fn())({ amount: 1, currency: "eur" });
  await desk.approve(
    (await vi.waitUntil(async () => (await desk.pending())[0], { timeout: 20_000 })).id,
    signer,
  );
  await result;
  expect(
    getSpans().map(({ attributes }) => [attributes["spanward.code"], attributes["spanward.check"]]),
  ).toEqual([["APPROVED", undefined]]);
});

test("a decision for another process joins that process's trace", async () => {
  const { gate, records } = await setUp();
  const [traceId, spanId] = ["1a".repeat(16), "2b".repeat(8)];
  for (const traceparent of [`00-${traceId}-${spanId}-01`, "malformed"])
    await gate.decide({ action: "lookup_customer", traceparent });
  expect((await records("decision")).map((record) => record.trace_id)).toEqual([traceId, undefined]);
});

const REFUND_RULES = {
  actions: {
    refund: {
      system_from: "/url",
      irreversible: false,
      spends: { eur_cents: "/amount" },
      when: "args.to != tenant && size(args.note) < 5 && args.path != args.cc",
    },
  },
  limits: [{ meter: "eur_cents", max: 100, per: "day", each: "tenant" }],
};
const REFUND = {
  action: "refund",
  tenant: "acme",
  idempotencyKey: "invoice-1",
  args: {
    url: "https://api.stripe.com/v1/refunds?for=someone",
    amount: 42,
    order: { id: "ord_1", address: "unread" },
    to: "acme",
    cc: "someone@mail.test",
    note: "free text",
    path: "/srv/kb/a.md",
    body: "unread",
    card: 4_111_111_111_111_111,
  },
};

test("a decision's span has what the mandate reads, with pseudonyms for what could be personal", async () => {
  const getSpans = setUpTracing();
  const { gate, records } = await setUp(REFUND_RULES, { mode: "observe" });
  await gate.run(REFUND, vi.fn());
  const [{ attributes }] = getSpans();
  const [record] = await records("decision");
  const pseudonym = expect.stringMatching(/^hmac:[0-9a-f]{32}$/);
  expect(attributes).toMatchObject({
    "spanward.mode": "observe",
    "spanward.action": "refund",
    "spanward.code": "CONDITION_NOT_MET",
    "spanward.mandate.hash": record.mandate,
    "spanward.tenant": pseudonym,
  });
  const [args, context, facts] = ["arguments", "context", "facts"].map((name) =>
    JSON.parse(attributes[`spanward.${name}`]),
  );
  expect(facts).toEqual(record.facts);
  expect(context).toEqual({});
  expect(args.to).toBe(attributes["spanward.tenant"]);
  expect(args).toEqual({
    url: "https://api.stripe.com",
    amount: 42,
    path: "/srv/kb/a.md",
    ...Object.fromEntries(["to", "cc", "note", "card"].map((name) => [name, pseudonym])),
  });
  // A masking processor must not turn distinct pseudonyms into one placeholder.
  expect(createMasker().value(attributes)).toEqual(attributes);
});

test("under dropContent, a decision's span has no arguments or context", async () => {
  const getSpans = setUpTracing();
  const { gate } = await setUp(REFUND_RULES, { mask: { dropContent: true } });
  await gate.decide(REFUND);
  const names = Object.keys(getSpans()[0].attributes);
  expect(names.filter((name) => /arguments|context|mode|tenant/.test(name))).toEqual(["spanward.tenant"]);
});

const createThrowingConfig = (hook) => ({
  spanProcessors: [
    {
      onStart() {},
      onEnd() {},
      [hook]: () => {
        throw new Error("broken processor");
      },
    },
  ],
});

test.each([
  ["unsampled", { sampler: new AlwaysOffSampler() }],
  ["throwing in onStart", createThrowingConfig("onStart")],
  ["throwing in onEnd", createThrowingConfig("onEnd")],
])("the gate works the same when spans are %s", async (_, config) => {
  setUpTracing(config);
  const { gate, records } = await setUp();
  expect(await gate.tool("lookup_customer", () => "found")({})).toBe("found");
  await expect(gate.tool("unlisted", vi.fn())({})).rejects.toMatchObject({ code: "ACTION_NOT_LISTED" });
  expect(await records("decision")).toHaveLength(2);
});

test("getToolName returns a name only for a tool span", () => {
  expect(
    getToolName({ name: "execute_tool search", attributes: { "gen_ai.operation.name": "execute_tool" } }),
  ).toBe("search");
  expect(getToolName({ name: "chat", attributes: { "gen_ai.operation.name": "chat" } })).toBeUndefined();
});
