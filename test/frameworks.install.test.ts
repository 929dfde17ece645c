import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createTempDirectory } from "@spanward/testing/directories";
import { repositoryRoot, runProcess } from "@spanward/testing/processes";
import { expect, test } from "vitest";

const APP = `
  import { trace } from "@opentelemetry/api";
  import { registerInstrumentations } from "@opentelemetry/instrumentation";
  import { NodeSDK } from "@opentelemetry/sdk-node";
  import { BatchSpanProcessor } from "@opentelemetry/sdk-trace";
  import { tool } from "@langchain/core/tools";
  import { createGate } from "spanward";
  import { GateInstrumentation, JournalExporter, listTools } from "spanward/instrumentation";

  const gate = await createGate({
    passport: ${JSON.stringify(`${repositoryRoot}examples/langchain/passport.yaml`)},
    mandate: ${JSON.stringify(`${repositoryRoot}examples/langchain/mandate.yaml`)},
    journal: ".spanward",
    create: true,
  });
  const instrumentation = new GateInstrumentation({ gate, enabled: false });
  const unregister = registerInstrumentations({ instrumentations: [instrumentation] });
  const drop = tool(() => "dropped", { name: "drop" });
  console.log(await drop.invoke("x"));
  unregister();
  console.log(await drop.invoke("x"));

  const exporter = new JournalExporter({ journal: "mirror", create: true });
  const sdk = new NodeSDK({
    instrumentations: [instrumentation],
    spanProcessors: [new BatchSpanProcessor({ exporter })],
    metricReaders: [],
    logRecordProcessors: [],
    autoDetectResources: false,
  });
  sdk.start();
  await drop.invoke("x");
  trace.getTracer("app").startSpan("search", { attributes: { "langfuse.observation.type": "tool" } }).end();
  await sdk.shutdown();
  for (const use of await listTools({ journal: "mirror" })) console.log(use.tool, use.ungated, use.denied);`;

test.each([
  [2, "1.9.1", "^0.223.3"],
  [3, "~1.10.0", "^0.302.0"],
])(
  "on OpenTelemetry %i, the instrumentation and the exporter install, compile and work",
  async (_, api, sdk) => {
    const cwd = createTempDirectory();
    const npm = (...args) => runProcess("npm", [...args, "--ignore-scripts"], { cwd, env: process.env });
    writeFileSync(join(cwd, "package.json"), '{"type":"module"}');
    writeFileSync(join(cwd, "app.ts"), APP);
    await npm("pack", repositoryRoot);
    const packed = readdirSync(cwd).find((file) => file.endsWith(".tgz"));
    const install = await npm(
      "install",
      `./${packed}`,
      `@opentelemetry/api@${api}`,
      `@opentelemetry/sdk-node@${sdk}`,
      "@langchain/core@1",
      "@types/node@20",
    );
    expect(install.status, install.stderr).toBe(0);
    expect(install.stderr).not.toContain("ERESOLVE");

    const flags = ["--strict", "--skipLibCheck", "--module", "nodenext", "--types", "node", "app.ts"];
    expect(await runProcess(`${repositoryRoot}node_modules/.bin/tsc`, flags, { cwd })).toMatchObject({
      stdout: "",
      status: 0,
    });
    expect(await runProcess(process.execPath, ["app.js"], { cwd })).toEqual({
      status: 0,
      stderr: "",
      stdout: expect.stringMatching(
        /^Denied by the gate \(ACTION_NOT_LISTED\).*\ndropped\nsearch 1 0\ndrop 0 1\n$/,
      ),
    });
  },
  600_000,
);
