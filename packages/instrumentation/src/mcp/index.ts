import type { Gate } from "@spanward/gate";
import { InstrumentationError } from "../core/errors.ts";
import { ToolGuard } from "../core/guard.ts";
import type { GuardOptions } from "../core/options.ts";
import { getWrapperGate, markGuarded } from "../core/wrappers.ts";
import { guardRequests } from "./client.ts";
import { isClient, isPeer } from "./protocol.ts";
import { dispatchGuarded } from "./server.ts";
import { checkSchemas, createValidator, isToolServer } from "./tool-schemas.ts";
import { maskTransport } from "./transport.ts";

export { currentCall } from "@spanward/gate/scope";
export type { Denial } from "../core/denial.ts";
export { InstrumentationError } from "../core/errors.ts";
export type { PausedCall } from "../core/options.ts";
export { createMessageGuard, type MessageGuard } from "./message-guard.ts";

/** `Context` is a handler's second argument in a server, and the call's parameters in a client. */
export type GuardToolsOptions<Context = unknown> = GuardOptions<Context>;

/**
 * Puts an `McpServer`, `Server` or `Client` behind the gate, in place: every tool that it has or gets later.
 * Also masks every other message that the server sends, or that the client receives.
 */
export function guardTools<Target extends object, Context = unknown>(
  gate: Gate,
  target: Target,
  options?: GuardToolsOptions<Context>,
): Target {
  const guard = new ToolGuard(gate, options as GuardOptions);
  const tools = isToolServer(target) ? target : undefined;
  const peer: unknown = tools?.server ?? target;
  if (!isPeer(peer)) {
    throw new InstrumentationError(
      "OPTION_INVALID",
      "guardTools needs an McpServer, Server or Client of the MCP SDK.",
    );
  }
  if (getWrapperGate(peer.request) === gate || getWrapperGate(peer._onrequest) === gate) return target;

  if (tools) checkSchemas(guard, tools);
  maskTransport(peer, () => guard);
  if (isClient(peer)) {
    peer.request = markGuarded(guardRequests(guard, peer, peer.request.bind(peer)), gate);
    return target;
  }
  const validate = tools && createValidator(guard, tools);
  const receive = peer._onrequest.bind(peer);
  peer._onrequest = markGuarded(
    (request, ...rest) => dispatchGuarded(guard, peer, request, () => receive(request, ...rest), validate),
    gate,
  );
  return target;
}
