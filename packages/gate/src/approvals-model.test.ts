import { verifyJournal } from "@spanward/journal";
import fc from "fast-check";
import { expect, test } from "vitest";
import { replayInspector } from "./index.ts";
import { gateFold } from "./state/fold.ts";
import { setUp } from "./testing/setup.ts";

const LIMITS = [
  { meter: "eur_cents", max: 20, per: "minute" },
  { meter: "eur_cents", max: 25, per: "day", each: "tenant" },
  { meter: "calls", max: 10, per: "month" },
];
const WINDOW_PREFIX_LENGTH = { minute: 16, day: 10, month: 7 };

const call = fc.record({
  action: fc.constantFrom("hold_funds", "charge_card", "charge_card", "charge_card"),
  tenant: fc.constantFrom("acme", "globex", "stranger"),
  amount: fc.constantFrom(3, 7),
  idempotencyKey: fc.constantFrom("a", "b", "c", undefined),
});
const step = fc.oneof(
  { weight: 5, arbitrary: fc.record({ calls: fc.array(call, { minLength: 1, maxLength: 4 }) }) },
  {
    weight: 4,
    arbitrary: fc.record({
      operatorAction: fc.constantFrom("approve", "approve", "reject"),
      pendingIndex: fc.nat(),
    }),
  },
  { weight: 3, arbitrary: fc.record({ repeat: fc.nat() }) },
  {
    weight: 2,
    arbitrary: fc.record({
      clock: fc.constantFrom(-86_400_000, -45_000, 45_000, 45_000, 3_600_000, 20 * 86_400_000),
    }),
  },
  { weight: 1, arbitrary: fc.record({ restart: fc.constantFrom(0, 1) }) },
);

test("under any interleaving of calls, approvals, restarts and clock steps, limits and approvals are enforced and replay succeeds", async () => {
  const totals = { executed: 0, approvedRuns: 0, limited: 0 };
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 40, maxLength: 40 }), async (steps) => {
      const { gate, open, desk, signer, time, journal, records } = await setUp({ limits: LIMITS });
      const gates = [gate, await open()];
      const executed = [];
      const pendingRequests = [];
      const approved = new Map();

      const attemptCall = async (request, index) => {
        const { amount, ...rest } = request;
        const run = (args, { id }) => executed.push({ ...request, amount: args.amount, id });
        const error = await gates[index % 2]
          .run({ ...rest, args: { amount, currency: "eur" }, approval: "defer" }, run)
          .catch((error) => error);
        if (error.name === "ApprovalPendingError")
          pendingRequests.push({ ...request, idempotencyKey: error.idempotencyKey });
        if (error.code === "LIMIT_EXCEEDED") totals.limited++;
      };

      for (const { calls, operatorAction, pendingIndex, repeat, clock, restart } of steps) {
        if (calls) await Promise.all(calls.map(attemptCall));
        if (repeat !== undefined)
          await Promise.all(
            pendingRequests
              .slice(-1 - (repeat % 12))
              .flatMap((request) => [request, request])
              .map(attemptCall),
          );
        if (clock) time.now += clock;
        if (restart !== undefined) {
          await gates[restart].close();
          gates[restart] = await open();
        }
        const pending = operatorAction ? await desk.pending() : [];
        if (pending.length > 0) {
          const selected = pending[pendingIndex % pending.length];
          await desk[operatorAction](selected.id, signer);
          if (operatorAction === "approve") approved.set(selected.id, selected);
        }
      }

      const history = await records();
      const allowedAt = new Map(
        history.filter(({ decision }) => decision === "allow").map(({ id, ts }) => [id, ts]),
      );
      for (const { meter, max, per, each } of LIMITS) {
        const sums = new Map();
        for (const { id, tenant, amount } of executed) {
          const window = `${allowedAt.get(id).slice(0, WINDOW_PREFIX_LENGTH[per])} ${each && tenant}`;
          sums.set(window, (sums.get(window) ?? 0) + (meter === "calls" ? 1 : amount));
        }
        expect(Math.max(0, ...sums.values())).toBeLessThanOrEqual(max);
      }
      for (const { id, tenant, amount } of executed.filter(({ action }) => action === "charge_card")) {
        expect(approved.get(id)).toMatchObject({ tenant, args: { amount } });
        approved.delete(id);
        totals.approvedRuns++;
      }
      expect(await verifyJournal({ journal, inspector: replayInspector() })).toMatchObject({ ok: true });

      // A snapshot taken at any record leads to the same state as folding them all.
      const foldHistory = (restore) =>
        history.reduce((state, record) => {
          gateFold.apply(state, record);
          return restore(state);
        }, gateFold.initial(gate.journalId));
      expect(gateFold.save(foldHistory((state) => gateFold.load(gateFold.save(state))))).toBe(
        gateFold.save(foldHistory((state) => state)),
      );
      totals.executed += executed.length;
      await Promise.all([desk, ...gates].map((each) => each.close()));
    }),
    { seed: 20_270_102, numRuns: 20 },
  );
  // Asserts that the generated runs cover each situation under test.
  expect(Math.min(...Object.values(totals))).toBeGreaterThan(20);
});
