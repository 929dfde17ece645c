import { hasLeaked, startOtlpBackend } from "@spanward/testing/otlp";
import { repositoryRoot, runProcess } from "@spanward/testing/processes";
import { createRandomText, createStripeKey } from "@spanward/testing/secrets";
import { expect, test } from "vitest";
import { QUIET_DD_TRACE } from "./routes/dd-trace.ts";
import { ENVIRONMENTS } from "./routes/table.ts";

const FIELDS =
  "name input toolCall output metadata metadataKey tag session error apmTag resource event link evaluation";
const secrets = {
  ...Object.fromEntries(FIELDS.split(" ").map((field) => [field, createStripeKey(field)])),
  namedTag: `plain${createRandomText("tag", 7).toLowerCase()}`,
  namedApmTag: `plain${createRandomText("apm", 7).toLowerCase()}`,
};

/** Runs CommonJS against a loopback Agent. */
async function runWithAgent(script, env = {}) {
  const agent = await startOtlpBackend(({ url }) =>
    url === "/info"
      ? Response.json({ endpoints: ["/v0.4/traces", "/evp_proxy/v2/"], span_events: true })
      : undefined,
  );
  const result = await runProcess(process.execPath, ["-"], {
    input: `const s = ${JSON.stringify(secrets)}; ${script}`,
    cwd: `${repositoryRoot}test`,
    env: {
      NODE_PATH: `${repositoryRoot}packages/otel/node_modules`,
      DD_TRACE_AGENT_URL: agent.url,
      DD_LLMOBS_ENABLED: "true",
      DD_LLMOBS_ML_APP: "payments",
      ...QUIET_DD_TRACE,
      ...(typeof env === "function" ? env(agent.url) : env),
    },
  });
  const getBodies = (path) =>
    agent.requests.filter(({ url }) => url.includes(path)).map(({ body }) => body.toString());
  return {
    ...result,
    agent,
    at: getBodies,
    leaked: Object.keys(secrets).filter((field) => hasLeaked(agent, secrets[field])),
  };
}

const INIT = 'const tracer = require("dd-trace").init();';
const MASK = 'require("spanward/datadog").maskDdTrace(tracer);';
const WORK = `
  const { llmobs } = tracer;
  const inputData = [{ role: "user", content: "pay with " + s.input }];
  try {
    llmobs.trace({ kind: "llm", name: "chat " + s.name, sessionId: s.session, modelName: "m" }, (span) => {
      llmobs.annotate({
        inputData,
        outputData: [{ content: s.output, toolCalls: [{ name: "charge", arguments: { note: s.toolCall } }] }],
        metadata: { note: s.metadata, [s.metadataKey]: 1, max_tokens: 9 },
        tags: { note: s.tag, password: s.namedTag },
        metrics: { inputTokens: 50 },
      });
      span.addTags({ note: s.apmTag, "resource.name": s.resource, "db.password": s.namedApmTag });
      span.addEvent("retry", { note: s.event });
      span.addLink({ context: span.context(), attributes: { note: s.link } });
      const verdict = { label: "tone", metricType: "categorical", value: s.evaluation };
      llmobs.submitEvaluation(llmobs.exportSpan(), verdict);
      console.log(span.context().toSpanId());
      throw new Error("refused " + s.error);
    });
  } catch (error) {
    require("node:assert").equal(error.message + inputData[0].content, "refused " + s.error + "pay with " + s.input);
  }`;

test("without masking, every field reaches the Agent", async () => {
  expect((await runWithAgent(INIT + WORK)).leaked).toEqual(Object.keys(secrets));
});

test("a kept trace carries its LLM data masked", async () => {
  const { leaked, at, stderr } = await runWithAgent(INIT + MASK + MASK + WORK);
  expect({ leaked, stderr }).toEqual({ leaked: [], stderr: "" });
  expect(at("/v0.4/traces").join()).toMatch(/_llmobs.*pay with \[REDACTED:stripe-secret-key\]/s);
  expect(at("/v0.4/traces").join()).toContain("spanward.masked.kind.stripe-secret-key");
  expect(at("/eval-metric").join()).toContain("[REDACTED:stripe-secret-key]");
});

