import { isObject } from "@spanward/common/objects";
import type { Masker } from "@spanward/mask";
import { type Scrub, scrubContent } from "../core/content.ts";

const isPlainContainer = (value: unknown): value is Record<string, unknown> =>
  Array.isArray(value) || (isObject(value) && Object.getPrototypeOf(value) === Object.prototype);

/** Whether `value` is a message, `Command`, `Send` or interrupt, whose class a masked copy must preserve. */
const isGraphObject = (value: unknown): value is Record<string, unknown> =>
  isObject(value) &&
  !isPlainContainer(value) &&
  ("lg_name" in value || "lc_kwargs" in value || isControlFlow(value));

const containsGraphObject = (value: unknown): boolean =>
  isGraphObject(value) || (isPlainContainer(value) && Object.values(value).some(containsGraphObject));

/** Whether `error` is one that LangGraph throws to pause a run or to transfer control to a parent graph. */
export const isControlFlow = (error: unknown): boolean => isObject(error) && error.is_bubble_up === true;

export interface ScrubOptions {
  masker: Masker;
  scrub: Scrub;
  toolCallId: string | undefined;
}

/** Returns a masked copy of `value`, in which the message for `options.toolCallId` is also scrubbed. */
export function scrubGraphValue(value: unknown, options: ScrubOptions, name = ""): unknown {
  if (!containsGraphObject(value)) return options.masker.field(name, value);
  if (Array.isArray(value)) return value.map((item) => scrubGraphValue(item, options, name));
  const source = value as Record<PropertyKey, unknown>;
  const copy = Object.create(Object.getPrototypeOf(source));
  for (const key of Reflect.ownKeys(source)) {
    Object.defineProperty(copy, key, {
      value: scrubGraphValue(source[key], options, typeof key === "string" ? key : ""),
      enumerable: Object.prototype.propertyIsEnumerable.call(source, key),
      writable: true,
      configurable: true,
    });
  }
  if ("tool_call_id" in source && source.tool_call_id === options.toolCallId) {
    copy.content = scrubContent(source.content, options.scrub);
    // LangChain serializes a message from `lc_kwargs`, not from its fields.
    if (isObject(copy.lc_kwargs)) copy.lc_kwargs.content = copy.content;
  }
  return copy;
}

/** Scrubs `result`. An artifact is only masked, because the model does not receive it. */
export function scrubToolResult(result: unknown, hasArtifact: boolean, options: ScrubOptions): unknown {
  if (hasArtifact && Array.isArray(result))
    return result.map((part, index) =>
      index === 0 ? scrubToolResult(part, false, options) : scrubGraphValue(part, options),
    );
  return isGraphObject(result) ? scrubGraphValue(result, options) : scrubContent(result, options.scrub);
}
