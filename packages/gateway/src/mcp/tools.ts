import {
  INVALID_PARAMS,
  type JSONRPCRequest,
  type JSONRPCResponse,
  ProtocolError,
} from "@modelcontextprotocol/server";
import { isObject } from "@spanward/common/objects";
import type { GateMode } from "spanward/gate";
import type { MessageGuard } from "spanward/mcp";
import { isStatelessRequest } from "./messages.ts";

/** Any other parameter is dropped, so that the upstream reads nothing that the gate has not seen. */
const CALL_PARAMETERS = new Set(["name", "arguments", "_meta", "task", "requestState", "inputResponses"]);

const TASK_NOT_ALLOWED = "A tool whose action has `returns` cannot run as a task.";

/** Go's JSON decoder matches field names in any case, so it could read `Path` where the gate read `path`. */
function hasCaseCollision(args: object): boolean {
  const names = Object.keys(args);
  return new Set(names.map((name) => name.toUpperCase().toLowerCase())).size < names.length;
}

/** Returns `request` with only its standard parameters. Throws if it is not a valid tool call. */
function parseToolCall(request: JSONRPCRequest): JSONRPCRequest {
  const entries = Object.entries(request.params ?? {});
  const params = Object.fromEntries(entries.filter(([name]) => CALL_PARAMETERS.has(name)));
  const args = params.arguments ?? {};
  if (typeof params.name !== "string" || !isObject(args) || Array.isArray(args))
    throw new ProtocolError(INVALID_PARAMS, "`name` must be a string, and `arguments` must be an object.");
  if (hasCaseCollision(args))
    throw new ProtocolError(INVALID_PARAMS, "`arguments` has two names that differ only in case.");
  return { ...request, params };
}

interface CallOptions {
  forward(request: JSONRPCRequest): Promise<JSONRPCResponse>;
  signal: AbortSignal;
  caller: string | undefined;
}

/** Runs a `tools/call` request through the gate, and returns the masked response. */
export async function callTool(
  guard: MessageGuard,
  sentRequest: JSONRPCRequest,
  { forward, signal, caller }: CallOptions,
): Promise<JSONRPCResponse> {
  const request = parseToolCall(sentRequest);
  // A task's result arrives in a later response, which is masked but which `returns` does not filter.
  const forbidsTasks = guard.getAction(request.params?.name as string)?.returns !== undefined;
  if (forbidsTasks && request.params?.task !== undefined)
    throw new ProtocolError(INVALID_PARAMS, TASK_NOT_ALLOWED);
  const { result, error } = await guard.callTool(request, {
    signal,
    caller,
    async forward(allowedRequest) {
      const response = await forward(allowedRequest as JSONRPCRequest);
      const isTask = "result" in response && (response.result.task ?? response.result.taskId) !== undefined;
      if (forbidsTasks && isTask) throw new Error(TASK_NOT_ALLOWED);
      return response;
    },
  });
  if (error !== undefined) return { jsonrpc: "2.0", error } as JSONRPCResponse;
  // A denial is created by the gate, which does not know the revision.
  const defaults = isStatelessRequest(request) && { resultType: "complete" };
  return { jsonrpc: "2.0", id: request.id, result: { ...defaults, ...(result as object) } };
}

/** Returns the entries of a `tools/list` result that the mandate lists, or all of them in observe mode. */
export function filterTools(guard: MessageGuard, mode: GateMode, tools: unknown): unknown[] {
  return (Array.isArray(tools) ? tools : []).flatMap((tool: unknown) => {
    if (!isObject(tool) || typeof tool.name !== "string") return [];
    const action = guard.getAction(tool.name);
    if (!action && mode !== "observe") return [];
    // `returns` removes fields that the schema may require, and a client rejects a result that lacks them.
    const { outputSchema: _, ...toolWithoutOutputSchema } = tool;
    return [action?.returns === undefined ? tool : toolWithoutOutputSchema];
  });
}
