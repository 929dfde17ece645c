// LANGFUSE_PUBLIC_KEY=… LANGFUSE_SECRET_KEY=… LANGFUSE_BASE_URL=… corepack pnpm start
import { startObservation } from "@langfuse/tracing";
import { NodeSDK } from "@opentelemetry/sdk-node";
import { LangfuseSpanProcessor } from "spanward/langfuse"; // was "@langfuse/otel"

const sdk = new NodeSDK({
  spanProcessors: [new LangfuseSpanProcessor()],
  // Without these, NodeSDK starts log and metric exporters, which cannot be masked inside a bundle.
  logRecordProcessors: [],
  metricReaders: [],
});
sdk.start();

const input = "Why can't I reach postgres://app:tr0ub4dor@db.example.com/orders?";
startObservation("chat", { input }, { asType: "generation" }).end();

await sdk.shutdown();
