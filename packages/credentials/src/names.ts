import { CredentialError } from "./errors.ts";

// None of these characters is special in a path, a query or an ARN, and "." and ".." are excluded.
const VALID_NAME = /^(?!\.)[\w.@+=-]{1,128}$/;

function checkName(role: "tenant" | "service", name: unknown): void {
  if (typeof name === "string" && VALID_NAME.test(name)) return;
  throw new CredentialError(
    "CREDENTIAL_NAME_INVALID",
    `A ${role}'s name must be 1 to 128 ASCII letters, digits or any of - _ . @ + = and must not start with a dot.`,
  );
}

function checkNames(tenant: string | undefined, service: string): void {
  if (tenant !== undefined) checkName("tenant", tenant);
  checkName("service", service);
}

/** Returns `prefix/tenant/service`. Each name is one segment, so no two pairs share a path. */
export function buildSecretPath(prefix: string, tenant: string | undefined, service: string): string {
  checkNames(tenant, service);
  return [...prefix.split("/"), tenant, service].filter(Boolean).join("/");
}

// Programs name their own keys `<word>_API_KEY` and similar, and a tenant could choose any `<word>`.
const GENERIC_SERVICE =
  /^(?:access|account|admin|anon|api|app|application|auth|client|consumer|deploy|encryption|gpg|hmac|jwt|licen[cs]e|master|private|public|publishable|role|root|secret|service|session|sign|signing|ssh|ssl|subscription|tls|write)$/;

const SERVICE_ESCAPED_CHARACTER = /[^a-z0-9]/g;
const TENANT_ESCAPED_CHARACTER = /(?!(?<=[a-z0-9])-[a-z0-9])[^a-z0-9]/g;

const escapeCharacter = (character: string) => `__${character.charCodeAt(0).toString(16)}`;

/**
 * Returns `TENANT_SERVICE_KEY`. The encoding is injective: `__` starts a character's two hexadecimal digits,
 * the last single `_` ends the tenant, and any earlier one encodes a hyphen.
 */
export function buildVariableName(prefix: string, tenant: string | undefined, service: string): string {
  checkNames(tenant, service);
  if (tenant !== undefined && prefix === "" && GENERIC_SERVICE.test(service)) {
    throw new CredentialError(
      "CREDENTIAL_NAME_INVALID",
      `With a service named "${service}", a tenant's name could reach an unrelated *_${service.toUpperCase()}_KEY. Name the service after its vendor, or set the store's \`prefix\`.`,
    );
  }
  const tenantPart =
    tenant && `${tenant.replace(TENANT_ESCAPED_CHARACTER, escapeCharacter).replaceAll("-", "_")}_`;
  return (
    prefix +
    `${tenantPart ?? ""}${service.replace(SERVICE_ESCAPED_CHARACTER, escapeCharacter)}_KEY`.toUpperCase()
  );
}

/** Shells and Doppler reject names that start with a digit. No other name starts with a single `_`. */
export const prefixLeadingDigit = (variable: string): string => variable.replace(/^\d/, "_$&");
