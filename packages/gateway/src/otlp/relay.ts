// What happens to a request on either transport: admit, decompress, mask, forward.
import type { IncomingHttpHeaders } from "node:http";
import { maskSecrets } from "spanward/mask";
import { decompressBody, type RequestContext } from "./body.ts";
import { CONTENT_TYPES, type Encoding } from "./codec.ts";
import { MemoryBudget, type Reservation } from "./memory-budget.ts";
import { createMetrics } from "./metrics.ts";
import { createJsonReply, RelayError, type Reply } from "./reply.ts";
import type { Upstream } from "./upstream.ts";
import type { MaskTask } from "./worker.ts";
import { WorkerPool } from "./worker-pool.ts";

const LOG_INTERVAL_MS = 60_000;
const SENDER_DISCONNECTED = 499;

export interface RelayOptions {
  upstream: Upstream;
  threadCount: number;
  maxBufferBytes: number;
  timeoutMs: number;
}

export interface WriteRequest {
  format: MaskTask["format"];
  method: string;
  path: string;
  headers: IncomingHttpHeaders;
  encoding: Encoding;
  isCompressed: boolean;
  body: Buffer;
}

/** The response stream of a request. */
interface Connection {
  once(event: "close", listener: () => void): unknown;
  off(event: "close", listener: () => void): unknown;
}

export class Relay {
  readonly upstream: Upstream;
  readonly metrics: ReturnType<typeof createMetrics>;
  readonly workers: WorkerPool;
  isDraining = false;
  readonly #budget: MemoryBudget;
  readonly #timeoutMs: number;
  readonly #lastLogTimes = new Map<string, number>();

  constructor({ upstream, threadCount, maxBufferBytes, timeoutMs }: RelayOptions) {
    this.upstream = upstream;
    this.#budget = new MemoryBudget(maxBufferBytes);
    this.#timeoutMs = timeoutMs;
    this.metrics = createMetrics(this.#budget);
    this.workers = new WorkerPool(threadCount, upstream.secrets);
  }

  /** Runs `handler` within the memory budget and the timeout, and records the outcome. Never rejects. */
  async runRequest(
    route: string,
    connection: Connection,
    handler: (context: RequestContext) => Promise<Reply>,
  ): Promise<Reply | RelayError> {
    const stopTimer = this.metrics.duration.startTimer({ route });
    const controller = new AbortController();
    const abort = (status: number, message: string) => controller.abort(new RelayError(status, message));
    const onClose = () => abort(SENDER_DISCONNECTED, "The sender disconnected before the response.");
    const timer = setTimeout(abort, this.#timeoutMs, 504, "The request did not complete within --timeout.");
    connection.once("close", onClose);
    let reservation: Reservation | undefined;
    let outcome: Reply | RelayError;
    try {
      reservation = this.#budget.reserve();
      outcome = await handler({ reservation, signal: controller.signal });
    } catch (error) {
      outcome = this.#toRelayError(controller.signal.reason ?? error);
    }
    clearTimeout(timer);
    connection.off("close", onClose);
    reservation?.release();
    stopTimer();
    this.metrics.requests.inc({ route, status: outcome.status });
    if (outcome.status >= 400)
      this.#log(
        `${route} ${outcome.status}`,
        outcome instanceof RelayError ? outcome.message : "From the upstream.",
      );
    return outcome;
  }

  /** Masks `request` and sends it to the upstream. Nothing is sent unless the whole body was masked. */
  async forward(request: WriteRequest, context: RequestContext): Promise<Reply> {
    const { format, method, path, headers, encoding, isCompressed } = request;
    const body = isCompressed ? await decompressBody(request.body, context) : request.body;
    const result = await this.workers.mask({ format, encoding, body, shouldCompress: isCompressed });
    for (const [kind, count] of result.secretCounts) this.metrics.secrets.inc({ kind }, count);
    for (const [reason, count] of result.failureCounts) this.metrics.failures.inc({ reason }, count);
    if (result.type === "rejected") throw new RelayError(result.status, result.message);
    if (result.type === "withheld") {
      this.metrics.withheldAttachments.inc();
      this.#log(format, "An attachment was withheld, since it cannot be masked.");
      return createJsonReply(201, result.response);
    }
    const contentHeaders = {
      "content-type": CONTENT_TYPES[encoding],
      ...(isCompressed && { "content-encoding": "gzip" }),
    };
    return this.upstream.send(
      { method, path, senderHeaders: headers, contentHeaders, body: result.body },
      context,
    );
  }

  #toRelayError(error: unknown): RelayError {
    if (error instanceof RelayError) return error;
    this.#log("internal error", maskSecrets(String(error)));
    return new RelayError(503, "The relay could not mask the request, and forwarded nothing.");
  }

  /** Logs each `topic` at most once per `LOG_INTERVAL_MS`. */
  #log(topic: string, message: string): void {
    const now = performance.now();
    if (now - (this.#lastLogTimes.get(topic) ?? -Infinity) < LOG_INTERVAL_MS) return;
    this.#lastLogTimes.set(topic, now);
    console.error(`${new Date().toISOString()} ${topic}: ${message}`);
  }
}
