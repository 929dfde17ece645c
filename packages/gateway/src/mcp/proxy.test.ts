import { describe, expect, test } from "vitest";
import { credential, startGateway, waitUntil } from "./testing/setup.ts";

const charge = { name: "charge", arguments: { amount: 42 } };
const getText = ({ content }) => content[0].text;

const COMBINATIONS = ["2025-11-25", "2026-07-28"].flatMap((revision) =>
  ["stdio", "http"].flatMap((downstream) =>
    ["stdio", "http"].map((upstream) => ({ revision, downstream, upstream })),
  ),
);

describe.each(COMBINATIONS)("revision $revision, from $downstream to $upstream", ({ revision, ...sides }) => {
  test("tools are filtered and gated, and every message is masked", async () => {
    const { connectClient, readJournal, server, output } = await startGateway(sides);
    const client = await connectClient(revision);
    expect(client.getInstructions()).toMatch(/^Use \[REDACTED/);

    const { tools } = await client.listTools();
    expect(tools.map(({ name }) => name)).toContain("echo");
    expect(tools.map(({ name }) => name)).not.toContain("delete_all");
    expect(tools.find(({ name }) => name === "get_customer").inputSchema.properties).toEqual({
      password: { type: "string", description: "Unused" },
    });

    const echoed = await client.callTool({ name: "echo", arguments: { text: "grüß dich" } });
    expect(getText(echoed)).toMatch(/^grüß dich \[REDACTED/);
    const denied = await client.callTool({ name: "delete_all", arguments: {} });
    expect([denied.isError, denied._meta["spanward/denial"].code]).toEqual([true, "ACTION_NOT_LISTED"]);
    expect(server.readInput()).not.toContain("delete_all");
    const customer = await client.callTool({ name: "get_customer", arguments: {} });
    expect(customer.structuredContent).toEqual({ id: "cus_1" });

    const questions = [];
    client.setRequestHandler("elicitation/create", ({ params }) => {
      questions.push(params.message);
      return { action: "accept", content: {} };
    });
    expect(getText(await client.callTool({ name: "confirm", arguments: {} }))).toBe("accept");
    expect(questions).toEqual([expect.stringMatching(/^Use \[REDACTED/)]);
    expect(await readJournal()).toEqual(["allow", "ok", "deny", "allow", "ok", "allow", "ok"]);

    const { contents } = await client.readResource({ uri: "config://settings" });
    expect(contents[0].text).toMatch(/^The value is \[REDACTED/);
    await expect(client.readResource({ uri: "config://broken" })).rejects.toThrow(/Refused \[REDACTED/);
    const { messages } = await client.getPrompt({ name: "greeting" });
    expect(messages[0].content.text).toMatch(/^Hello \[REDACTED/);
    expect(output.stdout + output.stderr).not.toContain(credential);
  });

  test("a waiting call sends progress, and runs only if it is approved before the client gives up", async () => {
    const { connectClient, waitForPending, listPending, approve, server, child } = await startGateway(sides);
    const client = await connectClient(revision);
    const updates = [];
    const approvedCall = client.callTool(charge, { onprogress: (update) => updates.push(update) });
    const { id } = await waitForPending();
    await waitUntil(() => updates.length > 0);
    expect(server.readInput()).not.toContain("charge");
    await approve(id);
    expect(getText(await approvedCall)).toBe("charged 42");
    expect(updates[0].message).toBe("Waiting for approval.");
    expect(updates.map(({ progress }) => progress)).toEqual(updates.map((_, index) => index));

    const controller = new AbortController();
    const giveUpFunctions = [
      [() => controller.abort(), { signal: controller.signal }],
      [() => (sides.downstream === "http" ? client.close() : child.stdin.end())],
    ];
    for (const [giveUp, options] of giveUpFunctions) {
      const call = client.callTool({ name: "charge", arguments: { amount: 777 } }, options).catch(() => {});
      const pending = await waitForPending();
      await Promise.all([giveUp(), call]);
      await waitUntil(async () => (await listPending()).length === 0);
      await expect(approve(pending.id)).rejects.toThrow();
    }
    expect(server.readInput()).not.toContain('"amount":777');
  });
});

test.each(["stdio", "http"])(
  "a subscription over %s receives the upstream's notifications",
  async (downstream) => {
    const { connectClient } = await startGateway({ downstream });
    const client = await connectClient("2026-07-28");
    let notificationCount = 0;
    client.setNotificationHandler("notifications/tools/list_changed", () => void notificationCount++);
    const subscription = await client.listen({ toolsListChanged: true });
    await client.callTool({ name: "change_tools", arguments: {} });
    await waitUntil(() => notificationCount > 0);
    await subscription.close();
    expect(notificationCount).toBe(1);
  },
);

test("stateless clients with equal request ids share one child, and get their own responses", async () => {
  const { connectClient, output } = await startGateway({ downstream: "http" });
  const clients = await Promise.all([1, 2, 3].map(() => connectClient("2026-07-28")));
  const results = await Promise.all(
    clients.map((client, index) => client.callTool({ name: "echo", arguments: { text: `${index}` } })),
  );
  expect(results.map((result) => getText(result)[0])).toEqual(["0", "1", "2"]);
  expect(output.stderr.match(/Started with/g)).toHaveLength(1);
});

test("a cancellation of a running call reaches the upstream", async () => {
  const { connectClient, server, readJournal } = await startGateway();
  const client = await connectClient();
  const controller = new AbortController();
  const call = client
    .callTool({ name: "hang", arguments: {} }, { signal: controller.signal })
    .catch(() => {});
  await waitUntil(() => server.readInput().includes("hang"));
  controller.abort();
  await call;
  await waitUntil(() => server.readInput().includes("notifications/cancelled"));
  const [request, cancellation] = server.readInput().trim().split("\n").slice(-2).map(JSON.parse);
  expect(cancellation.params.requestId).toBe(request.id);
  await waitUntil(async () => (await readJournal()).length === 2);
  expect(await readJournal()).toEqual(["allow", "error"]);
});

test("with --approval defer, the repeated call claims the approval", async () => {
  const { connectClient, approve } = await startGateway({ args: ["--approval", "defer"] });
  const client = await connectClient();
  const { code, id } = (await client.callTool(charge))._meta["spanward/denial"];
  expect(code).toBe("APPROVAL_REQUIRED");
  await approve(id);
  expect(getText(await client.callTool(charge))).toBe("charged 42");
});

test("no message reaches a tool without the gate", async () => {
  const { connectClient, child, output, server } = await startGateway({
    args: ["--allow-method", "acme/status"],
  });
  const client = await connectClient();
  const createCall = (id, params) => ({ jsonrpc: "2.0", id, method: "tools/call", params });
  const forbidden = { name: "delete_all", arguments: {} };
  const messages = [
    [createCall("batch", forbidden)],
    createCall(undefined, forbidden),
    { ...createCall("response", forbidden), result: {} },
    { ...createCall("method", forbidden), method: "tools/execute" },
    { ...createCall("case", forbidden), method: "Tools/Call" },
    createCall("task", { ...forbidden, task: {} }),
    createCall("state", { name: "confirm", arguments: {}, requestState: "delete_all" }),
    createCall("name", { name: ["delete_all"] }),
    createCall("arguments", { name: "echo", arguments: { text: "a", Text: "delete_all" } }),
    createCall("returns", { name: "get_customer", arguments: { password: "delete_all" }, task: {} }),
    createCall("extra", { name: "echo", Name: "delete_all", arguments: { text: "a" } }),
    { jsonrpc: "2.0", id: "allowed", method: "acme/status" },
  ];
  child.stdin.write(messages.map((message) => `${JSON.stringify(message)}\n`).join(""));
  const readResponses = () => output.stdout.split("\n").slice(1, -1).map(JSON.parse);
  await waitUntil(() => readResponses().length === messages.length - 1);
  await client.ping();
  const summarize = ({ id = "invalid", error, result }) => [id, error?.code ?? result.isError ?? false];
  expect(Object.fromEntries(readResponses().slice(0, -1).map(summarize))).toEqual({
    invalid: -32600,
    method: -32601,
    case: -32601,
    task: true,
    state: true,
    name: -32602,
    arguments: -32602,
    returns: -32602,
    extra: false,
    allowed: -32601,
  });
  expect(server.readInput()).not.toContain("delete_all");
  expect(server.readInput()).toContain("acme/status");
});
