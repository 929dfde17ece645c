import { LRUCache } from "lru-cache";

const MAX_ATTEMPTS_WITHOUT_DELAY = 5;
const INITIAL_DELAY_MS = 30_000;
const MAX_DELAY_MS = 15 * 60_000;
const MAX_QUEUE_LENGTH = 16;
const QUEUE_FULL_DELAY_MS = 5000;
const MAX_TRACKED_KEYS = 50_000;

export type AttemptResult = { passed: boolean; waitMs?: undefined } | { passed: false; waitMs: number };

/** Throttles password checks per key, with exponential backoff after `MAX_ATTEMPTS_WITHOUT_DELAY` failures. */
export class SignInThrottle {
  // Checks are serialized, so evicting a key by filling the cache takes longer than `MAX_DELAY_MS`.
  readonly #attempts = new LRUCache<string, { failures: number; notBefore: number }>({
    max: MAX_TRACKED_KEYS,
  });
  #queue: Promise<unknown> = Promise.resolve();
  #queueLength = 0;

  async runAttempt(key: string, check: () => Promise<boolean>): Promise<AttemptResult> {
    const { failures = 0, notBefore = 0 } = this.#attempts.get(key) ?? {};
    const now = Date.now();
    if (now < notBefore) return { passed: false, waitMs: notBefore - now };
    if (this.#queueLength >= MAX_QUEUE_LENGTH) return { passed: false, waitMs: QUEUE_FULL_DELAY_MS };

    // Count the attempt before the check, so that concurrent attempts cannot bypass the limit.
    const exponent = failures + 1 - MAX_ATTEMPTS_WITHOUT_DELAY;
    const delayMs = exponent < 0 ? 0 : Math.min(INITIAL_DELAY_MS * 2 ** exponent, MAX_DELAY_MS);
    this.#attempts.set(key, { failures: failures + 1, notBefore: now + delayMs });

    // Serialize checks: scrypt shares the libuv thread pool with the journal's fsync calls.
    this.#queueLength++;
    const checking = this.#queue.then(check).finally(() => this.#queueLength--);
    this.#queue = checking.catch(() => {});
    const passed = await checking;
    if (passed) this.#attempts.delete(key);
    return { passed };
  }
}
