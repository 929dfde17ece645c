import { LangfuseSpanProcessor } from "@langfuse/otel";
import { startOtlpBackend } from "@spanward/testing/otlp";
import { expect, onTestFinished, test, vi } from "vitest";
import { Diagnostics } from "../diagnostics.ts";
import { createTracer } from "../testing/spans.ts";
import { replaceBatching } from "./upstream.ts";

test("replaceBatching removes the collector's headers from an already constructed processor", async () => {
  vi.stubEnv(
    "OTEL_EXPORTER_OTLP_HEADERS",
    "x-team=private, authorization=other,Authorization=other,x-own=other",
  );
  onTestFinished(() => vi.unstubAllEnvs());
  const server = await startOtlpBackend();
  const processor = new LangfuseSpanProcessor({
    baseUrl: server.url,
    publicKey: "public",
    secretKey: "private",
    additionalHeaders: { "x-own": "kept" },
  });
  replaceBatching(processor, new Diagnostics());
  createTracer([processor])
    .startSpan("chat", { attributes: { "gen_ai.system": "test" } })
    .end();
  await processor.shutdown();

  const [{ headers }] = server.requests;
  expect(headers).toMatchObject({ authorization: `Basic ${btoa("public:private")}`, "x-own": "kept" });
  expect(headers).not.toHaveProperty("x-team");
});
