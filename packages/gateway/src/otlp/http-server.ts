import { createServer, type IncomingMessage, type Server } from "node:http";
import { isCompressed, type RequestContext, readBody } from "./body.ts";
import { CONTENT_TYPES, type Encoding, encodeMessage } from "./codec.ts";
import { MAX_BODY_BYTES } from "./limits.ts";
import { createTooLargeError } from "./memory-budget.ts";
import type { Relay, WriteRequest } from "./relay.ts";
import { createJsonReply, RelayError, type Reply } from "./reply.ts";
import { SIGNALS } from "./schema.ts";

/** Longer than the 60 seconds for which common load balancers reuse an idle connection. */
const KEEP_ALIVE_TIMEOUT_MS = 65_000;

interface Route {
  /** Matches `METHOD /path`. */
  pattern: RegExp;
  name: WriteRequest["format"] | "langfuse-read";
  /** Whether the route is refused when the relay would add its own credential. */
  needsSenderCredential?: boolean;
}

/** A request that matches no route is refused, since its body could not be masked. */
const ROUTES: Route[] = [
  ...SIGNALS.map((name) => ({ pattern: new RegExp(`^POST (?:/api/public/otel)?/v1/${name}$`), name })),
  { pattern: /^POST \/api\/public\/ingestion$/, name: "langfuse-batch" },
  { pattern: /^POST \/api\/public\/media$/, name: "langfuse-media" },
  { pattern: /^PATCH \/api\/public\/media\/[\w-]{22}$/, name: "langfuse-body" },
  {
    pattern: /^POST \/api\/public\/(?:v\d\/)?(?:scores|datasets|dataset-items|dataset-run-items)$/,
    name: "langfuse-body",
  },
  { pattern: /^GET \/api\/public\/(?:health|projects|(?:v2\/)?prompts(?:\/.+)?)$/, name: "langfuse-read" },
  { pattern: /^GET \/api\/public\/./, name: "langfuse-read", needsSenderCredential: true },
];

/** An upstream would resolve such a segment, and reach another route than the one that matched. */
const PARENT_SEGMENT = /(?:\/|\\|%2f|%5c)(?:\.|%2e){2}(?:$|\/|\\|;|%2f|%5c)/i;

function getEncoding({ headers }: IncomingMessage): Encoding | undefined {
  const mediaType = headers["content-type"]?.split(";")[0]?.trim().toLowerCase();
  if (mediaType === CONTENT_TYPES.json) return "json";
  return mediaType === CONTENT_TYPES.protobuf || mediaType === "application/protobuf"
    ? "protobuf"
    : undefined;
}

async function relayRequest(
  relay: Relay,
  request: IncomingMessage,
  { route, path, query }: { route: Route | undefined; path: string; query: string },
  context: RequestContext,
): Promise<Reply> {
  const { method = "", headers } = request;
  if (!route)
    throw new RelayError(
      404,
      "The relay has no such route. Send OTLP by POST to /v1/traces, /v1/logs or /v1/metrics.",
    );
  if (route.needsSenderCredential && relay.upstream.hasOwnHeaders)
    throw new RelayError(
      403,
      "The relay's own credential reads only prompts. Send this request to Langfuse directly.",
    );
  if (route.name === "langfuse-read")
    return relay.upstream.send({ method, path: path + query, senderHeaders: headers }, context);

  const encoding = getEncoding(request);
  if (!encoding)
    throw new RelayError(415, `Content-Type must be ${Object.values(CONTENT_TYPES).join(" or ")}.`);
  if (Number(headers["content-length"]) > MAX_BODY_BYTES) throw createTooLargeError();
  const format = route.name;
  const compression = { isCompressed: isCompressed(headers["content-encoding"]) };
  const body = await readBody(request, context);
  return relay.forward({ format, method, path, headers, encoding, ...compression, body }, context);
}

/** OTLP's error body is a `google.rpc.Status` in the encoding of the request. */
function toErrorReply({ status, message }: RelayError, encoding: Encoding | undefined): Reply {
  if (encoding !== "protobuf") return createJsonReply(status, { message });
  return {
    status,
    headers: { "content-type": CONTENT_TYPES.protobuf },
    body: encodeMessage("RpcStatus", { message }),
  };
}

async function getLocalReply(relay: Relay, path: string): Promise<Reply | undefined> {
  if (path === "/health")
    return relay.isDraining
      ? createJsonReply(503, { status: "draining" })
      : createJsonReply(200, { status: "ok" });
  if (path !== "/metrics") return undefined;
  const { registry } = relay.metrics;
  return {
    status: 200,
    headers: { "content-type": registry.contentType },
    body: Buffer.from(await registry.metrics()),
  };
}

export function createHttpServer(relay: Relay): Server {
  return createServer({ keepAliveTimeout: KEEP_ALIVE_TIMEOUT_MS }, async (request, response) => {
    const [, target = "", query = ""] = /^([^?#]*)([^#]*)/.exec(request.url ?? "") ?? [];
    // An endpoint setting that ends in a slash produces a double one.
    const path = target.replace(/^\/+/, "/");
    const route = PARENT_SEGMENT.test(path)
      ? undefined
      : ROUTES.find(({ pattern }) => pattern.test(`${request.method} ${path}`));
    const localReply =
      !route && /^(?:GET|HEAD)$/.test(request.method ?? "") && (await getLocalReply(relay, path));
    const outcome =
      localReply ||
      (await relay.runRequest(route?.name ?? "unknown", response, (context) =>
        relayRequest(relay, request, { route, path, query }, context),
      ));
    const { status, headers, body } =
      outcome instanceof RelayError ? toErrorReply(outcome, getEncoding(request)) : outcome;
    response.writeHead(status, {
      ...outcome.headers,
      ...headers,
      "content-length": body.length,
      ...(relay.isDraining && { connection: "close" }),
    });
    response.end(body);
    // Many senders read the response only after they have written the whole body.
    request.resume();
  });
}
