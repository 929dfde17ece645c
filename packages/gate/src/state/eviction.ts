import { BOUNDS } from "./bounds.ts";
import { evictOldest } from "./maps.ts";
import { getOrderStatus, type Order, type State } from "./state.ts";
import type { TenantMap } from "./tenant-map.ts";
import { DAY, HOUR, MINUTE } from "./time.ts";
import { getConfirmedTime } from "./timeline.ts";

// Eviction affects later verdicts, so version 1 records keep the rules of version 1.

/** In version 1, all tenants' entries are retained for only an hour while there are more than this. */
const VERSION_1_FULL_RETENTION_COUNT = 100_000;

export function trimEntries<Value>(state: State, map: TenantMap<Value>, targetSize: number): void {
  if (state.version === 1) evictOldest(map, targetSize);
  else map.trimFairly(targetSize);
}

export function endOrder(state: State, id: string, status: Order["status"]): void {
  const order = state.openOrders.get(id);
  if (!order) return;
  state.openOrders.delete(id);
  state.endedOrders.set(id, Object.assign(order, { status }));
  trimEntries(state, state.endedOrders, BOUNDS.endedOrders);
}

/** Uses the records' timestamps, not the clock, so that every reader evicts at the same record. */
export function evictExpired(state: State): void {
  const { timeline, version } = state;
  const time = version === 1 ? timeline.time : getConfirmedTime(timeline, HOUR);
  const minute = Math.floor(time / MINUTE);
  if (minute === state.lastEvictionMinute) return;
  state.lastEvictionMinute = minute;
  if (version === 1) evictByVersion1(state, time);
  else evictPerTenant(state, time);
}

/** Only confirmed time evicts, so a clock that is ahead loses nothing. */
function evictPerTenant(state: State, overflowTime: number): void {
  const { keys, requests, timeline } = state;
  const time = getConfirmedTime(timeline);
  requests.evict(
    time,
    ({ expiresAt, record }) =>
      time - expiresAt >= DAY ||
      (overflowTime - expiresAt >= HOUR && requests.countFor(record) > BOUNDS.fullRetentionCount),
  );
  const hasOverflow = keys.hasTenantOver(BOUNDS.fullRetentionCount);
  for (const [key, use] of keys) {
    // A key that was used at a revoked time is out of order.
    if (use.usedAt > timeline.time) continue;
    if (time - use.usedAt >= DAY) keys.delete(key);
    else if (!hasOverflow || overflowTime - use.usedAt < HOUR) break;
    else if (keys.countFor(use) > BOUNDS.fullRetentionCount) keys.delete(key);
  }
  endExpiredOrders(state, time);
}

function evictByVersion1(state: State, time: number): void {
  const { keys, requests } = state;
  const getRetentionMs = (count: number) => (count > VERSION_1_FULL_RETENTION_COUNT ? HOUR : DAY);
  const requestRetentionMs = getRetentionMs(requests.size);
  requests.evict(time, ({ expiresAt }) => time - expiresAt >= requestRetentionMs);
  for (const [key, { usedAt }] of keys) {
    if (time - usedAt < getRetentionMs(keys.size)) break;
    keys.delete(key);
  }
  endExpiredOrders(state, time);
}

function endExpiredOrders(state: State, time: number): void {
  for (const [id, order] of state.openOrders) {
    if (getOrderStatus(order, time) === "expired") endOrder(state, id, "expired");
  }
}
