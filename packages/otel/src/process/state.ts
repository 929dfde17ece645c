import type { SignalMasker } from "./signal-masker.ts";

/** What the patched methods read on each call, so that a later `register()` or route takes effect. */
export const processState: {
  /** Set by `register()`. It masks every signal. */
  masker: SignalMasker | undefined;
  /** The maskers of the routes in code, by policy hash. They mask log records and metrics. */
  readonly routeMaskers: Map<string, SignalMasker>;
  hasLoadedExporter: boolean;
} = { masker: undefined, routeMaskers: new Map(), hasLoadedExporter: false };
