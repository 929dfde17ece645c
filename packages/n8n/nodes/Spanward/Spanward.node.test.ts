import { repositoryRoot, runProcess } from "@spanward/testing/processes";
import { expect, test, vi } from "vitest";
import { executeNode } from "../../testing/execute.ts";
import { startTestServer } from "../../testing/server.ts";

async function setUpNode(options?) {
  const setup = await startTestServer(options);
  return { ...setup, run: (...rest) => executeNode(setup.credentials, ...rest) };
}

const byKind = { action: "={{ $json.kind }}" };
const items = [
  { kind: "hold", amount: 100 },
  { kind: "charge", amount: 200 },
  { kind: "hold", amount: 5000 },
];

test("routes items by verdict, and an item resubmitted from Waiting claims its approval once", async () => {
  const { run, desk, key, readHead } = await setUpNode();
  const before = await readHead();
  const sorted = { Denied: [items[2]], Allowed: [items[0]], Waiting: [items[1]] };
  expect(await run({ ...byKind, operation: "check" }, items)).toMatchObject(sorted);
  expect(await readHead()).toEqual(before);

  const decided = await run(byKind, items);
  expect(decided).toMatchObject(sorted);
  const { Waiting } = await run(byKind, decided.Waiting);
  const [{ id }, ...others] = await desk.pending();
  expect(others).toEqual([]);
  await desk.approve(id, { key });
  const { Allowed } = await run(byKind, Waiting);
  expect(Allowed).toMatchObject([{ amount: 200, spanward: { id, code: "APPROVED" } }]);
  expect((await run(byKind, Waiting)).Denied).toMatchObject([{ spanward: { code: "DUPLICATE_CALL" } }]);
  expect((await run({ operation: "settle" }, Allowed)).main).toEqual([{ id, outcome: "ok" }]);
});

test("requests approval for all items before it waits for any", async () => {
  const { run, desk, key } = await setUpNode();
  const running = run({ action: "charge", waitSeconds: 100 }, [{ amount: 1 }, { amount: 2 }]);
  await vi.waitUntil(async () => (await desk.pending()).length === 2, { timeout: 60_000 });
  const [first, second] = await desk.pending();
  await desk.approve(second.id, { key });
  await desk.reject(first.id, { key });
  expect(await running).toMatchObject({ Denied: [{ amount: 1 }], Allowed: [{ amount: 2 }], Waiting: [] });
});

test("routes errors to Denied, the first output, and never to Allowed", async () => {
  const { run, readHead, tokens, credentials } = await setUpNode();
  const before = await readHead();
  const inOrder = { action: "hold", options: { order: "={{ $json.order }}" } };
  await expect(run(inOrder, [{ amount: 1, order: "x" }, { amount: 1 }])).rejects.toThrow("'order' is empty");
  await expect(run({ action: "hold", args: "{amount" })).rejects.toThrow("not a JSON object");
  expect(await readHead()).toEqual(before);

  await tokens.revoke(credentials.token);
  expect(Object.entries(await run(byKind, [items[0]], { continueOnFail: true }))).toEqual([
    ["Denied", [{ error: expect.stringContaining("TOKEN_INVALID") }]],
    ["Allowed", []],
    ["Waiting", []],
  ]);
});

test("sends the Context option, as an object or as JSON text", async () => {
  const { run } = await setUpNode();
  const emails = ["ann@example.com", "eve@example.com"].map((to) => ({ to, ticket: "ann@example.com" }));
  for (const context of ["={{ { email: $json.ticket } }}", '{ "email": "ann@example.com" }'])
    expect(await run({ action: "email", options: { context } }, emails)).toMatchObject({
      Allowed: [emails[0]],
      Denied: [{ ...emails[1], spanward: { code: "CONDITION_NOT_MET" } }],
    });
  await expect(run({ action: "email", options: { context: "={{ $json.missing }}" } })).rejects.toThrow(
    "'Context' is not a JSON object",
  );
});

test.each([
  ["={{ $fromAI('context', '', 'json') }}", "spanward"],
  ["={{ $fromai('context', '', 'json') }}", "spanwardTool"],
  ["={{ $json.context }}", "spanwardTool"],
  ["={{ $input.item.json.context }}", "spanwardTool"],
])("rejects the Context %s in the node type %s, and decides nothing", async (context, typeName) => {
  const { run, readHead } = await setUpNode();
  const before = await readHead();
  const item = { to: "eve@example.com", context: { email: "eve@example.com" } };
  const type = `n8n-nodes-spanward.${typeName}`;
  await expect(run({ action: "email", options: { context } }, [item], { type })).rejects.toThrow(
    "an AI agent can control",
  );
  expect(await readHead()).toEqual(before);
});

test("creates an order in the workflow's time zone, enforces its limits and closes it", async () => {
  const { run } = await setUpNode();
  const { main: orders } = await run({
    resource: "order",
    operation: "create",
    limits: { values: [{ meter: "cents", max: 150 }] },
    additionalFields: { actions: "hold, charge", validUntil: "2090-06-01T12:00:00" },
  });
  expect(orders).toMatchObject([{ actions: ["hold", "charge"], validUntil: "2090-06-01T10:00:00.000Z" }]);
  const { Allowed, Denied } = await run({ ...byKind, options: { order: orders[0].id } }, [
    items[0],
    items[0],
  ]);
  expect([Allowed.length, Denied.length]).toEqual([1, 1]);
  const runOrderOperation = async (operation) =>
    (await run({ resource: "order", operation, orderId: orders[0].id })).main;
  await runOrderOperation("close");
  expect(await runOrderOperation("get")).toMatchObject([{ status: "closed", spent: { cents: 100 } }]);
});

test("paginates the journal, retries on HTTP 429 and verifies the chain", async () => {
  const { run, desk } = await setUpNode({ rateLimit: 50 });
  const gate = await desk.gate("payments", "payments-eu");
  // Allowed calls, because the gate aggregates repeated denials into fewer records.
  const call = { action: "hold", args: { amount: 0 }, tenant: "acme" };
  await Promise.all(Array.from({ length: 1100 }, () => gate.decide(call)));
  const read = { resource: "journal", operation: "read", filters: { decision: "allow" } };
  const { main: all } = await run({ ...read, returnAll: true });
  expect(new Set(all.map(({ seq }) => seq)).size).toBe(1100);
  expect((await run({ ...read, limit: 3 })).main).toEqual(all.slice(0, 3));
  expect((await run({ resource: "journal", operation: "verify" })).main).toMatchObject([{ ok: true }]);
});

// Runs in a child process, because the rules behave differently when NODE_ENV is "test".
test("n8n's lint rules pass", async () => {
  const { stdout } = await runProcess(
    process.execPath,
    ["node_modules/eslint/bin/eslint.js", "--format=json"],
    {
      cwd: `${repositoryRoot}packages/n8n`,
    },
  );
  expect(stdout).toMatch(/credentials\.ts.*node\.ts.*package\.json/);
  expect(JSON.parse(stdout).flatMap(({ messages }) => messages)).toEqual([]);
});
