import { requireFrom } from "@spanward/hooks";
import { rememberSecret } from "@spanward/mask";
import { constructWithoutCollectorSettings } from "../delivery/collector-settings.ts";
import { DEFAULT_REQUEST_TIMEOUT_MS } from "../delivery/otlp-transport.ts";
import { ExportQueue } from "../delivery/queue.ts";
import { isEnvBoolean, readEnv } from "../env.ts";
import { SetupError } from "../errors.ts";
import { MaskingProcessorBase } from "../masking/processor-base.ts";
import { SpanMasker } from "../masking/span.ts";
import type { MaskingOptions } from "../options.ts";
import { createMissingPeersError, findPeer } from "../peers.ts";
import { createRouteMasker } from "../route-masker.ts";
import type { Attributes, SpanExporter } from "../types.ts";
import { type DatadogDestination, resolveDestination } from "./destination.ts";

export const DATADOG_EXPORTER = "@opentelemetry/exporter-trace-otlp-proto";

const INTAKE_MAX_REQUEST_BYTES = 15 * 2 ** 20;

type ExporterClass = new (config: {
  url: string;
  headers: Record<string, string>;
  timeoutMillis?: number;
}) => SpanExporter;

export interface DatadogSpanProcessorOptions extends DatadogDestination, MaskingOptions {
  /** `OTLPTraceExporter` from `@opentelemetry/exporter-trace-otlp-proto`, for a bundler that must see it. */
  Exporter?: ExporterClass;
  /** Default: the intake's 15 MiB. */
  maxRequestBytes?: number;
  /** How long a request waits for a response. Default 7000. */
  timeoutMs?: number;
}

/** Sends masked spans to Datadog's OTLP intake or to an Agent. For apps on dd-trace, see `maskDdTrace`. */
export class DatadogSpanProcessor extends MaskingProcessorBase {
  constructor(options: DatadogSpanProcessorOptions = {}) {
    const {
      apiKey,
      site,
      url,
      Exporter = loadExporter(),
      maxRequestBytes = INTAKE_MAX_REQUEST_BYTES,
      timeoutMs = DEFAULT_REQUEST_TIMEOUT_MS,
      ...masking
    } = options;
    if (!(Number.isFinite(timeoutMs) && timeoutMs > 0))
      throw new SetupError("CONFIG_INVALID", '"timeoutMs" must be a number above 0.');
    const countingMasker = createRouteMasker(masking);
    const destination = resolveDestination({ apiKey, site, url });
    // Without `compute_stats`, the intake computes no trace metrics.
    const headers: Record<string, string> = { "dd-otlp-source": "llmobs", compute_stats: "true" };
    if (destination.apiKey) {
      headers["dd-api-key"] = destination.apiKey;
      rememberSecret(destination.apiKey);
    }
    const exporter = constructWithoutCollectorSettings(
      () => new Exporter({ url: destination.url, headers, timeoutMillis: timeoutMs }),
    );
    const queue = new ExportQueue(exporter, countingMasker.diagnostics, { maxRequestBytes });
    const spans = new SpanMasker(countingMasker, createServiceTagger());
    super(queue, (span) => spans.mask(span), countingMasker);
  }
}

/** Loads the exporter synchronously, so that the next span is masked and exported. */
function loadExporter(): ExporterClass {
  if (findPeer(DATADOG_EXPORTER)) return requireFrom(import.meta.url)(DATADOG_EXPORTER).OTLPTraceExporter;
  throw createMissingPeersError(
    "DatadogSpanProcessor",
    [DATADOG_EXPORTER],
    "\nIn a bundle or on an edge runtime, also import it: new DatadogSpanProcessor({ Exporter: OTLPTraceExporter }).",
  );
}

/** Returns a function that adds missing resource attributes from the `DD_*` variables. */
function createServiceTagger(): (resource: Attributes) => Attributes {
  const tags = (readEnv("DD_TAGS") ?? "").split(/[,\s]+/).map((tag) => tag.split(/:(.*)/));
  const service = readEnv("DD_SERVICE") ?? readEnv("DD_LLMOBS_ML_APP");
  const defaults = Object.fromEntries(
    [
      ...tags,
      ["deployment.environment.name", readEnv("DD_ENV")],
      ["service.version", readEnv("DD_VERSION")],
      ["dd_llmobs_enabled", String(!isEnvBoolean("DD_LLMOBS_ENABLED", false))],
    ].filter(([key, value]) => key && value),
  );
  return (resource) => {
    const isUnnamed = String(resource["service.name"] ?? "unknown_service").startsWith("unknown_service");
    return { ...defaults, ...resource, ...(isUnnamed && service && { "service.name": service }) };
  };
}
