import { verifyJournal } from "@spanward/journal";
import { expect, test } from "vitest";
import { replayInspector } from "../index.ts";
import { setUpApprovers } from "../testing/approvers.ts";

const createRefund = (amount, rest = {}) => ({
  action: "refund",
  args: { amount },
  idempotencyKey: `${amount}`,
  ...rest,
});
const getCode = async (gate, request) => (await gate.decide(request)).code;
const expectReplayToPass = async (journal) =>
  expect((await verifyJournal({ journal, inspector: replayInspector() })).problem).toBeNull();

test("the first matching arm applies, and with no match one operator approves", async () => {
  const { gate, open, desk, outsider, createMandate, journal } = await setUpApprovers();
  expect(await getCode(gate, createRefund(50))).toBe("ALLOWED");
  for (const amount of [51, 1000, 1001]) await gate.decide(createRefund(amount));
  expect((await desk.pending()).map(({ requiredCount, group }) => `${requiredCount} ${group}`)).toEqual([
    "1 finance",
    "1 finance",
    "2 finance",
  ]);
  const next = await open({ mandate: createMandate([{ when: "spends.eur_cents <= 5", count: 0 }]) });
  await desk.approve((await next.decide(createRefund(6))).id, outsider);
  expect(await getCode(next, createRefund(6))).toBe("APPROVED");
  await expectReplayToPass(journal);
});

test("two approvals take two distinct keys of the group", async () => {
  const { gate, open, desk, first, second, outsider, journal } = await setUpApprovers();
  const { id } = await gate.decide(createRefund(2000));
  await expect(desk.approve(id, outsider)).rejects.toMatchObject({ code: "APPROVER_NOT_IN_GROUP" });
  await desk.approve(id, first);
  await expect(desk.approve(id, { ...first, person: "another", via: "panel" })).rejects.toMatchObject({
    code: "ALREADY_APPROVED",
    message: expect.stringContaining("1 of 2"),
  });
  const restarted = await open();
  expect(await restarted.approval(id)).toMatchObject({
    status: "pending",
    approvals: [{ operator: first.key.publicKey }],
  });
  expect(await getCode(restarted, createRefund(2000))).toBe("APPROVAL_REQUIRED");
  await desk.approve(id, second);
  expect([await getCode(gate, createRefund(2000)), await getCode(gate, createRefund(2000))]).toEqual([
    "APPROVED",
    "DUPLICATE_CALL",
  ]);
  await expectReplayToPass(journal);
});

test("one rejection ends a request, also from outside the group", async () => {
  const { gate, desk, first, second, outsider } = await setUpApprovers();
  const { id } = await gate.decide(createRefund(2000));
  await desk.approve(id, first);
  await desk.reject(id, outsider);
  await expect(desk.approve(id, second)).rejects.toMatchObject({ code: "NOT_PENDING" });
  expect(await getCode(gate, createRefund(2000))).toBe("APPROVAL_REJECTED");
});

test("a rejected call stays denied when its context would let it run with no person", async () => {
  const { open, desk, first, createMandate } = await setUpApprovers();
  const gate = await open({ mandate: createMandate([{ when: "context.isTrusted", count: 0 }]) });
  await desk.reject((await gate.decide(createRefund(70, { context: { isTrusted: false } }))).id, first);
  expect(await getCode(gate, createRefund(70, { context: { isTrusted: true }, idempotencyKey: "new" }))).toBe(
    "APPROVAL_REJECTED",
  );
});

test("an arm whose condition fails to evaluate does not let the call run", async () => {
  const { open, createMandate } = await setUpApprovers();
  const gate = await open({ mandate: createMandate([{ when: "context.isRisky", count: 2 }, { count: 0 }]) });
  expect((await gate.decide(createRefund(70))).decision).toBe("deny");
});

test("an approval is bound to the context", async () => {
  const { gate, desk, first, journal } = await setUpApprovers();
  await desk.approve(
    (await gate.decide(createRefund(70, { context: { ticket: "1", tier: "a" } }))).id,
    first,
  );
  for (const context of [{ ticket: "2", tier: "a" }, undefined])
    expect(await getCode(gate, createRefund(70, { context }))).toBe("APPROVAL_MISMATCH");
  expect(await getCode(gate, createRefund(70, { context: { tier: "a", ticket: "1" } }))).toBe("APPROVED");
  await expectReplayToPass(journal);
});

test.each([
  [
    "requires more keys",
    "APPROVAL_INSUFFICIENT",
    ({ createMandate }) => createMandate([{ from: "finance", count: 2 }]),
  ],
  [
    "has removed the key from the group",
    "APPROVER_NOT_LISTED",
    ({ createMandate, operators }) => createMandate(undefined, operators.slice(1)),
  ],
])(
  "a claim is denied if the mandate in force %s, and can be requested again",
  async (_, code, getMandate) => {
    const fixture = await setUpApprovers();
    const { gate, desk, first, publish, journal } = fixture;
    await desk.approve((await gate.decide(createRefund(70))).id, first);
    await publish({ mandate: getMandate(fixture) });
    expect([await getCode(gate, createRefund(70)), await getCode(gate, createRefund(70))]).toEqual([
      code,
      "APPROVAL_REQUIRED",
    ]);
    await expectReplayToPass(journal);
  },
);

test.each([
  [
    "lower the count",
    "APPROVAL_INSUFFICIENT",
    2000,
    "first",
    ({ createMandate }) => createMandate([{ from: "finance" }]),
  ],
  [
    "add a key to the group",
    "APPROVER_NOT_LISTED",
    70,
    "outsider",
    ({ createMandate, operators }) => createMandate(undefined, operators),
  ],
])(
  "published documents alone cannot %s for a running gate",
  async (_, code, amount, signerName, getMandate) => {
    const fixture = await setUpApprovers();
    const { gate, open, desk, publish, journal } = fixture;
    const mandate = getMandate(fixture);
    await publish({ mandate });
    for (const [claimingGate, expectedCode] of [
      [gate, code],
      [await open({ mandate }), "APPROVED"],
    ]) {
      await desk.approve((await claimingGate.decide(createRefund(amount))).id, fixture[signerName]);
      expect(await getCode(claimingGate, createRefund(amount))).toBe(expectedCode);
    }
    await expectReplayToPass(journal);
  },
);

test("an approval stops counting when its key leaves the group while the request is pending", async () => {
  const { gate, desk, first, second, third, publish, createMandate, operators } = await setUpApprovers();
  const { id } = await gate.decide(createRefund(2000));
  await desk.approve(id, first);
  await publish({ mandate: createMandate(undefined, operators.slice(1, 3)) });
  await desk.approve(id, second);
  expect(await getCode(gate, createRefund(2000))).toBe("APPROVAL_REQUIRED");
  await desk.approve(id, third);
  expect(await getCode(gate, createRefund(2000))).toBe("APPROVED");
});
