import { isDeepStrictEqual } from "node:util";
import type { CompiledLimit } from "../documents/limits.ts";
import { formatDecimal } from "../documents/money.ts";
import { getAmount } from "../state/spending.ts";
import type { CheckContext } from "./check-context.ts";
import { appendOrderLimits, getLimitUsage, getRenewalTime } from "./limits.ts";
import { deny, type Verdict } from "./verdict.ts";

export function checkLimits({ policy, state, call, action, order, now }: CheckContext): Verdict | undefined {
  const { amounts, limits: limitFacts } = call.facts;
  for (const { meter, from, hint } of action?.spends ?? []) {
    const amount = getAmount(amounts, meter);
    if (amount === undefined || (typeof from === "number" && amount !== from))
      return deny("limits", "AMOUNT_INVALID", hint);
  }
  const scope = { mandate: policy.mandate.content, tenant: call.tenant, order };
  for (const [index, limit] of appendOrderLimits(action?.limits ?? [], scope).entries()) {
    const amount = getAmount(amounts, limit.definition.meter);
    if (amount === undefined) continue;
    const fact = limitFacts?.[index];
    if (limit.when && fact === "skipped") continue;
    if (fact === "error") return deny("limits", "CONDITION_FAILED", "It is the condition of a limit.");
    if (limit.isPerTenant && call.tenant === undefined) return deny("limits", "TENANT_REQUIRED");
    if (limit.isPerOrder && !order) return deny("limits", "ORDER_REQUIRED");
    if (fact === "missing")
      return deny("limits", "LIMIT_ARGUMENT_INVALID", `Check ${limit.definition.each}.`);
    const value = typeof fact === "object" ? fact.value : undefined;
    // The reducer counts by the fact, so a replay must refuse one that names another counter.
    if (limit.counter && !isDeepStrictEqual(fact, value ? { ...limit.counter, value } : limit.counter))
      return deny("limits", "CHECK_FAILED");
    const remaining = limit.max - getLimitUsage(limit, state, scope, now, value);
    if (amount <= remaining) continue;
    return deny("limits", "LIMIT_EXCEEDED", describeExcess(limit, amount, remaining, now));
  }
  return undefined;
}

function describeExcess(limit: CompiledLimit, amount: number, remaining: number, now: number): string {
  const { meter, per, within } = limit.definition;
  const format = (minorUnits: number) => formatDecimal(Math.max(minorUnits, 0), limit.currency);
  const renewalTime = getRenewalTime(limit, now);
  const renewal = renewalTime ? ` until ${renewalTime}` : "";
  const window = within ? `within ${within}` : `per ${per}`;
  return `It needs ${format(amount)} ${limit.currency ?? meter}; ${format(remaining)} of ${format(limit.max)} ${window} is left${renewal}.`;
}
