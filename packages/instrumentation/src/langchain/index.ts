import type { RunnableConfig } from "@langchain/core/runnables";
import { toJsonSchema } from "@langchain/core/utils/json_schema";
import type { Gate } from "@spanward/gate";
import { createUngatableToolError, InstrumentationError } from "../core/errors.ts";
import { ToolGuard } from "../core/guard.ts";
import type { GuardOptions, PausedCall } from "../core/options.ts";
import { copyWith, getWrapperGate, markGuarded } from "../core/wrappers.ts";
import { getInvokeBasedMethods, guardCall, guardInvoke, type LangChainTool, markDenial } from "./guard.ts";

export { currentCall } from "@spanward/gate/scope";
export { InstrumentationError } from "../core/errors.ts";
export type { PausedCall } from "../core/options.ts";

export type GuardToolsOptions = GuardOptions<RunnableConfig & { context?: unknown }>;

/** The value of the interrupt that pauses a graph for approval. */
export interface ApprovalInterrupt extends PausedCall {
  type: "spanward_approval";
}

/** Returns guarded copies of `tools`. Each tool's name is the name of its action. */
export function guardTools<const Tools extends readonly object[]>(
  gate: Gate,
  tools: Tools,
  options?: GuardToolsOptions,
): { -readonly [Index in keyof Tools]: Tools[Index] } {
  const guard = new ToolGuard(gate, options as GuardOptions);
  if (!Array.isArray(tools))
    throw new InstrumentationError("OPTION_INVALID", "guardTools needs a list of tools.");

  function guardTool(tool: LangChainTool & { type?: string }): LangChainTool {
    const { name = tool.type ?? "", _call, call, invoke } = tool;
    if (guard.isExempt(name) || getWrapperGate(_call ?? invoke) === gate) return tool;
    if (typeof invoke !== "function") throw createUngatableToolError(name, "the provider executes it");
    gate.checkSchema(name, tool.schema && toJsonSchema(tool.schema));
    // An own `invoke` or `call` may be bound to the original tool, and so bypass the copy's `_call`.
    if (
      !_call ||
      !call ||
      Object.hasOwn(tool, "invoke") ||
      (Object.hasOwn(tool, "call") && !getWrapperGate(_call))
    )
      return copyWith(tool, {
        ...getInvokeBasedMethods(tool),
        invoke: markGuarded(guardInvoke(guard, tool, invoke), gate),
      });
    return copyWith(tool, {
      _call: markGuarded(guardCall(guard, tool, _call), gate),
      call(this: LangChainTool, ...args: Parameters<typeof call>) {
        return (Object.getPrototypeOf(tool).call as typeof call).apply(this, args).then(markDenial);
      },
    });
  }

  return tools.map(guardTool) as never;
}
