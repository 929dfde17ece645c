import { AsyncLocalStorage } from "node:async_hooks";
import type { Gate, Scope, ToolContext } from "@spanward/gate";
import { getCurrentScope, getRunningCall, type RunningCall, withRunningCall } from "@spanward/gate/scope";
import type { ToolCall, ToolGuard } from "../core/guard.ts";
import { hashJson } from "../core/keys.ts";
import { isInputRequired, type Peer } from "./protocol.ts";
import { createErrorResult, toMcpResult } from "./results.ts";

export const CONTINUATION_TIMEOUT_MS = 30 * 60_000;
export const MAX_ROUNDS = 100;
const MAX_SUSPENDED_CALLS_PER_TENANT = 10_000;

const UNKNOWN_CONTINUATION =
  "The requestState does not continue an open call with this tool, these arguments and this caller: it was " +
  "altered, was used before, has expired, or was issued by another process. The tool has not run for this request.";

/** One `tools/call` request. In revision 2026-07-28, a call that needs input consists of several. */
export interface Round {
  call: ToolCall<unknown>;
  /** The arguments as they were sent, before any schema. */
  sentArguments: unknown;
  requestState: unknown;
  inputResponses: unknown;
  /** Identifies the sender, where the transport does. */
  caller?: unknown;
  execute(args: unknown, context: ToolContext): unknown;
}

/** A round whose sender waits for the response. */
interface ActiveRound extends Round {
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

type Resume = (round: ActiveRound) => void;

/** Allowed calls that wait for their next round. Calls with equal keys are interchangeable. */
class SuspendedCalls {
  readonly #callsByKey = new Map<string, Set<Resume>>();
  readonly #countsByTenant = new Map<string | undefined, number>();

