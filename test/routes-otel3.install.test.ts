// OpenTelemetry 3 is installed apart, because in one lockfile its API would replace that of OpenTelemetry 2.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { installApp } from "@spanward/testing/install";
import { hasLeaked, startOtlpBackend } from "@spanward/testing/otlp";
import { repositoryRoot, runProcess } from "@spanward/testing/processes";
import { createStripeKey } from "@spanward/testing/secrets";
import { expect, test } from "vitest";
import { MASKED, PRELOAD, testEverySignal } from "./process/signals.ts";
import { COMMON_ROUTES, testRoutes } from "./routes/table.ts";

const OTEL_3 = {
  "@opentelemetry/api": "~1.10.0",
  "@opentelemetry/context-async-hooks": "^3.1.2",
  "@opentelemetry/exporter-logs-otlp-http": "^0.303.0",
  "@opentelemetry/exporter-trace-otlp-http": "^0.303.0",
  "@opentelemetry/exporter-trace-otlp-proto": "^0.303.0",
  "@opentelemetry/resources": "^3.1.2",
  "@opentelemetry/sdk-logs": "^3.1.2",
  "@opentelemetry/sdk-node": "^0.303.0",
  "@opentelemetry/sdk-trace": "^3.1.2",
};

const app = installApp(OTEL_3, { "app.mjs": "test/routes/app.mjs", "unchanged.mjs": "test/process/app.mjs" });

testEverySignal(() => join(app, "unchanged.mjs"));

test.each([
  [
    "register() after the imports",
    [],
    'import "./lib.mjs"; import { register } from "spanward"; register();',
  ],
  [
    "a required ES module",
    PRELOAD,
    'import { createRequire } from "node:module"; createRequire(import.meta.url)("./lib.mjs");',
  ],
])("the ES and CommonJS builds of an exporter are both masked with %s", async (_name, flags, setup) => {
  const [server, secret] = [await startOtlpBackend(), createStripeKey("dual")];
  writeFileSync(join(app, "lib.mjs"), 'import "@opentelemetry/exporter-trace-otlp-http";');
  const input = `${setup}
    import module from "node:module";
    const name = "@opentelemetry/exporter-trace-otlp-http";
    const builds = [await import(name), module.createRequire(import.meta.url)(name)];
    const { SimpleSpanProcessor, TracerProvider } = await import("@opentelemetry/sdk-trace");
    const spanProcessors = builds.map(
      ({ OTLPTraceExporter }) => new SimpleSpanProcessor({ exporter: new OTLPTraceExporter({ url: "${server.url}/v1/traces" }) }),
    );
    const provider = new TracerProvider({ spanProcessors });
    provider.getTracer("app").startSpan("${secret}").end();
    await provider.shutdown();`;
  const result = await runProcess(process.execPath, [...flags, "--input-type=module"], { input, cwd: app });
  expect(result).toMatchObject({ status: 0, stderr: "" });
  expect(server.spans().map(({ name }) => name)).toEqual([MASKED, MASKED]);
});

testRoutes(() => join(app, "app.mjs"), COMMON_ROUTES, 41);

test("log records are masked", async () => {
  const server = await startOtlpBackend();
  const secret = createStripeKey("log");
  const input = `
    import { OTLPLogExporter } from "@opentelemetry/exporter-logs-otlp-http";
    import { BatchLogRecordProcessor, LoggerProvider } from "@opentelemetry/sdk-logs";
    import { MaskingLogRecordProcessor } from "spanward/otel";
    const exporter = new OTLPLogExporter({ url: "${server.url}/v1/logs" });
    const processors = [new MaskingLogRecordProcessor(new BatchLogRecordProcessor({ exporter }))];
    const provider = new LoggerProvider({ processors });
    provider.getLogger("app").emit({ body: { said: "paid with ${secret}" }, exception: new Error("${secret}") });
    await provider.shutdown();`;
  expect(await runProcess(process.execPath, ["--input-type=module"], { input, cwd: app })).toMatchObject({
    stderr: "",
  });
  expect(hasLeaked(server, secret)).toBe(false);
  expect(server.received()).toContain("paid with [REDACTED:stripe-secret-key]");
});

test("the types fit, with no OpenTelemetry 2 or Langfuse installed", async () => {
  const source = `
    import { OTLPLogExporter } from "@opentelemetry/exporter-logs-otlp-http";
    import { OTLPTraceExporter } from "@opentelemetry/exporter-trace-otlp-proto";
    import { BatchLogRecordProcessor, LoggerProvider } from "@opentelemetry/sdk-logs";
    import { BatchSpanProcessor, TracerProvider } from "@opentelemetry/sdk-trace";
    import { register } from "spanward";
    import { DatadogSpanProcessor } from "spanward/datadog";
    import { MaskingLogRecordProcessor, MaskingSpanExporter, MaskingSpanProcessor } from "spanward/otel";
    const batch = new BatchSpanProcessor({ exporter: new MaskingSpanExporter(new OTLPTraceExporter()) });
    const datadog = new DatadogSpanProcessor({ Exporter: OTLPTraceExporter });
    new TracerProvider({ spanProcessors: [new MaskingSpanProcessor(batch), datadog] });
    const logs = new BatchLogRecordProcessor({ exporter: new OTLPLogExporter() });
    new LoggerProvider({ processors: [new MaskingLogRecordProcessor(logs)] });
    register({ spanProcessors: [batch] });`;
  writeFileSync(join(app, "types.ts"), source);
  const flags = ["--noEmit", "--strict", "--skipLibCheck", "--module", "nodenext", "types.ts"];
  const result = await runProcess(`${repositoryRoot}node_modules/.bin/tsc`, flags, { cwd: app });
  expect(result).toMatchObject({ status: 0, stdout: "" });
});

test("a missing peer is named in an install line", async () => {
  const env = { LANGFUSE_PUBLIC_KEY: "public", LANGFUSE_SECRET_KEY: "private" };
  const result = await runProcess(process.execPath, ["--import", "spanward/register", "-e", ""], {
    cwd: app,
    env,
  });
  expect(result.status).toBe(1);
  expect(result.stderr).toContain(
    "npm install @opentelemetry/api@1.9 @opentelemetry/sdk-trace@2 @opentelemetry/context-async-hooks@2 @langfuse/otel",
  );
});
