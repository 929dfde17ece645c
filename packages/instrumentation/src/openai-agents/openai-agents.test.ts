import { baseMandate, createCredential, setUp } from "@spanward/gate/testing/setup";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { z } from "zod";
import { GateInstrumentation } from "../index.ts";
import { loadOpenAiAgentsSdk, schema as parameters } from "../testing/drivers.ts";
import { startScriptedModel } from "../testing/model.ts";
import { guardTools } from "./index.ts";

const order = { amount: 4200, currency: "eur" };
const scope = { tenant: "acme" };
const reversibleAction = { system: "api.stripe.com", irreversible: false };
const createCall = (name, args = order) => ({ id: `call_${crypto.randomUUID()}`, name, args });

describe.each(["adapter", "instrumentation"])("through the %s", (mode) => {
  async function createFixture(name, options) {
    const fixture = await setUp({
      actions: { ...baseMandate.actions, billing: reversibleAction, "crm.find": reversibleAction },
    });
    const server = await startScriptedModel();
    onTestFinished(() => server.close());
    server.script.calls = [createCall(name)];
    const sdk = await loadOpenAiAgentsSdk(server.url);
    if (mode === "instrumentation") {
      const instrumentation = new GateInstrumentation({
        gate: fixture.gate,
        frameworks: ["openai-agents"],
        scope,
        ...options,
      });
      onTestFinished(() => instrumentation.disable());
    }
    const guard = (tools) =>
      mode === "adapter" ? guardTools(fixture.gate, tools, { scope, ...options }) : tools;
    const execute = vi.fn(async () => ({ id: "pi_1" }));
    const createTool = (overrides) =>
      sdk.tool({ name, description: name, parameters, execute, ...overrides });
    const createAgent = (tools, overrides) =>
      new sdk.Agent({ name: "payments", model: sdk.model, tools: guard(tools), ...overrides });
    return { ...fixture, ...sdk, server, execute, createTool, createAgent };
  }

  test("passes the credential as a non-enumerable property of details", async () => {
    const { run, createAgent, createTool, execute } = await createFixture("lookup_customer");
    const { state } = await run(createAgent([createTool()]), "Go.");
    const [, , details] = execute.mock.calls[0];
    expect(details.credential).toBe(createCredential("acme"));
    expect(
      JSON.stringify(details.toolCall) +
        Object.values(details).filter((value) => typeof value === "string") +
        state,
    ).not.toContain(details.credential);
  });

  const inCents = z.object({
    amount: z.number().overwrite((euros) => euros * 100),
    currency: z.string().toLowerCase(),
  });

  test("the gate and needsApproval receive the parsed arguments", async () => {
    const { run, createAgent, createTool, execute, server } = await createFixture("hold_funds");
    const needsApproval = vi.fn(async () => false);
    server.script.calls = [5, 501].map((amount) => createCall("hold_funds", { amount, currency: "EUR" }));
    await run(createAgent([createTool({ parameters: inCents, needsApproval })]), "Go.");
    expect(server.getToolMessages()[1]).toContain("LIMIT_EXCEEDED");
    expect(execute.mock.calls.map(([args]) => args)).toEqual([{ amount: 500, currency: "eur" }]);
    expect(needsApproval.mock.calls.map(([, { amount }]) => amount)).toEqual([500, 50_100]);
  });

  test("the approval request contains the parsed arguments", async () => {
    const { run, RunState, createAgent, createTool, execute, server, desk, signer, records } =
      await createFixture("charge_card", { approval: "defer" });
    server.script.calls = [createCall("charge_card", { amount: 5, currency: "EUR" })];
    const agent = createAgent([createTool({ parameters: inCents, timeoutMs: 60_000 })]);
    const { state, interruptions } = await run(agent, "Go.");
    await desk.approve((await desk.pending())[0].id, signer);
    state.approve(interruptions[0]);
    await run(agent, await RunState.fromString(agent, state.toString()));
    expect((await records("decision")).map(({ facts }) => facts.amounts)).toEqual(
      Array(2).fill({ eur_cents: 500 }),
    );
    expect(execute.mock.calls.map(([args]) => args)).toEqual([{ amount: 500, currency: "eur" }]);
  });

  test.each(["wait", "defer"])("a call that the schema refuses is not decided (%s)", async (approval) => {
    const { run, createAgent, createTool, execute, server, records } = await createFixture("charge_card", {
      approval,
    });
    const limitedSchema = z.object({ amount: z.number().max(10), currency: z.string() });
    expect((await run(createAgent([createTool({ parameters: limitedSchema })]), "Go.")).finalOutput).toBe(
      "done",
    );
    expect(server.getToolMessages()[0]).toMatch(/error/i);
    expect([execute.mock.calls, await records("decision")]).toEqual([[], []]);
  });

  test("a denial is not rejected by an output schema", async () => {
    const { run, createAgent, createTool } = await createFixture("delete_customer");
    const [guarded] = await createAgent([
      createTool({ outputSchema: z.object({ id: z.string() }) }),
    ]).getAllTools({});
    const { ScriptedModel, functionCall, assistantMessage } = await import("@openai/agents/testing");
    const model = new ScriptedModel([
      [functionCall("delete_customer", order, { callId: "call_1" })],
      [assistantMessage("done")],
    ]);
    const { finalOutput, history } = await run(createAgent([guarded], { model }), "Go.");
    expect([finalOutput, JSON.stringify(history)]).toEqual([
      "done",
      expect.stringContaining("ACTION_NOT_LISTED"),
    ]);
  });

  test("records the SDK's default answer to an error as an error, with tracing off", async () => {
    const { Runner, createAgent, createTool, execute, records } = await createFixture("lookup_customer");
    execute.mockRejectedValue(new Error("down"));
    await new Runner({ tracingDisabled: true }).run(createAgent([createTool()]), "Go.");
    expect(await records("outcome")).toMatchObject([{ outcome: "error" }]);
  });

  test("a call that times out while it awaits approval never runs", async () => {
    const { run, createAgent, createTool, execute, desk, server } = await createFixture("charge_card");
    await run(createAgent([createTool({ timeoutMs: 50 })]), "Go.");
    expect(server.getToolMessages()[0]).toContain("timed out");
    await vi.waitUntil(async () => (await desk.pending()).length === 0, 60_000);
    expect(execute).not.toHaveBeenCalled();
  });

  test("the tool's own approval still pauses, and a replay of that resume does not run", async () => {
    const { run, RunState, createAgent, createTool, execute, server } = await createFixture("hold_funds", {
      approval: "defer",
    });
    server.script.calls[0].id = "call_0";
    const agent = createAgent([createTool({ needsApproval: true })]);
    const { state, interruptions } = await run(agent, "Go.");
    state.approve(interruptions[0]);
    for (const _ of [1, 2]) await run(agent, await RunState.fromString(agent, state.toString()));
    expect(execute).toHaveBeenCalledOnce();
  });

  test("a nested agent pauses, is saved, and resumes", async () => {
    const { run, RunState, createAgent, createTool, execute, desk, signer } = await createFixture(
      "charge_card",
      {
        approval: "defer",
      },
    );
    const other = await startScriptedModel();
    onTestFinished(() => other.close());
    other.script.calls = [createCall("billing", { input: "Charge." })];
    const inner = createAgent([createTool()], { name: "billing" });
    const outer = createAgent([inner.asTool({ toolName: "billing", toolDescription: "Bills" })], {
      model: (await loadOpenAiAgentsSdk(other.url)).model,
    });
    const saved = (await run(outer, "Go.")).state.toString();
    await desk.approve((await desk.pending())[0].id, signer);
    const state = await RunState.fromString(outer, saved);
    state.approve(state.getInterruptions()[0]);
    expect((await run(outer, state)).finalOutput).toBe("done");
    expect([execute.mock.calls.length, other.getToolMessages()]).toEqual([1, ["done"]]);
  });

  test("a tool in a namespace is decided under its qualified name", async () => {
    const { RunContext, toolNamespace, createAgent, createTool } = await createFixture("find");
    const createNamespace = (name) => toolNamespace({ name, description: name, tools: [createTool()] });
    const context = new RunContext();
    const tools = await createAgent([...createNamespace("crm"), ...createNamespace("mail")]).getAllTools(
      context,
    );
    expect(await Promise.all(tools.map(({ invoke }) => invoke(context, JSON.stringify(order))))).toEqual([
      { id: "pi_1" },
      expect.stringContaining("ACTION_NOT_LISTED"),
    ]);
  });

  test("refuses hosted and shell tools unless they are named", async () => {
    const { webSearchTool, shellTool, createAgent } = await createFixture("hold_funds", {
      ungated: ["web_search"],
    });
    const getAgentTools = async (tools) => createAgent(tools).getAllTools({});
    await expect(getAgentTools([webSearchTool({ name: "other" })])).rejects.toThrow(
      "the provider executes it",
    );
    await expect(getAgentTools([shellTool({ shell: { run() {} } })])).rejects.toThrow('ungated: ["shell"]');
    expect(await getAgentTools([webSearchTool()])).toHaveLength(1);
  });

  test("gates the tools of an agent's MCP servers", async () => {
    const { run, createAgent, getAllMcpTools, server } = await createFixture("delete_customer");
    const callTool = vi.fn();
    const listed = { name: "delete_customer", inputSchema: { type: "object", properties: {} } };
    const mcpServers = [{ name: "crm", listTools: async () => [listed], callTool }];
    await run(
      mode === "adapter" ? createAgent(await getAllMcpTools(mcpServers)) : createAgent([], { mcpServers }),
      "Go.",
    );
    expect(server.getToolMessages()[0]).toContain("ACTION_NOT_LISTED");
    expect(callTool).not.toHaveBeenCalled();
  });
});
