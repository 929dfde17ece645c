import { verifyJournal } from "@spanward/journal";
import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { replayInspector } from "./index.ts";
import { gateFold } from "./state/fold.ts";
import { DAY, formatIsoTime, HOUR, MINUTE } from "./state/time.ts";
import { setUp } from "./testing/setup.ts";

// Small bounds, so that a noisy tenant exceeds them within a few calls.
vi.mock("./state/bounds.ts", () => ({
  BOUNDS: {
    fullRetentionCount: 25,
    keys: 30,
    openOrders: 5,
    unsettledCalls: 20,
    endedOrders: 4,
    guaranteedPerTenant: 2,
  },
}));

const YEAR = 365 * DAY;
/** The offset of each writer's clock from the true time. */
const SKEWS_MS = [0, 0, YEAR, 400 * DAY, -10 * MINUTE, -DAY, -YEAR];
/** The length of the prefix of an ISO time that names its window. */
const WINDOW_PREFIX_LENGTH = { minute: 16, day: 10, mandate: 0 };
const LAST_RELEASE = 3;

/** Each release is stricter than the one before. */
const createLimits = (release) => [
  { meter: "eur_cents", max: 20 - 2 * release, per: "minute" },
  { meter: "eur_cents", max: 40 - 5 * release, per: "day", each: "tenant" },
  { meter: "eur_cents", max: 220 - 10 * release, per: "mandate" },
];

const writerIndex = fc.constantFrom(0, 0, 0, 1, 1, 1, 2, 3, 4, 5, 6);
const payment = fc.record({
  writer: writerIndex,
  tenant: fc.constantFrom("acme", "globex"),
  amount: fc.constantFrom(3, 7),
  idempotencyKey: fc.constantFrom("a", "b", "c", undefined, undefined, undefined),
});
const step = fc.oneof(
  { weight: 10, arbitrary: fc.record({ payments: fc.array(payment, { minLength: 1, maxLength: 4 }) }) },
  { weight: 4, arbitrary: fc.record({ waitMs: fc.constantFrom(45_000, 45_000, 2 * HOUR, 2 * HOUR, DAY) }) },
  { weight: 2, arbitrary: fc.record({ restart: writerIndex, release: fc.nat(LAST_RELEASE) }) },
  { weight: 1, arbitrary: fc.record({ floodSize: fc.constant(32) }) },
);

/** A reference implementation of the expected verdicts, by the true time. It shares no code with the gate. */
class Model {
  release = 0;
  /** The latest recorded time that was not ahead. The spending of a clock that is ahead belongs there. */
  lastTrueTime;
  #payments = [];

  constructor(time) {
    this.lastTrueTime = time;
  }

  isDuplicate({ tenant, idempotencyKey }, trueTime) {
    return this.#payments.some(
      (paid) =>
        idempotencyKey &&
        paid.idempotencyKey === idempotencyKey &&
        paid.tenant === tenant &&
        trueTime - paid.time < DAY,
    );
  }

  findExceededLimits({ tenant, amount }, time) {
    return createLimits(this.release).filter(({ max, per, each }) => {
      const getWindow = (epochMs) => formatIsoTime(epochMs).slice(0, WINDOW_PREFIX_LENGTH[per]);
      const counted = this.#payments.filter(
        (paid) => getWindow(paid.time) === getWindow(time) && (!each || paid.tenant === tenant),
      );
      return counted.reduce((sum, paid) => sum + paid.amount, amount) > max;
    });
  }

  addPayment(payment, time) {
    this.#payments.push({ ...payment, time });
  }
}

