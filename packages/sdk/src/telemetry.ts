import { trace } from "@opentelemetry/api";
import { isBundled, observeFunction } from "@spanward/hooks";
import { flushSpans, type MaskingOptions, MaskingSpanProcessor, SetupError } from "@spanward/otel";
import { watchDdTrace } from "@spanward/otel/datadog/dd-trace";
import { Diagnostics } from "@spanward/otel/diagnostics";
import { isEnvBoolean, readEnv } from "@spanward/otel/env";
import { DD_PROVIDER_ADVICE, isDdProvider } from "@spanward/otel/masking/dd-provider";
import { maskProcess } from "@spanward/otel/process/install";
import type { SpanProcessor } from "@spanward/otel/types";
import { BACKENDS, type Backend, type BackendName, chooseBackends } from "./backends.ts";
import { getGlobalProvider, patchGlobalSetters } from "./global-api.ts";
import { LazySpanProcessor } from "./lazy-processor.ts";
import { checkPeers, startProvider } from "./provider.ts";
import { reportUnlessAppExports } from "./setup-problem.ts";

/** These configure the provider that Spanward supplies. */
interface ProviderOptions {
  /** Default `OTEL_SERVICE_NAME`. */
  serviceName?: string;
  /** Default: `SPANWARD_BACKENDS`, else every backend whose variables are set. */
  backends?: readonly BackendName[];
  /** More processors, such as one for `JournalExporter`. Each receives masked copies. */
  spanProcessors?: readonly SpanProcessor[];
}

export interface TelemetryOptions extends MaskingOptions, ProviderOptions {}

/** Neither method rejects: a failed export is reported on the console and in the metrics. */
export interface Registration {
  /** Resolves once every span that has ended is delivered, by Spanward's provider or the application's. */
  forceFlush(): Promise<void>;
  /** Flushes, stops and unregisters Spanward's provider. Exporters stay masked, and tools stay gated. */
  shutdown(): Promise<void>;
}

interface SuppliedProvider {
  provider: { shutdown(): Promise<void> };
  processors: SpanProcessor[];
}

/** On `globalThis`, so that it survives a hot reload and is shared by installed copies. */
interface State {
  /** Who configured the current registration. Undefined before the first call and after `shutdown()`. */
  source?: "preload" | "code";
  /** The preload's provider comes first, if `register()` has replaced it. */
  suppliedProviders: SuppliedProvider[];
  registration: Registration;
}

/** Every AI SDK tool passes through this function, where a later `GateInstrumentation` patches it. */
const AI_TOOL_CHECK = { packageName: "ai", functionName: "isToolSearch" };

const STATE_KEY = Symbol.for("spanward.registration");
const globals = globalThis as { [STATE_KEY]?: State };

const BACKEND_LOAD_DELAY_MS = 1000;
const NO_BACKEND =
  "Set LANGFUSE_PUBLIC_KEY and LANGFUSE_SECRET_KEY, DD_API_KEY or DD_AGENT_HOST, or OTEL_EXPORTER_OTLP_ENDPOINT.";

function createState(): State {
  const state: State = {
    suppliedProviders: [],
    registration: {
      async forceFlush() {
        const processors = state.suppliedProviders.flatMap((supplied) => supplied.processors);
        const flushes = processors.map((processor) => processor.forceFlush());
        await Promise.all(getApplicationProvider(state) ? [...flushes, flushSpans()] : flushes);
      },
      async shutdown() {
        await state.registration.forceFlush();
        await Promise.all(state.suppliedProviders.map(({ provider }) => provider.shutdown()));
        if (getGlobalProvider() && !getApplicationProvider(state)) trace.disable();
        state.suppliedProviders = [];
        state.source = undefined;
      },
    },
  };
  return state;
}

function getApplicationProvider({ suppliedProviders }: State): object | undefined {
  const provider: object | undefined = getGlobalProvider();
  return suppliedProviders.some((supplied) => supplied.provider === provider) ? undefined : provider;
}

