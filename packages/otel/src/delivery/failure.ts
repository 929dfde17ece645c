/**
 * - `too-large`: the request exceeds the backend's size limit.
 * - `overloaded`: the backend responded that the request should be retried later.
 * - `unreachable`: no response arrived.
 * - `rejected`: a retry would fail in the same way.
 */
export type FailureKind = "too-large" | "overloaded" | "unreachable" | "rejected";

export class ExportFailure extends Error {
  readonly kind: FailureKind;
  /** The delay that the backend requested. */
  readonly retryAfterMs: number | undefined;

  constructor(kind: FailureKind, cause: unknown, retryAfterMs?: number) {
    super(`Export failed: ${kind}`, { cause });
    this.kind = kind;
    this.retryAfterMs = retryAfterMs;
  }
}

const HTTP_CONTENT_TOO_LARGE = 413;
const RETRYABLE_HTTP_STATUSES = [429, 502, 503, 504];

// The retryable codes of the OTLP specification.
const GRPC_NO_RESPONSE_CODES = [1, 4]; // CANCELLED, DEADLINE_EXCEEDED
const GRPC_RETRYABLE_CODES = [10, 11, 14, 15]; // ABORTED, OUT_OF_RANGE, UNAVAILABLE, DATA_LOSS
const GRPC_RESOURCE_EXHAUSTED = 8;
/** grpc-js reports its own connection errors as UNAVAILABLE too. */
const GRPC_CONNECTION_ERROR = /No connection established|Connection dropped|Name resolution|ECONN|EPIPE/;
const GRPC_SIZE_ERROR = /larger than|too large|exceeds maximum/i;

const RETRY_INFO_TYPE = "google.rpc.RetryInfo";

interface ExporterError {
  code?: unknown;
  message?: string;
  metadata?: { get?(key: string): (Uint8Array | string)[] };
}

/** Returns `RetryInfo.retry_delay` from the serialized `google.rpc.Status` of a gRPC error. */
function readGrpcRetryDelayMs(error: ExporterError): number | undefined {
  const [status] = error.metadata?.get?.("grpc-status-details-bin") ?? [];
  if (!(status instanceof Uint8Array)) return undefined;
  const typeOffset = new TextDecoder("latin1").decode(status).indexOf(RETRY_INFO_TYPE);
  if (typeOffset < 0) return undefined;
  // After the type URL come the tag and length of `Any.value`, then those of `retry_delay`.
  const durationOffset = typeOffset + RETRY_INFO_TYPE.length + 4;
  const durationLength = status[durationOffset - 3] ? (status[durationOffset - 1] ?? 0) : 0;
  let delayMs = 0;
  let unitMs: number | undefined;
  for (const byte of status.subarray(durationOffset, durationOffset + durationLength)) {
    // `Duration` has two varint fields: seconds (tag 8) and nanoseconds.
    if (unitMs === undefined) unitMs = byte === 8 ? 1000 : 1e-6;
    else {
      delayMs += (byte & 127) * unitMs;
      unitMs = byte < 128 ? undefined : unitMs * 128;
    }
  }
  return delayMs;
}

function classifyGrpcError(error: ExporterError, code: number): ExportFailure {
  const retryAfterMs = readGrpcRetryDelayMs(error);
  const message = error.message ?? "";
  if (code === GRPC_RESOURCE_EXHAUSTED) {
    if (retryAfterMs !== undefined) return new ExportFailure("overloaded", error, retryAfterMs);
    return new ExportFailure(GRPC_SIZE_ERROR.test(message) ? "too-large" : "rejected", error);
  }
  if (GRPC_NO_RESPONSE_CODES.includes(code) || GRPC_CONNECTION_ERROR.test(message))
    return new ExportFailure("unreachable", error);
  return new ExportFailure(
    GRPC_RETRYABLE_CODES.includes(code) ? "overloaded" : "rejected",
    error,
    retryAfterMs,
  );
}

/** Classifies the `error` of a failed export. */
export function classifyExportError(cause: unknown): ExportFailure {
  if (cause instanceof ExportFailure) return cause;
  const error: ExporterError = Object(cause);
  if (error.metadata && typeof error.code === "number") return classifyGrpcError(error, error.code);
  // The fetch transport of edge runtimes reports the status and network errors only in the message.
  if (error.message === "Fetch request errored") return new ExportFailure("unreachable", cause);
  const status = Number(error.code ?? /non-retryable status (\d+)/.exec(error.message ?? "")?.[1]);
  if (status === HTTP_CONTENT_TOO_LARGE) return new ExportFailure("too-large", cause);
  return new ExportFailure(RETRYABLE_HTTP_STATUSES.includes(status) ? "overloaded" : "rejected", cause);
}
