import { isObject } from "@spanward/common/objects";

/** RFC 6901, excluding the empty pointer. */
export const JSON_POINTER = /^(\/([^~/]|~[01])*)+$/;

export const parsePointer = (pointer: string): string[] =>
  pointer
    .split("/")
    .slice(1)
    .map((segment) => segment.replaceAll("~1", "/").replaceAll("~0", "~"));

/** Resolves own data properties only, so `/length` and `/constructor` return undefined. */
export function resolvePointer(root: unknown, segments: readonly string[]): unknown {
  let value = root;
  for (const segment of segments) {
    if (!isObject(value) || !Object.hasOwn(value, segment)) return undefined;
    if (segment === "length" && Array.isArray(value)) return undefined;
    value = value[segment];
  }
  return value;
}
