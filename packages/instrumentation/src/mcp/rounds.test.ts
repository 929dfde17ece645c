import { AsyncLocalStorage } from "node:async_hooks";
import { inputRequired, McpServer } from "@modelcontextprotocol/server";
import { baseMandate, createCredential, setUp } from "@spanward/gate/testing/setup";
import { createStripeKey } from "@spanward/testing/secrets";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { z } from "zod";
import { GateInstrumentation } from "../index.ts";
import {
  connectModern,
  connectPeers,
  createModernClient,
  createTextResult,
  info,
  SDKS,
} from "../testing/mcp.ts";
import { currentCall, guardTools } from "./index.ts";
import { CONTINUATION_TIMEOUT_MS, MAX_ROUNDS } from "./rounds.ts";

const scope = { tenant: "acme" };
const credential = createCredential("acme");
/** Each looks like a secret to the masker. */
const states = [createStripeKey("first state"), createStripeKey("second state")];
const hold = { name: "hold_funds", arguments: { amount: 4200, currency: "eur" } };
const charge = { ...hold, name: "charge_card" };
const inputResponses = { confirm: { action: "accept", content: {} } };
const manual = { allowInputRequired: true };

const askForInput = (requestState, message = "Sure?") =>
  inputRequired({
    requestState,
    inputRequests: {
      confirm: inputRequired.elicit({ message, requestedSchema: { type: "object", properties: {} } }),
    },
  });

/** Asks once for each of `states`, then completes. */
function respondInRounds({ amount }, { mcpReq }) {
  const nextState = states[states.indexOf(mcpReq.requestState()) + 1];
  return nextState ? askForInput(nextState) : createTextResult(`done ${amount}`);
}

function createServer(handler) {
  const server = new McpServer(info);
  const inputSchema = z.object({ amount: z.number(), currency: z.string() });
  for (const name of ["hold_funds", "charge_card", "lookup_customer"])
    server.registerTool(name, { inputSchema }, handler);
  return server;
}

async function setUpRounds({ side = "server", kind = "http", respond = respondInRounds } = {}) {
  const context = await setUp({ limits: [{ meter: "eur_cents", max: 10_000, per: "day" }] });
  const { gate, records } = context;
  const handler = vi.fn(respond);
  const guardIf = (name, peer, options) => (name === side ? guardTools(gate, peer, options) : peer);
  if (side === "instrumentation") {
    const instrumentation = new GateInstrumentation({ gate, frameworks: ["mcp"], scope, approval: "defer" });
    onTestFinished(() => instrumentation.disable());
  }
  async function connectClient(tenant = "acme") {
    const client = guardIf("client", createModernClient(), { scope, approval: "defer" });
    client.setRequestHandler("elicitation/create", () => inputResponses.confirm);
    const options = { scope: ({ http }) => ({ tenant: http?.req.headers.get("x-tenant") ?? "acme" }) };
    const createGuardedServer = () => guardIf("server", createServer(handler), options);
    const getWire = await connectModern(kind, createGuardedServer, client, { "x-tenant": tenant });
    const sendRound = (params, requestState) =>
      client.callTool(requestState ? { ...params, requestState, inputResponses } : params, manual);
    return { client, getWire, sendRound };
  }
  const getJournal = async () =>
    (await records())
      .filter(({ type }) => type === "decision" || type === "outcome")
      .map((record) => record.decision ?? record.outcome);
  return { ...context, ...(await connectClient()), connectClient, handler, getJournal };
}

