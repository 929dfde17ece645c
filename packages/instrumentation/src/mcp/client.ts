import type { ToolGuard } from "../core/guard.ts";
import { MessageMasker } from "./message-masker.ts";
import { CALL_TOOL, type McpRequest, type Peer } from "./protocol.ts";
import { createToolCall, toMcpResult, withArguments } from "./results.ts";
import { runRound } from "./rounds.ts";
import { findValidator } from "./tool-schemas.ts";

/** The last of `rest` is the request options, which may follow a result schema. */
export type SendRequest = (request: McpRequest, ...rest: unknown[]) => Promise<unknown>;

interface RequestOptions {
  signal?: AbortSignal;
  timeout?: number;
  allowInputRequired?: boolean;
}

/** Every way for a client to call a tool, `callTool` and tasks among them, goes through `request`. */
export function guardRequests(guard: ToolGuard, client: Peer, send: SendRequest): SendRequest {
  return async (request, ...rest) => {
    const call =
      request.method === CALL_TOOL &&
      createToolCall(request, new MessageMasker(guard.gate, client).maskObject);
    if (!call || guard.isExempt(call.name)) return send(request, ...rest);

    const { signal, timeout, allowInputRequired }: RequestOptions = rest.at(-1) ?? {};
    // The SDK starts its timer when it sends the request, but `timeout` also applies to the wait for approval.
    const timeoutController =
      timeout === undefined || guard.isReversible(call.name) ? undefined : new AbortController();
    const timer =
      timeoutController &&
      setTimeout(
        () => timeoutController.abort(new DOMException("Request timed out", "TimeoutError")),
        timeout,
      );
    const combinedSignal = timeoutController
      ? AbortSignal.any(signal ? [signal, timeoutController.signal] : [timeoutController.signal])
      : signal;
    try {
      // An in-process server shares this decision, so the gate must check the output of that server's schema.
      const validate = findValidator(guard, client.transport?._otherTransport);
      const sent = validate && structuredClone(call.args);
      const parsed = validate && (await validate(call.name, sent).catch(() => undefined));
      const toolCall = {
        ...call,
        args: parsed ?? call.args,
        signal: combinedSignal,
        context: request.params,
      };
      const execute = (args: unknown) => send(withArguments(request, parsed ? sent : args), ...rest);
      const { requestState, inputResponses } = request.params ?? {};
      // Unless the application sends each round itself, the SDK sends them all within this request.
      if (!allowInputRequired && requestState === undefined && inputResponses === undefined)
        return toMcpResult(await guard.run(toolCall, execute));
      const sentArguments = sent ?? call.args;
      return await runRound(guard, client, {
        call: toolCall,
        execute,
        sentArguments,
        requestState,
        inputResponses,
      });
    } finally {
      clearTimeout(timer);
    }
  };
}
