import { verifyJournal } from "@spanward/journal";
import { expect, test } from "vitest";
import { replayInspector, withScope } from "../index.ts";
import { setUp } from "../testing/setup.ts";

const base = { system: "api.stripe.com", irreversible: false };
const HOUR = 3_600_000;
const rules = {
  meters: { eur: { currency: "EUR" } },
  actions: {
    refund: {
      ...base,
      spends: { eur: { amount: "/amount", currency: "/currency", rates: { USD: "0.92" } }, refunds: 1 },
    },
    send_email: { ...base, irreversible: true, when: { own_customer: "args.to == context.email" } },
    "*_file": { ...base, when: "isPathWithin(args.path, '/srv/kb')" },
  },
  limits: [
    { meter: "refunds", max: 3, within: "24h", each: ["tenant", "/customer"] },
    { meter: "eur", max: "100.50", per: "day", each: "tenant", when: "context.tier != 'enterprise'" },
  ],
};
const createRefund = (args, context: object = { tier: "free" }) => ({
  action: "refund",
  tenant: "acme",
  context,
  args: { amount: 1, currency: "EUR", customer: 42, ...args },
});
const getCode = async (gate, request) => (await gate.decide(request)).code;
const expectReplayToPass = async (journal) =>
  expect((await verifyJournal({ journal, inspector: replayInspector() })).problem).toBeNull();

test("money is exact, rounds up, and counts against a conditional limit", async () => {
  const { gate, records, journal } = await setUp(rules);
  for (const args of [{ amount: 1.001 }, { amount: -1 }, { currency: "GBP" }])
    expect(await getCode(gate, createRefund(args))).toBe("AMOUNT_INVALID");
  await gate.decide(createRefund({ amount: "19.99", currency: "usd" }));
  expect((await records("decision")).at(-1).facts).toMatchObject({
    amounts: { eur: 1840 },
    money: { eur: { amount: 1999, currency: "USD" } },
  });
  expect(await getCode(gate, createRefund({ amount: 82.11 }))).toBe("LIMIT_EXCEEDED");
  expect(await getCode(gate, createRefund({ amount: 82.1 }))).toBe("ALLOWED");
  expect(await getCode(gate, createRefund({}, {}))).toBe("CONDITION_FAILED");
  expect(await getCode(gate, createRefund({ amount: 500 }, { tier: "enterprise" }))).toBe("ALLOWED");
  await expectReplayToPass(journal);
});

test("a rolling limit counts by value, refunds a release, and survives an edit", async () => {
  const { gate, open, desk, signer, time, mandate, journal } = await setUp(rules);
  const { id } = await gate.decide(createRefund({}));
  for (const customer of ["42", " 042"]) await gate.decide(createRefund({ customer }));
  expect(await getCode(gate, createRefund({}))).toBe("LIMIT_EXCEEDED");
  expect(await getCode(gate, createRefund({ customer: [42] }))).toBe("LIMIT_ARGUMENT_INVALID");
  expect(await getCode(gate, createRefund({ customer: 43 }))).toBe("ALLOWED");
  await desk.release(id, signer);
  expect(await getCode(gate, createRefund({}))).toBe("ALLOWED");
  time.now += 24 * HOUR - 1;
  const edited = await open({ mandate: { ...mandate, limits: rules.limits.toReversed() } });
  expect(await getCode(edited, createRefund({}))).toBe("LIMIT_EXCEEDED");
  time.now += 1;
  expect(await getCode(edited, createRefund({}))).toBe("ALLOWED");
  await expectReplayToPass(journal);
});

test("a revoked clock jump neither reopens nor extends a rolling window", async () => {
  const { gate, time, journal } = await setUp(rules);
  await gate.decide(createRefund({}));
  time.now += 2400 * HOUR;
  await gate.decide(createRefund({}));
  time.now -= 2400 * HOUR;
  expect(await getCode(gate, createRefund({}))).toBe("ALLOWED");
  expect(await getCode(gate, createRefund({}))).toBe("LIMIT_EXCEEDED");
  time.now += 24 * HOUR;
  expect(await getCode(gate, createRefund({}))).toBe("ALLOWED");
  await expectReplayToPass(journal);
});

test("a denial names its clause, and an approval is bound to the context", async () => {
  const { gate, desk, signer, records } = await setUp(rules);
  const request = { action: "send_email", args: { to: "a@example.com" }, idempotencyKey: "1" };
  const send = (context) => withScope({ context }, () => gate.decide(request));
  expect(await send({ email: "b@example.com" })).toMatchObject({
    code: "CONDITION_NOT_MET",
    clause: "own_customer",
  });
  await desk.approve((await send({ email: "a@example.com" })).id, signer);
  expect((await send({ email: "a@example.com", tier: 1 })).code).toBe("APPROVAL_MISMATCH");
  expect((await send({ email: "a@example.com" })).code).toBe("APPROVED");
  expect(JSON.stringify(await records())).not.toContain("@example.com");
});

test("a pattern yields to the passport, and the tool's name is not recorded", async () => {
  const { gate, records, journal } = await setUp(rules);
  const call = (action, path) => getCode(gate, { action, args: { path } });
  expect(await call("read_file", "/srv/kb/a.md")).toBe("ALLOWED");
  for (const path of ["/srv/kb/../a", "/srv/kb2/a", "a.md"])
    expect(await call("read_file", path)).toBe("CONDITION_NOT_MET");
  expect(await call("delete_file", "/srv/kb/a.md")).toBe("ACTION_NOT_LISTED");
  expect(JSON.stringify(await records())).not.toContain("read_file");
  await expectReplayToPass(journal);
});

test("a pattern's entry is found by a tool's name, and an approver sees that name", async () => {
  const entry = { ...base, irreversible: true };
  const { gate, desk } = await setUp({ actions: { "publish_*": entry }, limits: [] });
  expect([gate.getAction("publish_draft"), gate.getAction("read_draft")]).toEqual([entry, undefined]);
  await gate.decide({ action: "publish_draft", args: {} });
  expect((await desk.pending()).map(({ action }) => action)).toEqual(["publish_draft"]);
});

test("an order shows a currency meter's limit and spending in the same unit", async () => {
  const { gate, desk } = await setUp(rules);
  const { id } = await gate.orders.create({ tenant: "acme", limits: [{ meter: "eur", max: 30 }] });
  expect(await getCode(gate, { ...createRefund({ amount: "19.99" }), order: id })).toBe("ALLOWED");
  expect(await getCode(gate, { ...createRefund({ amount: "10.02" }), order: id })).toBe("LIMIT_EXCEEDED");
  for (const order of [await gate.orders.get(id), ...(await desk.orders())])
    expect(order.spent.eur).toBe(19.99);
});
