import type { Gate } from "@spanward/gate";
import { asSchema, type FlexibleSchema, type ToolSet } from "ai";
import { createUngatableToolError, InstrumentationError } from "../core/errors.ts";
import { ToolGuard } from "../core/guard.ts";
import type { GuardOptions } from "../core/options.ts";
import { copyWith, getWrapperGate, markGuarded } from "../core/wrappers.ts";
import {
  type AiCallContext,
  type AiTool,
  getOriginalFunctions,
  guardApproval,
  guardExecute,
  TOOL_SEARCH,
} from "./guard.ts";

export { currentCall } from "@spanward/gate/scope";
export { type Denial, isDenial } from "../core/denial.ts";
export { InstrumentationError } from "../core/errors.ts";
export type { PausedCall } from "../core/options.ts";

declare module "ai" {
  interface ToolExecutionOptions<CONTEXT> {
    /** In a guarded tool: the tenant's credential for the service that the mandate names for it. */
    credential?: string | undefined;
  }
}

export interface GuardToolsOptions extends GuardOptions<AiCallContext> {
  /** Names of tools whose non-generator `execute` returns a stream. An `async function*` is detected. */
  streaming?: readonly string[] | undefined;
}

/** Returns guarded copies of `tools`. Each key is the name of the tool's action. */
export function guardTools<Tools extends ToolSet>(
  gate: Gate,
  tools: Tools,
  { streaming = [], ...options }: GuardToolsOptions = {},
): Tools {
  const guard = new ToolGuard(gate, options);
  if (Object(tools) !== tools || Array.isArray(tools) || tools instanceof Promise)
    throw new InstrumentationError("OPTION_INVALID", "guardTools needs an object of tools by name.");

  function guardTool(name: string, tool: AiTool): AiTool {
    if (guard.isExempt(name) || Object.hasOwn(tool, TOOL_SEARCH) || getWrapperGate(tool.execute) === gate)
      return tool;
    if (tool.isProviderExecuted) throw createUngatableToolError(name, "the provider executes it");
    const { execute, needsApproval } = getOriginalFunctions(tool);
    const caller = tool.experimental_toolCaller;
    if (!execute)
      throw createUngatableToolError(name, "it has no execute function, so it runs outside this process");
    gate.checkSchema(name, asSchema(tool.inputSchema as FlexibleSchema).jsonSchema);
    return copyWith(tool, {
      execute: markGuarded(guardExecute(guard, name, tool, execute, streaming.includes(name)), gate),
      needsApproval: guard.approval === "defer" ? guardApproval(guard, name, needsApproval) : needsApproval,
      // For a tool that calls other tools, such as code mode, the SDK executes the result of `bind`.
      ...(caller?.bind && {
        experimental_toolCaller: {
          ...caller,
          bind: (callable: unknown) => guardTool(name, caller.bind?.(callable) ?? tool),
        },
      }),
    });
  }

  const entries = Object.entries(tools as Record<string, AiTool>);
  return Object.fromEntries(entries.map(([name, tool]) => [name, guardTool(name, tool)])) as Tools;
}
