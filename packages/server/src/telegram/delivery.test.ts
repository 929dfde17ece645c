import { createStripeKey } from "@spanward/testing/secrets";
import { expect, test } from "vitest";
import { TELEGRAM_IDS, waitUntil } from "../operator/testing/setup.ts";
import { runServerCommand, spawnServer } from "../testing/serve.ts";
import { createErrorResponse, getButtons, TOKEN } from "./testing/bot-api.ts";
import { setUpBot } from "./testing/setup.ts";

test("sends long arguments as an attachment before the message with the buttons", async () => {
  const { serve, requestApproval, telegram, waitForMessage } = await setUpBot();
  const args = {
    amount: 4200,
    memo: "word ".repeat(2000),
    key: createStripeKey("file"),
    last: "\u202ethe end",
  };
  const id = await requestApproval(args);
  const failing = new Set(["sendDocument", "sendMessage"]);
  telegram.intercept = (method) =>
    failing.delete(method) && createErrorResponse(429, "Too Many Requests", { retry_after: 0 });
  await serve();
  const card = await waitForMessage(id);
  const [upload] = telegram.messages;
  expect(telegram.messages).toEqual([upload, card]);
  expect(JSON.parse(upload.file).args).toEqual({ ...args, key: expect.stringContaining("[REDACTED") });
  expect(card.text).toContain("Too long to show in full");
  expect(card.reply_parameters.message_id).toBe(upload.message_id);
  expect(telegram.received()).not.toContain(createStripeKey("file"));
  expect(telegram.received()).not.toContain("\u202e");
});

test("an outage loses no call or callback query, and is logged once without the token", async () => {
  const { serve, requestApproval, telegram, waitForMessage, logLines, getStatus } = await setUpBot();
  const first = await requestApproval({ index: 1 });
  await serve();
  const card = await waitForMessage(first);

  telegram.intercept = (method, _, url) =>
    method === "getUpdates"
      ? new Response("<html>", { status: 502 })
      : createErrorResponse(502, `No way to ${url}`);
  const second = await requestApproval({ index: 2 });
  await waitUntil(() => expect(logLines).toHaveLength(2));
  telegram.pressButton(TELEGRAM_IDS.onCall, card, getButtons(card).Approve);
  telegram.intercept = (method) =>
    method === "answerCallbackQuery" && createErrorResponse(400, "Bad Request: query is too old");

  await waitForMessage(second);
  expect(await waitForMessage("Approved by on-call")).toBe(card);
  expect(await getStatus(first)).toBe("approved");
  expect(logLines.filter((line) => line.includes("polling failed"))).toHaveLength(1);
  expect(logLines.join()).not.toContain(TOKEN.split(":")[1]);
});

test("a restart sends no duplicate card, and applies the changes made while stopped", async () => {
  const { serve, requestApproval, telegram, waitForMessage, desk, key, getStatus } = await setUpBot();
  const ids = [
    await requestApproval({ index: 0 }),
    await requestApproval({ index: 1 }),
    await requestApproval({ index: 2 }),
  ];
  const server = await serve();
  await waitForMessage(ids[2]);
  await server.close();

  const [, pressed, rejected] = telegram.messages;
  telegram.pressButton(TELEGRAM_IDS.onCall, pressed, getButtons(pressed).Approve);
  await desk.reject(ids[2], { key, via: "cli" });
  const later = await requestApproval({ index: 3 });
  await serve();
  await waitForMessage(later);
  expect(await waitForMessage("on the command line")).toBe(rejected);
  expect(await waitForMessage("Approved by on-call")).toBe(pressed);
  expect(await Promise.all(ids.map(getStatus))).toEqual(["pending", "approved", "rejected"]);
  expect(telegram.messages).toHaveLength(4);
});

test("honours retry_after, and a blocked chat or a failing card does not block other deliveries", async () => {
  const { serve, requestApproval, telegram, waitForMessage, users, logLines } = await setUpBot();
  await users.update("finance", { telegramId: TELEGRAM_IDS.finance });
  const [refused, next] = [await requestApproval({ index: 1 }), await requestApproval({ index: 2 })];
  const times = [];
  telegram.intercept = (method, { chat_id, text }) => {
    if (method !== "sendMessage") return undefined;
    if (chat_id === TELEGRAM_IDS.finance)
      return createErrorResponse(403, "Forbidden: bot was blocked by the user");
    times.push(performance.now());
    return text.includes(refused) && createErrorResponse(429, "Too Many Requests", { retry_after: 2 });
  };
  await serve();
  expect((await waitForMessage(next)).chat_id).toBe(TELEGRAM_IDS.onCall);
  expect(times[1] - times[0]).toBeGreaterThanOrEqual(2000);
  expect(logLines.join()).toContain("must send the bot /start");
});

test("the command explains a wrong token and a webhook, and never prints the token, even under DEBUG", async () => {
  const { telegram, journal, data, operatorKey, directory } = await setUpBot();
  const args = [
    "--journal",
    journal,
    "--data",
    data,
    "--operator-key",
    operatorKey,
    "--telegram-api",
    `${telegram.url}/`,
  ];
  const env = { SPANWARD_TELEGRAM_TOKEN: `${TOKEN}x\r\n`, DEBUG: "*" };
  const server = await spawnServer(args, { cwd: directory, env });
  await waitUntil(() => expect(server.output()).toContain("Check SPANWARD_TELEGRAM_TOKEN"));
  telegram.intercept = () => createErrorResponse(409, "Conflict: webhook is active");
  await waitUntil(() => expect(server.output()).toContain("a bot of its own"));
  expect(await server.stop()).toBe(0);

  const malformed = await runServerCommand(["--port", "0", ...args], {
    cwd: directory,
    env: { SPANWARD_TELEGRAM_TOKEN: `bot${TOKEN}` },
  });
  expect(malformed).toMatchObject({ status: 1, stderr: expect.stringContaining("is not a bot's token") });
  expect(server.output() + malformed.stderr).not.toContain(TOKEN.split(":")[1]);
});
