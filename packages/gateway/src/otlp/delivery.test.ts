import { gzipSync } from "node:zlib";
import { startLoopbackServer } from "@spanward/testing/loopback";
import { runProcess } from "@spanward/testing/processes";
import { createRandomText, createStripeKey } from "@spanward/testing/secrets";
import protobuf from "protobufjs";
import { expect, onTestFinished, test, vi } from "vitest";
import { MAX_BODY_BYTES, MAX_FIELD_COUNT, MIB } from "./limits.ts";
import { protobufSchema } from "./schema.ts";
import {
  createTraces,
  encodeTraces,
  GATEWAY_COMMAND,
  startRelay,
  toAttribute,
  tracesType,
} from "./testing/relay.ts";

const KEY = createStripeKey("delivery");
const BODY = encodeTraces({ name: "span" });
const GZIP = { "content-encoding": "gzip" };
const waitUntil = (condition) => vi.waitUntil(condition, { timeout: 60_000 });
const encodeSpanOfSize = (byteCount) =>
  encodeTraces({ attributes: [toAttribute("text", "word ".repeat(byteCount / 5))] });
const wrapInField = (bytes, number) =>
  protobuf.Writer.create()
    .uint32((number << 3) | 2)
    .bytes(bytes)
    .finish();
const decodeMessage = (name, bytes) => protobufSchema.lookupType(name).decode(bytes).toJSON();

/** Starts a relay whose upstream responds only after `resume()`. */
async function startPausedRelay(args) {
  let resume;
  const resumed = new Promise((resolve) => {
    resume = resolve;
  });
  return { ...(await startRelay({ args, respond: () => resumed })), resume: () => resume(undefined) };
}

test("a malformed body gets 400, is not forwarded and is not quoted", async () => {
  const relay = await startRelay();
  let deepValue = { stringValue: KEY };
  for (let depth = 0; depth < 200; depth++) deepValue = { arrayValue: { values: [deepValue] } };
  const requests = [
    [encodeTraces({ name: KEY }).subarray(0, -3)],
    [encodeTraces({ traceId: Buffer.from(KEY) })],
    [gzipSync(BODY).subarray(0, -4), GZIP],
    [`{"resourceSpans": ${KEY}`],
    [[KEY]],
    [{ resourceSpans: KEY }],
    [createTraces({ name: { text: KEY } })],
    [createTraces({ startTimeUnixNano: KEY })],
    [createTraces({ links: [{ spanId: KEY }] })],
    [createTraces({ attributes: [{ key: "deep", value: deepValue }] })],
  ];
  for (const [body, headers] of requests) {
    const response = await relay.post("/v1/traces", body, headers);
    expect(response.status).toBe(400);
    expect(await response.text()).not.toContain(KEY.slice(0, 7));
  }
  expect((await relay.post("/v1/traces", BODY, { "content-type": "text/plain" })).status).toBe(415);
  expect((await relay.post("/v1/traces", BODY, { "content-encoding": "br" })).status).toBe(415);
  expect((await relay.post("/v1/profiles", BODY)).status).toBe(404);
  expect((await relay.callGrpc(BODY.subarray(0, -1))).code).toBe(3);
  expect((await relay.callGrpc(BODY, { method: "/other.Service/Export" })).code).toBe(12);
  expect(relay.backend.requests).toEqual([]);
  expect(relay.getStderr()).not.toContain(KEY);
});

test("a body past the limits gets 413, and one of 5 MiB passes over gRPC", async () => {
  const relay = await startRelay();
  const oversized = Buffer.alloc(MAX_BODY_BYTES + 1);
  expect((await relay.post("/v1/traces", oversized)).status).toBe(413);
  expect((await relay.post("/v1/traces", gzipSync(oversized), GZIP)).status).toBe(413);
  expect((await relay.callGrpc(oversized, { gzip: true })).code).toBe(8);
  expect((await relay.callGrpc(Buffer.alloc(MAX_BODY_BYTES + 8 * MIB))).code).toBe(8);
  // One `resourceSpans` that repeats its empty `schemaUrl`.
  const fields = Buffer.alloc(2 * MAX_FIELD_COUNT, Buffer.of((3 << 3) | 2, 0));
  const manyFields = wrapInField(fields, 1);
  expect((await relay.post("/v1/traces", manyFields)).status).toBe(413);
  expect(
    (await relay.post("/v1/traces", `{"resourceSpans":[${"{},".repeat(MAX_FIELD_COUNT + 1)}{}]}`)).status,
  ).toBe(413);
  // Resource, scope, metric, exponential histogram, data point, buckets, and their packed counts.
  const manyBuckets = [1, 2, 2, 10, 1, 8, 2].reduceRight(wrapInField, Buffer.alloc(MAX_FIELD_COUNT));
  expect((await relay.post("/v1/metrics", manyBuckets)).status).toBe(413);
  expect(relay.backend.requests).toEqual([]);
  expect((await relay.callGrpc(encodeSpanOfSize(5 * MIB))).code).toBe(0);
  expect(relay.backend.requests[0].body.length).toBeGreaterThan(5 * MIB);
});

