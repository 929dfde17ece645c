import type { ASTNode } from "@marcbachmann/cel-js";
import { parsePointer } from "../documents/pointer.ts";
import type { Action } from "../documents/policy.ts";

/** A variable of a condition, followed by the field names within it. */
export type InputPath = [variable: string, ...fields: string[]];

/** One value that the mandate reads to decide a call, and how much of it the mandate needs. */
export type Input = {
  path: InputPath;
  /** Set for an input of the action's `when`: the clause's name, or "" for a single condition. */
  clause?: string | undefined;
} & (
  | { usage: "value" }
  /** Only the URL's origin matters. */
  | { usage: "origin" }
  /** Only its presence, or its equality with the same field of other calls, matters. */
  | { usage: "identity" }
  | { usage: "literals"; literals: unknown[] }
  | { usage: "comparison"; otherPath: InputPath }
);

const VARIABLES = new Set(["args", "context", "tenant"]);

/** Lists the values that the conditions, amounts, system and limits of `action` read. */
export async function listInputs(action: Action): Promise<Input[]> {
  const { definition } = action;
  const limits = action.limits.map((limit) => limit.definition);
  const { parse } = await import("@marcbachmann/cel-js");
  const { when = {}, approval = [], spends = {}, system_from } = definition;
  const parseCondition = (source: string | undefined) => (source ? collectInputs(parse(source).ast) : []);
  const toArgumentPath = (pointer: string): InputPath => ["args", ...parsePointer(pointer)];
  const isPointer = (value: unknown): value is string => typeof value === "string" && value.startsWith("/");
  return [
    ...Object.entries(typeof when === "string" ? { "": when } : when).flatMap(([clause, source]) =>
      parseCondition(source).map((input) => ({ ...input, clause })),
    ),
    ...(system_from === undefined ? [] : [{ path: toArgumentPath(system_from), usage: "origin" } as const]),
    ...Object.values(spends)
      .flatMap((spend): unknown[] => (typeof spend === "object" ? [spend.amount, spend.currency] : [spend]))
      .filter(isPointer)
      .map((pointer): Input => ({ path: toArgumentPath(pointer), usage: "value" })),
    ...limits
      .flatMap(({ each = [] }) => each)
      .filter((key) => key !== "order")
      .map((key): Input => ({ path: isPointer(key) ? toArgumentPath(key) : ["tenant"], usage: "identity" })),
    ...[...limits, ...approval].flatMap((rule) => parseCondition(rule.when)),
  ];
}

const isNode = (value: unknown): value is ASTNode => typeof Object(value).op === "string";

function collectInputs(node: unknown): Input[] {
  if (Array.isArray(node)) return node.flatMap(collectInputs);
  if (!isNode(node)) return [];
  const path = toInputPath(node);
  if (path) return [{ path, usage: "value" }];
  return collectEqualityInputs(node) ?? collectInputs(node.args);
}

/** Returns undefined unless `node` only tests a field's presence, or compares it with literals or a field. */
function collectEqualityInputs(node: ASTNode): Input[] | undefined {
  if (node.op === "call" && node.args[0] === "has") {
    const path = toInputPath(node.args[1][0]);
    return path && [{ path, usage: "identity" }];
  }
  if (node.op !== "==" && node.op !== "!=" && node.op !== "in") return undefined;
  const [left, right] = node.args;
  const [leftPath, rightPath] = [toInputPath(left), toInputPath(right)];
  if (leftPath && rightPath)
    return [
      { path: leftPath, usage: "comparison", otherPath: rightPath },
      { path: rightPath, usage: "comparison", otherPath: leftPath },
    ];
  const path = leftPath ?? rightPath;
  const operand = leftPath ? right : left;
  const items = node.op === "in" && operand.op === "list" ? operand.args : [operand];
  if (!path || !items.every((item) => item.op === "value")) return undefined;
  return [{ path, usage: "literals", literals: items.map((item) => item.args) }];
}

/** Returns the path of a variable, or of a field that is selected from one by constant names. */
function toInputPath(node: ASTNode | undefined): InputPath | undefined {
  if (node?.op === "id") return VARIABLES.has(node.args) ? [node.args] : undefined;
  if (node?.op !== "." && node?.op !== "[]") return undefined;
  const [owner, selector] = node.args;
  if (isNode(selector) && selector.op !== "value") return undefined;
  const ownerPath = toInputPath(owner);
  return ownerPath && [...ownerPath, String(isNode(selector) ? selector.args : selector)];
}
