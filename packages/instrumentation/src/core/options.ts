import type { Gate, Scope } from "@spanward/gate";
import { InstrumentationError, rejectUnknownOptions } from "./errors.ts";

/** A deferred call that awaits approval. */
export interface PausedCall {
  /** For `gate.approval(id)`, `gate.withdraw(id)` and `spanward approve`. */
  id: string;
  action: string;
  toolCallId: string | undefined;
  expiresAt: string;
}

/** `Context` is the per-call context that the framework passes to a tool. */
export interface GuardOptions<Context = unknown> {
  /**
   * How a call awaits approval: `wait` blocks inside the call, and `defer` uses the framework's pause mechanism.
   * The default is `wait`, or `defer` in an MCP server.
   */
  approval?: "wait" | "defer" | undefined;
  /** Names of tools that bypass the gate. A tool that cannot be gated is rejected unless it is listed. */
  ungated?: readonly string[] | undefined;
  /** The tenant, order and trusted context of each call. Defaults to those of the surrounding `withScope`. */
  scope?: Scope | ((context: Context) => Scope) | undefined;
  /** With `defer`: called each time that a call is found to await approval. */
  onPause?: ((call: PausedCall) => unknown) | undefined;
}

export function validateOptions(owner: string, gate: Gate, options: GuardOptions<never>): void {
  const { approval = "wait", ungated = [], scope = {}, onPause, ...rest } = options;
  const assertOption = (isValid: boolean, requirement: string) => {
    if (!isValid) throw new InstrumentationError("OPTION_INVALID", `${owner} needs ${requirement}.`);
  };
  assertOption(typeof gate?.run === "function", "a gate, as returned by `await createGate(…)`");
  assertOption(approval === "wait" || approval === "defer", '`approval` to be "wait" or "defer"');
  assertOption(Array.isArray(ungated), "`ungated` to be a list of tool names");
  assertOption(
    Object(scope) === scope,
    "`scope` to be { tenant, order, context } or a function that returns it",
  );
  assertOption(onPause === undefined || typeof onPause === "function", "`onPause` to be a function");
  rejectUnknownOptions(owner, rest);
}
