import { createRequire } from "node:module";
import { setImmediate as turn } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { LangfuseSpanProcessor as PlainLangfuse } from "@langfuse/otel";
import { BatchSpanProcessor, TracerProvider } from "@opentelemetry/sdk-trace";
import { createSeededRandom } from "@spanward/mask/testing/random";
import { createSecretAnonymizer } from "langsmith/anonymizer";
import { LangfuseSpanProcessor } from "spanward/langfuse";
import { MaskingSpanProcessor } from "spanward/otel";
import { type Implementation, printTable, runInterleaved } from "./harness.ts";
import { createWorkload, loadTexts, SIZES } from "./workload.ts";

const ROUNDS = 15;
const { fill } = createSeededRandom(1);

// The serialiser of the real OTLP exporter, without its socket.
const { JsonTraceSerializer } = createRequire(import.meta.resolve("@opentelemetry/exporter-trace-otlp-http"))(
  "@opentelemetry/otlp-transformer",
);
let exported = 0;
const exporter = {
  export(spans, done) {
    JsonTraceSerializer.serializeRequest(spans);
    exported += spans.length;
    done({ code: 0 });
  },
  async shutdown() {},
};

const createBatchProcessor = () => new BatchSpanProcessor({ exporter, maxQueueSize: 100_000 });
const langfuse = { exporter, publicKey: "public", secretKey: "private" };
const anonymize = createSecretAnonymizer();

/** From `startSpan` to serialised bytes. Each round has spans of its own, so no text is seen twice. */
function createSender(processor, scope: string, rounds: Record<string, string | number>[][]): Implementation {
  const tracer = new TracerProvider({ spanProcessors: [processor] }).getTracer(scope);
  let round = 0;
  return async () => {
    const spans = rounds[round++] ?? [];
    exported = 0;
    for (const attributes of spans) tracer.startSpan("operation", { attributes }).end();
    await processor.forceFlush();
    await turn();
    if (exported !== spans.length) throw new Error(`${exported} of ${spans.length} spans were exported`);
    return exported;
  };
}

const generateRounds = <T>(count: number, make: () => T) =>
  Array.from({ length: ROUNDS + 1 }, () => Array.from({ length: count }, make));
const toMicroseconds = (rates: Record<string, number>) =>
  Object.fromEntries(Object.entries(rates).map(([name, rate]) => [name, 1e6 / rate]));

const texts = loadTexts();
const llmRows = [];
// The first comparison also pays for compiling the engine.
for (const [seed, label] of ["Latin-1, in a new process", "Latin-1", "With emoji"].entries()) {
  const { span: chat } = createWorkload({ seed, texts, wide: label === "With emoji" });
  // The peer masks only Langfuse's own input and output, so all the text is put there.
  const rounds = generateRounds(200, () => ({
    "langfuse.observation.type": "generation",
    "langfuse.observation.input": chat(SIZES["16KB"] - 1024),
    "langfuse.observation.output": chat(1024),
    "langfuse.observation.model.name": "gpt-mock",
    "langfuse.observation.usage_details": '{"input":4000,"output":250}',
  }));
  const createLlmSender = (processor) => createSender(processor, "langfuse-sdk", rounds);
  const time = toMicroseconds(
    await runInterleaved(
      {
        plain: createLlmSender(new PlainLangfuse(langfuse)),
        peer: createLlmSender(new PlainLangfuse({ ...langfuse, mask: ({ data }) => anonymize(data) })),
        dropIn: createLlmSender(new LangfuseSpanProcessor(langfuse)),
        sdk: createLlmSender(createBatchProcessor()),
        processor: createLlmSender(new MaskingSpanProcessor(createBatchProcessor())),
      },
      ROUNDS,
    ),
  );
  const peerAdds = time.peer - time.plain;
  const createRow = (name: string, bare: number, masked: number) => [
    label,
    name,
    bare,
    masked,
    masked - bare,
    (masked - bare) / peerAdds,
  ];
  llmRows.push(
    createRow("Langfuse's `mask` with LangSmith's anonymizer", time.plain, time.peer),
    createRow("`spanward/langfuse`", time.plain, time.dropIn),
    createRow("`MaskingSpanProcessor`", time.sdk, time.processor),
  );
}
printTable(
  "A 16 KB LLM span, from start to serialised export",
  ["Text", "Route", "Unmasked, µs", "Masked, µs", "Added, µs", "Share of the peer's added time"],
  llmRows,
);

const createHttpAttributes = () => {
  const path = fill("/v1/customers/cus_<a14>/orders");
  return {
    "http.request.method": "GET",
    "http.route": "/v1/customers/:id/orders",
    "http.response.status_code": 200,
    "url.scheme": "https",
    "url.path": path,
    "url.full": `https://api.example.com${path}${fill("?limit=20&after=ord_<a14>")}`,
    "server.address": "api.example.com",
    "server.port": 443,
    "network.protocol.version": "1.1",
    "user_agent.original": "Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 Chrome/140.0 Safari/537.36",
    "request.id": fill("<uuid>"),
  };
};
const httpRounds = generateRounds(5000, createHttpAttributes);
const http = toMicroseconds(
  await runInterleaved(
    {
      sdk: createSender(createBatchProcessor(), "http", httpRounds),
      masked: createSender(new MaskingSpanProcessor(createBatchProcessor()), "http", httpRounds),
    },
    ROUNDS,
  ),
);
printTable(
  "A small HTTP span, from start to serialised export",
  ["SDK alone, µs", "With `MaskingSpanProcessor`, µs", "Added, as a multiple of the SDK's time"],
  [[http.sdk, http.masked, (http.masked - http.sdk) / http.sdk]],
);

setFlagsFromString("--expose-gc");
const collectGarbage = runInNewContext("gc");
const processor = new LangfuseSpanProcessor(langfuse);
const tracer = new TracerProvider({ spanProcessors: [processor] }).getTracer("langfuse-sdk");
const heap = [];
exported = 0;
for (let sent = 1; sent <= 1_000_000; sent++) {
  const attributes = { "url.path": `/orders/${sent}`, password: `plainword${sent}` };
  tracer.startSpan(`span ${sent}`, { attributes }).end();
  if (sent % 500 === 0) await turn();
  if (sent % 200_000 !== 0) continue;
  await processor.forceFlush();
  collectGarbage();
  heap.push([exported.toLocaleString("en"), process.memoryUsage().heapUsed / 2 ** 20]);
}
printTable(
  "Memory of `spanward/langfuse`, with a new secret in every span",
  ["Spans exported", "Heap, MiB"],
  heap,
);
