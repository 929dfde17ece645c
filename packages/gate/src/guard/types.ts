import type { Span } from "@opentelemetry/api";
import type { CallRequest } from "../decide/request-parser.ts";

export interface ToolContext {
  /** The tenant's credential for the action's `credential` service; undefined if the action has none. */
  readonly credential: string | undefined;
  readonly signal: AbortSignal;
  readonly tenant: string | undefined;
  /** The decision's id. It is suitable as an idempotency key for the service that the tool calls. */
  readonly id: string;
}

export type ToolFunction<Args, Result> = (args: Args, context: ToolContext) => Result;

export interface CallOptions {
  /** Aborting withdraws a pending approval request, and is forwarded to a running tool. */
  signal?: AbortSignal | undefined;
  idempotencyKey?: string | undefined;
  /** If approval is required: "wait" (the default) waits for it; "defer" throws `ApprovalPendingError`. */
  approval?: "wait" | "defer" | undefined;
}

/** A call request with the options for framework adapters. */
export interface GuardedRequest extends CallRequest, CallOptions {
  /**
   * Set if the tool may already be guarded. The inner guard then shares this decision for an identical call.
   */
  wraps?: boolean | undefined;
  /** Applies `scrubResult` under a shared decision too, for a result that is sent before the outer guard sees it. */
  scrubsShared?: boolean | undefined;
  toolCallId?: string | undefined;
  /** The framework's span for this call, if it is not the active span. */
  span?: Span | undefined;
  /** For callers with no stable idempotency key: reuses an outstanding request with the same arguments. */
  matchByArguments?: boolean | undefined;
  /** Each chunk of a stream is a complete result, not a fragment of one text. */
  wholeChunks?: boolean | undefined;
  /** For a result in an envelope: must apply `scrub` to each payload, and mask the rest. */
  scrubResult?: ((result: unknown, scrub: (payload: unknown) => unknown) => unknown) | undefined;
}

/** An async iterable result becomes a generator of scrubbed chunks. */
export type Scrubbed<Result> =
  Awaited<Result> extends AsyncIterable<infer Chunk> ? AsyncGenerator<Chunk> : Awaited<Result>;
