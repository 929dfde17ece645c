import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { createTempDirectory } from "@spanward/testing/directories";
import { parseJsonAttributes } from "@spanward/testing/otlp";
import { createRandomText, createStripeKey } from "@spanward/testing/secrets";
import { expect, test } from "vitest";
import { createTraces, encodeTraces, getSpan, startRelay, toAttribute, tracesType } from "./testing/relay.ts";

const KEY = createStripeKey("relay");
const PLACEHOLDER = "[REDACTED:stripe-secret-key]";

async function relayJson(relay, path, body) {
  expect((await relay.post(path, body)).status).toBe(200);
  return JSON.parse(relay.backend.requests.at(-1).body);
}

function createPolicyEnv(policy) {
  const path = join(createTempDirectory(), "spanward.json");
  writeFileSync(path, JSON.stringify({ mask: policy }));
  return { SPANWARD_CONFIG: path };
}

test("masks a span on every transport, counts its secrets and marks the resource", async () => {
  const relay = await startRelay({ basePath: "/otel/" });
  const span = { name: `charge ${KEY}`, attributes: [toAttribute("db.password", "correct horse")] };
  const body = encodeTraces(span);
  expect((await relay.post("/v1/traces", body)).status).toBe(200);
  expect((await relay.post("/v1/traces", gzipSync(body), { "content-encoding": "gzip" })).status).toBe(200);
  expect((await relay.callGrpc(body)).code).toBe(0);
  expect((await relay.callGrpc(body, { gzip: true })).code).toBe(0);
  const json = await relayJson(relay, "/v1/traces", createTraces(span));

  expect(relay.backend.requests.map(({ url }) => url)).toEqual(Array(5).fill("/otel/v1/traces"));
  const decoded = relay.backend.requests.slice(0, 4).map(({ body }) => tracesType.decode(body).toJSON());
  for (const request of [...decoded, json]) {
    expect(getSpan(request).name).toBe(`charge ${PLACEHOLDER}`);
    expect(parseJsonAttributes(getSpan(request).attributes)).toEqual({
      "db.password": "[REDACTED:password]",
      "spanward.masked.count": "2",
      "spanward.masked.kind.password": "1",
      "spanward.masked.kind.stripe-secret-key": "1",
    });
    expect(parseJsonAttributes(request.resourceSpans[0].resource.attributes)).toEqual({
      "spanward.version": expect.stringMatching(/^\d/),
      "spanward.policy.hash": expect.stringMatching(/^sha256:/),
    });
  }
  expect(await relay.readMetrics()).toContain('spanward_masked_secrets_total{kind="password"} 5');

  // A second relay leaves the counts as they are.
  expect(await relayJson(relay, "/v1/traces", json)).toEqual(json);
});

test("keeps ids, value types and 64-bit integers, and drops unknown fields", async () => {
  const relay = await startRelay();
  const attributes = [
    { key: "max", value: { intValue: "9223372036854775807" } },
    {
      key: "min",
      value: { arrayValue: { values: [{ intValue: "-9223372036854775808" }, { doubleValue: 1 }, {}] } },
    },
    { key: "nan", value: { doubleValue: "NaN" } },
    { key: "flag", value: { boolValue: false } },
    { key: "absent" },
    toAttribute("__proto__", ""),
    toAttribute("text", '{"id": 1234567890123456789}'),
  ];
  const span = {
    traceId: "ab".repeat(16),
    spanId: "cd".repeat(8),
    kind: 2,
    startTimeUnixNano: "1799999999123456789",
    attributes,
  };
  const text = JSON.stringify({
    ...createTraces({ ...span, kind: "SPAN_KIND_SERVER", extra: KEY }),
    extra: KEY,
  });
  const unquoted = text.replace(/"(-?\d{19})"/g, "$1");
  expect(getSpan(await relayJson(relay, "/v1/traces", unquoted))).toEqual(span);

  await relay.post(
    "/v1/traces",
    tracesType.encode(tracesType.fromObject(createTraces({ attributes }))).finish(),
  );
  const decoded = tracesType.decode(relay.backend.requests[1].body);
  expect(getSpan(tracesType.toObject(decoded, { longs: String, json: true }))).toEqual({ attributes });

  const unknownField = Buffer.concat([Buffer.of((15 << 3) | 2, KEY.length), Buffer.from(KEY)]);
  expect((await relay.post("/v1/traces", Buffer.concat([encodeTraces({}), unknownField]))).status).toBe(200);
  expect(relay.backend.received()).not.toContain(KEY);
});

