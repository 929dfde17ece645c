import { CALLS_METER } from "../documents/policy.ts";
import { getOrInsert } from "./maps.ts";
import { DAY, HOUR, MINUTE } from "./time.ts";
import { getInheritance, type Inheritance, type Timeline } from "./timeline.ts";

const WINDOWS = ["minute", "hour", "day", "month"] as const;
type CalendarWindow = (typeof WINDOWS)[number];
export type Window = CalendarWindow | "total";

/** The sums in the windows that contain `time`. All are kept, so that a new limit counts earlier spending. */
type WindowSums = { time: number } & Record<CalendarWindow, number>;

/** One meter's spending. `sums` is in order of time, and has one entry unless the journal's time has jumped. */
export interface WindowedCounter {
  meter: string;
  total: number;
  sums: WindowSums[];
}

const MAX_SUMS_PER_COUNTER = 10;

export type Amounts = Readonly<Record<string, number | null>> | undefined;

/** Returns the amount that a call spends on `meter`, or undefined if it is absent or invalid. */
export function getAmount(amounts: Amounts, meter: string): number | undefined {
  if (meter === CALLS_METER) return 1;
  if (!amounts || !Object.hasOwn(amounts, meter)) return undefined;
  return amounts[meter] ?? undefined;
}

const WINDOW_LENGTH_MS = { minute: MINUTE, hour: HOUR, day: DAY };

/** Returns the end, in epoch ms, of the UTC calendar window that contains `time`. */
export function getWindowEnd(window: CalendarWindow, time: number): number {
  if (window !== "month") return (Math.floor(time / WINDOW_LENGTH_MS[window]) + 1) * WINDOW_LENGTH_MS[window];
  const date = new Date(time);
  return Date.UTC(date.getUTCFullYear(), date.getUTCMonth() + 1);
}

export function getWindowStart(window: CalendarWindow, time: number): number {
  if (window !== "month") return getWindowEnd(window, time) - WINDOW_LENGTH_MS[window];
  const date = new Date(time);
  return Date.UTC(date.getUTCFullYear(), date.getUTCMonth());
}

function isSameWindow(window: CalendarWindow, a: number, b: number): boolean {
  if (a === b) return true;
  // Fast path that avoids allocating a Date.
  if (window === "month" && getWindowEnd("day", a) === getWindowEnd("day", b)) return true;
  return getWindowEnd(window, a) === getWindowEnd(window, b);
}

/**
 * Entries in one window count overlapping calls, and the largest includes all of them, so this returns the
 * maximum.
 */
function getWindowSum(
  { sums }: WindowedCounter,
  window: CalendarWindow,
  time: number,
  inheritance: Inheritance | undefined,
): number {
  const inheritedTime = inheritance && isSameWindow(window, inheritance.to, time) ? inheritance.from : time;
  let sum = 0;
  for (const entry of sums) {
    if (entry[window] <= sum) continue;
    const isCounted =
      isSameWindow(window, entry.time, time) || isSameWindow(window, entry.time, inheritedTime);
    if (isCounted) sum = entry[window];
  }
  return sum;
}

const findCounter = (counters: readonly WindowedCounter[] | undefined, meter: string) =>
  counters?.find((counter) => counter.meter === meter);

export function getWindowUsage(
  counters: readonly WindowedCounter[] | undefined,
  meter: string,
  window: Window,
  timeline: Timeline,
  now: number,
): number {
  const counter = findCounter(counters, meter);
  if (!counter) return 0;
  return window === "total"
    ? counter.total
    : getWindowSum(counter, window, now, getInheritance(timeline, now));
}

/** Adds a call at the journal's time, and at each other time that the journal could return to. */
export function addSpending(counters: WindowedCounter[], amounts: Amounts, timeline: Timeline): void {
  addAmount(counters, CALLS_METER, 1, timeline);
  for (const meter in amounts) addAmount(counters, meter, amounts[meter] ?? 0, timeline);
}

function addAmount(
  counters: WindowedCounter[],
  meter: string,
  amount: number,
  { time, jumps, revoked, inheritance }: Timeline,
): void {
  const counter = findCounter(counters, meter) ?? { meter, total: 0, sums: [] };
  if (counter.sums.length === 0) counters.push(counter);
  const computeSums = (sumTime: number): WindowSums => ({
    time: sumTime,
    minute: getWindowSum(counter, "minute", sumTime, inheritance) + amount,
    hour: getWindowSum(counter, "hour", sumTime, inheritance) + amount,
    day: getWindowSum(counter, "day", sumTime, inheritance) + amount,
    month: getWindowSum(counter, "month", sumTime, inheritance) + amount,
  });
  const sums = jumps.map(({ from }) => computeSums(from));
  sums.push(computeSums(time));
  // These were revoked. If the revoking clock had stepped back, the journal will return to them.
  for (const entry of counter.sums)
    if (entry.time > time && sums.length < MAX_SUMS_PER_COUNTER)
      sums.push(revoked ? computeSums(entry.time) : entry);
  counter.sums = sums;
  counter.total += amount;
}

/** Subtracts a call that was made at `callTime` from the windows that contain that time. */
export function refundSpending(counters: WindowedCounter[], amounts: Amounts, callTime: number): void {
  for (const counter of counters) {
    const amount = getAmount(amounts, counter.meter) ?? 0;
    counter.total -= amount;
    for (const entry of counter.sums)
      for (const window of WINDOWS) if (isSameWindow(window, entry.time, callTime)) entry[window] -= amount;
  }
}

type SerializedSpending = [mandateId: string, tenants: [tenant: string, counters: WindowedCounter[]][]][];
const ALL_TENANTS = "";

/** Each mandate's counters, in total and for each tenant. */
export class Spending {
  readonly #mandates: Map<string, Map<string, WindowedCounter[]>>;

  constructor(saved: SerializedSpending = []) {
    this.#mandates = new Map(saved.map(([mandateId, tenants]) => [mandateId, new Map(tenants)]));
  }

  findCounters(mandateId: string, tenant = ALL_TENANTS): readonly WindowedCounter[] | undefined {
    return this.#mandates.get(mandateId)?.get(tenant);
  }

  listTenants(mandateId: string): string[] {
    return [...(this.#mandates.get(mandateId)?.keys() ?? [])].filter((tenant) => tenant !== ALL_TENANTS);
  }

  getOrCreateCounters(mandateId: string, tenant = ALL_TENANTS): WindowedCounter[] {
    return getOrInsert(
      getOrInsert(this.#mandates, mandateId, () => new Map()),
      tenant,
      () => [],
    );
  }

  toJSON(): SerializedSpending {
    return [...this.#mandates].map(([mandateId, tenants]) => [mandateId, [...tenants]]);
  }
}
