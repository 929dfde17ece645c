import {
  type JSONRPCErrorResponse,
  type JSONRPCRequest,
  PROTOCOL_VERSION_META_KEY,
} from "@modelcontextprotocol/server";

/** The limit for one message over stdio, and for the body of a client's HTTP request. */
export const MAX_MESSAGE_BYTES = 64 * 1024 * 1024;

export const CALL_TOOL = "tools/call";
export const LIST_TOOLS = "tools/list";
export const LISTEN = "subscriptions/listen";
export const CANCELLED = "notifications/cancelled";
export const PROGRESS = "notifications/progress";

/** The requests of both revisions. Any other method might run a tool, and so is not forwarded. */
export const STANDARD_METHODS: ReadonlySet<string> = new Set([
  "initialize",
  "server/discover",
  "ping",
  LIST_TOOLS,
  CALL_TOOL,
  "resources/list",
  "resources/templates/list",
  "resources/read",
  "resources/subscribe",
  "resources/unsubscribe",
  LISTEN,
  "prompts/list",
  "prompts/get",
  "completion/complete",
  "logging/setLevel",
  "tasks/get",
  "tasks/list",
  "tasks/result",
  "tasks/update",
  "tasks/cancel",
]);

/** A client's notifications, other than `CANCELLED`. */
export const STANDARD_NOTIFICATIONS: ReadonlySet<string> = new Set([
  "notifications/initialized",
  "notifications/roots/list_changed",
  "notifications/tasks/status",
  PROGRESS,
]);

/** Whether `request` uses revision 2026-07-28 or later, which has no handshake and no session. */
export const isStatelessRequest = (request: Pick<JSONRPCRequest, "params">): boolean =>
  request.params?._meta?.[PROTOCOL_VERSION_META_KEY] !== undefined;

export const createErrorResponse = (code: number, message: string): JSONRPCErrorResponse => ({
  jsonrpc: "2.0",
  error: { code, message },
});

export const withMeta = <Fields extends { _meta?: object | undefined }>(
  fields: Fields | undefined,
  meta: Record<string, unknown>,
) => ({ ...fields, _meta: { ...fields?._meta, ...meta } });
