import { AsyncLocalStorage } from "node:async_hooks";
import { getRunningCall } from "@spanward/gate/scope";
import {
  type AiFunction,
  type AiTool,
  guardApproval,
  guardExecute,
  ORIGINAL_FUNCTIONS,
  TOOL_SEARCH,
} from "../ai/guard.ts";
import { createUngatableToolError } from "../core/errors.ts";
import { getWrapperGate } from "../core/wrappers.ts";
import { createInstrumentationError, getActiveGuard } from "./activations.ts";

/** The name of the tool that the SDK is about to execute, and the guarded call that encloses the execution. */
const executionContext = new AsyncLocalStorage<{ name: string | undefined; enclosingCall: unknown }>();
const toolNames = new WeakMap<AiFunction, string>();
let hasPatchedTool = false;

/** Returns the name of the tool that `execute` belongs to, or undefined if telemetry has never reported it. */
function resolveToolName(execute: AiFunction): string | undefined {
  const execution = executionContext.getStore();
  // The name is consumed once, so that a nested tool is not decided under the name of the tool that calls it.
  if (execution?.name !== undefined && execution.enclosingCall === getRunningCall()) {
    toolNames.set(execute, execution.name);
    execution.name = undefined;
  }
  return toolNames.get(execute);
}

function wrapToolFunctions(tool: AiTool, execute: AiFunction): void {
  const { needsApproval } = tool;
  const patchedExecute: AiFunction = (input, options) => {
    const guard = getActiveGuard("ai");
    const name = resolveToolName(patchedExecute);
    if (!guard || (name !== undefined && guard.isExempt(name))) return execute.call(tool, input, options);
    if (name !== undefined) return guardExecute(guard, name, tool, execute)(input, options);
    throw createInstrumentationError(
      "ai",
      "the tool has not run, because this call disables the global telemetry integrations, which supply its name",
    );
  };
  const patchedNeedsApproval: AiFunction = (input, options) => {
    const guard = getActiveGuard("ai");
    const name = toolNames.get(patchedExecute);
    if (guard?.approval === "defer" && name !== undefined && !guard.isExempt(name))
      return guardApproval(guard, name, needsApproval)(input, options);
    return typeof needsApproval === "function" ? needsApproval.call(tool, input, options) : needsApproval;
  };
  Object.assign(patchedExecute, { [ORIGINAL_FUNCTIONS]: { execute, needsApproval } });
  const isPatched =
    Reflect.set(tool, "execute", patchedExecute) && Reflect.set(tool, "needsApproval", patchedNeedsApproval);
  if (!isPatched) throw createInstrumentationError("ai", "a tool is frozen");
}

/** Wraps the `execute` and `needsApproval` of `tool` in place. Throws if the tool cannot be gated. */
export function patchTool(tool: AiTool): void {
  const guard = getActiveGuard("ai");
  if (!guard || Object.hasOwn(tool, TOOL_SEARCH)) return;
  hasPatchedTool = true;
  const { execute } = tool;
  if (tool.isProviderExecuted) {
    // The tool's key is not available here, so the name comes from an id such as "openai.web_search".
    const name = String(tool.id).replace(/^.*?\./, "");
    if (!guard.isExempt(name)) throw createUngatableToolError(name, "the provider executes it");
  }
  if (getWrapperGate(execute)) return;
  if (tool.experimental_toolCaller?.bind)
    throw createInstrumentationError("ai", "a tool calls other tools, as code mode does");
  if (execute && !(ORIGINAL_FUNCTIONS in execute)) wrapToolFunctions(tool, execute);
}

/** Records names early, because `needsApproval` runs before `executeTool`. Tools may be added between steps. */
export function patchToolSet({ tools }: { tools?: Record<string, AiTool> }): void {
  for (const [name, tool] of Object.entries(tools ?? {})) {
    patchTool(tool);
    if (tool.execute) toolNames.set(tool.execute, name);
  }
}

/** The telemetry integration's `executeTool`: passes the tool's name to its patched `execute`. */
export function executeTool({
  toolCall,
  execute,
}: {
  toolCall?: { toolName: string };
  execute(): unknown;
}): unknown {
  if (!getActiveGuard("ai")) return execute();
  if (!hasPatchedTool)
    throw createInstrumentationError(
      "ai",
      "the tool has not run, because this copy of `ai` exposed no tool to patch",
    );
  return executionContext.run({ name: toolCall?.toolName, enclosingCall: getRunningCall() }, execute);
}