/** Everything that `register()` does except gating, so that the preload does not load the gate. */
export function registerTelemetry(
  options: TelemetryOptions,
  { isPreload }: { isPreload: boolean },
): Registration {
  globals[STATE_KEY] ??= createState();
  const state = globals[STATE_KEY];
  const [firstOption] = Object.keys(options);
  if (state.source && !firstOption) return state.registration;
  if (state.source === "code")
    throw new SetupError(
      "PROVIDER_REGISTERED",
      `register() has already run, so "${firstOption}" cannot take effect. Pass it to the first call.`,
    );

  const { serviceName, backends, spanProcessors, ...maskingOptions } = options;
  const { uncountedMasker: masker } = maskProcess(
    maskingOptions,
    new Map([
      ["@opentelemetry/api", patchGlobalSetters],
      ...(isPreload ? [observeFunction(AI_TOOL_CHECK)] : []),
    ]),
  );
  // One masker for all routes, so that they share its caches.
  const masking = { masker, meterProvider: options.meterProvider };
  watchDdTrace(masking);
  if (!isEnvBoolean("OTEL_SDK_DISABLED", true))
    supplyProvider(state, { serviceName, backends, spanProcessors }, masking);
  state.source = isPreload ? "preload" : "code";
  return state.registration;
}

/** Sets up a provider, unless the application has registered its own. */
function supplyProvider(state: State, options: ProviderOptions, masking: MaskingOptions): void {
  const { serviceName, spanProcessors = [] } = options;
  const backendNames = options.backends ?? (readEnv("SPANWARD_BACKENDS") === "none" ? [] : undefined);
  const backends = chooseBackends(backendNames);
  const applicationProvider = getApplicationProvider(state);
  if (applicationProvider) {
    validateApplicationProvider(applicationProvider, options, backends);
    return;
  }
  if (backends.length + spanProcessors.length === 0) {
    if (!backendNames) reportUnlessAppExports(NO_BACKEND);
    return;
  }

  // Otherwise the variables may be meant for the application's own exporters, which need none of these packages.
  const isRequested = Boolean(
    Object.values(options).some(Boolean) || readEnv("SPANWARD_BACKENDS") || isBundled(),
  );
  try {
    checkPeers(backends.map((backend) => backend.getPeerName()));
    for (const backend of backends) backend.validate();
  } catch (error) {
    if (isRequested || !(error instanceof SetupError)) throw error;
    reportUnlessAppExports(error);
    return;
  }
  const processors = [
    ...backends.map((backend) =>
      isRequested ? backend.create(masking) : createLazily(state, backend, masking),
    ),
    ...spanProcessors.map((processor) => new MaskingSpanProcessor(processor, masking)),
  ];
  state.suppliedProviders.push({ provider: startProvider(processors, serviceName), processors });
}

/** Loads `backend` at the first span, or sooner if the application starts up without a provider of its own. */
function createLazily(state: State, backend: Backend, masking: MaskingOptions): SpanProcessor {
  const processor = new LazySpanProcessor(() => {
    try {
      return backend.create(masking);
    } catch (error) {
      new Diagnostics().warn(`${backend.getPeerName()} could not be set up, so it exports no spans`, error);
      process.exitCode ||= 1;
      return undefined;
    }
  });
  setTimeout(() => getApplicationProvider(state) ?? processor.initialize(), BACKEND_LOAD_DELAY_MS).unref();
  return processor;
}

/** Throws if the application's provider cannot be masked, or if it would make an option ineffective. */
function validateApplicationProvider(provider: object, options: ProviderOptions, backends: Backend[]): void {
  if (isDdProvider(provider)) throw new SetupError("DD_TRACE_PROVIDER", DD_PROVIDER_ADVICE);
  if (isBundled()) throw createBundleError(backends);
  const [ineffectiveOption] =
    Object.entries(options).find(([name, value]) => (name !== "backends" ? value : value?.length)) ?? [];
  if (ineffectiveOption)
    throw new SetupError(
      "PROVIDER_REGISTERED",
      `The application has registered its own tracer provider, so "${ineffectiveOption}" cannot take effect. Configure that provider instead.`,
    );
}

function createBundleError(backends: Backend[]): SetupError {
  const samples = (backends.length > 0 ? backends : [BACKENDS.otlp]).map((backend) =>
    backend.getSampleCode(),
  );
  return new SetupError(
    "PROVIDER_REGISTERED",
    [
      "Another tracer provider is registered, and inside a bundle register() cannot mask its exporters. Remove register(), and where that provider is built, replace its exporters with these:",
      "",
      ...samples.flatMap(({ imports }) => imports.map((line) => `  ${line}`)),
      "",
      "  spanProcessors: [",
      ...samples.map(({ processor }) => `    ${processor},`),
      "  ],",
      "",
      'Wrap any other processor as new MaskingSpanProcessor(processor), from "spanward/otel".',
      'Keep a gate with new GateInstrumentation({ gate }), from "spanward/instrumentation".',
    ].join("\n"),
  );
}
