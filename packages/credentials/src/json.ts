import { isObject } from "@spanward/common/objects";

/** Returns undefined for invalid JSON, because the parser's error would quote the secret. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Returns the nested property of `value` at `path`, or undefined if a parent is not an object. */
export const getPath = (value: unknown, ...path: string[]): unknown =>
  path.reduce((parent, key) => (isObject(parent) ? parent[key] : undefined), value);
