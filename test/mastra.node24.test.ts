import { join } from "node:path";
import { installApp } from "@spanward/testing/install";
import { startLoopbackServer } from "@spanward/testing/loopback";
import { startOtlpBackend } from "@spanward/testing/otlp";
import { runProcess } from "@spanward/testing/processes";
import { expect, onTestFinished, test } from "vitest";
import example from "../examples/mastra/package.json" with { type: "json" };
import { PRELOAD } from "./process/signals.ts";
import { ENVIRONMENTS } from "./routes/table.ts";

const directory = installApp(example.dependencies, { "index.mjs": "examples/mastra/index.mjs" });
const PASSWORDS = ["tr0ub4dor", "c0nfigpass"];

/** Calls the tool, and then answers. */
function respondAsModel({ body }) {
  const toolCall = { id: "call_1", type: "function", function: { name: "readConfig", arguments: "{}" } };
  const choice = String(body).includes('"role":"tool"')
    ? { message: { role: "assistant", content: "The passwords differ." }, finish_reason: "stop" }
    : { message: { role: "assistant", tool_calls: [toolCall] }, finish_reason: "tool_calls" };
  return Response.json({ id: "chat-1", model: "scripted", choices: [{ index: 0, ...choice }] });
}

async function runExample(flags) {
  const [model, langfuse, collector] = await Promise.all([
    startLoopbackServer(respondAsModel),
    startOtlpBackend(),
    startOtlpBackend(),
  ]);
  onTestFinished(model.close);
  const env = {
    ...ENVIRONMENTS["register, Langfuse"](langfuse.url),
    COLLECTOR_URL: collector.url,
    MODEL: "scripted",
    MODEL_URL: model.url,
    MODEL_API_KEY: "scripted",
    MASTRA_TELEMETRY_DISABLED: "1",
  };
  const result = await runProcess(process.execPath, [...flags, join(directory, "index.mjs")], {
    cwd: directory,
    env,
  });
  expect(result, result.stderr).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("The passwords differ."),
  });
  expect(result.stderr).not.toContain("spanward");
  const getBodies = ({ requests }, path) =>
    requests
      .filter(({ url }) => url.endsWith(path))
      .map(({ body }) => body)
      .join();
  return {
    spanNames: [langfuse, collector].map((server) =>
      server
        .spans()
        .map(({ name }) => name)
        .sort(),
    ),
    bodies: [
      getBodies(langfuse, "/v1/traces"),
      getBodies(collector, "/v1/traces"),
      getBodies(collector, "/v1/logs"),
    ],
  };
}

test("both of Mastra's exporters leak without the preload, and with it deliver the same spans and logs masked", async () => {
  const [unmasked, masked] = await Promise.all([runExample([]), runExample(PRELOAD)]);
  const listLeaks = ({ bodies }) =>
    bodies.map((body) => PASSWORDS.filter((password) => body.includes(password)));
  expect(listLeaks(unmasked)).toEqual([PASSWORDS, PASSWORDS, ["c0nfigpass"]]);
  expect(listLeaks(masked)).toEqual([[], [], []]);
  expect(masked.spanNames).toEqual(unmasked.spanNames);
  for (const body of masked.bodies) {
    expect(body).toContain("postgres://app:[REDACTED:url-password]@db.example.com/orders");
    expect(body).toContain("spanward.policy.hash");
  }
});
