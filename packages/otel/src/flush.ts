import { trace } from "@opentelemetry/api";
import { Diagnostics } from "./diagnostics.ts";

interface Provider {
  getDelegate?(): Provider;
  forceFlush?(): Promise<void>;
  _config?: { forceFlushTimeoutMillis?: number };
}

const DEFAULT_FLUSH_TIMEOUT_MS = 30_000;
const diagnostics = new Diagnostics();

/**
 * Flushes the global tracer provider, and never rejects. A route handler needs this where it is bundled
 * apart from the file that built the processors: importing one from there would flush a second, empty copy.
 */
export function flushSpans(): Promise<void> {
  return diagnostics.catchAndLog("Spans could not be flushed", () => {
    const proxy = trace.getTracerProvider() as Provider;
    const provider = proxy.getDelegate?.() ?? proxy;
    // In Next.js's edge sandbox the SDK loses its default settings, and would stop waiting at once.
    if (provider._config) provider._config.forceFlushTimeoutMillis ??= DEFAULT_FLUSH_TIMEOUT_MS;
    return provider.forceFlush?.();
  });
}
