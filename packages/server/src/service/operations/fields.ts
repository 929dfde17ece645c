import { isObject } from "@spanward/common/objects";
import { formatNumber } from "@spanward/common/text";
import { z } from "zod";
import { MAX_TEXT_LENGTH } from "../../defaults.ts";

const TEXT_ERROR = `write a string of 1 to ${formatNumber(MAX_TEXT_LENGTH)} characters`;

export const text = z.string(TEXT_ERROR).min(1, TEXT_ERROR).max(MAX_TEXT_LENGTH, TEXT_ERROR);
export const tenant = text
  .optional()
  .describe("On whose behalf. A token that is scoped to a tenant needs none, and may name no other.");
export const time = z.iso.datetime({
  offset: true,
  error: "write a time with its zone, such as 2030-01-01T00:00:00Z",
});
/** For responses, where the regular expression of `time` would only enlarge the JSON Schema. */
export const timestamp = z.string().meta({ format: "date-time" });
export const verdict = z.enum(["allow", "deny", "await_human"]);

/**
 * JSON.parse rounds numbers beyond 2^53, so an operator would approve a different value than the caller uses.
 */
function containsUnsafeInteger(args: object): boolean {
  const values: unknown[] = [args];
  for (const value of values) {
    if (typeof value === "number" && Math.abs(value) > Number.MAX_SAFE_INTEGER) return true;
    if (isObject(value)) for (const item of Object.values(value)) values.push(item);
  }
  return false;
}

// `z.record` copies the object and drops a `__proto__` key, which the gate must receive in order to deny the
// call.
const jsonObject = z
  .unknown()
  .refine((value) => isObject(value) && !Array.isArray(value), "write a JSON object")
  .refine(
    (value) => !containsUnsafeInteger(Object(value)),
    "write a number beyond 2^53 as a string",
  ) as z.ZodType<Record<string, unknown>>;

const describeJsonObject = (description: string) =>
  jsonObject.meta({ type: "object", additionalProperties: true, description });

export const args = describeJsonObject("The tool's arguments, exactly as it will be run with them.");
export const context = describeJsonObject(
  "Trusted values that the mandate's conditions read as `context`. They must come from the application, never from a model. An approval is bound to them.",
);
