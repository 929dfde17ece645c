import { setImmediate } from "node:timers/promises";

/** Serializes work, alternating between a batch of all pending transactions and one task. */
export class Queue<PendingTransaction> {
  /** `runTransactions` removes the entries that it processes from the front, and must not throw. */
  readonly transactions: PendingTransaction[] = [];
  readonly #tasks: (() => Promise<void>)[] = [];
  readonly #runTransactions: () => Promise<void>;
  #running: Promise<void> | undefined;

  constructor(runTransactions: () => Promise<void>) {
    this.#runTransactions = runTransactions;
  }

  addTransaction(transaction: PendingTransaction): void {
    this.transactions.push(transaction);
    this.#running ??= this.#drain();
  }

  runTask<Result>(task: () => Promise<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      this.#tasks.push(() => task().then(resolve, reject));
      this.#running ??= this.#drain();
    });
  }

  async waitUntilIdle(): Promise<void> {
    await this.#running;
  }

  async #drain(): Promise<void> {
    for (
      let preferTask = false;
      this.transactions.length > 0 || this.#tasks.length > 0;
      preferTask = !preferTask
    ) {
      // Lets callers that were just resolved run without the lock and join the next batch.
      await setImmediate();
      const task = preferTask || this.transactions.length === 0 ? this.#tasks.shift() : undefined;
      await (task ?? this.#runTransactions)();
    }
    this.#running = undefined;
  }
}
