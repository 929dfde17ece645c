import type { JSONRPCNotification, ProgressToken } from "@modelcontextprotocol/server";
import { PROGRESS } from "./messages.ts";

/** Long enough for a call that needs no approval to have been forwarded. */
const FIRST_DELAY_MS = 200;
const INTERVAL_MS = 1000;

/** Reports progress while a call waits, so that a client that resets its timeout on progress keeps waiting. */
export class WaitProgress {
  #sentCount = 0;
  #timer: NodeJS.Timeout | undefined;

  start(progressToken: ProgressToken, send: (notification: JSONRPCNotification) => void): void {
    const sendProgress = () => {
      const params = { progressToken, progress: this.#sentCount++, message: "Waiting for approval." };
      send({ jsonrpc: "2.0", method: PROGRESS, params });
      this.#timer = setTimeout(sendProgress, INTERVAL_MS);
    };
    this.#timer = setTimeout(sendProgress, FIRST_DELAY_MS);
  }

  stop(): void {
    clearTimeout(this.#timer);
  }

  /** Returns the upstream's `progress` and `total`, offset because a token's progress must increase. */
  offsetProgress({ progress, total }: Record<string, unknown>): { progress?: number; total?: number } {
    return {
      ...(typeof progress === "number" && { progress: progress + this.#sentCount }),
      ...(typeof total === "number" && { total: total + this.#sentCount }),
    };
  }
}
