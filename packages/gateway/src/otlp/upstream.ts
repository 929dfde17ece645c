import http, {
  type IncomingHttpHeaders,
  type IncomingMessage,
  validateHeaderName,
  validateHeaderValue,
} from "node:http";
import https from "node:https";
import { isSecretName, maskSecrets } from "spanward/mask";
import { type RequestContext, readBody } from "./body.ts";
import { MAX_WRITE_RESPONSE_BYTES } from "./limits.ts";
import { RelayError, type Reply } from "./reply.ts";

export const HEADERS_VARIABLE = "SPANWARD_UPSTREAM_HEADERS";

/**
 * Backends name their authentication headers freely, so every header is forwarded but these: those of one
 * connection or one encoding of the body, and those that carry application data, which would leave unmasked.
 */
const DROPPED_HEADERS = [
  /^(?:host|connection|keep-alive|te|trailer|transfer-encoding|upgrade|expect|accept-encoding|http2-settings)$/,
  /^(?::|content-|grpc-|proxy-)|-bin$/,
  /^(?:cookie|baggage|tracestate|referer|x-http-method-override)$/,
];
const RETURNED_HEADERS = ["content-type", "content-encoding", "retry-after"];
/** Shorter than the 5 seconds after which many servers close an idle connection. */
const IDLE_SOCKET_TIMEOUT_MS = 4000;
const NOT_MODIFIED = 304;
const MIN_SECRET_LENGTH = 8;

export interface UpstreamRequest {
  method: string;
  /** Appended to the upstream's URL. */
  path: string;
  senderHeaders: IncomingHttpHeaders;
  contentHeaders?: Record<string, string>;
  body?: Uint8Array;
}

/** Parses the format of `OTEL_EXPORTER_OTLP_HEADERS`. */
function parseHeaders(text: string): Record<string, string> {
  const entries = text.split(",").filter((entry) => entry.trim());
  return Object.fromEntries(
    entries.map((entry, index) => {
      try {
        const [, name = "", encodedValue = ""] = /^([^=]+)=(.+)$/s.exec(entry.trim()) ?? [];
        const value = decodeURIComponent(encodedValue).trim();
        validateHeaderName(name.trim());
        validateHeaderValue(name, value);
        return [name.trim().toLowerCase(), value];
      } catch {
        throw new Error(
          `Entry ${index + 1} of ${HEADERS_VARIABLE} is not name=value with a percent-encoded value.`,
        );
      }
    }),
  );
}

/** Returns the credentials in `headers`: each token without its scheme, and the password of `Basic`. */
function listSecrets(headers: Record<string, string>): string[] {
  return Object.entries(headers)
    .filter(([name, value]) => isSecretName(name) || maskSecrets(value) !== value)
    .flatMap(([, value]) => {
      const token = value.replace(/^\S+ +/, "");
      return /^basic /i.test(value)
        ? [
            token,
            Buffer.from(token, "base64")
              .toString()
              .replace(/^[^:]*:/, ""),
          ]
        : [token];
    })
    .filter((secret) => secret.length >= MIN_SECRET_LENGTH);
}

function parseUpstreamUrl(text: string): URL {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !/^https?:$/.test(url.protocol)) throw new Error("--to must be an http:// or https:// URL.");
  if (url.username || url.password)
    throw new Error(`--to must not contain credentials. Set ${HEADERS_VARIABLE}.`);
  if (url.search || url.hash) throw new Error("--to must not have a query or a fragment.");
  if (/\/v1\/(?:traces|logs|metrics)\/?$/.test(url.pathname))
    throw new Error(
      "--to must not end in /v1/traces, /v1/logs or /v1/metrics: the relay appends the request's path.",
    );
  return url;
}

/** The one server that the relay sends to. */
export class Upstream {
  readonly url: URL;
  /** Whether the relay adds headers of its own, so that a sender needs no credential. */
  readonly hasOwnHeaders: boolean;
  /** The credentials in those headers. */
  readonly secrets: string[];
  readonly #headers: Record<string, string>;
  readonly #client: typeof http | typeof https;
  readonly #agent: http.Agent;

  constructor(url: string, headers = "") {
    this.url = parseUpstreamUrl(url);
    this.#headers = parseHeaders(headers);
    this.hasOwnHeaders = Object.keys(this.#headers).length > 0;
    this.secrets = listSecrets(this.#headers);
    this.#client = this.url.protocol === "https:" ? https : http;
    this.#agent = new this.#client.Agent({ keepAlive: true, timeout: IDLE_SOCKET_TIMEOUT_MS });
  }

  /** Throws `RelayError` with a retryable status if there is no response, or a redirect. */
  async send(request: UpstreamRequest, context: RequestContext): Promise<Reply> {
    let response: IncomingMessage | undefined;
    try {
      response = await this.#request(request, context.signal);
      const { statusCode: status = 502, headers } = response;
      // Returned to the sender, a redirect would make it send the unmasked body there.
      if (status >= 300 && status < 400 && status !== NOT_MODIFIED)
        throw new RelayError(
          502,
          `The upstream redirected with status ${status}. Set --to to its final URL.`,
        );
      // After a write, an overload error would make the sender repeat what the upstream has accepted.
      const body = request.body
        ? await readBody(response, { signal: context.signal }, MAX_WRITE_RESPONSE_BYTES)
        : await readBody(response, context);
      const returnedHeaders = Object.entries(headers).filter(([name]) => RETURNED_HEADERS.includes(name));
      return { status, headers: Object.fromEntries(returnedHeaders), body: this.#omitSecrets(body) };
    } catch (error) {
      response?.destroy();
      if (context.signal.aborted) throw context.signal.reason;
      if (error instanceof RelayError && error.status !== 413) throw error;
      const cause =
        error instanceof RelayError ? "its response is too large" : (error as NodeJS.ErrnoException).code;
      throw new RelayError(502, `The request to the upstream failed: ${cause}.`);
    }
  }

  close(): void {
    this.#agent.destroy();
  }

  #request({ method, path, senderHeaders, contentHeaders, body }: UpstreamRequest, signal: AbortSignal) {
    const forwardedHeaders = Object.entries(senderHeaders).filter(
      ([name]) => !DROPPED_HEADERS.some((pattern) => pattern.test(name)),
    );
    const options = {
      method,
      path: this.url.pathname.replace(/\/+$/, "") + path,
      headers: { ...Object.fromEntries(forwardedHeaders), ...this.#headers, ...contentHeaders },
      agent: this.#agent,
      signal,
    };
    return new Promise<IncomingMessage>((resolve, reject) => {
      signal.throwIfAborted();
      const outgoing = this.#client.request(this.url, options, (response) => {
        // An upstream that responds early may never read the rest, which would then stay in memory.
        response.once("close", () => outgoing.writableFinished || outgoing.destroy());
        resolve(response);
      });
      outgoing.on("error", reject).end(body);
    });
  }

  /** A backend's error may quote the credential that it refused. */
  #omitSecrets(body: Buffer): Buffer {
    return this.secrets.some((secret) => body.includes(secret)) ? Buffer.alloc(0) : body;
  }
}
