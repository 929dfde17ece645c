import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import type { BlockReport } from "../reference/verify-block.ts";
import { AcceleratedBlockVerifier, type Block } from "./block-verifier.ts";

/** Each costs about 20 MB. */
const MAX_WORKERS = 2;
const BLOCKS_PER_WORKER = 4;
/** The bundle of `worker.ts`, in the same directory as this module's bundle. */
const WORKER_FILE = "./verify-worker.js";

interface PoolWorker {
  readonly worker: Worker;
  readonly pendingTasks: { block: Block; resolve(report: BlockReport): void }[];
  ready: boolean;
}

/** Verifies each block on a worker thread if one has capacity, and otherwise on the calling thread. */
export class WorkerPool {
  readonly #anchorHashes: readonly string[];
  readonly #verifier: AcceleratedBlockVerifier;
  readonly #workers: PoolWorker[] = [];
  #hasStarted = false;

  constructor(anchorHashes: readonly string[]) {
    this.#anchorHashes = anchorHashes;
    this.#verifier = new AcceleratedBlockVerifier(anchorHashes);
  }

  /** Workers are optional: if threads are forbidden or WORKER_FILE is missing, none becomes ready. */
  startWorkers(): void {
    if (this.#hasStarted) return;
    this.#hasStarted = true;
    try {
      while (this.#workers.length < Math.min(availableParallelism() - 1, MAX_WORKERS))
        this.#workers.push(this.#startWorker());
    } catch {}
  }

  verify(block: Block): BlockReport | Promise<BlockReport> {
    const poolWorker = this.#workers.find(
      ({ ready, pendingTasks }) => ready && pendingTasks.length < BLOCKS_PER_WORKER,
    );
    if (!poolWorker) return this.#verifier.verify(block);
    poolWorker.worker.postMessage(block);
    return new Promise((resolve) => poolWorker.pendingTasks.push({ block, resolve }));
  }

  terminateWorkers(): void {
    for (const { worker, pendingTasks } of this.#workers) {
      pendingTasks.length = 0;
      void worker.terminate();
    }
  }

  #startWorker(): PoolWorker {
    const worker = new Worker(new URL(WORKER_FILE, import.meta.url), {
      workerData: this.#anchorHashes,
      // Do not inherit the application's preloaded modules.
      execArgv: [],
      env: {},
      resourceLimits: { maxYoungGenerationSizeMb: 4 },
    });
    const poolWorker: PoolWorker = { worker, pendingTasks: [], ready: false };
    worker.on("message", (message: BlockReport | "ready") => {
      if (message === "ready") poolWorker.ready = true;
      else poolWorker.pendingTasks.shift()?.resolve(message);
    });
    worker.on("error", () => {
      poolWorker.ready = false;
      for (const { block, resolve } of poolWorker.pendingTasks.splice(0))
        resolve(this.#verifier.verify(block));
    });
    return poolWorker;
  }
}
