import { inspect } from "node:util";
import { startLoopbackServer } from "@spanward/testing/loopback";
import { createRandomText } from "@spanward/testing/secrets";
import { expect, onTestFinished, test } from "vitest";
import { dopplerCredentials } from "./doppler.ts";

const token = createRandomText("doppler token");
const key = createRandomText("doppler key");
const createSecretResponse = () =>
  Response.json({ name: "ACME_STRIPE_KEY", value: { raw: "${OTHER}", computed: key }, success: true });
const createErrorResponse = (status, message, headers) =>
  Response.json({ messages: [message], success: false }, { status, headers });

async function setUpDoppler(respond, options) {
  const server = await startLoopbackServer(respond);
  onTestFinished(server.close);
  return {
    ...server,
    store: dopplerCredentials({ address: server.url, token, timeoutMs: 60_000, ...options }),
  };
}

test("reads the computed value, once", async () => {
  const { store, requests } = await setUpDoppler(createSecretResponse, {
    project: "pay ments",
    config: "prd",
    token: async () => `${token}\n`,
  });
  expect(await Promise.all([store.get("acme", "stripe"), store.get("acme", "stripe")])).toEqual([key, key]);
  expect(requests).toMatchObject([
    {
      url: "/v3/configs/config/secret?project=pay+ments&config=prd&name=ACME_STRIPE_KEY",
      headers: { authorization: `Bearer ${token}` },
    },
  ]);
});

test.each([
  () => createErrorResponse(404, "Could not find requested secret: ACME_STRIPE_KEY"),
  () => Response.json({ name: "ACME_STRIPE_KEY", value: { raw: null, computed: null }, success: true }),
])("an absent secret is undefined (%#)", async (respond) => {
  const { store } = await setUpDoppler(respond);
  expect(await store.get("acme", "stripe")).toBeUndefined();
  expect(store.describe("acme", "stripe")).toBe("the Doppler secret ACME_STRIPE_KEY");
});

test.each([
  ["CREDENTIAL_STORE_DENIED", () => createErrorResponse(401, `Invalid Auth token ${token}`)],
  [
    "CREDENTIAL_STORE_DENIED",
    () => Response.json({ value: { computed: null, computedVisibility: "restricted" } }),
  ],
  ["CREDENTIAL_STORE_MISCONFIGURED", () => createErrorResponse(400, "You must specify a project")],
  ["CREDENTIAL_STORE_MISCONFIGURED", () => createErrorResponse(404, "Could not find requested config 'prd'")],
  [
    "CREDENTIAL_STORE_MISCONFIGURED",
    () => new Response(null, { status: 307, headers: { location: "/moved" } }),
  ],
  ["CREDENTIAL_STORE_UNAVAILABLE", () => createErrorResponse(500, key)],
  ["CREDENTIAL_STORE_UNAVAILABLE", () => new Response(`{"value":{"computed":"${key}`)],
  ["CREDENTIAL_STORE_UNAVAILABLE", () => new Response("<h1>Not Found</h1>", { status: 404 })],
  [
    "CREDENTIAL_STORE_RATE_LIMITED",
    () => createErrorResponse(429, "Too many requests", { "retry-after": "0" }),
  ],
])("an error with code %s contains no secret (%#)", async (code, respond) => {
  const { store, requests } = await setUpDoppler(respond);
  const error = await store.get("acme", "stripe").catch((error) => error);
  expect(error.code).toBe(code);
  expect(inspect(error)).not.toMatch(new RegExp(`${key}|${token}`));
  expect(requests.map(({ url }) => url)).not.toContain("/moved");
});

test("a short Retry-After is awaited, and a transient error is retried", async () => {
  const responses = [
    createErrorResponse(429, "Too many requests", { "retry-after": "1" }),
    createErrorResponse(503, "Unavailable"),
    createSecretResponse(),
  ];
  const times = [];
  const { store } = await setUpDoppler(() => responses[times.push(performance.now()) - 1]);
  expect(await store.get("acme", "stripe")).toBe(key);
  expect(times[1] - times[0]).toBeGreaterThan(950);
});

test("a long Retry-After fails immediately, and pauses the requests of all tenants", async () => {
  const { store, requests } = await setUpDoppler(() =>
    createErrorResponse(429, "Too many requests", { "retry-after": "50" }),
  );
  for (const tenant of ["acme", "beta"])
    await expect(store.get(tenant, "stripe")).rejects.toThrow(/Try again in \d+ s/);
  expect(requests).toHaveLength(1);
});

test("a server that hangs times out", async () => {
  const { store } = await setUpDoppler(() => new Promise(() => {}), { timeoutMs: 50 });
  await expect(store.get("acme", "stripe")).rejects.toMatchObject({ code: "CREDENTIAL_STORE_TIMEOUT" });
});

test("an invalid name or token is never sent", async () => {
  const { store, requests } = await setUpDoppler(createSecretResponse, { token: "two\nlines" });
  await expect(store.get("a&name=B", "stripe")).rejects.toMatchObject({ code: "CREDENTIAL_NAME_INVALID" });
  await expect(store.get("acme", "stripe")).rejects.toMatchObject({ code: "CREDENTIAL_STORE_MISCONFIGURED" });
  expect(requests).toEqual([]);
});

test("missing settings fail at construction", () => {
  expect(() => dopplerCredentials({ token: "" })).toThrow("DOPPLER_TOKEN");
  expect(() => dopplerCredentials({ token, address: "localhost:8200" })).toThrow("http or https URL");
});
