import type { Tool } from "@openai/agents";
import type { ToolGuard } from "../core/guard.ts";
import { copyWith, getWrapperGate } from "../core/wrappers.ts";
import { assertFunctionTool, createGuardedFunctions, getQualifiedName } from "../openai-agents/guard.ts";
import {
  createInstrumentationError,
  type Framework,
  getActiveGuard,
  getClassPrototype,
  markPatched,
} from "./activations.ts";
import { type FrameworkModules, patchInstallations } from "./patch-installations.ts";

/** Cached, because the SDK compares tools by identity between turns. */
const guardedCopies = new WeakMap<Tool, { guard: ToolGuard; copy: Tool }>();

function getGuardedTool(guard: ToolGuard, tool: Tool): Tool {
  if (guard.isExempt(getQualifiedName(tool))) return tool;
  assertFunctionTool(tool);
  if (getWrapperGate(tool.invoke)) return tool;
  let cached = guardedCopies.get(tool);
  if (cached?.guard !== guard) {
    cached = { guard, copy: copyWith(tool, createGuardedFunctions(guard, tool)) };
    guardedCopies.set(tool, cached);
  }
  return cached.copy;
}

/**
 * Patches `Agent.getAllTools`, which supplies all tools, including MCP tools, to each turn, resumed run and
 * realtime session.
 */
function patchModule({ Agent }: Record<string, unknown>): boolean {
  const agentPrototype = getClassPrototype<{ getAllTools?(...args: unknown[]): Promise<Tool[]> }>(Agent);
  if (!agentPrototype || !("asTool" in agentPrototype)) return false;
  const { getAllTools } = agentPrototype;
  if (!getAllTools)
    throw createInstrumentationError("openai-agents", "this version's agents have no `getAllTools`");
  if (!markPatched(agentPrototype)) return true;
  agentPrototype.getAllTools = async function (...args) {
    const tools = await getAllTools.apply(this, args);
    const guard = getActiveGuard("openai-agents");
    return guard ? tools.map((tool) => getGuardedTool(guard, tool)) : tools;
  };
  return true;
}

const MODULES: FrameworkModules = {
  specifierChains: [["@openai/agents-core"], ["@openai/agents", "@openai/agents-core"]],
  // Loading the entry point of either package would install the SDK's default trace exporter.
  internalFiles: { esm: "./agent.mjs", commonJs: "./agent.js" },
  commonJsFiles: { "@openai/agents-core": ["dist/agent"] },
};

export const openaiAgents: Framework = {
  name: "openai-agents",
  patchModule,
  patchInstallations: () => patchInstallations(openaiAgents, MODULES),
};