test("forwards the sender's authentication headers, and none with application data", async () => {
  const relay = await startRelay();
  const headers = { authorization: `Bearer ${KEY}`, "dd-api-key": "key", "x-langfuse-public-key": "public" };
  await relay.post(`/v1/traces?note=${KEY}`, BODY, { ...headers, baggage: "a=b", cookie: "a=b" });
  await relay.callGrpc(BODY, { headers });
  expect(relay.backend.requests).toHaveLength(2);
  for (const request of relay.backend.requests) {
    expect(request).toMatchObject({ url: "/v1/traces", headers });
    expect(Object.keys(request.headers).join()).not.toMatch(/baggage|cookie|grpc/);
  }
});

test("its own credential replaces the sender's, is masked in telemetry and is never returned", async () => {
  const token = createRandomText("token", 10).toLowerCase();
  const relay = await startRelay({
    env: { SPANWARD_UPSTREAM_HEADERS: `Authorization=Bearer%20${token}, dd-otlp-source=llmobs` },
    respond: ({ headers }) => new Response(`Refused: ${headers.authorization}`, { status: 401 }),
  });
  const response = await relay.post("/v1/traces", encodeTraces({ name: `saw ${token}` }), {
    authorization: "other",
  });
  expect([response.status, await response.text()]).toEqual([401, ""]);
  expect(relay.backend.requests[0].headers).toMatchObject({
    authorization: `Bearer ${token}`,
    "dd-otlp-source": "llmobs",
  });
  expect(relay.backend.received() + relay.getStderr()).not.toContain(token);
});

test("a redirect is neither followed nor returned", async () => {
  const other = await startLoopbackServer();
  onTestFinished(other.close);
  const relay = await startRelay({ respond: () => Response.redirect(other.url, 307) });
  const response = await relay.post("/v1/traces", BODY);
  expect([response.status, response.headers.get("location")]).toEqual([502, null]);
  expect(other.requests).toEqual([]);
});

test("returns the upstream's status, Retry-After and partial success", async () => {
  let respond = () => new Response("slow down", { status: 429, headers: { "retry-after": "7" } });
  const relay = await startRelay({ respond: () => respond() });
  const response = await relay.post("/v1/traces", BODY);
  expect([response.status, response.headers.get("retry-after"), await response.text()]).toEqual([
    429,
    "7",
    "slow down",
  ]);
  const { code, metadata } = await relay.callGrpc(BODY);
  const [detail] = decodeMessage("RpcStatus", metadata.get("grpc-status-details-bin")[0]).details;
  expect(code).toBe(14);
  expect(decodeMessage("RetryInfo", Buffer.from(detail.value, "base64"))).toEqual({
    retryDelay: { seconds: "7" },
  });

  const expected = { partialSuccess: { rejectedCount: "2", errorMessage: "too old" } };
  const json = { partialSuccess: { rejectedSpans: "2", errorMessage: "too old" } };
  const bytes = protobufSchema.lookupType("ExportResponse").encode(expected).finish();
  for (respond of [() => new Response(bytes), () => Response.json(json)])
    expect(decodeMessage("ExportResponse", (await relay.callGrpc(BODY)).response)).toEqual(expected);
  expect(await (await relay.post("/v1/traces", {})).json()).toEqual(json);

  respond = () => new Response(null, { status: 401 });
  expect((await relay.callGrpc(BODY)).code).toBe(16);
});

test("an upstream that does not respond, or is down, is a retryable failure", async () => {
  const relay = await startPausedRelay(["--timeout=2"]);
  expect((await relay.post("/v1/traces", BODY)).status).toBe(504);
  await relay.backend.close();
  expect((await relay.post("/v1/traces", BODY)).status).toBe(502);
  expect((await relay.callGrpc(BODY)).code).toBe(14);
  expect(await relay.readMetrics()).toContain("spanward_relay_buffered_bytes 0");
});

