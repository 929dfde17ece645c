import { verifyJournal } from "@spanward/journal";
import fc from "fast-check";
import { expect, test } from "vitest";
import { replayInspector } from "./index.ts";
import { gateFold } from "./state/fold.ts";
import { HOUR, MINUTE } from "./state/time.ts";
import { setUpApprovers } from "./testing/approvers.ts";

const MAX_DAILY_CENTS = 2600;
const MAX_HOURLY_CALLS = 3;
const RULES = {
  approvals: { expire_after_seconds: 86_400 },
  limits: [
    { meter: "eur_cents", max: MAX_DAILY_CENTS, per: "day", each: "tenant" },
    { meter: "calls", max: MAX_HOURLY_CALLS, within: "1h", each: ["tenant", "/customer"] },
  ],
};

const call = fc.record({
  tenant: fc.constantFrom("acme", "globex"),
  amount: fc.constantFrom(30, 30, 500, 1100),
  customer: fc.constantFrom("a", "a", "a", "b"),
});
const step = fc.oneof(
  { weight: 7, arbitrary: fc.record({ call }) },
  {
    weight: 6,
    arbitrary: fc.record({
      signer: fc.constantFrom("first", "first", "second", "outsider"),
      index: fc.nat(),
    }),
  },
  { weight: 1, arbitrary: fc.record({ rejects: fc.constant(true), index: fc.nat() }) },
  { weight: 5, arbitrary: fc.record({ repeats: fc.constant(true), index: fc.nat() }) },
  { weight: 2, arbitrary: fc.record({ releases: fc.constant(true), index: fc.nat() }) },
  { weight: 1, arbitrary: fc.record({ waitMs: fc.constant(23 * MINUTE) }) },
  { weight: 1, arbitrary: fc.record({ restarts: fc.constant(true) }) },
);

const getRequiredCount = ({ amount }) => (amount <= 50 ? 0 : amount <= 1000 ? 1 : 2);

/** A reference implementation of one set of budgets and keys. It shares no code with the gate. */
class Ledger {
  entries = [];

  findDenial(call, now) {
    if (this.entries.some((entry) => entry.call === call)) return "DUPLICATE_CALL";
    const counted = this.entries.filter((entry) => !entry.isReleased && entry.call.tenant === call.tenant);
    const cents = counted.reduce((sum, entry) => sum + entry.call.amount, call.amount);
    const recent = counted.filter(
      (entry) => entry.call.customer === call.customer && now - entry.time < HOUR,
    );
    return cents > MAX_DAILY_CENTS || recent.length >= MAX_HOURLY_CALLS ? "LIMIT_EXCEEDED" : undefined;
  }
}

async function runScenario(steps, cover) {
  const fixture = await setUpApprovers(RULES);
  const { desk, time, open } = fixture;
  const openGates = async () => [await open(), await open({ mode: "observe" })];
  let [gate, observer] = await openGates();
  const [enforced, observed] = [new Ledger(), new Ledger()];
  const calls = [];
  /** By call: the request's id, the names of its signers, and whether it was rejected. */
  const requests = new Map();
  const getErrorCode = (promise) =>
    promise.then(
      () => "OK",
      ({ code }) => code,
    );

  function getExpectedCode(call) {
    const request = requests.get(call);
    const denial = enforced.findDenial(call, time.now);
    if (denial || getRequiredCount(call) === 0) return denial ?? "ALLOWED";
    if (request?.isRejected) return "APPROVAL_REJECTED";
    if (request) return request.signers.size < getRequiredCount(call) ? "APPROVAL_REQUIRED" : "APPROVED";
    return "APPROVAL_REQUIRED";
  }

  async function decide(call) {
    const { tenant, amount, customer } = call;
    const index = calls.indexOf(call);
    const request = {
      action: "refund",
      tenant,
      args: { amount, customer, index },
      idempotencyKey: `${index}`,
    };
    const observedDenial = observed.findDenial(call, time.now);
    const observedCode = observedDenial ?? (getRequiredCount(call) > 0 ? "APPROVAL_REQUIRED" : "ALLOWED");
    expect((await observer.decide(request)).observed.code).toBe(observedCode);
    if (!observedDenial) observed.entries.push({ call, time: time.now });
    cover(`observed ${observedCode}`);

    const expectedCode = getExpectedCode(call);
    const { id, code, decision } = await gate.decide(request);
    expect(code).toBe(expectedCode);
    cover(code === "APPROVED" ? `APPROVED by ${getRequiredCount(call)}` : code);
    if (decision === "allow") enforced.entries.push({ call, id, time: time.now });
    if (decision === "await_human" && !requests.has(call))
      requests.set(call, { id, call, signers: new Set() });
    if (decision !== "await_human" && !requests.get(call)?.isRejected) requests.delete(call);
  }

  async function approve(request, signer) {
    const refusal =
      signer === "outsider" ? "APPROVER_NOT_IN_GROUP" : request.signers.has(signer) && "ALREADY_APPROVED";
    expect(await getErrorCode(desk.approve(request.id, fixture[signer]))).toBe(refusal || "OK");
    if (refusal) return cover(refusal);
    request.signers.add(signer);
    await decide(request.call);
  }

  for (const { call, signer, rejects, repeats, releases, waitMs, restarts, index } of steps) {
    const select = (items) => items[index % items.length];
    const pending = select([...requests.values()].filter(({ isRejected }) => !isRejected));
    const entry = select(enforced.entries);
    if (call) await decide(calls[calls.push({ ...call }) - 1]);
    if (repeats && calls.length > 0) await decide(select(calls));
    if (signer && pending) await approve(pending, signer);
    if (rejects && pending) {
      await desk.reject(pending.id, fixture.outsider);
      pending.isRejected = true;
      await decide(pending.call);
    }
    if (releases && entry) {
      const expectedCode = entry.isReleased ? "NOT_RELEASABLE" : "OK";
      expect(await getErrorCode(desk.release(entry.id, fixture.first))).toBe(expectedCode);
      cover(`release ${expectedCode}`);
      entry.isReleased = true;
    }
    if (waitMs) time.now += waitMs;
    if (restarts) {
      await Promise.all([gate.close(), observer.close()]);
      [gate, observer] = await openGates();
    }
  }

  expect(
    (await verifyJournal({ journal: fixture.journal, inspector: replayInspector() })).problem,
  ).toBeNull();
  // A snapshot taken at any record leads to the same state as folding them all.
  let [folded, restored] = [gateFold.initial(gate.journalId), gateFold.initial(gate.journalId)];
  for (const record of await fixture.records()) {
    gateFold.apply(folded, record);
    gateFold.apply(restored, record);
    restored = gateFold.load(gateFold.save(restored));
  }
  expect(JSON.parse(gateFold.save(restored))).toEqual(JSON.parse(gateFold.save(folded)));
  await Promise.all([desk, fixture.gate, gate, observer].map((opened) => opened.close()));
}

test("with thresholds, releases, restarts and an observer of the same calls, every verdict equals the model's", async () => {
  const counts = new Map();
  const cover = (situation) => void counts.set(situation, (counts.get(situation) ?? 0) + 1);
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 90, maxLength: 90 }), (steps) => runScenario(steps, cover)),
    { seed: 20_270_108, numRuns: 8, endOnFailure: true },
  );
  // Asserts that the generated runs cover each situation under test.
  expect(counts.size).toBe(15);
  expect([...counts].filter(([, count]) => count < 3)).toEqual([]);
});
