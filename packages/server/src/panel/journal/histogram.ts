import type { OperatorDesk } from "spanward/gate";
import type { JournalRecord, RecordOf } from "spanward/journal";

const MINUTE_MS = 60_000;
const HOUR_MS = 60 * MINUTE_MS;
const DAY_MS = 24 * HOUR_MS;

export const RANGES = {
  hour: { label: "1 hour", bucketMs: MINUTE_MS, bucketCount: 60 },
  day: { label: "24 hours", bucketMs: HOUR_MS, bucketCount: 24 },
  month: { label: "30 days", bucketMs: DAY_MS, bucketCount: 30 },
};
export type TimeRange = keyof typeof RANGES;

/** A request awaits the scan only if at most this many records are uncounted. */
const MAX_BLOCKING_RECORD_COUNT = 500;

export type DecisionCounts = Record<RecordOf<"decision">["decision"], number>;
export interface Bar extends DecisionCounts {
  from: number;
}

export type Progress = "complete" | "counting" | "failed";

interface ActionCounts extends DecisionCounts {
  agent: string;
  action: string | undefined;
}

const ZERO_COUNTS: DecisionCounts = { allow: 0, await_human: 0, deny: 0 };

/**
 * Counts the decisions of the last 30 days per time bucket, in the background. Each record is read once:
 * existing records newest first, so that recent buckets complete first, then appended records incrementally.
 */
export class DecisionHistogram {
  readonly #journal: OperatorDesk["journal"];
  readonly #report: (error: unknown) => void;
  /** For each time range, the counts by bucket index and then by agent and action. */
  readonly #ranges = Object.entries(RANGES).map(([name, range]) => ({
    ...range,
    name,
    buckets: new Map<number, Map<string, ActionCounts>>(),
  }));
  /** The inclusive `seq` range that has been counted. */
  #countedRange: { oldest: number; newest: number } | undefined;
  /** The counts are complete from this time (epoch ms). 0 once the backward scan has finished. */
  #completeSince = Number.POSITIVE_INFINITY;
  #activeScan: Promise<void> | undefined;
  #failed = false;
  #closed = false;

  constructor(journal: OperatorDesk["journal"], report: (error: unknown) => void) {
    this.#journal = journal;
    this.#report = report;
  }

  async getBars(range: TimeRange, filter: { agent?: string | undefined; action?: string | undefined }) {
    const { seq } = this.#journal.head;
    const uncountedRecordCount =
      this.#countedRange && this.#completeSince === 0 ? seq - this.#countedRange.newest : seq;
    this.#activeScan ??= this.#scanRecords()
      .then(
        () => undefined,
        (error) => error,
      )
      .then((error) => {
        if (error) this.#report(error);
        this.#failed = error !== undefined;
        this.#activeScan = undefined;
      });
    if (uncountedRecordCount <= MAX_BLOCKING_RECORD_COUNT) await this.#activeScan;

    const { bucketMs, bucketCount } = RANGES[range];
    const firstBucketIndex = Math.floor(this.#journal.now() / bucketMs) - bucketCount + 1;
    const buckets = this.#ranges.find(({ name }) => name === range)?.buckets;
    const bars = Array.from({ length: bucketCount }, (_, index): Bar => {
      const bar = { ...ZERO_COUNTS, from: (firstBucketIndex + index) * bucketMs };
      const actionCounts = buckets?.get(firstBucketIndex + index)?.values() ?? [];
      for (const { agent, action, allow, await_human, deny } of actionCounts) {
        if (agent !== (filter.agent ?? agent) || action !== (filter.action ?? action)) continue;
        bar.allow += allow;
        bar.await_human += await_human;
        bar.deny += deny;
      }
      return bar;
    });
    const isComplete =
      this.#completeSince < firstBucketIndex * bucketMs && (this.#countedRange?.newest ?? -1) >= seq;
    const incompleteProgress = this.#failed ? "failed" : "counting";
    const progress: Progress = isComplete ? "complete" : incompleteProgress;
    return { bars, progress };
  }

  async close(): Promise<void> {
    this.#closed = true;
    await this.#activeScan;
  }

  async #scanRecords(): Promise<void> {
    const { seq } = this.#journal.head;
    const now = this.#journal.now();
    this.#countedRange ??= { oldest: seq + 1, newest: seq };
    const countedRange = this.#countedRange;
    for (const { bucketMs, bucketCount, buckets } of this.#ranges)
      for (const index of buckets.keys()) if (index < now / bucketMs - bucketCount) buckets.delete(index);

    for await (const record of this.#journal.read({ fromSeq: countedRange.newest + 1, toSeq: seq })) {
      if (this.#closed) return;
      this.#addRecord(record, Date.parse(record.ts), now);
      countedRange.newest = record.seq;
    }
    if (this.#completeSince === 0) return;
    for await (const record of this.#journal.read({ toSeq: countedRange.oldest - 1, newestFirst: true })) {
      const time = Date.parse(record.ts);
      if (this.#closed || time < now - RANGES.month.bucketCount * DAY_MS) break;
      this.#addRecord(record, time, now);
      countedRange.oldest = record.seq;
      this.#completeSince = time;
    }
    this.#completeSince = 0;
  }

  #addRecord(record: JournalRecord, time: number, now: number): void {
    if (record.type !== "decision" && record.type !== "denials") return;
    // An observed call ran whatever its verdict, so it would be miscounted as denied or waiting.
    if (record.type === "decision" && record.mode) return;
    const { agent, action } = record;
    const key = `${agent} ${action ?? ""}`;
    for (const { bucketMs, bucketCount, buckets } of this.#ranges) {
      if (time < now - bucketMs * bucketCount) continue;
      const index = Math.floor(time / bucketMs);
      const countsByAction = buckets.get(index) ?? new Map<string, ActionCounts>();
      const counts = countsByAction.get(key) ?? { ...ZERO_COUNTS, agent, action };
      if (record.type === "denials") counts.deny += record.count;
      else counts[record.decision]++;
      buckets.set(index, countsByAction.set(key, counts));
    }
  }
}
