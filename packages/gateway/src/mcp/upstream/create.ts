import type { CredentialStore } from "spanward/credentials";
import type { McpOptions } from "../command.ts";
import { createCredentialReader } from "./credentials.ts";
import { createChildEnvironment } from "./environment.ts";
import { createHttpUpstream } from "./http.ts";
import { createStdioUpstream } from "./stdio.ts";
import type { Upstream } from "./types.ts";

/** Validates the upstream's options and reads its credentials. Does not connect. */
export function createUpstream(
  command: string[],
  { to, tenant, env, credentialEnv, credentialHeader }: McpOptions,
  store: CredentialStore,
): Promise<Upstream> {
  const hasCommand = command.length > 0;
  if (hasCommand === (to !== undefined))
    throw new Error("Name exactly one upstream server: `-- COMMAND [ARG…]` or `--to URL`.");
  if (to !== undefined) {
    if (env || credentialEnv) throw new Error("--env and --credential-env need a command, not --to.");
    return createHttpUpstream(
      to,
      createCredentialReader(store, tenant, "--credential-header", credentialHeader),
    );
  }
  if (credentialHeader) throw new Error("--credential-header needs --to, not a command.");
  const readCredentials = createCredentialReader(store, tenant, "--credential-env", credentialEnv);
  return createStdioUpstream(command, createChildEnvironment(env), readCredentials);
}
