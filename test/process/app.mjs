// An application that knows nothing of Spanward. It sends a secret on every signal, through a default NodeSDK
// and through exporters that it builds itself, on whichever OpenTelemetry is installed beside it.
import { metrics, trace } from "@opentelemetry/api";
import { OTLPTraceExporter } from "@opentelemetry/exporter-trace-otlp-http";
import { NodeSDK } from "@opentelemetry/sdk-node";
import { BatchSpanProcessor } from "@opentelemetry/sdk-trace";

const { secrets, secondUrl, withLangfuse } = JSON.parse(process.env.TEST_INPUT);
// Obtained before the SDK starts, as instrumentations do.
const tracer = trace.getTracer("app");

const spanProcessors = [];
if (secondUrl)
  spanProcessors.push(
    new BatchSpanProcessor({ exporter: new OTLPTraceExporter({ url: `${secondUrl}/v1/traces` }) }),
  );
if (withLangfuse) spanProcessors.push(new (await import("@langfuse/otel")).LangfuseSpanProcessor());
const sdk = new NodeSDK({ serviceName: "unchanged", ...(secondUrl && { spanProcessors }) });
sdk.start();

const attachment = `data:text/plain;base64,${btoa(`key ${secrets.attachment}`)}`;
await tracer.startActiveSpan("parent", async (parent) => {
  await null;
  const attributes = { "gen_ai.prompt": `use ${secrets.span}`, "langfuse.observation.input": attachment };
  tracer.startSpan("chat", { attributes }).end();
  parent.end();
});

// OpenTelemetry 3 moved the logs API into the main package.
const { logs = (await import("@opentelemetry/api-logs")).logs } = await import("@opentelemetry/api");
logs.getLogger("app").emit({ eventName: "gen_ai.user.message", body: { content: `use ${secrets.log}` } });

const counter = metrics.getMeter("app").createCounter("calls");
counter.add(2, { key: secrets.metric });
counter.add(3, { key: secrets.otherMetric });

await sdk.shutdown();
