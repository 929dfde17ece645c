import { resourceFromAttributes } from "@opentelemetry/resources";
import { startOtlpBackend } from "@spanward/testing/otlp";
import { createRandomText } from "@spanward/testing/secrets";
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { createTracer } from "../testing/spans.ts";
import { resolveDestination } from "./destination.ts";
import { DatadogSpanProcessor } from "./index.ts";

const stubVariables = (env) => {
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
};
beforeEach(() => {
  for (const name of Object.keys(process.env)) if (name.startsWith("DD_")) vi.stubEnv(name, undefined);
});
afterEach(() => vi.unstubAllEnvs());

const KEY = { DD_API_KEY: "env" };

test.each([
  [{}, KEY, "https://otlp.datadoghq.com/v1/traces", "env"],
  [{}, { ...KEY, DD_SITE: "us5.datadoghq.com" }, "https://otlp.us5.datadoghq.com/v1/traces", "env"],
  [
    { apiKey: "own", site: "datadoghq.eu" },
    { ...KEY, DD_AGENT_HOST: "agent" },
    "https://otlp.datadoghq.eu/v1/traces",
    "own",
  ],
  [
    {},
    { ...KEY, DD_AGENT_HOST: "agent", DD_LLMOBS_AGENTLESS_ENABLED: "1" },
    "https://otlp.datadoghq.com/v1/traces",
    "env",
  ],
  [{}, { ...KEY, DD_AGENT_HOST: "agent" }, "http://agent:4318/v1/traces", undefined],
  [{}, { DD_AGENT_HOST: "fd00::1" }, "http://[fd00::1]:4318/v1/traces", undefined],
  [{}, { DD_TRACE_AGENT_URL: "http://[fd00::1]:8126" }, "http://[fd00::1]:4318/v1/traces", undefined],
  [{}, {}, "http://localhost:4318/v1/traces", undefined],
  [{ url: "http://agent:4318" }, KEY, "http://agent:4318/v1/traces", undefined],
  [{ url: "https://proxy.example.com/dd" }, KEY, "https://proxy.example.com/dd", "env"],
])("%o with %o goes to %s", (options, env, url, apiKey) => {
  stubVariables(env);
  expect(resolveDestination(options)).toEqual({ url, apiKey });
});

test.each([
  [{ site: "datadoghq.eu" }, "DD_API_KEY"],
  [{ apiKey: "own", site: "https://datadoghq.eu/" }, "bare host"],
  [{ url: "agent:4318" }, '"url"'],
  [{ url: "http://127.0.0.1", maxRequestBytes: "5 MB" }, "maxRequestBytes"],
  [{ url: "http://127.0.0.1", timeoutMs: 0 }, "timeoutMs"],
])("%o is rejected", (options, message) => {
  expect(() => new DatadogSpanProcessor(options)).toThrow(message);
});

test("where packages cannot be loaded by name, as on an edge runtime, the error says what to pass", () => {
  const loader = vi.spyOn(process, "getBuiltinModule").mockReturnValue(undefined);
  onTestFinished(() => loader.mockRestore());
  expect(() => new DatadogSpanProcessor({ url: "http://127.0.0.1" })).toThrow("Exporter: OTLPTraceExporter");
});

test("a request is sent again after timeoutMs without a response", async () => {
  const responses = [new Promise(() => {})];
  const server = await startOtlpBackend(() => responses.pop());
  const processor = new DatadogSpanProcessor({ url: server.url, timeoutMs: 1500 });
  createTracer([processor]).startSpan("retried").end();
  await processor.shutdown();
  expect(server.spans().map(({ name }) => name)).toEqual(["retried"]);
});

test("a request has the intake's encoding, headers and tags, and the key only in its header", async () => {
  stubVariables({ DD_SERVICE: "payments", DD_ENV: "prod", DD_VERSION: "1.4", DD_TAGS: "team:pay, url:a:b" });
  const [server, apiKey] = [await startOtlpBackend(), createRandomText("datadog", 32)];
  const processor = new DatadogSpanProcessor({ url: server.url, apiKey });
  const resource = resourceFromAttributes({
    "service.name": "unknown_service:node",
    "service.version": "2.0",
  });
  createTracer([processor], { resource }).startSpan(`sent ${apiKey}`).end();
  await processor.shutdown();

  expect(server.requests[0]).toMatchObject({
    url: "/v1/traces",
    headers: {
      "content-type": "application/x-protobuf",
      "dd-api-key": apiKey,
      "dd-otlp-source": "llmobs",
      compute_stats: "true",
    },
  });
  expect(server.received()).not.toContain(apiKey);
  expect(server.spans()[0].resource).toEqual({
    "spanward.version": expect.any(String),
    "spanward.policy.hash": expect.any(String),
    "service.name": "payments",
    "service.version": "2.0",
    "deployment.environment.name": "prod",
    dd_llmobs_enabled: "true",
    team: "pay",
    url: "a:b",
  });
});
