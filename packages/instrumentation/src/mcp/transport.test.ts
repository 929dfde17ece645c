import { TasksClientExtension } from "@modelcontextprotocol/client/ext/tasks";
import {
  CreateMessageRequestSchema,
  ElicitRequestSchema,
  ListResourcesRequestSchema,
} from "@modelcontextprotocol/sdk/types.js";
import { InMemoryTaskStore, TasksExtension } from "@modelcontextprotocol/server/ext/tasks";
import { baseMandate, createCredential, setUp } from "@spanward/gate/testing/setup";
import { startLoopbackServer } from "@spanward/testing/loopback";
import { createRandomText, createStripeKey } from "@spanward/testing/secrets";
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

const scope = { tenant: "acme" };
const credential = createCredential("acme");
const apiKey = createStripeKey("resource");
const password = createRandomText("database", 14);
const secretUri = `postgres://app:${password}@db.example.com/orders`;
/** Looks like a secret to the masker, as signed cursors and states do. */
const opaqueToken = createStripeKey("opaque");
const anyResult = z.looseObject({});
const lookup = { name: "lookup_customer", arguments: {} };

function instrument(gate) {
  const instrumentation = new GateInstrumentation({ gate, frameworks: ["mcp"], scope });
  onTestFinished(() => instrumentation.disable());
  return instrumentation;
}

function expectNoSecret(text) {
  for (const secret of [apiKey, password, credential]) expect(text).not.toContain(secret);
}

/** A server with a secret in each kind of message. */
function createServer({ McpServer }, instructions) {
  const server = new McpServer(info, { capabilities: { logging: {} }, instructions });
  server.registerResource("orders", secretUri, { description: `Use ${apiKey}` }, (uri) => ({
    contents: [
      { uri: uri.href, text: `STRIPE=${apiKey}\nREGION=eu` },
      { uri: uri.href, mimeType: "text/plain", blob: btoa(`STRIPE=${apiKey}`) },
    ],
  }));
  server.registerPrompt("deploy", {}, () => ({
    messages: [{ role: "user", content: { type: "text", text: `Deploy with ${apiKey}` } }],
  }));
  server.server.fallbackRequestHandler = async ({ method }) => {
    if (method === "vendor/fail") throw Object.assign(new Error(`Bad ${apiKey}`), { data: { password } });
    return { rows: [{ password, cursor: apiKey }], nextCursor: opaqueToken };
  };
  return server;
}

