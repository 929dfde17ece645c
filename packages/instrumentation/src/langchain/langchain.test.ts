import { AIMessage, HumanMessage, ToolMessage } from "@langchain/core/messages";
import { RunnableLambda } from "@langchain/core/runnables";
import { StructuredTool, tool } from "@langchain/core/tools";
import { convertToOpenAITool } from "@langchain/core/utils/function_calling";
import { Command, interrupt, MemorySaver, MessagesAnnotation, Send, StateGraph } from "@langchain/langgraph";
import { ToolNode } from "@langchain/langgraph/prebuilt";
import { CallbackHandler } from "@langfuse/langchain";
import { baseMandate, createCredential, setUp } from "@spanward/gate/testing/setup";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { z } from "zod";
import { GateInstrumentation } from "../index.ts";
import { schema } from "../testing/drivers.ts";
import { recordSpans } from "../testing/tracing.ts";
import { currentCall, guardTools } from "./index.ts";

const recording = recordSpans();
const credential = createCredential("acme");
const order = { amount: 4200, currency: "eur" };
const scope = { tenant: "acme" };
const createCall = (name, args = order) => ({
  type: "tool_call",
  id: `call_${crypto.randomUUID()}`,
  name,
  args,
});
const thread = { configurable: { thread_id: "1" } };
const createInput = (...tool_calls) => ({ messages: [new AIMessage({ content: "", tool_calls })] });
const createGraph = (node, options = { checkpointer: new MemorySaver() }) =>
  new StateGraph(MessagesAnnotation).addNode("tools", node).addEdge("__start__", "tools").compile(options);

