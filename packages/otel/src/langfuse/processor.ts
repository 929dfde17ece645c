import type * as Upstream from "@langfuse/otel";
import type { Context } from "@opentelemetry/api";
import { rememberSecret } from "@spanward/mask";
import { markAsMasked } from "../masking/marker.ts";
import { normalizeSpan } from "../masking/normalize.ts";
import { MaskingProcessorBase } from "../masking/processor-base.ts";
import { SpanMasker } from "../masking/span.ts";
import { type MaskingOptions, splitOptions } from "../options.ts";
import { createRouteMasker } from "../route-masker.ts";
import type { ReadableSpan } from "../types.ts";
import { isDecisionSpan, labelDecision } from "./decisions.ts";
import { LangfuseSpanFilter } from "./filter.ts";
import { createUpstreamProcessor } from "./upstream.ts";

export interface LangfuseSpanProcessorParams extends Upstream.LangfuseSpanProcessorParams, MaskingOptions {
  /** Default: `LANGFUSE_OTEL_MAX_BATCH_SIZE_BYTES`, else Langfuse Cloud's 5 MB. */
  maxRequestBytes?: number;
}

const PROCESSOR_OPTIONS: Record<Exclude<keyof LangfuseSpanProcessorParams, keyof MaskingOptions>, true> = {
  exporter: true,
  publicKey: true,
  secretKey: true,
  baseUrl: true,
  flushAt: true,
  flushInterval: true,
  mask: true,
  shouldExportSpan: true,
  mediaUploadEnabled: true,
  environment: true,
  release: true,
  skills: true,
  timeout: true,
  additionalHeaders: true,
  compression: true,
  exportMode: true,
  maxRequestBytes: true,
};

/** Takes `@langfuse/otel` as an argument, so that `register` can load it only when it is needed. */
export class MaskingLangfuseProcessor extends MaskingProcessorBase {
  constructor(sdk: typeof Upstream, options: LangfuseSpanProcessorParams = {}) {
    const [params, masking] = splitOptions(options, PROCESSOR_OPTIONS);
    const countingMasker = createRouteMasker(masking);
    const spans = new SpanMasker(countingMasker);
    if (params.secretKey) rememberSecret(params.secretKey);

    const filter = new LangfuseSpanFilter(
      params.shouldExportSpan ??
        (({ otelSpan }) => isDecisionSpan(otelSpan) || sdk.isDefaultExportSpan(otelSpan)),
      countingMasker.diagnostics,
    );
    const { shouldExportSpan } = filter;
    const copySpan = (span: ReadableSpan) => {
      const copy = filter.copySpan(spans, span);
      labelDecision(copy);
      return markAsMasked(copy, countingMasker.masker.policy);
    };
    super(
      createUpstreamProcessor(sdk, countingMasker.diagnostics, { ...params, shouldExportSpan }),
      copySpan,
      countingMasker,
    );
  }

  override onStart(span: ReadableSpan, parentContext: Context): void {
    super.onStart(normalizeSpan(span), parentContext);
  }
}
