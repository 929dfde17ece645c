// Masks the requests that Langfuse's SDKs send besides OTLP.
import { isPlainObject } from "@spanward/common/objects";
import type { PayloadMasker } from "spanward/otel";
import { RelayError } from "./reply.ts";

export type LangfuseFormat = "langfuse-body" | "langfuse-batch" | "langfuse-media";

/** The body to forward, or the response to a request that is not forwarded. */
type LangfuseResult = { request: unknown } | { response: unknown };

const SHA256_BASE64 = /^[\w+/-]{43}=$/;
const MEDIA_ID_LENGTH = 22;

function requireObject(value: unknown, name: string): Record<string, unknown> {
  if (isPlainObject(value)) return value;
  throw new RelayError(400, `${name} must be a JSON object.`);
}

/** `value` is one score or item, or an array of them. */
function maskBody(masker: PayloadMasker, value: unknown): unknown {
  const maskItem = (item: unknown) => masker.maskLangfuseBody(requireObject(item, "The body"));
  return Array.isArray(value) ? value.map(maskItem) : maskItem(value);
}

function maskBatch(masker: PayloadMasker, value: unknown): unknown {
  const { batch, ...envelope } = requireObject(value, "The body");
  if (!Array.isArray(batch)) throw new RelayError(400, '"batch" must be an array.');
  return {
    ...masker.maskLangfuseBody(envelope),
    batch: batch.map((event) => {
      const { body, ...fields } = requireObject(event, 'Each item of "batch"');
      return { ...masker.maskLangfuseBody(fields), body: maskBody(masker, body) };
    }),
  };
}

/**
 * The SDK uploads a file directly to storage, under a hash that it has declared, so the file cannot be masked.
 * A response with no `uploadUrl` tells it that the file is already stored, and it uploads nothing.
 */
function handleMedia(masker: PayloadMasker, value: unknown): LangfuseResult {
  const { sha256Hash, ...fields } = requireObject(value, "The body");
  if (typeof sha256Hash !== "string" || !SHA256_BASE64.test(sha256Hash))
    throw new RelayError(400, '"sha256Hash" must be a SHA-256 digest in base64.');
  if (typeof fields.contentType === "string" && masker.allowsUnmaskedMedia(fields.contentType))
    return { request: { ...masker.maskLangfuseBody(fields), sha256Hash } };
  const mediaId = Buffer.from(sha256Hash, "base64").toString("base64url").slice(0, MEDIA_ID_LENGTH);
  return { response: { mediaId, uploadUrl: null } };
}

export function maskLangfuseRequest(
  masker: PayloadMasker,
  format: LangfuseFormat,
  value: unknown,
): LangfuseResult {
  if (format === "langfuse-media") return handleMedia(masker, value);
  return { request: format === "langfuse-batch" ? maskBatch(masker, value) : maskBody(masker, value) };
}