test("a trace that is sampled out sends its LLM data masked, by the other route", async () => {
  const { leaked, at, stdout } = await runWithAgent(INIT + MASK + WORK, { DD_TRACE_SAMPLE_RATE: "0" });
  expect(leaked).toEqual([]);
  const [span] = JSON.parse(at("/api/v2/llmobs")[0])[0].spans;
  expect(span).toMatchObject({
    span_id: stdout.trim(),
    metrics: { input_tokens: 50 },
    meta: { "error.message": "refused [REDACTED:stripe-secret-key]", metadata: { max_tokens: 9 } },
    tags: expect.arrayContaining(["ml_app:payments", expect.stringMatching(/^spanward\.masked\.count:\d+$/)]),
  });
});

test.each([
  ["client-side statistics", "/v0.6/stats", { DD_TRACE_STATS_COMPUTATION_ENABLED: "true" }],
  [
    "OTLP export",
    "/v1/traces",
    (url) => ({ OTEL_TRACES_EXPORTER: "otlp", OTEL_EXPORTER_OTLP_ENDPOINT: url }),
  ],
])("%s is masked as well", async (_name, path, env) => {
  const sendStats = "tracer._tracer._processor._stats?.onInterval();";
  const { leaked, at } = await runWithAgent(INIT + MASK + WORK + sendStats, env);
  expect(leaked).toEqual([]);
  expect(at(path).join()).toContain("[REDACTED:stripe-secret-key]");
});

test("spans of dd-trace's own OpenTelemetry provider are masked by it", async () => {
  const { leaked, at } = await runWithAgent(`${INIT + MASK}
    new tracer.TracerProvider().getTracer("app").startSpan("chat", { attributes: { note: s.input } }).end();`);
  expect(leaked).toEqual([]);
  expect(at("/v0.4/traces").join()).toContain("[REDACTED:stripe-secret-key]");
});

test.each([
  ["before", `require("spanward").register(); ${INIT}`],
  ["after", `${INIT} require("spanward").register();`],
])("register() %s dd-trace starts masks dd-trace too", async (_when, start) => {
  const { leaked, at } = await runWithAgent(start + WORK, ENVIRONMENTS["register, Datadog"]);
  expect(leaked).toEqual([]);
  expect(at("/v0.4/traces").join()).toContain("pay with [REDACTED:stripe-secret-key]");
});

test("a tracer that is switched off is left as it is", async () => {
  const { status, agent } = await runWithAgent(INIT + MASK, { DD_TRACE_ENABLED: "false" });
  expect([status, agent.requests]).toEqual([0, []]);
});

const PROCESSOR = 'new (require("spanward/otel").MaskingSpanProcessor)({ onStart() {}, onEnd() {} })';
const requireInternal = (path) => `require("dd-trace/packages/dd-trace/src/${path}")`;

test.each([
  [
    "a processor on its provider",
    `${INIT} new tracer.TracerProvider({ spanProcessors: [${PROCESSOR}] })`,
    "DD_TRACE_PROVIDER",
    "maskDdTrace(",
  ],
  [
    "register() under its provider",
    `${INIT} new tracer.TracerProvider().register(); require("spanward").register()`,
    "DD_TRACE_PROVIDER",
    "maskDdTrace(",
  ],
  [
    "a tracer that has not started",
    `const tracer = require("dd-trace"); ${MASK}`,
    "CONFIG_INVALID",
    "tracer.init()",
  ],
  [
    "a writer with no hook",
    `${INIT} delete ${requireInternal("llmobs/writers/base")}.prototype.append; ${MASK}`,
    "HOOK_MISSING",
    "DatadogSpanProcessor",
  ],
  [
    "an exporter with no hook",
    `${INIT} delete tracer._tracer._processor._exporter; ${MASK}`,
    "HOOK_MISSING",
    "DatadogSpanProcessor",
  ],
  [
    "a later major version",
    `${INIT} require("dd-trace/package.json").version = "7.0.0"; ${MASK}`,
    "HOOK_MISSING",
    "7.0.0",
  ],
])("%s fails at start-up, and names the supported set-up", async (_name, script, code, advice) => {
  const { status, stderr } = await runWithAgent(script);
  expect(status).toBe(1);
  expect(stderr).toContain(`code: '${code}'`);
  expect(stderr).toContain(advice);
});
