import { OpenTelemetry } from "@ai-sdk/otel";
import { LangfuseSpanProcessor } from "@langfuse/otel";
import { NodeSDK } from "@opentelemetry/sdk-node";
import { registerTelemetry } from "ai";
import { DatadogSpanProcessor } from "spanward/datadog";

/** The accounts that the environment has keys for, by name. */
export function createLiveProcessors() {
  const { LANGFUSE_PUBLIC_KEY, LANGFUSE_SECRET_KEY, DD_API_KEY } = process.env;
  return {
    ...(LANGFUSE_PUBLIC_KEY && LANGFUSE_SECRET_KEY && { Langfuse: new LangfuseSpanProcessor() }),
    ...(DD_API_KEY && { Datadog: new DatadogSpanProcessor() }),
  };
}

export function startTracing(langfuseUrl: string, live: ReturnType<typeof createLiveProcessors>): NodeSDK {
  const loopback = new LangfuseSpanProcessor({ baseUrl: langfuseUrl, publicKey: "demo", secretKey: "demo" });
  const sdk = new NodeSDK({
    serviceName: "payments-agent",
    spanProcessors: [loopback, ...Object.values(live)],
    // Left out, these would be set up from the environment, and could reach a real collector.
    autoDetectResources: false,
    metricReaders: [],
    logRecordProcessors: [],
  });
  sdk.start();
  registerTelemetry(new OpenTelemetry());
  return sdk;
}

interface OtlpSpan {
  name: string;
  status: { message?: string };
  attributes: { key: string; value: { stringValue?: string } }[];
}

export function parseSpans(bodies: Buffer[]): OtlpSpan[] {
  const requests: { resourceSpans: { scopeSpans: { spans: OtlpSpan[] }[] }[] }[] = bodies.map((body) =>
    JSON.parse(body.toString()),
  );
  return requests.flatMap(({ resourceSpans }) =>
    resourceSpans.flatMap(({ scopeSpans }) => scopeSpans.flatMap(({ spans }) => spans)),
  );
}

export const getAttribute = (span: OtlpSpan | undefined, name: string) =>
  span?.attributes.find(({ key }) => key === name)?.value.stringValue;
