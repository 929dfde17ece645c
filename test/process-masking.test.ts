import { cpSync, mkdirSync, readFileSync, realpathSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { createTempDirectory } from "@spanward/testing/directories";
import { hasLeaked, parseJsonAttributes, startOtlpBackend } from "@spanward/testing/otlp";
import { repositoryRoot, runProcess, runSpanward } from "@spanward/testing/processes";
import { describe, expect, test } from "vitest";
import manifest from "../package.json" with { type: "json" };
import { listLeaks, MASKED, PRELOAD, runApp, secrets, testEverySignal } from "./process/signals.ts";
import { ENVIRONMENTS } from "./routes/table.ts";

const APP = `${repositoryRoot}test/process/app.mjs`;
const EMAIL = "ada@example.com";
const getLangfuseEnv = ENVIRONMENTS["register, Langfuse"];
const getJsonEnv = (url) => ({ OTEL_EXPORTER_OTLP_ENDPOINT: url, OTEL_EXPORTER_OTLP_PROTOCOL: "http/json" });

const runScript = (input, { flags = PRELOAD, env = {}, type = "module" } = {}) =>
  runProcess(process.execPath, [...flags, `--input-type=${type}`], {
    input,
    cwd: `${repositoryRoot}test`,
    env,
  });

async function expectSuccess(input, options) {
  const result = await runScript(input, options);
  expect(result).toMatchObject({ status: 0, stderr: "" });
  return result.stdout;
}

const parseRequests = (server, path) =>
  server.requests.filter(({ url }) => url.endsWith(path)).map(({ body }) => JSON.parse(body));

function listDataPoints(server, metricName) {
  const scopes = parseRequests(server, "/v1/metrics").flatMap((body) => body.resourceMetrics[0].scopeMetrics);
  const metric = scopes.flatMap(({ metrics }) => metrics).find(({ name }) => name === metricName);
  return metric.sum.dataPoints.map((point) => [parseJsonAttributes(point.attributes), point.asDouble]);
}

function writePolicy(content) {
  const path = join(createTempDirectory(), "spanward.yaml");
  writeFileSync(path, content);
  return { SPANWARD_CONFIG: path };
}

testEverySignal(() => APP);

describe("an unchanged application with plain @langfuse/otel and a second exporter", () => {
  async function collect(flags, env = {}) {
    const [collector, second, langfuse] = await Promise.all([
      startOtlpBackend(),
      startOtlpBackend(),
      startOtlpBackend(),
    ]);
    await runApp(APP, {
      flags,
      env: { ...getJsonEnv(collector.url), ...getLangfuseEnv(langfuse.url), ...env },
      input: { secondUrl: second.url, withLangfuse: true },
    });
    return { collector, second, langfuse };
  }

  test("leaks to each without the preload", async () => {
    const { collector, second, langfuse } = await collect([]);
    expect(listLeaks(collector)).toEqual(["log", "metric", "otherMetric", "argv"]);
    expect(listLeaks(second)).toEqual(expect.arrayContaining(["span", "argv"]));
    expect(listLeaks(langfuse)).toEqual(["span", "attachment", "argv"]);
  });

  const otherLoader = `data:text/javascript,import { register } from "node:module"; register("@opentelemetry/instrumentation/hook.mjs", "file://${repositoryRoot}test/");`;

  test.each([
    ["the preload", PRELOAD],
    ["--require", ["--require", "spanward/register"]],
    ["the preload after OpenTelemetry's loader", ["--import", otherLoader, ...PRELOAD]],
    ["the preload before OpenTelemetry's loader", [...PRELOAD, "--import", otherLoader]],
    ["the preload under tsx", ["--import", "tsx", ...PRELOAD]],
  ])("with %s, everything arrives once and masked, and is counted once", async (_name, flags) => {
    const { collector, second, langfuse } = await collect(flags);
    expect([collector, second, langfuse].flatMap(listLeaks)).toEqual([]);

    // The application's provider is in charge, so the collector gets no spans from the preload's.
    expect(collector.spans()).toEqual([]);
    const [chat, parent] = second.spans();
    expect(chat.parentSpanId).toBe(parent.spanId);
    expect(langfuse.spans().map(({ spanId }) => spanId)).toEqual([chat.spanId]);
    for (const span of [chat, ...langfuse.spans()]) {
      expect(span.attributes).toMatchObject({ "gen_ai.prompt": `use ${MASKED}`, "spanward.masked.count": 2 });
      expect(span.resource).toMatchObject({
        "service.name": "unchanged",
        "spanward.version": manifest.version,
        "spanward.policy.hash": expect.stringMatching(/^sha256:[0-9a-f]{64}$/),
      });
    }
    expect(langfuse.uploads().map(String)).toEqual([`key ${MASKED}`]);
    expect(langfuse.spans()[0].attributes["langfuse.observation.input"]).toMatch(
      /^@@@langfuseMedia:type=text\/plain\|id=[\w-]{22}\|source=base64_data_uri@@@$/,
    );

    const [record] = parseRequests(collector, "/v1/logs")[0].resourceLogs[0].scopeLogs[0].logRecords;
    expect(parseJsonAttributes(record.body.kvlistValue.values)).toEqual({ content: `use ${MASKED}` });
    expect(listDataPoints(collector, "calls")).toEqual([
      [{ key: MASKED }, 2],
      [{ key: MASKED, "spanward.series": 2 }, 3],
    ]);
  });

  test("dropContent in the policy file exports no content on any route, and changes the hash", async () => {
    const [dropped, kept] = await Promise.all([
      collect(PRELOAD, writePolicy("mask:\n  dropContent: true")),
      collect(PRELOAD),
    ]);
    for (const server of Object.values(dropped)) expect(server.received()).not.toContain("use ");
    expect(dropped.langfuse.uploads()).toEqual([]);
    expect(dropped.langfuse.spans().map(({ name }) => name)).toEqual(["chat"]);
    const getHash = ({ second }) => second.spans()[0].resource["spanward.policy.hash"];
    expect(getHash(dropped)).not.toBe(getHash(kept));
  });
});

const SEND_SPAN = `
  const provider = new TracerProvider({ spanProcessors: [processor] });
  provider.getTracer("app").startSpan("chat", { attributes: {
    "gen_ai.prompt": "${EMAIL} ${secrets.span}",
    "langfuse.observation.input": "data:text/plain;base64,${btoa(`${EMAIL} ${secrets.attachment}`)}",
  } }).end();
  provider.shutdown();`;
const IMPORTS = `
  import { LangfuseSpanProcessor } from "@langfuse/otel";
  import { TracerProvider } from "@opentelemetry/sdk-trace";`;

describe("Langfuse's processor on an isolated provider", () => {
  const body = `const processor = new LangfuseSpanProcessor(); ${SEND_SPAN}`;
  const requires = IMPORTS.replace(/import (.*) from (.*);/g, "const $1 = require($2);");
  const esmFile = join(
    dirname(realpathSync(`${repositoryRoot}node_modules/@langfuse/otel/package.json`)),
    "dist/index.mjs",
  );

  test.each([
    ["an ES module", IMPORTS + body, {}],
    ["CommonJS", requires + body, { type: "commonjs" }],
    ["a required ES module", requires.replace("@langfuse/otel", esmFile) + body, { type: "commonjs" }],
    [
      "register() after the imports",
      `${IMPORTS} import { register } from "spanward"; register(); ${body}`,
      { flags: [] },
    ],
    ["the preload as the first import", `import "spanward/register"; ${IMPORTS} ${body}`, { flags: [] }],
    [
      "register() after require()",
      `${requires} require("spanward").register(); ${body}`,
      { flags: [], type: "commonjs" },
    ],
  ])("is masked as %s", async (_name, script, options) => {
    const server = await startOtlpBackend();
    await expectSuccess(script, { ...options, env: getLangfuseEnv(server.url) });
    expect(listLeaks(server)).toEqual([]);
    expect(server.spans().map(({ attributes }) => attributes["gen_ai.prompt"])).toEqual([
      `${EMAIL} ${MASKED}`,
    ]);
    expect(server.uploads().map(String)).toEqual([`${EMAIL} ${MASKED}`]);
  });
});

test("plain @langfuse/otel loses no span of a burst at exit, and does not send the collector's key", async () => {
  const server = await startOtlpBackend();
  const script = `${IMPORTS}
    const tracer = new TracerProvider({ spanProcessors: [new LangfuseSpanProcessor()] }).getTracer("ai");
    for (let index = 0; index < 3000; index++) tracer.startSpan("chat").end();`;
  await expectSuccess(script, {
    env: { ...getLangfuseEnv(server.url), OTEL_EXPORTER_OTLP_HEADERS: "x-team=private" },
  });
  expect(server.spans()).toHaveLength(3000);
  expect(server.requests.filter(({ headers }) => "x-team" in headers)).toEqual([]);
});

describe("options in code under the preload", () => {
  const importRoute = IMPORTS.replace("@langfuse/otel", "spanward/langfuse");

  test.each([
    ["a route's", `${importRoute} const processor = new LangfuseSpanProcessor({ pii: true });`],
    [
      "those of register(), on a route without them,",
      `${importRoute} import { register } from "spanward"; register({ pii: true }); const processor = new LangfuseSpanProcessor();`,
    ],
  ])("%s apply", async (_name, setup) => {
    const server = await startOtlpBackend();
    const onGlobalProvider = SEND_SPAN.replace(
      "provider.getTracer",
      "trace.setGlobalTracerProvider(provider); trace.getTracer",
    );
    await expectSuccess(`import { trace } from "@opentelemetry/api"; ${setup} ${onGlobalProvider}`, {
      env: getLangfuseEnv(server.url),
    });
    expect(hasLeaked(server, EMAIL)).toBe(false);
    expect(server.spans().map(({ attributes }) => attributes)).toMatchObject([
      { "gen_ai.prompt": `[REDACTED:email] ${MASKED}`, "spanward.masked.count": 4 },
    ]);
  });

  test.each([
    ['"spanward/langfuse"', "LangfuseSpanProcessor"],
    ['"spanward/langfuse-v3"', "Langfuse"],
  ])("%s refuses an unknown option", async (specifier, className) => {
    const script = `import { ${className} } from ${specifier};
      try { new ${className}({ PII: true }) } catch (error) { console.log(error.code, error.option) }`;
    expect((await runScript(script, { flags: [] })).stdout).toBe("MASK_OPTION_INVALID PII\n");
  });
});

test("a secret that a processor adds to a masked copy is masked at export", async () => {
  const server = await startOtlpBackend();
  const script = `
    import { OTLPTraceExporter } from "@opentelemetry/exporter-trace-otlp-http";
    import { SimpleSpanProcessor, TracerProvider } from "@opentelemetry/sdk-trace";
    import { MaskingSpanProcessor } from "spanward/otel";
    class Enricher extends SimpleSpanProcessor {
      onEnd(span) { span.attributes.added = "${secrets.log}"; super.onEnd(span); }
    }
    const processor = new MaskingSpanProcessor(new Enricher({ exporter: new OTLPTraceExporter() })); ${SEND_SPAN}`;
  await expectSuccess(script, { env: getJsonEnv(server.url) });
  expect(server.spans()[0].attributes).toMatchObject({ added: MASKED, "spanward.masked.count": 3 });
});

test("the changed import alone masks the logs and metrics of a default NodeSDK", async () => {
  const [collector, langfuse] = await Promise.all([startOtlpBackend(), startOtlpBackend()]);
  const script = `
    import { trace } from "@opentelemetry/api";
    import { logs } from "@opentelemetry/api-logs";
    import { NodeSDK } from "@opentelemetry/sdk-node";
    import { LangfuseSpanProcessor } from "spanward/langfuse";
    process.argv.push("--password", "${secrets.argv}");
    const sdk = new NodeSDK({ spanProcessors: [new LangfuseSpanProcessor({ pii: true })] });
    sdk.start();
    trace.getTracer("app").startSpan("chat", { attributes: { "gen_ai.prompt": "${secrets.span}" } }).end();
    logs.getLogger("app").emit({ body: "${EMAIL} ${secrets.log}" });
    await sdk.shutdown();`;
  await expectSuccess(script, {
    flags: [],
    env: { ...getJsonEnv(collector.url), ...getLangfuseEnv(langfuse.url) },
  });
  expect([collector, langfuse].flatMap(listLeaks)).toEqual([]);
  expect(collector.received()).toContain(`[REDACTED:email] ${MASKED}`);
  expect(collector.received()).toContain("process.command_args");
  expect(listDataPoints(collector, "spanward.masked.secrets")).toContainEqual([
    { kind: "stripe-secret-key" },
    1,
  ]);
});

test("the recognizer of register() runs on what the application's exporter and a route send", async () => {
  const [collector, langfuse] = await Promise.all([startOtlpBackend(), startOtlpBackend()]);
  const script = `
    import { trace } from "@opentelemetry/api";
    import { logs } from "@opentelemetry/api-logs";
    import { NodeSDK } from "@opentelemetry/sdk-node";
    import { register } from "spanward";
    import { LangfuseSpanProcessor } from "spanward/langfuse";
    const recognizer = async (text) => text.startsWith("Quiroga") ? [{ kind: "name", start: 0, end: 7 }] : [];
    register({ recognizer });
    const sdk = new NodeSDK({ spanProcessors: [new LangfuseSpanProcessor({ recognizer })] });
    sdk.start();
    trace.getTracer("app").startSpan("chat", { attributes: { "gen_ai.prompt": "Quiroga asked" } }).end();
    logs.getLogger("app").emit({ body: "Quiroga left" });
    await sdk.shutdown();`;
  const env = { ...getJsonEnv(collector.url), ...getLangfuseEnv(langfuse.url) };
  await expectSuccess(script, { flags: [], env });
  expect(langfuse.received()).toContain("[REDACTED:name] asked");
  expect(collector.received()).toContain("[REDACTED:name] left");
});

test("the scores and dataset items of @langfuse/client are masked, with their media", async () => {
  const script = `
    import { createRequire } from "node:module";
    import { LangfuseClient } from "@langfuse/client";
    const core = createRequire(import.meta.resolve("@langfuse/client")).resolve("@langfuse/core");
    const { LangfuseMedia } = await import(core.replace(/cjs$/, "mjs"));
    const client = new LangfuseClient();
    client.score.create({ traceId: "${"a".repeat(32)}", name: "password", value: 1, comment: "${secrets.log}" });
    await client.flush();
    const file = new LangfuseMedia({ source: "bytes", contentType: "text/plain", contentBytes: Buffer.from("${secrets.attachment}") });
    await client.dataset.createItem({ datasetName: "evals", input: { question: "${secrets.span}", file } });
    await client.api.datasetItems.create({ datasetName: "evals", metadata: { password: "${secrets.argv}" } });`;
  const [unmasked, masked] = await Promise.all(
    [[], PRELOAD].map(async (flags) => {
      const server = await startOtlpBackend();
      await expectSuccess(script, { flags, env: getLangfuseEnv(server.url) });
      return server;
    }),
  );
  expect(listLeaks(unmasked)).toEqual(["span", "attachment", "log", "argv"]);
  expect(listLeaks(masked)).toEqual([]);
  expect(masked.requests.map(({ method, url }) => method + url.slice(0, 17))).toEqual(
    unmasked.requests.map(({ method, url }) => method + url.slice(0, 17)),
  );
  expect(masked.received()).toContain(
    `"traceId":"${"a".repeat(32)}","name":"password","value":1,"comment":"${MASKED}"`,
  );
  expect(parseRequests(masked, "/dataset-items")[0].input).toEqual({
    question: MASKED,
    file: expect.stringMatching(/^@@@langfuseMedia:/),
  });
  expect(masked.uploads().map(String)).toEqual([MASKED]);
});

test("the exporters of Zipkin, Prometheus and @vercel/otel are masked", async () => {
  const script = `
    import { metrics, trace } from "@opentelemetry/api";
    import { PrometheusExporter } from "@opentelemetry/exporter-prometheus";
    import { ZipkinExporter } from "@opentelemetry/exporter-zipkin";
    import { registerOTel } from "@vercel/otel";
    const reader = new PrometheusExporter({ preventServerStart: true });
    const traceExporter = new ZipkinExporter({ url: process.env.OTEL_EXPORTER_OTLP_ENDPOINT + "/zipkin" });
    registerOTel({ instrumentations: [], spanProcessors: ["auto"], traceExporter, metricReaders: [reader] });
    trace.getTracer("app").startSpan("chat ${secrets.span}").end();
    await trace.getTracerProvider().getDelegate().forceFlush();
    metrics.getMeter("app").createCounter("calls").add(1, { key: "${secrets.metric}" });
    reader.getMetricsRequestHandler({}, { setHeader() {}, end: console.log });`;
  const server = await startOtlpBackend();
  const stdout = await expectSuccess(script, { env: getJsonEnv(server.url) });
  expect(stdout).toContain(`key="${MASKED}"`);
  expect(listLeaks(server)).toEqual([]);
  const bodies = Object.fromEntries(server.requests.map(({ url, body }) => [url, String(body)]));
  expect(bodies).toEqual({
    "/zipkin": expect.stringContaining(MASKED),
    "/v1/traces": expect.stringContaining(MASKED),
  });
});

describe("start-up", () => {
  /** Installs a second copy of `name` in a new directory, and returns the copy's directory. */
  function copyPackage(name, editManifest) {
    const source = realpathSync(`${repositoryRoot}node_modules/${name}`);
    const root = createTempDirectory();
    symlinkSync(join(source, "../.."), join(root, "node_modules"));
    const copy = join(root, "nested/node_modules", name);
    mkdirSync(copy, { recursive: true });
    cpSync(source, copy, { recursive: true });
    const copyManifest = JSON.parse(readFileSync(join(copy, "package.json"), "utf8"));
    writeFileSync(join(copy, "package.json"), JSON.stringify({ ...copyManifest, ...editManifest }));
    return copy;
  }

  test.each([
    ["@opentelemetry/otlp-exporter-base", "build/src/index.js"],
    ["@langfuse/otel", "dist/index.mjs"],
  ])("stops for an unknown version of %s", async (name, entry) => {
    const copy = copyPackage(name, { version: "99.0.0" });
    const result = await runScript(`import "${copy}/${entry}"; console.log("started");`);
    expect(result).toMatchObject({ status: 1, stdout: "" });
    expect(result.stderr).toContain(`${name} 99.0.0 cannot be masked`);
  });

  test("stops for a known version whose method is missing", async () => {
    const copy = copyPackage("@opentelemetry/otlp-exporter-base", {});
    const file = join(copy, "build/src/OTLPExporterBase.js");
    writeFileSync(file, readFileSync(file, "utf8").replace("    export(items", "    send(items"));
    const result = await runScript(`import "${copy}/build/src/index.js";`);
    expect(result).toMatchObject({ status: 1, stderr: expect.stringContaining("HOOK_MISSING") });
  });

  test("a provider that another version of the API registers takes over", async () => {
    const [server, copy] = [
      await startOtlpBackend(),
      copyPackage("@opentelemetry/api", { version: "1.9.0" }),
    ];
    const versionFile = join(copy, "build/src/version.js");
    writeFileSync(versionFile, readFileSync(versionFile, "utf8").replace(/'1\.9\.\d+'/, "'1.9.0'"));
    const script = `
      import { propagation, trace } from "@opentelemetry/api";
      import { TracerProvider } from "@opentelemetry/sdk-trace";
      import otherApi from "${copy}/build/src/index.js";
      const tracer = trace.getTracer("library");
      tracer.startSpan("before").end();
      const printer = { onStart() {}, onEnd: (span) => console.log(span.name) };
      otherApi.trace.setGlobalTracerProvider(new TracerProvider({ spanProcessors: [printer] }));
      tracer.startSpan("after").end();
      console.log(propagation.fields());`;
    expect(await expectSuccess(script, { env: getJsonEnv(server.url) })).toBe("after\n[]\n");
    expect(server.spans().map(({ name }) => name)).toEqual(["before"]);
  });

  test("variables that Spanward cannot use do not disturb an application with its own exporter", async () => {
    const env = { LANGFUSE_PUBLIC_KEY: "public" };
    await expectSuccess('import "@opentelemetry/exporter-trace-otlp-http";', { env });
    await expectSuccess("", { env: { ...env, SPANWARD_BACKENDS: "none" } });
  });

  test("a bad policy file stops the application and a command, and names its line", async () => {
    const env = writePolicy("mask:\n  pii: true\n  name: [doorCode]");
    const results = [
      await runScript('console.log("started")', { env }),
      await runSpanward(["mask"], { env }),
    ];
    for (const result of results) {
      expect(result).toMatchObject({ status: 1, stdout: "" });
      expect(result.stderr).toContain(`${env.SPANWARD_CONFIG}, line 3: Masking option "name" is unknown`);
    }
  });

  test("a policy file in the working directory is not read", async () => {
    const env = writePolicy("mask:\n  pii: true");
    const options = { input: EMAIL, cwd: dirname(env.SPANWARD_CONFIG) };
    expect((await runSpanward(["mask"], options)).stdout).toBe(EMAIL);
    expect((await runSpanward(["mask"], { ...options, env })).stdout).toBe("[REDACTED:email]");
  });
});