test("with a hung upstream, requests past --max-buffer get 503, and small ones still pass", async () => {
  const relay = await startPausedRelay(["--max-buffer=16"]);
  const largeBody = encodeSpanOfSize(5 * MIB);
  const accepted = [relay.post("/v1/traces", largeBody), relay.post("/v1/traces", largeBody)];
  await waitUntil(() => relay.backend.requests.length === 2);
  for (let attempt = 0; attempt < 5; attempt++) {
    const response = await relay.post("/v1/traces", largeBody);
    expect([response.status, response.headers.get("retry-after")]).toEqual([503, "1"]);
    expect((await relay.callGrpc(largeBody)).code).toBe(14);
  }
  accepted.push(relay.post("/v1/traces", BODY));
  await waitUntil(() => relay.backend.requests.length === 3);
  expect(Number(/^spanward_relay_buffered_bytes (\d+)/m.exec(await relay.readMetrics())[1])).toBeLessThan(
    11 * MIB,
  );
  relay.resume();
  expect((await Promise.all(accepted)).map(({ status }) => status)).toEqual([200, 200, 200]);
  expect(await relay.readMetrics()).toContain("spanward_relay_buffered_bytes 0");
});

test("a sender that disconnects releases its memory", async () => {
  const relay = await startPausedRelay();
  const controller = new AbortController();
  const headers = { "content-type": "application/x-protobuf" };
  const request = fetch(`${relay.url}/v1/traces`, {
    method: "POST",
    headers,
    body: BODY,
    signal: controller.signal,
  });
  await waitUntil(() => relay.backend.requests.length === 1);
  controller.abort();
  await expect(request).rejects.toThrow();
  await waitUntil(async () => (await relay.readMetrics()).includes("spanward_relay_buffered_bytes 0"));
});

test("a small request passes a large one that is being masked, even with one worker", async () => {
  const relay = await startRelay();
  const spans = Array(100_000).fill({ name: "span", attributes: [toAttribute("note", `use ${KEY}`)] });
  const largeBody = tracesType.encode({ resourceSpans: [{ scopeSpans: [{ spans }] }] }).finish();
  const large = relay.post("/v1/traces", largeBody);
  await waitUntil(
    async () => /^spanward_relay_buffered_bytes (\d+)/m.exec(await relay.readMetrics())[1] > largeBody.length,
  );
  expect((await relay.post("/v1/traces", BODY)).status).toBe(200);
  expect(relay.backend.requests).toHaveLength(1);
  expect((await large).status).toBe(200);
});

test("on SIGTERM it stops listening, completes the requests in flight and exits with 0", async () => {
  const relay = await startPausedRelay();
  expect(await (await fetch(`${relay.url}/health`)).json()).toEqual({ status: "ok" });
  const requests = [relay.post("/v1/traces", BODY), relay.callGrpc(BODY)];
  await waitUntil(() => relay.backend.requests.length === 2);
  relay.child.kill("SIGTERM");
  await waitUntil(() =>
    fetch(`${relay.url}/health`).then(
      ({ ok }) => !ok,
      () => true,
    ),
  );
  relay.resume();
  expect(await Promise.all(requests)).toMatchObject([{ status: 200 }, { code: 0 }]);
  expect(await relay.exit).toEqual([0, null]);
});

test.each([
  [["--to=localhost:4318"], {}, "must be an http:// or https:// URL"],
  [[`--to=http://user:${KEY}@127.0.0.1`], {}, "must not contain credentials"],
  [["--to=http://127.0.0.1/v1/traces"], {}, "appends the request's path"],
  [["--to=http://127.0.0.1", "--port=70000"], {}, "from 0 to 65535"],
  [["--to=http://127.0.0.1"], { SPANWARD_UPSTREAM_HEADERS: `a=b,Bearer ${KEY}` }, "Entry 2"],
])("does not start with invalid settings (%#)", async (args, env, expected) => {
  const { status, stderr } = await runProcess(process.execPath, [GATEWAY_COMMAND, "otlp", ...args], { env });
  expect(status).toBe(1);
  expect(stderr).toContain(expected);
  expect(stderr).not.toContain(KEY);
});

test("exits with a message if its port is in use", async () => {
  const { url } = await startRelay();
  await expect(startRelay({ args: [`--port=${new URL(url).port}`] })).rejects.toThrow("EADDRINUSE");
});
