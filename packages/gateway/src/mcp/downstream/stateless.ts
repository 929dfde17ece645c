import {
  type JSONRPCRequest,
  type MessageClassification,
  PerRequestHTTPServerTransport,
} from "@modelcontextprotocol/server";
import { CALL_TOOL } from "../messages.ts";
import { McpProxy, type ProxySettings } from "../proxy.ts";
import type { HttpExchange } from "./exchange.ts";

/** Serves the HTTP clients of revision 2026-07-28, which have no sessions. */
export class StatelessRouter {
  readonly #settings: ProxySettings;
  readonly #proxies = new Set<McpProxy>();
  /** All requests share one child process. With an HTTP upstream, each has its own connection. */
  #sharedProxy: McpProxy | undefined;

  constructor(settings: ProxySettings) {
    this.#settings = settings;
  }

  async handleRequest(
    { request, ended }: HttpExchange,
    message: JSONRPCRequest,
    classification: MessageClassification,
  ): Promise<Response> {
    const proxy = this.#sharedProxy ?? this.#createProxy();
    // A stream has keep-alive comments, which a call needs while it waits for approval.
    const responseMode = message.method === CALL_TOOL ? "sse" : "auto";
    const transport = new PerRequestHTTPServerTransport({ classification, responseMode });
    transport.onmessage = () => proxy.receive(transport, message);
    transport.onclose = () => proxy.cancelRequest(transport, message.id);
    if (this.#settings.upstream.transport === "http") void ended.then(() => this.#closeProxy(proxy));
    await transport.start();
    return transport.handleMessage(message, { request });
  }

  async close(): Promise<void> {
    await Promise.all([...this.#proxies].map((proxy) => this.#closeProxy(proxy)));
  }

  #createProxy(): McpProxy {
    const proxy: McpProxy = new McpProxy(this.#settings, () => void this.#closeProxy(proxy));
    this.#proxies.add(proxy);
    if (this.#settings.upstream.transport === "stdio") this.#sharedProxy = proxy;
    return proxy;
  }

  async #closeProxy(proxy: McpProxy): Promise<void> {
    if (this.#sharedProxy === proxy) this.#sharedProxy = undefined;
    await proxy.close();
    this.#proxies.delete(proxy);
  }
}
