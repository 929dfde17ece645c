import type { BodyOf, Journal } from "@spanward/journal";
import type { Masker } from "@spanward/mask";
import type { Condition, ConditionVariables } from "../documents/condition.ts";
import { matchesHost, parseEndpoint } from "../documents/hosts.ts";
import type { CompiledLimit } from "../documents/limits.ts";
import { convertAmount, toMajorUnits, toMinorUnits } from "../documents/money.ts";
import { resolvePointer } from "../documents/pointer.ts";
import type { Action, Policy } from "../documents/policy.ts";
import type { Spend } from "../documents/spends.ts";
import { ArgumentsCopy } from "./arguments.ts";

export type Facts = BodyOf<"decision">["facts"];

type Digester = Pick<Journal<unknown>, "digest">;

interface ArgumentsContext {
  policy: Policy;
  action: Action | undefined;
  tenant: string | undefined;
  context?: unknown;
  masker: Masker;
  journal: Digester;
}

/** Returns the private copy of `args` and the facts that the checks read. */
export function parseArguments(
  args: unknown,
  { action, tenant = "", context = {}, masker, journal }: ArgumentsContext,
): { value: unknown; facts: Facts } {
  const placeholderPattern = action?.definition.allow_placeholders
    ? undefined
    : masker.policy.placeholderPattern;
  const { value, errorKind } = new ArgumentsCopy(args, placeholderPattern);
  if (errorKind) return { value, facts: { arguments: errorKind } };
  return {
    value,
    facts: action ? computeFacts(action, { args: value, tenant, context, spends: {} }, journal) : {},
  };
}

/** Extracts the only information about `args` that the checks, and later a replay, can read. */
function computeFacts(action: Action, variables: ConditionVariables, journal: Digester): Facts {
  const { args } = variables;
  const facts: Facts = {};
  for (const spend of action.spends) {
    const amount = readAmount(spend, args, facts);
    facts.amounts ??= {};
    facts.amounts[spend.meter] = amount ?? null;
    if (amount !== undefined) variables.spends[spend.meter] = toMajorUnits(amount, spend.currency);
  }
  if (Array.isArray(action.system))
    Object.assign(facts, matchSystem(action, resolvePointer(args, action.system)));
  else facts.system = action.system.name;
  for (const { name, condition } of action.clauses) {
    facts.when = evaluateCondition(condition, variables);
    if (facts.when === "held") continue;
    if (name) facts.clause = name;
    break;
  }
  for (const [index, condition] of action.approvalConditions.entries()) {
    const result = condition ? evaluateCondition(condition, variables) : "held";
    if (result === "failed") continue;
    facts.approval = result === "held" ? index : result;
    break;
  }
  if (action.limits.some(({ counter, when }) => counter ?? when))
    facts.limits = action.limits.map((limit) => computeLimitFact(limit, variables, journal));
  if (action.references.length > 0) {
    const values = action.references.map((path) => resolvePointer(args, path)).filter(isScalar);
    facts.references = values.map((value) => journal.digest("reference", String(value)));
  }
  return facts;
}

const isScalar = (value: unknown): value is string | number =>
  typeof value === "string" || typeof value === "number";

/** Returns the amount in the meter's minor units, and adds the call's own currency and amount to `facts`. */
function readAmount(
  { meter, from, currency, currencyPath, rates }: Spend,
  args: unknown,
  facts: Facts,
): number | undefined {
  if (currency === undefined)
    return typeof from === "number" ? from : toMinorUnits(resolvePointer(args, from), currency);
  const code = currencyPath ? resolvePointer(args, currencyPath) : currency;
  const callCurrency = typeof code === "string" && /^[a-zA-Z]{3}$/.test(code) ? code.toUpperCase() : "";
  const rate = callCurrency === currency ? "1" : rates.get(callCurrency);
  const amount = typeof from === "number" ? from : toMinorUnits(resolvePointer(args, from), callCurrency);
  if (rate === undefined || amount === undefined) return undefined;
  facts.money = { ...facts.money, [meter]: { amount, currency: callCurrency } };
  return convertAmount(amount, callCurrency, currency, rate);
}

function computeLimitFact(
  { when, counter, paths }: CompiledLimit,
  variables: ConditionVariables,
  journal: Digester,
): NonNullable<Facts["limits"]>[number] {
  const result = when ? evaluateCondition(when, variables) : "held";
  if (result !== "held") return result === "failed" ? "skipped" : result;
  if (!counter) return "applies";
  if (paths.length === 0) return { ...counter };
  const values = paths.map((path) => normalizeLimitValue(resolvePointer(variables.args, path)));
  return values.includes("")
    ? "missing"
    : { ...counter, value: journal.digest("limit", JSON.stringify(values)) };
}

/** Maps spellings that a tool may treat as one value, such as 42, "42" and " 042", to one string; "" if invalid. */
function normalizeLimitValue(value: unknown): string {
  if (!isScalar(value)) return "";
  const text = String(value).normalize("NFKC").trim().toLowerCase();
  const [, digits] = /^\+?(\d+)(?:\.0*)?$/.exec(text) ?? [];
  return digits?.replace(/^0+(?=\d)/, "") ?? text;
}

function matchSystem(action: Action, url: unknown): Facts {
  const endpoint = parseEndpoint(url);
  if (!endpoint) return { host: "missing" };
  // A fact rather than a check, so that calls which a version 1 journal allowed still replay as allowed.
  if (action.lacksSystems) return { host: "unlisted" };
  for (const pattern of action.systems.values())
    if (matchesHost(pattern, endpoint)) return { system: pattern.name };
  return { host: "unlisted" };
}

function evaluateCondition(condition: Condition, variables: ConditionVariables): NonNullable<Facts["when"]> {
  try {
    const result = condition(variables);
    if (typeof result !== "boolean") return "error";
    return result ? "held" : "failed";
  } catch {
    return "error";
  }
}
