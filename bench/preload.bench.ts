import { execFileSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { computeMedian, printTable } from "./harness.ts";

const ROUNDS = 9;
// Each process exits before its first batch is due, so nothing is sent.
const UNUSED_URL = "http://127.0.0.1:9";
const PRELOAD = ["--import", "spanward/register"];
const OTLP_ENV = { OTEL_EXPORTER_OTLP_ENDPOINT: UNUSED_URL };
const LANGFUSE_ENV = {
  LANGFUSE_BASE_URL: UNUSED_URL,
  LANGFUSE_PUBLIC_KEY: "public",
  LANGFUSE_SECRET_KEY: "private",
};

const createSdkSetup = (langfusePackage: string) => `
  import { NodeSDK } from "@opentelemetry/sdk-node";
  import { LangfuseSpanProcessor } from "${langfusePackage}";
  new NodeSDK({ spanProcessors: [new LangfuseSpanProcessor()], logRecordProcessors: [], metricReaders: [] }).start();`;

const SETUPS: [name: string, flags: string[], script: string, env: Record<string, string>][] = [
  ["`NodeSDK` and `@langfuse/otel`, unmasked", [], createSdkSetup("@langfuse/otel"), LANGFUSE_ENV],
  ["The same under the preload", PRELOAD, createSdkSetup("@langfuse/otel"), LANGFUSE_ENV],
  ["The same with the changed import", [], createSdkSetup("spanward/langfuse"), LANGFUSE_ENV],
  ["Only the OpenTelemetry API", [], "", {}],
  ["The same under the preload, which supplies an OTLP provider", PRELOAD, "", OTLP_ENV],
];

const key = ["sk", "live", randomBytes(24).toString("base64url").replace(/[-_]/g, "")].join("_");
const messages = JSON.stringify([
  { role: "user", content: `Charge 500 EUR to ada@example.com. My key: ${key}` },
]);

/** Returns the milliseconds from the process's start to the end of `script`, and those of the first `span.end()`. */
function measure(flags: string[], script: string, env: Record<string, string>): [number, number] {
  const input = `import { trace } from "@opentelemetry/api"; ${script}
    const startupMs = performance.now();
    const span = trace.getTracer("app").startSpan("chat", { attributes: { "gen_ai.input.messages": ${JSON.stringify(messages)} } });
    const endStart = performance.now();
    span.end();
    console.log(JSON.stringify([startupMs, performance.now() - endStart]));
    process.exit(0);`;
  const options = { cwd: import.meta.dirname, input, env, encoding: "utf8" } as const;
  return JSON.parse(execFileSync(process.execPath, [...flags, "--input-type=module"], options));
}

const rounds = Array.from({ length: ROUNDS }, () => SETUPS.map(([, ...setup]) => measure(...setup)));
printTable(
  "Start-up and the first span, in milliseconds",
  ["Set-up", "Start-up", "First `span.end()`"],
  SETUPS.map(([name], index) => [
    name,
    ...[0, 1].map((column) => computeMedian(rounds.map((round) => round[index]?.[column] ?? Number.NaN))),
  ]),
);
