import type { Diagnostics } from "../diagnostics.ts";
import { normalizeSpan } from "../masking/normalize.ts";
import type { SpanMasker } from "../masking/span.ts";
import type { ReadableSpan } from "../types.ts";

export type ShouldExportSpan = (params: { otelSpan: never }) => boolean;

/**
 * Runs a Langfuse processor's `shouldExportSpan` on the application's span, as it would run without masking,
 * and repeats the result when Langfuse asks about the masked copy.
 */
export class LangfuseSpanFilter {
  readonly #filter: ShouldExportSpan;
  readonly #diagnostics: Diagnostics;
  readonly #resultsByCopy = new WeakMap<ReadableSpan, boolean>();

  constructor(filter: ShouldExportSpan, diagnostics: Diagnostics) {
    this.#filter = filter;
    this.#diagnostics = diagnostics;
  }

  /** The function to give to Langfuse's processor. */
  readonly shouldExportSpan = ({ otelSpan }: { otelSpan: ReadableSpan }): boolean =>
    this.#resultsByCopy.get(otelSpan) ?? this.#filter({ otelSpan: normalizeSpan(otelSpan) as never });

  /** Returns the copy to pass to Langfuse's `onEnd`. A rejected span costs no masking. */
  copySpan(masker: SpanMasker, span: ReadableSpan): ReadableSpan {
    const isExported = this.#isExported(span);
    // Langfuse must see the end of a rejected span too, or it keeps what it recorded at the start.
    const copy = isExported ? masker.mask(span) : masker.copyWithoutContent(span);
    this.#resultsByCopy.set(copy, isExported);
    return copy;
  }

  #isExported(otelSpan: ReadableSpan): boolean {
    try {
      return this.shouldExportSpan({ otelSpan }) !== false;
    } catch (error) {
      this.#diagnostics.warn("shouldExportSpan threw, so the span was dropped", error);
      return false;
    }
  }
}
