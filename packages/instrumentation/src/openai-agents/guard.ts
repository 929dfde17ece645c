import type { AsyncLocalStorage } from "node:async_hooks";
import { isDeepStrictEqual } from "node:util";
import type { FunctionTool, RunContext, Tool } from "@openai/agents";
import { isObject } from "@spanward/common/objects";
import { scrubContent } from "../core/content.ts";
import { createUngatableToolError, InstrumentationError } from "../core/errors.ts";
import type { ToolGuard } from "../core/guard.ts";
import { copyWith, markGuarded } from "../core/wrappers.ts";
import { hasDynamicApproval, onParsedInput, parseInput } from "./schema.ts";

interface TraceContext {
  active?: boolean;
  span?: { error: object | null; setError(error: object): void };
}

const TRACE_CONTEXT = Symbol.for("openai.agents.core.asyncLocalStorage");

/**
 * Reimplements the SDK's `getCurrentSpan` on the storage that all its copies share. Importing the SDK in a
 * CommonJS application would load a second copy, which reinstalls the default trace exporter.
 */
function getCurrentSpan(): TraceContext["span"] {
  const storage: AsyncLocalStorage<TraceContext> | undefined = Reflect.get(globalThis, TRACE_CONTEXT);
  const context = storage?.getStore();
  return context?.active ? context.span : undefined;
}

const DEFAULT_ERROR_PREFIX = "An error occurred while running the tool.";

/** Returns the tool's name as in the SDK's spans: `crm.lookup` for a tool in the namespace `crm`. */
export function getQualifiedName(tool: Tool): string {
  const symbol = Object.getOwnPropertySymbols(tool).find(
    (key) => key.description === "functionToolNamespace",
  );
  return symbol ? `${Reflect.get(tool, symbol)}.${tool.name}` : tool.name;
}

function parseJsonOrText(input: string): unknown {
  try {
    return JSON.parse(input);
  } catch {
    return input;
  }
}

/** In strict mode the model sends `null` for a field that it leaves out, and the SDK drops it. */
const omitNulls = (value: unknown): unknown =>
  JSON.parse(JSON.stringify(value), (_, field) => field ?? undefined);

const createArgumentsChangedError = (name: string) =>
  new InstrumentationError(
    "TOOL_CANNOT_BE_GATED",
    `The tool ${name} has not run: its schema changed the arguments after the gate had checked them. Keep @openai/agents out of the bundle, and guard the tool as tool() returned it, so that the gate can apply the schema first.`,
  );

export function assertFunctionTool(tool: Tool): asserts tool is FunctionTool {
  if (tool.type === "function") return;
  throw createUngatableToolError(
    tool.name,
    tool.type === "hosted_tool"
      ? "the provider executes it"
      : `the SDK runs a ${tool.type} tool with no call id or signal, so it cannot be stopped in time`,
  );
}

/** Returns the guarded replacements for the `invoke` and `needsApproval` of `tool`. */
export function createGuardedFunctions(guard: ToolGuard<RunContext>, tool: FunctionTool) {
  const { masker } = guard.gate;
  const original = { invoke: tool.invoke, needsApproval: tool.needsApproval };
  const isDeferred = guard.approval === "defer";
  const name = getQualifiedName(tool);

  const invoke: FunctionTool["invoke"] = async (context, input, details) => {
    const detailsCopy = copyWith(details ?? {}, {});
    const parsed = parseInput(original, input);
    if (parsed && !parsed.result.success) {
      // The SDK returns a validation error without executing, so no decision or approval is needed.
      parsed.setPreparedInput(detailsCopy, parsed.result);
      return original.invoke.call(tool, context, input, detailsCopy);
    }
    const args = parsed?.result.success ? parsed.result.value : parseJsonOrText(input);
    const id = details?.toolCall?.callId;
    const span = getCurrentSpan();
    const earlierError = span?.error;
    const { result, denial } = await guard.run(
      {
        name,
        args,
        id,
        // A reversible call is resumed only after the tool's `needsApproval`. An irreversible call is
        // deduplicated by its signed approval.
        getPosition: () =>
          guard.isReversible(name) && id && context.isToolApproved({ toolName: name, callId: id })
            ? (details?.toolCall?.id ?? "")
            : undefined,
        isRestartable: details?.resumeState !== undefined,
        signal: details?.signal,
        context,
        scrubResult: scrubContent,
        // `tool()` catches the error, records it on the span and returns an error message.
        isErrorResult: (result) =>
          span?.error !== earlierError ||
          (typeof result === "string" && result.startsWith(DEFAULT_ERROR_PREFIX)),
      },
      async (allowedArgs, { credential }) => {
        parsed?.setPreparedInput(detailsCopy, { success: true, value: allowedArgs });
        // Non-enumerable, because the SDK attaches `details` to its errors.
        Object.defineProperty(detailsCopy, "credential", { value: credential, configurable: true });
        let mismatchError: Error | undefined;
        if (!parsed && guard.dependsOnArguments(name))
          onParsedInput(detailsCopy, (value) => {
            if (isDeepStrictEqual(omitNulls(value), omitNulls(allowedArgs))) return;
            mismatchError = createArgumentsChangedError(name);
            throw mismatchError;
          });
        try {
          const text = !parsed && isObject(args) ? JSON.stringify(allowedArgs) : input;
          const result = await original.invoke.call(tool, context, text, detailsCopy);
          // `tool()` has caught the error, and its message would tell the model to retry.
          if (mismatchError) throw mismatchError;
          return result;
        } finally {
          if (span?.error && span.error !== earlierError) span.setError(masker.value(span.error));
        }
      },
    );
    return denial ? denial.message : result;
  };

  const needsApproval: FunctionTool["needsApproval"] = async (context, sentArgs, id) => {
    const result = parseInput(original, JSON.stringify(sentArgs))?.result ?? {
      success: true,
      value: sentArgs,
    };
    if (!result.success) return false;
    const args = result.value as typeof sentArgs;
    return (
      (isDeferred && (await guard.shouldPause({ name, args, id, context }))) ||
      original.needsApproval.call(tool, context, args, id)
    );
  };

  return {
    invoke: markGuarded(invoke, guard.gate),
    ...((isDeferred || hasDynamicApproval(original)) && { needsApproval }),
  };
}
