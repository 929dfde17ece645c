import { verifyJournal } from "@spanward/journal";
import { Writer } from "@spanward/journal/writer/writer";
import { expect, onTestFinished, test, vi } from "vitest";
import { replayInspector } from "../index.ts";
import { HOUR, MINUTE } from "../state/time.ts";
import { setUp } from "../testing/setup.ts";
import { DENIAL_BURST } from "./denial-limiter.ts";

const createCharge = (idempotencyKey, changes = {}) => ({
  action: "charge_card",
  args: { amount: 5, currency: "eur" },
  tenant: "acme",
  idempotencyKey,
  ...changes,
});

test("a rejected call is denied under any key until its request would have expired", async () => {
  const { gate, desk, signer, time, journal } = await setUp();
  await desk.reject((await gate.decide(createCharge("first"))).id, signer);
  time.now += HOUR - 1;
  const reordered = { args: { currency: "eur", amount: 5 } };
  for (const method of ["check", "decide", "requestApproval"])
    for (const call of [createCharge("second"), createCharge(undefined), createCharge("third", reordered)])
      expect((await gate[method](call)).code).toBe("APPROVAL_REJECTED");
  expect(await desk.pending()).toEqual([]);
  for (const changes of [{ tenant: "globex" }, { args: { amount: 6, currency: "eur" } }])
    expect((await gate.decide(createCharge(undefined, changes))).decision).toBe("await_human");
  time.now += 1;
  expect((await gate.decide(createCharge("fourth"))).decision).toBe("await_human");
  expect((await verifyJournal({ journal, inspector: replayInspector() })).problem).toBeNull();
});

test("a flood of denials is recorded as counts, and hides no other denial", async () => {
  const { gate, time, journal, records } = await setUp();
  const decide = (tenant, action = "unlisted") => gate.decide({ action, tenant });
  const flood = await Promise.all(Array.from({ length: DENIAL_BURST + 500 }, () => decide("noisy")));
  expect(new Set(flood.map(({ code }) => code))).toEqual(new Set(["ACTION_NOT_LISTED"]));
  expect(await records("decision")).toHaveLength(DENIAL_BURST);
  const others = [await decide("quiet"), await decide("noisy", "hold_funds")];
  time.now += MINUTE;
  for (const denial of [...others, await decide("noisy")]) expect(denial).toHaveProperty("seq");
  await gate.close();
  expect(await records("denials")).toMatchObject([{ code: "ACTION_NOT_LISTED", count: 500 }]);
  expect((await verifyJournal({ journal, inspector: replayInspector() })).problem).toBeNull();
});

test("a preview is masked while the process does not hold the journal's lock", async () => {
  const transact = vi.spyOn(Writer.prototype, "transact");
  onTestFinished(() => transact.mockRestore());
  const { gate, desk } = await setUp();
  const { store } = transact.mock.contexts[0];
  const [lock, commit] = [store.lock.bind(store), store.commit.bind(store)];
  let isLocked = false;
  store.lock = () => {
    isLocked = true;
    return lock();
  };
  store.commit = async (batch) => {
    await commit(batch);
    isLocked = false;
  };
  const lockStates = [];
  const maskValue = gate.masker.value.bind(gate.masker);
  vi.spyOn(gate.masker, "value").mockImplementation((...args) => {
    lockStates.push(isLocked);
    return maskValue(...args);
  });
  const calls = ["a", "b", "c"].map((key) => gate.decide(createCharge(key)));
  await Promise.all([...calls, gate.decide({ action: "lookup_customer" })]);
  expect(new Set(lockStates)).toEqual(new Set([false]));
  expect((await desk.pending()).map(({ args }) => args.amount)).toEqual([5, 5, 5]);
});
