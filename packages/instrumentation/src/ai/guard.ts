import { AsyncLocalStorage } from "node:async_hooks";
import { types } from "node:util";
import { isAsyncIterable } from "@spanward/gate/guard/streams";
import type { ModelMessage } from "ai";
import type { ToolCall, ToolGuard } from "../core/guard.ts";
import { isErrorResult, isMcpResult, scrubMcpResult } from "../mcp/results.ts";
import { getConversationPosition, isResume } from "./conversation.ts";

/** The options that the AI SDK passes to both `execute` and `needsApproval`. */
export interface AiCallContext {
  toolCallId: string;
  messages: ModelMessage[];
  context?: unknown;
  abortSignal?: AbortSignal | undefined;
}

export type AiFunction = (input: unknown, options: AiCallContext) => unknown;

export interface AiTool {
  id?: string;
  inputSchema?: unknown;
  outputSchema?: unknown;
  toModelOutput?: unknown;
  isProviderExecuted?: boolean;
  execute?: AiFunction;
  needsApproval?: boolean | AiFunction | undefined;
  experimental_toolCaller?: { type: string; bind?(tools: unknown): AiTool };
}

/** Marks the SDK's own tool search, which only looks up the other tools' descriptions. */
export const TOOL_SEARCH = Symbol.for("vercel.ai.toolSearch");

/** The key under which a patched `execute` stores the tool's original `execute` and `needsApproval`. */
export const ORIGINAL_FUNCTIONS = Symbol.for("spanward.hooked.v1");

export const getOriginalFunctions = (tool: AiTool): Pick<AiTool, "execute" | "needsApproval"> =>
  (tool.execute && Reflect.get(tool.execute, ORIGINAL_FUNCTIONS)) ?? tool;

/** Non-generator functions that have returned an async iterable before. */
const streamingFunctions = new WeakSet<AiFunction>();

function createToolCall(
  guard: ToolGuard<AiCallContext>,
  name: string,
  args: unknown,
  context: AiCallContext,
): ToolCall<AiCallContext> {
  const { toolCallId: id, messages = [], abortSignal: signal } = context;
  const getPosition = () => {
    const isFromModel = messages.length > 0 && !isResume(messages);
    return isFromModel && guard.isReversible(name) ? undefined : getConversationPosition(messages, id);
  };
  return {
    name,
    args,
    id,
    getPosition,
    signal,
    context,
    // The tools of `@ai-sdk/mcp` return a complete MCP result.
    scrubResult: (result, scrub) =>
      isMcpResult(result) ? scrubMcpResult(result, scrub, guard.gate.masker.value) : scrub(result),
    isErrorResult: (result) => isMcpResult(result) && isErrorResult(result),
  };
}

/**
 * Wraps `execute` in `guard`. The SDK streams only if the wrapper synchronously returns an async iterable,
 * before the gate decides, so `isStreaming` must declare a non-generator function that streams.
 */
export function guardExecute(
  guard: ToolGuard<AiCallContext>,
  name: string,
  tool: AiTool,
  execute: AiFunction,
  isStreaming = false,
): AiFunction {
  const run = async (input: unknown, options: AiCallContext) => {
    const { result, denial } = await guard.run(
      createToolCall(guard, name, input, options),
      (args, { credential }) => execute.call(tool, args, Object.assign({}, options, { credential })),
    );
    // A denial would not match the tool's output type, so it is thrown. The model receives the error.
    if (denial && (tool.outputSchema || tool.toModelOutput)) throw Object.assign(new Error(), denial);
    return denial ?? result;
  };
  return (input, options = {} as AiCallContext) => {
    if (isStreaming || types.isGeneratorFunction(execute) || streamingFunctions.has(execute)) {
      const runInCallerContext = AsyncLocalStorage.snapshot();
      return (async function* () {
        const result = await runInCallerContext(run, input, options);
        if (isAsyncIterable(result)) yield* result;
        else yield result;
      })();
    }
    return run(input, options).then(async (result) => {
      if (!isAsyncIterable(result)) return result;
      streamingFunctions.add(execute);
      let lastChunk: unknown;
      for await (lastChunk of result);
      return lastChunk;
    });
  };
}

/**
 * Returns a `needsApproval` that is true if the gate or the tool requires approval. The framework's approval
 * response only resumes the run.
 */
export function guardApproval(
  guard: ToolGuard<AiCallContext>,
  name: string,
  needsApproval: AiTool["needsApproval"],
): AiFunction {
  return async (input, options) =>
    (await guard.shouldPause(createToolCall(guard, name, input, options))) ||
    (typeof needsApproval === "function" ? needsApproval(input, options) : needsApproval === true);
}
