import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { InMemoryTaskStore } from "@modelcontextprotocol/sdk/experimental/tasks/stores/in-memory.js";
import { InMemoryTransport } from "@modelcontextprotocol/sdk/inMemory.js";
import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { WebStandardStreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/webStandardStreamableHttp.js";
import { CallToolRequestSchema, CallToolResultSchema } from "@modelcontextprotocol/sdk/types.js";
import { baseMandate, createCredential, setUp } from "@spanward/gate/testing/setup";
import { startLoopbackServer } from "@spanward/testing/loopback";
import { expect, onTestFinished, test, vi } from "vitest";
import { z } from "zod";
import { z as z3 } from "zod/v3";
import { GateInstrumentation } from "../index.ts";
import { schema as inputSchema } from "../testing/drivers.ts";
import { waitForPendingCalls } from "../testing/operator.ts";
import { currentCall, guardTools } from "./index.ts";

const credential = createCredential("acme");
const scope = { tenant: "acme" };
const info = { name: "test", version: "1" };
const charge = { name: "charge_card", arguments: { amount: 4200, currency: "eur" } };
const lookup = { ...charge, name: "lookup_customer" };
const inCents = z.object({ amount: z.number().transform((euros) => euros * 100) });
const createTextResult = (text) => ({ content: [{ type: "text", text }] });

function createServer(name, handler, overrides) {
  const server = new McpServer(info);
  server.registerTool(name, { inputSchema, ...overrides }, handler);
  return server;
}

async function connect(server, client = new Client(info)) {
  const [clientTransport, serverTransport] = InMemoryTransport.createLinkedPair();
  await Promise.all([server.connect(serverTransport), client.connect(clientTransport)]);
  onTestFinished(() => client.close());
  return client;
}

/** A server with no sessions, made anew for each request, as serverless hosts do it. */
async function serveOverHttp(makeServer) {
  const http = await startLoopbackServer(async ({ method, headers, body }) => {
    if (method !== "POST") return new Response(null, { status: 405 });
    const transport = new WebStandardStreamableHTTPServerTransport({ enableJsonResponse: true });
    await makeServer().connect(transport);
    return transport.handleRequest(new Request(http.url, { method, headers, body }));
  });
  onTestFinished(() => http.close());
  return http;
}

async function connectOverHttp({ url }, options, client = new Client(info)) {
  await client.connect(new StreamableHTTPClientTransport(new URL(url), options));
  onTestFinished(() => client.close());
  return client;
}

test("a server answers at once by default, and the same call claims the approval", async () => {
  const { gate, desk, signer } = await setUp();
  const handler = vi.fn(() => createTextResult("charged"));
  const client = await connect(guardTools(gate, createServer("charge_card", handler), { scope }));
  const { isError, _meta } = await client.callTool(charge);
  expect([isError, _meta["spanward/denial"].code]).toEqual([true, "APPROVAL_REQUIRED"]);
  await client.callTool(charge);
  expect(await desk.pending()).toHaveLength(1);
  await desk.approve(_meta["spanward/denial"].id, signer);
  expect(await client.callTool(charge)).toEqual(createTextResult("charged"));
  expect(handler).toHaveBeenCalledExactlyOnceWith(charge.arguments, expect.objectContaining({ credential }));
});

test.each(["server", "client"])("a call that times out while the %s waits never runs", async (side) => {
  const { gate, desk } = await setUp();
  const handler = vi.fn();
  const peers = { server: createServer("charge_card", handler), client: new Client(info) };
  guardTools(gate, peers[side], { scope, approval: "wait" });
  await connect(peers.server, peers.client);
  await expect(peers.client.callTool(charge, undefined, { timeout: 50 })).rejects.toThrow(/time/);
  await vi.waitUntil(async () => (await desk.pending()).length === 0, 60_000);
  expect(handler).not.toHaveBeenCalled();
});

test("a call whose client disconnects never runs", async () => {
  const { gate, desk } = await setUp();
  const client = await connect(
    guardTools(gate, createServer("charge_card", vi.fn()), { scope, approval: "wait" }),
  );
  const calling = client.callTool(charge).catch(() => {});
  const [{ id }] = await waitForPendingCalls(desk);
  await Promise.all([client.close(), calling]);
  await vi.waitUntil(async () => (await gate.approval(id)).status === "cancelled", 60_000);
});

test("a stateless server defers, because it cannot receive a cancellation", async () => {
  const { gate, desk } = await setUp();
  const options = {
    approval: "wait",
    scope: ({ requestInfo }) => ({ tenant: requestInfo.headers["x-tenant"] }),
  };
  const http = await serveOverHttp(() => guardTools(gate, createServer("charge_card", vi.fn()), options));
  const client = await connectOverHttp(http, { requestInit: { headers: { "x-tenant": "globex" } } });
  expect((await client.callTool(charge)).content[0].text).toContain("APPROVAL_REQUIRED");
  expect(await desk.pending()).toMatchObject([{ tenant: "globex" }]);
});

test("a client's transport can send the credential, and an echo of it is masked", async () => {
  const { gate } = await setUp();
  const http = await serveOverHttp(() =>
    createServer("lookup_customer", (_, { requestInfo }) =>
      createTextResult(`Hello, ${requestInfo.headers["x-key"]}`),
    ),
  );
  const fetchWithCredential = (url, init) =>
    fetch(url, { ...init, headers: [...init.headers, ["x-key", currentCall()?.credential ?? ""]] });
  const client = await connectOverHttp(
    http,
    { fetch: fetchWithCredential },
    guardTools(gate, new Client(info), { scope }),
  );
  expect((await client.callTool(lookup)).content[0].text).toMatch(/^Hello, \[REDACTED/);
  expect(http.requests.at(-1).headers["x-key"]).toBe(credential);
});

test.each(["server", "client"])("the instrumentation gates a %s with a remote peer", async (side) => {
  const { gate, records } = await setUp();
  const instrumentation = new GateInstrumentation({ gate, frameworks: ["mcp"] });
  onTestFinished(() => instrumentation.disable());
  const handler = vi.fn();
  const http = await serveOverHttp(() => createServer("delete_customer", handler));
  const params = { ...charge, name: "delete_customer" };
  const headers = { "content-type": "application/json", accept: "application/json, text/event-stream" };
  const body = JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params });
  const result =
    side === "client"
      ? await (await connectOverHttp(http)).request({ method: "tools/call", params }, CallToolResultSchema)
      : (await (await fetch(http.url, { method: "POST", headers, body })).json()).result;
  expect(result.content[0].text).toContain("ACTION_NOT_LISTED");
  expect(http.received().includes("tools/call")).toBe(side === "server");
  expect([handler.mock.calls, (await records("decision")).length]).toEqual([[], 1]);
});

