import {
  hookCommonJsModules,
  hookFutureEsModules,
  hookLoadedEsModules,
  isBundled,
  type PackageListener,
  type PackageListeners,
} from "@spanward/hooks";
import { SetupError } from "../errors.ts";
import { CountingMasker } from "../masking/counting-masker.ts";
import { warmUpMasker } from "../masking/warm-up.ts";
import type { MaskingOptions } from "../options.ts";
import { findPeer } from "../peers.ts";
import { OTHER_EXPORTER_PATCHES, OTLP_PATCH } from "./exporters.ts";
import { LANGFUSE_PATCHES } from "./langfuse.ts";
import { createListener, type PackagePatch } from "./patch.ts";
import { SignalMasker } from "./signal-masker.ts";
import { processState } from "./state.ts";

let hasProcessHooks = false;
let hasRouteHooks = false;

function createListenerEntry(patch: PackagePatch): [string, PackageListener] {
  const listener = createListener(patch);
  return [
    patch.packageName,
    (exports, version) => {
      processState.hasLoadedExporter = true;
      listener(exports, version);
    },
  ];
}

/** Whether any package that `maskProcess` patches has been loaded. */
export const hasLoadedExporter = (): boolean => processState.hasLoadedExporter;

/**
 * Masks every exporter and Langfuse client in this thread, whether it is loaded already or later. A later call
 * replaces the options. The first call also installs `extraListeners`, which share its module hooks.
 */
export function maskProcess(options: MaskingOptions, extraListeners: PackageListeners): CountingMasker {
  const countingMasker = new CountingMasker(options);
  processState.masker = new SignalMasker(countingMasker, options);
  warmUpMasker();
  if (hasProcessHooks || isBundled()) return countingMasker;
  const patches = [OTLP_PATCH, ...OTHER_EXPORTER_PATCHES, ...LANGFUSE_PATCHES];
  const listeners = new Map([...patches.map(createListenerEntry), ...extraListeners]);
  try {
    hookCommonJsModules(listeners);
    hookLoadedEsModules(listeners);
    hookFutureEsModules(listeners);
  } catch (error) {
    if (error instanceof SetupError) throw error;
    throw new SetupError(
      "HOOK_MISSING",
      `The exporters cannot be masked: ${(error as Error).message}. Start with "node --import spanward/register", and under the permission model allow the inspector and workers.`,
    );
  }
  hasProcessHooks = true;
  return countingMasker;
}

/** Masks what OTLP exporters send as logs and metrics with a route's policy. Spans are not affected. */
export function maskLogAndMetricExporters(countingMasker: CountingMasker, options: MaskingOptions): void {
  const { hash } = countingMasker.masker.policy;
  const { masker, routeMaskers } = processState;
  if (isBundled() || routeMaskers.has(hash) || masker?.countingMasker.masker.policy.hash === hash) return;
  routeMaskers.set(hash, new SignalMasker(countingMasker, options));
  if (hasProcessHooks || hasRouteHooks) return;
  hasRouteHooks = true;
  const listeners = new Map([createListenerEntry(OTLP_PATCH)]);
  hookCommonJsModules(listeners);
  // The search is slow in a large application, and only OpenTelemetry 3 has ES modules. It needs the API's dual build.
  if (findPeer("@opentelemetry/api")?.endsWith(".cjs")) hookLoadedEsModules(listeners);
}
