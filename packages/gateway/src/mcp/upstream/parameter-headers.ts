import { isObject } from "@spanward/common/objects";

const PRIMITIVE_TYPES = new Set(["string", "number", "boolean"]);

/** Printable ASCII without surrounding spaces, which does not itself look encoded. */
const PLAIN_VALUE = /^(?!=\?base64\?)[!-~](?:[ -~]*[!-~])?$/;

const encodeHeaderValue = (text: string): string =>
  PLAIN_VALUE.test(text) ? text : `=?base64?${Buffer.from(text).toString("base64")}?=`;

/**
 * Returns the `Mcp-Param-*` headers that `schema` declares with `x-mcp-header` (revision 2026-07-28). They are
 * derived from the arguments that the gate allowed, and never copied from the client's headers.
 */
export function createParameterHeaders(schema: unknown, value: unknown): [string, string][] {
  if (!isObject(schema)) return [];
  const { "x-mcp-header": name, properties } = schema;
  if (typeof name === "string" && PRIMITIVE_TYPES.has(typeof value))
    return [[`Mcp-Param-${name}`, encodeHeaderValue(String(value))]];
  if (!isObject(properties) || !isObject(value)) return [];
  return Object.entries(properties).flatMap(([field, child]) => createParameterHeaders(child, value[field]));
}
