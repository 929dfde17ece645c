import * as sdk from "@langfuse/otel";
import { isDecisionSpan } from "./decisions.ts";
import { type LangfuseSpanProcessorParams, MaskingLangfuseProcessor } from "./processor.ts";

// The names declared below shadow Langfuse's own.
export * from "@langfuse/otel";
export type { LangfuseSpanProcessorParams };

/** Langfuse's span processor, with all its options, which receives masked copies of the application's spans. */
export class LangfuseSpanProcessor extends MaskingLangfuseProcessor {
  constructor(params?: LangfuseSpanProcessorParams) {
    super(sdk, params);
  }
}

/** Langfuse's default filter, extended to accept the gate's decision spans. */
export const isDefaultExportSpan: typeof sdk.isDefaultExportSpan = (span) =>
  isDecisionSpan(span) || sdk.isDefaultExportSpan(span);
