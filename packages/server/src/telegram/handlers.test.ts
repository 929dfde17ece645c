import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { TELEGRAM_IDS, waitUntil } from "../operator/testing/setup.ts";
import { createSignedInClient } from "../panel/testing/client.ts";
import { getButtons } from "./testing/bot-api.ts";
import { setUpBot } from "./testing/setup.ts";

const GROUP = -100200;

test("a Telegram approval runs the tool once in an agent process, and the journal replays", async () => {
  const { serve, spawnAgent, waitForMessage, pressButton, desk, listOperatorRecords, replayJournal } =
    await setUpBot();
  await serve();
  const agent = spawnAgent();
  const card = await waitForMessage("Approval needed");
  await desk.journal.refresh();
  expect(card.chat_id).toBe(TELEGRAM_IDS.onCall);
  expect(card.text).toContain("payments asks to run charge_card\n\nAmount: €42.00\nSystem: api.stripe.com");
  expect(card.text).toContain(`Journal head: seq ${desk.journal.head.seq}, ${desk.journal.head.hash}`);
  expect(agent.readLedger()).toBe("");

  const { Approve, Reject } = getButtons(card);
  expect(await pressButton(TELEGRAM_IDS.onCall, card, Approve)).toBe("Approved.");
  for (const again of [Approve, Reject])
    expect(await pressButton(TELEGRAM_IDS.onCall, card, again)).toContain(
      "changed nothing. Approved by on-call in Telegram",
    );
  expect(await agent.output).toBe("ran");
  expect(agent.readLedger()).toBe("charged 4200\n");

  await waitForMessage("Handed to the agent");
  expect(getButtons(card)).toEqual({});
  expect(await listOperatorRecords()).toMatchObject([
    { act: "approve", via: "telegram", person: desk.journal.digest("person", "on-call") },
  ]);
  expect((await replayJournal()).ok).toBe(true);
});

test("a call whose masked text could be a command is approved only in the panel", async () => {
  const { serve, requestApproval, waitForMessage, pressButton, getStatus, telegram } = await setUpBot();
  const id = await requestApproval({
    command: 'DB_PASSWORD="x1$(touch marker.txt)" ./report.sh',
    memo: "word ".repeat(1000),
  });
  const server = await serve();
  const card = await waitForMessage(id);
  expect(card.text).toContain("approve it in the panel");
  expect(JSON.stringify(telegram.messages)).not.toContain("marker.txt");
  expect(Object.keys(getButtons(card))).toEqual(["Reject"]);

  expect(await pressButton(TELEGRAM_IDS.onCall, card, `approve:${id}`)).toContain("approve it in the panel");
  expect(await getStatus(id)).toBe("pending");
  await (await createSignedInClient(server)).post(`/calls/${id}/approve`);
  expect(await getStatus(id)).toBe("approved");
});

test("in the configured group, accepts callback queries only from listed operators", async () => {
  const { serve, requestApproval, waitForMessage, pressButton, users, getStatus } = await setUpBot();
  await users.update("finance", { telegramId: TELEGRAM_IDS.finance });
  const id = await requestApproval();
  await serve({ telegramChat: GROUP });
  const card = await waitForMessage(id);
  const { Approve, Reject } = getButtons(card);
  expect(card.chat_id).toBe(GROUP);

  await users.remove("finance");
  for (const user of [666, GROUP, TELEGRAM_IDS.finance])
    expect(await pressButton(user, card, Approve)).toContain("not listed");
  expect(await pressButton(TELEGRAM_IDS.auditor, card, Approve)).toContain("viewer");
  for (const data of [undefined, "suspend:payments", `withdraw:${id}`, `${Approve} `])
    expect(await pressButton(TELEGRAM_IDS.onCall, card, data)).toContain("not a button");
  expect(await getStatus(id)).toBe("pending");
  expect(getButtons(card)).toEqual({ Approve, Reject });

  expect(await pressButton(TELEGRAM_IDS.onCall, card, Reject)).toBe("Rejected.");
  expect(await getStatus(id)).toBe("rejected");
});

test("a panel decision updates every card, and a later callback query reports it", async () => {
  const { serve, requestApproval, telegram, pressButton, users, getStatus } = await setUpBot();
  await users.update("finance", { telegramId: TELEGRAM_IDS.finance });
  const id = await requestApproval({ note: "for the inbox only" });
  const server = await serve();
  await waitUntil(() => expect(telegram.messages).toHaveLength(2));
  const { Reject } = getButtons(telegram.messages[0]);
  await (await createSignedInClient(server, "finance")).post(`/calls/${id}/approve`);
  await waitUntil(() => expect(telegram.messages.map(getButtons)).toEqual([{}, {}]));
  for (const { text } of telegram.messages) {
    expect(text).toContain("Approved by finance in the panel");
    expect(text).not.toContain("for the inbox only");
  }
  expect(await pressButton(TELEGRAM_IDS.onCall, telegram.messages[0], Reject)).toContain(
    "Approved by finance in the panel",
  );
  expect(await getStatus(id)).toBe("approved");
});

test("a callback query on a stale card is answered, and the card's buttons are removed", async () => {
  const { serve, requestApproval, telegram, pressButton, getStatus, listOperatorRecords, waitForMessage } =
    await setUpBot({
      approvals: { expire_after_seconds: 1 },
    });
  const expired = await requestApproval();
  await waitUntil(async () => expect(await getStatus(expired)).toBe("expired"));
  const cards = [1, 2].map((message_id) => ({
    message_id,
    chat_id: TELEGRAM_IDS.onCall,
    text: "From an earlier run",
    reply_markup: { inline_keyboard: [[{ text: "Approve", callback_data: "any" }]] },
  }));
  telegram.messages.push(...cards);
  await serve();
  expect(await pressButton(TELEGRAM_IDS.onCall, cards[0], `approve:${expired}`)).toContain(
    "Expired before anybody decided",
  );
  expect(await pressButton(TELEGRAM_IDS.onCall, cards[1], `approve:${randomUUID()}`)).toContain("stale");
  expect(await waitForMessage("Expired")).toBe(cards[0]);
  await waitUntil(() => expect(cards.map(getButtons)).toEqual([{}, {}]));
  expect(await listOperatorRecords()).toEqual([]);
});

test("/start replies with the user id, and with the group id only to a listed user", async () => {
  const { serve, telegram, waitForMessage } = await setUpBot();
  await serve();
  telegram.sendText(666, "hello");
  telegram.sendText(666, "/start@a_bot", { id: -5, type: "group" });
  telegram.sendText(666, "/start");
  telegram.sendText(TELEGRAM_IDS.onCall, "/start@a_bot", { id: GROUP, type: "supergroup" });
  await waitForMessage(`--telegram-chat=${GROUP}`);
  expect(telegram.messages).toMatchObject([
    { chat_id: 666, text: expect.stringContaining("--telegram 666") },
    { chat_id: GROUP },
  ]);
});
