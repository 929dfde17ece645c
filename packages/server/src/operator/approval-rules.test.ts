import { expect, test } from "vitest";
import { createSignedInClient } from "../panel/testing/client.ts";
import { getButtons } from "../telegram/testing/bot-api.ts";
import { setUpBot } from "../telegram/testing/setup.ts";
import { createRefundCall, createRefundRules, createSecondKey } from "./testing/refunds.ts";
import { setUp, TELEGRAM_IDS } from "./testing/setup.ts";

async function setUpRefunds(setUpServer = setUp) {
  const secondKey = await createSecondKey();
  const setup = await setUpServer((operator) => createRefundRules([operator, secondKey.publicKey]));
  return { ...setup, secondKey };
}

test("the panel shows each call in its own currency, and budgets in the meter's", async () => {
  const { serve, gate } = await setUpRefunds();
  await gate.decide(createRefundCall("19.99", "EUR"));
  await gate.decide(createRefundCall(150));
  const client = await createSignedInClient(await serve());
  const { text } = await client.get("/");
  expect(text).toContain("refund $150.00");
  expect(text).not.toContain("€150.00");
  expect(text).toContain("€20,000.00 a day €19,842.01 left after this");
  expect(text).toContain("0 of 1 approval from finance");
  expect((await client.get("/journal")).text).toMatch(/Asked refund \$150\.00.*Allowed refund €19\.99/);
  expect((await client.get("/unknown")).text).toContain("€19.99");

  const mandateText = (await client.get("/agents/payments")).text.split("The whole document")[0];
  for (const part of [
    "€19,980.01 left",
    "3 refunds in any 24h",
    "own_customer",
    "2 from finance",
    "USD at 0.92",
  ])
    expect(mandateText).toContain(part);
});

test("the server's key counts as one approver, whichever user signs with it", async () => {
  const { serve, gate, desk, secondKey, getStatus } = await setUpRefunds();
  const { id } = await gate.decide(createRefundCall(2000));
  const server = await serve();
  const [onCall, finance] = [
    await createSignedInClient(server),
    await createSignedInClient(server, "finance"),
  ];
  await onCall.post(`/calls/${id}/approve`);
  expect(await finance.post(`/calls/${id}/approve`)).toMatchObject({
    status: 409,
    text: expect.stringContaining("counts once"),
  });
  expect(await getStatus(id)).toBe("pending");
  const { text } = await finance.get(`/calls/${id}`);
  expect(text).toContain("1 of 2 approvals from finance by on-call in the panel");
  expect(text + (await finance.get("/journal/rows")).text).not.toContain("Approved");

  await desk.approve(id, { key: secondKey });
  expect((await finance.get(`/calls/${id}`)).text).toMatch(/Approved by on-call in the panel and by key \w+/);
});

test("a Telegram card shows a partial approval, and then offers only Reject", async () => {
  const { serve, gate, desk, secondKey, waitForMessage, pressButton } = await setUpRefunds(setUpBot);
  const { id } = await gate.decide(createRefundCall(2000));
  await serve();
  const card = await waitForMessage("0 of 2 approvals from finance");
  expect(card.text).toContain("Amount: $2,000.00");
  expect(await pressButton(TELEGRAM_IDS.onCall, card, `approve:${id}`)).toContain("still waits");
  await waitForMessage("1 of 2 approvals from finance");
  expect(Object.keys(getButtons(card))).toEqual(["Reject"]);
  expect(await pressButton(TELEGRAM_IDS.onCall, card, `approve:${id}`)).toContain("counts once");
  await desk.approve(id, { key: secondKey });
  await waitForMessage("Approved by on-call in Telegram and by key");
});

test("a Telegram card follows an approval that was signed elsewhere", async () => {
  const { serve, gate, desk, secondKey, waitForMessage, pressButton } = await setUpRefunds(setUpBot);
  const { id } = await gate.decide(createRefundCall(2000));
  await serve();
  const card = await waitForMessage("0 of 2 approvals");
  await desk.approve(id, { key: secondKey });
  await waitForMessage("1 of 2 approvals");
  expect(await pressButton(TELEGRAM_IDS.onCall, card, getButtons(card).Approve)).toBe("Approved.");
});
