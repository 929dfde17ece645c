import { maskSecrets } from "@spanward/mask";
import type { z } from "zod";
import { GateError, type GateErrorCode } from "../errors.ts";

export interface ValidationIssue {
  path: readonly PropertyKey[];
  message: string;
}

export type IssueReporter = (message: string, ...path: PropertyKey[]) => void;

/** Identifies the source of a value in error messages. */
export interface SourceInfo {
  label: string;
  getLineNumber?(path: readonly PropertyKey[]): number | undefined;
}

const MAX_REPORTED_ISSUES = 20;

const formatPath = (path: readonly PropertyKey[]) =>
  path
    .map((segment, index) =>
      typeof segment === "number" ? `[${segment}]` : `${index ? "." : ""}${String(segment)}`,
    )
    .join("");

/** Formats each issue as `label:line: path: message`, up to `MAX_REPORTED_ISSUES`. */
export function formatIssues(origin: SourceInfo, issues: ValidationIssue[]): string[] {
  const lines = issues.slice(0, MAX_REPORTED_ISSUES).map(({ path, message }) => {
    const line = origin.getLineNumber?.(path);
    // Parts are masked separately; otherwise a path that ends in a sensitive key would mask the message.
    return [`${origin.label}${line ? `:${line}` : ""}`, formatPath(path), message]
      .filter(Boolean)
      .map((part) => maskSecrets(part))
      .join(": ");
  });
  if (issues.length > MAX_REPORTED_ISSUES) lines.push(`and ${issues.length - MAX_REPORTED_ISSUES} more`);
  return lines;
}

export const createValidationError = (
  code: GateErrorCode,
  origin: SourceInfo,
  issues: ValidationIssue[],
): GateError => new GateError(code, formatIssues(origin, issues).join("\n"));

export function validateInput<Value>(
  schema: z.ZodType<Value>,
  input: unknown,
  code: GateErrorCode,
  origin: SourceInfo,
): Value {
  const result = schema.safeParse(input, { error: formatZodIssue });
  if (result.success) return result.data;
  throw createValidationError(code, origin, result.error.issues.flatMap(convertZodIssue));
}

const formatZodIssue: z.core.$ZodErrorMap = (issue) => {
  if (issue.code === "unrecognized_keys") {
    const fieldNames = Object.keys((issue.inst as z.ZodObject).shape).filter((key) => key !== "$schema");
    return `unknown field; the fields here are ${fieldNames.join(", ")}`;
  }
  if (issue.code === "invalid_value") return `write one of ${issue.values.join(", ")}`;
  if (issue.code !== "invalid_type") return undefined;
  const expected = TYPE_DESCRIPTIONS[issue.expected] ?? `a ${issue.expected}`;
  return issue.input === undefined ? `missing; add ${expected}` : `write ${expected}`;
};

const TYPE_DESCRIPTIONS: Record<string, string> = {
  string: "text, in quotes",
  boolean: "true or false",
  array: "a list",
  object: "an object of fields",
  record: "an object of fields",
};

function convertZodIssue(issue: z.core.$ZodIssue): ValidationIssue[] {
  const { path, message } = issue;
  if (issue.code === "invalid_union") {
    // If an alternative has the input's type, its issues are more specific than the union's message.
    const nested = issue.errors.find((issues) =>
      issues.every((each) => each.path.length > 0 || each.code === "unrecognized_keys"),
    );
    if (nested) return nested.flatMap((each) => convertZodIssue({ ...each, path: [...path, ...each.path] }));
  }
  if (issue.code === "unrecognized_keys") return issue.keys.map((key) => ({ path: [...path, key], message }));
  return [{ path, message: issue.code === "invalid_key" ? (issue.issues[0]?.message ?? message) : message }];
}
