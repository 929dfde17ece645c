// The AI SDK's exports cannot be replaced, and a call can disable its telemetry integrations. But each generation
// first passes every tool to the SDK's internal `isToolSearch`, which reads the symbol `TOOL_SEARCH`. Tools are
// patched at that point. Telemetry only supplies their names, and a tool whose name is unknown does not run.
import { existsSync, readFileSync } from "node:fs";
import { findFunctionObserver, isBundled, isFromRewrittenModule, type ModuleExports } from "@spanward/hooks";
import { type AiTool, TOOL_SEARCH } from "../ai/guard.ts";
import { resolveEntryScript } from "../core/installations.ts";
import { getActiveGuard } from "./activations.ts";
import { executeTool, patchTool, patchToolSet } from "./ai-tools.ts";

/**
 * Intercepts `isToolSearch` in a copy of the SDK that the preload has not rewritten. These set-ups in
 * docs/frameworks.md need it: no loader flag, a bundled SDK, and `require("ai")` where that bypasses module hooks.
 */
const PROTOTYPE_ACCESSOR: PropertyDescriptor = {
  configurable: true,
  get(this: AiTool) {
    if ("inputSchema" in this || "execute" in this) patchTool(this);
  },
  set(this: object, value: unknown) {
    Object.defineProperty(this, TOOL_SEARCH, { value, writable: true, enumerable: true, configurable: true });
  },
};

/** Whether the entry script is a bundle that contains the SDK, which no module hook reports. */
function isSdkInEntryScript(): boolean {
  const entryScript = resolveEntryScript();
  // With `--eval`, the first argument can resolve to the name of a built-in module.
  if (entryScript === undefined || !existsSync(entryScript)) return false;
  return readFileSync(entryScript).includes(String(TOOL_SEARCH.description));
}

/** Calls `patchTool` for each tool of each generation: through the preload's module hooks, or else the accessor. */
class ToolInterceptor {
  readonly #observer = findFunctionObserver("ai");
  #hasUnobservedCopy = !this.#observer || isBundled() || isSdkInEntryScript();

  constructor() {
    const onStart = (event: { tools?: Record<string, AiTool> }) => {
      // A generation is running although no copy was rewritten, so it runs in a bundled one.
      if (this.#observer?.rewrittenModules.length === 0) this.#addUnobservedCopy();
      patchToolSet(event);
    };
    const globals = globalThis as { AI_SDK_TELEMETRY_INTEGRATIONS?: unknown[] };
    globals.AI_SDK_TELEMETRY_INTEGRATIONS ??= [];
    globals.AI_SDK_TELEMETRY_INTEGRATIONS.push({ onStart, onStepStart: patchToolSet, executeTool });

    const observer = this.#observer;
    if (!observer) return;
    observer.onCall = (tool) => patchTool(tool as AiTool);
    observer.onLoad = () => {
      for (const exports of observer.loadedModules) if ("generateText" in exports) this.addCopy(exports);
    };
    observer.onLoad();
  }

  /** Ensures that the copy of the SDK with these `exports` is intercepted. */
  addCopy(exports: ModuleExports): void {
    // The module that declares `isToolSearch` also defines `toolSearch`.
    if (!this.#observer || !isFromRewrittenModule(this.#observer, exports.toolSearch))
      this.#addUnobservedCopy();
  }

  /** Defines the accessor if an enabled instrumentation needs it, and deletes it otherwise. */
  updateAccessor(): void {
    if (this.#hasUnobservedCopy && getActiveGuard("ai"))
      Object.defineProperty(Object.prototype, TOOL_SEARCH, PROTOTYPE_ACCESSOR);
    else if (Object.getOwnPropertyDescriptor(Object.prototype, TOOL_SEARCH)?.get === PROTOTYPE_ACCESSOR.get)
      Reflect.deleteProperty(Object.prototype, TOOL_SEARCH);
  }

  #addUnobservedCopy(): void {
    this.#hasUnobservedCopy = true;
    this.updateAccessor();
  }
}

// Global, because a bundler may duplicate this module.
const INTERCEPTOR_KEY = Symbol.for("spanward.aiToolInterceptor.v1");
const globals = globalThis as { [INTERCEPTOR_KEY]?: ToolInterceptor };

export const findInterceptor = (): ToolInterceptor | undefined => globals[INTERCEPTOR_KEY];

export function installInterceptor(): ToolInterceptor {
  globals[INTERCEPTOR_KEY] ??= new ToolInterceptor();
  return globals[INTERCEPTOR_KEY];
}
