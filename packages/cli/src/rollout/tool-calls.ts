import type { RecordedCall } from "@spanward/gate/rollout";
import { readTraces, type TraceRecord } from "../traces/index.ts";
import { parseToolSpan, type ToolSpan } from "./tool-spans.ts";

/** Clocks of different instrumentations may differ by this much. */
const CLOCK_TOLERANCE_MS = 5;
/** Bounds the search for another instrumentation's span among the calls that run concurrently. */
const MAX_CANDIDATE_COUNT = 1000;

/** Reads the tool calls in `files`. A call that has several spans, or is in several files, is returned once. */
export async function readToolCalls(
  files: string[],
  onRecord?: (record: TraceRecord) => void,
): Promise<RecordedCall[]> {
  const spans = new Map<string | number, ToolSpan>();
  for (const file of files) {
    for await (const record of readTraces(file)) {
      onRecord?.(record);
      const span = parseToolSpan(record);
      if (!span) continue;
      const key = span.spanId ? `${span.traceId} ${span.spanId}` : spans.size;
      const duplicate = spans.get(key);
      if (duplicate) mergeSpan(duplicate, span);
      else spans.set(key, span);
    }
  }
  if (spans.size === 0)
    throw new Error(
      "The traces contain no tool call. Export the tool spans too: GenAI, AI SDK, OpenInference, OpenLLMetry, Langfuse or Spanward's own.",
    );
  return groupSpans([...spans.values()]);
}

/** A call, and the instrumentations whose spans were merged into it. */
interface Call extends ToolSpan {
  sources: string[];
}

/**
 * Spans are of one call if they have the same decision id. They are also if they have the same trace and tool,
 * overlap in time, conflict in nothing, and are nested, share a call id or come from different instrumentations.
 */
function groupSpans(spans: ToolSpan[]): Call[] {
  // A parent starts no later, and ends no earlier, than its child.
  spans.sort((a, b) => (a.time ?? 0) - (b.time ?? 0) || (b.endTime ?? 0) - (a.endTime ?? 0));
  const calls: Call[] = [];
  const callsById = new Map<string, Call>();
  /** By trace and tool, and then by the source of the call's latest span. */
  const openCalls = new Map<string, Map<string, Set<Call>>>();
  for (const span of spans) {
    const group = `${span.traceId} ${span.name}`;
    const decisionKey = span.decisionId && `decision ${span.decisionId}`;
    const callKey = span.callId && `call ${group} ${span.callId}`;
    const callsBySource = openCalls.get(group) ?? new Map<string, Set<Call>>();
    let call =
      callsById.get(decisionKey ?? "") ??
      [callKey, `span ${group} ${span.parentSpanId}`]
        .map((key) => callsById.get(key ?? ""))
        .find((candidate) => candidate && overlapsInTime(candidate, span) && isCompatible(candidate, span)) ??
      takeCallOfOtherSource(callsBySource, span);
    if (call) {
      mergeSpan(call, span);
      call.sources.push(span.source);
    } else {
      call = Object.assign(span, { sources: [span.source] });
      calls.push(call);
    }
    for (const key of [decisionKey, callKey, span.spanId && `span ${group} ${span.spanId}`])
      if (key) callsById.set(key, call);
    openCalls.set(
      group,
      callsBySource.set(span.source, (callsBySource.get(span.source) ?? new Set()).add(call)),
    );
  }
  return calls;
}

function takeCallOfOtherSource(callsBySource: Map<string, Set<Call>>, span: ToolSpan): Call | undefined {
  for (const [source, candidates] of callsBySource) {
    if (source === span.source) continue;
    let remainingCount = MAX_CANDIDATE_COUNT;
    for (const call of candidates) {
      if (remainingCount-- === 0) break;
      if (!overlapsInTime(call, span)) candidates.delete(call);
      else if (!call.sources.includes(span.source) && isCompatible(call, span)) {
        candidates.delete(call);
        return call;
      }
    }
  }
  return undefined;
}

/** Requires that `span` starts no earlier than `call`. */
const overlapsInTime = (call: ToolSpan, span: ToolSpan): boolean =>
  (span.time ?? 0) <= (call.endTime ?? 0) + CLOCK_TOLERANCE_MS;

const differ = (a: unknown, b: unknown) => a !== undefined && b !== undefined && a !== b;
const isComparable = (value: unknown) =>
  typeof value === "string" ? !/\[REDACTED|^hmac:|^\w+:\/\/[^/]+$/.test(value) : typeof value !== "object";

/** Returns false if the ids, or any argument that both spans have in clear, differ. */
function isCompatible(call: ToolSpan, span: ToolSpan): boolean {
  if (differ(call.decisionId, span.decisionId) || differ(call.callId, span.callId)) return false;
  const callArguments = call.args ?? call.gate?.args ?? {};
  return Object.entries(span.args ?? span.gate?.args ?? {}).every(
    ([name, value]) =>
      !isComparable(value) || !isComparable(callArguments[name]) || !differ(value, callArguments[name]),
  );
}

/** Keeps the earlier span's verdict: a later one only reports what became of a request for approval. */
function mergeSpan(call: ToolSpan, span: ToolSpan): void {
  call.args ??= span.args;
  call.callId ??= span.callId;
  call.decisionId ??= span.decisionId;
  call.gate ??= span.gate;
  if (call.gate && span.gate?.hasRun) call.gate.hasRun = true;
}