async function runScenario(steps, hasSlowClocks, coverage) {
  const fixture = await setUp({ limits: createLimits(0) });
  const { time, desk } = fixture;
  const model = new Model(time.now);
  const skews = SKEWS_MS.map((skewMs) => (skewMs < 0 && !hasSlowClocks ? 0 : skewMs));
  const startWriter = async (index, release) => ({
    release,
    gate: await fixture.open({
      mandate: { ...fixture.mandate, limits: createLimits(release) },
      clock: () => time.now + skews[index],
    }),
  });
  const writers = await Promise.all(skews.map((_, index) => startWriter(index, 0)));
  const published = new Set([0]);
  let floodCount = 0;

  /** A release takes effect with its first decision, and only once. */
  function trackRelease({ release }) {
    if (!published.has(release)) model.release = release;
    else if (release !== model.release) coverage.onOldDocuments++;
    published.add(release);
  }

  async function pay(payment) {
    const { writer, amount, ...call } = payment;
    const decision = await writers[writer].gate.decide({ ...call, action: "hold_funds", args: { amount } });
    return { payment, ...decision };
  }

  function checkDecision({ payment, code }, recordTime) {
    trackRelease(writers[payment.writer]);
    // From a clock that is ahead, a new window is indistinguishable from a journal that was idle.
    const isAhead = recordTime > time.now;
    if (skews[payment.writer] === 0) expect(recordTime).toBe(time.now);
    if (!isAhead) model.lastTrueTime = Math.max(model.lastTrueTime, recordTime);
    const accountedTime = isAhead ? model.lastTrueTime : recordTime;
    const exceededLimits = model
      .findExceededLimits(payment, accountedTime)
      .filter(({ per }) => !isAhead || per === "mandate");
    const isDuplicate = model.isDuplicate(payment, model.lastTrueTime);
    const expectedCode = isDuplicate
      ? "DUPLICATE_CALL"
      : exceededLimits.length > 0
        ? "LIMIT_EXCEEDED"
        : "ALLOWED";
    if (code === "ALLOWED") {
      expect(expectedCode).toBe("ALLOWED");
      model.addPayment(payment, accountedTime);
      coverage[isAhead ? "allowedAhead" : "allowed"]++;
    } else {
      coverage[code]++;
      // A wrong clock may make the gate stricter only about the keys that it used, or if it is behind.
      if (!isAhead && !hasSlowClocks && code !== "DUPLICATE_CALL") expect(code).toBe(expectedCode);
    }
  }

  for (const { payments, waitMs, restart, release, floodSize } of steps) {
    if (waitMs) time.now += waitMs;
    if (restart !== undefined) {
      await writers[restart].gate.close();
      writers[restart] = await startWriter(restart, release);
    }
    if (floodSize) {
      const flood = Array.from({ length: floodSize }, () =>
        writers[0].gate.decide({
          action: "lookup_customer",
          tenant: "noisy",
          idempotencyKey: `${floodCount++}`,
        }),
      );
      coverage.floodDenials += (await Promise.all(flood)).filter(
        ({ code }) => code === "TOO_MANY_KEYS",
      ).length;
      trackRelease(writers[0]);
      model.lastTrueTime = time.now;
    }
    if (payments) {
      const decisions = (await Promise.all(payments.map(pay))).sort((a, b) => a.seq - b.seq);
      for (const decision of decisions) {
        for await (const { ts } of desk.journal.read({ fromSeq: decision.seq, toSeq: decision.seq }))
          checkDecision(decision, Date.parse(ts));
      }
    }
  }

  expect(
    (await verifyJournal({ journal: fixture.journal, inspector: replayInspector() })).problem,
  ).toBeNull();
  // A snapshot taken at any record leads to the same state as folding them all.
  let [folded, restored] = [gateFold.initial(""), gateFold.initial("")];
  for (const record of await fixture.records()) {
    gateFold.apply(folded, record);
    gateFold.apply(restored, record);
    restored = gateFold.load(gateFold.save(restored));
  }
  expect(JSON.parse(gateFold.save(restored))).toEqual(JSON.parse(gateFold.save(folded)));
  await Promise.all([desk, fixture.gate, ...writers.map(({ gate }) => gate)].map((opened) => opened.close()));
}

test.each([false, true])(
  "with several writers, skewed clocks, superseded documents and a noisy tenant, no budget is exceeded and no key runs twice (slow clocks: %s)",
  async (hasSlowClocks) => {
    const emitWarning = vi.spyOn(process, "emitWarning").mockImplementation(() => {});
    onTestFinished(() => emitWarning.mockRestore());
    const coverage = {
      allowed: 0,
      allowedAhead: 0,
      LIMIT_EXCEEDED: 0,
      DUPLICATE_CALL: 0,
      onOldDocuments: 0,
      floodDenials: 0,
    };
    await fc.assert(
      fc.asyncProperty(fc.array(step, { minLength: 50, maxLength: 50 }), (steps) =>
        runScenario(steps, hasSlowClocks, coverage),
      ),
      { seed: 20_270_108, numRuns: 10, endOnFailure: true },
    );
    // Asserts that the generated runs cover each situation under test.
    expect(Object.entries(coverage).filter(([, count]) => !(count > 20))).toEqual([]);
  },
);
