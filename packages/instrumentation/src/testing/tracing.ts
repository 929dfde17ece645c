import { context, trace } from "@opentelemetry/api";
import { AsyncLocalStorageContextManager } from "@opentelemetry/context-async-hooks";
import { BasicTracerProvider, SamplingDecision } from "@opentelemetry/sdk-trace-base";

/** Registers a real provider, and keeps its spans as they end, unmasked. */
export function recordSpans() {
  const recording = { spans: [], sampled: true };
  const shouldSample = () => ({
    decision: recording.sampled ? SamplingDecision.RECORD_AND_SAMPLED : SamplingDecision.NOT_RECORD,
  });
  const recordingProcessor = {
    onStart() {},
    onEnd: (span) => recording.spans.push(span),
    forceFlush() {},
    shutdown() {},
  };
  context.setGlobalContextManager(new AsyncLocalStorageContextManager().enable());
  trace.setGlobalTracerProvider(
    new BasicTracerProvider({ sampler: { shouldSample }, spanProcessors: [recordingProcessor] }),
  );
  return recording;
}

export const exportSpans = (exporter, spans) => new Promise((resolve) => exporter.export(spans, resolve));
