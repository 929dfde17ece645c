import { requireFrom } from "@spanward/hooks";
import { type MaskingOptions, MaskingSpanProcessor, SetupError } from "@spanward/otel";
import { hasDatadogEnv, resolveDestination } from "@spanward/otel/datadog/destination";
import { DATADOG_EXPORTER, DatadogSpanProcessor } from "@spanward/otel/datadog/processor";
import { DEFAULT_REQUEST_TIMEOUT_MS } from "@spanward/otel/delivery/otlp-transport";
import { ExportQueue } from "@spanward/otel/delivery/queue";
import { Diagnostics } from "@spanward/otel/diagnostics";
import { readEnv, readEnvNumber } from "@spanward/otel/env";
import { MaskingLangfuseProcessor } from "@spanward/otel/langfuse/processor";
import type { SpanExporter, SpanProcessor } from "@spanward/otel/types";

export type BackendName = "langfuse" | "datadog" | "otlp";

export interface Backend {
  /** Whether the environment names this backend. */
  isConfigured(): boolean;
  /** Returns the name of the one package that it needs. */
  getPeerName(): string;
  /** Throws `CONFIG_INVALID` if the environment is incomplete or invalid. Loads no package. */
  validate(): void;
  create(masking: MaskingOptions): SpanProcessor;
  /** Returns the equivalent set-up as source code, for an error message. */
  getSampleCode(): { imports: string[]; processor: string };
}

const loadPeer = <Module>(backend: Backend): Module => requireFrom(import.meta.url)(backend.getPeerName());

const LANGFUSE_KEYS = ["LANGFUSE_PUBLIC_KEY", "LANGFUSE_SECRET_KEY"];

/** LANGFUSE_HOST is the name that Langfuse's Python SDK reads. Ignoring it would send to the cloud. */
const getLangfuseUrlVariable = () =>
  ["LANGFUSE_BASE_URL", "LANGFUSE_BASEURL", "LANGFUSE_HOST"].find(readEnv) ?? "LANGFUSE_BASE_URL";

const langfuse: Backend = {
  isConfigured: () => LANGFUSE_KEYS.some(readEnv),
  getPeerName: () => "@langfuse/otel",
  validate() {
    const missing = LANGFUSE_KEYS.filter((name) => !readEnv(name));
    if (missing.length > 0)
      throw new SetupError("CONFIG_INVALID", `Langfuse needs ${missing.join(" and ")}.`);
  },
  create(masking) {
    const [publicKey, secretKey] = LANGFUSE_KEYS.map(readEnv);
    const baseUrl = readEnv(getLangfuseUrlVariable());
    const params = { ...masking, publicKey, secretKey, baseUrl: baseUrl?.replace(/\/+$/, "") };
    return new MaskingLangfuseProcessor(loadPeer(langfuse), params);
  },
  getSampleCode: () => ({
    imports: ['import { LangfuseSpanProcessor } from "spanward/langfuse";'],
    processor:
      getLangfuseUrlVariable() === "LANGFUSE_HOST"
        ? "new LangfuseSpanProcessor({ baseUrl: process.env.LANGFUSE_HOST })"
        : "new LangfuseSpanProcessor()",
  }),
};

const datadog: Backend = {
  isConfigured: hasDatadogEnv,
  getPeerName: () => DATADOG_EXPORTER,
  validate: () => void resolveDestination({}),
  create: (masking) => new DatadogSpanProcessor(masking),
  getSampleCode: () => ({
    imports: ['import { DatadogSpanProcessor } from "spanward/datadog";'],
    processor: "new DatadogSpanProcessor()",
  }),
};

const getOtlpSetting = (name: string) =>
  readEnv(`OTEL_EXPORTER_OTLP_TRACES_${name}`) ?? readEnv(`OTEL_EXPORTER_OTLP_${name}`);
const getOtlpProtocol = () => getOtlpSetting("PROTOCOL")?.toLowerCase() ?? "http/json";
const isGrpc = () => getOtlpProtocol() === "grpc";

type OtlpExporterClass = new (config: { timeoutMillis: number }) => SpanExporter;

const OTLP_PACKAGES = new Map([
  ["http/json", "http"],
  ["http/protobuf", "proto"],
  ["grpc", "grpc"],
]);

const otlp: Backend = {
  isConfigured: () =>
    readEnv("OTEL_TRACES_EXPORTER")?.toLowerCase().includes("otlp") ?? Boolean(getOtlpSetting("ENDPOINT")),
  getPeerName() {
    const suffix = OTLP_PACKAGES.get(getOtlpProtocol());
    if (suffix) return `@opentelemetry/exporter-trace-otlp-${suffix}`;
    const known = [...OTLP_PACKAGES.keys()].join(", ");
    throw new SetupError("CONFIG_INVALID", `OTEL_EXPORTER_OTLP_PROTOCOL must be one of ${known}.`);
  },
  validate() {
    const endpoint = getOtlpSetting("ENDPOINT");
    // The exporter would otherwise fall back to localhost without an error.
    if (endpoint && !isGrpc() && !(/^https?:\/\//i.test(endpoint) && URL.canParse(endpoint)))
      throw new SetupError("CONFIG_INVALID", "OTEL_EXPORTER_OTLP_ENDPOINT must be an http or https address.");
  },
  create(masking) {
    const { OTLPTraceExporter } = loadPeer<{ OTLPTraceExporter: OtlpExporterClass }>(otlp);
    const timeoutMillis =
      readEnvNumber("OTEL_EXPORTER_OTLP_TRACES_TIMEOUT") ||
      readEnvNumber("OTEL_EXPORTER_OTLP_TIMEOUT") ||
      DEFAULT_REQUEST_TIMEOUT_MS;
    const queue = new ExportQueue(
      new OTLPTraceExporter({ timeoutMillis }),
      new Diagnostics(masking.meterProvider),
      {
        // The default limits of the Collector's receivers.
        maxRequestBytes: (isGrpc() ? 4 : 20) * 2 ** 20,
        maxBatchSpans: readEnvNumber("OTEL_BSP_MAX_EXPORT_BATCH_SIZE"),
        delayMs: readEnvNumber("OTEL_BSP_SCHEDULE_DELAY"),
      },
    );
    return new MaskingSpanProcessor(queue, masking);
  },
  getSampleCode: () => ({
    imports: [
      `import { OTLPTraceExporter } from "${otlp.getPeerName()}";`,
      'import { BatchSpanProcessor } from "@opentelemetry/sdk-trace";',
      'import { MaskingSpanProcessor } from "spanward/otel";',
    ],
    processor: "new MaskingSpanProcessor(new BatchSpanProcessor({ exporter: new OTLPTraceExporter() }))",
  }),
};

export const BACKENDS: Record<BackendName, Backend> = { langfuse, datadog, otlp };

/** Returns the backends in `requestedNames` or `SPANWARD_BACKENDS`, or else all that the environment configures. */
export function chooseBackends(requestedNames?: readonly string[]): Backend[] {
  const names =
    requestedNames ??
    readEnv("SPANWARD_BACKENDS")
      ?.split(/[\s,]+/)
      .filter(Boolean);
  if (!names) return Object.values(BACKENDS).filter((backend) => backend.isConfigured());
  if (names.every((name) => Object.hasOwn(BACKENDS, name)))
    return [...new Set(names)].map((name) => BACKENDS[name as BackendName]);
  const known = Object.keys(BACKENDS).join(", ");
  throw new SetupError("CONFIG_INVALID", `"backends" and SPANWARD_BACKENDS may name only ${known}.`);
}
