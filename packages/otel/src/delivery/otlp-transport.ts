// The only module that depends on the internals of the official OTLP exporters (0.2xx and 0.3xx).
import type { SpanExporter } from "../types.ts";
import { ExportFailure } from "./failure.ts";
import { getNodeProcess } from "./process-state.ts";

interface TransportResponse {
  status: "success" | "failure" | "retryable";
  error?: Error;
  retryInMillis?: number;
}

interface GrpcClient {
  export(...parameters: unknown[]): { cancel(): void; once(event: "status", listener: () => void): void };
}

type Headers = Record<string, string>;

interface Transport {
  send(body: Uint8Array, timeoutMs: number): Promise<TransportResponse>;
  shutdown(): void;
  /** The wrapped transport, if this one adds retries. */
  _transport?: Transport;
  _utils?: { agent?: { destroy?(): void } } | null;
  _parameters?: {
    grpcPath?: string;
    headers?: () => Headers | Promise<Headers>;
    agentFactory?: (protocol: string) => unknown;
  };
}

interface ExporterInternals {
  /** The OTLP exporter inside Langfuse's size-limited exporter. */
  delegate?: ExporterInternals;
  _delegate?: { _transport?: Transport; _timeout?: number };
}

/** Below the 10 s within which the process must exit, because an open request keeps it alive. */
export const DEFAULT_REQUEST_TIMEOUT_MS = 7000;
/** The transport's own timer also counts time in which the event loop is blocked, so it is only a fallback. */
const FALLBACK_TIMEOUT_FACTOR = 4;

/** Makes one attempt per export and can abort it. The SDK's retrying transport hides `Retry-After`. */
export class SingleAttemptTransport implements Transport {
  readonly timeoutMs: number;
  readonly #transport: Transport;
  readonly #grpcCalls = new Set<{ cancel(): void }>();

  constructor(transport: Transport, timeoutMs: number) {
    this.#transport = transport;
    this.timeoutMs = timeoutMs;
    if (transport._parameters?.grpcPath) this.#trackGrpcCalls();
  }

  async send(body: Uint8Array): Promise<TransportResponse> {
    const response = await this.#transport.send(body, this.timeoutMs * FALLBACK_TIMEOUT_FACTOR);
    if (response.status !== "retryable") return response;
    const error = response.error
      ? new ExportFailure("unreachable", response.error)
      : new ExportFailure("overloaded", "HTTP status 429, 502, 503 or 504", response.retryInMillis);
    return { status: "failure", error };
  }

  shutdown(): void {
    this.#transport.shutdown();
  }

  /** Closes every in-flight request, which releases its body and lets the process exit. */
  abortRequests(): void {
    this.#transport._utils?.agent?.destroy?.();
    for (const call of this.#grpcCalls) call.cancel();
  }

  /** Removes the headers that `isExcluded` selects, and the TLS files that the exporter was built with. */
  removeSettings(isExcluded: (headerName: string) => boolean): void {
    const parameters = this.#transport._parameters;
    const node = getNodeProcess();
    const getHeaders = parameters?.headers;
    if (!node || !getHeaders) return;
    parameters.headers = async () =>
      Object.fromEntries(Object.entries(await getHeaders()).filter(([name]) => !isExcluded(name)));
    parameters.agentFactory = (protocol) =>
      new (node.getBuiltinModule(protocol === "http:" ? "node:http" : "node:https") as HttpModule).Agent({
        keepAlive: true,
      });
  }

  /** The gRPC transport creates its client lazily and discards the handle of each call. */
  #trackGrpcCalls(): void {
    let currentClient: GrpcClient | undefined;
    Object.defineProperty(this.#transport, "_client", {
      get: () => currentClient,
      set: (client?: GrpcClient) => {
        currentClient = client;
        if (!client) return;
        const startCall = client.export.bind(client);
        client.export = (...parameters) => {
          const call = startCall(...parameters);
          this.#grpcCalls.add(call);
          call.once("status", () => this.#grpcCalls.delete(call));
          return call;
        };
      },
    });
  }
}

type HttpModule = typeof import("node:http");

/** Replaces the transport of an official OTLP exporter. Returns `undefined` for any other exporter. */
export function installSingleAttemptTransport(exporter: SpanExporter): SingleAttemptTransport | undefined {
  const internals = exporter as ExporterInternals;
  const delegate = (internals.delegate ?? internals)._delegate;
  const current = delegate?._transport;
  if (current instanceof SingleAttemptTransport) return current;
  if (typeof current?.send !== "function" || !delegate?._timeout) return undefined;
  const transport = new SingleAttemptTransport(current._transport ?? current, delegate._timeout);
  delegate._transport = transport;
  return transport;
}
