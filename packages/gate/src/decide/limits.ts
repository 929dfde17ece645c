import { type CompiledLimit, compileLimit } from "../documents/limits.ts";
import type { Mandate } from "../documents/schemas.ts";
import { getCounterKey, getKeyedUsage } from "../state/keyed-counters.ts";
import { getWindowEnd, getWindowStart, getWindowUsage } from "../state/spending.ts";
import type { Order, State } from "../state/state.ts";
import { formatIsoTime } from "../state/time.ts";

/** The mandate, tenant digest and order whose usage a limit counts. */
export interface LimitScope {
  mandate: Mandate;
  tenant: string | undefined;
  order: Order | undefined;
}

/** Returns `limits`, followed by the limits of the scope's order. */
export function appendOrderLimits(limits: CompiledLimit[], { mandate, order }: LimitScope): CompiledLimit[] {
  const orderLimits = order?.record.limits;
  return orderLimits
    ? [...limits, ...orderLimits.map((limit) => compileLimit({ ...limit, per: "order" }, mandate))]
    : limits;
}

const getCalendarWindow = ({ definition: { per } }: CompiledLimit) =>
  per === "call" || per === "order" || per === "mandate" ? undefined : per;

/**
 * Returns the minor units that the scope has spent in the window of `limit` at `now`. `value` is the digest of
 * the arguments by which the limit counts.
 */
export function getLimitUsage(
  limit: CompiledLimit,
  state: State,
  { mandate, tenant, order }: LimitScope,
  now: number,
  value?: string,
): number {
  const { definition, counter, withinMs } = limit;
  if (definition.per === "call") return 0;
  const window = getCalendarWindow(limit);
  if (counter) {
    const key = getCounterKey({ ...counter, value }, { tenant, order: order?.record.id });
    const rollingStart = withinMs === undefined ? 0 : now - withinMs + 1;
    const start = window ? getWindowStart(window, now) : rollingStart;
    return getKeyedUsage(state.keyedCounters.get(key), start, Math.max(now, state.timeline.time));
  }
  const counters = limit.isPerOrder
    ? order?.counters
    : state.spending.findCounters(mandate.id, limit.isPerTenant ? tenant : undefined);
  return getWindowUsage(counters, definition.meter, window ?? "total", state.timeline, now);
}

/** Returns the end of the calendar window that contains `now` as an ISO timestamp, if the limit has one. */
export function getRenewalTime(limit: CompiledLimit, now: number): string | undefined {
  const window = getCalendarWindow(limit);
  return window && formatIsoTime(getWindowEnd(window, now));
}
