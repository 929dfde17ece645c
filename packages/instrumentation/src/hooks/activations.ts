import { InstrumentationError } from "../core/errors.ts";
import type { ToolGuard } from "../core/guard.ts";

export type FrameworkName = "ai" | "langchain" | "openai-agents" | "mcp";

/** An enabled `GateInstrumentation`. */
export interface Activation {
  guard: ToolGuard;
  frameworks: Set<FrameworkName>;
}

/** The integration with one framework. Its patches are permanent, and delegate while no guard is active. */
export interface Framework {
  name: FrameworkName;
  /** Patches each installed copy. Returns whether there was one. */
  patchInstallations(): boolean;
  /** Patches the framework's classes among `exports`. Returns whether there were any. */
  patchModule(exports: Record<string, unknown>): boolean;
  /** Called after an instrumentation is enabled, is disabled or gains a framework. */
  onActivationChange?(): void;
}

// Global, because a bundler may duplicate this module.
const STATE_KEY = Symbol.for("spanward.instrumentation.v2");
const globals = globalThis as {
  [STATE_KEY]?: { activations: Activation[]; patchedObjects: WeakSet<object> };
};
globals[STATE_KEY] ??= { activations: [], patchedObjects: new WeakSet() };

export const { activations } = globals[STATE_KEY];
const { patchedObjects } = globals[STATE_KEY];

/** Returns the guard of the most recently enabled instrumentation that includes `framework`. */
export const getActiveGuard = (framework: FrameworkName): ToolGuard | undefined =>
  activations.findLast(({ frameworks }) => frameworks.has(framework))?.guard;

/** Marks `target` as patched. Returns false if it was marked already. */
export function markPatched(target: object): boolean {
  if (patchedObjects.has(target)) return false;
  patchedObjects.add(target);
  return true;
}

export const createInstrumentationError = (framework: FrameworkName, reason: string, cause?: unknown) =>
  new InstrumentationError(
    "FRAMEWORK_NOT_INSTRUMENTED",
    `GateInstrumentation cannot gate ${framework}: ${reason}. Use guardTools from "spanward/${framework}", and leave it out of the instrumentation's \`frameworks\`.`,
    cause === undefined ? undefined : { cause },
  );

export function getClassPrototype<Instance>(exported: unknown): Instance | undefined {
  return typeof exported === "function" ? exported.prototype : undefined;
}
