import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:https";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { createTempDirectory } from "@spanward/testing/directories";
import { repositoryRoot } from "@spanward/testing/processes";
import { describe, expect, test, vi } from "vitest";
import { neverRespond, ROUTE_ENVS, startApp, startBackend, testDelivery } from "./routes/delivery.ts";

const directory = `${repositoryRoot}test`;

testDelivery(directory, Object.keys(ROUTE_ENVS));

test("4 MB of spans reach Langfuse in one request", async (context) => {
  const backend = await startBackend(context, "langfuse");
  await startApp(context, directory, "endSpans(256, 16384);", backend.env).result;
  backend.expectEachSpanOnce(256);
  expect(backend.requests).toHaveLength(1);
});

/** Creates a self-signed certificate for 127.0.0.1, and returns the paths of its files. */
function createCertificate(name) {
  const outputDirectory = createTempDirectory();
  const [key, cert] = [join(outputDirectory, "key.pem"), join(outputDirectory, "cert.pem")];
  const options =
    "req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 -addext subjectAltName=IP:127.0.0.1";
  execFileSync("openssl", [...options.split(" "), "-subj", `/CN=${name}`, "-keyout", key, "-out", cert], {
    stdio: "ignore",
  });
  return { key, cert };
}

test.for(["OTEL_EXPORTER_OTLP_", "OTEL_EXPORTER_OTLP_TRACES_"])(
  "%s* settings do not apply to Langfuse or Datadog processors",
  async (prefix, context) => {
    const [vendor, collector] = [createCertificate("vendor"), createCertificate("collector")];
    const tlsOptions = { key: readFileSync(vendor.key), cert: readFileSync(vendor.cert) };
    const received = {};
    const server = createServer(
      { ...tlsOptions, requestCert: true, rejectUnauthorized: false },
      (request, response) => {
        const { "x-team": team, "content-encoding": encoding } = request.headers;
        received[request.url] = { team, encoding, client: request.socket.getPeerCertificate().subject?.CN };
        request.resume().on("end", () => response.end());
      },
    );
    await once(server.listen(0, "127.0.0.1"), "listening");
    context.onTestFinished(() => void server.close());
    const url = `https://127.0.0.1:${server.address().port}`;
    const script = `
      import { TracerProvider } from "@opentelemetry/sdk-trace";
      import { DatadogSpanProcessor } from "spanward/datadog";
      import { LangfuseSpanProcessor } from "spanward/langfuse";
      const spanProcessors = [new LangfuseSpanProcessor(), new DatadogSpanProcessor({ url: "${url}" })];
      trace.setGlobalTracerProvider(new TracerProvider({ spanProcessors }));
      endSpans(1);
      console.log(process.env.${prefix}HEADERS);`;
    const env = {
      ...ROUTE_ENVS.langfuse(url),
      NODE_EXTRA_CA_CERTS: vendor.cert,
      [`${prefix}HEADERS`]: "x-team=private",
      [`${prefix}CERTIFICATE`]: collector.cert,
      [`${prefix}CLIENT_CERTIFICATE`]: collector.cert,
      [`${prefix}CLIENT_KEY`]: collector.key,
      [`${prefix}COMPRESSION`]: "gzip",
    };
    const result = await startApp(context, directory, script, env, []).result;
    expect(result).toMatchObject({ status: 0, stdout: "x-team=private\n", stderr: "" });
    expect(received).toEqual({ "/api/public/otel/v1/traces": { encoding: "gzip" }, "/v1/traces": {} });
  },
);

describe.concurrent("signals", () => {
  const KEEP_ALIVE = 'const timer = setInterval(() => {}, 1000); console.log("ready");';
  const EXIT_HOOK = 'import { onExit } from "signal-exit"; onExit((_, signal) => void console.log(signal));';
  const EXITING_LISTENER = 'process.on("SIGTERM", (signal) => { console.log(signal); process.exit(3); });';
  const RAISING_LISTENER = `process.once("SIGINT", (signal) => {
    console.log(signal); process.kill(process.pid, signal); });`;
  const LATE_RAISING_LISTENER = `process.once("SIGTERM", (signal) => {
    console.log(signal); clearInterval(timer); setTimeout(() => process.kill(process.pid, signal), 50); });`;
  const GRACEFUL_LISTENER = `process.on("SIGTERM", (signal) => {
    console.log(signal); setTimeout(() => { endSpans(1); clearInterval(timer); }, 50); });`;

  test.for([
    ["no listener", "endSpans(300);", "SIGINT", { signal: "SIGINT", stdout: "ready\n" }, 300],
    ["an earlier listener that exits", `${EXITING_LISTENER} endSpans(300);`, "SIGTERM", { status: 3 }, 300],
    ["a later listener that exits", `endSpans(300); ${EXITING_LISTENER}`, "SIGTERM", { status: 3 }, 300],
    ["a once listener", `${RAISING_LISTENER} endSpans(300);`, "SIGINT", { signal: "SIGINT" }, 300],
    ["a late re-raise", `${LATE_RAISING_LISTENER} endSpans(300);`, "SIGTERM", { signal: "SIGTERM" }, 300],
    ["a graceful shutdown", `${GRACEFUL_LISTENER} endSpans(300);`, "SIGTERM", { status: 0 }, 301],
    ["signal-exit", `${EXIT_HOOK} endSpans(300);`, "SIGTERM", { signal: "SIGTERM" }, 300],
  ])("with %s, spans are flushed first", async ([, script, signal, expected, spanCount], context) => {
    const backend = await startBackend(context, "http/json");
    const app = startApp(context, directory, script + KEEP_ALIVE, backend.env);
    await app.waitForOutput("ready");
    app.child.kill(signal);
    expect(await app.result).toMatchObject({ stdout: `ready\n${signal}\n`, stderr: "", ...expected });
    backend.expectEachSpanOnce(spanCount);
  });

  test("a span that Langfuse's asynchronous mask still retains is flushed", async (context) => {
    const backend = await startBackend(context, "langfuse");
    const script = `
      import { setTimeout as sleep } from "node:timers/promises";
      import { TracerProvider } from "@opentelemetry/sdk-trace";
      import { LangfuseSpanProcessor } from "spanward/langfuse";
      const spanProcessors = [new LangfuseSpanProcessor({ mask: ({ data }) => sleep(200, data) })];
      const attributes = { "gen_ai.system": "test", "langfuse.observation.input": "text" };
      new TracerProvider({ spanProcessors }).getTracer("app").startSpan("span-0;", { attributes }).end();
      process.kill(process.pid, "SIGTERM");`;
    const app = startApp(context, directory, script, backend.env, []);
    expect(await app.result).toMatchObject({ signal: "SIGTERM", stderr: "" });
    backend.expectEachSpanOnce(1);
  });

  test("a second signal ends the flush, and the loss is reported", async (context) => {
    const backend = await startBackend(context, "http/json", neverRespond);
    const app = startApp(context, directory, `endSpans(1); ${KEEP_ALIVE}`, backend.env);
    await app.waitForOutput("ready");
    app.child.kill("SIGINT");
    await vi.waitFor(() => expect(backend.requests).toHaveLength(1), 60_000);
    await sleep(1100);
    app.child.kill("SIGTERM");
    expect(await app.result).toMatchObject({
      signal: "SIGINT",
      stderr: "spanward: Spans could not be exported: no response before the process exited\n",
    });
  });
});
