import { randomUUID } from "node:crypto";
import {
  INTERNAL_ERROR,
  INVALID_REQUEST,
  isInitializeRequest,
  type JSONRPCMessage,
  type RequestId,
  WebStandardStreamableHTTPServerTransport,
} from "@modelcontextprotocol/server";
import { CANCELLED, createErrorResponse } from "../messages.ts";
import { McpProxy, type ProxySettings } from "../proxy.ts";
import { createHttpError, type HttpExchange } from "./exchange.ts";

/** Each session has its own upstream connection, which may be a process. */
const MAX_SESSIONS = 64;
const IDLE_TIMEOUT_MS = 30 * 60_000;
const MAX_CANCELLED_IDS = 1000;

class Session {
  readonly #transport = new WebStandardStreamableHTTPServerTransport({ sessionIdGenerator: () => this.id });
  readonly id = randomUUID();
  readonly #settings: ProxySettings;
  readonly #onClose: (closed: Promise<void>) => void;
  /** A cancellation is a separate HTTP request, so it can arrive before the request that it cancels. */
  readonly #cancelledIds = new Set<unknown>();
  #proxy: McpProxy | undefined;
  #openExchangeCount = 0;
  #idleTimer: NodeJS.Timeout | undefined;
  #isClosed = false;

  constructor(settings: ProxySettings, onClose: (closed: Promise<void>) => void) {
    this.#settings = settings;
    this.#onClose = onClose;
    this.#transport.onmessage = (message, extra) => this.#receive(message, extra?.request?.signal);
    this.#transport.onclose = () => this.close();
  }

  get isIdle(): boolean {
    return this.#openExchangeCount === 0;
  }

  async handleExchange({ request, body, ended }: HttpExchange): Promise<Response> {
    clearTimeout(this.#idleTimer);
    this.#openExchangeCount++;
    void ended.then(() => {
      if (--this.#openExchangeCount === 0 && !this.#isClosed)
        this.#idleTimer = setTimeout(() => this.close(), IDLE_TIMEOUT_MS).unref();
    });
    const response = await this.#transport.handleRequest(request, { parsedBody: body });
    // The transport refused the `initialize` request.
    if (!this.#proxy) this.close();
    return response;
  }

  close(): void {
    if (this.#isClosed) return;
    this.#isClosed = true;
    clearTimeout(this.#idleTimer);
    this.#onClose(Promise.resolve(this.#proxy?.close()).then(() => this.#transport.close()));
  }

  #receive(message: JSONRPCMessage, signal: AbortSignal | undefined): void {
    if (this.#isClosed) return;
    this.#proxy ??= new McpProxy(this.#settings, () => this.close(), this.#transport);
    if ("method" in message && "id" in message) {
      // No event is stored for a resumption, so a client that disconnects can never get the response.
      if (signal?.aborted || this.#cancelledIds.has(message.id)) {
        this.#cancelRequest(message.id);
        return;
      }
      signal?.addEventListener("abort", () => this.#cancelRequest(message.id), { once: true });
    } else if ("method" in message && message.method === CANCELLED) {
      const requestId = message.params?.requestId;
      if (typeof requestId === "string" || typeof requestId === "number") this.#cancelRequest(requestId);
      return;
    }
    this.#proxy.receive(this.#transport, message);
  }

  #cancelRequest(id: RequestId): void {
    const [oldestId] = this.#cancelledIds.add(id);
    if (this.#cancelledIds.size > MAX_CANCELLED_IDS) this.#cancelledIds.delete(oldestId);
    this.#proxy?.cancelRequest(this.#transport, id);
    // The transport releases a request only on its response, which is discarded once the stream is closed.
    this.#transport.closeSSEStream(id);
    this.#transport.send({ ...createErrorResponse(INTERNAL_ERROR, "Cancelled."), id }).catch(() => {});
  }
}

/** Serves the HTTP clients of revisions before 2026-07-28, which have sessions. */
export class SessionRouter {
  readonly #settings: ProxySettings;
  /** In the order of their last use. */
  readonly #sessions = new Map<string, Session>();
  readonly #closingSessions = new Set<Promise<void>>();

  constructor(settings: ProxySettings) {
    this.#settings = settings;
  }

  async handleExchange(exchange: HttpExchange): Promise<Response> {
    const sessionId = exchange.request.headers.get("mcp-session-id");
    if (sessionId === null) return this.#startSession(exchange);
    const session = this.#sessions.get(sessionId);
    if (!session) return createHttpError(404, INVALID_REQUEST, "The session is unknown or has ended.");
    this.#sessions.delete(sessionId);
    this.#sessions.set(sessionId, session);
    return session.handleExchange(exchange);
  }

  async close(): Promise<void> {
    for (const session of this.#sessions.values()) session.close();
    await Promise.all(this.#closingSessions);
  }

  #startSession(exchange: HttpExchange): Response | Promise<Response> {
    if (!isInitializeRequest(exchange.body))
      return createHttpError(400, INVALID_REQUEST, "The Mcp-Session-Id header is required.");
    // Many clients disconnect without ending their session.
    if (this.#sessions.size >= MAX_SESSIONS)
      [...this.#sessions.values()].find(({ isIdle }) => isIdle)?.close();
    if (this.#sessions.size >= MAX_SESSIONS)
      return createHttpError(503, INTERNAL_ERROR, `${MAX_SESSIONS} sessions are already in use.`);
    const session = new Session(this.#settings, (closed) => {
      this.#sessions.delete(session.id);
      this.#closingSessions.add(closed);
      void closed.then(() => this.#closingSessions.delete(closed));
    });
    this.#sessions.set(session.id, session);
    return session.handleExchange(exchange);
  }
}
