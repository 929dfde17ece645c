import { assertHasMethod } from "./masking/downstream.ts";
import { MaskingProcessorBase } from "./masking/processor-base.ts";
import { SpanMasker } from "./masking/span.ts";
import type { MaskingOptions } from "./options.ts";
import { createRouteMasker } from "./route-masker.ts";
import type { SpanProcessor } from "./types.ts";

/**
 * Passes to `downstream` a masked copy of every ended span. The app's span is not changed, so the order of
 * processors does not matter, and a processor that is not wrapped still sees the secrets.
 */
export class MaskingSpanProcessor extends MaskingProcessorBase {
  constructor(downstream: SpanProcessor, options?: MaskingOptions) {
    assertHasMethod("MaskingSpanProcessor", downstream, "onEnd", "a span processor");
    const countingMasker = createRouteMasker(options);
    const spans = new SpanMasker(countingMasker);
    super(downstream, (span) => spans.mask(span), countingMasker);
  }
}