describe.each([
  ["server", "http"],
  ["server", "stdio"],
  ["client", "http"],
  ["instrumentation", "stdio"],
])("with a guard (%s) over %s", (side, kind) => {
  test("three rounds with an idempotency key are one decision, one spend and one outcome", async () => {
    const { client, handler, getJournal, getWire } = await setUpRounds({ side, kind });
    const keyed = { ...hold, _meta: { "spanward/idempotency-key": "order-1" } };
    expect((await client.callTool(keyed)).content[0].text).toBe("done 4200");
    expect(handler.mock.calls.map(([, { mcpReq }]) => mcpReq.requestState())).toEqual([undefined, ...states]);
    for (const state of states) expect(getWire()).toContain(state);
    expect(await getJournal()).toEqual(["allow", "ok"]);
    expect((await client.callTool(keyed)).content[0].text).toContain("DUPLICATE_CALL");
  });

  test("one approval covers all rounds that the application sends itself, and no replay", async () => {
    const { sendRound, desk, signer, handler, getJournal } = await setUpRounds({ side, kind });
    await desk.approve((await sendRound(charge))._meta["spanward/denial"].id, signer);
    expect((await sendRound(charge)).requestState).toBe(states[0]);
    expect((await sendRound(charge, states[0])).requestState).toBe(states[1]);
    expect(await getJournal()).toEqual(["await_human", "allow"]);
    const results = await Promise.all([1, 2, 3].map(() => sendRound(charge, states[1])));
    expect(results.filter(({ isError }) => !isError)).toMatchObject([createTextResult("done 4200")]);
    expect((await sendRound(charge, states[0])).content[0].text).toContain("does not continue an open call");
    expect(handler).toHaveBeenCalledTimes(3);
    expect(await getJournal()).toEqual(["await_human", "allow", "ok"]);
  });

  test("a forged or altered continuation does not run, and leaves the call open", async () => {
    const { sendRound, handler, getJournal } = await setUpRounds({ side, kind });
    await sendRound(hold);
    for (const [params, state] of [
      [hold, states[1]],
      [{ ...hold, arguments: { amount: 1, currency: "eur" } }, states[0]],
      [charge, states[0]],
    ])
      expect((await sendRound(params, state)).content[0].text).toContain("does not continue an open call");
    expect(handler).toHaveBeenCalledOnce();
    const reordered = { ...hold, arguments: { currency: "eur", amount: 4200 } };
    expect((await sendRound(reordered, states[0])).requestState).toBe(states[1]);
    expect(await getJournal()).toEqual(["allow"]);
  });
});

test("another tenant cannot continue a call", async () => {
  const { sendRound, connectClient, handler } = await setUpRounds();
  await sendRound(hold);
  expect((await (await connectClient("globex")).sendRound(hold, states[0])).isError).toBe(true);
  expect(handler).toHaveBeenCalledOnce();
});

test("a call continues only with its own context, which each round's check reads", async () => {
  const hold_funds = { ...baseMandate.actions.hold_funds, when: "context.ticket > 0" };
  const { gate } = await setUp({ actions: { hold_funds } });
  let ticket = 1;
  const options = { scope: () => ({ ...scope, context: { ticket } }) };
  const client = createModernClient();
  await connectModern("http", () => guardTools(gate, createServer(respondInRounds), options), client);
  const sendRound = (requestState) => client.callTool({ ...hold, requestState, inputResponses }, manual);
  await client.callTool(hold, manual);
  ticket = 2;
  expect((await sendRound(states[0])).content[0].text).toContain("does not continue an open call");
  ticket = 1;
  expect((await sendRound(states[0])).requestState).toBe(states[1]);
  expect((await sendRound(states[1])).content[0].text).toBe("done 4200");
});

test("equal calls in parallel each spend once and each complete", async () => {
  const { client, getJournal } = await setUpRounds();
  const results = await Promise.all([1, 2, 3].map(() => client.callTool(hold)));
  expect(results.map(({ content }) => content[0].text).sort()).toEqual([
    expect.stringContaining("LIMIT_EXCEEDED"),
    "done 4200",
    "done 4200",
  ]);
  expect((await getJournal()).sort()).toEqual(["allow", "allow", "deny", "ok", "ok"]);
});

test("a call with no requestState is one call, and repeating its answers is a new call", async () => {
  const respond = (_, { mcpReq }) => (mcpReq.inputResponses ? createTextResult("done") : askForInput());
  const { client, getJournal } = await setUpRounds({ respond });
  await client.callTool(hold);
  expect(await getJournal()).toEqual(["allow", "ok"]);
  await client.callTool({ ...hold, inputResponses });
  expect(await getJournal()).toEqual(["allow", "ok", "allow", "ok"]);
});

