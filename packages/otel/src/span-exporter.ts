import type { Diagnostics } from "./diagnostics.ts";
import { BatchMasker } from "./masking/batch.ts";
import { assertHasMethod } from "./masking/downstream.ts";
import { type RecognizerStage, runAfterDeliveries } from "./masking/recognizer.ts";
import { SpanMasker } from "./masking/span.ts";
import type { MaskingOptions } from "./options.ts";
import { createRouteMasker } from "./route-masker.ts";
import type { ExportResult, ReadableSpan, SpanExporter } from "./types.ts";

/** Passes masked copies to `downstream`, for set-ups that take an exporter. Masking runs at export time. */
export class MaskingSpanExporter implements SpanExporter {
  readonly #downstream: SpanExporter;
  readonly #spans: SpanMasker;
  readonly #diagnostics: Diagnostics;
  readonly #batchMasker = new BatchMasker();
  readonly #recognizerStage: RecognizerStage | undefined;

  constructor(downstream: SpanExporter, options?: MaskingOptions) {
    assertHasMethod("MaskingSpanExporter", downstream, "export", "a span exporter");
    const countingMasker = createRouteMasker(options);
    this.#downstream = downstream;
    this.#spans = new SpanMasker(countingMasker);
    this.#diagnostics = countingMasker.diagnostics;
    this.#recognizerStage = countingMasker.recognizerStage;
  }

  export(spans: ReadableSpan[], callback: (result: ExportResult) => void): void {
    this.#batchMasker.maskBatch(spans, {
      maskItem: (span) => this.#maskSpan(span),
      recognizerStage: this.#recognizerStage,
      deliver: (copies) => this.#downstream.export(copies, callback),
      onError: (error, copyCount) => {
        this.#recordDropped(copyCount, error);
        callback({ code: 1, error: new Error("The wrapped exporter threw.") });
      },
    });
  }

  forceFlush(): Promise<void> {
    return this.#runAfterBatches("Spans could not be flushed", () => this.#downstream.forceFlush?.());
  }

  shutdown(): Promise<void> {
    return this.#runAfterBatches("A span exporter failed to shut down", () => this.#downstream.shutdown());
  }

  #runAfterBatches(failureMessage: string, action: () => unknown): Promise<void> {
    return this.#diagnostics.catchAndLog(failureMessage, () => {
      this.#batchMasker.finishBatches();
      return runAfterDeliveries(this.#recognizerStage, action);
    });
  }

  #maskSpan(span: ReadableSpan): ReadableSpan | undefined {
    try {
      return this.#spans.mask(span);
    } catch (error) {
      this.#recordDropped(1, error);
      return undefined;
    }
  }

  #recordDropped(count: number, error: unknown): void {
    this.#diagnostics.addToCounter("spanward.spans.lost", count, { reason: "export-failed" });
    this.#diagnostics.warn("Spans could not be exported", error);
  }
}
