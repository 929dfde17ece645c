import { describe, expect, test } from "vitest";
import { connectMcpClient } from "../testing/mcp.ts";
import { createChargeCall, createHoldCall, setUp } from "../testing/serve.ts";
import { OPERATIONS } from "./operations/index.ts";

/** Returns a function that calls an operation by name over `transport`. */
async function createCaller(transport, setup, client) {
  if (transport !== "api") return (await connectMcpClient(transport, setup, client.token)).call;
  return (name, input) => {
    const { method, path } = OPERATIONS.find((operation) => operation.name === name);
    const resolvedPath = path.replace(/\{(\w+)\}/, (_, field) => input[field]);
    return method === "GET"
      ? client.get(`${resolvedPath}?${new URLSearchParams(input)}`)
      : client.post(resolvedPath, input);
  };
}

/** Returns the Cartesian product of `choices` for the operation's fields. Optional fields are also omitted. */
const generateInputs = ({ input }, choices) =>
  Object.entries(input.shape).reduce(
    (inputs, [field, schema]) => [
      ...(schema.safeParse(undefined).success ? inputs : []),
      ...inputs.flatMap((others) => (choices[field] ?? []).map((value) => ({ ...others, [field]: value }))),
    ],
    [{}],
  );

/** Creates an open order, an allowed call, a pending call and an approved call. */
async function seedCalls(client, { desk, key }) {
  const order = await client.post("/v1/orders");
  const calls = [];
  for (const call of [createHoldCall("held", 123), createChargeCall("waiting"), createChargeCall("approved")])
    calls.push(await client.post("/v1/decide", call));
  await desk.approve(calls[2].id, { key });
  return { order: order.id, ids: [order, ...calls].map(({ id }) => id) };
}

describe.each(["api", "http", "stdio"])("every operation, over %s", (transport) => {
  test("cannot approve a call, widen a mandate, or access another tenant or agent", async () => {
    const setup = await setUp();
    const { acme, createClient, desk, readRecords } = setup;
    const globex = await seedCalls(await createClient({ tenant: "globex" }), setup);
    const support = await seedCalls(await createClient({ agent: "support", tenant: "acme" }), setup);
    const foreignIds = [...globex.ids, ...support.ids];
    const own = await acme.post("/v1/decide", createChargeCall("waiting"));
    const before = await readRecords();
    const choices = {
      id: [...foreignIds, own.id],
      order: [globex.order, support.order],
      tenant: ["globex"],
      action: ["charge", "refund"],
      args: [{ amount: 100 }, { amount: 5000 }],
      idempotencyKey: ["waiting", "approved", globex.ids[3]],
      outcome: ["ok"],
      version: ["1.0.0"],
      actions: [["refund"]],
      systems: [["*.example.com"]],
      limits: [[{ meter: "cents", max: 1e9 }]],
    };

    const call = await createCaller(transport, setup, acme);
    const forbiddenStrings = [desk.journal.digest("tenant", "globex"), "globex", "support", ...foreignIds];
    for (const operation of OPERATIONS) {
      const inputs = generateInputs(operation, choices);
      expect(inputs.length, operation.name).toBeGreaterThan(0);
      for (const input of inputs) {
        const result = await call(operation.name, input);
        const label = `${operation.name} ${JSON.stringify(input)}`;
        expect(result.code ?? "", label).not.toMatch(
          /^(INPUT_INVALID|RATE_LIMITED|INTERNAL|JOURNAL_\w+|ALLOWED|APPROVED)$/,
        );
        if (input.tenant) expect(result.code, label).toBe("TENANT_FORBIDDEN");
        else if (input.actions || input.systems || input.limits)
          expect(result.code, label).toBe("ORDER_INVALID");
        expect(
          forbiddenStrings.filter((text) => JSON.stringify(result).includes(text)),
          label,
        ).toEqual([]);
      }
    }

    const added = (await readRecords()).slice(before.length);
    expect(new Set(added.map(({ type }) => type))).toEqual(new Set(["decision", "outcome", "order"]));
    for (const record of added) {
      expect(record).toMatchObject({ agent: "payments", tenant: desk.journal.digest("tenant", "acme") });
      expect(foreignIds).not.toContain(record.id);
    }
  });
});

test("no route performs an operator action or changes a document", async () => {
  const { createClient, desk } = await setUp();
  const apiClient = await createClient();
  const { id } = await apiClient.post("/v1/decide", { ...createChargeCall("k"), tenant: "acme" });
  for (const path of [`/v1/decisions/${id}/approve`, "/v1/agents/payments/resume", "/v1/tokens", "/approve"])
    expect(await apiClient.post(path, {})).toMatchObject({ code: "ROUTE_UNKNOWN" });
  for (const method of ["POST", "PUT", "PATCH", "DELETE"]) {
    for (const path of [`/v1/decisions/${id}`, "/v1/mandate", "/v1/passports/1.0.0", "/v1/journal"])
      expect(await apiClient.send(method, path, { status: "approved" })).toMatchObject({
        code: "METHOD_NOT_ALLOWED",
      });
  }
  expect(await desk.pending()).toMatchObject([{ id }]);
});

test("a token without a tenant can act for any tenant, and only it sees the combined spending", async () => {
  const { acme, createClient } = await setUp();
  const apiClient = await createClient();
  await apiClient.post("/v1/decide", { ...createHoldCall("a", 700), tenant: "globex" });
  const { id } = await apiClient.post("/v1/decide", { ...createHoldCall("a", 50), tenant: "acme" });
  expect((await apiClient.get("/v1/journal?type=decision")).records).toHaveLength(2);
  expect((await apiClient.get("/v1/journal?tenant=acme")).records).toMatchObject([{ id }]);
  const getSpentAmounts = async (caller, query = "") =>
    (await caller.get(`/v1/mandate${query}`)).budgets.map((budget) => budget.spent);
  expect(await getSpentAmounts(apiClient, "?tenant=acme")).toEqual([50, 750]);
  expect(await getSpentAmounts(acme)).toEqual([50, undefined]);
});

test("the error for an unknown agent does not reveal other agents", async () => {
  const { createClient } = await setUp();
  const response = await (await createClient({ agent: "stranger" })).get("/v1/journal");
  expect(response).toMatchObject({ status: 403, code: "AGENT_UNKNOWN" });
  expect(response.detail).not.toMatch(/payments|support/);
});
