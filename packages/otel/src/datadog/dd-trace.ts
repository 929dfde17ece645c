import { requireFrom } from "@spanward/hooks";
import { SetupError } from "../errors.ts";
import type { CountingMasker } from "../masking/counting-masker.ts";
import { getLoadedDdTrace } from "../masking/dd-provider.ts";
import { refuseRecognizer } from "../masking/recognizer.ts";
import type { MaskingOptions } from "../options.ts";
import { createRouteMasker } from "../route-masker.ts";
import type { Attributes } from "../types.ts";
import { maskApmSpan, maskLlmEvent } from "./dd-events.ts";

// dd-trace's public hook reaches only inputs and outputs, so these are its internals. Each is checked
// before any is changed.

type ApmSpan = Parameters<typeof maskApmSpan>[1];

interface ApmProcessor {
  process(span: unknown): void;
  _exporter: { export(spans: ApmSpan[]): unknown };
  /** With client-side statistics on, names and resources are exported through this too. */
  _stats?: { onSpanFinished(span: ApmSpan): void };
}

interface LlmWriter {
  append(event: Attributes, ...rest: unknown[]): boolean;
}

interface Tracer {
  _initialized?: boolean;
  _tracingInitialized?: boolean;
  _tracer?: { _processor?: Partial<ApmProcessor> };
}

/** A later major version may have an export path that this file does not patch. */
const SUPPORTED_VERSION = /^[56]\./;

/** The tracer's property for the current masker, so that a second call or module copy adds no second hook. */
const STATE = Symbol.for("spanward.dd-trace");

/**
 * Masks all APM and LLM Observability data that `tracer` sends from now on, by either route.
 * Throws if it cannot. A later call replaces the options.
 *
 * @example maskDdTrace(tracer.init({ llmobs: { mlApp: "payments" } }));
 */
export function maskDdTrace<T extends object>(tracer: T, options?: MaskingOptions): T {
  refuseRecognizer("maskDdTrace", options);
  const countingMasker = createRouteMasker(options);
  // What dd-trace exports when it is switched off, or under Jest. It can never send anything.
  if (tracer.constructor.name === "NoopProxy") return tracer;
  if (STATE in tracer) {
    Object.assign(tracer[STATE] as object, { countingMasker });
    return tracer;
  }
  const { apm, writer } = findHooks(tracer);
  const state = { countingMasker };
  hookApm(apm, state);
  hookWriter(writer, state);
  Object.defineProperty(tracer, STATE, { value: state });
  return tracer;
}

/** Masks the process's dd-trace now, or at its first span, so that it cannot leak what another route masks. */
export function watchDdTrace(options: MaskingOptions): void {
  const mask = () => {
    const tracer: Tracer | undefined = getLoadedDdTrace();
    if (tracer?._initialized && !(STATE in tracer)) maskDdTrace(tracer, options);
  };
  mask();
  process.getBuiltinModule("node:diagnostics_channel").subscribe("dd-trace:span:start", mask);
}

function createUnsupportedError(reason: string): SetupError {
  return new SetupError(
    "HOOK_MISSING",
    `dd-trace cannot be masked: ${reason}. Use dd-trace 5.138 or 6.24, kept out of any bundle, or send spans with DatadogSpanProcessor from "spanward/datadog" on the OpenTelemetry SDK.`,
  );
}

function findHooks(tracer: Tracer): { apm: ApmProcessor; writer: LlmWriter } {
  if (!tracer._initialized)
    throw new SetupError("CONFIG_INVALID", "maskDdTrace needs a started tracer: maskDdTrace(tracer.init()).");

  // The tracer's own copy of dd-trace, wherever it was installed or injected from.
  const modules = Object.values(requireFrom(import.meta.url).cache);
  const tracerModule = modules.find((module) => module?.exports === tracer.constructor);
  if (!tracerModule) throw createUnsupportedError("its files were not found");
  const loadInternal = (path: string) => {
    try {
      return requireFrom(tracerModule.filename)(path);
    } catch {
      throw createUnsupportedError(`it has no ${path}`);
    }
  };

  const { version } = loadInternal("../../../package.json");
  if (!SUPPORTED_VERSION.test(version)) throw createUnsupportedError(`version ${version} is not supported`);
  const [Apm, Writer] = [loadInternal("./span_processor"), loadInternal("./llmobs/writers/base")];
  const processor = tracer._tracer?._processor;
  const hasExpectedInternals =
    typeof Apm.prototype?.process === "function" &&
    typeof Writer.prototype?.append === "function" &&
    ["spans", "evaluations"].every(
      (name) => loadInternal(`./llmobs/writers/${name}`).prototype instanceof Writer,
    ) &&
    (tracer._tracingInitialized === false || (processor instanceof Apm && processor?._exporter?.export));
  if (!hasExpectedInternals)
    throw createUnsupportedError(`a method that must be patched is missing from version ${version}`);
  return { apm: Apm.prototype, writer: Writer.prototype };
}

/** Hooks the class, because remote configuration can start tracing, with a new processor, at any time. */
function hookApm(prototype: ApmProcessor, state: { countingMasker: CountingMasker }): void {
  const hooked = new WeakSet<ApmProcessor>();
  const resultsBySpan = new WeakMap<ApmSpan, boolean>();
  const mask = (span: ApmSpan): boolean => {
    const masked =
      resultsBySpan.get(span) ?? tryMask(state.countingMasker, () => maskApmSpan(state.countingMasker, span));
    resultsBySpan.set(span, masked);
    return masked;
  };

  const { process } = prototype;
  prototype.process = function (span) {
    if (!hooked.has(this)) {
      hooked.add(this);
      const { _exporter: exporter, _stats: stats } = this;
      const send = exporter.export.bind(exporter);
      exporter.export = (spans) => send(spans.filter(mask));
      const record = stats?.onSpanFinished.bind(stats);
      if (stats) stats.onSpanFinished = (finished) => mask(finished) && record?.(finished);
    }
    process.call(this, span);
  };
}

/** Evaluations, and the LLM spans of a trace that was sampled out, are exported through these writers. */
function hookWriter(prototype: LlmWriter, state: { countingMasker: CountingMasker }): void {
  const { append } = prototype;
  prototype.append = function (event, ...rest) {
    let copy: Attributes = {};
    const masked = tryMask(state.countingMasker, () => {
      copy = maskLlmEvent(state.countingMasker, event);
    });
    return masked && append.call(this, copy, ...rest);
  };
}

function tryMask({ diagnostics: health }: CountingMasker, mask: () => void): boolean {
  try {
    mask();
    return true;
  } catch (error) {
    health.addToCounter("spanward.spans.lost", 1, { reason: "processor-failed" });
    health.warn("A dd-trace span could not be masked, so it was dropped", error);
    return false;
  }
}