  /** Resolves with the next round, or rejects after `CONTINUATION_TIMEOUT_MS`. */
  waitForRound(key: string, tenant: string | undefined): Promise<ActiveRound> {
    if ((this.#countsByTenant.get(tenant) ?? 0) >= MAX_SUSPENDED_CALLS_PER_TENANT)
      throw new Error(`${MAX_SUSPENDED_CALLS_PER_TENANT} calls of this tenant already wait for input.`);
    return new Promise((resolve, reject) => {
      const calls = this.#callsByKey.get(key) ?? new Set();
      const remove = () => {
        clearTimeout(timer);
        calls.delete(resume);
        if (calls.size === 0) this.#callsByKey.delete(key);
        this.#addToCount(tenant, -1);
      };
      const resume: Resume = (round) => {
        remove();
        resolve(round);
      };
      const timer = setTimeout(() => {
        remove();
        reject(new Error(`The client sent no input within ${CONTINUATION_TIMEOUT_MS} ms.`));
      }, CONTINUATION_TIMEOUT_MS).unref();
      this.#callsByKey.set(key, calls.add(resume));
      this.#addToCount(tenant, 1);
    });
  }

  /** Passes `round` to one call that waits under `key`. Returns whether there was one. */
  resumeCall(key: string, round: ActiveRound): boolean {
    const [resume] = this.#callsByKey.get(key) ?? [];
    resume?.(round);
    return resume !== undefined;
  }

  #addToCount(tenant: string | undefined, change: number): void {
    const count = (this.#countsByTenant.get(tenant) ?? 0) + change;
    if (count === 0) this.#countsByTenant.delete(tenant);
    else this.#countsByTenant.set(tenant, count);
  }
}

const suspendedCallsByOwner = new WeakMap<Gate | Peer, SuspendedCalls>();

/** Undefined where the arguments are not JSON, which the gate denies. */
function hashCall({ call, sentArguments, caller }: Round): string | undefined {
  try {
    return hashJson([call.name, sentArguments, caller]);
  } catch {
    return undefined;
  }
}

const createKey = (callHash: string, { tenant, order, context }: Scope, requestState: unknown): string =>
  hashJson([callHash, tenant, order, context, requestState]);

/** Aborts `controller` when `signal` aborts, until the returned function is called. */
function forwardAbort(signal: AbortSignal | undefined, controller: AbortController): () => void {
  const abort = () => controller.abort(signal?.reason);
  if (signal?.aborted) abort();
  else signal?.addEventListener("abort", abort, { once: true });
  return () => signal?.removeEventListener("abort", abort);
}

/** Runs all rounds of a call inside one guarded call, so that it has one decision and one outcome. */
async function runCall(guard: ToolGuard, suspended: SuspendedCalls, first: ActiveRound, callHash: string) {
  let round = first;
  // A stateless transport aborts a round's signal once it has responded, which must not abort the call.
  const controller = new AbortController();
  let stopForwarding = forwardAbort(round.call.signal, controller);

  async function runRounds(args: unknown, context: ToolContext): Promise<unknown> {
    const [running, scope] = [getRunningCall() as RunningCall, getCurrentScope()];
    let result = await round.execute(args, context);
    for (let roundCount = 1; isInputRequired(result); roundCount++) {
      stopForwarding();
      controller.signal.throwIfAborted();
      if (roundCount >= MAX_ROUNDS) throw new Error(`The call still needs input after ${MAX_ROUNDS} rounds.`);
      const nextRound = suspended.waitForRound(createKey(callHash, scope, result.requestState), scope.tenant);
      round.resolve(result);
      round = await nextRound;
      stopForwarding = forwardAbort(round.call.signal, controller);
      // The decision was shared with an enclosing call, such as an in-memory client's, which has ended.
      if (!running.getContext()) return createErrorResult(UNKNOWN_CONTINUATION);
      const denial = await guard.recheck(round.call, context.id);
      if (denial) return toMcpResult({ denial });
      controller.signal.throwIfAborted();
      result = await round.execute(round.sentArguments, context);
    }
    return result;
  }

  try {
    const outcome = await guard.run({ ...first.call, signal: controller.signal }, runRounds);
    round.resolve(toMcpResult(outcome));
  } catch (error) {
    round.reject(error);
  } finally {
    stopForwarding();
  }
}

/** Makes `execute` run in the async context of its own request, as part of the guarded call that invokes it. */
function bindToRequest(execute: Round["execute"]): Round["execute"] {
  const runInRequest = AsyncLocalStorage.snapshot();
  return (args, context) => {
    const [running, scope] = [getRunningCall() as RunningCall, getCurrentScope()];
    return runInRequest(() => withRunningCall(running, scope, () => execute(args, context)));
  };
}

/**
 * Starts a call, or continues the one that asked for this round, and returns the round's MCP result. A call is
 * continued once per round, and only with its own tool, arguments, scope, caller and `requestState`.
 * `owner` is the object that outlives the rounds: the gate of a server, or the client.
 */
export async function runRound(guard: ToolGuard, owner: Gate | Peer, round: Round): Promise<unknown> {
  const { call, requestState, inputResponses } = round;
  const callHash = hashCall(round);
  if (callHash === undefined) return toMcpResult(await guard.run(call, round.execute));
  const suspended = suspendedCallsByOwner.get(owner) ?? new SuspendedCalls();
  suspendedCallsByOwner.set(owner, suspended);

  return new Promise((resolve, reject) => {
    if (requestState !== undefined || inputResponses !== undefined) {
      const isResumed = suspended.resumeCall(createKey(callHash, guard.resolveScope(call), requestState), {
        ...round,
        sentArguments: structuredClone(round.sentArguments),
        execute: bindToRequest(round.execute),
        resolve,
        reject,
      });
      if (isResumed) return;
      // A tool may read its parameters from `requestState`, where a new decision could not check them.
      if (requestState !== undefined && guard.dependsOnArguments(call.name))
        return resolve(createErrorResult(UNKNOWN_CONTINUATION));
    }
    void runCall(guard, suspended, { ...round, resolve, reject }, callHash);
  });
}
