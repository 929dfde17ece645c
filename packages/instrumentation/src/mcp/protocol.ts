import { isObject } from "@spanward/common/objects";

/** A JSON-RPC request, notification or response. */
export interface McpMessage {
  id?: unknown;
  method?: string;
  params?: Record<string, unknown>;
  result?: unknown;
  error?: unknown;
}

export interface McpRequest extends McpMessage {
  method: string;
  params?: Record<string, unknown> & { _meta?: Record<string, unknown> };
}

export interface Transport {
  send(message: McpMessage, ...rest: unknown[]): Promise<void>;
  /** The other end of an in-memory transport. */
  _otherTransport?: object;
}

/** A handler's second argument. `mcpReq` and `http` belong to SDK 2; `signal` and `requestInfo` to SDK 1. */
export interface HandlerContext {
  sessionId?: string;
  signal?: AbortSignal;
  requestInfo?: unknown;
  mcpReq?: { signal: AbortSignal; inputResponses?: unknown; requestState?(): unknown };
  http?: { authInfo?: { clientId?: string } };
}

export type Handler = (request: McpRequest, context: HandlerContext) => unknown;

/** The SDK's `Protocol`, the base class of `Client` and `Server`. */
export interface Peer {
  _requestHandlers: Map<string, Handler>;
  _responseHandlers: Map<number, object>;
  fallbackRequestHandler?: Handler;
  transport?: Transport;
  connect(transport: Transport, ...rest: unknown[]): unknown;
  request(request: McpRequest, ...rest: unknown[]): Promise<unknown>;
  notification(notification: McpMessage, ...rest: unknown[]): unknown;
  _onrequest(request: McpRequest, ...rest: unknown[]): unknown;
  _onresponse(response: McpMessage, ...rest: unknown[]): unknown;
  _onnotification(notification: McpMessage, ...rest: unknown[]): unknown;
}

export const CALL_TOOL = "tools/call";

/** JSON-RPC has three kinds of message, and every inbound message reaches one of these methods. */
export const RECEIVE_METHODS = ["_onrequest", "_onresponse", "_onnotification"] as const;

export const hasReceiveMethods = (value: object): boolean =>
  RECEIVE_METHODS.every((name) => typeof Reflect.get(value, name) === "function");

export const isPeer = (value: unknown): value is Peer =>
  isObject(value) &&
  value._requestHandlers instanceof Map &&
  value._responseHandlers instanceof Map &&
  hasReceiveMethods(value);

export const isClient = (peer: object): boolean => "callTool" in peer;

/** Whether `result` ends one round of a multi-round request (revision 2026-07-28). */
export const isInputRequired = (result: unknown): result is { requestState?: unknown } =>
  isObject(result) && result.resultType === "input_required";
