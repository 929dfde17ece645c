import { Diagnostics } from "../diagnostics.ts";
import { BatchMasker } from "../masking/batch.ts";
import { runAfterDeliveries } from "../masking/recognizer.ts";
import type { ExportResult } from "../types.ts";
import { type Method, type PackagePatch, wrapMethod } from "./patch.ts";
import { isSpan, type Signal } from "./signal-masker.ts";
import { processState } from "./state.ts";

const EXPORT_FAILED = 1;
const diagnostics = new Diagnostics();

/** Returns the masked `signal`, or `undefined` if it cannot be read. */
function maskSignal(signal: Signal): Signal | undefined {
  const { masker, routeMaskers } = processState;
  try {
    let masked = signal;
    // A route's options come first, so that the resource has the hash of the process's policy.
    if (!isSpan(signal)) for (const routeMasker of routeMaskers.values()) masked = routeMasker.mask(masked);
    return masker ? masker.mask(masked) : masked;
  } catch (error) {
    const reporter = masker?.countingMasker.diagnostics ?? diagnostics;
    reporter.addToCounter("spanward.masking.failures", 1, { reason: "unreadable" });
    reporter.warn("A span, log record or metric could not be masked, so it was dropped", error);
    return undefined;
  }
}

type ExportCallback = (result: ExportResult) => void;

const batchMaskers = new WeakMap<object, BatchMasker>();
const getRecognizerStage = () => processState.masker?.countingMasker.recognizerStage;
const createFailure = (message: string): ExportResult => ({ code: EXPORT_FAILED, error: new Error(message) });

/** Wraps `export(items, callback)`. `items` is an array, or one collection of metrics. */
const wrapExport = (original: Method): Method =>
  function (items: Signal | Signal[], callback: ExportCallback, ...rest) {
    if (!Array.isArray(items)) {
      const masked = maskSignal(items);
      if (masked) return original.call(this, masked, callback, ...rest);
      return callback(createFailure("The metrics could not be masked."));
    }
    const batchMasker = batchMaskers.get(this) ?? new BatchMasker();
    batchMaskers.set(this, batchMasker);
    return batchMasker.maskBatch(items, {
      maskItem: maskSignal,
      recognizerStage: getRecognizerStage(),
      deliver: (copies) => original.call(this, copies, callback, ...rest),
      onError: () => callback(createFailure("The exporter threw.")),
    });
  };

/** Wraps `forceFlush` and `shutdown`, so that they include the batches that are still being masked. */
const wrapFlush = (original: Method): Method =>
  function (...args) {
    batchMaskers.get(this)?.finishBatches();
    return runAfterDeliveries(getRecognizerStage(), () => original.apply(this, args));
  };

const wrapSerialize = (original: Method): Method =>
  function (metrics: Signal, ...rest) {
    const masked = maskSignal(metrics);
    return masked ? original.call(this, masked, ...rest) : "";
  };

const patchExporter: PackagePatch["patchClass"] = ({ prototype }) => {
  for (const name of ["forceFlush", "shutdown"]) wrapMethod(prototype, name, wrapFlush);
  return wrapMethod(prototype, "export", wrapExport);
};

const EXPERIMENTAL_VERSIONS = {
  versions: /^0\.(?:[45]\d|[23]\d\d)\./,
  versionRange: "from 0.40 to 0.3xx",
};

/** Every official OTLP exporter inherits `export` from this class: for each signal, over HTTP and gRPC. */
export const OTLP_PATCH: PackagePatch = {
  packageName: "@opentelemetry/otlp-exporter-base",
  ...EXPERIMENTAL_VERSIONS,
  classNames: ["OTLPExporterBase"],
  patchClass: patchExporter,
};

/** The exporters that have their own implementation. */
export const OTHER_EXPORTER_PATCHES: PackagePatch[] = [
  {
    packageName: "@vercel/otel",
    versions: /^[12]\./,
    versionRange: "1 or 2",
    classNames: ["OTLPHttpJsonTraceExporter", "OTLPHttpProtoTraceExporter"],
    patchClass: patchExporter,
  },
  {
    packageName: "@opentelemetry/exporter-zipkin",
    versions: /^[123]\./,
    versionRange: "from 1 to 3",
    classNames: ["ZipkinExporter"],
    patchClass: patchExporter,
  },
  {
    packageName: "@opentelemetry/exporter-prometheus",
    ...EXPERIMENTAL_VERSIONS,
    classNames: ["PrometheusSerializer"],
    patchClass: ({ prototype }) => wrapMethod(prototype, "serialize", wrapSerialize),
  },
];
