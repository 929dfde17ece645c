import { cpSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { createTempDirectory } from "@spanward/testing/directories";
import { hasLeaked, startOtlpBackend } from "@spanward/testing/otlp";
import { repositoryRoot, runProcess } from "@spanward/testing/processes";
import { createRandomText, createStripeKey } from "@spanward/testing/secrets";
import { expect, test } from "vitest";
import { ENVIRONMENTS } from "./routes/table.ts";

const MASKED = "[REDACTED:stripe-secret-key]";
const secret = createStripeKey("register");
const otlp = ENVIRONMENTS["register, OTLP"];

const PRELUDE = `
  import { trace } from "@opentelemetry/api";
  const tracer = trace.getTracer("app");
  const attributes = { "gen_ai.prompt": "${secret}" };
  const send = (name) => tracer.startSpan(name, { attributes }).end();`;

const runScript = (script, env, flags = []) =>
  runProcess(process.execPath, [...flags, "--input-type=module"], {
    input: PRELUDE + script,
    cwd: `${repositoryRoot}test`,
    env,
  });
const runWithRegister = (script, env) => runScript(`import { register } from "spanward"; ${script}`, env);
const runPreloaded = (script, env) => runScript(script, env, ["--import", "spanward/register"]);

async function startAllBackends(respond = undefined) {
  const servers = await Promise.all(Object.keys(ENVIRONMENTS).map(() => startOtlpBackend(respond)));
  const env = Object.assign(
    {},
    ...Object.values(ENVIRONMENTS).map((getEnv, index) => getEnv(servers[index].url)),
  );
  return { servers, env };
}

test("--import sends a burst to every backend, masked, with no flush", async () => {
  const { servers, env } = await startAllBackends();
  const script =
    'for (let index = 0; index < 5000; index++) send("span " + index); process.once("beforeExit", () => send("last"));';
  const longTimeoutEnv = { LANGFUSE_TIMEOUT: "60", OTEL_EXPORTER_OTLP_TIMEOUT: "60000" };
  expect(await runPreloaded(script, { ...env, ...longTimeoutEnv })).toEqual({
    status: 0,
    stdout: "",
    stderr: "",
  });
  for (const server of servers) {
    expect(server.received().includes(secret)).toBe(false);
    expect(new Set(server.spans().map((span) => span.name)).size).toBe(5001);
  }
});

test("forceFlush waits for a slow server, and for requests that were already on their way", async () => {
  const { servers, env } = await startAllBackends(() => sleep(300));
  const script = `
    import { forceFlush } from "spanward/register";
    send("first"); void forceFlush(); await forceFlush(); process.exit(0);`;
  await runScript(script, env);
  expect(servers.map((server) => server.spans().length)).toEqual([1, 1, 1]);
});

test("context, propagation and the usual variables work", async () => {
  const server = await startOtlpBackend();
  const script = `
    import { context, propagation } from "@opentelemetry/api";
    await register({ secrets: ["${createRandomText("known")}"] });
    await tracer.startActiveSpan("parent ${createRandomText("known")}", async (parent) => {
      await null;
      for (let index = 0; index < 200; index++) parent.setAttribute("message." + index, index);
      send("child");
      const headers = {};
      propagation.inject(context.active(), headers);
      console.log(headers.traceparent);
      parent.end();
    });`;
  const { stdout } = await runWithRegister(script, { ...otlp(server.url), OTEL_SERVICE_NAME: "payments" });
  const [child, parent] = server.spans();
  expect(child).toMatchObject({ parentSpanId: parent.spanId, attributes: { "gen_ai.prompt": MASKED } });
  expect(parent).toMatchObject({
    name: "parent [REDACTED:known-secret]",
    resource: { "service.name": "payments" },
  });
  expect(parent.attributes["message.199"]).toBe(199);
  expect(stdout).toBe(`00-${parent.traceId}-${parent.spanId}-01\n`);
});

test.each([
  [{ OTEL_EXPORTER_OTLP_PROTOCOL: "http/protobuf" }, ["application/x-protobuf"]],
  [
    { OTEL_EXPORTER_OTLP_PROTOCOL: "HTTP/Protobuf", OTEL_TRACES_EXPORTER: "OTLP" },
    ["application/x-protobuf"],
  ],
  [{ OTEL_TRACES_SAMPLER: "parentbased_traceidratio", OTEL_TRACES_SAMPLER_ARG: "0" }, []],
  [{ OTEL_TRACES_EXPORTER: "none" }, []],
  [{ OTEL_SDK_DISABLED: "true" }, []],
])("%o is honoured", async (env, types) => {
  const server = await startOtlpBackend();
  expect((await runPreloaded('send("a")', { ...otlp(server.url), ...env })).status).toBe(0);
  expect(server.requests.map(({ headers }) => headers["content-type"])).toEqual(types);
});

test("one backend's headers never go to another, and values from a Windows .env file work", async () => {
  const { servers, env } = await startAllBackends();
  const windows = Object.fromEntries(Object.entries(env).map(([name, value]) => [name, `${value}\r`]));
  await runPreloaded('send("a")', { ...windows, OTEL_EXPORTER_OTLP_HEADERS: "x-team=private" });
  const headers = servers.map((server) => server.requests[0].headers);
  expect(headers.map((sent) => sent["x-team"])).toEqual(["private", undefined, undefined]);
  expect(headers[2].authorization).toBe(`Basic ${btoa("public:private")}`);
});

test("backends narrows the choice, and more processors get masked copies", async () => {
  const { servers, env } = await startAllBackends();
  const script = `
    const print = { onStart() {}, onEnd: (span) => console.log(span.attributes["gen_ai.prompt"]) };
    register({ backends: ["langfuse"], spanProcessors: [print] }); send("a");`;
  expect((await runWithRegister(script, env)).stdout).toBe(`${MASKED}\n`);
  expect(servers.map((server) => server.spans().length)).toEqual([0, 0, 1]);
});

test("a second call returns the first's result, and one after shutdown registers again", async () => {
  const server = await startOtlpBackend();
  const script = `
    const first = register();
    console.log(register() === first);
    try { register({ pii: true }) } catch (error) { console.log(error.code) }
    await first.shutdown();
    register();
    trace.getTracer("app").startSpan("again").end();`;
  expect((await runWithRegister(script, otlp(server.url))).stdout).toBe("true\nPROVIDER_REGISTERED\n");
  expect(server.spans().map((span) => span.name)).toEqual(["again"]);
});

test("under the application's provider it masks that provider's exporter, and refuses options for its own", async () => {
  const server = await startOtlpBackend();
  const script = `
    import { OTLPTraceExporter } from "@opentelemetry/exporter-trace-otlp-http";
    import { BatchSpanProcessor, TracerProvider } from "@opentelemetry/sdk-trace";
    const spanProcessors = [new BatchSpanProcessor({ exporter: new OTLPTraceExporter() })];
    trace.setGlobalTracerProvider(new TracerProvider({ spanProcessors }));
    try { register({ serviceName: "payments" }) } catch (error) { console.log(error.code) }
    const { forceFlush } = register();
    send("a"); await forceFlush(); process.exit(0);`;
  expect(await runWithRegister(script, otlp(server.url))).toEqual({
    status: 0,
    stdout: "PROVIDER_REGISTERED\n",
    stderr: "",
  });
  expect(server.spans().map((span) => span.attributes["gen_ai.prompt"])).toEqual([MASKED]);
});

/** As `app`, with a copy of the built code that is outside its package, as in a bundle. */
function runBundled(script, env) {
  const directory = createTempDirectory();
  cpSync(`${repositoryRoot}dist`, join(directory, "dist"), { recursive: true });
  symlinkSync(`${repositoryRoot}node_modules`, join(directory, "node_modules"));
  writeFileSync(join(directory, "package.json"), '{ "name": "app", "type": "module" }');
  return runScript(`import { register } from "${directory}/dist/index.js"; ${script}`, env);
}

test("in a bundle under another provider it fails, with lines that work there", async () => {
  const { servers, env } = await startAllBackends();
  const provider = 'import { TracerProvider } from "@opentelemetry/sdk-trace";';
  const script = `${provider} trace.setGlobalTracerProvider(new TracerProvider());
    try { register() } catch (error) { console.log(error.code, error.message) }`;
  const { stdout } = await runBundled(script, env);
  expect(stdout).toMatch(/^PROVIDER_REGISTERED /);

  const [imports, processors] = [
    stdout.match(/^ *import .*/gm).join("\n"),
    /spanProcessors: \[.*\]/s.exec(stdout),
  ];
  const advised = `${provider} ${imports}
    const provider = new TracerProvider({ ${processors} });
    trace.setGlobalTracerProvider(provider); send("a"); await provider.shutdown();`;
  expect(await runScript(advised, env)).toMatchObject({ status: 0, stderr: "" });
  expect(servers.map((server) => [server.spans().length, hasLeaked(server, secret)])).toEqual(
    servers.map(() => [1, false]),
  );
});

test("those lines keep the protocol and the address that register() would have used", async () => {
  const server = await startOtlpBackend();
  const script = `import { TracerProvider } from "@opentelemetry/sdk-trace";
    trace.setGlobalTracerProvider(new TracerProvider());
    try { register() } catch (error) { console.log(error.message) }`;
  const { LANGFUSE_BASE_URL: LANGFUSE_HOST, ...keys } = ENVIRONMENTS["register, Langfuse"](server.url);
  const env = { ...otlp(server.url), OTEL_EXPORTER_OTLP_PROTOCOL: "grpc", ...keys, LANGFUSE_HOST };
  const { stdout } = await runBundled(script, env);
  expect(stdout).toContain('from "@opentelemetry/exporter-trace-otlp-grpc"');
  expect(stdout).toContain("new LangfuseSpanProcessor({ baseUrl: process.env.LANGFUSE_HOST })");
});

test("a backend's rejection is reported on standard error, and the app goes on", async () => {
  const server = await startOtlpBackend(() => new Response(secret, { status: 401 }));
  const result = await runWithRegister(
    'const tracing = register(); send("a"); await tracing.forceFlush();',
    otlp(server.url),
  );
  expect(result).toEqual({
    status: 0,
    stdout: "",
    stderr: "spanward: Spans could not be exported: Unauthorized (401)\n",
  });
});

test.each([
  [{}, 0, "no spans are exported"],
  [{ LANGFUSE_PUBLIC_KEY: "public" }, 1, "Langfuse needs LANGFUSE_SECRET_KEY"],
  [{ OTEL_EXPORTER_OTLP_ENDPOINT: "collector:4318" }, 1, "must be an http or https address"],
  [{ SPANWARD_BACKENDS: "jaeger" }, 1, "may name only langfuse, datadog, otlp"],
])("%o is explained", async (env, status, message) => {
  expect(await runPreloaded("", env)).toMatchObject({ status, stderr: expect.stringContaining(message) });
});

/** Lines that open a gate which allows only `lookup`, and a way to read back its decisions. */
function createGateSetup() {
  const journal = join(createTempDirectory(), "journal");
  const until = { agent: "support", valid_until: "2999-01-01T00:00:00Z" };
  const passport = { ...until, version: "1.0.0", purpose: "Answers questions", never: [], risk: "minimal" };
  const mandate = {
    ...until,
    id: "support",
    valid_from: "2020-01-01T00:00:00Z",
    systems: ["crm.example.com"],
    actions: { lookup: { system: "crm.example.com", irreversible: false } },
  };
  return {
    open: `import { createGate } from "spanward";
      const gate = await createGate(${JSON.stringify({ passport, mandate, journal, create: true })});`,
    decisions: () =>
      readFileSync(join(journal, "journal.jsonl"), "utf8")
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line))
        .filter((record) => record.decision),
  };
}

