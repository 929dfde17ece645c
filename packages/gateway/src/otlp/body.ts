import type { Readable } from "node:stream";
import { createUnzip } from "node:zlib";
import { MAX_BODY_BYTES } from "./limits.ts";
import { createTooLargeError, type Reservation } from "./memory-budget.ts";
import { RelayError } from "./reply.ts";

const DECOMPRESSION_CHUNK_BYTES = 256 * 1024;

/** The resources of one request. `signal` aborts when its sender disconnects or its timeout expires. */
export interface RequestContext {
  reservation?: Reservation;
  signal: AbortSignal;
}

/**
 * Reads `stream` into a buffer with its own `ArrayBuffer`. On failure the stream stays open, so that the sender can
 * still get a response.
 */
export function readBody(
  stream: Readable,
  { reservation, signal }: RequestContext,
  maxBytes = MAX_BODY_BYTES,
): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const chunks: Buffer[] = [];
    let byteCount = 0;
    const stopReading = () => {
      stream.off("data", onData).off("end", onEnd);
      signal.removeEventListener("abort", onAbort);
      chunks.length = 0;
    };
    const fail = (error: unknown) => {
      stopReading();
      reject(error);
    };
    const onAbort = () => fail(signal.reason);
    const onData = (chunk: Buffer) => {
      try {
        byteCount += chunk.length;
        if (byteCount > maxBytes) throw createTooLargeError();
        reservation?.add(chunk.length);
        chunks.push(chunk);
      } catch (error) {
        fail(error);
      }
    };
    const onEnd = () => {
      const body = Buffer.allocUnsafeSlow(byteCount);
      let offset = 0;
      for (const chunk of chunks) offset += chunk.copy(body, offset);
      stopReading();
      resolve(body);
    };
    signal.addEventListener("abort", onAbort);
    stream.on("data", onData).on("end", onEnd).on("error", fail);
  });
}

/** Returns whether `contentEncoding` names a compression. Throws `RelayError` for an unsupported one. */
export function isCompressed(contentEncoding = "identity"): boolean {
  const name = contentEncoding.toLowerCase();
  if (name === "gzip" || name === "deflate") return true;
  if (name === "identity") return false;
  throw new RelayError(415, "The compression must be gzip, deflate or none.");
}

export async function decompressBody(body: Buffer, context: RequestContext): Promise<Buffer> {
  const stream = createUnzip({ chunkSize: DECOMPRESSION_CHUNK_BYTES }).end(body);
  try {
    return await readBody(stream, context);
  } catch (error) {
    throw error instanceof RelayError
      ? error
      : new RelayError(400, "The body is not valid gzip or deflate data.");
  } finally {
    stream.destroy();
  }
}
