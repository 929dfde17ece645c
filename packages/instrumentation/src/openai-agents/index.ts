import type { RunContext, Tool } from "@openai/agents";
import type { Gate } from "@spanward/gate";
import { InstrumentationError } from "../core/errors.ts";
import { ToolGuard } from "../core/guard.ts";
import type { GuardOptions } from "../core/options.ts";
import { copyWith, getWrapperGate } from "../core/wrappers.ts";
import { assertFunctionTool, createGuardedFunctions, getQualifiedName } from "./guard.ts";

export { currentCall } from "@spanward/gate/scope";
export { InstrumentationError } from "../core/errors.ts";
export type { PausedCall } from "../core/options.ts";

export type GuardToolsOptions<Context = unknown> = GuardOptions<RunContext<Context>>;

/** Returns guarded copies of `tools`. A tool from `Agent.asTool` is modified in place instead. */
export function guardTools<Tools extends readonly Pick<Tool, "type" | "name">[], Context = unknown>(
  gate: Gate,
  tools: Tools,
  options?: GuardToolsOptions<Context>,
): Tools[number][] {
  const guard = new ToolGuard(gate, options as GuardOptions);
  if (!Array.isArray(tools))
    throw new InstrumentationError("OPTION_INVALID", "guardTools needs a list of tools.");

  return tools.map((tool: Tool) => {
    const name = getQualifiedName(tool);
    if (guard.isExempt(name)) return tool;
    assertFunctionTool(tool);
    if (getWrapperGate(tool.invoke) === gate) return tool;
    gate.checkSchema(name, tool.parameters);
    const functions = createGuardedFunctions(guard, tool);
    // A restored run looks up a nested agent by the object identity of its tool.
    return "on" in tool ? Object.assign(tool, functions) : copyWith(tool, functions);
  }) as never;
}
