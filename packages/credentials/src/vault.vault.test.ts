import { randomUUID } from "node:crypto";
import { createRandomText } from "@spanward/testing/secrets";
import { expect, test } from "vitest";
import { vaultCredentials } from "./vault.ts";

// `.ci/vault` starts a development server and sets VAULT_ADDR and VAULT_TOKEN.
async function callVault(method, path, body) {
  const response = await fetch(`${process.env.VAULT_ADDR}/v1/${path}`, {
    method,
    headers: { "x-vault-token": process.env.VAULT_TOKEN },
    body: JSON.stringify(body),
  });
  expect(response.ok, path).toBe(true);
  return response.status === 204 ? undefined : response.json();
}

const prefix = `run-${randomUUID()}`;
const putSecret = (path, data) => callVault("POST", `secret/data/${prefix}/${path}`, { data });
const createStore = (options) => vaultCredentials({ prefix, timeoutMs: 60_000, ...options });
const getErrorCode = (promise) => promise.catch((error) => error.code);

test("each tenant has its own secret, and no other's", async () => {
  const tenants = ["acme", "Acme", "acme-corp", "acme_corp", "jo+1@acme.com", randomUUID()];
  for (const tenant of tenants) await putSecret(`${tenant}/stripe`, { key: createRandomText(tenant) });
  await putSecret("stripe", { value: createRandomText("shared") });
  const credentials = createStore();
  for (const tenant of tenants)
    expect(await credentials.get(tenant, "stripe")).toBe(createRandomText(tenant));
  expect(await credentials.get(undefined, "stripe")).toBe(createRandomText("shared"));
  expect(await credentials.get("unknown", "stripe")).toBeUndefined();
  expect(credentials.describe("unknown", "stripe")).toBe(`the Vault secret secret/${prefix}/unknown/stripe`);
  for (const tenant of [".", "x/../acme", "acme/stripe?", "%61cme"]) {
    expect(await getErrorCode(credentials.get(tenant, "stripe"))).toBe("CREDENTIAL_NAME_INVALID");
  }
});

test("a rotated value is returned after invalidation; a deleted or destroyed version is absent", async () => {
  const credentials = createStore();
  const refetch = () => {
    credentials.invalidate("acme", "mail");
    return credentials.get("acme", "mail");
  };
  await putSecret("acme/mail", { key: "first" });
  await refetch();
  await putSecret("acme/mail", { key: "second" });
  expect(await credentials.get("acme", "mail")).toBe("first");
  expect(await refetch()).toBe("second");
  await callVault("DELETE", `secret/data/${prefix}/acme/mail`);
  expect(await refetch()).toBeUndefined();
  await putSecret("acme/mail", { key: "third" });
  await callVault("POST", `secret/destroy/${prefix}/acme/mail`, { versions: [3] });
  expect(await refetch()).toBeUndefined();
});

test("among several fields, one must be named", async () => {
  await putSecret("acme/db", { user: "app", password: "value", port: 5432 });
  expect(await createStore({ field: "password" }).get("acme", "db")).toBe("value");
  for (const field of [undefined, "port", "absent", "toString"]) {
    expect(await getErrorCode(createStore({ field }).get("acme", "db"))).toBe("CREDENTIAL_VALUE_INVALID");
  }
});

test("a token reads only what its policy allows, until it is revoked", async () => {
  await putSecret("acme/crm", { key: "value" });
  const policy = `path "secret/data/${prefix}/acme/*" { capabilities = ["read"] }`;
  await callVault("PUT", `sys/policies/acl/${prefix}`, { policy });
  const token = (await callVault("POST", "auth/token/create", { policies: [prefix] })).auth.client_token;
  const credentials = createStore({ token: () => token, ttlMs: 0 });
  expect(await credentials.get("acme", "crm")).toBe("value");
  expect(await getErrorCode(credentials.get("beta", "crm"))).toBe("CREDENTIAL_STORE_DENIED");
  await callVault("POST", "auth/token/revoke", { token });
  expect(await getErrorCode(credentials.get("acme", "crm"))).toBe("CREDENTIAL_STORE_DENIED");
});

test("a wrong mount is reported as misconfigured, not as an absent secret", async () => {
  expect(await getErrorCode(createStore({ mount: "nowhere" }).get("acme", "stripe"))).toBe(
    "CREDENTIAL_STORE_MISCONFIGURED",
  );
});

test("Vault's own rate limit is reported", async () => {
  const mount = `limited-${prefix}`;
  await callVault("POST", `sys/mounts/${mount}`, { type: "kv", options: { version: "2" } });
  await callVault("POST", "sys/quotas/config", { enable_rate_limit_response_headers: true });
  await callVault("POST", `sys/quotas/rate-limit/${mount}`, { path: `${mount}/`, rate: 1, interval: "1h" });
  const credentials = createStore({ mount });
  await getErrorCode(credentials.get("acme", "stripe"));
  expect(await getErrorCode(credentials.get("beta", "stripe"))).toBe("CREDENTIAL_STORE_RATE_LIMITED");
});
