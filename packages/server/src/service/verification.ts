import { once } from "node:events";
import { createRequire } from "node:module";
import { Worker } from "node:worker_threads";
import type { Verification } from "spanward/journal";
import { ServerError } from "../errors.ts";

/**
 * A result that took at least this long is cached for `CACHE_TTL_FACTOR` times its duration, which bounds CPU
 * usage.
 */
const MIN_CACHED_DURATION_MS = 1000;
const CACHE_TTL_FACTOR = 10;

export interface TimestampedVerification extends Verification {
  /** When the verification started. */
  verifiedAt: string;
}

export interface Verifier {
  (): Promise<TimestampedVerification>;
  /** The most recent result, for callers that must not block. */
  latest: TimestampedVerification | undefined;
  /** Terminates the worker thread, and rejects any active run. */
  close(): Promise<void>;
}

/**
 * Creates a verifier for `journal`, which also replays decisions if `replay` is true. Concurrent callers
 * share one run. It uses a worker thread, which neither blocks decisions nor keeps the process alive.
 */
export function createVerifier(journal: string, { replay = true } = {}): Verifier {
  const abortController = new AbortController();
  let worker: Worker | undefined;
  let run: Promise<TimestampedVerification> | undefined;
  let staleAt = 0;

  function startWorker(): Worker {
    abortController.signal.throwIfAborted();
    const file = createRequire(import.meta.url).resolve("#verify-worker");
    return new Worker(file, { workerData: { journal, replay }, execArgv: [] }).on("error", () => {
      worker = undefined;
    });
  }

  async function verify(): Promise<TimestampedVerification> {
    const verifiedAt = new Date().toISOString();
    staleAt = Number.POSITIVE_INFINITY;
    try {
      worker ??= startWorker();
      const response = once(worker, "message", { signal: abortController.signal });
      // Must follow `once`, because adding a message listener refs the worker again.
      worker.unref();
      worker.postMessage("verify");
      const [{ result, durationMs }] = (await response) as [{ result: Verification; durationMs: number }];
      staleAt = durationMs < MIN_CACHED_DURATION_MS ? 0 : performance.now() + durationMs * CACHE_TTL_FACTOR;
      verifier.latest = { ...result, verifiedAt };
      return verifier.latest;
    } catch (error) {
      staleAt = 0;
      throw abortController.signal.aborted
        ? new ServerError("JOURNAL_CLOSED", "The server stopped while verifying.")
        : error;
    }
  }

  function verifier() {
    if (!run || performance.now() >= staleAt) run = verify();
    return run;
  }
  verifier.latest = undefined as TimestampedVerification | undefined;
  verifier.close = async () => {
    abortController.abort();
    await worker?.terminate();
  };
  return verifier;
}
