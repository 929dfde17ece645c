import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { tool as langchainTool } from "@langchain/core/tools";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { InMemoryTransport } from "@modelcontextprotocol/sdk/inMemory.js";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import * as agents from "@openai/agents";
import { BasicTracerProvider } from "@opentelemetry/sdk-trace-base";
import { tool as aiTool, generateText } from "ai";
import { MockLanguageModelV4 } from "ai/test";
import { createGate } from "spanward";
import * as ai from "spanward/ai";
import { GateInstrumentation, JournalExporter } from "spanward/instrumentation";
import * as langchain from "spanward/langchain";
import * as mcp from "spanward/mcp";
import * as openai from "spanward/openai-agents";
import { z } from "zod";
import { createDocuments } from "./documents.ts";
import { printTable, runInterleaved } from "./harness.ts";

// What the gate adds to one tool call, made as each framework makes it, one after another and with no model.
// Most of it is the two syncs to disk, of the decision and of the outcome, which `gate.tool` alone shows.

const CALLS = 200;
const directory = mkdtempSync(join(tmpdir(), "spanward-bench-"));
const gate = await createGate({
  ...createDocuments({ hold: { credential: "bank", spends: { cents: "/amount" } } }, [
    { meter: "cents", max: 1e12, per: "day" },
  ]),
  journal: join(directory, "gate"),
  create: true,
  credentials: { get: () => credential },
});
const credential = crypto.randomUUID();
const instrumentation = new GateInstrumentation({ gate, enabled: false });
agents.setTraceProcessors([]);

const schema = z.object({ amount: z.number(), note: z.string() });
const args = { amount: 4200, note: "Order 1017, two nights" };
const execute = async () => ({
  id: "hold_1",
  status: "held",
  lines: Array(10).fill({ item: "night", cents: 420 }),
});
const createCallId = () => `call_${crypto.randomUUID()}`;
const guardIf = (guarded, adapter, tools) => (guarded ? adapter.guardTools(gate, tools) : tools);

const createMcpSetup = (side) => async (guarded) => {
  const peers = {
    server: new McpServer({ name: "bank", version: "1" }),
    client: new Client({ name: "host", version: "1" }),
  };
  peers.server.registerTool("hold", { inputSchema: schema }, async () => ({
    content: [{ type: "text", text: JSON.stringify(await execute()) }],
  }));
  guardIf(guarded, mcp, peers[side]);
  const [clientTransport, serverTransport] = InMemoryTransport.createLinkedPair();
  await Promise.all([peers.server.connect(serverTransport), peers.client.connect(clientTransport)]);
  return () => peers.client.callTool({ name: "hold", arguments: args });
};

const frameworks = {
  "AI SDK, one step of `generateText`"(guarded) {
    const tools = guardIf(guarded, ai, { hold: aiTool({ inputSchema: schema, execute }) });
    const doGenerate = async () => ({
      content: [
        { type: "tool-call", toolCallId: createCallId(), toolName: "hold", input: JSON.stringify(args) },
      ],
      finishReason: { unified: "tool-calls" },
      usage: { inputTokens: {}, outputTokens: {} },
      warnings: [],
    });
    return async () =>
      (await generateText({ model: new MockLanguageModelV4({ doGenerate }), tools, prompt: "Hold." }))
        .toolResults;
  },
  "LangChain, `tool.invoke`"(guarded) {
    const [hold] = guardIf(guarded, langchain, [langchainTool(execute, { name: "hold", schema })]);
    return () => hold.invoke({ type: "tool_call", id: createCallId(), name: "hold", args });
  },
  "OpenAI Agents, `invokeFunctionTool`"(guarded) {
    const tools = guardIf(guarded, openai, [
      agents.tool({ name: "hold", description: "Holds", parameters: schema, execute }),
    ]);
    const agent = new agents.Agent({ name: "bench", tools });
    const runContext = new agents.RunContext();
    return async () => {
      const [tool] = await agent.getAllTools(runContext);
      return agents.invokeFunctionTool({
        tool,
        runContext,
        input: JSON.stringify(args),
        details: { toolCall: { callId: createCallId() } },
      });
    };
  },
  "MCP server, `callTool` in memory": createMcpSetup("server"),
  "MCP client, `callTool` in memory": createMcpSetup("client"),
};

const repeatCall = (call) => async () => {
  let result;
  for (let index = 0; index < CALLS; index++) result = await call();
  if (!JSON.stringify(result).includes("hold_1"))
    throw new Error(`The tool did not run: ${JSON.stringify(result)}`);
  return CALLS;
};

const bare = gate.tool("hold", execute);
const rows = [];
for (const [name, createCall] of Object.entries(frameworks)) {
  const hooked = repeatCall(await createCall(false));
  const rates = await runInterleaved({
    alone: repeatCall(await createCall(false)),
    adapter: repeatCall(await createCall(true)),
    instrumented() {
      instrumentation.enable();
      return hooked().finally(() => instrumentation.disable());
    },
    bare: repeatCall(() => bare(args, { idempotencyKey: createCallId() })),
  });
  const getMicroseconds = (implementation) => 1e6 / rates[implementation];
  rows.push([
    name,
    getMicroseconds("alone"),
    getMicroseconds("adapter") - getMicroseconds("alone"),
    getMicroseconds("instrumented") - getMicroseconds("alone"),
    getMicroseconds("bare"),
  ]);
}
printTable(
  "Time added to a tool call, in µs",
  [
    "Framework",
    "With no gate",
    "Added by `guardTools`",
    "Added by `GateInstrumentation`",
    "`gate.tool` alone",
  ],
  rows,
);

const BATCH = 512;
const tracer = new BasicTracerProvider().getTracer("bench");
const text = JSON.stringify(Array(20).fill(args));
const attributes = {
  "gen_ai.operation.name": "execute_tool",
  "gen_ai.tool.name": "hold",
  "gen_ai.tool.call.arguments": text,
};
const exporters = [undefined, false].map(
  (mask) => new JournalExporter({ journal: join(directory, `mirror-${mask}`), create: true, mask }),
);
const createSender = (exporter) => async () => {
  for (let batch = 0; batch < 10; batch++) {
    const spans = Array.from({ length: BATCH }, () => tracer.startSpan("execute_tool hold", { attributes }));
    for (const span of spans) span.end();
    const { error } = await new Promise((resolve) => exporter.export(spans, resolve));
    if (error) throw error;
  }
  return BATCH * 10;
};
const rates = await runInterleaved({
  "Looking for secrets": createSender(exporters[0]),
  "`mask: false`": createSender(exporters[1]),
});
printTable(
  `JournalExporter, 1 KB tool spans in batches of ${BATCH}, making the spans included`,
  ["Exporter", "Spans a second"],
  Object.entries(rates),
);

await Promise.all([gate.close(), ...exporters.map((exporter) => exporter.shutdown())]);
rmSync(directory, { recursive: true });
