import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { getRequestListener } from "@hono/node-server";
import {
  classifyInboundRequest,
  hostHeaderValidationResponse,
  INTERNAL_ERROR,
  INVALID_REQUEST,
  isJsonContentType,
  localhostAllowedHostnames,
  localhostAllowedOrigins,
  originValidationResponse,
  PARSE_ERROR,
  readRequestBody,
} from "@modelcontextprotocol/server";
import { describeError, logMessage } from "../log.ts";
import { MAX_MESSAGE_BYTES } from "../messages.ts";
import type { ProxySettings } from "../proxy.ts";
import { createHttpError, type HttpExchange } from "./exchange.ts";
import { SessionRouter } from "./sessions.ts";
import { StatelessRouter } from "./stateless.ts";

const HOST = "127.0.0.1";
const PATH = "/mcp";

/** Returns the JSON body of a POST request, or the response that refuses it. */
async function readJsonBody(request: Request): Promise<unknown> {
  if (!isJsonContentType(request.headers.get("content-type")))
    return createHttpError(415, INVALID_REQUEST, "Content-Type must be application/json.");
  const content = await readRequestBody(request, MAX_MESSAGE_BYTES);
  if (content.tooLarge)
    return createHttpError(413, INVALID_REQUEST, `The body exceeds ${MAX_MESSAGE_BYTES} bytes.`);
  try {
    const body: unknown = JSON.parse(content.text);
    return Array.isArray(body) ? createHttpError(400, INVALID_REQUEST, "Batches are not supported.") : body;
  } catch {
    return createHttpError(400, PARSE_ERROR, "The body is not valid JSON.");
  }
}

function classifyExchange({ request: { method, headers }, body }: HttpExchange) {
  const [protocolVersionHeader, mcpMethodHeader] = [
    headers.get("mcp-protocol-version"),
    headers.get("mcp-method"),
  ];
  return classifyInboundRequest({
    httpMethod: method,
    body,
    ...(protocolVersionHeader !== null && { protocolVersionHeader }),
    ...(mcpMethodHeader !== null && { mcpMethodHeader }),
  });
}

/** Serves Streamable HTTP on loopback until `signal` aborts. */
export async function serveHttp(settings: ProxySettings, port: number, signal: AbortSignal): Promise<void> {
  const stopped = once(signal, "abort");
  const sessionRouter = new SessionRouter(settings);
  const statelessRouter = new StatelessRouter(settings);

  async function handleRequest(request: Request, ended: Promise<void>): Promise<Response> {
    // A web page can reach loopback, directly or by DNS rebinding.
    const refusal =
      hostHeaderValidationResponse(request, localhostAllowedHostnames()) ??
      originValidationResponse(request, localhostAllowedOrigins());
    if (refusal) return refusal;
    if (new URL(request.url).pathname !== PATH)
      return createHttpError(404, INVALID_REQUEST, `The endpoint is ${PATH}.`);
    // The adapter creates `request.signal` on first access, and only then reports a disconnection through it.
    request.signal.throwIfAborted();
    const body = request.method === "POST" ? await readJsonBody(request) : undefined;
    if (body instanceof Response) return body;
    if (signal.aborted) return createHttpError(503, INTERNAL_ERROR, "The gateway is shutting down.");
    const exchange = { request, body, ended };
    const route = classifyExchange(exchange);
    if (route.kind === "reject") return createHttpError(route.httpStatus, route.code, route.message);
    if (route.kind === "legacy") return sessionRouter.handleExchange(exchange);
    // Without a session, a notification refers to nothing: a client cancels by closing the request's stream.
    if (route.messageKind === "notification") return new Response(null, { status: 202 });
    return statelessRouter.handleRequest(exchange, route.message, route.classification);
  }

  const server = createServer(
    getRequestListener(
      (request, { outgoing }) =>
        handleRequest(request, new Promise((resolve) => outgoing.once("close", resolve))).catch((error) =>
          createHttpError(500, INTERNAL_ERROR, describeError(error)),
        ),
      { overrideGlobalObjects: false },
    ),
  );
  await once(server.listen(port, HOST), "listening");
  logMessage(`Listening on http://${HOST}:${(server.address() as AddressInfo).port}${PATH}`);
  await stopped;
  server.close();
  await Promise.all([sessionRouter.close(), statelessRouter.close()]);
  server.closeAllConnections();
}
