import { verifyJournal } from "@spanward/journal";
import { describe, expect, test } from "vitest";
import { replayInspector } from "../index.ts";
import { setUp } from "../testing/setup.ts";
import { DAY, HOUR, MINUTE } from "./time.ts";

const YEAR = 365 * DAY;
const createHold = (amount, idempotencyKey) => ({ action: "hold_funds", args: { amount }, idempotencyKey });
const createCharge = (idempotencyKey) => ({
  action: "charge_card",
  args: { amount: 1, currency: "eur" },
  idempotencyKey,
});

async function setUpLimit(per, skewMs = YEAR) {
  const fixture = await setUp({ limits: [{ meter: "eur_cents", max: 100, per }] });
  const { gate, open, time, journal } = fixture;
  return {
    ...fixture,
    getCode: async (call) => (await gate.decide(call)).code,
    /** Starts a process whose clock is ahead, and makes one call. */
    async decideAhead(call = createHold(0)) {
      const skewed = await open({ clock: () => time.now + skewMs });
      return skewed.decide(call).finally(() => skewed.close());
    },
    async expectReplay() {
      expect((await verifyJournal({ journal, inspector: replayInspector() })).problem).toBeNull();
    },
  };
}

describe.each([3 * HOUR, 2 * DAY, YEAR])("after a call from a clock that is %d ms ahead", (skewMs) => {
  test("keys and the day's budget are as before, also after a restart", async () => {
    const { getCode, decideAhead, open, time, expectReplay } = await setUpLimit("day", skewMs);
    await getCode(createHold(60, "invoice"));
    await decideAhead(createHold(10));
    time.now += MINUTE;
    expect(await getCode(createHold(1, "invoice"))).toBe("DUPLICATE_CALL");
    expect(await getCode(createHold(31))).toBe("LIMIT_EXCEEDED");
    expect(await (await open()).budgets()).toMatchObject([{ left: 30 }]);
    expect(await getCode(createHold(30))).toBe("ALLOWED");
    time.now += DAY;
    expect(await getCode(createHold(100, "invoice"))).toBe("ALLOWED");
    await expectReplay();
  });

  test("minute limits renew", async () => {
    const { getCode, decideAhead, time } = await setUpLimit("minute", skewMs);
    await decideAhead(createHold(1));
    for (let minute = 0; minute < 3; minute++) {
      time.now += MINUTE;
      expect([await getCode(createHold(100)), await getCode(createHold(1))]).toEqual([
        "ALLOWED",
        "LIMIT_EXCEEDED",
      ]);
    }
  });

  test("an order stays open until its own end", async () => {
    const { gate, getCode, decideAhead, time } = await setUpLimit("day", skewMs);
    const { id } = await gate.orders.create({ validUntil: new Date(time.now + HOUR).toISOString() });
    await decideAhead();
    expect(await getCode({ ...createHold(1), order: id })).toBe("ALLOWED");
  });
});

test("a pending call survives a clock that is ahead, and approvals expire on time", async () => {
  const { gate, desk, signer, getCode, decideAhead, time, expectReplay } = await setUpLimit("day");
  const earlier = await gate.decide(createCharge("earlier"));
  const fromSkewed = await decideAhead(createCharge("skewed"));
  const later = await gate.decide(createCharge("later"));
  for (const { id } of [earlier, fromSkewed, later]) await desk.approve(id, signer);
  expect(await getCode(createCharge("earlier"))).toBe("APPROVED");
  await decideAhead();
  time.now += 2 * HOUR;
  expect(await getCode(createCharge("skewed"))).toBe("APPROVAL_EXPIRED");
  expect(await getCode(createCharge("later"))).toBe("APPROVAL_EXPIRED");
  time.now += YEAR - 2 * HOUR;
  expect(await getCode(createCharge("skewed"))).not.toBe("APPROVED");
  await expectReplay();
});

test("the first correct call cannot claim late what a clock that is ahead requested and approved", async () => {
  const { gate, desk, signer, getCode, time } = await setUpLimit("day");
  time.now += YEAR;
  await desk.approve((await gate.decide(createCharge("key"))).id, signer);
  time.now += 50 * DAY - YEAR;
  expect(await getCode(createCharge("key"))).toBe("APPROVAL_EXPIRED");
});

test("a clock that is a year ahead cannot repeat a key itself", async () => {
  const { getCode, decideAhead } = await setUpLimit("day");
  await getCode(createHold(1, "invoice"));
  for (let attempt = 0; attempt < 2; attempt++)
    expect((await decideAhead(createHold(1, "invoice"))).code).toBe("DUPLICATE_CALL");
});

test("the journal recovers from days of calls by a clock that is ahead", async () => {
  const { getCode, time, expectReplay } = await setUpLimit("minute");
  time.now += YEAR;
  for (let index = 0; index < 30; index++, time.now += 2 * HOUR) await getCode(createHold(1));
  time.now -= YEAR;
  for (let minute = 0; minute < 2; minute++, time.now += MINUTE)
    expect(await getCode(createHold(100))).toBe("ALLOWED");
  await expectReplay();
});

test("budgets renew after a year without calls", async () => {
  const { getCode, time } = await setUpLimit("month");
  await getCode(createHold(100));
  time.now += YEAR;
  expect(await getCode(createHold(100))).toBe("ALLOWED");
});

test.each([
  ["day", DAY, DAY],
  ["day", DAY, 13 * HOUR],
  ["day", DAY, YEAR],
  ["day", 5 * DAY, DAY],
  ["day", 5 * DAY, 4 * DAY],
  ["hour", 5 * HOUR, 4 * HOUR],
  ["minute", 20 * MINUTE, 17 * MINUTE],
])(
  "a limit per %s is not reset when, after %d ms, the clock steps back %d ms",
  async (per, idleMs, stepMs) => {
    const { getCode, time, expectReplay } = await setUpLimit(per);
    time.now += idleMs;
    await getCode(createHold(60));
    time.now -= stepMs;
    expect(await getCode(createHold(41))).toBe("LIMIT_EXCEEDED");
    expect(await getCode(createHold(40, "invoice"))).toBe("ALLOWED");
    time.now += stepMs;
    expect(await getCode(createHold(1))).toBe("LIMIT_EXCEEDED");
    expect(await getCode(createHold(0, "invoice"))).toBe("DUPLICATE_CALL");
    await expectReplay();
  },
);
