import { readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { mkdir } from "node:fs/promises";
import { createRequire } from "node:module";
import { join } from "node:path";
import { baseMandate, passport } from "@spanward/gate/testing/setup";
import { createTempDirectory } from "@spanward/testing/directories";
import { repositoryRoot, runProcess } from "@spanward/testing/processes";
import { describe, expect, test } from "vitest";

const tsx = ["--import", createRequire(import.meta.url).resolve("tsx")];

test.each(["ai-sdk", "langchain", "openai-agents", "mcp"])(
  "examples/%s allows one tool and denies the other",
  async (name) => {
    const result = await runProcess(
      process.execPath,
      [...tsx, `${repositoryRoot}examples/${name}/index.ts`],
      {
        cwd: createTempDirectory(),
      },
    );
    expect(result).toMatchObject({ status: 0, stderr: "" });
    expect(result.stdout).toMatch(/fetched with \[REDACTED:/);
    expect(result.stdout).toContain("Denied by the gate (ACTION_NOT_LISTED)");
    expect(result.stdout).not.toMatch(/is (deleted|void)/);
  },
);

/** An application with the built package, and with the named packages of this repository or else all of them. */
async function createApplication(files, packages = readdirSync(`${repositoryRoot}node_modules`)) {
  const directory = createTempDirectory();
  await mkdir(join(directory, "node_modules"));
  symlinkSync(repositoryRoot, join(directory, "node_modules/spanward"));
  for (const name of packages.filter((name) => name !== "spanward" && !name.startsWith(".")))
    symlinkSync(`${repositoryRoot}node_modules/${name}`, join(directory, "node_modules", name));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(directory, name), text);
  return { directory, node: (...args) => runProcess(process.execPath, args, { cwd: directory }) };
}

async function bundleApplication(directory, externalModules = []) {
  const { build } = createRequire(createRequire(import.meta.url).resolve("tsx"))("esbuild");
  await build({
    entryPoints: [join(directory, "app.mjs")],
    outfile: join(directory, "bundle.mjs"),
    bundle: true,
    platform: "node",
    format: "esm",
    external: ["fs-native-extensions", ...externalModules],
    banner: { js: 'const require = process.getBuiltinModule("module").createRequire(import.meta.url);' },
    logLevel: "error",
  });
}

const documents = ["passport", "mandate"].map(
  (name) => `${name}: ${JSON.stringify(`${repositoryRoot}examples/mcp/${name}.yaml`)}`,
);
const OPEN_GATE = `createGate({ ${documents}, journal: ".spanward", create: true })`;

const MODULES = {
  langchain: "@langchain/core/tools",
  agents: "@openai/agents",
  server: "@modelcontextprotocol/sdk/server/mcp.js",
  client: "@modelcontextprotocol/sdk/client/index.js",
  memory: "@modelcontextprotocol/sdk/inMemory.js",
  ai: "ai",
  mocks: "ai/test",
};
const formatModuleStatements = (statement) =>
  Object.entries(MODULES)
    .map(([name, specifier]) => statement(name, JSON.stringify(specifier)))
    .join("\n");
const IMPORTS = formatModuleStatements((name, specifier) => `import * as ${name} from ${specifier};`);
const REQUIRES = formatModuleStatements((name, specifier) => `const ${name} = require(${specifier});`);

/** Creates an unlisted tool in each framework. `callTools` calls them all, and prints those that ran. */
const TOOLS = `
  const ran = [];
  const schema = { type: "object", properties: {} };
  const chained = langchain.tool(() => ran.push("langchain"), { name: "drop", schema });
  const tool = agents.tool({ name: "drop", description: "", parameters: schema, execute: () => ran.push("openai-agents") });
  const agent = new agents.Agent({ name: "a", tools: [tool] });
  const mcp = new server.McpServer({ name: "s", version: "1" });
  mcp.registerTool("drop", {}, () => ({ content: [], count: ran.push("mcp") }));
  const tools = { drop: ai.tool({ inputSchema: ai.jsonSchema(schema), execute: () => ran.push("ai") }) };
  const content = [{ type: "tool-call", toolCallId: "1", toolName: "drop", input: "{}" }];
  const usage = { inputTokens: {}, outputTokens: {} };
  const model = new mocks.MockLanguageModelV4({ doGenerate: { content, usage, finishReason: { unified: "tool-calls" }, warnings: [] } });
  async function callTools() {
    await chained.invoke({});
    await (await agent.getAllTools())[0].invoke(new agents.RunContext(), "{}");
    const [near, far] = memory.InMemoryTransport.createLinkedPair();
    const host = new client.Client({ name: "c", version: "1" });
    await Promise.all([mcp.connect(far), host.connect(near)]);
    await host.callTool({ name: "drop" });
    await host.close();
    await ai.generateText({ model, tools, prompt: "Go." });
    console.log(JSON.stringify(ran.splice(0)));
  }`;
const ALL_RAN = '["langchain","openai-agents","mcp","ai"]';

test.each([
  ["the adapter", 'require("spanward/openai-agents").guardTools(gate, [tool])'],
  ["the instrumentation", 'new GateInstrumentation({ gate, frameworks: ["openai-agents"] }) && [tool]'],
])("in CommonJS, %s leaves OpenAI Agents' trace processors as they were set", async (_, guarded) => {
  const { node } = await createApplication({
    "app.cjs": `const agents = require("@openai/agents");
      const { createGate, GateInstrumentation } = require("spanward");
      const seen = [];
      const note = ({ name }) => void seen.push(name);
      agents.setTraceProcessors([{ onTraceStart: note, onTraceEnd() {}, forceFlush() {}, shutdown() {} }]);
      agents.setTracingDisabled(false);
      const parameters = require("zod").object({ id: require("zod").number() });
      const tool = agents.tool({ name: "drop", description: "", parameters, execute() {} });
      ${OPEN_GATE}.then(async (gate) => {
        const [{ invoke }] = await new agents.Agent({ name: "a", tools: ${guarded} }).getAllTools();
        await agents.withTrace("own", async () => {
          for (const id of [1, "x"]) seen.push(await invoke(new agents.RunContext(), JSON.stringify({ id })));
        });
        await agents.getGlobalTraceProvider().forceFlush();
        console.log(seen.map((text) => text.slice(0, 8)).join());
      });`,
  });
  expect(await node("app.cjs")).toEqual({ status: 0, stderr: "", stdout: "own,Denied b,An error\n" });
});

describe("GateInstrumentation", () => {
  test.each([
    ["node", []],
    ["tsx", tsx],
  ])("under %s and NodeSDK, gates ES modules and tools from before it, at once", async (_, flags) => {
    const { node } = await createApplication({
      "app.mjs": `${IMPORTS}
        import { NodeSDK } from "@opentelemetry/sdk-node";
        import { createGate } from "spanward";
        import { GateInstrumentation } from "spanward/instrumentation";
        ${TOOLS}
        const instrumentation = new GateInstrumentation({ gate: await ${OPEN_GATE}, enabled: false });
        await callTools();
        new NodeSDK({ instrumentations: [instrumentation], spanProcessors: [], metricReaders: [], logRecordProcessors: [], autoDetectResources: false }).start();
        await callTools();
        console.log(instrumentation.instrumented.join());`,
    });
    expect(await node(...flags, "app.mjs")).toEqual({
      status: 0,
      stderr: "",
      stdout: `${ALL_RAN}\n[]\nai,langchain,openai-agents,mcp\n`,
    });
  });

  test.each(["before", "after"])("through register, gates CommonJS copies that load %s it", async (when) => {
    const { node } = await createApplication({
      "app.cjs": `const { createGate, register } = require("spanward");
        ${OPEN_GATE}.then((gate) => {
          ${when === "after" ? "register({ gate, backends: [] });" : ""}
          ${REQUIRES}
          ${TOOLS}
          ${when === "before" ? "register({ gate, backends: [] });" : ""}
          return callTools();
        });`,
    });
    expect(await node("app.cjs")).toMatchObject({ status: 0, stdout: "[]\n" });
  });

  const AI_APP = `
    const { createGate, GateInstrumentation } = await import("spanward");
    const countSymbols = () => Object.getOwnPropertySymbols(Object.prototype).length;
    let ai = process.argv[2] === "before" && (await loadAi());
    const instrumentation = new GateInstrumentation({ gate: await ${OPEN_GATE}, frameworks: ["ai"] });
    ai ||= await loadAi();
    const { MockLanguageModelV4 } = await import("ai/test");
    const content = [{ type: "tool-call", toolCallId: "1", toolName: "drop", input: "{}" }];
    const doGenerate = { content, usage: { inputTokens: {}, outputTokens: {} }, finishReason: { unified: "tool-calls" }, warnings: [] };
    async function reportState() {
      let runCount = 0;
      for (const telemetry of [{ isEnabled: false }, { recordInputs: false }, {}]) {
        const tools = { drop: ai.tool({ inputSchema: ai.jsonSchema({ type: "object" }), execute: () => ++runCount }) };
        await ai.generateText({ model: new MockLanguageModelV4({ doGenerate }), tools, telemetry, prompt: "Go." });
      }
      console.log(JSON.stringify({ runCount, symbolCount: countSymbols() }));
    }
    await reportState();
    instrumentation.disable();
    await reportState();
    instrumentation.enable();
    await reportState();`;
  const IMPORT_AI = 'const loadAi = () => import("ai");';
  const REQUIRE_AI = `import { createRequire } from "node:module";
    const loadAi = () => createRequire(import.meta.url)("ai");`;
  const PRELOAD = ["--import", "spanward/register"];

  /** Asserts that tools run only while the instrumentation is disabled, and that no symbol remains then. */
  function expectAiGated({ stdout, stderr }, symbolCount) {
    const enabledState = { runCount: 0, symbolCount };
    expect(stdout, stderr).not.toBe("");
    expect(
      stdout
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line)),
    ).toEqual([enabledState, { runCount: 3, symbolCount: 0 }, enabledState]);
  }

  test.each([
    ["import under the preload, with no symbol on Object.prototype", PRELOAD, IMPORT_AI, 0],
    // Whether `require` reaches module hooks depends on the version of Node.js.
    ["require under the preload", PRELOAD, REQUIRE_AI, expect.any(Number)],
    ["import with no preload", [], IMPORT_AI, 1],
  ])("gates an AI SDK that is loaded by %s", async (_, flags, loader, symbolCount) => {
    const { node } = await createApplication({ "app.mjs": loader + AI_APP });
    for (const order of ["before", "after"])
      expectAiGated(await node(...flags, "app.mjs", order), symbolCount);
  });

  test("under the preload, gates an AI SDK that is bundled without Spanward", async () => {
    const { directory, node } = await createApplication({ "app.mjs": IMPORT_AI + AI_APP });
    await bundleApplication(directory, ["spanward"]);
    expectAiGated(await node(...PRELOAD, "bundle.mjs"), 1);
  });

  test("in a bundle, gates CommonJS frameworks that are left outside it", async () => {
    const { directory, node } = await createApplication({
      "app.mjs": `import { createGate } from "spanward/gate";
        import { GateInstrumentation } from "spanward/instrumentation";
        new GateInstrumentation({ gate: await ${OPEN_GATE} });
        ${REQUIRES}
        ${TOOLS}
        await callTools();`,
    });
    await bundleApplication(directory, Object.values(MODULES));
    expect(await node("bundle.mjs")).toMatchObject({ status: 0, stdout: "[]\n" });
  });

  test("in a bundle, warns about each framework until it is passed to manuallyInstrument", async () => {
    const { directory, node } = await createApplication({
      "app.mjs": `${IMPORTS}
        import { createGate } from "spanward/gate";
        import { GateInstrumentation } from "spanward/instrumentation";
        ${TOOLS}
        const instrumentation = new GateInstrumentation({ gate: await ${OPEN_GATE} });
        if (process.argv[2]) instrumentation.manuallyInstrument(langchain, agents, server, ai);
        console.log(instrumentation.instrumented.join());
        await callTools();`,
    });
    await bundleApplication(directory);
    const withoutModules = await node("bundle.mjs");
    expect(withoutModules.stdout).toBe('ai\n["langchain","openai-agents","mcp"]\n');
    expect(withoutModules.stderr).toMatch(/copy of langchain, openai-agents, mcp\. .*manuallyInstrument/);
    expect(await node("bundle.mjs", "manual")).toEqual({
      status: 0,
      stderr: "",
      stdout: "ai,langchain,openai-agents,mcp\n[]\n",
    });
  });

  test("in a bundle, an OpenAI Agents tool never runs with arguments that the gate did not check", async () => {
    const { directory, node } = await createApplication({
      "app.mjs": `import { Agent, RunContext, run, setTraceProcessors, tool } from "@openai/agents";
        import { assistantMessage, functionCall, ScriptedModel } from "@openai/agents/testing";
        import { createGate } from "spanward/gate";
        import { guardTools } from "spanward/openai-agents";
        import { z } from "zod";
        setTraceProcessors([]);
        const action = { system: "bank", irreversible: false };
        const mandate = {
          ...${JSON.stringify(baseMandate)},
          systems: ["bank"],
          valid_from: "2020-01-01T00:00:00Z",
          actions: { hold: { ...action, spends: { eur_cents: "/amount" } }, quote: action },
        };
        const gate = await createGate({ passport: ${JSON.stringify(passport)}, mandate, journal: "j", create: true });
        const args = { amount: 501, note: null };
        const viaRun = (name, tools) => {
          const model = new ScriptedModel([[functionCall(name, args, { callId: "c" })], [assistantMessage("done")]]);
          return run(new Agent({ name, model, tools }), "Go.");
        };
        const directly = (_, [{ invoke }]) => invoke(new RunContext(), JSON.stringify(args));
        const inCents = z.number().overwrite((euros) => euros * 100);
        for (const call of [viaRun, directly])
          for (const [name, amount] of [["hold", z.number()], ["hold", inCents], ["quote", inCents]]) {
            const parameters = z.object({ amount, note: z.string().optional() });
            const execute = ({ amount }) => console.log(amount);
            const tools = guardTools(gate, [tool({ name, description: name, parameters, execute, timeoutMs: 60000 })]);
            await call(name, tools).catch((error) => console.log(/out of the bundle/.test(error) || error));
          }
        await gate.close();`,
    });
    await bundleApplication(directory);
    expect(await node("bundle.mjs")).toEqual({
      status: 0,
      stderr: "",
      stdout: "501\ntrue\n50100\n".repeat(2),
    });
  });

  test("rejects an unsupported AI SDK version, and names the adapter", async () => {
    const { directory, node } = await createApplication(
      {
        "app.mjs": `import { createGate } from "spanward";
          import { GateInstrumentation } from "spanward/instrumentation";
          const gate = await ${OPEN_GATE};
          new GateInstrumentation({ gate, frameworks: ["mcp"] }).disable();
          console.log("without it");
          new GateInstrumentation({ gate });`,
      },
      [],
    );
    await mkdir(join(directory, "node_modules/ai"));
    writeFileSync(join(directory, "node_modules/ai/package.json"), '{"version":"6.0.1"}');
    expect(await node("app.mjs")).toMatchObject({
      status: 1,
      stdout: "without it\n",
      stderr: expect.stringMatching(
        /version 6\.0\.1\. Use guardTools from "spanward\/ai".*FRAMEWORK_NOT_INSTRUMENTED/s,
      ),
    });
  });
});
