import { types } from "node:util";
import { deserialize, serialize } from "node:v8";
import { z } from "zod";

// Each driver builds a real agent of one framework from the same tools, and runs it against the scripted model.
// A tool is `(args, credential) => result`, or an async generator. `guard` calls `guardTools` with a gate and
// options. A run returns `{ text, chunks }`, or `{ saved }` if it paused; `saved` is the only input of `resume`.

export const schema = z.object({ amount: z.number(), currency: z.string() });

const listEntries = (tools) => Object.entries(tools).map(([name, run]) => ({ name, run }));

async function readLastChunk(result, onChunk) {
  if (!result?.[Symbol.asyncIterator]) return result;
  let last;
  for await (last of result) await onChunk?.(last);
  return last;
}

async function createAiDriver({ url, tools, guard }) {
  const { generateText, isStepCount, streamText, tool } = await import("ai");
  const { createOpenAI } = await import("@ai-sdk/openai");
  const { guardTools } = await import("../ai/index.ts");
  const toTool = ({ name, run }) => {
    const returnResult = async (args, { credential }) => run(args, credential);
    async function* streamResult(args, { credential }) {
      yield* run(args, credential);
    }
    return [
      name,
      tool({ inputSchema: schema, execute: types.isGeneratorFunction(run) ? streamResult : returnResult }),
    ];
  };
  const settings = {
    model: createOpenAI({ baseURL: url, apiKey: "none" }).chat("scripted"),
    tools: guard(guardTools, Object.fromEntries(listEntries(tools).map(toTool))),
    stopWhen: isStepCount(3),
  };

  async function runMessages(messages, { signal, stream } = {}) {
    const chunks = [];
    const result = await (stream ? streamText : generateText)({ ...settings, messages, abortSignal: signal });
    for await (const part of result.fullStream ?? []) if (part.preliminary) chunks.push(part.output);
    const requests = (await result.content).filter(({ type }) => type === "tool-approval-request");
    if (requests.length === 0) return { text: await result.text, chunks };
    const content = requests.map(({ approvalId }) => ({
      type: "tool-approval-response",
      approvalId,
      approved: true,
    }));
    return {
      saved: JSON.stringify([...messages, ...(await result.responseMessages), { role: "tool", content }]),
    };
  }
  return {
    start: (prompt, options) => runMessages([{ role: "user", content: prompt }], options),
    resume: (saved) => runMessages(JSON.parse(saved)),
  };
}

const createLangChainDriver = (build) =>
  async function driver({ url, tools, guard, callbacks = [] }) {
    const { tool } = await import("@langchain/core/tools");
    const graphs = await import("@langchain/langgraph");
    const { ChatOpenAI } = await import("@langchain/openai");
    const { currentCall, guardTools } = await import("../langchain/index.ts");
    const toTool = ({ name, run }) => {
      const returnResult = async (args) => run(args, currentCall()?.credential);
      async function* streamResult(args) {
        let last;
        for await (last of run(args, currentCall()?.credential)) yield last;
        return last;
      }
      return tool(types.isGeneratorFunction(run) ? streamResult : returnResult, {
        name,
        description: name,
        schema,
      });
    };
    const model = new ChatOpenAI({ model: "scripted", apiKey: "none", configuration: { baseURL: url } });
    const guarded = guard(guardTools, listEntries(tools).map(toTool));

    async function runMessages(input, stores, signal) {
      const checkpointer = Object.assign(new graphs.MemorySaver(), stores);
      const chunks = [];
      const listener = { awaitHandlers: true, handleToolEvent: (chunk) => chunks.push(chunk) };
      const agent = await build({ model, tools: guarded, checkpointer }, graphs);
      const result = await agent.invoke(input, {
        configurable: { thread_id: "1" },
        signal,
        callbacks: [listener, ...callbacks],
      });
      if (!result.__interrupt__) return { text: result.messages.at(-1).content, chunks };
      const encodeBytes = (_, value) =>
        value instanceof Uint8Array ? { text: Buffer.from(value).toString() } : value;
      const { storage, writes } = checkpointer;
      return { saved: JSON.stringify(deserialize(serialize({ storage, writes })), encodeBytes) };
    }
    return {
      start: (prompt, { signal } = {}) =>
        runMessages({ messages: [{ role: "user", content: prompt }] }, {}, signal),
      resume: (saved) =>
        runMessages(
          new graphs.Command({ resume: { approved: true } }),
          JSON.parse(saved, (_, value) => (value?.text ? new TextEncoder().encode(value.text) : value)),
        ),
    };
  };

async function createPrebuiltAgent(parts) {
  const { createAgent } = await import("langchain");
  return createAgent(parts);
}

async function createToolNodeGraph({ model, tools, checkpointer }, { MessagesAnnotation, StateGraph }) {
  const { ToolNode, toolsCondition } = await import("@langchain/langgraph/prebuilt");
  return new StateGraph(MessagesAnnotation)
    .addNode("model", async ({ messages }) => ({ messages: [await model.bindTools(tools).invoke(messages)] }))
    .addNode("tools", new ToolNode(tools))
    .addEdge("__start__", "model")
    .addConditionalEdges("model", toolsCondition)
    .addEdge("tools", "model")
    .compile({ checkpointer });
}