test("a character that a length limit has split does not lose the batch", async () => {
  const relay = await startRelay();
  const json = await relayJson(relay, "/v1/traces", createTraces({ name: "\\ud83d 🙂\ud83d" }));
  expect(getSpan(json).name).toBe("\\ud83d 🙂\ufffd");
  const body = encodeTraces({ name: "ab" });
  body[body.length - 1] = 0xf0;
  expect((await relay.post("/v1/traces", body)).status).toBe(200);
  expect(getSpan(tracesType.decode(relay.backend.requests[1].body)).name).toBe("a\ufffd");
});

test("masks duplicate keys, tracestate, nested values and attachments", async () => {
  const relay = await startRelay();
  const createMessages = (text) =>
    JSON.stringify([{ parts: [{ type: "blob", mime_type: "text/plain", content: btoa(text) }] }]);
  const span = getSpan(
    await relayJson(
      relay,
      "/v1/traces",
      createTraces({
        traceState: `a=1,b=x=${KEY},${KEY}=2,${KEY}`,
        attributes: [
          toAttribute("note", KEY),
          toAttribute("note", `again ${KEY}`),
          {
            key: "login",
            value: { kvlistValue: { values: [{ key: "password", value: { intValue: 48151623 } }] } },
          },
          toAttribute("gen_ai.input.messages", createMessages(`key ${KEY}`)),
        ],
      }),
    ),
  );
  expect(span.traceState).toBe(`a=1,b=x=${PLACEHOLDER}`);
  expect(span.attributes.slice(0, 3)).toEqual([
    toAttribute("note", `again ${PLACEHOLDER}`),
    { key: "login", value: { kvlistValue: { values: [toAttribute("password", "[REDACTED:password]")] } } },
    toAttribute("gen_ai.input.messages", createMessages(`key ${PLACEHOLDER}`)),
  ]);
});

test("numbers the series that masking makes equal, but not the data points of one series", async () => {
  const relay = await startRelay();
  const dataPoints = [KEY, createStripeKey("other"), KEY].map((key) => ({
    attributes: [toAttribute("user", key)],
    asInt: 1,
  }));
  const request = { resourceMetrics: [{ scopeMetrics: [{ metrics: [{ sum: { dataPoints } }] }] }] };
  const { sum } = (await relayJson(relay, "/v1/metrics", request)).resourceMetrics[0].scopeMetrics[0]
    .metrics[0];
  expect(sum.dataPoints.map(({ attributes }) => parseJsonAttributes(attributes))).toEqual([
    { user: PLACEHOLDER },
    { user: PLACEHOLDER, "spanward.series": "2" },
    { user: PLACEHOLDER },
  ]);
});

test("applies the policy file, including dropContent", async () => {
  const relay = await startRelay({ env: createPolicyEnv({ dropContent: true, names: ["doorCode"] }) });
  const attributes = [
    toAttribute("prompt", "a question"),
    toAttribute("door_code", "4711-abc"),
    toAttribute("model", "m"),
  ];
  const logRecords = [
    {
      attributes: [...attributes, toAttribute("event.name", "gen_ai.choice")],
      body: { stringValue: "an answer" },
    },
  ];
  await relayJson(relay, "/v1/logs", { resourceLogs: [{ scopeLogs: [{ logRecords }] }] });
  const span = getSpan(await relayJson(relay, "/v1/traces", createTraces({ attributes })));
  expect(parseJsonAttributes(span.attributes).model).toBe("m");
  const media = { contentType: "image/png", sha256Hash: `${createRandomText("hash", 43)}=` };
  expect(await (await relay.post("/api/public/media", media)).json()).toMatchObject({ uploadUrl: null });
  expect(relay.backend.received()).not.toMatch(/a question|an answer|4711|png/);
});

test("does not start with an invalid policy file", async () => {
  await expect(startRelay({ env: createPolicyEnv({ nmes: [] }) })).rejects.toThrow("nmes");
});
