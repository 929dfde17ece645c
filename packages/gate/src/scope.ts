import { AsyncLocalStorage } from "node:async_hooks";
import type { ToolContext } from "./guard/types.ts";

/** The tenant and order that calls belong to. */
export interface Scope {
  tenant?: string | undefined;
  order?: string | undefined;
  /** Plain JSON from the application, never from the model, that the mandate's conditions read as `context`. */
  context?: Readonly<Record<string, unknown>> | undefined;
}

/** The guarded call whose tool is running. */
export interface RunningCall {
  /** Undefined once the call has ended. */
  getContext(): ToolContext | undefined;
}

interface AsyncContext {
  scope: Scope;
  call: RunningCall | undefined;
}

// A bundler may duplicate this module; all copies must share one storage.
const STORAGE_KEY = Symbol.for("spanward.scope.v1");
const globals = globalThis as { [STORAGE_KEY]?: AsyncLocalStorage<AsyncContext> };
globals[STORAGE_KEY] ??= new AsyncLocalStorage();
const storage = globals[STORAGE_KEY];

const EMPTY_SCOPE: Scope = Object.freeze({});

export const getCurrentScope = (): Readonly<Scope> => storage.getStore()?.scope ?? EMPTY_SCOPE;

export const getRunningCall = (): RunningCall | undefined => storage.getStore()?.call;

/** Returns the context of the running guarded tool, for frameworks that cannot pass it safely. */
export const currentCall = (): ToolContext | undefined => getRunningCall()?.getContext();

/** Runs `callback` in `scope`. An omitted field is inherited; a field set to `undefined` is cleared. */
export function withScope<Result>(scope: Scope, callback: () => Result): Result {
  return storage.run({ scope: { ...getCurrentScope(), ...scope }, call: getRunningCall() }, callback);
}

export function withRunningCall<Result>(call: RunningCall, scope: Scope, callback: () => Result): Result {
  return storage.run({ scope, call }, callback);
}
