import {
  type JSONRPCMessage,
  type JSONRPCRequest,
  type JSONRPCResponse,
  type RequestId,
  SdkHttpError,
  StreamableHTTPClientTransport,
} from "@modelcontextprotocol/client";
import { isObject } from "@spanward/common/objects";
import { CALL_TOOL, isStatelessRequest, LIST_TOOLS } from "../messages.ts";
import type { ReadCredentials } from "./credentials.ts";
import { createParameterHeaders } from "./parameter-headers.ts";
import type { Upstream, UpstreamConnection, UpstreamListener } from "./types.ts";

const TERMINATE_TIMEOUT_MS = 1000;

/** Later messages wait until these are delivered, because separate HTTP requests have no order. */
const HANDSHAKE_METHODS = new Set(["initialize", "notifications/initialized"]);

class HttpConnection implements UpstreamConnection {
  readonly #transport: StreamableHTTPClientTransport;
  readonly #listener: UpstreamListener;
  readonly #inputSchemas: Map<unknown, unknown>;
  readonly #responseHandlers = new Map<RequestId | undefined, (response: JSONRPCResponse) => void>();
  #handshake: Promise<unknown>;

  constructor(
    transport: StreamableHTTPClientTransport,
    listener: UpstreamListener,
    inputSchemas: Map<unknown, unknown>,
  ) {
    this.#transport = transport;
    this.#listener = listener;
    this.#inputSchemas = inputSchemas;
    transport.onmessage = (message) => {
      if (!("method" in message)) this.#responseHandlers.get(message.id)?.(message);
      listener.onMessage(message);
    };
    this.#handshake = transport.start();
  }

  async send(message: JSONRPCMessage, signal?: AbortSignal): Promise<void> {
    // A response is not queued: the upstream may need it to complete the handshake.
    if (!("method" in message)) return this.#transport.send(message);
    const delivery = this.#handshake.then(() =>
      "id" in message ? this.#sendRequest(message, signal) : this.#transport.send(message),
    );
    if (HANDSHAKE_METHODS.has(message.method)) this.#handshake = delivery.catch(() => {});
    try {
      await delivery;
    } catch (error) {
      if (error instanceof SdkHttpError && error.status === 404 && this.#transport.sessionId)
        this.#listener.onExit("The upstream server ended the session.");
      throw error;
    }
  }

  async close(): Promise<void> {
    const timer = setTimeout(() => this.#transport.close(), TERMINATE_TIMEOUT_MS);
    // If this fails, the upstream expires the session by itself.
    await this.#transport.terminateSession().catch(() => {});
    clearTimeout(timer);
    await this.#transport.close();
  }

  /** Resolves when the response has arrived. */
  #sendRequest(request: JSONRPCRequest, signal: AbortSignal | undefined): Promise<void> {
    const { id, method, params } = request;
    const hasParameterHeaders = method === CALL_TOOL && isStatelessRequest(request);
    const schema = hasParameterHeaders ? this.#inputSchemas.get(params?.name) : undefined;
    return new Promise<void>((resolve, reject) => {
      signal?.throwIfAborted();
      signal?.addEventListener("abort", () => reject(signal.reason), { once: true });
      this.#responseHandlers.set(id, (response) => {
        if ("result" in response) this.#inspectResult(method, response.result);
        resolve();
      });
      const options = {
        ...(signal && { requestSignal: signal }),
        headers: Object.fromEntries(createParameterHeaders(schema, params?.arguments)),
        onRequestStreamEnd: () => reject(new Error("The upstream's stream ended without a response.")),
      };
      this.#transport.send(request, options).catch(reject);
    }).finally(() => this.#responseHandlers.delete(id));
  }

  /** Stores what the headers of later requests depend on. */
  #inspectResult(method: string, { protocolVersion, tools }: Record<string, unknown>): void {
    if (method === "initialize" && typeof protocolVersion === "string")
      this.#transport.setProtocolVersion(protocolVersion);
    if (method === LIST_TOOLS && Array.isArray(tools))
      for (const tool of tools.filter(isObject)) this.#inputSchemas.set(tool.name, tool.inputSchema);
  }
}

function parseEndpoint(text: string): URL {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url?.protocol !== "http:" && url?.protocol !== "https:")
    throw new Error("--to must be an http:// or https:// URL.");
  if (url.username || url.password)
    throw new Error("--to must not contain a user name or password. Use --credential-header.");
  return url;
}

/** An `Authorization` credential that names no scheme is a bearer token. */
const formatHeaderValue = (name: string, credential: string): string =>
  name.toLowerCase() === "authorization" && !credential.includes(" ") ? `Bearer ${credential}` : credential;

/** Credentials are read for each request, so a rotation takes effect when the store's cache expires. */
export async function createHttpUpstream(
  endpoint: string,
  readCredentials: ReadCredentials,
): Promise<Upstream> {
  const url = parseEndpoint(endpoint);
  // Reports a missing credential at start-up.
  await readCredentials();
  async function fetchWithCredentials(input: string | URL, init?: RequestInit): Promise<Response> {
    const headers = new Headers(init?.headers);
    for (const [name, credential] of await readCredentials())
      headers.set(name, formatHeaderValue(name, credential));
    return fetch(input, { ...init, headers });
  }
  const inputSchemas = new Map<unknown, unknown>();
  return {
    transport: "http",
    connect(listener) {
      // The transport follows a redirect only within the origin of `url`.
      const transport = new StreamableHTTPClientTransport(url, { fetch: fetchWithCredentials });
      return new HttpConnection(transport, listener, inputSchemas);
    },
  };
}
