import { reportFailure } from "@spanward/common/terminal";

const SIGNALS = ["SIGINT", "SIGTERM"] as const;

/**
 * Calls `close` on the first SIGINT or SIGTERM, and returns that handler. A second signal terminates the
 * process.
 */
export function stopOnSignal(close: () => Promise<void>): () => void {
  function stop() {
    for (const signal of SIGNALS) process.off(signal, stop);
    close().catch(reportFailure);
  }
  for (const signal of SIGNALS) process.on(signal, stop);
  return stop;
}
