import { DAY, HOUR, MINUTE } from "./time.ts";

/**
 * The journal's time. A writer cannot tell a clock that is ahead from a journal that was idle, so a forward
 * jump takes effect at once but stays revocable: a later writer whose clock is still near the start of the
 * jump reverts the journal to that time. Any other clock that is behind gets the journal's time.
 */
export interface Timeline {
  /** The last record's time. */
  time: number;
  /** The jumps that can still be revoked, oldest first. */
  jumps: Jump[];
  /** The times that were revoked last, in order. Until `trackUntil`, spending and keys count at those times too. */
  revoked?: { times: number[]; trackUntil: number } | undefined;
  inheritance?: Inheritance | undefined;
  /** The records whose times were revoked, oldest first. All other records are in order of time. */
  revokedRanges: SeqRange[];
}

/** From `fromSeq` up to but not including `endSeq`. */
export interface SeqRange {
  fromSeq: number;
  endSeq: number;
}

/** After an ambiguous revocation, the windows that contain `to` also count the spending of those that contain `from`. */
export interface Inheritance {
  from: number;
  to: number;
}

export interface Jump {
  from: number;
  to: number;
  /** The `seq` of the record that jumped. */
  seq: number;
  /** The time that has passed since, of which each step between two records contributes at most an hour. */
  elapsedMs: number;
}

/** A shorter step is never revoked: a clock that is this far ahead delays a window by as much. */
const MIN_JUMP_MS = 2 * MINUTE;
const MAX_JUMP_COUNT = 4;
const MAX_REVOKED_RANGE_COUNT = 1000;
/** A clock revokes a jump if it is within this fraction of the jump's length from its start. */
const REVOCATION_FRACTION = 1 / 4;
/** Beyond this fraction, the revoking clock may equally have stepped back. */
const CERTAINTY_FRACTION = 1 / 100;
/** After a longer jump, idempotency keys do not expire until the jump is confirmed. */
const MAX_PLAUSIBLE_IDLE_MS = 45 * DAY;

const getLength = ({ from, to }: Jump): number => to - from;

/** Returns the time of the next record of a writer whose clock reads `clockTime`. */
export function resolveTime({ time, jumps }: Timeline, clockTime: number): number {
  if (clockTime >= time) return clockTime;
  const revoked = jumps.find(
    (jump) => Math.abs(clockTime - jump.from) < getLength(jump) * REVOCATION_FRACTION,
  );
  return revoked ? Math.max(clockTime, revoked.from) : time;
}

/** Returns the inheritance that applies at `now`, which is a result of `resolveTime`. */
export function getInheritance({ time, jumps, inheritance }: Timeline, now: number): Inheritance | undefined {
  const revoked = now < time ? jumps.find(({ to }) => to > now) : undefined;
  if (!revoked) return inheritance;
  return now - revoked.from > getLength(revoked) * CERTAINTY_FRACTION ? { from: time, to: now } : undefined;
}

/** Moves `timeline` to the `time` of the record `seq`, which is a result of `resolveTime`. */
export function moveTimeline(timeline: Timeline, time: number, seq: number): void {
  const previous = timeline.time;
  if (time === previous) return;
  timeline.inheritance = getInheritance(timeline, time);
  timeline.time = time;
  if (time < previous) revokeJumps(timeline, previous, seq);
  else advanceTime(timeline, previous, seq);
}

function revokeJumps(timeline: Timeline, previous: number, seq: number): void {
  const { time, jumps, revoked } = timeline;
  const revokedJumps = jumps.filter(({ to }) => to > time);
  addRevokedRange(timeline, revokedJumps[0]?.seq ?? seq, seq);
  timeline.jumps = jumps.filter(({ to }) => to <= time);
  const times = [...revokedJumps.slice(1).map(({ from }) => from), previous, ...(revoked?.times ?? [])]
    .sort((a, b) => a - b)
    .slice(0, MAX_JUMP_COUNT);
  const [nearest = previous] = times;
  timeline.revoked = { times, trackUntil: time + Math.min((nearest - time) * REVOCATION_FRACTION, HOUR) };
}

function advanceTime(timeline: Timeline, previous: number, seq: number): void {
  const { time, revoked } = timeline;
  for (const jump of timeline.jumps) jump.elapsedMs += Math.min(time - previous, HOUR);
  timeline.jumps = timeline.jumps.filter((jump) => jump.elapsedMs < getLength(jump));
  if (revoked && time >= revoked.trackUntil) timeline.revoked = undefined;
  // A revoked time that this step passes may be the true time, so the journal must be able to return to it.
  const passedTimes = revoked?.times.filter((revokedTime) => revokedTime < time) ?? [];
  let from = previous;
  for (const to of [...passedTimes, time]) {
    if (from > 0 && to - from > MIN_JUMP_MS) addJump(timeline, { from, to, seq, elapsedMs: 0 });
    from = to;
  }
}

function addJump({ jumps }: Timeline, jump: Jump): void {
  if (jumps.length === MAX_JUMP_COUNT) {
    const lengths = jumps.map(getLength);
    jumps.splice(lengths.indexOf(Math.min(...lengths)), 1);
  }
  jumps.push(jump);
}

function addRevokedRange(timeline: Timeline, fromSeq: number, endSeq: number): void {
  const ranges = timeline.revokedRanges.filter((range) => range.fromSeq < fromSeq);
  ranges.push({ fromSeq, endSeq });
  const [first, second] = ranges;
  if (first && second && ranges.length > MAX_REVOKED_RANGE_COUNT)
    ranges.splice(0, 2, { fromSeq: first.fromSeq, endSeq: second.endSeq });
  timeline.revokedRanges = ranges;
}

/** Returns the journal's time without the jumps that fewer than `confirmAfterMs` have followed. */
export const getConfirmedTime = ({ time, jumps }: Timeline, confirmAfterMs = DAY): number =>
  jumps.find(({ elapsedMs }) => elapsedMs < confirmAfterMs)?.from ?? time;

/** Returns the time by which idempotency keys expire: `now`, unless an implausibly long jump led to it. */
export function getKeyExpiryTime({ time, jumps }: Timeline, now: number): number {
  const implausible = jumps.find((jump) => jump.elapsedMs < DAY && getLength(jump) > MAX_PLAUSIBLE_IDLE_MS);
  if (implausible && now >= implausible.to) return implausible.from;
  return now - time > MAX_PLAUSIBLE_IDLE_MS ? time : now;
}

/** Returns the start of the longest revocable jump, which is the likeliest to be a clock's error. */
export function getFallbackTime({ time, jumps }: Timeline): number {
  return jumps.toSorted((a, b) => getLength(b) - getLength(a))[0]?.from ?? time;
}
