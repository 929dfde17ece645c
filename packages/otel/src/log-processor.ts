import type { Context } from "@opentelemetry/api";
import type { CountingMasker } from "./masking/counting-masker.ts";
import { assertHasMethod } from "./masking/downstream.ts";
import { LogRecordMasker } from "./masking/log-record.ts";
import { runAfterDeliveries } from "./masking/recognizer.ts";
import type { MaskingOptions } from "./options.ts";
import { createRouteMasker } from "./route-masker.ts";
import type { LogRecord, LogRecordProcessor } from "./types.ts";

/** Passes to `downstream` a masked copy of every log record. The app's record is not changed. */
export class MaskingLogRecordProcessor implements LogRecordProcessor {
  readonly #downstream: LogRecordProcessor;
  readonly #countingMasker: CountingMasker;
  readonly #records: LogRecordMasker;

  constructor(downstream: LogRecordProcessor, options?: MaskingOptions) {
    assertHasMethod("MaskingLogRecordProcessor", downstream, "onEmit", "a log record processor");
    this.#downstream = downstream;
    this.#countingMasker = createRouteMasker(options);
    this.#records = new LogRecordMasker(this.#countingMasker);
  }

  onEmit(record: LogRecord, context?: Context): void {
    const { diagnostics, recognizerStage } = this.#countingMasker;
    const reportLoss = (error: unknown) => diagnostics.warn("A log record was lost in onEmit", error);
    try {
      const copy = this.#records.mask(record);
      if (!recognizerStage) this.#downstream.onEmit(copy, context);
      else recognizerStage.enqueue([copy], () => this.#downstream.onEmit(copy, context), reportLoss);
    } catch (error) {
      reportLoss(error);
    }
  }

  enabled(options: object): boolean {
    try {
      return this.#downstream.enabled?.(options) ?? true;
    } catch {
      return true;
    }
  }

  forceFlush(options?: object): Promise<void> {
    return this.#countingMasker.diagnostics.catchAndLog("Logs could not be flushed", () =>
      runAfterDeliveries(this.#countingMasker.recognizerStage, () => this.#downstream.forceFlush(options)),
    );
  }

  shutdown(): Promise<void> {
    return this.#countingMasker.diagnostics.catchAndLog("A log processor failed to shut down", () =>
      runAfterDeliveries(this.#countingMasker.recognizerStage, () => this.#downstream.shutdown()),
    );
  }
}
