import { verifyJournal } from "@spanward/journal";
import { expect, onTestFinished, test, vi } from "vitest";
import { replayInspector } from "./index.ts";
import { baseMandate, captureRejection, createCredential, passport, setUp } from "./testing/setup.ts";

const DAILY_LIMIT = { meter: "eur_cents", max: 100, per: "day" };
const createHold = (amount, rest = {}) => ({ action: "hold_funds", args: { amount }, ...rest });
const getObservedCode = async (gate, request) => (await gate.decide(request)).observed.code;
const replayJournal = (journal) => verifyJournal({ journal, inspector: replayInspector() });

test("every tool runs, and the record has the verdict that it would have had", async () => {
  const { gate, desk, journal, records } = await setUp({}, { mode: "observe" });
  const calls = [
    [{ action: "lookup_customer", args: {} }, "allow", "ALLOWED"],
    [{ action: "delete_customer", args: { id: 1 } }, "deny", "ACTION_NOT_LISTED"],
    [createHold(50_001), "deny", "LIMIT_EXCEEDED"],
    [{ action: "charge_card", args: { amount: 5, currency: "eur" } }, "await_human", "APPROVAL_REQUIRED"],
    [{ action: "lookup_customer", args: { since: new Date(0) } }, "deny", "ARGUMENTS_INVALID"],
    [{ action: "lookup_customer", args: { id: 1 }, tenant: "" }, "deny", "REQUEST_INVALID"],
  ];
  for (const [request] of calls) {
    const tool = vi.fn();
    await gate.run(request, tool);
    expect(tool.mock.calls.map(([args]) => args)).toEqual([request.args]);
  }
  expect(await records("decision")).toMatchObject(
    calls.map(([, decision, code]) => ({ mode: "observe", decision, code })),
  );
  expect(await records("outcome")).toMatchObject(calls.map(() => ({ mode: "observe", outcome: "ok" })));
  expect(await desk.pending()).toEqual([]);
  expect(await desk.journal.listAttachments("previews")).toEqual([]);
  const { problem, notProved } = await replayJournal(journal);
  expect(problem).toBeNull();
  expect(notProved).toContainEqual(expect.stringMatching(/observe mode.*\(6\)/));
});

test("check, decide and requestApproval allow, and report the verdict; the call can be settled", async () => {
  const { gate, records } = await setUp({}, { mode: "observe" });
  const request = { action: "charge_card", args: { amount: 5, currency: "eur" } };
  const expected = {
    decision: "allow",
    code: "OBSERVED",
    mode: "observe",
    observed: { decision: "await_human" },
  };
  expect(await gate.check(request)).toMatchObject(expected);
  expect(await gate.requestApproval(request)).toMatchObject(expected);
  expect(await records("decision")).toEqual([]);
  expect(await gate.decide(request)).toMatchObject({ ...expected, seq: 2 });
  const { id } = await gate.decide({ action: "unlisted" });
  await gate.settle(id, "ok");
  await expect(gate.settle(id, "ok")).rejects.toMatchObject({ code: "DECISION_UNKNOWN" });
});

test("limits and keys are counted apart from enforced ones, also after a restart", async () => {
  const { gate, open, desk, journal } = await setUp({ limits: [DAILY_LIMIT] });
  await gate.decide(createHold(90, { idempotencyKey: "enforced" }));
  let observer = await open({ mode: "observe" });
  expect(await getObservedCode(observer, createHold(60, { idempotencyKey: "enforced" }))).toBe("ALLOWED");
  expect(await getObservedCode(observer, createHold(60))).toBe("LIMIT_EXCEEDED");
  await observer.close();
  observer = await open({ mode: "observe" });
  expect(await getObservedCode(observer, createHold(40, { idempotencyKey: "observed" }))).toBe("ALLOWED");
  expect(await getObservedCode(observer, createHold(0, { idempotencyKey: "observed" }))).toBe(
    "DUPLICATE_CALL",
  );
  expect(await getObservedCode(observer, createHold(1))).toBe("LIMIT_EXCEEDED");
  expect((await gate.decide(createHold(5, { idempotencyKey: "observed" }))).code).toBe("ALLOWED");
  expect([await gate.budgets(), await observer.budgets()]).toMatchObject([[{ spent: 95 }], [{ spent: 100 }]]);
  expect(await desk.listObservers()).toMatchObject([{ mandates: [{ budgets: [{ spent: 100 }] }] }]);
  expect(await desk.listUnsettledCalls()).toHaveLength(2);
  expect((await replayJournal(journal)).problem).toBeNull();
});

