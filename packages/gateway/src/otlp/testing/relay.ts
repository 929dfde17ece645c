import { spawn } from "node:child_process";
import { once } from "node:events";
import { Client, credentials, Metadata } from "@grpc/grpc-js";
import { startLoopbackServer } from "@spanward/testing/loopback";
import { repositoryRoot } from "@spanward/testing/processes";
import { onTestFinished } from "vitest";
import { protobufSchema } from "../schema.ts";

export const GATEWAY_COMMAND = `${repositoryRoot}packages/gateway/dist/cli.js`;
const TRACE_METHOD = "/opentelemetry.proto.collector.trace.v1.TraceService/Export";

export const tracesType = protobufSchema.lookupType("tracesRequest");
export const toAttribute = (key, stringValue) => ({ key, value: { stringValue } });
export const createTraces = (span) => ({ resourceSpans: [{ scopeSpans: [{ spans: [span] }] }] });
export const encodeTraces = (span) => Buffer.from(tracesType.encode(createTraces(span)).finish());
export const getSpan = (request) => request.resourceSpans[0].scopeSpans[0].spans[0];

/** Starts the built relay in front of a loopback backend, for the running test. */
export async function startRelay({ respond, args = [], env = {}, basePath = "" } = {}) {
  const backend = await startLoopbackServer(respond);
  const flags = [
    "--to",
    backend.url + basePath,
    "--port=0",
    "--grpc-port=0",
    "--workers=1",
    "--timeout=100",
    ...args,
  ];
  const child = spawn(process.execPath, [GATEWAY_COMMAND, "otlp", ...flags], { env });
  const exit = once(child, "close");
  let stderr = "";
  child.stderr.on("data", (chunk) => {
    stderr += chunk;
  });
  onTestFinished(async () => {
    child.kill("SIGKILL");
    await Promise.all([exit, backend.close()]);
  });
  const [banner] = await Promise.race([once(child.stdout, "data"), exit]);
  if (child.exitCode !== null) throw new Error(stderr);
  const [url, grpcUrl] = String(banner).match(/http:\S+/g);

  const post = (path, body, headers = {}) => {
    const isProtobuf = body instanceof Uint8Array;
    return fetch(url + path, {
      method: "POST",
      redirect: "manual",
      headers: { "content-type": isProtobuf ? "application/x-protobuf" : "application/json", ...headers },
      body: isProtobuf || typeof body === "string" ? body : JSON.stringify(body),
    });
  };

  /** Resolves with the call's status, and its `response` if it succeeded. */
  const callGrpc = (body, { headers = {}, gzip = false, method = TRACE_METHOD } = {}) => {
    const client = new Client(new URL(grpcUrl).host, credentials.createInsecure(), {
      "grpc.default_compression_algorithm": gzip ? 2 : 0,
      "grpc.enable_http_proxy": 0,
    });
    onTestFinished(() => client.close());
    const metadata = new Metadata();
    for (const [name, value] of Object.entries(headers)) metadata.set(name, value);
    const identity = (bytes) => bytes;
    return new Promise((resolve) =>
      client.makeUnaryRequest(method, identity, identity, body, metadata, (error, response) =>
        resolve(error ?? { code: 0, response }),
      ),
    );
  };

  const readMetrics = async () => (await fetch(`${url}/metrics`)).text();
  return { url, grpcUrl, backend, child, exit, post, callGrpc, readMetrics, getStderr: () => stderr };
}