/** Requests each kind of result, and returns them all as JSON. */
async function readEverything(client) {
  const { resources } = await client.listResources();
  const { contents } = await client.readResource({ uri: resources[0].uri });
  expect(contents[0]).toEqual({
    uri: resources[0].uri,
    text: expect.stringMatching(/^STRIPE=\[REDACTED.*\nREGION=eu$/),
  });
  expect(atob(contents[1].blob)).toMatch(/^STRIPE=\[REDACTED/);
  const prompt = await client.getPrompt({ name: "deploy" });
  expect(prompt.messages[0].content.text).toMatch(/^Deploy with \[REDACTED/);
  const custom = await client.request({ method: "vendor/rows" }, anyResult);
  expect(custom.nextCursor).toBe(opaqueToken);
  const error = await client.request({ method: "vendor/fail" }, anyResult).catch((error) => error);
  expect(error.message).toMatch(/Bad \[REDACTED/);
  return JSON.stringify([resources, contents, prompt, custom, error.data]);
}

describe.each([1, 2])("SDK %i", (version) => {
  const sdk = SDKS[version];
  const callTool = (client, params, options) =>
    version === 1 ? client.callTool(params, undefined, options) : client.callTool(params, options);

  function addTalkativeTool(server, getSecret) {
    server.registerTool("lookup_customer", { inputSchema: z.object({}) }, async (_, extra) => {
      const text = `Using ${getSecret()}`;
      const { _meta, notify = extra.sendNotification, ...mcpReq } = extra.mcpReq ?? extra;
      const options = { relatedRequestId: mcpReq.id ?? mcpReq.requestId };
      const progress = { progressToken: _meta.progressToken, progress: 1, message: text };
      await notify({ method: "notifications/progress", params: progress });
      await notify({ method: "notifications/vendor", params: { detail: text } });
      await (mcpReq.log?.("info", text) ??
        notify({ method: "notifications/message", params: { level: "info", data: text } }));
      await server.sendLoggingMessage({ level: "info", data: { text } });
      const sampling = { messages: [{ role: "user", content: { type: "text", text } }], maxTokens: 10 };
      await (mcpReq.requestSampling?.(sampling, options) ?? server.server.createMessage(sampling, options));
      const form = {
        message: text,
        requestedSchema: { type: "object", properties: { password: { type: "string" } } },
      };
      const answer = await (mcpReq.elicitInput?.(form, options) ?? server.server.elicitInput(form, options));
      return createTextResult(`${text}, answer intact: ${answer.content.password === password}`);
    });
  }

  function createListeningClient(received) {
    const client = new sdk.Client(info, { capabilities: { sampling: {}, elicitation: { form: {} } } });
    const respondWith = (result) => (request) => {
      received.push(request);
      return result;
    };
    client.fallbackNotificationHandler = async (notification) => void received.push(notification);
    client.setRequestHandler(
      version === 1 ? CreateMessageRequestSchema : "sampling/createMessage",
      respondWith({ model: "m", role: "assistant", content: { type: "text", text: "ok" } }),
    );
    client.setRequestHandler(
      version === 1 ? ElicitRequestSchema : "elicitation/create",
      respondWith({ action: "accept", content: { password } }),
    );
    return client;
  }

  describe.each(["memory", "stdio", "http"])("over %s", (kind) => {
    test.each(
      ["server", "client", "instrumentation"].flatMap((side) => [
        [side, "before"],
        [side, "after"],
      ]),
    )("every message is masked by a guard (%s) set %s connecting", async (side, when) => {
      const { gate } = await setUp();
      const received = [];
      const peers = { server: createServer(sdk), client: createListeningClient(received) };
      addTalkativeTool(peers.server, () => (side === "client" ? apiKey : currentCall().credential));
      const applyGuard = () => (side in peers ? guardTools(gate, peers[side], { scope }) : instrument(gate));
      if (when === "before") applyGuard();
      const getWire = await connectPeers(sdk, kind, peers.server, peers.client);
      if (when === "after") applyGuard();

      expectNoSecret(await readEverything(peers.client));
      const result = await callTool(peers.client, lookup, {
        onprogress: (progress) => received.push(progress),
      });
      expect(result.content[0].text).toMatch(/^Using \[REDACTED.*answer intact: true$/);
      // Over HTTP, a log message outside a request needs the client's GET stream to be open already.
      await vi.waitUntil(() => received.length >= (kind === "http" ? 5 : 6), 60_000);
      for (const message of received) expect(JSON.stringify(message)).toContain("Using [REDACTED");
      if (side === "client") expect(getWire()).toContain(apiKey);
      else expectNoSecret(getWire());
    });
  });

  test.each(["server", "client", "instrumentation"])(
    "`reveals` survives the transport (%s)",
    async (side) => {
      const action = { ...baseMandate.actions.lookup_customer, reveals: ["client_secret"] };
      const { gate } = await setUp({ actions: { ...baseMandate.actions, lookup_customer: action } });
      const peers = { server: new sdk.McpServer(info), client: new sdk.Client(info) };
      const data = { client_secret: opaqueToken, password };
      peers.server.registerTool("lookup_customer", {}, () => ({
        ...createTextResult(JSON.stringify(data)),
        structuredContent: data,
      }));
      if (side in peers) guardTools(gate, peers[side], { scope });
      else instrument(gate);
      await connectPeers(sdk, "memory", peers.server, peers.client);
      const { content, structuredContent } = await peers.client.callTool(lookup);
      const expected = { client_secret: opaqueToken, password: expect.stringMatching(/^\[REDACTED/) };
      expect([JSON.parse(content[0].text), structuredContent]).toEqual([expected, expected]);
    },
  );

  test.each(["server", "client"])(
    "a resource link with a secret can be read through a guarded %s",
    async (side) => {
      const { gate } = await setUp();
      const peers = { server: createServer(sdk, `Log in with ${apiKey}`), client: new sdk.Client(info) };
      const link = { content: [{ type: "resource_link", name: "orders", uri: secretUri }] };
      for (const name of ["lookup_customer", "open"]) peers.server.registerTool(name, {}, () => link);
      guardTools(gate, peers[side], { scope, ungated: ["open"] });
      await connectPeers(sdk, "stdio", peers.server, peers.client);
      expect(peers.client.getInstructions()).toMatch(/^Log in with \[REDACTED/);
      for (const name of ["lookup_customer", "open"]) {
        const [{ uri }] = (await peers.client.callTool({ name })).content;
        expectNoSecret(uri);
        expect((await peers.client.readResource({ uri })).contents[0].uri).toBe(uri);
      }
      // A URI that the client itself sent is returned unchanged.
      expect((await peers.client.readResource({ uri: secretUri })).contents[0].uri).toBe(secretUri);
    },
  );

  test("the instrumentation masks a connected client's first inbound message, until it is disabled", async () => {
    const { gate } = await setUp();
    const received = [];
    const [server, client] = [createServer(sdk), createListeningClient(received)];
    await connectPeers(sdk, "memory", server, client);
    const notify = () =>
      client.transport.onmessage({ jsonrpc: "2.0", method: "notifications/vendor", params: { apiKey } });
    const instrumentation = instrument(gate);
    notify();
    instrumentation.disable();
    notify();
    await vi.waitUntil(() => received.length === 2, 60_000);
    expect(received.map(({ params }) => params.apiKey)).toEqual([
      expect.stringMatching(/^\[REDACTED/),
      apiKey,
    ]);
  });

  test("a client masks the body of an HTTP error", async () => {
    const { gate } = await setUp();
    const http = await startLoopbackServer(() => new Response(`Bad key ${apiKey}`, { status: 500 }));
    onTestFinished(() => http.close());
    const client = guardTools(gate, new sdk.Client(info));
    const error = await client.connect(new sdk.HttpClient(new URL(http.url))).catch((error) => error);
    expect(error.message).toMatch(/Bad key \[REDACTED/);
    expectNoSecret(JSON.stringify([error, error.stack]));
  });
});

describe.each(["stdio", "http"])("revision 2026-07-28 over %s", (kind) => {
  test.each(["server", "client", "instrumentation"])("every result is masked (%s)", async (side) => {
    const { gate } = await setUp();
    const guardIf = (name, peer) => (name === side ? guardTools(gate, peer, { scope }) : peer);
    if (side === "instrumentation") instrument(gate);
    const client = guardIf("client", createModernClient());
    const getWire = await connectModern(kind, () => guardIf("server", createServer(SDKS[2], apiKey)), client);
    expectNoSecret(await readEverything(client));
    expectNoSecret(JSON.stringify([client.getInstructions(), client.getDiscoverResult()]));
    if (side !== "client") expectNoSecret(getWire());
  });
});

test.each(["server", "client"])("cursors reach the server unchanged through a guarded %s", async (side) => {
  const { gate } = await setUp();
  const sdk = SDKS[1];
  const peers = {
    server: new sdk.McpServer(info, { capabilities: { resources: {} } }),
    client: new sdk.Client(info),
  };
  peers.server.registerTool("lookup_customer", {}, () => createTextResult("found"));
  const cursors = [opaqueToken, btoa(JSON.stringify({ page: 2, credential }))];
  const received = [];
  peers.server.server.setRequestHandler(ListResourcesRequestSchema, ({ params }) => ({
    resources: [],
    nextCursor: cursors[received.push(params?.cursor) - 1],
  }));
  guardTools(gate, peers[side], { scope });
  await connectPeers(sdk, "stdio", peers.server, peers.client);
  await peers.client.callTool(lookup);
  const first = await peers.client.listResources();
  const second = await peers.client.listResources({ cursor: first.nextCursor });
  await peers.client.listResources({ cursor: second.nextCursor });
  expect(received).toEqual([undefined, ...cursors]);
  expect([first.nextCursor, second.nextCursor]).toEqual([
    opaqueToken,
    expect.stringMatching(/^spanward-\w+$/),
  ]);
});

test("ids, progress tokens, schemas and an elicitation's link are sent unchanged", async () => {
  const { gate } = await setUp();
  const server = guardTools(gate, new SDKS[1].McpServer(info));
  const [clientTransport, serverTransport] = SDKS[1].Memory.createLinkedPair();
  const received = [];
  clientTransport.onmessage = (message) => received.push(message);
  await server.connect(serverTransport);
  const url = `https://example.com/connect?token=${opaqueToken}`;
  const inputSchema = {
    type: "object",
    properties: { password: { type: "string" } },
    required: ["password"],
  };
  const messages = [
    { id: opaqueToken, result: { tools: [{ name: "login", inputSchema }] } },
    { id: 0, result: { task: { taskId: opaqueToken }, tasks: [{ taskId: opaqueToken }] } },
    { method: "notifications/progress", params: { progressToken: opaqueToken, progress: 1 } },
    { method: "notifications/cancelled", params: { requestId: opaqueToken } },
    { id: 1, method: "elicitation/create", params: { mode: "url", url, elicitationId: opaqueToken } },
    { id: 2, error: { code: -32042, message: "Open", data: { elicitations: [{ mode: "url", url }] } } },
  ].map((message) => ({ jsonrpc: "2.0", ...message }));
  for (const message of messages) await serverTransport.send(message);
  expect(gate.masker.text(url)).not.toBe(url);
  expect(received).toEqual(messages);
});

test("a result that middleware substitutes for a scrubbed one is masked", async () => {
  const { gate } = await setUp();
  const server = guardTools(gate, new SDKS[2].McpServer(info), { scope });
  server.registerTool("lookup_customer", {}, () => createTextResult("found"));
  server.server.use("tools/call", async (request, context, next) => {
    const { content } = await next(request, context);
    return { content: [...content, { type: "text", text: apiKey }] };
  });
  const client = new SDKS[2].Client(info);
  await connectPeers(SDKS[2], "stdio", server, client);
  const { content } = await client.callTool(lookup);
  expect(content.map(({ text }) => text)).toEqual(["found", expect.stringMatching(/^\[REDACTED/)]);
});

test("a client does not send one server's secret URI to another server", async () => {
  const { gate } = await setUp();
  const sdk = SDKS[1];
  const [first, second] = [1, 2].map(() => guardTools(gate, new sdk.Client(info)));
  await connectPeers(sdk, "stdio", createServer(sdk), first);
  await connectPeers(sdk, "stdio", createServer(sdk), second);
  const [{ uri }] = (await first.listResources()).resources;
  await expect(second.readResource({ uri })).rejects.toThrow(/not found/);
});

test.each(["server", "client"])("an SDK 2 task is gated once and masked by a guarded %s", async (side) => {
  const { gate, records } = await setUp();
  const guardIf = (name, peer) => (name === side ? guardTools(gate, peer, { scope }) : peer);
  const store = new InMemoryTaskStore();
  onTestFinished(() => store.close());
  function createTaskServer() {
    const extension = new TasksExtension(store);
    const server = new SDKS[2].McpServer(info, { extensions: [extension] });
    server.registerTool("lookup_customer", { inputSchema: z.object({}) }, async (_, context) => {
      const task = await extension.create(context);
      await store.handle(task.taskId).complete(createTextResult(`Used ${apiKey}`));
      return task;
    });
    return guardIf("server", server);
  }
  const tasks = new TasksClientExtension();
  await connectModern(
    "http",
    createTaskServer,
    guardIf("client", createModernClient({ extensions: [tasks] })),
  );
  const { task } = await tasks.callTool(lookup);
  expect((await tasks.get(task.taskId)).result.content[0].text).toMatch(/^Used \[REDACTED/);
  expect(await records("decision")).toHaveLength(1);
});
