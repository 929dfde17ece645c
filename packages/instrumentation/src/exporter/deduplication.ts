import type { Fold } from "@spanward/journal";

/** Much larger than a batch processor's queue. The keys use a few megabytes. */
export const MAX_KEY_COUNT = 65_536;
export const EVICTION_THRESHOLD = MAX_KEY_COUNT * 1.125;

/** The range of a record's hash that its key contains: 32 hex digits after `sha256:`. */
const HASH_RANGE = [7, 39] as const;

// The exporter's state is a set of keys for the journal's most recent records.

/** The key of a span that has an `observed` record. */
export const createObservedKey = (traceId: string, spanId: string): string => `o${traceId}${spanId}`;
/** The key of a decision record in the journal. */
export const createDecisionKey = ({ seq, hash }: { seq: number; hash: string }): string =>
  `d${seq} ${hash.slice(...HASH_RANGE)}`;
/** The key of a decision on `action` that was made within the span `spanId`. */
export const createActionKey = (spanId: string, action: string): string => `a${spanId}${action}`;

export function addKey(keys: Set<string>, key: string): void {
  // Evicts in batches, because finding a set's oldest entry is slow after many deletions.
  if (keys.add(key).size < EVICTION_THRESHOLD) return;
  for (const oldest of keys) {
    if (keys.size <= MAX_KEY_COUNT) return;
    keys.delete(oldest);
  }
}

export const deduplicationReducer: Fold<Set<string>> = {
  name: "exporter-1",
  initial: () => new Set(),
  save: (keys) => [...keys].join("\n"),
  load: (saved) => new Set(saved.split("\n")),
  apply(keys, record) {
    if (record.type === "observed") addKey(keys, createObservedKey(record.trace_id, record.span_id));
    if (record.type !== "decision") return;
    addKey(keys, createDecisionKey(record));
    if (record.span_id && record.action) addKey(keys, createActionKey(record.span_id, record.action));
  },
};
