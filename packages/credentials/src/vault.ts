import { isObject } from "@spanward/common/objects";
import { type CachedCredentialStore, type CacheOptions, cachedCredentials } from "./cache.ts";
import { CredentialError, createMisconfiguredError } from "./errors.ts";
import { JsonApi, type TokenSource } from "./http.ts";
import { getPath } from "./json.ts";
import { buildSecretPath } from "./names.ts";

export interface VaultCredentialsOptions extends CacheOptions {
  /** Default `VAULT_ADDR`. */
  address?: string;
  /** Default `VAULT_TOKEN`. */
  token?: TokenSource;
  /** Default `VAULT_NAMESPACE`. */
  namespace?: string;
  /** Where the KV version 2 engine is mounted. Default `secret`. */
  mount?: string;
  /** The path prefix of the tenants' secrets. Default `spanward`. */
  prefix?: string;
  /** The field that contains the credential. If omitted, the secret must have exactly one field. */
  field?: string;
}

/** Reads `<mount>/<prefix>/<tenant>/<service>` from Vault's KV version 2 engine, through a cache. */
export function vaultCredentials(options: VaultCredentialsOptions = {}): CachedCredentialStore {
  const { env } = process;
  const { address = env.VAULT_ADDR, token = env.VAULT_TOKEN, namespace = env.VAULT_NAMESPACE } = options;
  const { prefix = "spanward", field } = options;
  if (!address)
    throw createMisconfiguredError("Vault requires an address: pass `address` or set VAULT_ADDR.");
  if (!token) throw createMisconfiguredError("Vault requires a token: pass `token` or set VAULT_TOKEN.");
  const mount = (options.mount ?? "secret").replace(/^\/|\/$/g, "");
  const api = new JsonApi({
    name: "Vault",
    address,
    token,
    headers: (token) => ({
      "x-vault-token": token,
      "x-vault-request": "true",
      ...(namespace && { "x-vault-namespace": namespace }),
    }),
  });
  const describe = (tenant: string | undefined, service: string) =>
    `the Vault secret ${mount}/${buildSecretPath(prefix, tenant, service)}`;

  return cachedCredentials(
    {
      describe,
      async get(tenant, service, { signal } = {}) {
        const path = `${mount}/data/${buildSecretPath(prefix, tenant, service)}`;
        const { found, body } = await api.read(
          `/v1/${path.split("/").map(encodeURIComponent).join("/")}`,
          signal,
        );
        // An absent, deleted or destroyed secret is a 404 that lists no errors; an absent mount lists one.
        if (!found && !getPath(body, "errors", "0")) return undefined;
        const fields = getPath(body, "data", "data");
        if (!isObject(fields)) {
          throw createMisconfiguredError(`Vault has no KV version 2 engine at "${mount}". Check \`mount\`.`);
        }
        const values = field === undefined ? Object.values(fields) : [getPath(fields, field)];
        if (values.length === 1 && typeof values[0] === "string") return values[0];
        throw new CredentialError(
          "CREDENTIAL_VALUE_INVALID",
          field === undefined
            ? `Expected exactly one string field in ${describe(tenant, service)}. Select one with \`field\`.`
            : `Expected a string field "${field}" in ${describe(tenant, service)}.`,
        );
      },
    },
    options,
  );
}
