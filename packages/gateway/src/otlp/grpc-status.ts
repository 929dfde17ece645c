// Translates the outcome of an HTTP request for a gRPC sender.
import type { OutgoingHttpHeaders } from "node:http";
import { encodeMessage } from "./codec.ts";
import { RelayError, type Reply } from "./reply.ts";
import { protobufSchema } from "./schema.ts";

const CODES = {
  invalidArgument: 3,
  permissionDenied: 7,
  resourceExhausted: 8,
  failedPrecondition: 9,
  unimplemented: 12,
  unavailable: 14,
  unauthenticated: 16,
};

const CODES_BY_STATUS: Record<number, number> = {
  400: CODES.invalidArgument,
  401: CODES.unauthenticated,
  403: CODES.permissionDenied,
  404: CODES.unimplemented,
  408: CODES.unavailable,
  413: CODES.resourceExhausted,
  415: CODES.unimplemented,
  429: CODES.unavailable,
};

/** `Retry-After` is a number of seconds or a date. Returns `NaN` if it is neither. */
function parseRetryAfter(value = ""): number {
  return /^\d+$/.test(value)
    ? Number(value)
    : Math.max(0, Math.ceil((Date.parse(value) - Date.now()) / 1000));
}

export function toErrorTrailers(outcome: Reply | RelayError): OutgoingHttpHeaders {
  const { status, headers } = outcome;
  const code = CODES_BY_STATUS[status] ?? (status >= 500 ? CODES.unavailable : CODES.failedPrecondition);
  const message =
    outcome instanceof RelayError ? outcome.message : `The upstream responded with status ${status}.`;
  const trailers = { "grpc-status": code, "grpc-message": encodeURI(message) };
  const seconds = parseRetryAfter(headers["retry-after"]);
  if (code !== CODES.unavailable || !Number.isSafeInteger(seconds)) return trailers;
  const retryInfo = encodeMessage("RetryInfo", { retryDelay: { seconds } });
  const details = [{ typeUrl: "type.googleapis.com/google.rpc.RetryInfo", value: retryInfo }];
  return {
    ...trailers,
    "grpc-status-details-bin": encodeMessage("RpcStatus", { code, message, details }).toString("base64"),
    // Python's exporter reads only this one.
    "google.rpc.retryinfo-bin": retryInfo.toString("base64"),
  };
}

/** Returns the export response for a successful `reply`. Some backends, such as Langfuse, respond in JSON. */
export function toExportResponse({ headers, body }: Reply): Buffer {
  try {
    if (!headers["content-type"]?.includes("json"))
      return encodeMessage("ExportResponse", protobufSchema.lookupType("ExportResponse").decode(body));
    const { rejectedSpans, rejectedLogRecords, rejectedDataPoints, errorMessage } = JSON.parse(
      body.toString(),
    ).partialSuccess;
    const rejectedCount = rejectedSpans ?? rejectedLogRecords ?? rejectedDataPoints;
    return encodeMessage("ExportResponse", { partialSuccess: { rejectedCount, errorMessage } });
  } catch {
    // The body reports no partial success, and the status means that the export was accepted.
    return Buffer.alloc(0);
  }
}
