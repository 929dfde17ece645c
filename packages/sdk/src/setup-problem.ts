import { isMainThread } from "node:worker_threads";
import { getLoadedDdTrace } from "@spanward/otel/masking/dd-provider";
import { hasLoadedExporter } from "@spanward/otel/process/install";
import { getGlobalProvider } from "./global-api.ts";

/** How long the application has to set up its own telemetry. */
const REPORT_DELAY_MS = 5000;

const hasOwnTelemetry = () => Boolean(getGlobalProvider() ?? getLoadedDdTrace()) || hasLoadedExporter();

/**
 * Reports why Spanward could not supply a provider, unless the application turns out to have its own telemetry.
 * That is known only after its start-up, so `problem` is printed after a delay or at exit. An `Error` also
 * makes the exit code 1.
 */
export function reportUnlessAppExports(problem: string | (Error & { code: string })): void {
  // A worker inherits the preload, but seldom the application's telemetry.
  if (!isMainThread) return;
  let isPrinted = false;
  const print = () => {
    if (isPrinted || hasOwnTelemetry()) return;
    isPrinted = true;
    const detail = problem instanceof Error ? `${problem.code}: ${problem.message}` : problem;
    console.warn(`spanward: no spans are exported. ${detail}`);
  };
  setTimeout(print, REPORT_DELAY_MS).unref();
  process.once("exit", () => {
    print();
    if (problem instanceof Error && !hasOwnTelemetry()) process.exitCode ||= 1;
  });
}
