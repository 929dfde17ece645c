import type { Masker } from "@spanward/mask";
import type { FinishedSpan } from "./span.ts";

const KIND_PREFIX = "spanward.masked.kind.";
const KIND_PATTERN = /^[a-z0-9][a-z0-9-]{0,63}$/;
const MAX_KINDS = 64;

/**
 * Returns the number of secrets of each kind in `span`: a masking processor's counts, or else, if `shouldScan`
 * is true, those that `masker` detects.
 */
export function countSecrets(
  span: FinishedSpan,
  masker: Masker,
  shouldScan: boolean,
): Record<string, number> | undefined {
  const counts = new Map<string, number>();
  const addCount = (kind: string, count: number) => {
    if (KIND_PATTERN.test(kind) && (counts.has(kind) || counts.size < MAX_KINDS))
      counts.set(kind, (counts.get(kind) ?? 0) + count);
  };

  if (span.attributes["spanward.masked.count"] !== undefined) {
    for (const [key, count] of Object.entries(span.attributes)) {
      if (!key.startsWith(KIND_PREFIX) || !Number.isSafeInteger(count) || Number(count) <= 0) continue;
      // Attribute names are untrusted, and must not bring a secret into the journal.
      const kind = key.slice(KIND_PREFIX.length);
      if (masker.text(kind) === kind) addCount(kind, Number(count));
    }
  } else if (shouldScan) {
    const countingMasker = masker.observe({ onSecret: ({ kind }) => addCount(kind, 1) });
    for (const text of [span.name, span.status.message, ...span.events.map(({ name }) => name)])
      if (text) countingMasker.text(text);
    for (const { attributes = {} } of [span, ...span.events, ...span.links])
      for (const [key, value] of Object.entries(attributes)) countingMasker.field(key, value);
  }
  return counts.size > 0 ? Object.fromEntries(counts) : undefined;
}
