import { expect, test, vi } from "vitest";
import { setUp } from "../testing/setup.ts";
import { HOUR, MINUTE } from "./time.ts";

vi.mock("./bounds.ts", () => ({
  BOUNDS: {
    fullRetentionCount: 20,
    keys: 40,
    openOrders: 5,
    unsettledCalls: 20,
    endedOrders: 4,
    guaranteedPerTenant: 2,
  },
}));

const createLookup = (tenant, idempotencyKey) => ({ action: "lookup_customer", tenant, idempotencyKey });
const repeat = (count, run) => Promise.all(Array.from({ length: count }, (_, index) => run(index)));

test("one tenant's keys neither evict nor block another's", async () => {
  const { gate, time } = await setUp();
  const getCode = async (tenant, key) => (await gate.decide(createLookup(tenant, key))).code;
  await getCode("quiet", "invoice");
  const codes = await repeat(41, (index) => getCode("noisy", `${index}`));
  expect(codes.slice(-2)).toEqual(["ALLOWED", "TOO_MANY_KEYS"]);
  expect(await getCode("quiet", "another")).toBe("ALLOWED");
  for (const stepMs of [HOUR + MINUTE, HOUR, HOUR]) {
    time.now += stepMs;
    expect(await getCode("quiet", "invoice")).toBe("DUPLICATE_CALL");
  }
  expect([await getCode("noisy", "39"), await getCode("noisy", "new")]).toEqual([
    "DUPLICATE_CALL",
    "ALLOWED",
  ]);
});

test("one tenant's unsettled calls do not evict another's", async () => {
  const { gate, desk } = await setUp();
  const { id } = await gate.decide(createLookup("quiet"));
  await repeat(200, () => gate.decide(createLookup("noisy")));
  expect((await desk.listUnsettledCalls()).length).toBeLessThan(25);
  await expect(gate.settle(id, "ok")).resolves.toBeUndefined();
});

test("one tenant's orders neither block nor evict another's", async () => {
  const { gate } = await setUp();
  const { orders } = gate;
  const open = await repeat(5, () => orders.create({ tenant: "noisy" }));
  await expect(orders.create({ tenant: "noisy" })).rejects.toMatchObject({ code: "TOO_MANY_ORDERS" });
  const { id } = await orders.create({ tenant: "quiet" });
  for (const order of [{ id }, ...open]) await orders.close(order.id);
  expect(await orders.get(open[0].id)).toBeUndefined();
  expect(await orders.get(id)).toMatchObject({ status: "closed" });
});
