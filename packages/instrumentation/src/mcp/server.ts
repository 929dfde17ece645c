import type { ToolContext } from "@spanward/gate";
import type { ToolGuard } from "../core/guard.ts";
import { getWrapperGate, markGuarded } from "../core/wrappers.ts";
import { MessageMasker } from "./message-masker.ts";
import { CALL_TOOL, type Handler, type McpRequest, type Peer } from "./protocol.ts";
import { createErrorResult, createToolCall, toMcpResult, withArguments } from "./results.ts";
import { runRound } from "./rounds.ts";
import type { Validate } from "./tool-schemas.ts";
import { markScrubbed } from "./transport.ts";

function guardHandler(guard: ToolGuard, server: Peer, handler: Handler, validate?: Validate): Handler {
  return async (request, extra) => {
    const sentCall = createToolCall(request, new MessageMasker(guard.gate, server).maskObject);
    if (guard.isExempt(sentCall.name)) return handler(request, extra);
    let sent: unknown;
    let parsed: unknown;
    try {
      // The handler parses the arguments again, so it receives a private copy of the same input.
      sent = validate && structuredClone(request.params?.arguments);
      parsed = await validate?.(sentCall.name, sent);
    } catch (error) {
      // An invalid call cannot run, so it needs no decision or approval.
      return createErrorResult(
        guard.gate.masker.text(error instanceof Error ? error.message : String(error)),
      );
    }

    const { mcpReq, sessionId, http } = extra;
    // Without a session, a client's cancellation reaches another server instance, and a wait would outlive it.
    const receivesCancellation = sessionId !== undefined || !(extra.requestInfo ?? http);
    const call = {
      ...sentCall,
      args: parsed ?? sentCall.args,
      approval: guard.approval === "wait" && receivesCancellation ? "wait" : "defer",
      signal: extra.signal ?? mcpReq?.signal,
      context: extra,
      scrubsShared: true,
    } as const;
    const execute = (args: unknown, { credential }: ToolContext) =>
      handler(withArguments(request, parsed === undefined ? args : sent), { ...extra, ...{ credential } });
    // SDK 1 has no multi-round calls.
    if (!mcpReq) return markScrubbed(toMcpResult(await guard.run(call, execute)));
    return runRound(guard, guard.gate, {
      call,
      execute,
      sentArguments: sent ?? sentCall.args,
      requestState: mcpReq.requestState?.(),
      inputResponses: mcpReq.inputResponses,
      caller: [sessionId, http?.authInfo?.clientId],
    }).then(markScrubbed);
  };
}

/** Guards whichever handler `dispatch` finds for the request, however and whenever it was registered. */
export function dispatchGuarded(
  guard: ToolGuard,
  peer: Peer,
  { method }: McpRequest,
  dispatch: () => unknown,
  validate?: Validate,
): unknown {
  const handlers = peer._requestHandlers;
  const registeredHandler = handlers.get(method);
  const handler = registeredHandler ?? peer.fallbackRequestHandler;
  if (!handler || method !== CALL_TOOL || getWrapperGate(handler) === guard.gate) return dispatch();
  handlers.set(method, markGuarded(guardHandler(guard, peer, handler, validate), guard.gate));
  try {
    // The SDK looks the handler up synchronously.
    return dispatch();
  } finally {
    if (registeredHandler) handlers.set(method, registeredHandler);
    else handlers.delete(method);
  }
}
