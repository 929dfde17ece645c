import { sha256 } from "@noble/hashes/sha2.js";
import { toHex, toUtf8 } from "../text/encodings.ts";

/**
 * Returns `sha256:` and the hexadecimal digest of `policy`. Each list counts as a set, so the order and
 * repetition of its items do not change the digest.
 */
export function hashPolicy(policy: Record<string, readonly unknown[] | string | number | boolean>): string {
  const entries = Object.entries(policy).map(([name, value]) => [
    name,
    Array.isArray(value) ? [...new Set(value.map(serializeItem))].sort() : value,
  ]);
  return `sha256:${toHex(sha256(toUtf8(JSON.stringify(entries))))}`;
}

const serializeItem = (item: unknown): string =>
  JSON.stringify(item, (_key, value) => (value instanceof RegExp ? [value.source, value.flags] : value));
