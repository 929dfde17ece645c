import { extractVariableSecret } from "./extract-secrets.ts";
import { rememberSecret } from "./remember-secret.ts";

/** Programs load `.env` files and fetch keys after start-up, so the environment is read periodically. */
const REFRESH_INTERVAL_MS = 1000;

const lastSeenVariables = new Map<string, { value: string; release: (() => void) | undefined }>();
let lastReadTimeMs = 0;

function readEnvironment(): [string, string | undefined][] {
  try {
    return Object.entries(globalThis.process.env);
  } catch {
    // Edge runtimes have no environment, and Deno may deny access to it.
    return [];
  }
}

/** Registers the secret in each environment variable, and releases the previous one if the variable changed. */
export function registerEnvironmentSecrets(): void {
  lastReadTimeMs = Date.now();
  for (const [name, value = ""] of readEnvironment()) {
    const previous = lastSeenVariables.get(name);
    if (previous?.value === value) continue;
    const secret = extractVariableSecret(name, String(value));
    lastSeenVariables.set(name, {
      value,
      release: secret === undefined ? undefined : rememberSecret(secret),
    });
    previous?.release?.();
  }
}

/** Calls `registerEnvironmentSecrets` at most once per `REFRESH_INTERVAL_MS`. */
export function refreshEnvironmentSecrets(): void {
  if (Math.abs(Date.now() - lastReadTimeMs) >= REFRESH_INTERVAL_MS) registerEnvironmentSecrets();
}
