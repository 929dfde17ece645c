import type { Attributes, ReadableSpan } from "../types.ts";
import { estimateEncodedBytes } from "./size.ts";

/** Long enough for every id and witness attribute. */
const MIN_LENGTH = 128;
const TRUNCATION_MARKER = /\[TRUNCATED:(\d+) characters\]$/;
const ORIGINAL_BYTES_ATTRIBUTE = "spanward.truncated.original_bytes";

interface TruncationLimit {
  /** The maximum number of characters in a string, and of items in an array or object. */
  length: number;
  /** Whether a JSON string is truncated inside its values, so that it still parses. */
  keepJson: boolean;
}

function truncateText(text: string, limit: TruncationLimit): string {
  if (text.length <= limit.length) return text;
  if (limit.keepJson && (text.startsWith("[") || text.startsWith("{"))) {
    try {
      return JSON.stringify(truncateValue(JSON.parse(text), limit));
    } catch {
      // `text` is not valid JSON.
    }
  }
  // A span is truncated again after a 413 response. The marker then counts both truncations.
  const marker = TRUNCATION_MARKER.exec(text);
  const content = text.slice(0, marker?.index);
  const prefix = content.slice(0, limit.length).replace(/[\ud800-\udbff]$/, "");
  return `${prefix}[TRUNCATED:${content.length - prefix.length + Number(marker?.[1] ?? 0)} characters]`;
}

export function truncateValue<T>(value: T, limit: TruncationLimit): T {
  if (typeof value === "string") return truncateText(value, limit) as T;
  if (value instanceof Uint8Array) return value.slice(0, limit.length) as T;
  if (Array.isArray(value))
    return value.slice(0, limit.length).map((item) => truncateValue(item, limit)) as T;
  if (typeof value !== "object" || value === null || "toJSON" in value) return value;
  const entries = Object.entries(value).filter(
    ([key], index) => index < limit.length || key.startsWith("spanward."),
  );
  return Object.fromEntries(
    entries.map(([key, item]) => [truncateText(key, limit), truncateValue(item, limit)]),
  ) as T;
}

/** Halves the length limit until the result of `truncate` is at most `maxBytes`. Short values are kept. */
export function truncateToFit<T>(
  maxBytes: number,
  measureBytes: (candidate: T) => number,
  truncate: (limit: TruncationLimit) => T,
) {
  for (const keepJson of [true, false]) {
    for (let length = Math.floor(maxBytes * 0.9); length >= MIN_LENGTH; length >>= 1) {
      const candidate = truncate({ length, keepJson });
      if (measureBytes(candidate) <= maxBytes) return candidate;
    }
  }
  return undefined;
}

export const isTruncated = (span: ReadableSpan): boolean => ORIGINAL_BYTES_ATTRIBUTE in span.attributes;

/**
 * Returns a copy of `span`, whose size is `bytes`, truncated to `maxBytes`. The copy has the same `resource`
 * and own symbol properties. `span` must already be masked, because a partial secret is harder to detect.
 */
export function truncateSpan(span: ReadableSpan, bytes: number, maxBytes: number): ReadableSpan {
  const truncate = (source: ReadableSpan, limit: TruncationLimit): ReadableSpan => {
    const events = source.events.slice(0, limit.length);
    const links = source.links.slice(0, limit.length);
    return {
      ...source,
      ...truncateValue({ name: source.name, status: source.status }, limit),
      attributes: {
        ...truncateValue(source.attributes, limit),
        "spanward.truncated": true,
        [ORIGINAL_BYTES_ATTRIBUTE]: span.attributes[ORIGINAL_BYTES_ATTRIBUTE] ?? bytes,
      },
      events: events.map((event) => truncateValue(event, limit)),
      links: links.map((link) => ({ ...link, attributes: truncateValue(link.attributes, limit) })),
      droppedEventsCount: span.droppedEventsCount + span.events.length - events.length,
      droppedLinksCount: span.droppedLinksCount + span.links.length - links.length,
    };
  };
  return (
    truncateToFit(maxBytes, estimateEncodedBytes, (limit) => truncate(span, limit)) ??
    truncate(
      { ...span, attributes: selectScalars(span.attributes), events: [], links: [] },
      { length: MIN_LENGTH, keepJson: false },
    )
  );
}

const selectScalars = (attributes: Attributes): Attributes =>
  Object.fromEntries(Object.entries(attributes).filter(([, value]) => typeof value !== "object"));
