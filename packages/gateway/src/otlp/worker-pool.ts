import { Piscina } from "piscina";
import { LARGE_BODY_BYTES, MAX_WORKER_HEAP_MIB } from "./limits.ts";
import { RelayError } from "./reply.ts";
import type { MaskResult, MaskTask } from "./worker.ts";

const IDLE_TIMEOUT_MS = 60_000;

/** Masks on worker threads. Large bodies have their own threads, so that a small one never queues behind them. */
export class WorkerPool {
  readonly #smallBodyPool: Piscina<MaskTask, MaskResult>;
  readonly #largeBodyPool: Piscina<MaskTask, MaskResult>;

  /** `secrets` are masked wherever they appear. */
  constructor(threadCount: number, secrets: string[]) {
    const createPool = (minThreads: number) =>
      new Piscina<MaskTask, MaskResult>({
        filename: new URL("./otlp-worker.js", import.meta.url).href,
        minThreads,
        maxThreads: threadCount,
        idleTimeout: IDLE_TIMEOUT_MS,
        workerData: { secrets },
        resourceLimits: { maxOldGenerationSizeMb: MAX_WORKER_HEAP_MIB },
      });
    this.#smallBodyPool = createPool(threadCount);
    this.#largeBodyPool = createPool(0);
  }

  /** Rejects if a worker cannot start. */
  async waitUntilReady(): Promise<void> {
    const body = new Uint8Array();
    await this.#smallBodyPool.run({ format: "traces", encoding: "protobuf", body, shouldCompress: false });
  }

  /** Transfers the `ArrayBuffer` of `task.body` to the worker, so no other data may share it. */
  async mask(task: MaskTask): Promise<MaskResult> {
    const pool = task.body.length > LARGE_BODY_BYTES ? this.#largeBodyPool : this.#smallBodyPool;
    try {
      return await pool.run(task, { transferList: [task.body.buffer as ArrayBuffer] });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "ERR_WORKER_OUT_OF_MEMORY") throw error;
      throw new RelayError(413, `The decoded request needs more than ${MAX_WORKER_HEAP_MIB} MiB of memory.`);
    }
  }

  async close(): Promise<void> {
    await Promise.all([this.#smallBodyPool.destroy(), this.#largeBodyPool.destroy()]);
  }
}
