import { context, propagation, type TracerProvider, trace } from "@opentelemetry/api";
import type * as AsyncHooks from "@opentelemetry/context-async-hooks";
import type * as Core from "@opentelemetry/core";
import type * as Resources from "@opentelemetry/resources";
import type * as Sdk from "@opentelemetry/sdk-trace";
import { requireFrom } from "@spanward/hooks";
import { SetupError } from "@spanward/otel";
import { readEnv, readEnvNumber } from "@spanward/otel/env";
import { createMissingPeersError, findPeer } from "@spanward/otel/peers";
import type { SpanProcessor } from "@spanward/otel/types";
import { getGlobalProvider, markAsDefault } from "./global-api.ts";

const SDK = "@opentelemetry/sdk-trace";
const CONTEXT = "@opentelemetry/context-async-hooks";
const LANGFUSE = "@langfuse/otel";
const DEFAULT_ATTRIBUTE_COUNT_LIMIT = 10_000;

/** Early releases of OpenTelemetry 2 have only `sdk-trace-base`. */
const findSdk = () => findPeer(SDK) ?? findPeer(`${SDK}-base`);

/** Throws `PEER_MISSING` with one install command for all missing packages, in versions that do not conflict. */
export function checkPeers(exporters: string[]): void {
  const needed = [...new Set([SDK, CONTEXT, ...exporters])];
  const missing = needed.filter((name) => !(name === SDK ? findSdk() : findPeer(name)));
  if (missing.length === 0) return;
  if (!needed.includes(LANGFUSE)) throw createMissingPeersError("register()", missing);
  // Langfuse needs OpenTelemetry 2, whose exporters are numbered 0.2xx. npm would pick 3.
  const pinned = needed.map((name) => {
    if (name === LANGFUSE) return name;
    return exporters.includes(name) ? `"${name}@<0.300"` : `${name}@2`;
  });
  throw createMissingPeersError("register() with Langfuse, on OpenTelemetry 2,", [
    "@opentelemetry/api@1.9",
    ...pinned,
  ]);
}

/** Builds a provider on whichever SDK the app has, and makes it the global one. */
export function startProvider(spanProcessors: SpanProcessor[], serviceName?: string): Sdk.TracerProvider {
  const file = findSdk() ?? SDK;
  // The SDK's own dependencies are resolved from its directory, so their versions match.
  const require = requireFrom(file);
  const sdk: typeof Sdk & { BasicTracerProvider: typeof Sdk.TracerProvider } = require(file);
  const core: typeof Core = require("@opentelemetry/core");
  const resources: typeof Resources = require("@opentelemetry/resources");
  const hooks: typeof AsyncHooks = requireFrom(import.meta.url)(CONTEXT);

  const provider = new (sdk.TracerProvider ?? sdk.BasicTracerProvider)({
    spanProcessors,
    sampler: createSampler(sdk),
    resource: resources
      .defaultResource()
      .merge(resources.detectResources({ detectors: [resources.envDetector] }))
      .merge(resources.resourceFromAttributes({ "service.name": serviceName })),
    spanLimits: {
      // A long chat exceeds the SDK's default of 128, and the gate's decision attributes, set last, would be
      // dropped.
      attributeCountLimit: readAttributeLimit("COUNT") ?? DEFAULT_ATTRIBUTE_COUNT_LIMIT,
      attributeValueLengthLimit: readAttributeLimit("VALUE_LENGTH") ?? Number.POSITIVE_INFINITY,
    },
  });
  if (!trace.setGlobalTracerProvider(provider))
    throw new SetupError(
      "CONFIG_INVALID",
      "Two versions of @opentelemetry/api are loaded. Keep one: npm ls @opentelemetry/api",
    );
  markAsDefault("trace");
  followGlobalProvider(provider);
  if (context.setGlobalContextManager(new hooks.AsyncLocalStorageContextManager().enable()))
    markAsDefault("context");
  const propagators = [new core.W3CTraceContextPropagator(), new core.W3CBaggagePropagator()];
  if (propagation.setGlobalPropagator(new core.CompositePropagator({ propagators })))
    markAsDefault("propagation");
  return provider;
}

/** Makes the tracers of `provider` switch to a provider that replaces it, since libraries get theirs on import. */
function followGlobalProvider(provider: TracerProvider): void {
  const getOwnTracer = provider.getTracer.bind(provider);
  provider.getTracer = (...args) => {
    let [activeProvider, activeTracer] = [provider, getOwnTracer(...args)];
    return new Proxy(activeTracer, {
      get(_target, key) {
        const globalProvider = getGlobalProvider();
        if (globalProvider && globalProvider !== activeProvider) {
          activeProvider = globalProvider;
          activeTracer = globalProvider.getTracer(...args);
        }
        const member = Reflect.get(activeTracer, key);
        return typeof member === "function" ? member.bind(activeTracer) : member;
      },
    });
  };
}

const readAttributeLimit = (name: string) =>
  readEnvNumber(`OTEL_SPAN_ATTRIBUTE_${name}_LIMIT`) ?? readEnvNumber(`OTEL_ATTRIBUTE_${name}_LIMIT`);

/** `sdk-trace` reads no variables itself. */
function createSampler(sdk: typeof Sdk): Sdk.Sampler {
  const name = readEnv("OTEL_TRACES_SAMPLER")?.toLowerCase() ?? "parentbased_always_on";
  const root = name.endsWith("traceidratio")
    ? new sdk.TraceIdRatioBasedSampler(readEnvNumber("OTEL_TRACES_SAMPLER_ARG") ?? 1)
    : new (name.endsWith("always_off") ? sdk.AlwaysOffSampler : sdk.AlwaysOnSampler)();
  return name.startsWith("parentbased_") ? new sdk.ParentBasedSampler({ root }) : root;
}
