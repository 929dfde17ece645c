import { ServerError } from "../errors.ts";

const MAX_LONG_POLLS = 1000;

/** Limits one API token: a token bucket whose capacity is `perSecond`, and a count of concurrent long polls. */
export class TokenRateLimiter {
  readonly #perSecond: number;
  #available: number;
  #refilledAt = performance.now();
  #longPollCount = 0;

  constructor(perSecond: number) {
    this.#perSecond = perSecond;
    this.#available = perSecond;
  }

  /**
   * Removes `cost` from the bucket, or throws RATE_LIMITED. `cost` is capped at the capacity, so a retry
   * after one second can always succeed.
   */
  consume(cost: number): void {
    const now = performance.now();
    const cappedCost = Math.min(cost, this.#perSecond);
    const refill = ((now - this.#refilledAt) / 1000) * this.#perSecond;
    this.#available = Math.min(this.#available + refill, this.#perSecond);
    this.#refilledAt = now;
    if (this.#available < cappedCost)
      throw new ServerError(
        "RATE_LIMITED",
        `The token exceeded its limit of ${this.#perSecond} requests per second. The request had no effect; retry in 1 second.`,
      );
    this.#available -= cappedCost;
  }

  async runLongPoll<Result>(poll: () => Promise<Result>): Promise<Result> {
    if (this.#longPollCount >= MAX_LONG_POLLS)
      throw new ServerError(
        "RATE_LIMITED",
        `The token has reached its limit of ${MAX_LONG_POLLS} concurrent long polls.`,
      );
    this.#longPollCount++;
    return poll().finally(() => this.#longPollCount--);
  }
}
