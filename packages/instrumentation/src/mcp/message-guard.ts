import { isObject } from "@spanward/common/objects";
import type { Gate, MandateAction } from "@spanward/gate";
import { ToolGuard } from "../core/guard.ts";
import type { GuardOptions } from "../core/options.ts";
import { MessageMasker } from "./message-masker.ts";
import type { McpMessage, McpRequest } from "./protocol.ts";
import { createToolCall, getScrubbedParts, withArguments } from "./results.ts";
import { runRound } from "./rounds.ts";

export interface ForwardOptions {
  /** Sends the allowed request to the server, and resolves with its JSON-RPC response. */
  forward(request: McpRequest): Promise<McpMessage>;
  signal: AbortSignal;
  /** Identifies the client. Only the same caller can continue a multi-round call. */
  caller?: string | undefined;
}

/** What `guardTools` does to an SDK peer, for a proxy that handles JSON-RPC messages itself. */
export interface MessageGuard {
  /** Runs a `tools/call` request through the gate. Resolves with the masked response, without `id`. */
  callTool(request: McpRequest, options: ForwardOptions): Promise<McpMessage>;
  /** Masks any other message from the server. */
  maskMessage<Message extends McpMessage>(message: Message): Message;
  /** Reverses the aliases that masking introduced. Apply it to every message from the client. */
  restoreAliases<Message extends McpMessage>(message: Message): Message;
  /** Returns the mandate's action for the tool `name`, or undefined if the mandate does not list it. */
  getAction(name: string): MandateAction | undefined;
}

/** `content` is optional for some clients, and the mandate's `returns` applies only to a result that has it. */
const addDefaultContent = (result: unknown): unknown =>
  isObject(result) && result.structuredContent !== undefined && !Array.isArray(result.content)
    ? { ...result, content: [] }
    : result;

/** Creates the guard of one connection. */
export function createMessageGuard(
  gate: Gate,
  options?: Pick<GuardOptions, "approval" | "scope" | "onPause">,
): MessageGuard {
  const guard = new ToolGuard(gate, options, "createMessageGuard");
  const connection = {};
  const masker = new MessageMasker(gate, connection);

  async function callTool(request: McpRequest, { forward, signal, caller }: ForwardOptions) {
    const call = { ...createToolCall(request, masker.maskObject), signal, context: request.params };
    let errorResponse: McpMessage | undefined;
    async function execute(args: unknown): Promise<unknown> {
      const { result, error } = await forward(withArguments(request, args));
      if (error === undefined) return addDefaultContent(result);
      errorResponse = { error };
      throw new Error("The server responded with an error.");
    }
    try {
      const { requestState, inputResponses } = request.params ?? {};
      const round = { call, execute, sentArguments: call.args, requestState, inputResponses, caller };
      const result = await runRound(guard, gate, round);
      const scrubbedParts = new WeakSet(getScrubbedParts(result));
      return new MessageMasker(gate, connection, scrubbedParts).maskMessage({ result });
    } catch (error) {
      if (!errorResponse) throw error;
      return masker.maskMessage(errorResponse);
    }
  }

  return {
    callTool,
    maskMessage: (message) => masker.maskMessage(message),
    restoreAliases: (message) => masker.restoreAliases(message),
    getAction: (name) => guard.getAction(name),
  };
}
