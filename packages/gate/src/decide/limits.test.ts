import { rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { withScope } from "../index.ts";
import { captureRejection, setUp } from "../testing/setup.ts";

const createLimits = (max, per, each) => ({ limits: [{ meter: "eur_cents", max, per, each }] });
const decideHold = async (gate, amount, scope) =>
  (await gate.decide({ action: "hold_funds", args: { amount }, ...scope })).code;

test("of five concurrent calls for the remaining budget, exactly one runs", async () => {
  const { gate, open } = await setUp(createLimits(10, "mandate"));
  await decideHold(gate, 8);
  const run = vi.fn();
  const tools = [gate, await open()].map((each) => each.tool("hold_funds", run));
  await Promise.allSettled([0, 1, 0, 1, 0].map((index) => tools[index]({ amount: 2 })));
  expect(run).toHaveBeenCalledOnce();
});

test.each([
  ["minute", "2027-06-15T12:01:00Z"],
  ["hour", "2027-06-15T13:00:00Z"],
  ["day", "2027-06-16T00:00:00Z"],
  ["month", "2027-07-01T00:00:00Z"],
])(
  "a limit per %s renews at %s, and a backward clock step does not reopen a window",
  async (per, renewal) => {
    const { gate, time } = await setUp(createLimits(10, per));
    await decideHold(gate, 10);
    time.now = Date.parse(renewal) - 1;
    expect((await gate.decide({ action: "hold_funds", args: { amount: 1 } })).reason).toContain(
      `until ${new Date(renewal).toISOString()}`,
    );
    time.now += 1;
    expect(await decideHold(gate, 10)).toBe("ALLOWED");
    for (const step of [-1, -40 * 86_400_000]) {
      time.now += step;
      expect(await decideHold(gate, 1)).toBe("LIMIT_EXCEEDED");
    }
  },
);

test("a new limit counts earlier spending under the same mandate id", async () => {
  const { gate, open, mandate } = await setUp({ limits: [] });
  await decideHold(gate, 7, { tenant: "acme" });
  await gate.close();
  const updatedGate = await open({ mandate: { ...mandate, ...createLimits(10, "day", "tenant") } });
  expect([
    await decideHold(updatedGate, 4, { tenant: "acme" }),
    await decideHold(updatedGate, 10, { tenant: "globex" }),
  ]).toEqual(["LIMIT_EXCEEDED", "ALLOWED"]);
  const other = await open({
    mandate: { ...mandate, ...createLimits(10, "day", "tenant"), id: "payments-us" },
  });
  expect(await decideHold(other, 10, { tenant: "acme" })).toBe("ALLOWED");
});

test("a limit for each tenant or order denies a call that has none, if the call spends that meter", async () => {
  const byTenant = (await setUp(createLimits(10, "day", "tenant"))).gate;
  expect(await decideHold(byTenant, 0)).toBe("TENANT_REQUIRED");
  expect((await byTenant.decide({ action: "lookup_customer" })).code).toBe("ALLOWED");
  expect(await decideHold((await setUp(createLimits(10, "order"))).gate, 0)).toBe("ORDER_REQUIRED");
  expect(await decideHold((await setUp(createLimits(10, "day", "order"))).gate, 0)).toBe("ORDER_REQUIRED");
});

test("the calls meter counts allowed calls, but neither checks nor denials", async () => {
  const { gate } = await setUp({ limits: [{ meter: "calls", max: 1, per: "minute" }] });
  await gate.check({ action: "lookup_customer" });
  expect([await decideHold(gate, -1), await decideHold(gate, 1), await decideHold(gate, 1)]).toEqual([
    "AMOUNT_INVALID",
    "ALLOWED",
    "LIMIT_EXCEEDED",
  ]);
});

test("a meter may have a fixed amount, and any name", async () => {
  const actions = {
    send: { system: "api.stripe.com", irreversible: false, spends: { constructor: 2, toJSON: "/n/0" } },
  };
  const { gate } = await setUp({ actions, limits: [{ meter: "constructor", max: 3, per: "day" }] });
  const send = async () => (await gate.decide({ action: "send", args: { n: [1] } })).code;
  expect([await send(), await send()]).toEqual(["ALLOWED", "LIMIT_EXCEEDED"]);
});

describe("outcomes", () => {
  test("a failed call is not refunded, and a call with no outcome is listed as unsettled", async () => {
    const { gate, desk } = await setUp(createLimits(10, "day"));
    await captureRejection(gate.tool("hold_funds", () => Promise.reject(new Error("down")))({ amount: 6 }));
    const { id } = await gate.decide({ action: "hold_funds", args: { amount: 4 } });
    expect(await desk.listUnsettledCalls()).toMatchObject([{ id, amounts: { eur_cents: 4 } }]);
    await gate.settle(id, "error");
    expect(await desk.listUnsettledCalls()).toEqual([]);
    expect(await gate.budgets()).toMatchObject([{ spent: 10, left: 0 }]);
  });

  test("settle accepts only the tenant's own allowed call, only once, and never as not_started", async () => {
    const { gate } = await setUp();
    const { id } = await gate.decide({ action: "lookup_customer", tenant: "acme" });
    const denied = await gate.decide({ action: "unlisted" });
    await expect(gate.settle(id, "not_started")).rejects.toMatchObject({ code: "OPTION_INVALID" });
    await expect(gate.settle(denied.id, "ok")).rejects.toMatchObject({ code: "DECISION_UNKNOWN" });
    await expect(withScope({ tenant: "globex" }, () => gate.settle(id, "ok"))).rejects.toMatchObject({
      code: "DECISION_UNKNOWN",
    });
    await gate.settle(id, "ok");
    await expect(gate.settle(id, "ok")).rejects.toMatchObject({ code: "DECISION_UNKNOWN" });
  });

  test("a call can be refunded or settled after 7,000 later unsettled calls", async () => {
    let resolveCredential;
    const credentials = { get: () => new Promise((resolve) => (resolveCredential = resolve)) };
    const { gate } = await setUp({ limits: [{ meter: "calls", max: 10_000, per: "day" }] }, { credentials });
    const decideHold = () => gate.decide({ action: "hold_funds", args: { amount: 1 } });
    const rejection = captureRejection(gate.tool("lookup_customer", () => {})({}));
    const [first] = await Promise.all(Array.from({ length: 7000 }, decideHold));
    resolveCredential(undefined);
    await rejection;
    expect(await gate.budgets()).toMatchObject([{ spent: 7000 }]);
    await gate.settle(first.id, "ok");
  });

  test("beyond the limit of unsettled calls, a lost refund warns and a late outcome throws", async () => {
    const warn = vi.spyOn(process, "emitWarning").mockImplementation(() => {});
    onTestFinished(() => warn.mockRestore());
    let resolveCredential;
    const credentials = { get: () => new Promise((resolve) => (resolveCredential = resolve)) };
    const { gate } = await setUp({ limits: [] }, { credentials });
    vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
    onTestFinished(() => vi.useRealTimers());
    const decideHold = () => gate.decide({ action: "hold_funds", args: { amount: 1 } });
    const rejection = captureRejection(gate.tool("lookup_customer", () => {})({}));
    const { id } = await decideHold();
    for (let batch = 0; batch < 25; batch++) await Promise.all(Array.from({ length: 2500 }, decideHold));
    resolveCredential(undefined);
    await rejection;
    expect(warn).toHaveBeenCalledWith(expect.stringContaining("50,000"), { code: "SPANWARD_REFUND_LOST" });
    await expect(gate.settle(id, "ok")).rejects.toThrow("about 50,000");
  });

  test("a refund does not reduce a later window's usage", async () => {
    const spends = { eur_cents: "/amount" };
    const actions = {
      hold_funds: { system: "api.stripe.com", irreversible: false, spends },
      slow: { system: "api.stripe.com", irreversible: false, spends, credential: "stripe" },
    };
    const get = async () => {
      time.now += 60_000;
      await decideHold(gate, 10);
    };
    const { gate, time } = await setUp({ actions, ...createLimits(10, "minute") }, { credentials: { get } });
    expect((await captureRejection(gate.tool("slow", vi.fn())({ amount: 10 }))).code).toBe(
      "CREDENTIAL_MISSING",
    );
    expect(await decideHold(gate, 1)).toBe("LIMIT_EXCEEDED");
  });
});

describe("when the journal fails", () => {
  test("the call is denied and the tool does not run", async () => {
    const { gate, journal } = await setUp();
    const run = vi.fn();
    rmSync(join(journal, "journal.jsonl"));
    const denial = await captureRejection(gate.tool("lookup_customer", run)({}));
    expect(denial).toMatchObject({
      name: "GateDeniedError",
      code: "JOURNAL_FAILED",
      cause: { name: "JournalError" },
    });
    expect(run).not.toHaveBeenCalled();
  });

  test("a tool that has run still returns its result", async () => {
    const { gate, journal } = await setUp();
    const lookup = gate.tool("lookup_customer", () => {
      rmSync(join(journal, "journal.jsonl"));
      return "found";
    });
    expect(await lookup({})).toBe("found");
  });

  test("a closed gate denies", async () => {
    const { gate } = await setUp();
    await gate.close();
    for (const method of [gate.check, gate.decide, gate.requestApproval])
      expect((await method({ action: "lookup_customer" })).decision).toBe("deny");
  });

  test("a missing journal is not recreated without create", async () => {
    const { gate, journal, open } = await setUp();
    await gate.close();
    rmSync(journal, { recursive: true });
    await expect(open({ create: undefined })).rejects.toMatchObject({ name: "JournalError" });
  });
});