test("an unknown requestState is decided as a new call where the mandate ignores the arguments", async () => {
  const { sendRound, getJournal } = await setUpRounds();
  expect((await sendRound({ ...hold, name: "lookup_customer" }, states[1])).content[0].text).toBe(
    "done 4200",
  );
  expect(await getJournal()).toEqual(["allow", "ok"]);
});

test("each round has the credential and a live signal, and the credential never leaves", async () => {
  const calls = [];
  function respond(_, { mcpReq }) {
    const { id, signal, credential } = currentCall();
    calls.push({ id, aborted: signal.aborted, credential, state: mcpReq.requestState() });
    return calls.length === 1
      ? askForInput(`key=${credential}`, `Use ${credential}?`)
      : createTextResult(credential);
  }
  const { client, getWire } = await setUpRounds({ respond });
  await client.callTool({ ...hold, name: "lookup_customer" });
  const expected = { id: calls[0].id, aborted: false, credential };
  expect(calls).toEqual([expected, { ...expected, state: `key=${credential}` }]);
  expect(getWire()).toContain("Use [REDACTED");
  expect(getWire()).not.toContain(credential);
});

test("each round runs in the async context of its own request", async () => {
  const storage = new AsyncLocalStorage();
  const stores = [];
  function respond(args, context) {
    stores.push(storage.getStore());
    return respondInRounds(args, context);
  }
  const { sendRound } = await setUpRounds({ kind: "memory", respond });
  for (const [index, state] of [undefined, ...states].entries())
    await storage.run(index, sendRound, hold, state);
  expect(stores).toEqual([0, 1, 2]);
});

test.each(["server", "client"])("a suspension between rounds stops the call in a %s", async (side) => {
  const { sendRound, desk, signer, handler, getJournal } = await setUpRounds({ side });
  await sendRound(hold);
  await desk.suspend(baseMandate.agent, signer);
  expect((await sendRound(hold, states[0]))._meta["spanward/denial"].code).toBe("AGENT_SUSPENDED");
  expect(handler).toHaveBeenCalledOnce();
  expect(await getJournal()).toEqual(["allow", "error"]);
});

test("an abandoned call times out with the outcome `error`", async () => {
  const { sendRound, getJournal } = await setUpRounds({ kind: "memory" });
  const setTimer = vi.spyOn(globalThis, "setTimeout");
  onTestFinished(() => setTimer.mockRestore());
  await sendRound(hold);
  const [expire] = setTimer.mock.calls.find(([, delay]) => delay === CONTINUATION_TIMEOUT_MS);
  expire();
  await vi.waitUntil(async () => (await getJournal()).at(-1) === "error", 60_000);
  expect((await sendRound(hold, states[0])).isError).toBe(true);
});

test("one decision covers at most MAX_ROUNDS rounds", async () => {
  const { sendRound, handler } = await setUpRounds({ kind: "memory", respond: () => askForInput("again") });
  await sendRound(hold);
  for (let round = 2; round < MAX_ROUNDS; round++) await sendRound(hold, "again");
  await expect(sendRound(hold, "again")).rejects.toThrow(`after ${MAX_ROUNDS} rounds`);
  expect(handler).toHaveBeenCalledTimes(MAX_ROUNDS);
});

test("a 2025 client's call, whose rounds the server drives, is one call too", async () => {
  const { gate, records } = await setUp();
  const client = new SDKS[2].Client(info, { capabilities: { elicitation: { form: {} } } });
  client.setRequestHandler("elicitation/create", () => inputResponses.confirm);
  await connectPeers(SDKS[2], "stdio", guardTools(gate, createServer(respondInRounds), { scope }), client);
  expect((await client.callTool(hold)).content[0].text).toBe("done 4200");
  expect(await records("decision")).toHaveLength(1);
});