/** The SDK with its exporter to OpenAI replaced, and a model on loopback. */
export async function loadOpenAiAgentsSdk(url, processors = []) {
  const sdk = await import("@openai/agents");
  const { OpenAI } = await import("openai");
  sdk.setTraceProcessors(processors);
  sdk.setTracingDisabled(false);
  return {
    ...sdk,
    model: new sdk.OpenAIChatCompletionsModel(new OpenAI({ baseURL: url, apiKey: "none" }), "scripted"),
  };
}

async function createOpenAiAgentsDriver({ url, tools, guard, processors }) {
  const { Agent, model, run: runAgent, RunState, tool } = await loadOpenAiAgentsSdk(url, processors);
  const { currentCall, guardTools } = await import("../openai-agents/index.ts");
  const toTool = ({ name, run }) =>
    tool({
      name,
      description: name,
      parameters: schema,
      execute: (args) => readLastChunk(run(args, currentCall()?.credential)),
      errorFunction: (_, error) => String(error),
    });
  const agent = new Agent({
    name: "payments",
    model,
    tools: guard(guardTools, listEntries(tools).map(toTool)),
  });

  async function runMessages(input, { signal, stream } = {}) {
    const result = await runAgent(agent, input, { signal, stream });
    await result.completed;
    return result.interruptions.length > 0
      ? { saved: result.state.toString() }
      : { text: result.finalOutput };
  }
  return {
    start: runMessages,
    async resume(saved) {
      const state = await RunState.fromString(agent, saved);
      for (const interruption of state.getInterruptions()) state.approve(interruption);
      return runMessages(state);
    },
  };
}

async function loadMcpSdk(version) {
  if (version === 2)
    return {
      ...(await import("@modelcontextprotocol/server")),
      ...(await import("@modelcontextprotocol/client")),
    };
  return {
    ...(await import("@modelcontextprotocol/sdk/server/mcp.js")),
    ...(await import("@modelcontextprotocol/sdk/client/index.js")),
    ...(await import("@modelcontextprotocol/sdk/inMemory.js")),
  };
}

const createMcpDriver = (side, version) =>
  async function driver({ url, tools, guard }) {
    const { Client, InMemoryTransport, McpServer } = await loadMcpSdk(version);
    const { currentCall, guardTools } = await import("../mcp/index.ts");
    const server = new McpServer({ name: "payments", version: "1" });
    const client = new Client({ name: "host", version: "1" });
    guard(guardTools, side === "server" ? server : client);
    for (const { name, run } of listEntries(tools)) {
      server.registerTool(name, { inputSchema: schema }, async (args, extra) => {
        const { _meta, notify = extra.sendNotification } = extra.mcpReq ?? extra;
        const progress = (chunk) =>
          notify({
            method: "notifications/progress",
            params: { progressToken: _meta.progressToken, progress: 1, message: JSON.stringify(chunk) },
          });
        const result = await readLastChunk(await run(args, currentCall()?.credential), progress);
        return { content: [{ type: "text", text: JSON.stringify(result) }] };
      });
    }
    const [clientTransport, serverTransport] = InMemoryTransport.createLinkedPair();
    await Promise.all([server.connect(serverTransport), client.connect(clientTransport)]);

    async function ask(messages, signal) {
      const response = await fetch(url, { method: "POST", body: JSON.stringify({ messages }), signal });
      return [...messages, (await response.json()).choices[0].message];
    }
    async function runMessages(messages, signal) {
      const chunks = [];
      const options = { signal, onprogress: ({ message }) => chunks.push(JSON.parse(message)) };
      const results = await Promise.all(
        messages.at(-1).tool_calls.map(({ function: { name, arguments: args } }) => {
          const params = { name, arguments: JSON.parse(args) };
          return version === 2
            ? client.callTool(params, options)
            : client.callTool(params, undefined, options);
        }),
      );
      if (results.some(({ _meta }) => _meta?.["spanward/denial"]?.code === "APPROVAL_REQUIRED"))
        return { saved: JSON.stringify(messages) };
      const answered = await ask(
        [...messages, ...results.map(({ content }) => ({ role: "tool", content }))],
        signal,
      );
      return { text: answered.at(-1).content, chunks };
    }
    return {
      start: async (prompt, { signal } = {}) =>
        runMessages(await ask([{ role: "user", content: prompt }], signal), signal),
      resume: (saved) => runMessages(JSON.parse(saved)),
    };
  };

export const drivers = {
  "AI SDK": createAiDriver,
  LangChain: createLangChainDriver(createPrebuiltAgent),
  LangGraph: createLangChainDriver(createToolNodeGraph),
  "OpenAI Agents": createOpenAiAgentsDriver,
  "MCP server": createMcpDriver("server", 1),
  "MCP client": createMcpDriver("client", 1),
  "MCP 2 server": createMcpDriver("server", 2),
  "MCP 2 client": createMcpDriver("client", 2),
};
