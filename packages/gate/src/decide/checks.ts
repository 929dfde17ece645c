import { FORMAT_VERSION } from "@spanward/journal";
import type { Action, Policy } from "../documents/policy.ts";
import { BOUNDS } from "../state/bounds.ts";
import { findOrder, getOrderStatus, type Order, type State } from "../state/state.ts";
import { checkIrreversibility } from "./approval-check.ts";
import type { Call, CheckContext, CheckFunction, FormatVersion } from "./check-context.ts";
import type { Check } from "./codes.ts";
import { findKeyUse, findRequestByKey } from "./idempotency.ts";
import { checkLimits } from "./limit-check.ts";
import { checkSystem } from "./system-check.ts";
import { deny, type Verdict } from "./verdict.ts";

const CHECKS: readonly (readonly [Check, CheckFunction])[] = [
  ["passport", checkPassport],
  ["mandate", checkMandate],
  ["action", checkAction],
  ["system", checkSystem],
  ["limits", checkLimits],
  ["irreversibility", checkIrreversibility],
];

/** Runs the six checks on `call` at time `now`. It is pure, so a replay computes the same verdict. */
export function evaluatePolicy(
  policy: Policy,
  state: State,
  call: Call,
  now: number,
  version: FormatVersion = FORMAT_VERSION,
): Verdict {
  const action = call.action === undefined ? undefined : policy.actions.get(call.action);
  const context = {
    policy,
    state,
    call,
    now,
    version,
    action,
    order: findCallOrder(policy, state, call),
    request: findRequestByKey(state, call, now, version),
  };
  for (const [check, runCheck] of CHECKS) {
    try {
      const verdict = runCheck(context);
      if (verdict) return verdict;
    } catch {
      return deny(check, "CHECK_FAILED");
    }
  }
  return context.request
    ? { decision: "allow", check: undefined, code: "APPROVED", reason: "A person approved this call." }
    : { decision: "allow", check: undefined, code: "ALLOWED", reason: "The mandate allows this call." };
}

function checkPassport({ policy, state, now }: CheckContext): Verdict | undefined {
  if (now >= policy.passportExpiresAt) return deny("passport", "PASSPORT_EXPIRED");
  if (state.agents.get(policy.agent)?.suspension) return deny("passport", "AGENT_SUSPENDED");
  return undefined;
}

const ENDED_ORDER_CODES = {
  closed: "ORDER_CLOSED",
  stopped: "ORDER_STOPPED",
  expired: "ORDER_EXPIRED",
} as const;

function checkMandate({ policy, call, order, now }: CheckContext): Verdict | undefined {
  if (now >= policy.mandateExpiresAt) return deny("mandate", "MANDATE_EXPIRED");
  if (now < policy.mandateStartsAt) return deny("mandate", "MANDATE_NOT_YET_VALID");
  if (call.facts.request) return deny("mandate", "REQUEST_INVALID");
  if (call.order === undefined) return undefined;
  if (!order) return deny("mandate", "ORDER_UNKNOWN");
  const status = getOrderStatus(order, now);
  return status === "open" ? undefined : deny("mandate", ENDED_ORDER_CODES[status]);
}

/** Returns the order of `call`, or undefined if it is unknown or belongs to another tenant or mandate. */
export function findCallOrder(
  policy: Policy,
  state: State,
  call: Pick<Call, "order" | "tenant">,
): Order | undefined {
  const order = findOrder(state, call.order);
  if (!order || !isOrderUnderMandate(policy, order)) return undefined;
  return order.record.tenant === call.tenant ? order : undefined;
}

export const isOrderUnderMandate = (policy: Policy, { record }: Order): boolean =>
  record.agent === policy.agent && record.mandate_id === policy.mandate.content.id;

const ARGUMENTS_DENIAL_CODES = {
  invalid: "ARGUMENTS_INVALID",
  too_large: "ARGUMENTS_TOO_LARGE",
  secret: "SECRET_IN_ARGUMENTS",
  placeholder: "PLACEHOLDER_IN_ARGUMENTS",
} as const;

/** A condition on `tenant` or `context` may contain other tenants' names, so it is not quoted. */
function describeCondition({ definition: { when } }: Action, clause: string | undefined): string | undefined {
  if (typeof when !== "string") return `The clause is ${clause}.`;
  return /\b(?:tenant|context)\b/.test(when) ? undefined : `It is: ${when}`;
}

function checkAction({
  policy,
  state,
  call,
  action,
  order,
  request,
  now,
  version,
}: CheckContext): Verdict | undefined {
  const { facts, key } = call;
  if (!action) return deny("action", "ACTION_NOT_LISTED");
  if (order?.record.actions?.includes(action.name) === false) return deny("action", "ACTION_NOT_IN_ORDER");
  if (facts.arguments) return deny("action", ARGUMENTS_DENIAL_CODES[facts.arguments]);
  if (action.clauses.length > 0 && facts.when !== "held") {
    const denial = deny(
      "action",
      facts.when === "failed" ? "CONDITION_NOT_MET" : "CONDITION_FAILED",
      describeCondition(action, facts.clause),
    );
    return facts.clause ? { ...denial, clause: facts.clause } : denial;
  }
  if (key === undefined) return undefined;
  const earlierCallId = request?.status === "used" ? request.record.id : findKeyUse(state, key, now, version);
  if (earlierCallId) return { ...deny("action", "DUPLICATE_CALL"), duplicateOf: earlierCallId };
  if (state.keys.size < BOUNDS.keys) return undefined;
  // Version 1 bounds the keys of all tenants together.
  const isAtKeyLimit =
    version === 1 || state.keys.countFor({ agent: policy.agent, tenant: call.tenant }) >= BOUNDS.keys;
  return isAtKeyLimit ? deny("action", "TOO_MANY_KEYS") : undefined;
}
