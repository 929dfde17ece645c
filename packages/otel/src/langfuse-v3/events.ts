import { measureJsonBytes } from "../delivery/size.ts";
import { truncateToFit, truncateValue } from "../delivery/truncate.ts";
import { readEnvNumber } from "../env.ts";
import type { CountingMasker } from "../masking/counting-masker.ts";
import { maskRequestBody } from "../masking/request-body.ts";
import type { Attributes } from "../types.ts";

const DEFAULT_MAX_EVENT_BYTES = 1_000_000;
/** The rest of an event is its envelope, and the metadata that marks it as truncated. */
const BODY_SHARE = 0.95;

/** Masks in place every field of `body`, which is the client's own shallow copy of what the app passed. */
export function maskEvent(countingMasker: CountingMasker, body: Attributes): void {
  const copy = maskRequestBody(countingMasker, body);
  for (const key of Object.keys(body)) delete body[key];
  Object.assign(body, copy);
  const counts: Attributes = {};
  countingMasker.writeCounts(body, counts);
  addMetadata(body, counts);
}

/**
 * Truncates `body` to the event size limit. Langfuse would otherwise clear its longest fields, or drop the
 * event.
 */
export function truncateEvent(countingMasker: CountingMasker, body: Attributes): void {
  const maxBytes = (readEnvNumber("LANGFUSE_MAX_EVENT_SIZE_BYTES") ?? DEFAULT_MAX_EVENT_BYTES) * BODY_SHARE;
  const bytes = measureJsonBytes(body);
  if (bytes <= maxBytes) return;
  Object.assign(
    body,
    truncateToFit(maxBytes, measureJsonBytes, (limit) => truncateValue(body, limit)),
  );
  addMetadata(body, { "spanward.truncated": true, "spanward.truncated.original_bytes": bytes });
  countingMasker.diagnostics.addToCounter("spanward.spans.truncated", 1);
}

/** Adds `fields` to `body.metadata`, unless that is a string or an array. */
function addMetadata(body: Attributes, fields: Attributes): void {
  const metadata = body.metadata ?? {};
  if (Object.keys(fields).length > 0 && Object.getPrototypeOf(metadata) === Object.prototype)
    body.metadata = { ...metadata, ...fields };
}
