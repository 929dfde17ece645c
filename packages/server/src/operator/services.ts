import { formatCount } from "@spanward/common/text";
import type { OptionValues } from "commander";
import type { Hono } from "hono";
import { type OperatorDesk, type OperatorKey, readOperatorKey } from "spanward/gate";
import { ServerError } from "../errors.ts";
import { createPanel } from "../panel/app.ts";
import { OperatorActionService } from "./action-service.ts";
import { UserStore } from "./user-store.ts";

export interface OperatorServicesOptions {
  /** A directory or a `postgres://` URL, which may contain a password. */
  journal: string;
  /** Opened without an operator key. The caller closes it. */
  desk: OperatorDesk;
  /** The directory for users, sessions and Telegram state. */
  dataDirectory: string;
  /** The server's public URL. The caller has already validated the Host and Origin headers. */
  url: URL;
  /** The parsed flags of `serve`, including those from `addPeopleOptions`. */
  flags: OptionValues;
  /** Writes one line to the log. */
  log(line: string): void;
}

export interface OperatorServices {
  /** Mounted at `/`. Receives all paths except `/v1/*`, `/mcp`, `/health` and `/openapi.json`. */
  app: Pick<Hono, "fetch">;
  /** Lines to print at start-up: the enabled services and any remaining set-up steps. */
  notes: string[];
  close(): Promise<void>;
}

interface Flags {
  operatorKey?: string;
  traceUrl?: string;
  telegramChat?: number;
  telegramApi?: string;
}

async function listKeyWarnings(desk: OperatorDesk, key: OperatorKey | undefined): Promise<string[]> {
  if (!key) return ["People can look but not decide: give --operator-key FILE."];
  return (await desk.agents())
    .filter(({ mandates }) => !mandates[0]?.mandate.operators?.includes(key.publicKey))
    .map(({ agent }) => `Nobody can decide for ${agent} here: its mandate does not list ${key.publicKey}.`);
}

/** Starts the panel and, if SPANWARD_TELEGRAM_TOKEN is set, the Telegram bot. */
export async function startOperatorServices({
  journal,
  desk,
  dataDirectory,
  url,
  flags,
  log,
}: OperatorServicesOptions): Promise<OperatorServices> {
  const { operatorKey, traceUrl, telegramChat, telegramApi }: Flags = flags;
  const token = process.env.SPANWARD_TELEGRAM_TOKEN?.trim();
  const isTelegramRequested = Boolean(token || telegramChat || telegramApi);
  if (isTelegramRequested && !(token && operatorKey))
    throw new ServerError(
      "OPTION_INVALID",
      "The Telegram bot needs SPANWARD_TELEGRAM_TOKEN and --operator-key.",
    );

  const key = operatorKey === undefined ? undefined : await readOperatorKey(operatorKey);
  const operatorActions = new OperatorActionService(desk, new UserStore(dataDirectory), key);
  const panel = createPanel({ operatorActions, journal, dataDirectory, url, traceUrl, log });

  const users = await operatorActions.users.listActive();
  const telegramUserCount = users.filter(({ telegramId }) => telegramId).length;
  const notes = [
    `Panel     ${url.origin}`,
    ...(token
      ? [
          `Telegram  on, with ${formatCount(telegramUserCount, "listed user")}; the bot answers /start with a user's id`,
        ]
      : []),
    ...(users.length === 0 ? ["To let a person in: spanward-server people add NAME"] : []),
    ...(await listKeyWarnings(desk, key)),
  ];
  const bot = token
    ? (await import("../telegram/bot.ts")).startBot({
        operatorActions,
        dataDirectory,
        token,
        apiRoot: telegramApi,
        groupChatId: telegramChat,
        log,
      })
    : undefined;
  return {
    app: panel.app,
    notes,
    close: async () => void (await Promise.all([panel.close(), bot?.close()])),
  };
}
