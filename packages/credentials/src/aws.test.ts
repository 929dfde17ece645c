import { inspect } from "node:util";
import { SecretsManagerClient } from "@aws-sdk/client-secrets-manager";
import { startLoopbackServer } from "@spanward/testing/loopback";
import { createRandomText } from "@spanward/testing/secrets";
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { awsCredentials } from "./aws.ts";

const key = createRandomText("aws key");
const credentials = { accessKeyId: "made-up", secretAccessKey: "made-up" };
const createResponse = (body, status = 200) =>
  new Response(JSON.stringify(body), { status, headers: { "content-type": "application/x-amz-json-1.1" } });
const createErrorResponse = (type, Message = "account 123456789012", status = 400) =>
  createResponse({ __type: type, Message }, status);

beforeEach(() => {
  vi.stubEnv("AWS_EC2_METADATA_DISABLED", "true");
});
afterEach(() => {
  vi.unstubAllEnvs();
});

async function setUpAws(respond, options) {
  const server = await startLoopbackServer(respond);
  onTestFinished(server.close);
  const client = new SecretsManagerClient({
    endpoint: server.url,
    region: "eu-west-1",
    credentials,
    maxAttempts: 2,
  });
  return { ...server, store: awsCredentials({ client, timeoutMs: 60_000, ...options }) };
}

test.each([
  ["a string", { SecretString: key }, {}],
  ["bytes", { SecretBinary: btoa(key) }, {}],
  ["a JSON field", { SecretString: JSON.stringify({ user: "u", apiKey: key }) }, { field: "apiKey" }],
])("reads %s, once", async (_, body, options) => {
  const { store, requests, received } = await setUpAws(() => createResponse(body), options);
  expect([await store.get("jo@acme.com", "stripe"), await store.get("jo@acme.com", "stripe")]).toEqual([
    key,
    key,
  ]);
  expect(requests).toMatchObject([{ headers: { "x-amz-target": "secretsmanager.GetSecretValue" } }]);
  expect(JSON.parse(received())).toEqual({ SecretId: "spanward/jo@acme.com/stripe" });
});

test("with no client, the SDK's own settings apply", async () => {
  const { url, received } = await setUpAws(() => createResponse({ SecretString: key }));
  vi.stubEnv("AWS_PROFILE", undefined);
  vi.stubEnv("AWS_ENDPOINT_URL_SECRETS_MANAGER", url);
  vi.stubEnv("AWS_REGION", "eu-west-1");
  vi.stubEnv("AWS_ACCESS_KEY_ID", credentials.accessKeyId);
  vi.stubEnv("AWS_SECRET_ACCESS_KEY", credentials.secretAccessKey);
  expect(await awsCredentials({ prefix: "/prod/agents/", timeoutMs: 60_000 }).get(undefined, "stripe")).toBe(
    key,
  );
  expect(JSON.parse(received())).toEqual({ SecretId: "prod/agents/stripe" });
});

test.each([
  () => createErrorResponse("ResourceNotFoundException"),
  () =>
    createErrorResponse(
      "InvalidRequestException",
      "You can't perform this operation on the secret because it was marked for deletion.",
    ),
])("an absent secret is undefined (%#)", async (respond) => {
  expect(await (await setUpAws(respond)).store.get("acme", "stripe")).toBeUndefined();
});

test.each([
  ["CREDENTIAL_STORE_DENIED", () => createErrorResponse("AccessDeniedException")],
  ["CREDENTIAL_STORE_DENIED", () => createErrorResponse("DecryptionFailure")],
  ["CREDENTIAL_STORE_RATE_LIMITED", () => createErrorResponse("ThrottlingException")],
  ["CREDENTIAL_STORE_UNAVAILABLE", () => createErrorResponse("InternalServiceError", key, 500)],
  ["CREDENTIAL_STORE_UNAVAILABLE", () => new Response(`{"SecretString":"${key}`)],
  ["CREDENTIAL_VALUE_INVALID", () => createResponse({ SecretBinary: "/w==" })],
  ["CREDENTIAL_VALUE_INVALID", () => createResponse({ SecretString: key }), { field: "apiKey" }],
  ["CREDENTIAL_STORE_TIMEOUT", () => new Promise(() => {}), { timeoutMs: 50 }],
])("an error with code %s contains no secret or account id (%#)", async (code, respond, options = {}) => {
  const error = await (await setUpAws(respond, options)).store.get("acme", "stripe").catch((error) => error);
  expect(error.code).toBe(code);
  expect(inspect(error)).not.toMatch(new RegExp(`${key}|123456789012`));
});

test("a tenant cannot name another path or an ARN", async () => {
  const { store, requests } = await setUpAws(() => createResponse({ SecretString: key }), { prefix: "" });
  for (const tenant of ["beta/stripe", "arn:aws:secretsmanager:eu-west-1:1:secret:x"]) {
    await expect(store.get(tenant, "stripe")).rejects.toMatchObject({ code: "CREDENTIAL_NAME_INVALID" });
  }
  expect(requests).toEqual([]);
});
