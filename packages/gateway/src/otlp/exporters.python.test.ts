import { join } from "node:path";
import { runProcess } from "@spanward/testing/processes";
import { createStripeKey } from "@spanward/testing/secrets";
import { expect, test } from "vitest";
import { SIGNALS } from "./schema.ts";
import { startRelay } from "./testing/relay.ts";

const KEY = createStripeKey("python");
const PLACEHOLDER = "[REDACTED:stripe-secret-key]";

async function runPython(script, args, input) {
  const { status, stdout, stderr } = await runProcess(
    "python",
    [join(import.meta.dirname, "testing", script), ...args],
    { input },
  );
  expect(status, stderr).toBe(0);
  return stdout;
}

/** Converts the ids in protobuf's standard JSON to OTLP's hexadecimal. */
const decodeToJson = async (signal, body) =>
  JSON.stringify(JSON.parse(await runPython("messages.py", ["decode", signal], body)), (key, value) =>
    /^(?:trace|span|parentSpan)Id$/.test(key) ? Buffer.from(value, "base64").toString("hex") : value,
  );

/** Parses `json` without the attributes that the relay adds, and passes each text through `mapText`. */
const parseRequest = (json, mapText = (text) => text) =>
  JSON.parse(json, (key, value) => {
    if (key === "attributes") return value.filter((pair) => !pair.key.startsWith("spanward."));
    return typeof value === "string" ? mapText(key === "bytesValue" ? atob(value) : value) : value;
  });

const parseExpected = (json) => parseRequest(json, (text) => text.replaceAll(KEY, PLACEHOLDER));

test("the Python exporters' requests arrive equal but for the secrets, over HTTP and gRPC", async () => {
  const relay = await startRelay({ respond: () => new Response() });
  await runPython("send.py", [relay.backend.url, relay.url, relay.grpcUrl, KEY]);
  for (const signal of SIGNALS) {
    const [direct, ...relayed] = relay.backend.requests.filter(({ url }) => url === `/v1/${signal}`);
    expect(relayed.map(({ headers }) => headers["x-route"])).toEqual([
      "http",
      "http-gzip",
      "grpc",
      "grpc-gzip",
    ]);
    expect(direct.body.includes(KEY)).toBe(true);
    const expected = parseExpected(await decodeToJson(signal, direct.body));
    for (const { body } of relayed) {
      expect(body.includes(KEY)).toBe(false);
      expect(parseRequest(await decodeToJson(signal, body))).toEqual(expected);
    }
  }
});

test("the Python gRPC exporter retries after a 429", async () => {
  let isThrottled = false;
  const relay = await startRelay({
    respond({ headers }) {
      if (isThrottled || headers["x-route"] !== "grpc") return new Response();
      isThrottled = true;
      return new Response(null, { status: 429, headers: { "retry-after": "1" } });
    },
  });
  await runPython("send.py", [relay.backend.url, relay.url, relay.grpcUrl, KEY]);
  expect(relay.backend.requests.filter(({ headers }) => headers["x-route"] === "grpc")).toHaveLength(
    SIGNALS.length + 1,
  );
});

test.each(SIGNALS)(
  "every field of the official %s schema is kept, and every text is masked",
  async (signal) => {
    const relay = await startRelay();
    const body = Buffer.from(await runPython("messages.py", ["fill", signal, KEY]), "base64");
    const json = await decodeToJson(signal, body);
    for (const form of [body, json]) expect((await relay.post(`/v1/${signal}`, form)).status).toBe(200);
    const [fromProtobuf, fromJson] = relay.backend.requests;
    expect(parseRequest(await decodeToJson(signal, fromProtobuf.body))).toEqual(parseExpected(json));
    expect(parseRequest(fromJson.body)).toEqual(parseExpected(json));
  },
);
