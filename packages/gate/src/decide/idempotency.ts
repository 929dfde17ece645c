import type { ApprovalRequest } from "../state/requests.ts";
import type { State } from "../state/state.ts";
import { DAY } from "../state/time.ts";
import { getKeyExpiryTime } from "../state/timeline.ts";
import type { Call, FormatVersion } from "./check-context.ts";

/** Eviction waits for confirmed time, so from version 2 a request's key expires whether or not it is evicted. */
export function findRequestByKey(
  state: State,
  call: Call,
  now: number,
  version: FormatVersion,
): ApprovalRequest | undefined {
  const request = state.requests.findByKey(call.key);
  if (!request || version === 1) return request;
  return getKeyExpiryTime(state.timeline, now) - request.expiresAt < DAY ? request : undefined;
}

/** Returns the id of the allowed call that used `key`, unless the key has expired. */
export function findKeyUse(
  state: State,
  key: string,
  now: number,
  version: FormatVersion,
): string | undefined {
  const use = state.keys.get(key);
  if (!use) return undefined;
  const time = version === 1 ? now : getKeyExpiryTime(state.timeline, now);
  const isRecent =
    time - use.usedAt < DAY || use.revokedTimes?.some((revokedTime) => Math.abs(now - revokedTime) < DAY);
  return isRecent ? use.id : undefined;
}
