import { isPlainObject } from "@spanward/common/objects";

export type JsonObject = Record<string, unknown>;

/** The object keys and array indexes that lead from a root value to a nested one. */
export type JsonPath = readonly (string | number)[];

/** Returns the `[index, item]` pairs of the plain objects in `list`, or none if `list` is not an array. */
export function getObjectEntries(list: unknown): [number, JsonObject][] {
  if (!Array.isArray(list)) return [];
  return [...list.entries()].filter(([, item]) => isPlainObject(item));
}

/** Returns `object[key]` if it is a string, and `""` otherwise. */
export function getString(object: JsonObject, key: string): string {
  const value = object[key];
  return typeof value === "string" ? value : "";
}

/** Returns the value at `path`, or `undefined` if `root` has none. */
export function getAtPath(root: unknown, path: JsonPath): unknown {
  return path.reduce((value, key) => (value as JsonObject | undefined)?.[key], root);
}

/** Returns a copy of `root` with `value` at `path`. Does not create a missing parent. */
export function setAtPath<Root>(root: Root, path: JsonPath, value: unknown): Root {
  const [key, ...remainingPath] = path;
  if (key === undefined) return value as Root;
  if (Array.isArray(root)) {
    return root.with(Number(key), setAtPath(root[Number(key)], remainingPath, value)) as Root;
  }
  return isPlainObject(root) ? { ...root, [key]: setAtPath(root[key], remainingPath, value) } : root;
}

/** Returns `undefined` if `text` is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
