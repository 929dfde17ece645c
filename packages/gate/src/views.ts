import { appendOrderLimits, getLimitUsage, getRenewalTime, type LimitScope } from "./decide/limits.ts";
import { type CompiledLimit, compileLimit } from "./documents/limits.ts";
import { formatDecimal, toMajorUnits } from "./documents/money.ts";
import type { Limit, Mandate } from "./documents/schemas.ts";
import {
  type Actor,
  type ApprovalRequest,
  getExpiryTime,
  getRequestStatus,
  type RequestStatus,
} from "./state/requests.ts";
import { getOrderStatus, type Order, type State } from "./state/state.ts";
import { formatIsoTime } from "./state/time.ts";
import type { CallEntry } from "./state/unsettled.ts";

export interface Budget extends Limit {
  /** If set, `max`, `spent` and `left` are in its major units. */
  currency?: string;
  max: number;
  spent: number;
  left: number;
  renewsAt: string | undefined;
}

/** A call as the journal records it, with the tenant as a digest. */
export interface CallView {
  id: string;
  seq: number;
  at: string;
  agent: string;
  action: string | undefined;
  system: string | undefined;
  amounts: Record<string, number | null>;
  /** By currency meter: the call's own currency and decimal amount. `amounts` has the meter's minor units. */
  money?: Record<string, { amount: string; currency: string }>;
  tenantDigest: string | undefined;
  order: string | undefined;
  traceId: string | undefined;
}

export interface ApprovalView extends CallView, Partial<Actor> {
  status: RequestStatus;
  expiresAt: string;
  /** The approvals so far, oldest first. Their keys are distinct. */
  approvals: Actor[];
  /** The number of distinct keys that must approve, and the group that they must be in. */
  requiredCount: number;
  group: string | undefined;
}

export interface OrderView {
  id: string;
  agent: string;
  mandateId: string;
  status: Order["status"];
  createdAt: string;
  validUntil: string | undefined;
  tenantDigest: string | undefined;
  actions: string[] | undefined;
  systems: string[] | undefined;
  limits: { meter: string; max: number }[];
  /** The total amount for each meter. Like `limits`, it is in major units for a currency meter. */
  spent: Record<string, number>;
}

export function toCallView({
  id,
  seq,
  ts,
  agent,
  action,
  facts,
  tenant,
  order,
  trace_id,
}: CallEntry): CallView {
  return {
    id,
    seq,
    at: ts,
    agent,
    action,
    system: facts.system,
    amounts: { ...facts.amounts },
    ...(facts.money && {
      money: Object.fromEntries(
        Object.entries(facts.money).map(([meter, { amount, currency }]) => [
          meter,
          { amount: formatDecimal(amount, currency), currency },
        ]),
      ),
    }),
    tenantDigest: tenant,
    order,
    traceId: trace_id,
  };
}

export function toApprovalView(request: ApprovalRequest, now: number): ApprovalView {
  return {
    ...toCallView(request.record),
    status: getRequestStatus(request, now),
    expiresAt: formatIsoTime(getExpiryTime(request, now)),
    approvals: structuredClone(request.approvals),
    requiredCount: request.record.approval?.count ?? 1,
    group: request.record.approval?.from,
    ...request.actor,
  };
}

export function toOrderView(order: Order, now: number, meters: Mandate["meters"]): OrderView {
  const {
    id,
    agent,
    mandate_id,
    ts,
    valid_until,
    tenant,
    actions,
    systems,
    limits = [],
  } = structuredClone(order.record);
  return {
    id,
    agent,
    mandateId: mandate_id,
    status: getOrderStatus(order, now),
    createdAt: ts,
    validUntil: valid_until,
    tenantDigest: tenant,
    actions,
    systems,
    limits,
    spent: Object.fromEntries(
      order.counters.map(({ meter, total }) => [meter, toMajorUnits(total, meters?.[meter]?.currency)]),
    ),
  };
}

/** Returns the open and the retained ended orders, newest first. */
export const listOrders = (state: State): Order[] =>
  [...state.openOrders.values(), ...state.endedOrders.values()].sort((a, b) => b.record.seq - a.record.seq);

/** A per-argument limit has no single usage, so it applies to no scope. */
function appliesToScope(limit: CompiledLimit, { tenant, order }: LimitScope): boolean {
  if (limit.paths.length > 0 || (limit.isPerTenant && !tenant)) return false;
  return !limit.isPerOrder || order !== undefined;
}

/** Returns the usage at `now` of each limit that applies to `scope`. */
export function computeBudgets(
  limits: readonly Limit[],
  state: State,
  scope: LimitScope,
  now: number,
): Budget[] {
  return appendOrderLimits(
    limits.map((limit) => compileLimit(limit, scope.mandate)),
    scope,
  )
    .filter((limit) => appliesToScope(limit, scope))
    .map((limit) => {
      const spent = getLimitUsage(limit, state, scope, now);
      const { definition, currency, max } = limit;
      return {
        ...definition,
        ...(currency && { currency }),
        max: toMajorUnits(max, currency),
        spent: toMajorUnits(spent, currency),
        left: toMajorUnits(Math.max(max - spent, 0), currency),
        renewsAt: getRenewalTime(limit, now),
      };
    });
}
