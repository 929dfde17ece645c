import { parsePointer } from "../documents/pointer.ts";
import type { Policy } from "../documents/policy.ts";
import type { MandateAction } from "../documents/schemas.ts";

/** The parts of a call that a mandate reads for one action. */
export interface MandateReads {
  /** The top-level fields of `args` and of `context` that conditions name. */
  argumentFields: Set<string>;
  contextFields: Set<string>;
  /** The string literals in conditions. */
  literals: Set<string>;
  /** The arguments that are amounts or currencies. */
  amountPaths: string[][];
  /** The arguments that the journal records as digests: `references`, and `each` of limits. */
  digestedPaths: string[][];
  urlPath: string[] | undefined;
}

const FIELD_ACCESS = /\b(args|context)\s*(?:\.\??\s*(\w+)|\[\??\s*["']([^"']*)["'])/g;
const STRING_LITERAL = /"((?:[^"\\]|\\.)*)"|'((?:[^'\\]|\\.)*)'/g;

const toPaths = (values: unknown[]): string[][] =>
  values.flatMap((value) =>
    typeof value === "string" && value.startsWith("/") ? [parsePointer(value)] : [],
  );

function computeReads({ mandate }: Policy, action: MandateAction | undefined): MandateReads {
  const { limits = [] } = mandate.content;
  const { when = {}, approval = [], spends = {}, references = [], system_from } = action ?? {};
  const conditions = [
    ...(typeof when === "string" ? [when] : Object.values(when)),
    ...[...approval, ...limits].flatMap((rule) => rule.when ?? []),
  ];
  const matchAll = (pattern: RegExp) => conditions.flatMap((condition) => [...condition.matchAll(pattern)]);
  const getFields = (variable: string) =>
    new Set(
      matchAll(FIELD_ACCESS).flatMap(([, root, name, key]) => (root === variable ? (name ?? key ?? []) : [])),
    );
  return {
    argumentFields: getFields("args"),
    contextFields: getFields("context"),
    literals: new Set(matchAll(STRING_LITERAL).flatMap(([, double, single]) => double ?? single ?? [])),
    amountPaths: toPaths(
      Object.values(spends).flatMap((spend): unknown[] =>
        typeof spend === "object" ? [spend.amount, spend.currency] : [spend],
      ),
    ),
    digestedPaths: toPaths([...references, ...limits.flatMap(({ each }) => each)]),
    urlPath: toPaths([system_from])[0],
  };
}

const cache = new WeakMap<object, MandateReads>();

/** `action` is undefined for a tool that the mandate does not list. */
export function getMandateReads(policy: Policy, action: MandateAction | undefined): MandateReads {
  const reads = cache.get(action ?? policy) ?? computeReads(policy, action);
  cache.set(action ?? policy, reads);
  return reads;
}
