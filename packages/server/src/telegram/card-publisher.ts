import { type Api, GrammyError, InputFile } from "grammy";
import type { ApprovalView } from "spanward/gate";
import { z } from "zod";
import { JsonFileStore } from "../json-file-store.ts";
import type { OperatorActionService } from "../operator/action-service.ts";
import { type Card, loadCard } from "./card.ts";

const sentCardSchema = z.strictObject({
  call: z.uuid(),
  chat: z.int(),
  message: z.int(),
  shows: z.enum(["pending", "approved"]),
  /** The number of approvals that a pending card shows. Absent means 0. */
  approvalCount: z.int().optional(),
});
type SentCard = z.infer<typeof sentCardSchema>;
type MessageAddress = Pick<SentCard, "chat" | "message">;

const toCardKey = (call: string, chat: number) => `${call}.${chat}`;

const toPendingCard = ({ id, approvals }: ApprovalView, address: MessageAddress): SentCard => ({
  call: id,
  ...address,
  shows: "pending",
  ...(approvals.length > 0 && { approvalCount: approvals.length }),
});

const toMessageOptions = ({ entities, keyboard }: Card) => ({
  entities,
  reply_markup: keyboard,
  // A link preview would make Telegram fetch a model-supplied URL.
  link_preview_options: { is_disabled: true },
});

/**
 * Sends and edits cards, and tracks those that may still change. The stored state only prevents duplicates
 * after a restart: the journal determines which calls are pending, and callback queries do not depend on this
 * state.
 */
export class CardPublisher {
  readonly #api: Api;
  readonly #operatorActions: OperatorActionService;
  readonly #store: JsonFileStore<SentCard>;
  readonly #openCards = new Map<string, SentCard>();
  /** Attachments that were sent but whose cards were not, by card key. */
  readonly #attachmentMessageIds = new Map<string, number>();

  readonly #editQueues = new Map<number, Promise<void>>();

  constructor(api: Api, operatorActions: OperatorActionService, dataDirectory: string, botId: string) {
    this.#api = api;
    this.#operatorActions = operatorActions;
    this.#store = new JsonFileStore(dataDirectory, `telegram-${botId}`, sentCardSchema);
  }

  async load(): Promise<void> {
    for (const card of await this.#store.list()) this.#openCards.set(toCardKey(card.call, card.chat), card);
  }

  listOpenCards(): SentCard[] {
    return [...this.#openCards.values()];
  }

  hasCard(call: string, chat: number): boolean {
    return this.#openCards.has(toCardKey(call, chat));
  }

  async send(id: string, chat: number): Promise<void> {
    const call = await this.#operatorActions.desk.request(id);
    if (call?.status !== "pending") return;
    const card = await loadCard(this.#operatorActions, call);
    const key = toCardKey(id, chat);
    if (card.file && !this.#attachmentMessageIds.has(key)) {
      const sentMessage = await this.#api.sendDocument(chat, new InputFile(card.file.bytes, card.file.name));
      this.#attachmentMessageIds.set(key, sentMessage.message_id);
    }
    const file = this.#attachmentMessageIds.get(key);
    const sentMessage = await this.#api.sendMessage(chat, card.text, {
      ...toMessageOptions(card),
      ...(file !== undefined && {
        reply_parameters: { message_id: file, allow_sending_without_reply: true },
      }),
    });
    this.#attachmentMessageIds.delete(key);
    await this.#saveCard(toPendingCard(call, { chat, message: sentMessage.message_id }));
  }

  /**
   * Edits the message at `address` to show the status of the call `id`. If the call is unknown, only removes
   * the buttons.
   */
  update(id: string, address: MessageAddress): Promise<void> {
    // Serialize edits per chat, so that a callback query's edit cannot overwrite a newer one from the
    // reconciler.
    const edit = () => this.#edit(id, address);
    const queuedEdit = this.#editQueues.get(address.chat)?.then(edit, edit) ?? edit();
    this.#editQueues.set(address.chat, queuedEdit);
    return queuedEdit;
  }

  async #edit(id: string, { chat, message }: MessageAddress): Promise<void> {
    const call = await this.#operatorActions.desk.request(id);
    if (call?.status === "pending" && call.approvals.length === 0) return;
    try {
      const card = call && (await loadCard(this.#operatorActions, call));
      if (card) await this.#api.editMessageText(chat, message, card.text, toMessageOptions(card));
      else await this.#api.editMessageReplyMarkup(chat, message, { reply_markup: { inline_keyboard: [] } });
    } catch (error) {
      // Ignore 400 and 403: the message is unchanged or deleted, or the bot has left the chat.
      if (!(error instanceof GrammyError && [400, 403].includes(error.error_code))) throw error;
    }
    const key = toCardKey(id, chat);
    if (this.#openCards.get(key)?.message !== message) return;
    if (call?.status === "pending") return this.#saveCard(toPendingCard(call, { chat, message }));
    if (call?.status === "approved") return this.#saveCard({ call: id, chat, message, shows: "approved" });
    this.#openCards.delete(key);
    await this.#store.delete(key);
  }

  #saveCard(card: SentCard): Promise<void> {
    const key = toCardKey(card.call, card.chat);
    this.#openCards.set(key, card);
    return this.#store.put(key, card);
  }
}
