import { get } from "node:http";
import { text } from "node:stream/consumers";
import { createStripeKey } from "@spanward/testing/secrets";
import { expect, test } from "vitest";
import { OPERATIONS } from "../service/operations/index.ts";
import { createApiClient, createHoldCall, setUp } from "../testing/serve.ts";

const secret = createStripeKey("request");
const buildRequestBody = (args) => `{"action":"hold","idempotencyKey":"k","args":${args}}`;

test("rejects invalid input with problem+json that names the cause, and writes no record", async () => {
  const { acme, readRecords } = await setUp();
  const before = await readRecords();
  const cases = [
    ["/v1/decide", `{"action": ${secret}`, "valid JSON"],
    ["/v1/decide", Buffer.from(buildRequestBody('{"name":"Müller"}'), "latin1"), "UTF-8"],
    ["/v1/decide", "[]", "JSON object"],
    ["/v1/decide", "null", "JSON object"],
    ["/v1/decide", createHoldCall(undefined), "idempotencyKey"],
    ["/v1/decide", { ...createHoldCall("k"), order: null }, "order"],
    ["/v1/decide", { ...createHoldCall("k"), orderId: "x" }, "orderId"],
    ["/v1/decide", { ...createHoldCall("k"), [secret]: 1 }, "Unrecognized key"],
    ["/v1/decide", buildRequestBody('"text"'), "args: write a JSON object"],
    ["/v1/decide", buildRequestBody('{"amount":1,"to":[{"account":12345678901234567890}]}'), "2^53"],
    ["/v1/decide", buildRequestBody('{"amount":1e999}'), "2^53"],
    ["/v1/decide?order=x", createHoldCall("k"), "not in the query"],
    ["/v1/decisions/a/settle", { id: "b", outcome: "ok" }, "twice"],
    ["/v1/decisions/a/settle", { outcome: "not_started" }, "outcome"],
    ["/v1/journal?limit=0", undefined, "limit"],
    ["/v1/journal?cursor=", undefined, "cursor"],
    ["/v1/journal?since=yesterday", undefined, "with its zone"],
    ["/v1/journal?agent=support", undefined, "agent"],
    ["/v1/journal?action=a&action=b", undefined, "twice"],
  ];
  for (const [path, body, cause] of cases) {
    const response = await acme.send(body ? "POST" : "GET", path, body);
    expect(response, path).toMatchObject({ status: 400, code: "INPUT_INVALID" });
    expect(response.detail).toContain(cause);
    expect(response.detail).not.toContain(secret);
    expect(response.headers.get("content-type")).toBe("application/problem+json");
  }
  expect(await readRecords()).toEqual(before);
});

test("passes arguments to the gate unmodified", async () => {
  const { acme } = await setUp();
  const getDecisionCode = async (body) => (await acme.post("/v1/check", body)).code;
  expect(await getDecisionCode(`\uFEFF${buildRequestBody('{"amount":1}')}\r\n`)).toBe("ALLOWED");
  expect(await getDecisionCode(buildRequestBody('{"amount":1,"__proto__":{}}'))).toBe("ARGUMENTS_INVALID");
  expect(await getDecisionCode(buildRequestBody('{"amount":"1"}'))).toBe("AMOUNT_INVALID");
  expect(await getDecisionCode(buildRequestBody(`{"a":${"[".repeat(200_000)}${"]".repeat(200_000)}}`))).toBe(
    "ARGUMENTS_TOO_LARGE",
  );
});

test("enforces maxBodyBytes exactly, with or without Content-Length", async () => {
  const { acme } = await setUp({ maxBodyBytes: 1000 });
  const createBody = (size) => buildRequestBody('{"amount":1}').padEnd(size);
  for (const encodeBody of [createBody, (size) => new Blob([createBody(size)]).stream()]) {
    expect(await acme.post("/v1/check", encodeBody(1000))).toMatchObject({ decision: "allow" });
    for (const path of ["/v1/check", "/mcp"])
      expect(await acme.post(path, encodeBody(1001))).toMatchObject({ status: 413, code: "BODY_TOO_LARGE" });
  }
});

test("rate-limits each token independently", async () => {
  const { acme, createClient } = await setUp({ rateLimit: 1 });
  const responses = await Promise.all(Array.from({ length: 30 }, () => acme.get("/v1/mandate")));
  const rejected = responses.find(({ httpStatus }) => httpStatus === 429);
  expect(rejected.code).toBe("RATE_LIMITED");
  expect(rejected.headers.get("retry-after")).toBe("1");
  expect((await (await createClient()).get("/v1/journal")).httpStatus).toBe(200);
});

test("every route returns 401 for a missing, malformed, revoked or expired token", async () => {
  const { server, acme, createClient, tokens } = await setUp();
  expect((await acme.get("/v1/mandate")).httpStatus).toBe(200);
  await tokens.revoke(acme.token);
  const expired = await createClient({ expiresAt: new Date().toISOString() });
  const [{ id }] = await tokens.list();
  const callers = [
    acme,
    expired,
    ...[undefined, id, "../x"].map((token) => createApiClient(server.url, token)),
  ];
  const routes = [...OPERATIONS, { method: "POST", path: "/mcp" }, { method: "PUT", path: "/v1/other" }];
  for (const caller of callers) {
    for (const { method, path } of routes) {
      const { httpStatus, headers } = await caller.send(method, path);
      expect([path, httpStatus, headers.get("www-authenticate")]).toEqual([
        path,
        401,
        'Bearer realm="spanward"',
      ]);
    }
  }
});

test("rejects a read-only token for every write operation", async () => {
  const { createClient } = await setUp();
  const reader = await createClient({ readOnly: true, tenant: "acme" });
  const rejected = [];
  for (const { name, method, path } of OPERATIONS)
    if ((await reader.send(method, path)).code === "TOKEN_READ_ONLY") rejected.push(name);
  expect(rejected).toEqual(["decide", "withdraw", "settle", "create_order", "close_order"]);
});

test("accepts only the configured Host and Origin headers", async () => {
  const { server } = await setUp({ url: new URL("https://gate.example.com"), allowHost: ["Spanward"] });
  const requestHealth = async (headers) => {
    const response = await new Promise((resolve) =>
      get({ host: "127.0.0.1", port: server.port, path: "/health", headers }, resolve),
    );
    const { code, status } = JSON.parse(await text(response));
    return code ?? status;
  };
  for (const host of ["localhost:9", "127.0.0.1", "[::1]:9", "gate.example.com", "spanward:7420"])
    expect(await requestHealth({ host }), host).toBe("ok");
  for (const host of ["other.example", "localhost.other.example", "127.0.0.1.other.example"])
    expect(await requestHealth({ host }), host).toBe("HOST_FORBIDDEN");
  for (const origin of ["https://gate.example.com", "http://localhost:9"])
    expect(await requestHealth({ host: "localhost:9", origin }), origin).toBe("ok");
  for (const origin of ["https://other.example", "http://localhost:10", "null"])
    expect(await requestHealth({ host: "localhost:9", origin }), origin).toBe("ORIGIN_FORBIDDEN");
});
