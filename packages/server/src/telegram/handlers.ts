import { formatApprovalProgress } from "@spanward/common/approval-progress";
import type { CallbackQuery, Message } from "grammy/types";
import { GateError } from "spanward/gate";
import { ServerError } from "../errors.ts";
import type { OperatorActionService } from "../operator/action-service.ts";
import { formatApprovalStatus } from "../operator/format.ts";
import type { User } from "../operator/user-store.ts";
import { loadCard } from "./card.ts";

/** Callback data is untrusted: a client can send values that no button contains. */
const CALLBACK_DATA_PATTERN = /^(approve|reject):([0-9a-f-]{36})$/;

export interface CallbackResult {
  text: string;
  /** Whether the action was recorded. */
  succeeded?: boolean;
  /** The call whose card must be updated. */
  callId?: string;
}

async function findTelegramUser({ users }: OperatorActionService, userId: number): Promise<User | undefined> {
  return (await users.listActive()).find(({ telegramId }) => telegramId === userId);
}

/** Checked on the server, because a client can send `approve` for a card that has no Approve button. */
async function getApprovalRefusal(
  operatorActions: OperatorActionService,
  id: string,
): Promise<string | undefined> {
  const call = await operatorActions.desk.request(id);
  return call && (await loadCard(operatorActions, call)).approvalRefusal;
}

/** Authorizes by the sender's user id only. Chat membership grants nothing. */
export async function handleCallbackQuery(
  operatorActions: OperatorActionService,
  { from, data = "" }: CallbackQuery,
): Promise<CallbackResult> {
  const user = await findTelegramUser(operatorActions, from.id);
  if (!user) return { text: `You are not listed, so nothing was decided. Your Telegram id is ${from.id}.` };
  const [, action, id] = CALLBACK_DATA_PATTERN.exec(data) ?? [];
  if (!id) return { text: "That is not a button of this bot." };
  const denialReason = action === "approve" ? await getApprovalRefusal(operatorActions, id) : undefined;
  if (denialReason) return { text: denialReason };
  try {
    await operatorActions.signAction(action === "approve" ? action : "reject", id, user, "telegram");
    const call = await operatorActions.desk.getRequestSummary(id);
    if (call?.status === "pending") {
      const text = `Your approval is recorded. The call has ${formatApprovalProgress(call)}, and still waits for another key.`;
      return { text, succeeded: true, callId: id };
    }
    return { text: action === "approve" ? "Approved." : "Rejected.", succeeded: true, callId: id };
  } catch (error) {
    if (!(error instanceof GateError || error instanceof ServerError)) throw error;
    const call = await operatorActions.desk.getRequestSummary(id);
    if (call?.status === "pending") return { text: error.message };
    const status = call
      ? formatApprovalStatus(call, await operatorActions.createNameResolver())
      : "This card is stale: its call no longer waits.";
    return { text: `Your press changed nothing. ${status}`, callId: id };
  }
}

/** Replies to /start with the user id or chat id needed for set-up. Reveals nothing about calls. */
export async function handleMessage(
  operatorActions: OperatorActionService,
  { text = "", from, chat }: Message,
): Promise<string | undefined> {
  if (!from || !/^\/start(@|\s|$)/.test(text)) return undefined;
  const user = await findTelegramUser(operatorActions, from.id);
  if (chat.type !== "private")
    return user && `To send cards here, start the server with --telegram-chat=${chat.id}`;
  return user
    ? `You are listed as ${user.name} (${user.role}).`
    : `You are not listed. Whoever runs the server can list you with:\nspanward-server people set NAME --telegram ${from.id}`;
}
