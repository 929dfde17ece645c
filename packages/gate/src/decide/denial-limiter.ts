import { diag } from "@opentelemetry/api";
import type { BodyOf, Journal } from "@spanward/journal";
import { evictOldest, getOrInsert } from "../state/maps.ts";
import type { State } from "../state/state.ts";
import { formatIsoTime, MINUTE } from "../state/time.ts";

/** Token bucket capacity: the denials per tenant, action and code that are recorded individually at once. */
export const DENIAL_BURST = 1000;
const DENIALS_PER_MINUTE = 10;
const FLUSH_INTERVAL_MS = 10_000;
const MAX_BUCKET_COUNT = 100_000;

type Aggregate = BodyOf<"denials">;
type DenialKind = Pick<Aggregate, "agent" | "tenant" | "action" | "check" | "code">;

/** Limits the rate of one process's denial records with token buckets, and records the rest as counts. */
export class DenialLimiter {
  readonly #journal: Journal<State>;
  readonly #buckets = new Map<string, { tokenCount: number; refilledAt: number }>();
  #aggregates = new Map<string, Aggregate>();
  #timer: NodeJS.Timeout | undefined;
  #isClosed = false;
  readonly #flushBeforeExit = () => void this.#flush({ retry: false });

  constructor(journal: Journal<State>) {
    this.#journal = journal;
  }

  /** Returns whether the denial gets a record of its own. Otherwise it is counted for a `denials` record. */
  admitDenial(kind: DenialKind, now: number): boolean {
    const key = `${kind.agent} ${kind.tenant} ${kind.action} ${kind.code}`;
    evictOldest(this.#buckets, MAX_BUCKET_COUNT);
    const bucket = getOrInsert(this.#buckets, key, () => ({ tokenCount: DENIAL_BURST, refilledAt: now }));
    const refill = (Math.max(now - bucket.refilledAt, 0) / MINUTE) * DENIALS_PER_MINUTE;
    bucket.tokenCount = Math.min(bucket.tokenCount + refill, DENIAL_BURST);
    bucket.refilledAt = now;
    // Once closed, no count would be flushed.
    if (bucket.tokenCount >= 1 || this.#isClosed) {
      bucket.tokenCount--;
      return true;
    }
    this.#addCount(key, { type: "denials", ...kind, count: 1, since: formatIsoTime(now) });
    return false;
  }

  close(): Promise<void> {
    this.#isClosed = true;
    return this.#flush({ retry: false });
  }

  #addCount(key: string, added: Aggregate): void {
    const aggregate = this.#aggregates.get(key);
    if (aggregate) aggregate.count += added.count;
    else this.#aggregates.set(key, added);
    if (this.#timer) return;
    this.#timer = setTimeout(() => this.#flush({ retry: true }), FLUSH_INTERVAL_MS).unref();
    process.once("beforeExit", this.#flushBeforeExit);
  }

  async #flush({ retry }: { retry: boolean }): Promise<void> {
    process.off("beforeExit", this.#flushBeforeExit);
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const aggregates = this.#aggregates;
    if (aggregates.size === 0) return;
    this.#aggregates = new Map();
    try {
      await this.#journal.transact((_state, transaction) => {
        for (const aggregate of aggregates.values()) transaction.append(aggregate);
      });
    } catch (error) {
      diag.error("spanward: the counts of aggregated denials could not be recorded", error);
      if (retry && !this.#isClosed) for (const [key, aggregate] of aggregates) this.#addCount(key, aggregate);
    }
  }
}