describe.each(["adapter", "instrumentation"])("through the %s", (mode) => {
  async function createFixture(tools, options) {
    const lookup_customer = { ...baseMandate.actions.lookup_customer, returns: ["id", "note"] };
    const fixture = await setUp({ actions: { ...baseMandate.actions, lookup_customer } });
    if (mode === "adapter")
      return { ...fixture, tools: guardTools(fixture.gate, tools, { scope, ...options }) };
    const instrumentation = new GateInstrumentation({
      gate: fixture.gate,
      frameworks: ["langchain"],
      scope,
      ...options,
    });
    onTestFinished(() => instrumentation.disable());
    return { ...fixture, tools };
  }
  const createLookupTool = (run, fields) =>
    tool(run, { name: "lookup_customer", description: "Looks", schema, ...fields });
  const getCustomer = () => ({ id: "cus_1", note: currentCall().credential, address: "Main Street 1" });
  const scrubbed = expect.stringMatching(/^\{"id":"cus_1","note":"\[REDACTED[^"]*"\}$/);

  test("a subclass keeps its class, private fields and schema", async () => {
    class Lookup extends StructuredTool {
      name = "lookup_customer";
      description = "Looks";
      schema = schema;
      #id = "cus_1";
      async _call() {
        return { ...getCustomer(), id: this.#id };
      }
    }
    const { tools } = await createFixture([new Lookup()]);
    expect(tools[0]).toBeInstanceOf(Lookup);
    expect(convertToOpenAITool(tools[0])).toEqual(convertToOpenAITool(new Lookup()));
    expect((await tools[0].invoke(createCall("lookup_customer"))).content).toEqual(scrubbed);
  });

  test("a denial is a message with the status error, also for a tool with an artifact", async () => {
    const run = vi.fn();
    const { tools } = await createFixture([
      tool(run, { name: "delete_customer", schema, responseFormat: "content_and_artifact" }),
    ]);
    expect(await tools[0].invoke(createCall("delete_customer"))).toMatchObject({
      status: "error",
      content: expect.stringContaining("ACTION_NOT_LISTED"),
    });
    expect(run).not.toHaveBeenCalled();
  });

  test("every kind of tool is gated, however it is called", async () => {
    const run = vi.fn(async () => "deleted");
    const fields = { name: "delete_customer", description: "Deletes", schema };
    const bound = tool(run, fields);
    bound.invoke = bound.invoke.bind(bound);
    const { tools } = await createFixture([
      tool(run, fields),
      RunnableLambda.from(run).asTool(fields),
      bound,
    ]);
    for (const guardedTool of tools) {
      const outputs = [
        await guardedTool.invoke(order),
        await guardedTool.invoke(createCall(guardedTool.name)),
        ...(await guardedTool.batch([order])),
        await guardedTool.withConfig({}).invoke(order),
      ];
      for await (const chunk of await guardedTool.stream(order)) outputs.push(chunk);
      expect(outputs.map((output) => output.content ?? output)).toEqual(
        Array(5).fill(expect.stringContaining("ACTION_NOT_LISTED")),
      );
    }
    expect(run).not.toHaveBeenCalled();
  });

  test("a tool of one string, and a runnable, run when allowed", async () => {
    const { tools } = await createFixture([
      tool(async (text) => `found ${text}`, { name: "lookup_customer" }),
      RunnableLambda.from(({ amount }) => `held ${amount}`).asTool({ name: "hold_funds", schema }),
    ]);
    expect([await tools[0].invoke("Ada"), await tools[1].invoke(createCall("hold_funds"))]).toEqual([
      "found Ada",
      "held 4200",
    ]);
  });

  test("text blocks are scrubbed inside, and an artifact is only masked", async () => {
    const run = () => [[{ type: "text", text: JSON.stringify(getCustomer()) }], getCustomer()];
    const { tools } = await createFixture([
      createLookupTool(run, { responseFormat: "content_and_artifact" }),
    ]);
    const { content, artifact } = await tools[0].invoke(createCall("lookup_customer"));
    expect(content).toEqual([{ type: "text", text: scrubbed }]);
    expect(artifact).toEqual({
      id: "cus_1",
      note: expect.stringContaining("[REDACTED"),
      address: "Main Street 1",
    });
  });

  test("a Command still routes the graph, and its message is scrubbed in the checkpoint", async () => {
    const run = (_, { toolCall }) =>
      new Command({
        goto: new Send("next", { key: currentCall().credential }),
        update: {
          messages: [new ToolMessage({ content: JSON.stringify(getCustomer()), tool_call_id: toolCall.id })],
        },
      });
    const { tools } = await createFixture([createLookupTool(run)]);
    const graph = new StateGraph(MessagesAnnotation)
      .addNode("tools", new ToolNode(tools), { ends: ["next"] })
      .addNode("next", ({ key }) => ({ messages: [new HumanMessage(key)] }))
      .addEdge("__start__", "tools")
      .compile({ checkpointer: new MemorySaver() });
    await graph.invoke(createInput(createCall("lookup_customer")), thread);
    const [, answer, next] = (await graph.getState(thread)).values.messages;
    expect([answer.getType(), answer.content, next.content]).toEqual([
      "tool",
      scrubbed,
      expect.stringContaining("[REDACTED"),
    ]);
  });

  test("the tool's own interrupt pauses the graph, masked, and the resume finishes it", async () => {
    const { tools } = await createFixture([
      createLookupTool(() => ({ id: interrupt(`Use ${currentCall().credential}?`) })),
    ]);
    const graph = createGraph(new ToolNode(tools));
    const { __interrupt__ } = await graph.invoke(createInput(createCall("lookup_customer")), thread);
    expect(__interrupt__).toEqual([
      { id: expect.any(String), value: expect.stringMatching(/^Use \[REDACTED/) },
    ]);
    const { messages } = await graph.invoke(
      new Command({ resume: { [__interrupt__[0].id]: "cus_2" } }),
      thread,
    );
    expect(messages.at(-1).content).toBe('{"id":"cus_2"}');
  });

  test.each([undefined, "call_"])("a ToolNode that pauses loses no result (ids %s)", async (prefix) => {
    const executedTools = [];
    const answer =
      (name) =>
      ({ amount }) =>
        executedTools.push(name) && { id: `${name} ${amount}` };
    const names = ["lookup_customer", "hold_funds", "charge_card"];
    const onPause = vi.fn();
    const { tools, desk, signer } = await createFixture(
      names.map((name) => tool(answer(name), { name, schema })),
      { approval: "defer", onPause },
    );
    const calls = [...names, "charge_card"].map((name, amount) => ({
      ...createCall(name, { ...order, amount }),
      ...(prefix && { id: prefix + amount }),
    }));
    const graph = createGraph(new ToolNode(tools));
    let state = await graph.invoke(createInput(...calls), thread);
    for (const _ of [1, 2]) {
      const [{ value }] = state.__interrupt__;
      expect(value).toMatchObject({ type: "spanward_approval", action: "charge_card" });
      expect(onPause).toHaveBeenCalledWith(expect.objectContaining({ id: value.id }));
      expect(executedTools.filter((name) => name !== "lookup_customer")).toEqual([]);
      await desk.approve(value.id, signer);
      state = await graph.invoke(new Command({ resume: true }), thread);
    }
    expect(state.messages.slice(1).map(({ content }) => JSON.parse(content).id)).toEqual(
      calls.map(({ name, args }) => `${name} ${args.amount}`),
    );
    expect(executedTools.filter((name) => name !== "lookup_customer")).toHaveLength(3);
  });

  test("a resumed custom node repeats a read-only call, but not a call that spends", async () => {
    const executedTools = [];
    const names = ["lookup_customer", "hold_funds", "charge_card"];
    const createTool = (name) => tool(() => ({ id: executedTools.push(name) }), { name, schema });
    const { tools, desk, signer } = await createFixture(names.map(createTool), { approval: "defer" });
    const graph = createGraph(async ({ messages: [{ tool_calls }] }) => {
      const messages = [];
      for (const [index, call] of tool_calls.entries()) messages.push(await tools[index].invoke(call));
      return { messages };
    });
    const { __interrupt__ } = await graph.invoke(
      createInput(...names.map((name) => createCall(name))),
      thread,
    );
    await desk.approve(__interrupt__[0].value.id, signer);
    const { messages } = await graph.invoke(new Command({ resume: true }), thread);
    expect(executedTools).toEqual(["lookup_customer", "hold_funds", "lookup_customer", "charge_card"]);
    expect(messages[2].content).toContain("DUPLICATE_CALL");
  });

  test("interrupts a custom node, and returns a denial if the graph has no checkpointer", async () => {
    const { tools } = await createFixture([tool(vi.fn(), { name: "charge_card", schema })], {
      approval: "defer",
    });
    const node = async ({ messages }) => ({ messages: [await tools[0].invoke(messages[0].tool_calls[0])] });
    expect(
      (await createGraph(node).invoke(createInput(createCall("charge_card")), thread)).__interrupt__,
    ).toHaveLength(1);
    const { messages } = await createGraph(node, {}).invoke(createInput(createCall("charge_card")));
    expect(messages[1].content).toContain("APPROVAL_REQUIRED");
  });

  test("Langfuse's span of the tool carries the decision", async () => {
    const { tools } = await createFixture([createLookupTool(getCustomer)]);
    recording.spans = [];
    await tools[0].invoke(createCall("lookup_customer"), { callbacks: [new CallbackHandler()] });
    await vi.waitUntil(() =>
      recording.spans.some(({ attributes }) => attributes["langfuse.observation.type"]),
    );
    expect(recording.spans.map(({ attributes }) => attributes)).toMatchObject([
      { "langfuse.observation.type": "tool", "spanward.decision": "allow" },
    ]);
    expect(JSON.stringify(recording.spans[0].attributes)).not.toContain(credential);
  });
});

test("guardTools refuses a provider's tool unless it is named, and one that asks for a key", async () => {
  const { gate } = await setUp();
  const search = { type: "web_search_preview" };
  expect(() => guardTools(gate, [search])).toThrow('ungated: ["web_search_preview"]');
  expect(guardTools(gate, [search], { ungated: ["web_search_preview"] })).toEqual([search]);
  const toolWithPasswordParameter = tool(vi.fn(), {
    name: "hold_funds",
    schema: z.object({ password: z.string() }),
  });
  expect(() => guardTools(gate, [toolWithPasswordParameter])).toThrow(/asks the model for password/);
});
