import { CountingMasker } from "./masking/counting-masker.ts";
import { warmUpMasker } from "./masking/warm-up.ts";
import type { MaskingOptions } from "./options.ts";
import { maskLogAndMetricExporters } from "./process/install.ts";

/**
 * Creates the masker of a processor, exporter or client. It also masks the process's log and metric exporters,
 * which `NodeSDK` starts unasked and which would otherwise export what the route removes from spans.
 */
export function createRouteMasker(options: MaskingOptions = {}): CountingMasker {
  const countingMasker = new CountingMasker(options);
  warmUpMasker();
  maskLogAndMetricExporters(countingMasker, options);
  return countingMasker;
}
