// Unary gRPC on Node's HTTP/2 server. `@grpc/grpc-js` buffers a whole message before a handler can refuse it,
// so its memory would grow with the number of senders.
import {
  constants,
  createServer,
  type Http2Server,
  type IncomingHttpHeaders,
  type ServerHttp2Stream,
} from "node:http2";
import { isCompressed, type RequestContext, readBody } from "./body.ts";
import { toErrorTrailers, toExportResponse } from "./grpc-status.ts";
import { MAX_BODY_BYTES, MIB } from "./limits.ts";
import type { Relay } from "./relay.ts";
import { RelayError, type Reply } from "./reply.ts";
import type { Signal } from "./schema.ts";

/** One byte that flags compression, and four of length. */
const FRAME_HEADER_BYTES = 5;
const MAX_CONCURRENT_STREAMS = 256;
/** HTTP/2's default of 64 KiB would need a round trip for each 64 KiB of a batch. */
const FLOW_CONTROL_WINDOW_BYTES = MIB;

const SIGNALS_BY_METHOD = new Map<string | undefined, Signal>([
  ["/opentelemetry.proto.collector.trace.v1.TraceService/Export", "traces"],
  ["/opentelemetry.proto.collector.logs.v1.LogsService/Export", "logs"],
  ["/opentelemetry.proto.collector.metrics.v1.MetricsService/Export", "metrics"],
]);

const RESPONSE_HEADERS = {
  ":status": 200,
  "content-type": "application/grpc",
  "grpc-accept-encoding": "identity,gzip,deflate",
};

async function relayCall(
  relay: Relay,
  stream: ServerHttp2Stream,
  headers: IncomingHttpHeaders,
  context: RequestContext,
): Promise<Reply> {
  const signal = SIGNALS_BY_METHOD.get(headers[":path"]);
  if (!signal)
    throw new RelayError(404, "The relay serves only OTLP's Export methods for traces, logs and metrics.");
  const hasCompression = isCompressed(headers["grpc-encoding"]?.toString());
  const frame = await readBody(stream, context, MAX_BODY_BYTES + FRAME_HEADER_BYTES);
  const body = frame.subarray(FRAME_HEADER_BYTES);
  if (frame.length < FRAME_HEADER_BYTES || frame.readUInt32BE(1) !== body.length)
    throw new RelayError(400, "The call must contain exactly one gRPC message.");
  if (frame[0] !== 0 && !hasCompression)
    throw new RelayError(400, "A compressed message needs grpc-encoding.");
  const path = `/v1/${signal}`;
  return relay.forward(
    {
      format: signal,
      method: "POST",
      path,
      headers,
      encoding: "protobuf",
      isCompressed: frame[0] !== 0,
      body,
    },
    context,
  );
}

function sendOutcome(stream: ServerHttp2Stream, outcome: Reply | RelayError): void {
  if (stream.destroyed || stream.closed) return;
  if (outcome instanceof RelayError || outcome.status >= 300) {
    stream.respond({ ...RESPONSE_HEADERS, ...toErrorTrailers(outcome) }, { endStream: true });
    // Tells a sender that is still writing to stop.
    stream.resume().close(constants.NGHTTP2_NO_ERROR);
    return;
  }
  const message = toExportResponse(outcome);
  const frameHeader = Buffer.alloc(FRAME_HEADER_BYTES);
  frameHeader.writeUInt32BE(message.length, 1);
  stream.respond(RESPONSE_HEADERS, { waitForTrailers: true });
  stream.once("wantTrailers", () => stream.sendTrailers({ "grpc-status": 0 }));
  stream.end(Buffer.concat([frameHeader, message]));
}

export function createGrpcServer(relay: Relay): Http2Server {
  const server = createServer({
    settings: { maxConcurrentStreams: MAX_CONCURRENT_STREAMS, initialWindowSize: FLOW_CONTROL_WINDOW_BYTES },
  });
  server.on("session", (session) => session.setLocalWindowSize(FLOW_CONTROL_WINDOW_BYTES));
  server.on("stream", async (stream, headers) => {
    // A reset also closes the stream, which aborts the request.
    stream.on("error", () => {});
    const route = SIGNALS_BY_METHOD.get(headers[":path"]) ?? "unknown";
    sendOutcome(
      stream,
      await relay.runRequest(route, stream, (context) => relayCall(relay, stream, headers, context)),
    );
  });
  return server;
}
