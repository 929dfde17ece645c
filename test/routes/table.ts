import { hasLeaked, startOtlpBackend } from "@spanward/testing/otlp";
import { runProcess } from "@spanward/testing/processes";
import { createRandomText, createStripeKey } from "@spanward/testing/secrets";
import { expect, test } from "vitest";

const generateValues = (createValue) =>
  Array.from({ length: 50 }, (_, index) => createValue(`route ${index}`));
// A plain word has no vendor format, so only its key name or its syntax identifies it.
const secrets = {
  keys: generateValues(createStripeKey),
  words: generateValues((seed) => `plain${createRandomText(seed, 7).toLowerCase()}`),
};

export const ENVIRONMENTS = {
  "register, OTLP": (url) => ({ OTEL_EXPORTER_OTLP_ENDPOINT: url }),
  "register, Datadog": (url) => ({
    DD_AGENT_HOST: "127.0.0.1",
    DD_OTLP_CONFIG_RECEIVER_PROTOCOLS_HTTP_ENDPOINT: `0.0.0.0:${new URL(url).port}`,
  }),
  "register, Langfuse": (url) => ({
    LANGFUSE_BASE_URL: url,
    LANGFUSE_PUBLIC_KEY: "public",
    LANGFUSE_SECRET_KEY: "private",
  }),
};

/** The routes that work on both major versions. */
export const COMMON_ROUTES = [
  "processor, batched",
  "processor, simple",
  "exporter",
  "both, nested",
  "datadog",
  "register, OTLP",
  "register, Datadog",
];

/**
 * Tests each route on each field. `getAppPath` returns the path of a copy of app.mjs, in a directory with the
 * SDK under test.
 */
export function testRoutes(getAppPath: () => string, routes: string[], fieldCount: number) {
  async function send(route) {
    const server = await startOtlpBackend();
    const input = JSON.stringify({ route, url: server.url, secrets });
    const result = await runProcess(process.execPath, [getAppPath()], {
      input,
      env: ENVIRONMENTS[route]?.(server.url),
    });
    expect(result).toMatchObject({ status: 0, stderr: "" });
    const { planted, ...rest } = JSON.parse(result.stdout);
    const leaked = Object.keys(planted).filter((field) => hasLeaked(server, planted[field]));
    return { server, planted, leaked, ...rest };
  }

  test("without masking, every field reaches the server", async () => {
    const { planted, leaked } = await send("unmasked");
    expect(leaked).toEqual(Object.keys(planted));
    expect(leaked).toHaveLength(fieldCount);
  });

  test.each(routes)("%s: no field leaks, and all else is as it was", async (route) => {
    const { server, planted, leaked, seen, spanId } = await send(route);
    expect(leaked).toEqual([]);

    const [span, ...others] = server.spans();
    expect(others).toEqual([]);
    expect(span).toMatchObject({
      traceId: "a".repeat(32),
      parentSpanId: "a".repeat(16),
      spanId,
      name: "chat [REDACTED:stripe-secret-key]",
      start: "1800000000000000123",
      end: "1800000002000000456",
      attributes: {
        "gen_ai.usage.input_tokens": 50,
        "gen_ai.usage.cost": 0.0042,
        "langfuse.observation.usage_details": '{"input":50,"output":12}',
        "langfuse.observation.cost_details": '{"total":0.0042}',
        "langfuse.trace.tags": ["kept", "[REDACTED:stripe-secret-key]"],
      },
    });
    expect(JSON.parse(span.attributes["langfuse.observation.model.parameters"]).max_tokens).toBe(9);
    expect(server.received()).toContain("kept=1");
    if (planted["late resource"]) expect(span.resource.late).toBe("[REDACTED:stripe-secret-key]");

    // Each secret is counted once, however many passes there were. The resource is not the span's.
    const own = Object.keys(planted).filter((field) => !/resource|argv/.test(field));
    expect(span.attributes["spanward.masked.count"]).toBe(own.length);

    // Processors before and after, and the app itself, all see the span as it was made.
    expect(new Set(seen).size).toBe(1);
    expect(seen[0]).toContain(planted["langfuse.observation.input"]);
    expect(seen[0]).not.toMatch(/REDACTED|spanward\.masked|langfuseMedia/);
  });
}
