import {
  INTERNAL_ERROR,
  INVALID_REQUEST,
  type JSONRPCMessage,
  type JSONRPCNotification,
  type JSONRPCRequest,
  type JSONRPCResponse,
  METHOD_NOT_FOUND,
  ProtocolError,
  type RequestId,
  SUBSCRIPTION_ID_META_KEY,
  type Transport,
} from "@modelcontextprotocol/server";
import type { Gate, Scope } from "spanward/gate";
import { createMessageGuard, type MessageGuard } from "spanward/mcp";
import { describeError, logMessage } from "./log.ts";
import {
  CALL_TOOL,
  CANCELLED,
  createErrorResponse,
  isStatelessRequest,
  LIST_TOOLS,
  LISTEN,
  PROGRESS,
  STANDARD_METHODS,
  STANDARD_NOTIFICATIONS,
  withMeta,
} from "./messages.ts";
import { WaitProgress } from "./progress.ts";
import { callTool, filterTools } from "./tools.ts";
import type { Upstream, UpstreamConnection } from "./upstream/types.ts";

const MAX_OPEN_REQUESTS = 10_000;

export interface ProxySettings {
  gate: Gate;
  upstream: Upstream;
  scope: Scope;
  approval: "wait" | "defer";
  /** The methods that are forwarded in addition to the standard ones. */
  allowedMethods: ReadonlySet<string>;
}

/** The client's side of a connection. */
export type Downstream = Pick<Transport, "send" | "sessionId">;

/** A client's request that has no response yet. */
interface OpenRequest {
  readonly request: JSONRPCRequest;
  readonly client: Downstream;
  /** Unique on the upstream connection, so that a late response cannot be taken for another request's. */
  readonly upstreamId: number;
  readonly controller: AbortController;
  readonly progress: WaitProgress;
  /** Set once the request has been forwarded. */
  onResponse?: (response: JSONRPCResponse) => void;
}

/** Relays messages between clients and one upstream connection, through the gate and the masker. */
export class McpProxy {
  readonly #settings: ProxySettings;
  readonly #guard: MessageGuard;
  readonly #connection: UpstreamConnection;
  readonly #sessionClient: Downstream | undefined;
  /** By upstream id. */
  readonly #openRequests = new Map<unknown, OpenRequest>();
  /** The ids of the upstream's requests that the client has not answered. */
  readonly #serverRequestIds = new Set<unknown>();
  readonly #runningHandlers = new Set<Promise<void>>();
  #nextUpstreamId = 1;
  #shutdown: Promise<void> | undefined;

