import type { Context } from "@opentelemetry/api";
import type { Diagnostics } from "../diagnostics.ts";
import type { ReadableSpan, SpanProcessor } from "../types.ts";
import type { CountingMasker } from "./counting-masker.ts";
import { DD_PROVIDER_ADVICE, refuseDdProvider } from "./dd-provider.ts";
import { type RecognizerStage, runAfterDeliveries } from "./recognizer.ts";

/** Passes masked copies to a downstream span processor, and keeps its errors from reaching the application. */
export class MaskingProcessorBase implements SpanProcessor {
  readonly #downstream: SpanProcessor;
  readonly #copySpan: (span: ReadableSpan) => ReadableSpan;
  readonly #diagnostics: Diagnostics;
  readonly #recognizerStage: RecognizerStage | undefined;

  constructor(
    downstream: SpanProcessor,
    copySpan: (span: ReadableSpan) => ReadableSpan,
    { diagnostics, recognizerStage }: CountingMasker,
  ) {
    this.#downstream = downstream;
    this.#copySpan = copySpan;
    this.#diagnostics = diagnostics;
    this.#recognizerStage = recognizerStage;
    refuseDdProvider(this);
  }

  /** Passes on the original `span`, because processors such as Langfuse's set attributes on it here. */
  onStart(span: ReadableSpan, parentContext: Context): void {
    try {
      this.#downstream.onStart(span, parentContext);
    } catch (error) {
      this.#diagnostics.warn("A span processor failed in onStart", error);
    }
  }

  onEnding(span: ReadableSpan): void {
    try {
      this.#downstream.onEnding?.(span);
    } catch (error) {
      this.#diagnostics.warn("A span processor failed in onEnding", error);
    }
  }

  onEnd(span: ReadableSpan): void {
    try {
      if ("_ddSpan" in span) throw new Error(DD_PROVIDER_ADVICE);
      const copy = this.#copySpan(span);
      if (!this.#recognizerStage) this.#downstream.onEnd(copy);
      else this.#recognizerStage.enqueue([copy], () => this.#downstream.onEnd(copy), this.#recordLostSpan);
    } catch (error) {
      this.#recordLostSpan(error);
    }
  }

  readonly #recordLostSpan = (error: unknown): void => {
    this.#diagnostics.addToCounter("spanward.spans.lost", 1, { reason: "processor-failed" });
    this.#diagnostics.warn("A span was lost in onEnd", error);
  };

  forceFlush(): Promise<void> {
    return this.#diagnostics.catchAndLog("Spans could not be flushed", () =>
      runAfterDeliveries(this.#recognizerStage, () => this.#downstream.forceFlush()),
    );
  }

  shutdown(): Promise<void> {
    return this.#diagnostics.catchAndLog("A span processor failed to shut down", () =>
      runAfterDeliveries(this.#recognizerStage, () => this.#downstream.shutdown()),
    );
  }
}
