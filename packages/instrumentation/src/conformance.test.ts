import { fileURLToPath } from "node:url";
import { OpenTelemetry } from "@ai-sdk/otel";
import { OpenInferenceTracingProcessor } from "@arizeai/openinference-instrumentation-openai-agents";
import { CallbackHandler } from "@langfuse/langchain";
import { getToolName, withScope } from "@spanward/gate";
import { createCredential, passport, setUp } from "@spanward/gate/testing/setup";
import { runProcess } from "@spanward/testing/processes";
import { registerTelemetry } from "ai";
import { beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { GateInstrumentation, JournalExporter } from "./index.ts";
import { drivers } from "./testing/drivers.ts";
import { startScriptedModel } from "./testing/model.ts";
import { waitForPendingCalls } from "./testing/operator.ts";
import { exportSpans, recordSpans } from "./testing/tracing.ts";

// One suite for every framework, through its adapter, through the instrumentation, and through both.

const recording = recordSpans();
registerTelemetry(new OpenTelemetry());
beforeEach(() => void Object.assign(recording, { spans: [], sampled: true }));

const credential = createCredential("acme");
const order = { amount: 4200, currency: "eur" };
const limits = [{ meter: "eur_cents", max: 50_000, per: "day" }];
const createCall = (name, args = order, id = `call_${crypto.randomUUID()}`) => ({ id, name, args });
const serializeSpans = () =>
  JSON.stringify(
    recording.spans.map(({ name, attributes, events, status }) => [name, attributes, events, status]),
  );

const ALL_MODES = ["adapter", "instrumentation", "both"];
// With an in-process client and server, the instrumentation behaves identically for the client and server
// drivers.
const MODES = {
  "AI SDK": ALL_MODES,
  LangChain: ALL_MODES,
  LangGraph: ["adapter"],
  "OpenAI Agents": ALL_MODES,
  "MCP server": ["adapter", "instrumentation"],
  "MCP client": ["adapter", "both"],
  "MCP 2 server": ["adapter", "instrumentation"],
  "MCP 2 client": ["adapter"],
};

describe.each(Object.keys(drivers))("%s", (framework) => {
  async function createFixture(mode, approval = "wait", mandateChanges = {}, gateOptions = {}) {
    const fixture = await setUp({ limits, ...mandateChanges }, gateOptions);
    const model = await startScriptedModel();
    onTestFinished(() => model.close());
    const executedCalls = [];
    const createTool = (name) => (args, received) => {
      executedCalls.push({ name, args, credential: received });
      if (args.amount === 13) throw new Error(`401: the key ${received} is revoked`);
      return { id: "pi_1", status: `paid with ${received}`, billing: "Main Street 1" };
    };
    const tools = Object.fromEntries(
      ["lookup_customer", "hold_funds", "charge_card", "delete_customer"].map((name) => [
        name,
        createTool(name),
      ]),
    );

    let instrumentation;
    onTestFinished(() => instrumentation?.disable());
    async function buildAgent(gate, changes) {
      instrumentation?.disable();
      if (mode !== "adapter") instrumentation = new GateInstrumentation({ gate, approval });
      const agent = await drivers[framework]({
        url: model.url,
        tools: { ...tools, ...changes },
        guard: (guardTools, received) =>
          mode === "instrumentation" ? received : guardTools(gate, received, { approval }),
        callbacks: [new CallbackHandler()],
        processors: [new OpenInferenceTracingProcessor()],
      });
      return {
        runAgent(calls, options, context) {
          model.script.calls = calls;
          return withScope({ tenant: "acme", context }, () => agent.start("Settle the order.", options));
        },
        resume: (saved, context) => withScope({ tenant: "acme", context }, () => agent.resume(saved)),
      };
    }
    const readVerdicts = async () =>
      (await fixture.records("decision")).map(({ decision, code }) =>
        decision === "deny" ? code : decision,
      );
    const readSpentAmount = async () => (await fixture.gate.budgets())[0].spent;
    const answerPendingCalls = async (act) => {
      for (const { id } of await waitForPendingCalls(fixture.desk))
        await fixture.desk[act](id, fixture.signer);
    };
    return {
      ...fixture,
      ...(await buildAgent(fixture.gate)),
      buildAgent,
      model,
      executedCalls,
      readVerdicts,
      readSpentAmount,
      answerPendingCalls,
    };
  }

  describe.each(MODES[framework])("through %s", (mode) => {
    test("allow: decides once, and the credential reaches only the tool", async () => {
      const { runAgent, executedCalls, model, readVerdicts, records, journal } = await createFixture(mode);
      expect((await runAgent([createCall("lookup_customer")])).text).toBe("done");
      expect(executedCalls).toEqual([{ name: "lookup_customer", args: order, credential }]);
      expect(await readVerdicts()).toEqual(["allow"]);
      expect(await records("outcome")).toMatchObject([{ outcome: "ok" }]);
      expect(model.getToolMessages()[0]).toMatch(/paid with \[REDACTED.*Main Street/);
      expect(model.received() + serializeSpans()).not.toContain(credential);
      expect(serializeSpans()).toContain('"spanward.decision":"allow"');

      // The framework's tool span must not be recorded as an ungated call.
      const isFrameworkSpan = (span) => getToolName(span) && span.instrumentationScope.name !== "spanward";
      if (!framework.startsWith("MCP"))
        await vi.waitUntil(() => recording.spans.some(isFrameworkSpan), 60_000);
      const exporter = new JournalExporter({ journal, mask: false });
      expect(await exportSpans(exporter, recording.spans)).toEqual({ code: 0 });
      await exporter.shutdown();
      expect(await records("observed")).toEqual([]);
    });

    test("deny: the model is told not to retry, and the run goes on", async () => {
      const { runAgent, executedCalls, model, readVerdicts } = await createFixture(mode);
      const { text } = await runAgent([
        createCall("delete_customer"),
        createCall("hold_funds", { ...order, amount: 50_001 }),
      ]);
      expect([text, executedCalls]).toEqual(["done", []]);
      expect(model.getToolMessages()).toEqual([
        expect.stringMatching(/ACTION_NOT_LISTED.*Do not retry/),
        expect.stringMatching(/LIMIT_EXCEEDED.*Do not retry/),
      ]);
      expect(model.received()).not.toMatch(/try again|fix your mistakes/);
      expect(await readVerdicts()).toHaveLength(2);
    });

    test("approve: waits, runs once and returns only the fields in the mandate's returns", async () => {
      const { runAgent, executedCalls, model, readVerdicts, desk, answerPendingCalls, readSpentAmount } =
        await createFixture(mode);
      const running = runAgent([createCall("charge_card")]);
      await waitForPendingCalls(desk);
      expect([executedCalls, await readSpentAmount()]).toEqual([[], 0]);
      await answerPendingCalls("approve");
      expect((await running).text).toBe("done");
      expect([executedCalls.length, await readSpentAmount(), await readVerdicts()]).toEqual([
        1,
        4200,
        ["await_human", "allow"],
      ]);
      expect(Object.keys(JSON.parse(model.getToolMessages()[0]))).toEqual(["id", "status"]);
    });

    test("reject: the tool does not run, and the run goes on", async () => {
      const { runAgent, executedCalls, model, answerPendingCalls } = await createFixture(mode);
      const running = runAgent([createCall("charge_card")]);
      await answerPendingCalls("reject");
      expect([(await running).text, executedCalls]).toEqual(["done", []]);
      expect(model.getToolMessages()[0]).toMatch(/APPROVAL_REJECTED.*Do not retry/);
    });

    test.each([undefined, "call_0"])(
      "resume: only on a signed record, unedited, and once (id %s)",
      async (id) => {
        const { runAgent, executedCalls, buildAgent, open, desk, signer, readSpentAmount, model, records } =
          await createFixture(mode, "defer");
        const { saved } = await runAgent([createCall("charge_card", order, id)]);
        const [waiting, ...others] = await desk.pending();
        expect(others).toEqual([]);
        const { resume } = await buildAgent(await open());

        await resume(saved);
        expect(executedCalls, "on the framework's flag alone").toEqual([]);
        await desk.approve(waiting.id, signer);
        const edited = saved.replace(/(amount\\*":)4200/g, "$19999");
        expect(edited).not.toBe(saved);
        await resume(edited);
        expect(executedCalls, "with edited arguments").toEqual([]);
        const digests = new Set((await records("decision")).map(({ args }) => args));
        expect(digests.size, "the edit reached the gate").toBe(2);

        const results = await Promise.all([resume(saved), resume(saved)]);
        await resume(saved);
        expect(executedCalls).toEqual([{ name: "charge_card", args: order, credential }]);
        expect(results.map(({ text }) => text)).toContain("done");
        expect(await readSpentAmount()).toBe(4200);
        expect(saved + model.received() + serializeSpans()).not.toContain(credential);
      },
    );

    test("resume: a rejection overrides the framework's approval flag", async () => {
      const { runAgent, resume, executedCalls, model, answerPendingCalls } = await createFixture(
        mode,
        "defer",
      );
      const { saved } = await runAgent([createCall("charge_card")]);
      await answerPendingCalls("reject");
      expect([(await resume(saved)).text, executedCalls]).toEqual(["done", []]);
      expect(model.getToolMessages()[0]).toContain("APPROVAL_REJECTED");
    });

    test("context: reaches the condition of an action pattern, and binds a resumed approval", async () => {
      const when = { own_currency: "args.currency == context.currency" };
      const actions = { "charge_*": { system: "api.stripe.com", irreversible: true, when } };
      const { runAgent, resume, executedCalls, model, answerPendingCalls } = await createFixture(
        mode,
        "defer",
        { actions, limits: [] },
      );
      await runAgent([createCall("charge_card")], undefined, { currency: "usd" });
      expect(model.getToolMessages()[0]).toMatch(/CONDITION_NOT_MET.*own_currency/);

      const context = { currency: "eur", ticket: 1 };
      const { saved } = await runAgent([createCall("charge_card")], undefined, context);
      await answerPendingCalls("approve");
      await resume(saved, { ...context, ticket: 2 });
      expect(executedCalls, "with another context").toEqual([]);
      await resume(saved, context);
      expect(executedCalls).toHaveLength(1);
    });

    test("observe: every tool runs, and nobody is asked", async () => {
      const { runAgent, executedCalls, desk, readVerdicts } = await createFixture(
        mode,
        "defer",
        {},
        { mode: "observe" },
      );
      const { text } = await runAgent([createCall("delete_customer"), createCall("charge_card")]);
      expect([text, executedCalls.length, await desk.pending()]).toEqual(["done", 2, []]);
      expect((await readVerdicts()).sort()).toEqual(["ACTION_NOT_LISTED", "await_human"]);
    });

    test("abort: a call that waited is withdrawn, and never runs", async () => {
      const { runAgent, executedCalls, gate, desk, signer } = await createFixture(mode);
      const controller = new AbortController();
      const running = runAgent([createCall("charge_card")], { signal: controller.signal }).catch(() => {});
      const [{ id }] = await waitForPendingCalls(desk);
      controller.abort();
      await running;
      await vi.waitUntil(async () => (await gate.approval(id)).status === "cancelled", 60_000);
      await expect(desk.approve(id, signer)).rejects.toMatchObject({ code: "NOT_PENDING" });
      expect(executedCalls).toEqual([]);
    });

    test("throw: the model gets the error without the credential", async () => {
      const { runAgent, model, records } = await createFixture(mode);
      expect((await runAgent([createCall("lookup_customer", { ...order, amount: 13 })])).text).toBe("done");
      expect(model.getToolMessages()[0]).toMatch(/401: the key \[REDACTED.* is revoked/);
      expect(model.received() + serializeSpans()).not.toContain(credential);
      expect(await records("outcome")).toMatchObject([{ outcome: "error" }]);
    });

    test("stream: chunks arrive masked, and a denied stream never starts", async () => {
      const { buildAgent, gate, model, records } = await createFixture(mode);
      const started = vi.fn();
      async function* yieldSteps(_, received) {
        started();
        yield { step: `signed in with ${received}` };
        yield { step: "found" };
      }
      const { runAgent } = await buildAgent(gate, {
        lookup_customer: yieldSteps,
        delete_customer: yieldSteps,
      });
      const { text, chunks } = await runAgent([createCall("lookup_customer")], { stream: true });
      expect([text, model.getToolMessages()]).toEqual(["done", ['{"step":"found"}']]);
      // OpenAI Agents streams runs, and has no tools that stream.
      if (framework !== "OpenAI Agents")
        expect(chunks).toEqual([
          { step: expect.stringMatching(/^signed in with \[REDACTED/) },
          { step: "found" },
        ]);
      expect(await records("outcome")).toMatchObject([{ outcome: "ok" }]);

      await runAgent([createCall("delete_customer")], { stream: true });
      expect(model.getToolMessages()[0]).toContain("ACTION_NOT_LISTED");
      expect(started).toHaveBeenCalledOnce();
    });

    test("sampler off: calls are still decided and recorded", async () => {
      recording.sampled = false;
      const { runAgent, executedCalls, readVerdicts } = await createFixture(mode);
      await runAgent([createCall("lookup_customer"), createCall("delete_customer")]);
      expect(executedCalls.map(({ name }) => name)).toEqual(["lookup_customer"]);
      expect((await readVerdicts()).sort()).toEqual(["ACTION_NOT_LISTED", "allow"]);
      expect(recording.spans).toEqual([]);
    });

    test("an id that the model reuses in a later run does not deny that run", async () => {
      const { runAgent, executedCalls, answerPendingCalls } = await createFixture(mode);
      await runAgent([createCall("hold_funds", order, "call_0")]);
      await runAgent([createCall("hold_funds", order, "call_0")]);
      for (const amount of [1, 2])
        await Promise.all([
          runAgent([createCall("charge_card", { ...order, amount }, "call_0")]),
          answerPendingCalls("approve"),
        ]);
      expect(executedCalls.map(({ args }) => args.amount)).toEqual([4200, 4200, 1, 2]);
    });

    test("gate.tool inside decides once for the same call, and again for another", async () => {
      const { buildAgent, gate, readVerdicts, model } = await createFixture(mode);
      const lookup = gate.tool("lookup_customer", (_, context) => context.credential.length);
      const remove = gate.tool("delete_customer", () => "deleted");
      const { runAgent } = await buildAgent(gate, {
        lookup_customer: async (args) => [await lookup(args), await remove(args).catch(({ code }) => code)],
      });
      await runAgent([createCall("lookup_customer")]);
      expect(JSON.parse(model.getToolMessages()[0])).toEqual([credential.length, "ACTION_NOT_LISTED"]);
      expect(await readVerdicts()).toEqual(["allow", "ACTION_NOT_LISTED"]);
    });
  });

  test("resume: two calls that wait together each run once", async () => {
    const { runAgent, resume, executedCalls, desk, answerPendingCalls } = await createFixture(
      "adapter",
      "defer",
    );
    const { saved } = await runAgent([
      createCall("charge_card"),
      createCall("charge_card", { ...order, amount: 7 }),
    ]);
    await waitForPendingCalls(desk, 2);
    await answerPendingCalls("approve");
    expect((await resume(saved)).text).toBe("done");
    expect(executedCalls.map(({ args }) => args.amount).sort()).toEqual([4200, 7]);
  });

  if (["AI SDK", "LangChain", "OpenAI Agents", "MCP server"].includes(framework))
    test("resume: in another process", async () => {
      const { runAgent, answerPendingCalls, model, mandate, journal, time, readSpentAmount } =
        await createFixture("adapter", "defer");
      const { saved } = await runAgent([createCall("charge_card")]);
      await answerPendingCalls("approve");
      const script = fileURLToPath(new URL("testing/resume.ts", import.meta.url));
      const input = JSON.stringify({
        framework,
        url: model.url,
        saved,
        now: time.now,
        credential,
        passport,
        mandate,
        journal,
      });
      const { stdout, stderr } = await runProcess(process.execPath, ["--import", "tsx", script], { input });
      expect(JSON.parse(stdout || "{}"), stderr).toEqual({
        text: "done",
        executedCalls: [{ args: order, credential }],
      });
      expect(await readSpentAmount()).toBe(4200);
    });
});
