import { type CachedCredentialStore, type CacheOptions, cachedCredentials } from "./cache.ts";
import { CredentialError, createMisconfiguredError } from "./errors.ts";
import { JsonApi, type TokenSource } from "./http.ts";
import { getPath } from "./json.ts";
import { buildVariableName, prefixLeadingDigit } from "./names.ts";

export interface DopplerCredentialsOptions extends CacheOptions {
  /** Default `DOPPLER_TOKEN`. */
  token?: TokenSource;
  /** Default `DOPPLER_PROJECT`. A service token needs neither this nor `config`. */
  project?: string;
  /** Default `DOPPLER_CONFIG`. */
  config?: string;
  /** A prefix for every name, such as `TENANT_`, that separates these secrets from all others. */
  prefix?: string;
  /** Default `https://api.doppler.com`. */
  address?: string;
}

/** Reads `<TENANT>_<SERVICE>_KEY` from one Doppler config, through a cache. */
export function dopplerCredentials(options: DopplerCredentialsOptions = {}): CachedCredentialStore {
  const { env } = process;
  const { token = env.DOPPLER_TOKEN, project = env.DOPPLER_PROJECT, config = env.DOPPLER_CONFIG } = options;
  const { prefix = "", address = "https://api.doppler.com" } = options;
  if (!token) throw createMisconfiguredError("Doppler requires a token: pass `token` or set DOPPLER_TOKEN.");
  const api = new JsonApi({
    name: "Doppler",
    address,
    token,
    headers: (token) => ({ authorization: `Bearer ${token}`, accept: "application/json" }),
  });
  const getSecretName = (tenant: string | undefined, service: string) =>
    prefixLeadingDigit(buildVariableName(prefix, tenant, service));

  return cachedCredentials(
    {
      describe: (tenant, service) => `the Doppler secret ${getSecretName(tenant, service)}`,
      async get(tenant, service, { signal } = {}) {
        const name = getSecretName(tenant, service);
        const query = new URLSearchParams({ ...(project && { project }), ...(config && { config }), name });
        const { found, body } = await api.read(`/v3/configs/config/secret?${query}`, signal);
        if (!found && /requested (?:project|config)/i.test(String(getPath(body, "messages")))) {
          throw createMisconfiguredError("Doppler has no such project or config.");
        }
        // `raw` may be a reference to another secret instead of the credential.
        const value = getPath(body, "value", "computed");
        if (found && typeof value === "string") return value;
        if (getPath(body, "value", "computedVisibility") !== "restricted") return undefined;
        throw new CredentialError(
          "CREDENTIAL_STORE_DENIED",
          `The Doppler secret ${name} is restricted. Read it with a service token.`,
        );
      },
    },
    options,
  );
}
