import { setTimeout as sleep } from "node:timers/promises";
import { startLoopbackServer } from "@spanward/testing/loopback";
import { createRandomText } from "@spanward/testing/secrets";
import { onTestFinished } from "vitest";

export const TOKEN = ["7001", createRandomText("bot token", 35)].join(":");

export const createErrorResponse = (error_code, description, parameters?) =>
  Response.json({ ok: false, error_code, description, parameters }, { status: error_code });

function validateMessage({ text, entities = [], reply_markup }) {
  if (text.length > 4096) return "message is too long";
  if (!text.isWellFormed()) return "text must be encoded in UTF-8";
  if (entities.some(({ offset, length }) => length < 1 || offset + length > text.length))
    return "wrong entity";
  if (reply_markup?.inline_keyboard.flat().some((button) => Buffer.byteLength(button.callback_data) > 64))
    return "BUTTON_DATA_INVALID";
}

function parseUpload(body) {
  const form = body.toString();
  return {
    chat_id: Number(/name="chat_id"\r\n\r\n(.*)\r\n/.exec(form)[1]),
    file: /filename=.*?\r\n\r\n(.*)\r\n--[^\n]*--\s*$/s.exec(form)[1],
  };
}

/**
 * Starts a mock Bot API on loopback. It stores messages and unconfirmed updates, and enforces the documented
 * limits.
 */
export async function startMockBotApi() {
  let updates = [];
  let updateId = 0;
  let closed = false;

  function editMessage({ chat_id, message_id, ...changes }) {
    const message = telegram.messages.find(
      (sent) => sent.chat_id === chat_id && sent.message_id === message_id,
    );
    if (!message || message.deleted) return "message to edit not found";
    const edited = { ...message, reply_markup: undefined, ...changes };
    if (JSON.stringify(edited) === JSON.stringify(message)) return "message is not modified";
    return validateMessage(edited) ?? Object.assign(message, edited);
  }

  function storeMessage(payload) {
    telegram.messages.push({ ...payload, message_id: telegram.messages.length + 1 });
    return telegram.messages.at(-1);
  }

  /** Each method returns its result, or a string for a 400 response. */
  const methods = {
    async getUpdates({ offset }) {
      updates = updates.filter(({ update_id }) => update_id >= offset);
      for (let attempt = 0; attempt < 20 && updates.length === 0 && !closed; attempt++) await sleep(20);
      return updates;
    },
    sendMessage: (payload) => validateMessage(payload) ?? storeMessage(payload),
    sendDocument: storeMessage,
    editMessageText: editMessage,
    editMessageReplyMarkup: editMessage,
    answerCallbackQuery(payload) {
      if (payload.text.length > 200) return "MESSAGE_TOO_LONG";
      telegram.answers.set(payload.callback_query_id, payload.text);
      return true;
    },
  };

  const server = await startLoopbackServer(async ({ url, body }) => {
    const [, token, method] = /^\/bot(.*)\/(\w+)$/.exec(url);
    const payload = method === "sendDocument" ? parseUpload(body) : JSON.parse(body.toString());
    const interceptedResponse = telegram.intercept?.(method, payload, url);
    if (interceptedResponse) return interceptedResponse;
    if (token !== TOKEN) return createErrorResponse(401, "Unauthorized");
    const result = await methods[method](payload);
    return typeof result === "string"
      ? createErrorResponse(400, `Bad Request: ${result}`)
      : Response.json({ ok: true, result });
  });
  onTestFinished(() => {
    closed = true;
    return server.close();
  });

  const telegram = {
    url: server.url,
    received: server.received,
    messages: [],
    /** By callback query id. */
    answers: new Map(),
    /** If set and it returns a response, that response replaces the mock's own. */
    intercept: undefined,
    /** Queues a callback query, and returns its id. */
    pressButton(userId, { chat_id, message_id }, data) {
      const id = `${++updateId}`;
      const message = { message_id, chat: { id: chat_id } };
      updates.push({ update_id: updateId, callback_query: { id, from: { id: userId }, message, data } });
      return id;
    },
    sendText(userId, text, chat = { id: userId, type: "private" }) {
      updates.push({ update_id: ++updateId, message: { from: { id: userId }, chat, text } });
    },
  };
  return telegram;
}

export const getButtons = (message) =>
  Object.fromEntries(
    message.reply_markup?.inline_keyboard.flat().map((button) => [button.text, button.callback_data]) ?? [],
  );
