import { isObject } from "@spanward/common/objects";

/** The gate's limit on the nesting depth of arguments. */
const MAX_DEPTH = 100;

/**
 * Returns a copy of `value` with each `Date` replaced by its ISO string, or `value` itself if it contains none.
 * A tool's schema can produce dates, and the gate accepts only JSON. Other non-JSON values are left unchanged.
 */
export function serializeDates(value: unknown, depth = 0, visited = new Set<object>()): unknown {
  if (value instanceof Date) return value.toJSON() ?? value;
  if (!isObject(value) || depth > MAX_DEPTH || visited.has(value)) return value;
  visited.add(value);
  let copy: Record<string, unknown> | undefined;
  for (const key of Object.keys(value)) {
    const field = value[key];
    const serialized = isObject(field) ? serializeDates(field, depth + 1, visited) : field;
    if (Object.is(serialized, field)) continue;
    copy ??= (Array.isArray(value) ? [...value] : { ...value }) as Record<string, unknown>;
    copy[key] = serialized;
  }
  return copy ?? value;
}
