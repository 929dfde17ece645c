import { expect, test } from "vitest";
import { createRefundCall, createRefundRules, createSecondKey } from "../operator/testing/refunds.ts";
import { connectMcpClient } from "../testing/mcp.ts";
import { createDocuments, setUp } from "../testing/serve.ts";

async function setUpRefunds() {
  const setup = await setUp();
  const rules = createRefundRules([setup.key.publicKey, (await createSecondKey()).publicKey]);
  await setup.publish(createDocuments("payments", undefined, { ...rules, systems: ["api.stripe.com"] }));
  return setup;
}

const email = { action: "send_email", args: { to: "ann@example.com" }, idempotencyKey: "email" };
const context = { ticket_email: "ann@example.com" };

test("the JSON API passes `context` to the gate, and never records it", async () => {
  const { acme, readRecords } = await setUpRefunds();
  expect(
    await acme.post("/v1/check", { ...email, context: { ticket_email: "bob@example.com" } }),
  ).toMatchObject({
    code: "CONDITION_NOT_MET",
    clause: "own_customer",
  });
  expect(await acme.post("/v1/decide", { ...email, context })).toMatchObject({ decision: "allow" });
  for (const invalid of [null, [], "text"])
    expect(await acme.post("/v1/check", { ...email, context: invalid })).toMatchObject({
      code: "INPUT_INVALID",
    });
  expect(JSON.stringify(await readRecords())).not.toContain("ann@");
  const { paths } = await acme.get("/openapi.json");
  expect(
    paths["/v1/decide"].post.requestBody.content["application/json"].schema.properties.context.type,
  ).toBe("object");
});

test("no MCP tool accepts `context`", async () => {
  const setup = await setUpRefunds();
  const { tools, call } = await connectMcpClient("http", setup, setup.acme.token);
  expect(tools.filter(({ inputSchema }) => "context" in inputSchema.properties)).toEqual([]);
  for (const name of ["check", "decide"]) {
    expect(await call(name, { ...email, context })).toMatchObject({ isError: true, code: "INPUT_INVALID" });
    expect(await call(name, { ...email, args: { ...email.args, context } })).toMatchObject({
      decision: "deny",
    });
  }
});

test("get_decision reports a partial approval as pending", async () => {
  const { acme, desk, key } = await setUpRefunds();
  const { id } = await acme.post("/v1/decide", { ...createRefundCall(2000), idempotencyKey: "refund" });
  await desk.approve(id, { key });
  expect(await acme.get(`/v1/decisions/${id}`)).toMatchObject({
    status: "pending",
    approvalCount: 1,
    requiredCount: 2,
    group: "finance",
  });
});

test("get_mandate shows the rules without the source of any condition", async () => {
  const setup = await setUpRefunds();
  const { call } = await connectMcpClient("http", setup, setup.acme.token);
  const permissions = await call("get_mandate");
  expect(permissions).toMatchObject({
    meters: { refund_eur: { currency: "EUR" } },
    actions: {
      refund: {
        spends: { refund_eur: { rates: { USD: "0.92" } } },
        approval: [{ count: 0 }, { count: 1, from: "finance" }, { count: 2, conditional: false }],
      },
      send_email: { clauses: ["own_customer"] },
      "read_*": { conditional: true },
    },
    limits: [{ within: "24h", each: ["tenant", "/customer_id"] }, { max: 5000, conditional: true }, {}],
  });
  expect(JSON.stringify(permissions)).not.toMatch(/globex|enterprise|ticket_email|<=|ed25519/);
  expect(await call("check", { action: "read_file" })).toMatchObject({ decision: "allow" });
});
