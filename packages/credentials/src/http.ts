import { setTimeout as sleep } from "node:timers/promises";
import { CredentialError, createMisconfiguredError } from "./errors.ts";
import { getPath, parseJson } from "./json.ts";
import { registerAsSecret } from "./register.ts";

/** A store's access token, or a function that is called before each request, for tokens that are renewed. */
export type TokenSource = string | (() => string | Promise<string>);

interface ApiOptions {
  name: string;
  address: string;
  token: TokenSource;
  headers(token: string): Record<string, string>;
}

const RETRYABLE_CODES = new Set<unknown>(["CREDENTIAL_STORE_UNAVAILABLE", "CREDENTIAL_STORE_RATE_LIMITED"]);
const MAX_ATTEMPTS = 3;
const BACKOFF_MS = 100;
const MAX_RETRY_WAIT_MS = 2_000;
const MAX_RETRY_AFTER_MS = 60_000;

interface JsonResponse {
  found: boolean;
  body: unknown;
}

/** Reads JSON from a store's HTTP API, with retries. Any status other than 200 or 404 throws. */
export class JsonApi {
  readonly #options: ApiOptions;
  readonly #baseUrl: string;
  /** Rate limits apply per token, so one 429 pauses the requests of all tenants. */
  #pausedUntil = 0;

  constructor(options: ApiOptions) {
    const url = URL.canParse(options.address) ? new URL(options.address) : undefined;
    if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password) {
      throw createMisconfiguredError(
        `${options.name}'s address must be an http or https URL with no user or password in it.`,
      );
    }
    this.#options = options;
    this.#baseUrl = url.origin + url.pathname.replace(/\/+$/, "");
  }

  async read(path: string, signal: AbortSignal | undefined): Promise<JsonResponse> {
    for (let attempt = 1; ; attempt++) {
      const pauseMs = this.#pausedUntil - performance.now();
      if (pauseMs > MAX_RETRY_WAIT_MS) throw this.#createRateLimitError(pauseMs);
      const waitMs = Math.max(pauseMs, BACKOFF_MS * (attempt - 1));
      if (waitMs > 0) await sleep(waitMs, undefined, { signal });
      try {
        return this.#parseResponse(...(await this.#send(path, signal)));
      } catch (error) {
        if (attempt === MAX_ATTEMPTS || !RETRYABLE_CODES.has(getPath(error, "code"))) throw error;
      }
    }
  }

  async #send(path: string, signal: AbortSignal | undefined): Promise<[Response, string]> {
    const { name, token, headers } = this.#options;
    const secret = registerAsSecret((typeof token === "string" ? token : await token()).trim());
    if (!/^[!-~]+$/.test(secret))
      throw createMisconfiguredError(`${name}'s token is empty or is not printable ASCII.`);
    try {
      // Following a redirect could send the token to another host.
      const response = await fetch(this.#baseUrl + path, {
        headers: headers(secret),
        redirect: "manual",
        signal,
      });
      return [response, await response.text()];
    } catch (error) {
      const code = getPath(error, "cause", "code");
      throw this.#createUnavailableError(
        `could not be reached${typeof code === "string" ? ` (${code})` : ""}`,
      );
    }
  }

  #parseResponse({ status, headers }: Response, text: string): JsonResponse {
    const { name } = this.#options;
    if (status === 429) {
      const pauseMs = Math.min((Number(headers.get("retry-after")) || 0) * 1000, MAX_RETRY_AFTER_MS);
      this.#pausedUntil = performance.now() + pauseMs;
      throw this.#createRateLimitError(pauseMs);
    }
    if (status === 401 || status === 403) {
      throw new CredentialError(
        "CREDENTIAL_STORE_DENIED",
        `${name} rejected its token (HTTP ${status}). It may have expired, or lack permission to read this secret.`,
      );
    }
    // Vault returns 412 while a replica lags.
    if (status >= 500 || status === 412) throw this.#createUnavailableError(`returned HTTP ${status}`);
    if (status !== 200 && status !== 404)
      throw createMisconfiguredError(`${name} returned HTTP ${status}. Check its options.`);
    const body = parseJson(text);
    if (body === undefined)
      throw this.#createUnavailableError(`returned HTTP ${status} with a body that is not JSON`);
    return { found: status === 200, body };
  }

  #createUnavailableError(reason: string): CredentialError {
    return new CredentialError("CREDENTIAL_STORE_UNAVAILABLE", `${this.#options.name} ${reason}.`);
  }

  #createRateLimitError(pauseMs: number): CredentialError {
    const seconds = Math.max(1, Math.ceil(pauseMs / 1000));
    return new CredentialError(
      "CREDENTIAL_STORE_RATE_LIMITED",
      `${this.#options.name} is limiting requests. Try again in ${seconds} s.`,
    );
  }
}
