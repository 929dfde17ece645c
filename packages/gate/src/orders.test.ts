import { expect, test } from "vitest";
import { withScope } from "./index.ts";
import { captureRejection, setUp } from "./testing/setup.ts";

const createHold = (amount) => ({ action: "hold_funds", args: { amount } });
const createFetch = (url) => ({ action: "fetch_page", args: { url } });

async function setUpOrder(newOrder, changes) {
  const fixture = await setUp(changes);
  const { id } = await fixture.gate.orders.create({ tenant: "acme", ...newOrder });
  const getCode = async (call, tenant = "acme") =>
    (await withScope({ tenant, order: id }, () => fixture.gate.decide(call))).code;
  return { ...fixture, id, getCode };
}

test("an order narrows actions, systems and limits", async () => {
  const { getCode, gate, id } = await setUpOrder({
    actions: ["hold_funds", "fetch_page"],
    systems: ["API.stripe.com"],
    limits: [{ meter: "eur_cents", max: 10 }],
  });
  expect(await getCode({ action: "lookup_customer" })).toBe("ACTION_NOT_IN_ORDER");
  expect([
    await getCode(createFetch("https://a.example.com/")),
    await getCode(createFetch("https://api.stripe.com/")),
  ]).toEqual(["SYSTEM_NOT_IN_ORDER", "ALLOWED"]);
  expect([await getCode(createHold(6)), await getCode(createHold(5)), await getCode(createHold(4))]).toEqual([
    "ALLOWED",
    "LIMIT_EXCEEDED",
    "ALLOWED",
  ]);
  expect((await gate.orders.get(id)).spent).toEqual({ calls: 3, eur_cents: 10 });
});

test("an order cannot widen the mandate", async () => {
  const limits = [
    { meter: "eur_cents", max: 5, per: "call" },
    { meter: "eur_cents", max: 100, per: "order" },
  ];
  const { gate, getCode } = await setUpOrder({ limits: [{ meter: "eur_cents", max: 100 }] }, { limits });
  expect(await getCode(createHold(6))).toBe("LIMIT_EXCEEDED");
  const excessiveOrder = {
    actions: ["refund"],
    systems: ["other.test"],
    limits: [
      { meter: "eur_cents", max: 101 },
      { meter: "usd", max: 1 },
    ],
  };
  const { code: errorCode, message } = await captureRejection(gate.orders.create(excessiveOrder));
  expect(errorCode).toBe("ORDER_INVALID");
  expect(message.split("\n").map((line) => line.split(": ")[1])).toEqual([
    "actions[0]",
    "systems[0]",
    "limits[0].max",
    "limits[1].meter",
  ]);
});

test("a limit per order is counted separately for each order", async () => {
  const { gate, getCode } = await setUpOrder({}, { limits: [{ meter: "eur_cents", max: 10, per: "order" }] });
  expect([await getCode(createHold(10)), await getCode(createHold(1))]).toEqual([
    "ALLOWED",
    "LIMIT_EXCEEDED",
  ]);
  expect((await gate.decide({ ...createHold(10), order: (await gate.orders.create()).id })).code).toBe(
    "ALLOWED",
  );
});

test("another tenant, or another mandate, cannot use, see or close an order", async () => {
  const { gate, getCode, id, open, mandate } = await setUpOrder();
  expect(await getCode(createHold(1), "globex")).toBe("ORDER_UNKNOWN");
  await withScope({ tenant: "globex" }, async () => {
    expect([await gate.orders.get(id), await gate.orders.list()]).toEqual([undefined, []]);
    await expect(gate.orders.close(id)).rejects.toMatchObject({ code: "ORDER_UNKNOWN" });
    await expect(gate.orders.create({ tenant: "acme" })).rejects.toMatchObject({ code: "ORDER_INVALID" });
  });
  const other = await open({ mandate: { ...mandate, id: "payments-us" } });
  expect((await other.decide({ ...createHold(1), tenant: "acme", order: id })).code).toBe("ORDER_UNKNOWN");
  expect(await gate.orders.list()).toMatchObject([{ id, status: "open" }]);
});

test.each([
  ["closed", "ORDER_CLOSED", ({ gate, id }) => gate.orders.close(id)],
  ["stopped", "ORDER_STOPPED", ({ desk, id, signer }) => desk.stop(id, signer)],
  [
    "expired",
    "ORDER_EXPIRED",
    ({ time }) => Object.assign(time, { now: Date.parse("2027-06-16T00:00:00Z") }),
  ],
])("an order that is %s denies from then on", async (status, denial, end) => {
  const fixture = await setUpOrder({ validUntil: "2027-06-16T02:00:00+02:00" });
  expect(await fixture.getCode(createHold(1))).toBe("ALLOWED");
  await end(fixture);
  expect(await fixture.getCode(createHold(1))).toBe(denial);
  expect((await fixture.gate.orders.close(fixture.id)).status).toBe(status);
});
