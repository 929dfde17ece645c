import type * as Upstream from "@langfuse/otel";
import {
  constructWithoutCollectorSettings,
  getCollectorHeaderNames,
} from "../delivery/collector-settings.ts";
import { DEFAULT_REQUEST_TIMEOUT_MS, installSingleAttemptTransport } from "../delivery/otlp-transport.ts";
import { ExportQueue } from "../delivery/queue.ts";
import type { Diagnostics } from "../diagnostics.ts";
import { readEnvNumber } from "../env.ts";
import type { SpanExporter, SpanProcessor } from "../types.ts";

/** The request limit of Langfuse Cloud. */
const DEFAULT_MAX_REQUEST_BYTES = 5_000_000;
/** Langfuse always sets these, with this capitalization, so they override the collector's. */
const LANGFUSE_HEADER_NAME = /^(Authorization|Content-Type|x-langfuse-.*)$/;

/** The private fields of Langfuse's processor. */
interface ProcessorInternals extends Pick<SpanProcessor, "onEnd"> {
  processor?: SpanProcessor & {
    /** `maxBatchSizeBytes` exists only on the exporter that Langfuse constructs itself. */
    _exporter?: SpanExporter & { maxBatchSizeBytes?: number };
    _maxExportBatchSize?: number;
    _scheduledDelayMillis?: number;
  };
  apiClient?: { _options?: { headers?: Record<string, unknown> } };
  spanExportExpectationById?: Map<string, boolean>;
  flush?(): Promise<void>;
}

/** Constructs Langfuse's own span processor, with Spanward's queue in front of its exporter. */
export function createUpstreamProcessor(
  sdk: typeof Upstream,
  diagnostics: Diagnostics,
  { maxRequestBytes, ...params }: Upstream.LangfuseSpanProcessorParams & { maxRequestBytes?: number },
): SpanProcessor {
  return constructWithoutCollectorSettings(() => {
    const timeout =
      params.timeout ?? (readEnvNumber("LANGFUSE_TIMEOUT") || DEFAULT_REQUEST_TIMEOUT_MS / 1000);
    const processor = new sdk.LangfuseSpanProcessor({ ...params, timeout });
    replaceBatching(processor, diagnostics, maxRequestBytes);
    return processor;
  });
}

/**
 * Replaces the queue of a constructed `langfuseProcessor`, which drops bursts and ignores the request limit.
 * Keeps the exporter and settings that Langfuse resolved. Idempotent. Masking does not depend on it.
 */
export function replaceBatching(
  langfuseProcessor: object,
  diagnostics: Diagnostics,
  maxRequestBytes?: number,
): void {
  const internals = langfuseProcessor as ProcessorInternals;
  const original = internals.processor;
  if (original instanceof ExportQueue) return;
  const exporter = original?._exporter;
  if (!original || !exporter) {
    diagnostics.warn(
      "This @langfuse/otel keeps its own batching: spans are masked, but may be lost in a burst",
    );
    return;
  }
  if (exporter.maxBatchSizeBytes !== undefined) removeCollectorSettings(internals, exporter);

  const queue = new ExportQueue(exporter, diagnostics, {
    maxRequestBytes: Math.min(
      maxRequestBytes ?? (readEnvNumber("LANGFUSE_OTEL_MAX_BATCH_SIZE_BYTES") || DEFAULT_MAX_REQUEST_BYTES),
      exporter.maxBatchSizeBytes ?? Number.POSITIVE_INFINITY,
    ),
    maxBatchSpans: original._maxExportBatchSize,
    // With `exportMode: "immediate"` the original is a simple processor, which has no delay.
    delayMs: original._scheduledDelayMillis ?? 0,
    flushProducer: () => internals.flush?.(),
  });
  internals.processor = queue;

  // Langfuse retains each span in a promise, so a synchronous burst would bypass the queue's memory limit.
  const forwardSpan = internals.onEnd.bind(internals);
  internals.onEnd = (span) => {
    if (queue.reserveUntilMicrotask(span)) forwardSpan(span);
    else internals.spanExportExpectationById?.delete(span.spanContext().spanId);
  };
}

/** Removes the collector's headers and TLS files from an `exporter` that was constructed with them. */
function removeCollectorSettings({ apiClient }: ProcessorInternals, exporter: SpanExporter): void {
  const additionalHeaders = apiClient?._options?.headers ?? {};
  const excludedNames = getCollectorHeaderNames().filter(
    (name) => !LANGFUSE_HEADER_NAME.test(name) && !Object.hasOwn(additionalHeaders, name),
  );
  installSingleAttemptTransport(exporter)?.removeSettings((name) => excludedNames.includes(name));
}
