import { CredentialError, type CredentialStore } from "@spanward/credentials";
import type { Masker } from "@spanward/mask";
import { type Denied, deny } from "../decide/verdict.ts";

const LOOKUP_TIMEOUT_MS = 30_000;
const POLL_INTERVAL_MS = 100;

/**
 * Rejects if `result` is still pending after `LOOKUP_TIMEOUT_MS` or once `signal` aborts. The signal is
 * polled, because many calls may share it and Node warns of more than ten listeners.
 */
function withTimeout<Result>(
  result: Result | Promise<Result>,
  service: string,
  signal: AbortSignal | undefined,
) {
  if (typeof result !== "object") return result;
  return new Promise<Result>((resolve, reject) => {
    let elapsedMs = 0;
    const timer = setInterval(() => {
      elapsedMs += POLL_INTERVAL_MS;
      if (elapsedMs < LOOKUP_TIMEOUT_MS && !signal?.aborted) return;
      clearInterval(timer);
      const message = `Credential lookup for service "${service}" timed out after ${LOOKUP_TIMEOUT_MS} ms.`;
      reject(new CredentialError("CREDENTIAL_STORE_TIMEOUT", message));
    }, POLL_INTERVAL_MS);
    void Promise.resolve(result)
      .then(resolve, reject)
      .then(() => clearInterval(timer));
  });
}

/** Returns the credential of `tenant` for `service`, or a denial. */
export async function fetchCredential(
  store: CredentialStore,
  tenant: string | undefined,
  service: string,
  masker: Masker,
  signal: AbortSignal | undefined,
): Promise<string | Denied> {
  const describeRequiredCredential = () =>
    `It needs one for ${service}, and ${tenant === undefined ? "has no tenant" : `its tenant is ${masker.text(tenant)}`}.`;
  try {
    const credential = await withTimeout(store.get(tenant, service), service, signal);
    if (typeof credential === "string" && credential.trim() !== "") return credential;
    const location = store.describe?.(tenant, service);
    return deny(
      "system",
      "CREDENTIAL_MISSING",
      location
        ? `${describeRequiredCredential()} It was looked for in ${masker.text(location)}.`
        : describeRequiredCredential(),
    );
  } catch (error) {
    // Any other error may contain the store's response or token, and the model reads this reason.
    const detail =
      error instanceof CredentialError ? masker.text(error.message) : describeRequiredCredential();
    return { ...deny("system", "CREDENTIAL_UNAVAILABLE", detail), cause: masker.value(error) };
  }
}
