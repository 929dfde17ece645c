import { join } from "node:path";
import { verifyJournal } from "@spanward/journal";
import { expect, test } from "vitest";
import { createOperatorKey, replayInspector } from "../index.ts";
import { DAY } from "../state/time.ts";
import { captureRejection, setUp } from "../testing/setup.ts";

const LIMITS = [
  ...["minute", "day", "month", "mandate", "order"].map((per) => ({ meter: "eur_cents", max: 100, per })),
  { meter: "eur_cents", max: 100, per: "hour", each: "tenant" },
];
const createHold = (amount, rest = {}) => ({
  action: "hold_funds",
  args: { amount },
  tenant: "acme",
  ...rest,
});

test("a release refunds a settled call once in every limit, and its key stays used", async () => {
  const { gate, open, desk, signer, journal } = await setUp({ limits: LIMITS });
  const { id: order } = await gate.orders.create({ tenant: "acme" });
  const { id } = await gate.decide(createHold(70, { order, idempotencyKey: "invoice" }));
  await gate.settle(id, "error");
  await gate.decide(createHold(30, { order }));
  const releases = await Promise.allSettled([desk.release(id, signer), desk.release(id, signer)]);
  expect(releases.map(({ value, reason }) => value?.act ?? reason.code).sort()).toEqual([
    "NOT_RELEASABLE",
    "release",
  ]);
  const restarted = await open();
  const getCode = async (amount, idempotencyKey) =>
    (await restarted.decide(createHold(amount, { order, idempotencyKey }))).code;
  expect(await getCode(70, "invoice")).toBe("DUPLICATE_CALL");
  expect([await getCode(71), await getCode(70), await getCode(1)]).toEqual([
    "LIMIT_EXCEEDED",
    "ALLOWED",
    "LIMIT_EXCEEDED",
  ]);
  const { problem, notProved } = await verifyJournal({ journal, inspector: replayInspector() });
  expect(problem).toBeNull();
  expect(notProved).toContain("that calls which an operator released had no effect (1)");
});

test("releasing a call of an earlier window adds nothing to the current one", async () => {
  const { gate, desk, signer, time } = await setUp({
    limits: ["day", "mandate"].map((per) => ({ meter: "eur_cents", max: 100, per })),
  });
  const { id } = await gate.decide(createHold(60));
  time.now += 3 * DAY;
  await gate.decide(createHold(40));
  await desk.release(id, signer);
  expect(await gate.budgets()).toMatchObject([{ spent: 40 }, { spent: 40 }]);
  expect(await desk.listUnsettledCalls()).toHaveLength(1);
});

test("a call that is released while it fetches its credential is refunded once", async () => {
  const { open, desk, signer } = await setUp({ limits: [{ meter: "calls", max: 5, per: "day" }] });
  const get = async () => void (await desk.release((await desk.listUnsettledCalls())[0].id, signer));
  const gate = await open({ credentials: { get } });
  await gate.decide(createHold(1));
  expect((await captureRejection(gate.run({ action: "lookup_customer" }, () => {}))).code).toBe(
    "CREDENTIAL_MISSING",
  );
  expect(await gate.budgets()).toMatchObject([{ spent: 1 }]);
});

test("an approved call can be released after a repeat of it was denied", async () => {
  const { gate, desk, signer } = await setUp();
  const charge = { action: "charge_card", args: { amount: 1, currency: "eur" }, idempotencyKey: "invoice" };
  const { id } = await gate.decide(charge);
  await desk.approve(id, signer);
  await gate.decide(charge);
  expect(await gate.decide(charge)).toMatchObject({ id, code: "DUPLICATE_CALL" });
  expect((await desk.release(id, signer)).call.code).toBe("APPROVED");
  expect((await gate.decide(charge)).code).toBe("DUPLICATE_CALL");
});

test("only a listed operator releases, and only a call that has spent", async () => {
  const { gate, open, desk, signer, directory, records } = await setUp();
  const observer = await open({ mode: "observe" });
  const unspentCalls = [
    await gate.decide(createHold(-1)),
    await gate.decide({ action: "charge_card", args: { amount: 1, currency: "eur" } }),
    await observer.decide(createHold(1)),
    await captureRejection(gate.run({ action: "lookup_customer", tenant: "stranger" }, () => {})),
  ];
  for (const { id } of unspentCalls)
    await expect(desk.release(id, signer)).rejects.toMatchObject({ code: "NOT_RELEASABLE" });
  await expect(desk.release("unknown", signer)).rejects.toMatchObject({ code: "DECISION_UNKNOWN" });
  const { id } = await gate.decide(createHold(1));
  const key = await createOperatorKey(join(directory, "unlisted.pem"));
  await expect(desk.release(id, { key })).rejects.toMatchObject({ code: "OPERATOR_NOT_LISTED" });
  expect(await records("operator")).toEqual([]);
});
