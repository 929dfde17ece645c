import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import grpc from "@grpc/grpc-js";
import { startLoopbackServer } from "@spanward/testing/loopback";
import { repositoryRoot } from "@spanward/testing/processes";
import { describe, expect, test, vi } from "vitest";
import { ENVIRONMENTS } from "./table.ts";

const createOtlpEnv = (protocol) => (url) => ({
  OTEL_EXPORTER_OTLP_ENDPOINT: url,
  OTEL_EXPORTER_OTLP_PROTOCOL: protocol,
  // The gRPC exporter is a dependency of the tests, not of the root package.
  NODE_PATH: `${repositoryRoot}test/node_modules`,
});

export const ROUTE_ENVS = {
  langfuse: ENVIRONMENTS["register, Langfuse"],
  datadog: ENVIRONMENTS["register, Datadog"],
  "http/json": createOtlpEnv("http/json"),
  "http/protobuf": createOtlpEnv("http/protobuf"),
  grpc: createOtlpEnv("grpc"),
};

/** Serializes a `google.rpc.Status` whose only detail is a `RetryInfo`. */
function encodeRetryStatus(seconds) {
  const encodeField = (number, bytes) => [(number << 3) | 2, bytes.length, ...bytes];
  const typeUrl = Buffer.from("type.googleapis.com/google.rpc.RetryInfo");
  const detail = [...encodeField(1, typeUrl), ...encodeField(2, encodeField(1, [8, seconds]))];
  return Buffer.from([8, grpc.status.RESOURCE_EXHAUSTED, ...encodeField(3, detail)]);
}

/** Returns the gRPC equivalent of an HTTP error response. */
function toGrpcError({ status, retryAfter }) {
  if (status === 503) return { code: grpc.status.UNAVAILABLE, details: "overloaded" };
  if (status === 413)
    return { code: grpc.status.RESOURCE_EXHAUSTED, details: "grpc: received message larger than max" };
  const metadata = new grpc.Metadata();
  metadata.set("grpc-status-details-bin", encodeRetryStatus(retryAfter));
  return { code: grpc.status.RESOURCE_EXHAUSTED, details: "rate limited", metadata };
}

async function listenGrpc(handleRequest) {
  const server = new grpc.Server({ "grpc.max_receive_message_length": -1 });
  const passThrough = (bytes) => bytes;
  const path = "/opentelemetry.proto.collector.trace.v1.TraceService/Export";
  const handleCall = async ({ request }, callback) => {
    const error = await handleRequest({ body: request });
    callback(error ? toGrpcError(error) : null, Buffer.alloc(0));
  };
  server.register(path, handleCall, passThrough, passThrough, "unary");
  const port = await new Promise((resolve) =>
    server.bindAsync("127.0.0.1:0", grpc.ServerCredentials.createInsecure(), (_, bound) => resolve(bound)),
  );
  return { url: `http://127.0.0.1:${port}`, close: () => server.forceShutdown() };
}

/** Starts a loopback backend for `route`. `getError` returns `{ status, retryAfter }` to reject a request. */
export async function startBackend({ onTestFinished }, route, getError = (_request, _index) => undefined) {
  const requests = [];
  const handleRequest = async ({ body, headers }) => {
    const spanNames = body.toString("latin1").match(/span-\d+;/g) ?? [];
    const request = { bytes: body.length, time: performance.now(), headers, spanNames, isAccepted: false };
    const error = await getError(request, requests.push(request) - 1);
    request.isAccepted = !error;
    return error;
  };
  const server = await (route === "grpc"
    ? listenGrpc(handleRequest)
    : startLoopbackServer(async (request) => {
        const error = await handleRequest(request);
        const headers = error?.retryAfter ? { "retry-after": String(error.retryAfter) } : {};
        return new Response(null, { status: error?.status ?? 200, headers });
      }));
  onTestFinished(() => server.close());
  const expectEachSpanOnce = (spanCount) => {
    const names = requests.filter(({ isAccepted }) => isAccepted).flatMap(({ spanNames }) => spanNames);
    expect([names.length, new Set(names).size]).toEqual([spanCount, spanCount]);
  };
  return { url: server.url, env: ROUTE_ENVS[route](server.url), requests, expectEachSpanOnce };
}

