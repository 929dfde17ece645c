import { LRUCache } from "lru-cache";
import { CredentialError, createMisconfiguredError } from "./errors.ts";
import { registerAsSecret } from "./register.ts";
import type { CredentialStore } from "./store.ts";

const DEFAULT_TTL_MS = 300_000;
const DEFAULT_MAX_ENTRIES = 20_000;
const DEFAULT_TIMEOUT_MS = 5_000;
/** The longest delay that `setTimeout` accepts. */
const MAX_OPTION_VALUE = 2 ** 31 - 1;

export interface CacheOptions {
  /** How long a value is cached. Default 5 minutes; 0 disables caching. */
  ttlMs?: number;
  /** Above this count, the least recently used value is evicted. Default 20,000. */
  maxEntries?: number;
  /** The timeout of a fetch, including retries. Default 5 seconds. */
  timeoutMs?: number;
}

export interface CachedCredentialStore extends CredentialStore {
  get(tenant: string | undefined, service: string): Promise<string | undefined>;
  /** Evicts one value, and discards any fetch of it that is in flight. Call it after rotating a key. */
  invalidate(tenant: string | undefined, service: string): void;
  clear(): void;
}

const toCacheKey = (tenant: string | undefined, service: string) =>
  `${service.length}:${service}${tenant === undefined ? "" : `:${tenant}`}`;

/**
 * Caches the values of `store`. Errors and missing values are not cached; an expired value is never returned.
 */
export function cachedCredentials(store: CredentialStore, options: CacheOptions = {}): CachedCredentialStore {
  const ttl = validateInteger("ttlMs", options.ttlMs ?? DEFAULT_TTL_MS, 0);
  const max = validateInteger("maxEntries", options.maxEntries ?? DEFAULT_MAX_ENTRIES, 1);
  const timeoutMs = validateInteger("timeoutMs", options.timeoutMs ?? DEFAULT_TIMEOUT_MS, 1);
  const values = new LRUCache<string, string>({ max, ttl, ttlResolution: 0 });
  const fetches = new Map<string, Promise<string | undefined>>();

  function startFetch(key: string, tenant: string | undefined, service: string) {
    const fetching: Promise<string | undefined> = fetchWithTimeout(timeoutMs, store, tenant, service).then(
      (value) => {
        if (completeFetch() && value && ttl > 0) values.set(key, value);
        return value;
      },
      (error) => {
        completeFetch();
        throw error;
      },
    );
    // Returns false if the key was invalidated during the fetch, whose value may then be stale.
    const completeFetch = () => fetches.get(key) === fetching && fetches.delete(key);
    fetches.set(key, fetching);
    return fetching;
  }

  return {
    async get(tenant, service) {
      const key = toCacheKey(tenant, service);
      return registerAsSecret(
        values.get(key) ?? (await (fetches.get(key) ?? startFetch(key, tenant, service))),
      );
    },
    describe: store.describe?.bind(store),
    invalidate(tenant, service) {
      values.delete(toCacheKey(tenant, service));
      fetches.delete(toCacheKey(tenant, service));
    },
    clear() {
      values.clear();
      fetches.clear();
    },
  };
}

async function fetchWithTimeout(
  timeoutMs: number,
  store: CredentialStore,
  tenant: string | undefined,
  service: string,
): Promise<string | undefined> {
  const controller = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const timeout = new Promise<never>((_, reject) => {
    timer = setTimeout(() => {
      reject(
        new CredentialError(
          "CREDENTIAL_STORE_TIMEOUT",
          `Credential lookup for service "${service}" timed out after ${timeoutMs} ms.`,
        ),
      );
      controller.abort();
    }, timeoutMs);
  });
  try {
    const value = await Promise.race([store.get(tenant, service, { signal: controller.signal }), timeout]);
    if (typeof value === "string" || value === undefined || value === null) return value || undefined;
    throw new CredentialError(
      "CREDENTIAL_VALUE_INVALID",
      `The credential store returned a value of type ${typeof value}, not a string.`,
    );
  } finally {
    clearTimeout(timer);
  }
}

function validateInteger(name: keyof CacheOptions, value: number, minValue: number): number {
  if (Number.isInteger(value) && value >= minValue && value <= MAX_OPTION_VALUE) return value;
  throw createMisconfiguredError(`${name} must be an integer from ${minValue} to ${MAX_OPTION_VALUE}.`);
}
