import { addKey, createActionKey, createObservedKey } from "./deduplication.ts";
import { type FinishedSpan, toMilliseconds } from "./span.ts";

/** A span of the gate that is not yet paired with a framework's span. */
interface UnpairedSpan {
  tool: string;
  /** The span's index in the order in which spans ended. */
  position: number;
  midpointMs: number;
  durationMs: number;
}

/** A framework's span ends just after the gate's, so only recent spans need to be retained. */
const MAX_UNPAIRED_SPANS = 2048;
/** The resolution of a span's start time. */
const CLOCK_RESOLUTION_MS = 1;

/** Determines whether a tool span without decision attributes belongs to a call that the gate decided. */
export class DecisionCoverage {
  readonly #keys = new Set<string>();
  readonly #unpairedSpans = new Map<string, UnpairedSpan>();

  /** Registers `span`, which has the attributes of a decision on `tool`. */
  addDecisionSpan(span: FinishedSpan, tool: string, position: number): void {
    const { traceId, spanId } = span.spanContext();
    const key = createObservedKey(traceId, spanId);
    if (this.#keys.has(key)) return;
    addKey(this.#keys, key);
    // A parent or child span of the same tool is another library's span for the same call.
    addKey(this.#keys, createActionKey(spanId, tool));
    if (span.parentSpanContext)
      addKey(this.#keys, `child ${createActionKey(span.parentSpanContext.spanId, tool)}`);
    if (span.instrumentationScope.name !== "spanward") return;
    const [start, end] = [toMilliseconds(span.startTime), toMilliseconds(span.endTime)];
    this.#unpairedSpans.set(spanId, {
      tool,
      position,
      midpointMs: (start + end) / 2,
      durationMs: end - start,
    });
    if (this.#unpairedSpans.size > MAX_UNPAIRED_SPANS)
      this.#unpairedSpans.delete(String(this.#unpairedSpans.keys().next().value));
  }

  /** `journalKeys` contains the keys of the journal's decisions, whose spans may not have ended yet. */
  isCovered(span: FinishedSpan, tool: string, position: number, journalKeys: ReadonlySet<string>): boolean {
    const spanKey = createActionKey(span.spanContext().spanId, tool);
    const parentKey = createActionKey(span.parentSpanContext?.spanId ?? "", tool);
    const isInJournal = journalKeys.has(spanKey) || journalKeys.has(parentKey);
    const hasRelatedSpan = this.#keys.has(parentKey) || this.#keys.has(`child ${spanKey}`);
    if (isInJournal || hasRelatedSpan) return true;
    if (!this.#pairWithGateSpan(span, tool, position)) return false;
    addKey(this.#keys, `child ${spanKey}`);
    return true;
  }

  /**
   * Pairs `span` with one unpaired gate span in its time range, and returns whether there was one. LangChain's
   * and OpenAI Agents' tracers set no active span, so the gate's span is not their child. Timestamps are too
   * coarse to exclude a call that follows immediately, so `position` is compared too.
   */
  #pairWithGateSpan(span: FinishedSpan, tool: string, position: number): boolean {
    const start = toMilliseconds(span.startTime);
    const end = toMilliseconds(span.endTime) + CLOCK_RESOLUTION_MS;
    let earliest: { id: string; midpointMs: number } | undefined;
    for (const [id, gateSpan] of this.#unpairedSpans) {
      if (gateSpan.tool !== tool || gateSpan.position > position) continue;
      const { midpointMs, durationMs } = gateSpan;
      if (midpointMs < start || midpointMs > end || durationMs > end - start) continue;
      // Choose the earliest: a later one may be the only candidate for a span that has not ended.
      if (!earliest || midpointMs < earliest.midpointMs) earliest = { id, midpointMs };
    }
    return earliest !== undefined && this.#unpairedSpans.delete(earliest.id);
  }
}
