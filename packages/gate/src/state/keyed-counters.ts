// The counters of rolling, per-argument and conditional limits.
import type { CounterFact } from "../documents/limits.ts";
import { getOrInsert } from "./maps.ts";
import { getAmount } from "./spending.ts";
import { HOUR } from "./time.ts";
import { getConfirmedTime, type Timeline } from "./timeline.ts";
import type { CallEntry } from "./unsettled.ts";

interface Entry {
  seq: number;
  time: number;
  amount: number;
  /** The sum of `amount` up to and including this entry. */
  total: number;
}

interface KeyedCounter {
  /** The longest window that has used the counter; null for all time. */
  retentionMs: number | null;
  /** In order of time. */
  entries: Entry[];
  /** Calls around a revoked clock jump. Each counts at every time that may be the true one. */
  ambiguous: { seq: number; amount: number; times: number[] }[];
}

export type KeyedCounters = Map<string, KeyedCounter>;
type Owner = { tenant?: string | undefined; order?: string | undefined };

export const getCounterKey = (fact: CounterFact, { tenant, order }: Owner): string =>
  [fact.id, fact.tenant && tenant, fact.order && order, fact.value].join();

/** Returns the sum of the entries before `time`, by binary search. */
function getTotalBefore(entries: Entry[], time: number): number {
  let [low, high] = [0, entries.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((entries[middle] as Entry).time < time) low = middle + 1;
    else high = middle;
  }
  return entries[low - 1]?.total ?? 0;
}

/** Returns the spending from `start` on. `end` is the latest time that the journal has reached. */
export function getKeyedUsage(counter: KeyedCounter | undefined, start: number, end: number): number {
  if (!counter) return 0;
  let usage = (counter.entries.at(-1)?.total ?? 0) - getTotalBefore(counter.entries, start);
  for (const { amount, times } of counter.ambiguous)
    if (times.some((time) => time >= start && time <= end)) usage += amount;
  return usage;
}

function retainEntries(counter: KeyedCounter, predicate: (entry: Entry) => boolean): void {
  counter.entries = counter.entries.filter(predicate);
  let total = 0;
  for (const entry of counter.entries) {
    total += entry.amount;
    entry.total = total;
  }
}

export function addKeyedSpending(
  counters: KeyedCounters,
  call: CallEntry,
  { time, revoked }: Timeline,
): void {
  const { seq, facts } = call;
  for (const fact of facts.limits ?? []) {
    if (typeof fact === "string") continue;
    const amount = getAmount(facts.amounts, fact.meter);
    if (!amount) continue;
    const counter = getOrInsert(
      counters,
      getCounterKey(fact, call),
      (): KeyedCounter => ({ retentionMs: 0, entries: [], ambiguous: [] }),
    );
    const { retentionMs, entries, ambiguous } = counter;
    counter.retentionMs =
      retentionMs === null || fact.window_ms === undefined ? null : Math.max(retentionMs, fact.window_ms);
    // Limits that differ only in their windows share a counter.
    if (entries.at(-1)?.seq === seq || ambiguous.at(-1)?.seq === seq) continue;
    if (revoked) ambiguous.push({ seq, amount, times: [time, ...revoked.times] });
    else entries.push({ seq, time, amount, total: (entries.at(-1)?.total ?? 0) + amount });
  }
}

export function refundKeyedSpending(counters: KeyedCounters, call: CallEntry): void {
  const isOtherCall = ({ seq }: { seq: number }) => seq !== call.seq;
  for (const fact of call.facts.limits ?? []) {
    const counter = typeof fact === "string" ? undefined : counters.get(getCounterKey(fact, call));
    if (!counter) continue;
    retainEntries(counter, isOtherCall);
    counter.ambiguous = counter.ambiguous.filter(isOtherCall);
  }
}

/** Updates `counters` after the journal's time has moved from `previousTime`. */
export function moveKeyedCounters(counters: KeyedCounters, previousTime: number, timeline: Timeline): void {
  const { time } = timeline;
  if (time < previousTime)
    for (const counter of counters.values()) revokeEntries(counter, time, previousTime);
  else if (Math.floor(time / HOUR) > Math.floor(previousTime / HOUR))
    evictEntries(counters, getConfirmedTime(timeline));
}

function revokeEntries(counter: KeyedCounter, time: number, previousTime: number): void {
  for (const { times } of counter.ambiguous)
    if (times.some((other) => other > time && other <= previousTime)) times.push(time);
  for (const { seq, amount, time: entryTime } of counter.entries)
    if (entryTime > time) counter.ambiguous.push({ seq, amount, times: [time, entryTime] });
  retainEntries(counter, (entry) => entry.time <= time);
}

function evictEntries(counters: KeyedCounters, confirmedTime: number): void {
  for (const [key, counter] of counters) {
    if (counter.retentionMs === null) continue;
    const start = confirmedTime - counter.retentionMs;
    retainEntries(counter, ({ time }) => time >= start);
    counter.ambiguous = counter.ambiguous.filter(({ times }) => times.some((time) => time >= start));
    if (counter.entries.length + counter.ambiguous.length === 0) counters.delete(key);
  }
}