  /**
   * `sessionClient` is the only client, where there is a session. Without it, each request has its own client.
   * `onExit` is called if the upstream ends the connection.
   */
  constructor(settings: ProxySettings, onExit: () => void, sessionClient?: Downstream) {
    const { gate, upstream, scope, approval } = settings;
    this.#settings = settings;
    this.#sessionClient = sessionClient;
    this.#guard = createMessageGuard(gate, { scope, approval });
    this.#connection = upstream.connect({
      onMessage: (message) => this.#receiveFromUpstream(message),
      onExit: (reason) => {
        if (this.#shutdown) return;
        logMessage(reason);
        void this.close(reason);
        onExit();
      },
    });
  }

  receive(client: Downstream, sentMessage: JSONRPCMessage): void {
    const message = this.#guard.restoreAliases(sentMessage);
    if (!("method" in message)) {
      if (this.#serverRequestIds.delete(message.id)) this.#sendToUpstream(message);
    } else if ("id" in message) {
      const handler = this.#handleRequest(client, message).finally(() =>
        this.#runningHandlers.delete(handler),
      );
      this.#runningHandlers.add(handler);
    } else if (message.method === CANCELLED) {
      this.cancelRequest(client, message.params?.requestId);
    } else if (
      STANDARD_NOTIFICATIONS.has(message.method) ||
      this.#settings.allowedMethods.has(message.method)
    ) {
      this.#sendToUpstream(message);
    }
  }

  /** Ends the open requests of `client` with the id `requestId`, without a response. */
  cancelRequest(client: Downstream, requestId: unknown): void {
    for (const open of this.#openRequests.values())
      if (open.client === client && open.request.id === requestId) this.#abortRequest(open);
  }

  /** Fails every open request with `reason`. Resolves when their outcomes are recorded and the upstream ends. */
  close(reason = "The gateway is shutting down."): Promise<void> {
    this.#shutdown ??= this.#shutDown(reason);
    return this.#shutdown;
  }

  async #shutDown(reason: string): Promise<void> {
    for (const open of this.#openRequests.values()) {
      this.#abortRequest(open);
      this.#respond(open, createErrorResponse(INTERNAL_ERROR, reason));
    }
    await Promise.all([...this.#runningHandlers, this.#connection.close()]);
  }

  #abortRequest({ request, upstreamId, controller, progress, onResponse }: OpenRequest): void {
    this.#openRequests.delete(upstreamId);
    progress.stop();
    controller.abort();
    // In revision 2026-07-28 over HTTP, closing the request's stream is the cancellation.
    if (!onResponse || (this.#settings.upstream.transport === "http" && isStatelessRequest(request))) return;
    this.#sendToUpstream({ jsonrpc: "2.0", method: CANCELLED, params: { requestId: upstreamId } });
  }

  async #handleRequest(client: Downstream, request: JSONRPCRequest): Promise<void> {
    const [upstreamId, controller] = [this.#nextUpstreamId++, new AbortController()];
    const open: OpenRequest = { request, client, upstreamId, controller, progress: new WaitProgress() };
    this.#openRequests.set(upstreamId, open);
    const response = await this.#computeResponse(open).catch((error) =>
      createErrorResponse(error instanceof ProtocolError ? error.code : INTERNAL_ERROR, describeError(error)),
    );
    open.progress.stop();
    if (this.#openRequests.delete(upstreamId)) this.#respond(open, response);
  }

  /** Returns the masked response. */
  async #computeResponse(open: OpenRequest): Promise<JSONRPCResponse> {
    const { request, client, controller, progress } = open;
    if (this.#shutdown) throw new Error("The connection to the upstream server is closed.");
    if (this.#openRequests.size > MAX_OPEN_REQUESTS)
      throw new ProtocolError(INVALID_REQUEST, `${MAX_OPEN_REQUESTS} requests are already open.`);
    if (request.method === CALL_TOOL) {
      const progressToken = request.params?._meta?.progressToken;
      const mayWait = this.#guard.getAction(String(request.params?.name))?.irreversible !== false;
      if (progressToken !== undefined && mayWait)
        progress.start(progressToken, (notification) => this.#sendToClient(client, notification, request.id));
      return callTool(this.#guard, request, {
        forward: (allowedRequest) => this.#forwardRequest(open, allowedRequest),
        signal: controller.signal,
        caller: client.sessionId,
      });
    }
    if (!STANDARD_METHODS.has(request.method) && !this.#settings.allowedMethods.has(request.method))
      throw new ProtocolError(METHOD_NOT_FOUND, "The gateway forwards this method only with --allow-method.");
    // A check makes the gate follow the documents in force, which may have changed since its last decision.
    if (request.method === LIST_TOOLS) await this.#settings.gate.check({ action: LIST_TOOLS });
    const response = await this.#forwardRequest(open, request);
    if ("result" in response) {
      const { result } = response;
      if (request.method === LIST_TOOLS)
        result.tools = filterTools(this.#guard, this.#settings.gate.mode, result.tools);
      if (result._meta?.[SUBSCRIPTION_ID_META_KEY] !== undefined)
        response.result = withMeta(result, { [SUBSCRIPTION_ID_META_KEY]: request.id });
    }
    return this.#guard.maskMessage(response);
  }

  #forwardRequest(open: OpenRequest, request: JSONRPCRequest): Promise<JSONRPCResponse> {
    const { upstreamId, controller, progress } = open;
    const { signal } = controller;
    progress.stop();
    const message = { ...request, id: upstreamId };
    if (request.params?._meta?.progressToken !== undefined)
      message.params = withMeta(request.params, { progressToken: this.#getUpstreamProgressToken(open) });
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      signal.addEventListener("abort", () => reject(signal.reason), { once: true });
      open.onResponse = resolve;
      this.#connection.send(message, signal).catch((error) => {
        reject(new Error(`The request to the upstream server failed: ${describeError(error)}`));
      });
    });
  }

  /** Clients that share a connection may choose equal tokens. A session's token is kept: a task outlives it. */
  #getUpstreamProgressToken({ request, upstreamId }: OpenRequest): unknown {
    return this.#sessionClient ? request.params?._meta?.progressToken : upstreamId;
  }

  #receiveFromUpstream(message: JSONRPCMessage): void {
    if (!("method" in message)) {
      this.#openRequests.get(message.id)?.onResponse?.(message);
      return;
    }
    if ("id" in message) this.#serverRequestIds.add(message.id);
    else if (this.#relayRequestNotification(message)) return;
    // Nothing says which request this belongs to. Over HTTP, the stream of any open request can carry it.
    const candidates = [...this.#openRequests.values()].filter(
      ({ onResponse, request }) => onResponse && request.method !== LISTEN,
    );
    const open = this.#sessionClient || candidates.length === 1 ? candidates.at(-1) : undefined;
    const client = this.#sessionClient ?? open?.client;
    if (client) this.#sendToClient(client, this.#guard.maskMessage(message), open?.request.id);
  }

  /** Relays a notification that names a client's request, with the client's ids. Returns whether it was one. */
  #relayRequestNotification(notification: JSONRPCNotification): boolean {
    const { method, params = {} } = notification;
    const relay = (open: OpenRequest, clientParams: object) => {
      const masked = this.#guard.maskMessage({ ...notification, params: { ...params, ...clientParams } });
      this.#sendToClient(open.client, masked, open.request.id);
    };
    if (method === PROGRESS) {
      const open = [...this.#openRequests.values()].find(
        (candidate) => this.#getUpstreamProgressToken(candidate) === params.progressToken,
      );
      const progressToken = open?.request.params?._meta?.progressToken;
      if (open) relay(open, { progressToken, ...open.progress.offsetProgress(params) });
      return open !== undefined || !this.#sessionClient;
    }
    if (method === CANCELLED) {
      if (this.#serverRequestIds.delete(params.requestId)) return false;
      // A server ends a subscription by cancelling the client's `subscriptions/listen` request.
      const open = this.#openRequests.get(params.requestId);
      if (open?.request.method === LISTEN) {
        relay(open, { requestId: open.request.id });
        open.onResponse?.(createErrorResponse(INTERNAL_ERROR, "The upstream server ended the subscription."));
      }
      return true;
    }
    const subscriptionId = params._meta?.[SUBSCRIPTION_ID_META_KEY];
    const open = this.#openRequests.get(subscriptionId);
    if (open) relay(open, withMeta(params, { [SUBSCRIPTION_ID_META_KEY]: open.request.id }));
    return subscriptionId !== undefined;
  }

  #respond({ client, request }: OpenRequest, response: JSONRPCResponse): void {
    this.#sendToClient(client, { ...response, id: request.id });
  }

  #sendToClient(client: Downstream, message: JSONRPCMessage, relatedRequestId?: RequestId): void {
    // A send fails only if the client has disconnected, which cancels its requests.
    client.send(message, relatedRequestId === undefined ? {} : { relatedRequestId }).catch(() => {});
  }

  #sendToUpstream(message: JSONRPCMessage): void {
    this.#connection.send(message).catch((error) => {
      if (!this.#shutdown) logMessage(`A message to the upstream server failed: ${describeError(error)}`);
    });
  }
}
