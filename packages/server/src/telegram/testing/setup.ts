import { expect, onTestFinished, vi } from "vitest";
import { setUp, waitUntil } from "../../operator/testing/setup.ts";
import { startMockBotApi, TOKEN } from "./bot-api.ts";

/** Extends the operator set-up with a bot that uses the mock Bot API. */
export async function setUpBot(mandateChanges = {}) {
  const setup = await setUp(mandateChanges);
  const telegram = await startMockBotApi();
  vi.stubEnv("SPANWARD_TELEGRAM_TOKEN", TOKEN);
  onTestFinished(() => vi.unstubAllEnvs());

  const waitForValue = (find) =>
    waitUntil(() => {
      expect(find()).toBeDefined();
      return find();
    });

  return {
    ...setup,
    telegram,
    serve: (flags = {}) => setup.serve({ telegramApi: telegram.url, ...flags }),
    /** Waits for the first message whose text contains `part`. */
    waitForMessage: (part) => waitForValue(() => telegram.messages.find(({ text }) => text?.includes(part))),
    /** Sends a callback query, and returns the bot's answer. */
    pressButton(userId, message, data) {
      const id = telegram.pressButton(userId, message, data);
      return waitForValue(() => telegram.answers.get(id));
    },
  };
}