test("with a gate, a framework's tools are gated, and Langfuse receives each decision's hash", async () => {
  const [server, { open, decisions }] = [await startOtlpBackend(), createGateSetup()];
  const script = `${open}
    import { tool } from "@langchain/core/tools";
    register({ gate, instrumentation: { frameworks: ["langchain"] } });
    for (const name of ["lookup", "refund"])
      await tool(() => console.log("ran", name), { name, schema: { type: "object" } }).invoke({}).catch(() => {});
    await gate.close();`;
  // The preload has started tracing already, so the second call only adds the gate.
  const env = {
    ...ENVIRONMENTS["register, Langfuse"](server.url),
    NODE_OPTIONS: "--import spanward/register",
  };
  expect(await runWithRegister(script, env)).toEqual({ status: 0, stdout: "ran lookup\n", stderr: "" });
  const witnessed = server.spans().map(({ attributes }) => attributes["spanward.journal.hash"]);
  expect(decisions().map(({ decision }) => decision)).toEqual(["allow", "deny"]);
  expect(witnessed).toEqual(decisions().map(({ hash }) => hash));
});

test("when another provider samples one span in ten, the journal still has every decision", async () => {
  const { open, decisions } = createGateSetup();
  const script = `${open}
    import { TraceIdRatioBasedSampler, TracerProvider } from "@opentelemetry/sdk-trace";
    const spanProcessors = [{ onStart() {}, onEnd: () => console.log("sampled") }];
    trace.setGlobalTracerProvider(new TracerProvider({ sampler: new TraceIdRatioBasedSampler(0.1), spanProcessors }));
    const lookup = gate.tool("lookup", () => "found");
    await Promise.all(Array.from({ length: 100 }, () => lookup({})));
    await gate.close();`;
  const { stdout } = await runScript(script, {});
  expect(stdout.split("sampled").length).toBeLessThan(50);
  expect(decisions()).toHaveLength(100);
});
