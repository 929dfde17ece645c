import type { Masker } from "@spanward/mask";
import { maskSignalAttributes } from "../masking/attributes.ts";
import { applyDropContent } from "../masking/content.ts";
import type { CountingMasker } from "../masking/counting-masker.ts";
import type { Attributes } from "../types.ts";

const IDS = new Set(["trace_id", "span_id", "parent_id"]);
const TAG_MAPS = new Set(["meta", "metrics"]);

/** Masks in place the object that dd-trace made for export. What it shares with the app is copied. */
export function maskApmSpan(
  countingMasker: CountingMasker,
  span: Attributes & { metrics: Attributes },
): void {
  const { masker } = countingMasker;
  for (const [key, value] of Object.entries(span)) {
    if (IDS.has(key)) continue;
    span[key] = TAG_MAPS.has(key)
      ? maskSignalAttributes(masker, value as Attributes)
      : masker.value(applyDropContent(masker, value));
  }
  countingMasker.writeCounts(span, span.metrics);
}

/** A masked copy of an LLM Observability span or evaluation, with its counts as tags. */
export function maskLlmEvent(countingMasker: CountingMasker, event: Attributes): Attributes {
  const { masker } = countingMasker;
  const copy: Attributes = {};
  for (const [key, value] of Object.entries(applyDropContent(masker, event))) {
    if (key === "tags" && Array.isArray(value)) copy[key] = value.map((tag) => maskTag(masker, String(tag)));
    else copy[key] = IDS.has(key) ? value : masker.value(value);
  }
  const counts: Attributes = {};
  countingMasker.writeCounts(event, counts);
  if (Array.isArray(copy.tags)) copy.tags.push(...Object.entries(counts).map((count) => count.join(":")));
  return copy;
}

/** A tag is `name:value`. */
function maskTag(masker: Masker, tag: string): string {
  const [name = "", value] = tag.split(/:(.*)/s);
  return value === undefined ? masker.text(tag) : `${masker.text(name)}:${masker.field(name, value)}`;
}
