import type { Context } from "@opentelemetry/api";
import type { ReadableSpan, SpanProcessor } from "@spanward/otel/types";

/**
 * Creates a processor at its first span, or at `initialize()`. An application that registers its own provider
 * then never loads the backend's packages.
 */
export class LazySpanProcessor implements SpanProcessor {
  #createProcessor: (() => SpanProcessor | undefined) | undefined;
  #processor: SpanProcessor | undefined;

  /** `createProcessor` must not throw. If it returns `undefined`, spans are discarded. */
  constructor(createProcessor: () => SpanProcessor | undefined) {
    this.#createProcessor = createProcessor;
  }

  initialize(): void {
    const createProcessor = this.#createProcessor;
    this.#createProcessor = undefined;
    if (createProcessor) this.#processor = createProcessor();
  }

  onStart(span: ReadableSpan, parentContext: Context): void {
    this.initialize();
    this.#processor?.onStart(span, parentContext);
  }

  onEnding(span: ReadableSpan): void {
    this.#processor?.onEnding?.(span);
  }

  onEnd(span: ReadableSpan): void {
    this.#processor?.onEnd(span);
  }

  async forceFlush(): Promise<void> {
    await this.#processor?.forceFlush();
  }

  async shutdown(): Promise<void> {
    this.#createProcessor = undefined;
    await this.#processor?.shutdown();
  }
}
