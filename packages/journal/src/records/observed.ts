import { z } from "zod";
import * as field from "./fields.ts";

/** Data from one span. Spans can be lost or forged, so this record never affects permissions or budgets. */
export const observedBody = z.strictObject({
  type: z.literal("observed"),
  /** A span with decision attributes, a tool span without them, or a span that only had secrets masked. */
  kind: z.enum(["decision", "ungated", "masked"]),
  trace_id: field.traceId,
  span_id: field.spanId,
  tool: field.digest.optional(),
  decision: field.verdict.optional(),
  check: field.check.optional(),
  code: field.code.optional(),
  /** The journal position in the span's attributes. */
  witness: z.strictObject({ journal: field.id, seq: field.count, hash: field.hash }).optional(),
  /** The number of masked secrets, by kind. */
  masked: z.record(field.name, field.count).optional(),
});
