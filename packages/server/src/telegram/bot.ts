import { setTimeout as sleep } from "node:timers/promises";
import { Api } from "grammy";
import type { CallbackQuery, Update } from "grammy/types";
import { ServerError } from "../errors.ts";
import type { OperatorActionService } from "../operator/action-service.ts";
import { CardPublisher } from "./card-publisher.ts";
import { ChatReconciler } from "./chat-reconciler.ts";
import { type CallbackResult, handleCallbackQuery, handleMessage } from "./handlers.ts";
import { RetryBackoff } from "./retry-backoff.ts";

const LONG_POLL_SECONDS = 25;
const REQUEST_TIMEOUT_SECONDS = 60;
const POLL_INTERVAL_MS = 50;
const RECONCILE_INTERVAL_MS = 500;
const SHUTDOWN_TIMEOUT_MS = 2000;
const MAX_CALLBACK_ANSWER_LENGTH = 200;

export interface BotOptions {
  operatorActions: OperatorActionService;
  dataDirectory: string;
  token: string;
  apiRoot?: string | undefined;
  /** The group that receives the cards. If undefined, each operator receives them in a private chat. */
  groupChatId?: number | undefined;
  log(line: string): void;
}

function createApiClient({ token, apiRoot = "https://api.telegram.org" }: BotOptions, signal: AbortSignal) {
  const [, botId, secret] = /^(\d+):([\w-]+)$/.exec(token) ?? [];
  if (!botId || !secret)
    throw new ServerError(
      "OPTION_INVALID",
      "SPANWARD_TELEGRAM_TOKEN is not a bot's token: expected digits, a colon and letters, as issued by @BotFather.",
    );
  if (!/^https?:\/\//.test(apiRoot) || !URL.canParse(apiRoot))
    throw new ServerError("OPTION_INVALID", "--telegram-api must be an http or https URL.");
  const api = new Api(token, {
    apiRoot: apiRoot.replace(/\/+$/, ""),
    timeoutSeconds: REQUEST_TIMEOUT_SECONDS,
  });
  // grammY's types declare a polyfill's AbortSignal, but the native one works.
  api.config.use((callId, method, payload, requestSignal) =>
    callId(method, payload, requestSignal ?? (signal as never)),
  );
  return { api, botId, secret };
}

/**
 * Starts the bot with its own polling loop. grammY's loop would delete an existing webhook, would not report
 * outages, and logs the token when DEBUG is set.
 */
export function startBot(options: BotOptions): { close(): Promise<void> } {
  const { operatorActions, dataDirectory, groupChatId } = options;
  const pollingController = new AbortController();
  const requestController = new AbortController();
  const { api, botId, secret } = createApiClient(options, requestController.signal);
  // A proxy's error may quote the request path, which contains the token.
  const log = (line: string) => options.log(line.replaceAll(secret, "[REDACTED]"));
  const cards = new CardPublisher(api, operatorActions, dataDirectory, botId);
  const reconciler = new ChatReconciler(operatorActions, cards, groupChatId, log);
  const callbackBackoff = new RetryBackoff("answering", log);
  const logFailure = (error: unknown) => void callbackBackoff.recordFailure(error);

  async function onCallbackQuery(query: CallbackQuery): Promise<void> {
    const { text, succeeded, callId } = await handleCallbackQuery(operatorActions, query).catch(
      (error): CallbackResult => {
        logFailure(error);
        return { text: "The server could not record that. Press again in a moment." };
      },
    );
    // This fails if the query expired during an outage. The card must still be updated.
    await api
      .answerCallbackQuery(query.id, {
        text: text.slice(0, MAX_CALLBACK_ANSWER_LENGTH),
        show_alert: !succeeded,
      })
      .then(() => callbackBackoff.recordSuccess(), logFailure);
    if (callId && query.message)
      await cards.update(callId, { chat: query.message.chat.id, message: query.message.message_id });
  }

  async function onUpdate({ callback_query: query, message }: Update): Promise<void> {
    if (query) return onCallbackQuery(query);
    const reply = message && (await handleMessage(operatorActions, message));
    if (reply) await api.sendMessage(message.chat.id, reply);
  }

  let offset = 0;
  async function pollUpdates(): Promise<void> {
    const updates = await api.getUpdates(
      { offset, timeout: LONG_POLL_SECONDS, allowed_updates: ["callback_query", "message"] },
      pollingController.signal as never,
    );
    // Telegram redelivers an update until a higher offset is requested, so delivery is at least once.
    for (const update of updates) {
      await onUpdate(update).catch(logFailure);
      offset = update.update_id + 1;
    }
  }

  let isLoaded = false;
  async function reconcileChats(): Promise<void> {
    if (!isLoaded) await cards.load();
    isLoaded = true;
    await reconciler.reconcile();
  }

  async function runRepeatedly(
    taskName: string,
    run: () => Promise<void>,
    intervalMs: number,
  ): Promise<void> {
    const backoff = new RetryBackoff(taskName, log);
    const { signal } = pollingController;
    while (!signal.aborted) {
      let delayMs = intervalMs;
      try {
        await run();
        backoff.recordSuccess();
      } catch (error) {
        if (!signal.aborted) delayMs = backoff.recordFailure(error);
      }
      await sleep(delayMs, undefined, { signal }).catch(() => {});
    }
  }

  const loops = [
    runRepeatedly("polling", pollUpdates, POLL_INTERVAL_MS),
    runRepeatedly("looking for calls", reconcileChats, RECONCILE_INTERVAL_MS),
  ];
  return {
    async close() {
      pollingController.abort();
      // Let in-flight messages complete, or they would be sent again after a restart.
      const shutdownTimer = setTimeout(() => requestController.abort(), SHUTDOWN_TIMEOUT_MS);
      await Promise.all(loops);
      await reconciler.waitForDeliveries();
      clearTimeout(shutdownTimer);
    },
  };
}
