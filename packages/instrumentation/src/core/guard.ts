import type {
  ApprovalPendingError,
  Gate,
  GateDeniedError,
  GuardedRequest,
  Limit,
  MandateAction,
  Scope,
  ToolContext,
} from "@spanward/gate";
import { getCurrentScope, withScope } from "@spanward/gate/scope";
import { serializeDates } from "./dates.ts";
import { createDenial, type Denial } from "./denial.ts";
import { type CallIdentity, computeIdempotencyKey, isRepeatable } from "./keys.ts";
import { type GuardOptions, type PausedCall, validateOptions } from "./options.ts";

export interface ToolCall<Context>
  extends CallIdentity,
    Pick<GuardedRequest, "signal" | "span" | "scrubResult" | "scrubsShared" | "approval" | "idempotencyKey"> {
  context: Context;
  /** Whether `result` is the framework's representation of an error. If so, it is masked and recorded as one. */
  isErrorResult?: (result: unknown) => boolean;
}

/** The tool's scrubbed result, or the denial that prevented it from running. */
export type Outcome =
  | { result: unknown; denial?: never; paused?: never }
  | { result?: never; denial: Denial; paused?: PausedCall };

/** Whether `limit` applies to an action with `spends`, and has a condition or counts by an argument's value. */
const readsArguments = ({ meter, when, each = [] }: Limit, spends: object): boolean =>
  (meter === "calls" || Object.hasOwn(spends, meter)) &&
  (when !== undefined || [each].flat().some((dimension) => dimension.startsWith("/")));

// Compares `name` instead of using `instanceof`, because the gate may come from another copy of the package.
const isVerdictError = (error: unknown): error is GateDeniedError | ApprovalPendingError =>
  error instanceof Error && (error.name === "GateDeniedError" || error.name === "ApprovalPendingError");

/** The framework-independent part of an adapter: runs tool calls through `gate` with `GuardOptions` applied. */
export class ToolGuard<Context = unknown> {
  readonly gate: Gate;
  readonly approval: GuardOptions["approval"];
  readonly #options: GuardOptions<Context>;

  constructor(gate: Gate, options: GuardOptions<Context> = {}, owner = "guardTools") {
    validateOptions(owner, gate, options);
    this.gate = gate;
    this.approval = options.approval;
    this.#options = options;
  }

  isExempt(name: string): boolean {
    return this.#options.ungated?.includes(name) ?? false;
  }

  isReversible(name: string): boolean {
    return this.getAction(name)?.irreversible === false;
  }

  /** Whether the decision on the action `name` depends on its arguments. In observe mode none does. */
  dependsOnArguments(name: string): boolean {
    if (this.gate.mode === "observe") return false;
    const { irreversible, when, system_from, spends = {} } = this.getAction(name) ?? {};
    return (
      Boolean(irreversible || when || system_from) ||
      Object.values(spends).some((from) => typeof from !== "number") ||
      (this.gate.mandate.limits ?? []).some((limit) => readsArguments(limit, spends))
    );
  }

  isRepeatable(name: string): boolean {
    return isRepeatable(this.getAction(name));
  }

  /** Requests approval if `call` needs it, without spending. Returns the request while it is pending. */
  async requestApproval(call: ToolCall<Context>): Promise<{ id: string; expiresAt: string } | undefined> {
    if (this.isReversible(call.name)) return undefined;
    const verdict = await this.#runInScope(call, () =>
      this.gate.requestApproval(this.#createRequest(call, serializeDates(call.args))),
    );
    return verdict.decision === "await_human" ? (verdict as Required<typeof verdict>) : undefined;
  }

  /** For a framework's approval hook: returns whether `call` awaits approval, and calls `onPause` if so. */
  async shouldPause(call: ToolCall<Context>): Promise<boolean> {
    const request = await this.requestApproval(call);
    if (request) await this.#notifyPause(call, request);
    return request !== undefined;
  }

  /** Rejects only with the tool's own masked error, or with the reason for an abort. */
  async run(
    call: ToolCall<Context>,
    tool: (args: unknown, context: ToolContext) => unknown,
  ): Promise<Outcome> {
    const serializedArgs = serializeDates(call.args);
    const argsWithDates = serializedArgs === call.args ? undefined : structuredClone(call.args);
    let hasStarted = false;
    let failure: Outcome | undefined;
    const runTool = async (args: unknown, context: ToolContext) => {
      hasStarted = true;
      const result = await tool(argsWithDates ?? args, context);
      if (!call.isErrorResult?.(result)) return result;
      failure = { result: this.gate.masker.value(result) };
      throw new Error("The tool reported an error.");
    };
    try {
      return {
        result: await this.#runInScope(call, () =>
          this.gate.run(this.#createRequest(call, serializedArgs), runTool),
        ),
      };
    } catch (error) {
      if (failure) return failure;
      // After the tool has started, a denial comes from a nested call, and is rethrown as this tool's error.
      if (hasStarted || !isVerdictError(error)) throw error;
      const denial = createDenial(error);
      return error.code === "APPROVAL_REQUIRED"
        ? { denial, paused: await this.#notifyPause(call, error) }
        : { denial };
    }
  }

  resolveScope(call: ToolCall<Context>): Scope {
    return this.#runInScope(call, getCurrentScope);
  }

  /**
   * Within the allowed call `id`, before it continues: returns a denial if its authority has ended, as by a
   * suspension or a stopped order. Limits and approval are not checked again, since the call has used them.
   */
  async recheck({ name, args }: ToolCall<Context>, id: string): Promise<Denial | undefined> {
    const verdict = await this.gate.check({ action: name, args: serializeDates(args) });
    if (verdict.decision !== "deny" || verdict.check === "limits" || verdict.check === "irreversibility")
      return undefined;
    return createDenial({ ...verdict, id });
  }

  getAction(name: string): MandateAction | undefined {
    return this.gate.getAction(name);
  }

  #createRequest(call: ToolCall<Context>, args: unknown): GuardedRequest {
    const idempotencyKey = call.idempotencyKey ?? computeIdempotencyKey(call, this.getAction(call.name));
    return {
      action: call.name,
      args,
      toolCallId: call.id,
      idempotencyKey,
      matchByArguments: idempotencyKey === undefined,
      approval: call.approval ?? this.approval,
      signal: call.signal,
      span: call.span,
      scrubResult: call.scrubResult,
      scrubsShared: call.scrubsShared,
      wholeChunks: true,
      wraps: true,
    };
  }

  #runInScope<Result>({ context }: ToolCall<Context>, callback: () => Result): Result {
    const { scope } = this.#options;
    return scope ? withScope(typeof scope === "function" ? scope(context) : scope, callback) : callback();
  }

  async #notifyPause(call: ToolCall<Context>, { id, expiresAt }: { id: string; expiresAt: string }) {
    const paused: PausedCall = { id, action: call.name, toolCallId: call.id, expiresAt };
    await this.#options.onPause?.(paused);
    return paused;
  }
}