export const neverRespond = () => new Promise(() => {});

const PRELUDE = `
  import { trace } from "@opentelemetry/api";
  let spanIndex = 0;
  function endSpans(count, length = 10) {
    for (let index = 0; index < count; index++) {
      const name = "span-" + spanIndex++ + ";";
      const attributes = { "gen_ai.prompt": Buffer.alloc(length, spanIndex + " words ").toString() };
      trace.getTracer("app").startSpan(name, { attributes }).end();
    }
  }`;

/** Runs `script`, which can call `endSpans(count, length)`, in a child process. */
export function startApp({ onTestFinished }, cwd, script, env, flags = ["--import", "spanward/register"]) {
  const child = spawn(process.execPath, [...flags, "--input-type=module", "-e", PRELUDE + script], {
    cwd,
    env,
  });
  onTestFinished(() => void child.kill("SIGKILL"));
  let stdout = "";
  child.stdout.on("data", (chunk) => {
    stdout += chunk;
  });
  const result = Promise.all([once(child, "close"), text(child.stderr)]).then(
    ([[status, signal], stderr]) => ({
      status,
      signal,
      stdout,
      stderr,
    }),
  );
  const waitForOutput = (expected) => vi.waitFor(() => expect(stdout).toContain(expected), 60_000);
  return { child, result, waitForOutput };
}

const CLEAN_EXIT = { status: 0, stderr: "" };

/** Tests `routes` with the SDK that is installed in `directory`. */
export function testDelivery(directory, routes) {
  describe.concurrent.each(routes)("%s", (route) => {
    test("after a 413, batches are split and stay under the learned limit", async (context) => {
      const backend = await startBackend(context, route, ({ bytes }) => bytes > 2 ** 20 && { status: 413 });
      const app = startApp(context, directory, "endSpans(2000, 4000);", backend.env);
      expect(await app.result).toMatchObject(CLEAN_EXIT);
      backend.expectEachSpanOnce(2000);
      expect(backend.requests.filter(({ isAccepted }) => !isAccepted).length).toBeOneOf([1, 2]);
    });

    test("a 503 is retried, and no request precedes the Retry-After time of a 429", async (context) => {
      const errors = [{ status: 503 }, { status: 429, retryAfter: 2 }];
      const backend = await startBackend(context, route, (_, index) => errors[index]);
      const app = startApp(context, directory, "endSpans(1500);", backend.env);
      expect(await app.result).toMatchObject(CLEAN_EXIT);
      backend.expectEachSpanOnce(1500);
      expect(backend.requests).toHaveLength(5);
      expect(backend.requests[2].time - backend.requests[1].time).toBeGreaterThan(1990);
    });

    test("SIGTERM flushes the queue and then terminates the process", async (context) => {
      const backend = await startBackend(context, route);
      const script = 'endSpans(300); setInterval(() => {}, 1000); process.kill(process.pid, "SIGTERM");';
      const app = startApp(context, directory, script, backend.env);
      expect(await app.result).toMatchObject({ signal: "SIGTERM", stderr: "" });
      backend.expectEachSpanOnce(300);
    });
  });

  test("unresponsive backends neither exhaust a small heap nor prevent exit", async (context) => {
    const names = routes.filter((route) => !route.startsWith("http/"));
    const backends = await Promise.all(names.map((route) => startBackend(context, route, neverRespond)));
    const env = Object.assign({}, ...backends.map((backend) => backend.env));
    const flags = ["--max-old-space-size=96", "--import", "spanward/register"];
    const { status, stderr } = await startApp(context, directory, "endSpans(8000, 16384);", env, flags)
      .result;
    expect(status, stderr).toBe(0);
    expect(stderr).toContain("the queues reached their memory limit of 24 MiB");
    // The first request, and at most the last attempt of the flush.
    for (const { requests } of backends) expect(requests.length).toBeLessThanOrEqual(2);
  });
}
