import type { Span } from "@opentelemetry/api";
import { isObject } from "@spanward/common/objects";
import { isAsyncIterable } from "@spanward/gate/guard/streams";
import { getRunningCall } from "@spanward/gate/scope";
import type { Scrub } from "../core/content.ts";
import { isDenialText } from "../core/denial.ts";
import type { ToolCall, ToolGuard } from "../core/guard.ts";
import { isControlFlow, scrubGraphValue, scrubToolResult } from "./results.ts";
import { runUnlessSiblingPauses } from "./siblings.ts";

/** The parts of a tool's config that are read here. */
export interface LangChainConfig {
  toolCall?: { id?: string | undefined } | undefined;
  signal?: AbortSignal | undefined;
  configurable?: Record<string, unknown> | undefined;
  interrupt?: ((value: unknown) => unknown) | undefined;
}

interface RunManager {
  runId: string;
  handlers?: { runMap?: Map<string, { otelSpan?: Span }> }[];
}

export type CallFunction = (input: unknown, runManager?: RunManager, config?: LangChainConfig) => unknown;
export type InvokeFunction = (input: unknown, config?: LangChainConfig) => Promise<unknown>;

export interface LangChainTool {
  name: string;
  schema?: unknown;
  responseFormat?: string;
  _call?: CallFunction;
  call?: InvokeFunction;
  invoke: InvokeFunction;
}

/** Wraps a generator's return value so that it can be yielded, because the gate forwards only yielded values. */
class ReturnValue {
  readonly value: unknown;

  constructor(value: unknown) {
    this.value = value;
  }
}

async function* yieldReturnValue(events: AsyncIterable<unknown>) {
  yield new ReturnValue(yield* events as AsyncGenerator);
}

async function* restoreReturnValue(chunks: AsyncIterable<unknown>) {
  let result: unknown;
  for await (const chunk of chunks) {
    if (chunk instanceof ReturnValue) result = chunk.value;
    else yield chunk;
  }
  return result;
}

/** Returns the span that Langfuse's callback handler stores for this run. LangChain sets no active span. */
const getRunSpan = (manager: RunManager | undefined) =>
  manager?.handlers?.map(({ runMap }) => runMap?.get?.(manager.runId)?.otelSpan).find(Boolean);

/** Guards `_call`, which runs after the input is parsed and passed to the callbacks. */
export function guardCall(
  guard: ToolGuard<LangChainConfig>,
  tool: LangChainTool,
  call: CallFunction,
): CallFunction {
  const { masker } = guard.gate;
  const hasArtifact = tool.responseFormat === "content_and_artifact";

  return async (input, runManager, config) => {
    const { toolCall, signal, configurable, interrupt } = config ?? {};
    const toolCallId = toolCall?.id;
    const pause = configurable?.__pregel_checkpointer ? interrupt : undefined;
    const taskNamespace = configurable?.checkpoint_ns;
    const scrubFinalResult = (result: unknown, scrub: Scrub) =>
      scrubToolResult(result, hasArtifact, { masker, scrub, toolCallId });
    let isStreaming = false;
    let controlFlow: unknown;

    const request: ToolCall<LangChainConfig> = {
      name: tool.name,
      args: input,
      id: toolCallId,
      getPosition: () => (typeof taskNamespace === "string" ? taskNamespace : undefined),
      isRestartable: taskNamespace !== undefined,
      signal,
      span: getRunSpan(runManager),
      context: config ?? {},
      scrubResult: (result, scrub) => {
        if (result instanceof ReturnValue) return new ReturnValue(scrubFinalResult(result.value, scrub));
        return isStreaming ? masker.value(result) : scrubFinalResult(result, scrub);
      },
    };

    async function run() {
      const { result, denial, paused } = await guard.run(request, async (args) => {
        try {
          const result = await call.call(tool, args, runManager, config);
          if (!isAsyncIterable(result)) return result;
          isStreaming = true;
          return yieldReturnValue(result);
        } catch (error) {
          if (!isControlFlow(error)) throw error;
          controlFlow = scrubGraphValue(error, { masker, scrub: masker.value, toolCallId });
          return undefined;
        }
      });

      if (controlFlow) throw controlFlow;
      if (paused && pause) {
        // `interrupt` returns once for each earlier resume value, and then throws. The values are ignored.
        for (;;) pause({ type: "spanward_approval", ...paused });
      }
      if (denial) return hasArtifact ? [denial.message, undefined] : denial.message;
      return isAsyncIterable(result) ? restoreReturnValue(result) : result;
    }

    const scratchpad = configurable?.__pregel_scratchpad;
    const mayLoseResult =
      pause && guard.approval === "defer" && !guard.isRepeatable(tool.name) && !getRunningCall();
    if (!mayLoseResult || !isObject(scratchpad) || signal?.aborted) return run();
    return runUnlessSiblingPauses(scratchpad, guard.requestApproval(request).then(Boolean), run);
  };
}

/** Guards a runnable that was made a tool with `asTool`, and so has no `_call`. */
export function guardInvoke(
  guard: ToolGuard<LangChainConfig>,
  tool: LangChainTool,
  invoke: InvokeFunction,
): InvokeFunction {
  return async (input, config) => {
    const toolCall = isObject(input) && input.type === "tool_call" ? input : undefined;
    const call = guardCall(guard, tool, (args) =>
      invoke.call(tool, toolCall ? { ...toolCall, args } : args, config),
    );
    return call(toolCall ? toolCall.args : input, undefined, { ...config, toolCall });
  };
}

type Methods = Record<string, (...args: unknown[]) => unknown>;

/**
 * Returns the base class `Runnable`'s versions of `batch`, `stream` and similar methods, which call `invoke`. A
 * tool from `asTool` overrides them to call the inner runnable directly.
 */
export function getInvokeBasedMethods(tool: object): Methods {
  let base = Object.getPrototypeOf(tool);
  while (base && !Object.hasOwn(base, "asTool")) base = Object.getPrototypeOf(base);
  const names = [
    "batch",
    "stream",
    "_streamIterator",
    "transform",
    "streamEvents",
    "withConfig",
    "withRetry",
    "withListeners",
  ];
  return Object.fromEntries(names.filter((name) => base?.[name]).map((name) => [name, base[name]]));
}

/** Sets the status of a `ToolMessage` that contains a denial to "error", which `_call` cannot do. */
export function markDenial(output: unknown): unknown {
  if (isObject(output) && isDenialText(output.content) && isObject(output.lc_kwargs)) {
    output.status = "error";
    output.lc_kwargs.status = "error";
  }
  return output;
}
