// OTEL_EXPORTER_OTLP_ENDPOINT=http://localhost:4318 corepack pnpm start
import { trace } from "@opentelemetry/api";
import { OTLPTraceExporter } from "@opentelemetry/exporter-trace-otlp-http";
import { NodeSDK } from "@opentelemetry/sdk-node";
import { BatchSpanProcessor } from "@opentelemetry/sdk-trace";
import { MaskingSpanProcessor } from "spanward/otel";

const sdk = new NodeSDK({
  spanProcessors: [new MaskingSpanProcessor(new BatchSpanProcessor({ exporter: new OTLPTraceExporter() }))],
  // Without these, NodeSDK starts log and metric exporters, which cannot be masked inside a bundle.
  logRecordProcessors: [],
  metricReaders: [],
});
sdk.start();

trace
  .getTracer("support-agent")
  .startSpan("chat")
  .setAttribute("gen_ai.prompt", "Why can't I reach postgres://app:tr0ub4dor@db.example.com/orders?")
  .end();

await sdk.shutdown();