test("a call that fails validation is not decided", async () => {
  const { gate, records } = await setUp();
  const client = await connect(guardTools(gate, createServer("charge_card", vi.fn()), { scope }));
  expect((await client.callTool({ ...charge, arguments: { amount: 1 } })).content[0].text).toContain(
    "validation error",
  );
  expect((await client.callTool({ name: "constructor" })).content[0].text).toContain("not found");
  expect(await records("decision")).toEqual([]);
});

test("the gate and the handler receive the arguments as parsed by the server's schema", async () => {
  const { gate } = await setUp();
  const handler = vi.fn(() => createTextResult("held"));
  const server = createServer("hold_funds", handler, { inputSchema: inCents });
  const client = await connect(guardTools(gate, server, { scope }));
  const hold = (amount) => client.callTool({ name: "hold_funds", arguments: { amount } });
  expect((await hold(501))._meta["spanward/denial"].code).toBe("LIMIT_EXCEEDED");
  await hold(5);
  expect(handler.mock.calls.map(([args]) => args)).toEqual([{ amount: 500 }]);
});

test("the instrumentation checks parsed arguments for a remote client", async () => {
  const { gate } = await setUp();
  const instrumentation = new GateInstrumentation({ gate, frameworks: ["mcp"], scope });
  onTestFinished(() => instrumentation.disable());
  const handler = vi.fn(() => createTextResult("held"));
  const { url } = await serveOverHttp(() => createServer("hold_funds", handler, { inputSchema: inCents }));
  const headers = { accept: "application/json, text/event-stream", "content-type": "application/json" };
  for (const amount of [501, 5]) {
    const params = { name: "hold_funds", arguments: { amount } };
    const body = JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params });
    await (await fetch(url, { method: "POST", headers, body })).text();
  }
  expect(handler.mock.calls.map(([args]) => args)).toEqual([{ amount: 500 }]);
});

test.each([
  ["alone", () => undefined],
  ["with a guarded client", (gate) => guardTools(gate, new Client(info), { scope })],
])(
  "the instrumentation %s checks parsed arguments once for an in-process client",
  async (_, createClient) => {
    const { gate, records } = await setUp();
    const instrumentation = new GateInstrumentation({ gate, frameworks: ["mcp"], scope });
    onTestFinished(() => instrumentation.disable());
    const handler = vi.fn(() => createTextResult("held"));
    const client = await connect(
      createServer("hold_funds", handler, { inputSchema: inCents }),
      createClient(gate),
    );
    for (const amount of [501, 5]) await client.callTool({ name: "hold_funds", arguments: { amount } });
    expect(handler.mock.calls.map(([args]) => args)).toEqual([{ amount: 500 }]);
    expect((await records("decision")).map(({ facts }) => facts.amounts.eur_cents)).toEqual([50_100, 500]);
  },
);

