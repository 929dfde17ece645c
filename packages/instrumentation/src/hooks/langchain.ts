import { getWrapperGate } from "../core/wrappers.ts";
import {
  type CallFunction,
  getInvokeBasedMethods,
  guardCall,
  guardInvoke,
  type LangChainTool,
  markDenial,
} from "../langchain/guard.ts";
import {
  createInstrumentationError,
  type Framework,
  getActiveGuard,
  getClassPrototype,
  markPatched,
} from "./activations.ts";
import { type FrameworkModules, patchInstallations } from "./patch-installations.ts";

function getToolGuard({ name }: LangChainTool) {
  const guard = getActiveGuard("langchain");
  return guard?.isExempt(name) ? undefined : guard;
}

/** Shadows `_call` on the instance `tool`, because each subclass defines its own. */
function patchCall(tool: LangChainTool): void {
  const originalCall = tool._call;
  if (!originalCall || getWrapperGate(originalCall) || !markPatched(tool)) return;
  const value: CallFunction = (...args) => {
    const guard = getToolGuard(tool);
    return guard ? guardCall(guard, tool, originalCall)(...args) : originalCall.apply(tool, args);
  };
  Object.defineProperty(tool, "_call", { value, writable: true, configurable: true });
}

function patchModule({ StructuredTool, DynamicTool }: Record<string, unknown>): boolean {
  const structuredPrototype = getClassPrototype<LangChainTool>(StructuredTool);
  if (!structuredPrototype || typeof DynamicTool !== "function") return false;
  const { call } = structuredPrototype;
  if (!call) throw createInstrumentationError("langchain", "this version's tools have no `call` method");
  if (!markPatched(structuredPrototype)) return true;
  structuredPrototype.call = async function (...args) {
    if (!getToolGuard(this)) return call.apply(this, args);
    patchCall(this);
    return markDenial(await call.apply(this, args));
  };

  // The module does not export the class that `asTool` instantiates, so it is read from an instance.
  const sample = Reflect.construct(DynamicTool, [{ name: "sample" }]).asTool({ schema: {} });
  const runnableToolPrototype: LangChainTool = Object.getPrototypeOf(sample);
  const { invoke } = runnableToolPrototype;
  runnableToolPrototype.invoke = function (...args) {
    const guard = getToolGuard(this);
    return guard ? guardInvoke(guard, this, invoke)(...args) : invoke.apply(this, args);
  };
  for (const [name, invokeBasedMethod] of Object.entries(getInvokeBasedMethods(runnableToolPrototype))) {
    const originalMethod = Reflect.get(runnableToolPrototype, name);
    Reflect.set(runnableToolPrototype, name, function (this: LangChainTool, ...args: unknown[]) {
      return (getToolGuard(this) ? invokeBasedMethod : originalMethod).apply(this, args);
    });
  }
  return true;
}

const MODULES: FrameworkModules = {
  specifierChains: [["@langchain/core/tools"], ["langchain", "@langchain/core/tools"]],
  commonJsFiles: { "@langchain/core": ["dist/tools/index.cjs"] },
};

export const langchain: Framework = {
  name: "langchain",
  patchModule,
  patchInstallations: () => patchInstallations(langchain, MODULES),
};
