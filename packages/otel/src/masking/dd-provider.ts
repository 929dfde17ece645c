import { SetupError } from "../errors.ts";

interface DdProvider {
  addSpanProcessor?(processor: object): void;
}

const refusedProcessors = new WeakSet<object>();
const patchedPrototypes = new WeakSet<object>();

export const DD_PROVIDER_ADVICE = `Under dd-trace's TracerProvider a span processor sees no content, and dd-trace sends its own copy unmasked. Mask inside dd-trace instead:

  import tracer from "dd-trace";
  import { maskDdTrace } from "spanward/datadog";
  maskDdTrace(tracer.init());`;

/** The process's dd-trace, if it has been loaded. */
export const getLoadedDdTrace = (): object | undefined => Reflect.get(globalThis, "_ddtrace");

function getDdProviderPrototype(): DdProvider | undefined {
  try {
    return (getLoadedDdTrace() as { TracerProvider?: { prototype: DdProvider } })?.TracerProvider?.prototype;
  } catch {
    return undefined; // dd-trace cannot load its provider, so the provider is not in use.
  }
}

/**
 * Makes dd-trace's provider refuse `processor`. That provider calls nothing on a processor until the
 * first span, so this is the only way to fail at start-up.
 */
export function refuseDdProvider(processor: object): void {
  refusedProcessors.add(processor);
  const prototype = getDdProviderPrototype();
  const add = prototype?.addSpanProcessor;
  if (!prototype || !add || patchedPrototypes.has(prototype)) return;
  patchedPrototypes.add(prototype);
  prototype.addSpanProcessor = function (candidate) {
    if (refusedProcessors.has(candidate)) throw new SetupError("DD_TRACE_PROVIDER", DD_PROVIDER_ADVICE);
    add.call(this, candidate);
  };
}

export const isDdProvider = (provider: object): boolean =>
  getDdProviderPrototype() === Object.getPrototypeOf(provider);
