// OpenTelemetry accepts one global provider, context manager and propagator, and ignores later registrations.
// Spanward's are defaults: each is unregistered just before the application registers its own.
import type { TracerProvider } from "@opentelemetry/api";
import type { PackageListener } from "@spanward/hooks";
import { wrapMethod } from "@spanward/otel/process/patch";

const API_KEY = Symbol.for("opentelemetry.js.api.1");
const SETTERS = {
  trace: "setGlobalTracerProvider",
  context: "setGlobalContextManager",
  propagation: "setGlobalPropagator",
};

type ApiName = keyof typeof SETTERS;
type GlobalApi = Partial<Record<ApiName, object>> & { version: string };

const API_NAMES = Object.keys(SETTERS) as ApiName[];
const globals = globalThis as { [API_KEY]?: GlobalApi };
/** The entries of the global API object that Spanward registered. */
const defaults = new Map<string, object>();
const patchedApis = new WeakSet<object>();

export function getGlobalProvider(): TracerProvider | undefined {
  const proxy: { getDelegate?(): object } | undefined = globals[API_KEY]?.trace;
  return (proxy?.getDelegate?.() ?? proxy) as TracerProvider | undefined;
}

/** Records that Spanward registered the current global value of the API `name`. */
export function markAsDefault(name: ApiName): void {
  const instance = globals[API_KEY]?.[name];
  if (instance) defaults.set(name, instance);
}

/** Unregisters Spanward's defaults for `name`. An application with a provider decides on all three itself. */
function unregisterDefaults(name: ApiName, apiVersion: string): void {
  const api = globals[API_KEY];
  if (!api || defaults.size === 0) return;
  for (const released of name === "trace" ? API_NAMES : [name]) {
    if (api[released] === defaults.get(released)) delete api[released];
    defaults.delete(released);
  }
  // Only a copy of the API with the version of the first registration may register, so it is handed over too.
  const hasOnlyDefaults = Object.keys(api).every((key) => key === "version" || defaults.has(key));
  if (hasOnlyDefaults && api.version !== apiVersion) globals[API_KEY] = { ...api, version: apiVersion };
}

/** The module listener for each copy of `@opentelemetry/api`. */
export const patchGlobalSetters: PackageListener = (exports, version) => {
  for (const name of API_NAMES) {
    const api = exports[name];
    if (typeof api !== "object" || api === null || patchedApis.has(api)) continue;
    patchedApis.add(api);
    wrapMethod(
      api,
      SETTERS[name],
      (original) =>
        function (...args) {
          unregisterDefaults(name, version);
          return original.apply(this, args);
        },
    );
  }
};
