import { buildVariableName, prefixLeadingDigit } from "./names.ts";
import { registerAsSecret } from "./register.ts";
import type { CredentialStore } from "./store.ts";

export interface EnvCredentialsOptions {
  /** A prefix for every name, such as `TENANT_`, that separates these variables from all others. */
  prefix?: string;
  /** Defaults to `process.env`, which is read at each call. */
  env?: Record<string, string | undefined>;
}

/** Reads `<TENANT>_<SERVICE>_KEY`, or `<SERVICE>_KEY` for a call with no tenant. */
export function envCredentials({ prefix = "", env }: EnvCredentialsOptions = {}) {
  return {
    get(tenant, service): string | undefined {
      const variables = env ?? process.env;
      const name = buildVariableName(prefix, tenant, service);
      return registerAsSecret(variables[name] || variables[prefixLeadingDigit(name)] || undefined);
    },
    describe: (tenant, service) =>
      `the environment variable ${prefixLeadingDigit(buildVariableName(prefix, tenant, service))}`,
  } satisfies CredentialStore;
}
