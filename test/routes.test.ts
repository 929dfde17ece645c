import { readFileSync } from "node:fs";
import { BasicTracerProvider } from "@opentelemetry/sdk-trace-base";
import { parseJsonAttributes, parseJsonSpans, startOtlpBackend } from "@spanward/testing/otlp";
import { repositoryRoot, runProcess } from "@spanward/testing/processes";
import { createStripeKey } from "@spanward/testing/secrets";
import { LangfuseSpanProcessor } from "spanward/langfuse";
import { describe, expect, test } from "vitest";
import { COMMON_ROUTES, testRoutes } from "./routes/table.ts";

describe("OpenTelemetry 2", () => {
  testRoutes(
    () => `${repositoryRoot}test/routes/app.mjs`,
    [...COMMON_ROUTES, "langfuse", "register, Langfuse"],
    37,
  );
});

const SLOT = /@@SECRET_(\w+)@@/g;
const recorded = readFileSync(`${repositoryRoot}test/routes/traces.jsonl`, "utf8").trim().split("\n");

test.each(recorded.map((line) => [JSON.parse(line).source, line]))(
  "a recorded %s trace loses its secrets and nothing else",
  async (_source, line) => {
    const server = await startOtlpBackend();
    const keys = { baseUrl: server.url, publicKey: "public", secretKey: "private" };
    const provider = new BasicTracerProvider({
      spanProcessors: [new LangfuseSpanProcessor({ ...keys, shouldExportSpan: () => true })],
    });
    for (const span of parseJsonSpans(
      JSON.parse(line.replace(SLOT, (_, fieldName) => createStripeKey(fieldName))),
    )) {
      const replayed = provider.getTracer(span.scope).startSpan(span.name, { attributes: span.attributes });
      for (const event of span.events ?? [])
        replayed.addEvent(event.name, parseJsonAttributes(event.attributes));
      replayed.setStatus(span.status ?? { code: 0 }).end();
    }
    await provider.shutdown();

    for (const [, fieldName] of line.matchAll(SLOT))
      expect(server.received()).not.toContain(createStripeKey(fieldName));
    // A key name or syntax may widen what is masked, such as `Bearer <key>`, or change its kind.
    const normalizeSecrets = (value) =>
      JSON.stringify(value ?? null).replace(/(Bearer )?(@@SECRET_\w+@@|\[REDACTED:[\w-]+\])/g, "*");
    const expected = parseJsonSpans(JSON.parse(line));
    expect(server.spans()).toHaveLength(expected.length);
    for (const { name, attributes } of expected) {
      const arrived = server.spans().filter((span) => span.name === name);
      const getComparedValues = (span) =>
        Object.keys(attributes).map((key) => normalizeSecrets(span.attributes[key]));
      expect(arrived.map(getComparedValues)).toContainEqual(getComparedValues({ attributes }));
    }
  },
);

test("spanward/otel runs with no Node module, process or Buffer, and imports only the API", async () => {
  const script = `
    import { readFileSync } from "node:fs";
    import vm from "node:vm";
    import * as api from "@opentelemetry/api";
    import { TracerProvider } from "@opentelemetry/sdk-trace";
    const context = vm.createContext({ TextEncoder, TextDecoder, TransformStream, URL, atob, btoa, console });
    const modules = new Map();
    const load = (url) => modules.get(url) ??
      modules.set(url, new vm.SourceTextModule(readFileSync(new URL(url), "utf8"), { context, identifier: url })).get(url);
    const entry = load(import.meta.resolve("spanward/otel"));
    await entry.link((name, parent) => {
      if (name.startsWith(".")) return load(new URL(name, parent.identifier).href);
      if (name !== "@opentelemetry/api") throw new Error("imports " + name);
      return new vm.SyntheticModule(Object.keys(api), function () {
        for (const key of Object.keys(api)) this.setExport(key, api[key]);
      }, { context });
    });
    await entry.evaluate();
    const print = { onStart() {}, onEnd: (span) => console.log(span.name) };
    new TracerProvider({ spanProcessors: [new entry.namespace.MaskingSpanProcessor(print)] })
      .getTracer("edge").startSpan("key ${createStripeKey("edge")}").end();`;
  const flags = ["--experimental-vm-modules", "--no-warnings", "--input-type=module"];
  const result = await runProcess(process.execPath, flags, { input: script, cwd: `${repositoryRoot}test` });
  expect(result).toEqual({ status: 0, stderr: "", stdout: "key [REDACTED:stripe-secret-key]\n" });
});
