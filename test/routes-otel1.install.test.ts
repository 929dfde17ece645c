// OpenTelemetry 1 is installed outside the workspace, so that it stays out of the lockfile.

import { installApp } from "@spanward/testing/install";
import { startOtlpBackend } from "@spanward/testing/otlp";
import { runProcess } from "@spanward/testing/processes";
import { describe, expect, test } from "vitest";
import { listLeaks, MASKED, PRELOAD, secrets } from "./process/signals.ts";
import { ENVIRONMENTS } from "./routes/table.ts";

const SEND_SPANS = `
  const tracer = trace.getTracer("app");
  const attributes = { "gen_ai.prompt": "${secrets.span}" };
  const parent = tracer.startSpan("parent", { attributes });
  tracer.startSpan("child", { attributes }, trace.setSpan(ROOT_CONTEXT, parent)).end();
  parent.end();
  await trace.getTracerProvider().getDelegate().forceFlush();`;

async function expectMaskedSpans(directory, setup, flags = []) {
  const server = await startOtlpBackend();
  const input = `import { ROOT_CONTEXT, trace } from "@opentelemetry/api"; const url = "${server.url}/v1/traces"; ${setup} ${SEND_SPANS}`;
  const env = { ...ENVIRONMENTS["register, Langfuse"](server.url), SPANWARD_BACKENDS: "none" };
  const result = await runProcess(process.execPath, [...flags, "--input-type=module"], {
    input,
    cwd: directory,
    env,
  });
  expect(result).toMatchObject({ status: 0, stderr: "" });
  expect(listLeaks(server)).toEqual([]);
  const [child, parent] = server.spans();
  expect(server.spans()).toHaveLength(2);
  expect(child).toMatchObject({ parentSpanId: parent.spanId, attributes: { "gen_ai.prompt": MASKED } });
}

const withProvider = (processor) => `
  import { BasicTracerProvider, BatchSpanProcessor } from "sdk-trace-1";
  const provider = new BasicTracerProvider();
  provider.addSpanProcessor(${processor});
  provider.register();`;

describe.each([
  ["1.30.1", "0.57.2"],
  ["1.25.1", "0.52.1"],
])("SDK %s with exporter %s", (sdkVersion, exporterVersion) => {
  const directory = installApp({
    "@opentelemetry/api": "1.9.1",
    "@opentelemetry/exporter-trace-otlp-http": exporterVersion,
    "sdk-trace-1": `npm:@opentelemetry/sdk-trace-base@${sdkVersion}`,
  });
  const imports = `import { OTLPTraceExporter } from "@opentelemetry/exporter-trace-otlp-http";
    const exporter = new OTLPTraceExporter({ url });`;

  test("the preload masks it", () =>
    expectMaskedSpans(directory, imports + withProvider("new BatchSpanProcessor(exporter)"), PRELOAD));

  test.each([
    "new otel.MaskingSpanProcessor(new BatchSpanProcessor(exporter))",
    "new BatchSpanProcessor(new otel.MaskingSpanExporter(exporter))",
  ])("%s masks it", (processor) =>
    expectMaskedSpans(
      directory,
      `import * as otel from "spanward/otel"; ${imports} ${withProvider(processor)}`,
    ),
  );
});

describe("spans of OpenTelemetry 1 reach the exporters of OpenTelemetry 2", () => {
  const directory = installApp({
    "@langfuse/otel": "^6.1.1",
    "@opentelemetry/api": "1.9.1",
    "@opentelemetry/exporter-trace-otlp-http": "^0.223.3",
    "@opentelemetry/exporter-trace-otlp-proto": "^0.223.3",
    "@opentelemetry/otlp-exporter-base": "^0.223.3",
    "@opentelemetry/sdk-trace-base": "^2.12.2",
    "sdk-trace-1": "npm:@opentelemetry/sdk-trace-base@1.30.1",
  });
  const imports = `import { DatadogSpanProcessor } from "spanward/datadog"; import { LangfuseSpanProcessor } from "spanward/langfuse";`;

  test.each(["new LangfuseSpanProcessor()", "new DatadogSpanProcessor({ url })"])("through %s", (processor) =>
    expectMaskedSpans(directory, imports + withProvider(processor)),
  );

  test("through plain @langfuse/otel under the preload", () =>
    expectMaskedSpans(
      directory,
      `import { LangfuseSpanProcessor } from "@langfuse/otel"; ${withProvider("new LangfuseSpanProcessor()")}`,
      PRELOAD,
    ));
});

describe("@vercel/otel 1", () => {
  const directory = installApp({ "@opentelemetry/api": "1.9.1", "@vercel/otel": "^1.14.0" });
  const setup = (exporter) => `import { OTLPHttpJsonTraceExporter, registerOTel } from "@vercel/otel";
    import { MaskingSpanExporter } from "spanward/otel";
    registerOTel({ instrumentations: [], spanProcessors: [], traceExporter: ${exporter} });`;

  test("is masked by the preload", () =>
    expectMaskedSpans(directory, setup("new OTLPHttpJsonTraceExporter({ url })"), PRELOAD));

  test("is masked by MaskingSpanExporter", () =>
    expectMaskedSpans(directory, setup("new MaskingSpanExporter(new OTLPHttpJsonTraceExporter({ url }))")));
});