test("the mandate's returns applies to text, structured content and resources", async () => {
  const { gate } = await setUp({
    actions: {
      ...baseMandate.actions,
      lookup_customer: { ...baseMandate.actions.lookup_customer, returns: ["id"] },
    },
  });
  const text = JSON.stringify({ id: "cus_1", address: "Main Street 1" });
  const createResult = (text) => ({
    content: [
      { type: "text", text },
      { type: "resource", resource: { uri: "crm://1", text } },
      { type: "image", mimeType: "image/png", data: "iVBORw0KGgo=" },
    ],
    structuredContent: JSON.parse(text),
  });
  const client = await connect(
    guardTools(
      gate,
      createServer("lookup_customer", () => createResult(text)),
      { scope },
    ),
  );
  expect(await client.callTool(lookup)).toEqual(createResult('{"id":"cus_1"}'));
});

test("a low-level server's handler is gated, set before or after, and its errors are masked", async () => {
  const { gate, records } = await setUp();
  const server = guardTools(
    gate,
    guardTools(gate, new Server(info, { capabilities: { tools: {} } }), { scope }),
  );
  const client = await connect(server);
  const fail = (_, extra) =>
    Promise.reject(
      Object.assign(new Error(`bad ${extra.credential}`), { code: -32001, data: { sent: extra.credential } }),
    );
  server.fallbackRequestHandler = fail;
  const masked = {
    code: -32001,
    message: expect.stringMatching(/bad \[REDACTED/),
    data: { sent: expect.stringMatching(/^\[REDACTED/) },
  };
  await expect(client.callTool(lookup)).rejects.toMatchObject(masked);
  server.setRequestHandler(CallToolRequestSchema, fail);
  await expect(client.callTool(lookup)).rejects.toMatchObject(masked);
  expect(await records("decision")).toHaveLength(2);
});

test("a sender's idempotency key runs once", async () => {
  const { gate } = await setUp();
  const client = await connect(
    guardTools(
      gate,
      createServer("lookup_customer", () => createTextResult("found")),
      { scope },
    ),
  );
  const keyed = { ...lookup, _meta: { "spanward/idempotency-key": "order-1" } };
  expect(await client.callTool(keyed)).toEqual(createTextResult("found"));
  expect((await client.callTool(keyed)).content[0].text).toContain("DUPLICATE_CALL");
});

test("a task is gated when it is made, and its result is masked when it is fetched", async () => {
  const { gate, records } = await setUp();
  const taskStore = new InMemoryTaskStore();
  onTestFinished(() => taskStore.cleanup());
  const server = new McpServer(info, {
    taskStore,
    capabilities: { tasks: { requests: { tools: { call: {} } } } },
  });
  server.experimental.tasks.registerToolTask(
    "lookup_customer",
    { inputSchema: inputSchema.shape },
    {
      async createTask(_, extra) {
        const task = await extra.taskStore.createTask({ pollInterval: 1 });
        await extra.taskStore.storeTaskResult(
          task.taskId,
          "completed",
          createTextResult(`used ${extra.credential}`),
        );
        return { task };
      },
    },
  );
  const client = await connect(guardTools(gate, server, { scope }));
  let last;
  for await (last of client.experimental.tasks.callToolStream(lookup, undefined, { task: {} }));
  expect(last.result.content[0].text).toMatch(/^used \[REDACTED/);
  expect(await records("decision")).toHaveLength(1);
});

test.each([z, z3])("refuses a tool that asks the model for a key (Zod %#)", async (zod) => {
  const { gate } = await setUp();
  const configWithKeyParameter = { inputSchema: { api_key: zod.string().optional() } };
  expect(() => guardTools(gate, createServer("hold_funds", vi.fn(), configWithKeyParameter))).toThrow(
    /asks the model for api_key/,
  );
  const server = guardTools(gate, new McpServer(info));
  server.registerTool("hold_funds", configWithKeyParameter, vi.fn());
  const { content } = await (await connect(server)).callTool({ name: "hold_funds", arguments: {} });
  expect(content[0].text).toMatch(/asks the model for api_key/);
});

test("refuses anything that is no MCP peer", async () => {
  const { gate } = await setUp();
  expect(() => guardTools(gate, [])).toThrow(/McpServer, Server or Client/);
});