test("orders and suspensions decide the observed verdict, and an order's budget is not spent", async () => {
  const { gate, open, desk, signer, journal } = await setUp();
  const createOrder = async () =>
    (await gate.orders.create({ limits: [{ meter: "eur_cents", max: 10 }] })).id;
  const earlier = await createOrder();
  await desk.suspend("payments", signer);
  const observer = await open({ mode: "observe" });
  expect(await getObservedCode(observer, createHold(1))).toBe("AGENT_SUSPENDED");
  await desk.resume("payments", signer);
  for (const order of [earlier, await createOrder()]) {
    expect(await getObservedCode(observer, createHold(10, { order }))).toBe("ALLOWED");
    expect(await getObservedCode(observer, createHold(1, { order }))).toBe("LIMIT_EXCEEDED");
    expect((await gate.decide(createHold(10, { order }))).code).toBe("ALLOWED");
    await desk.stop(order, signer);
    expect(await getObservedCode(observer, createHold(0, { order }))).toBe("ORDER_STOPPED");
  }
  expect((await replayJournal(journal)).problem).toBeNull();
});

test("observed documents do not come into force, and can be enforced later", async () => {
  const { gate, open, desk, mandate, journal, records } = await setUp({}, { mode: "observe" });
  expect([await desk.agents(), await records("documents")]).toEqual([[], []]);
  const enforcing = await open({ mode: "enforce" });
  const stricter = {
    mandate: { ...mandate, limits: [DAILY_LIMIT] },
    passport: { ...passport, version: "2.0.0" },
  };
  const observer = await open(stricter);
  expect(await getObservedCode(observer, createHold(101))).toBe("LIMIT_EXCEEDED");
  expect(await getObservedCode(gate, createHold(101))).toBe("ALLOWED");
  expect((await enforcing.decide(createHold(101))).code).toBe("ALLOWED");
  expect(await records("documents")).toHaveLength(1);
  const promoted = await open({ ...stricter, mode: "enforce" });
  expect((await promoted.decide(createHold(1))).code).toBe("LIMIT_EXCEEDED");
  expect((await replayJournal(journal)).problem).toBeNull();
});

test("a credential is withheld where the system check fails, even behind an earlier denial", async () => {
  const callApi = {
    system_from: "/url",
    systems: ["api.stripe.com"],
    credential: "stripe",
    irreversible: false,
    when: "args.isAllowed",
  };
  const { gate } = await setUp(
    { actions: { ...baseMandate.actions, call_api: callApi } },
    { mode: "observe" },
  );
  const { id: order } = await gate.orders.create({ tenant: "acme", systems: ["*.example.com"] });
  const hasCredential = (request) =>
    gate.run(
      { action: "call_api", tenant: "acme", ...request },
      (_, { credential }) => credential !== undefined,
    );
  const [listed, unlisted] = ["https://api.stripe.com/", "https://other.test/"];
  expect(await hasCredential({ args: { url: listed, isAllowed: false } })).toBe(true);
  expect(await hasCredential({ action: "lookup_customer", args: { since: new Date(0) } })).toBe(true);
  for (const request of [
    { args: { url: unlisted, isAllowed: true } },
    { args: { url: unlisted, isAllowed: false } },
    { args: { isAllowed: true } },
    { args: { url: unlisted, since: new Date(0) } },
    { args: { url: listed, isAllowed: true }, order },
    { action: "lookup_customer", tenant: "" },
    { action: "lookup_customer", tenant: "stranger" },
    { action: "unlisted" },
  ])
    expect(await hasCredential(request)).toBe(false);
});

test("results and errors are scrubbed, also of an unlisted tool", async () => {
  const { gate } = await setUp({}, { mode: "observe" });
  const result = await gate.run({ action: "charge_card", args: {}, tenant: "acme" }, (_, { credential }) => ({
    id: credential,
    card: "x",
  }));
  expect(result).toEqual({ id: expect.stringContaining("[REDACTED") });
  const password = createCredential("other");
  expect(await gate.run({ action: "unlisted" }, () => ({ password }))).toEqual({
    password: expect.stringContaining("[REDACTED"),
  });
  const error = await captureRejection(
    gate.run({ action: "unlisted" }, () => Promise.reject(new Error(`password=${password}`))),
  );
  expect(error.message).toMatch(/^password=\[REDACTED/);
});

test("a tool runs when its verdict cannot be recorded", async () => {
  const { gate } = await setUp({}, { mode: "observe" });
  await gate.close();
  expect(await gate.run(createHold(1), () => "done")).toBe("done");
  expect(await getObservedCode(gate, createHold(1))).toBe("JOURNAL_FAILED");
});

test("only the option selects the mode", async () => {
  vi.stubEnv("SPANWARD_MODE", "observe");
  onTestFinished(() => vi.unstubAllEnvs());
  const { gate, open, mandate } = await setUp();
  expect(gate.mode).toBe("enforce");
  await expect(open({ mode: "Observe" })).rejects.toMatchObject({ code: "OPTION_INVALID" });
  await expect(open({ mandate: { ...mandate, mode: "observe" } })).rejects.toMatchObject({
    code: "DOCUMENT_INVALID",
  });
});
