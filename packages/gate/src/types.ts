import type { CredentialStore } from "@spanward/credentials";
import type { Masker, MaskerOptions } from "@spanward/mask";
import type { GateMode } from "./decide/decider.ts";
import type { CallRequest } from "./decide/request-parser.ts";
import type { Decision, Verdict } from "./decide/verdict.ts";
import type { Documents } from "./documents/policy.ts";
import type { Mandate, MandateAction, Passport } from "./documents/schemas.ts";
import type { CallOptions, GuardedRequest, Scrubbed, ToolFunction } from "./guard/types.ts";
import type { Orders } from "./orders.ts";
import type { ApprovalView, Budget } from "./views.ts";

export interface GateOptions extends Documents {
  /** A directory path or a `postgres://` URL. */
  journal: string;
  /**
   * Creates the journal if it is missing. Otherwise that is an error, so that a lost disk cannot reset
   * budgets.
   */
  create?: boolean | undefined;
  /** Default "enforce". With "observe", every tool runs, and its verdict is only recorded. */
  mode?: GateMode | undefined;
  /** Default `envCredentials()`. */
  credentials?: CredentialStore | undefined;
  /** How results, errors and previews are masked. */
  mask?: MaskerOptions | undefined;
  /** Returns the time in epoch milliseconds. For tests. */
  clock?: (() => number) | undefined;
}

export interface ToolOptions {
  /** The tool's input as a JSON Schema or Zod 4 schema. A schema with a credential field is rejected. */
  schema?: unknown;
}

/** The agent's interface. Nothing here can approve, reject, release, suspend or resume. */
export interface Gate {
  /** Copies of the documents that the gate last evaluated. They follow the documents in force. */
  readonly passport: Readonly<Passport>;
  readonly mandate: Readonly<Mandate>;
  readonly mode: GateMode;
  readonly journalId: string;
  readonly masker: Masker;
  readonly orders: Orders;

  /** Returns the entry of `mandate.actions` that applies to the tool `name`, by its name or by a pattern. */
  getAction(name: string): Readonly<MandateAction> | undefined;

  /** Guards a streaming tool. The decision is made when the first chunk is requested. */
  tool<Args, Chunk>(
    name: string,
    run: ToolFunction<Args, AsyncGenerator<Chunk>>,
    options?: ToolOptions,
  ): (args: Args, options?: CallOptions) => AsyncGenerator<Chunk>;
  /** Guards a tool: `run` is called only if allowed, receives its credential, and has its result scrubbed. */
  tool<Args, Result>(
    name: string,
    run: ToolFunction<Args, Result>,
    options?: ToolOptions,
  ): (args: Args, options?: CallOptions) => Promise<Scrubbed<Result>>;

  /** Runs one guarded call. `tool` and every adapter are built on it. */
  run<Args, Result>(
    request: GuardedRequest & { args?: Args },
    run: ToolFunction<Args, Result>,
  ): Promise<Scrubbed<Result>>;
  /** Throws if `schema` has a credential field that is not in the `secret_args` of `action`. */
  checkSchema(action: string, schema: unknown): void;

  /** Evaluates `request` without recording or spending. Never rejects. */
  check(request: CallRequest): Promise<Verdict>;
  /** Records a binding decision; an `allow` spends. Never rejects, and never waits for approval. */
  decide(request: CallRequest & { traceparent?: string | undefined }): Promise<Decision>;
  /** Records the outcome of a call that `decide` allowed. Guarded tools record their own. */
  settle(id: string, outcome: "ok" | "error"): Promise<void>;

  /**
   * Like `check`, but creates an approval request if one is required, and returns its `id` in the verdict.
   */
  requestApproval(
    request: CallRequest & Pick<GuardedRequest, "matchByArguments">,
  ): Promise<Verdict & { id?: string }>;
  /** Returns the status of the approval request `id`, until a day after it expires. */
  approval(id: string): Promise<ApprovalView | undefined>;
  /** Cancels the approval request `id`, so that its call never runs. Returns whether it was still open. */
  withdraw(id: string): Promise<boolean>;
  /** Returns the usage of each limit, for the current scope's tenant and order. */
  budgets(): Promise<Budget[]>;

  /** Calls that await approval reject with `ApprovalPendingError`; their requests stay open. */
  close(): Promise<void>;
}
