import { setTimeout as sleep } from "node:timers/promises";
import { startOtlpBackend } from "@spanward/testing/otlp";
import { repositoryRoot, runProcess } from "@spanward/testing/processes";
import { expect, test } from "vitest";
import { QUIET_DD_TRACE } from "./routes/dd-trace.ts";
import { ENVIRONMENTS } from "./routes/table.ts";

test.each([
  ["node-sdk/index.ts", ENVIRONMENTS["register, OTLP"]],
  ["langfuse/index.ts", ENVIRONMENTS["register, Langfuse"]],
  ["datadog/index.ts", ENVIRONMENTS["register, Datadog"]],
  ["datadog/dd-trace.ts", (url) => ({ ...QUIET_DD_TRACE, DD_TRACE_AGENT_URL: url })],
  ["nextjs/request.ts", ENVIRONMENTS["register, Langfuse"]],
])("examples/%s delivers its prompt masked", async (file, env) => {
  const server = await startOtlpBackend(() => sleep(100));
  const result = await runProcess(process.execPath, ["--import", "tsx", `examples/${file}`], {
    cwd: repositoryRoot,
    env: env(server.url),
  });
  expect(result).toMatchObject({ status: 0, stderr: "" });
  expect(server.received()).not.toContain("tr0ub4dor");
  // Nothing else that the SDKs add, such as ids and process details, is taken for a secret.
  expect(server.received().match(/\[REDACTED:/g)).toHaveLength(1);
  expect(server.received()).toMatch(/reach postgres:\/\/app:\[REDACTED:[\w-]+\]@db\.example\.com/);
});

test("the Next.js example waits for its flush in the edge sandbox too", async () => {
  // The span is taken only at the second try, so a flush that does not wait loses it.
  let tries = 0;
  const server = await startOtlpBackend(() =>
    tries++ === 0 ? new Response(null, { status: 503 }) : undefined,
  );
  // What Next.js does to an edge route's globals, after which the SDK loses its default settings.
  const sandbox = "data:text/javascript,globalThis.Object = new Proxy(Object, {})";
  const flags = ["--import", "tsx", "--import", sandbox];
  const result = await runProcess(process.execPath, [...flags, "examples/nextjs/request.ts"], {
    cwd: repositoryRoot,
    env: { ...ENVIRONMENTS["register, Langfuse"](server.url), LANGFUSE_TIMEOUT: "60" },
  });
  expect(result).toMatchObject({ status: 0, stderr: "" });
  expect(server.spans().map((span) => span.name)).toEqual(["chat"]);
});
