import { isObject } from "@spanward/common/objects";
import type { Scrub } from "../core/content.ts";
import type { Outcome, ToolCall } from "../core/guard.ts";
import { isInputRequired, type McpRequest } from "./protocol.ts";

/** Masks the parts of a result that the mandate's `returns` and `reveals` do not apply to. */
type Mask = (value: unknown) => unknown;

function scrubBlock(block: unknown, scrub: Scrub, mask: Mask): unknown {
  if (!isObject(block)) return mask(block);
  const { text, resource, ...rest } = block;
  return {
    ...(mask(rest) as object),
    ...(text !== undefined && { text: scrub(text) }),
    ...(resource !== undefined && { resource: scrubBlock(resource, scrub, mask) }),
  };
}

const RESULT_FIELDS = ["content", "structuredContent", "isError", "_meta"];

/** Whether `result` is an MCP tool result, which some frameworks return unchanged. */
export const isMcpResult = (result: unknown): boolean =>
  isObject(result) &&
  Array.isArray(result.content) &&
  result.content.every((block) => typeof block?.type === "string") &&
  Object.keys(result).every((field) => RESULT_FIELDS.includes(field));

export const isErrorResult = (result: unknown): boolean => isObject(result) && result.isError === true;

export function scrubMcpResult(result: unknown, scrub: Scrub, mask: Mask): unknown {
  if (!isObject(result) || !Array.isArray(result.content)) return mask(result);
  const { content, structuredContent, ...rest } = result;
  return {
    ...(mask(rest) as object),
    content: content.map((block) => scrubBlock(block, scrub, mask)),
    ...(structuredContent !== undefined && { structuredContent: scrub(structuredContent) }),
  };
}

/** Returns the objects in a guarded call's result that `reveals` may apply to. An intermediate result has none. */
export function getScrubbedParts(result: unknown): object[] {
  if (!isObject(result) || !Array.isArray(result.content) || isInputRequired(result)) return [];
  return [...result.content, result.structuredContent].filter(isObject);
}

/**
 * MCP has no id that is stable across retries, so a call is identified by its arguments unless `_meta` has a
 * key.
 */
export function createToolCall({ params }: McpRequest, mask: Mask): Omit<ToolCall<never>, "context"> {
  return {
    name: typeof params?.name === "string" ? params.name : "",
    args: params?.arguments ?? {},
    idempotencyKey: params?._meta?.["spanward/idempotency-key"] as string | undefined,
    scrubResult: (result, scrub) => scrubMcpResult(result, scrub, mask),
    isErrorResult: isErrorResult,
  };
}

export const withArguments = (request: McpRequest, args: unknown): McpRequest =>
  request.params?.arguments === undefined
    ? request
    : { ...request, params: { ...request.params, arguments: args } };

export const createErrorResult = (text: string) => ({ content: [{ type: "text", text }], isError: true });

export const toMcpResult = ({ result, denial }: Outcome): unknown =>
  denial ? { ...createErrorResult(denial.message), _meta: { "spanward/denial": denial } } : result;
