import { type CachedCredentialStore, type CacheOptions, cachedCredentials } from "./cache.ts";
import { CredentialError, createMisconfiguredError } from "./errors.ts";
import { getPath, parseJson } from "./json.ts";
import { buildSecretPath } from "./names.ts";

/** A `SecretsManagerClient`, typed structurally so that the SDK stays optional. */
export interface SecretsClient {
  send(command: object, options: { abortSignal?: AbortSignal }): Promise<unknown>;
}

export interface AwsCredentialsOptions extends CacheOptions {
  /** Default: a client that uses the SDK's default region and credential providers. */
  client?: SecretsClient;
  /** The path prefix of the tenants' secrets. Default `spanward`. */
  prefix?: string;
  /** For secrets that are JSON objects: the field that contains the credential. */
  field?: string;
}

/** Reads `<prefix>/<tenant>/<service>` from AWS Secrets Manager, through a cache. */
export function awsCredentials(options: AwsCredentialsOptions = {}): CachedCredentialStore {
  const { prefix = "spanward", field } = options;
  let { client } = options;
  const describe = (tenant: string | undefined, service: string) =>
    `the AWS secret ${buildSecretPath(prefix, tenant, service)}`;

  return cachedCredentials(
    {
      describe,
      async get(tenant, service, { signal } = {}) {
        const SecretId = buildSecretPath(prefix, tenant, service);
        const { GetSecretValueCommand, SecretsManagerClient } = await loadSdk();
        client ??= new SecretsManagerClient();
        const response = await client
          .send(new GetSecretValueCommand({ SecretId }), { abortSignal: signal })
          .catch(ignoreNotFound);
        if (response === undefined) return undefined;
        const text = getPath(response, "SecretString") ?? decodeText(getPath(response, "SecretBinary"));
        const value = field === undefined ? text : getPath(parseJson(String(text)), field);
        if (typeof value === "string") return value;
        const expected = field === undefined ? "UTF-8 text" : `JSON with a string field "${field}"`;
        throw new CredentialError(
          "CREDENTIAL_VALUE_INVALID",
          `Expected ${expected} in ${describe(tenant, service)}.`,
        );
      },
    },
    options,
  );
}

async function loadSdk() {
  try {
    return await import("@aws-sdk/client-secrets-manager");
  } catch {
    throw createMisconfiguredError(
      "AWS Secrets Manager requires its SDK: npm install @aws-sdk/client-secrets-manager",
    );
  }
}

function decodeText(bytes: unknown): string | undefined {
  try {
    return bytes instanceof Uint8Array ? new TextDecoder("utf-8", { fatal: true }).decode(bytes) : undefined;
  } catch {
    return undefined;
  }
}

const ACCESS_DENIED_ERROR =
  /^(?:AccessDenied|CredentialsProvider|Decryption|ExpiredToken|InvalidClientTokenId|InvalidSignature|UnrecognizedClient)/;

/**
 * Returns undefined if the secret does not exist; otherwise throws a `CredentialError` with only the name of
 * `error`, because AWS's messages contain account ids and role names.
 */
function ignoreNotFound(error: unknown): undefined {
  const name = /^\w+/.exec(String(getPath(error, "code") ?? getPath(error, "name")))?.[0] ?? "Error";
  const message = String(getPath(error, "message"));
  if (name === "ResourceNotFoundException") return undefined;
  if (name === "InvalidRequestException" && /for deletion/.test(message)) return undefined;
  if (message === "Region is missing")
    throw createMisconfiguredError("AWS requires a region: set AWS_REGION or pass `client`.");
  if (ACCESS_DENIED_ERROR.test(name)) {
    throw new CredentialError("CREDENTIAL_STORE_DENIED", `AWS Secrets Manager denied the request (${name}).`);
  }
  if (name === "ThrottlingException") {
    throw new CredentialError("CREDENTIAL_STORE_RATE_LIMITED", "AWS Secrets Manager is limiting requests.");
  }
  throw new CredentialError(
    "CREDENTIAL_STORE_UNAVAILABLE",
    `AWS Secrets Manager could not be read (${name}).`,
  );
}
