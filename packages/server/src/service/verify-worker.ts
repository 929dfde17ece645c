import { parentPort, workerData } from "node:worker_threads";
import { replayInspector } from "spanward/gate";
import { verifyJournal } from "spanward/journal";

const { journal, replay }: { journal: string; replay: boolean } = workerData;

// A rejection terminates the thread, and the parent receives it as the worker's `error` event.
parentPort?.on("message", async () => {
  const start = performance.now();
  const result = await verifyJournal({ journal, inspector: replay ? replayInspector() : undefined });
  parentPort?.postMessage({ result, durationMs: performance.now() - start });
});
