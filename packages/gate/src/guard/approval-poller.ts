import { setTimeout as sleep } from "node:timers/promises";
import type { Decider } from "../decide/decider.ts";
import { getRequestStatus } from "../state/requests.ts";

const POLL_INTERVAL_MS = 100;

/** Waits for approvals. All waiting calls share one poll of the journal. */
export class ApprovalPoller {
  readonly #decider: Decider;
  #poll: Promise<void> | undefined;

  constructor(decider: Decider) {
    this.#decider = decider;
  }

  /** Resolves when the request `id` is answered or expires, `signal` aborts, or the gate closes. */
  async waitWhilePending(id: string, signal: AbortSignal | undefined): Promise<void> {
    const { journal } = this.#decider;
    const isPending = () => {
      const request = journal.state.requests.get(id);
      return request !== undefined && getRequestStatus(request, journal.now()) === "pending";
    };
    do {
      this.#poll ??= this.#refreshAfterInterval();
      await this.#poll;
    } while (!signal?.aborted && !this.#decider.isClosed && isPending());
  }

  async #refreshAfterInterval(): Promise<void> {
    await sleep(POLL_INTERVAL_MS);
    try {
      await this.#decider.journal.refresh();
    } catch {
      // Keep polling: the store may recover before the request expires.
    }
    this.#poll = undefined;
  }
}
