import type { OperatorActionService } from "../operator/action-service.ts";
import type { CardPublisher } from "./card-publisher.ts";
import { RetryBackoff } from "./retry-backoff.ts";

// Telegram's rate limits: about one message per second in a chat, and 20 per minute in a group.
const PRIVATE_CHAT_INTERVAL_MS = 1000;
const GROUP_CHAT_INTERVAL_MS = 3000;

interface ChatState {
  backoff: RetryBackoff;
  /** The earliest `performance.now()` for the next request. Infinity while one is in flight. */
  notBefore: number;
  delivery?: Promise<void>;
  /** The next attempt starts after this call, so that one failing card cannot block the others. */
  lastFailedCallId?: string | undefined;
}

/**
 * Reconciles each chat with the journal, one message per chat per pass. The work is derived from state, with
 * no queue to lose.
 */
export class ChatReconciler {
  readonly #operatorActions: OperatorActionService;
  readonly #cards: CardPublisher;
  readonly #groupChatId: number | undefined;
  readonly #log: (line: string) => void;
  readonly #chats = new Map<number, ChatState>();

  constructor(
    operatorActions: OperatorActionService,
    cards: CardPublisher,
    groupChatId: number | undefined,
    log: (line: string) => void,
  ) {
    this.#operatorActions = operatorActions;
    this.#cards = cards;
    this.#groupChatId = groupChatId;
    this.#log = log;
  }

  /** Starts deliveries without awaiting them, so that a slow chat does not delay other chats. */
  async reconcile(): Promise<void> {
    const { desk } = this.#operatorActions;
    const approvalCounts = new Map(
      (await desk.listPendingApprovals()).map(({ id, approvals }) => [id, approvals.length]),
    );
    for (const card of this.#cards.listOpenCards()) {
      if (!this.#isReady(card.chat)) continue;
      const isOutdated = approvalCounts.has(card.call)
        ? approvalCounts.get(card.call) !== (card.approvalCount ?? 0)
        : (await desk.getRequestSummary(card.call))?.status !== card.shows;
      if (isOutdated) this.#deliver(card.chat, card.call, () => this.#cards.update(card.call, card));
    }
    if (approvalCounts.size === 0) return;
    for (const chat of await this.#listRecipients()) {
      if (!this.#isReady(chat)) continue;
      const unsentIds = [...approvalCounts.keys()].filter((id) => !this.#cards.hasCard(id, chat));
      const lastFailedIndex = unsentIds.indexOf(this.#getChatState(chat).lastFailedCallId ?? "");
      const id = unsentIds[(lastFailedIndex + 1) % unsentIds.length];
      if (id) this.#deliver(chat, id, () => this.#cards.send(id, chat));
    }
  }

  async waitForDeliveries(): Promise<void> {
    await Promise.all([...this.#chats.values()].map(({ delivery }) => delivery));
  }

  async #listRecipients(): Promise<number[]> {
    if (this.#groupChatId !== undefined) return [this.#groupChatId];
    // A private chat's id equals the user's id.
    return (await this.#operatorActions.users.listActive()).flatMap(({ role, telegramId }) =>
      role === "operator" && telegramId ? [telegramId] : [],
    );
  }

  #isReady(id: number): boolean {
    return performance.now() >= this.#getChatState(id).notBefore;
  }

  #getChatState(id: number): ChatState {
    const chat = this.#chats.get(id) ?? {
      backoff: new RetryBackoff(`sending to ${id}`, this.#log),
      notBefore: 0,
    };
    this.#chats.set(id, chat);
    return chat;
  }

  #deliver(id: number, call: string, send: () => Promise<void>): void {
    const chat = this.#getChatState(id);
    chat.notBefore = Number.POSITIVE_INFINITY;
    chat.delivery = send().then(
      () => {
        chat.backoff.recordSuccess();
        chat.lastFailedCallId = undefined;
        // Group chats have negative ids.
        chat.notBefore = performance.now() + (id < 0 ? GROUP_CHAT_INTERVAL_MS : PRIVATE_CHAT_INTERVAL_MS);
      },
      (error) => {
        chat.lastFailedCallId = call;
        chat.notBefore = performance.now() + chat.backoff.recordFailure(error);
      },
    );
  }
}
