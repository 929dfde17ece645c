import { type ApprovalView, GateError, type OperatorDesk, type OperatorKey } from "spanward/gate";
import { ServerError } from "../errors.ts";
import type { User, UserStore } from "./user-store.ts";

type Channel = "panel" | "telegram";
type OperatorAction = "approve" | "reject" | "withdraw" | "suspend" | "resume" | "stop";

export const SHARED_KEY_NOTICE =
  "This server's key has approved, and counts once for all its users. Another key must run `spanward approve`.";

/** Returns the user name for a record's `person` digest, or `undefined` if this server has no such user. */
export type UserNameResolver = (digest: string | undefined) => string | undefined;

/** Authorizes users' actions and signs them with the operator key, for both the panel and the Telegram bot. */
export class OperatorActionService {
  readonly desk: OperatorDesk;
  readonly users: UserStore;
  readonly #key: OperatorKey | undefined;

  constructor(desk: OperatorDesk, users: UserStore, key: OperatorKey | undefined) {
    this.desk = desk;
    this.users = users;
    this.#key = key;
  }

  /** Returns why `user` has read-only access, or `undefined` if they may sign actions. */
  getReadOnlyReason(user: User): string | undefined {
    if (user.role !== "operator") return "You are a viewer: you can look, but not decide.";
    return this.#key ? undefined : "Nobody can decide here until the server is started with --operator-key.";
  }

  /** Whether `request` still waits although this server's key has approved it. */
  hasSignedApproval({ status, approvals }: ApprovalView): boolean {
    return status === "pending" && approvals.some(({ operator }) => operator === this.#key?.publicKey);
  }

  /** Signs and records `action`. `subject` is a call id, an agent name or an order id. */
  async signAction(action: OperatorAction, subject: string, user: User, via: Channel): Promise<void> {
    const readOnlyReason = this.getReadOnlyReason(user);
    if (readOnlyReason || !this.#key) throw new ServerError("READ_ONLY", readOnlyReason ?? "");
    // The gate treats `reject` on an approved call as a revocation. A click on a stale card must not trigger
    // that.
    if (action === "reject" && (await this.desk.getRequestSummary(subject))?.status === "approved")
      throw new ServerError("NOT_PENDING", "The call no longer waits: it is approved.");
    const request = action === "approve" ? await this.desk.getRequestSummary(subject) : undefined;
    if (request && this.hasSignedApproval(request))
      throw new GateError("ALREADY_APPROVED", SHARED_KEY_NOTICE);
    await this.desk[action === "withdraw" ? "reject" : action](subject, {
      key: this.#key,
      person: user.name,
      via,
    });
  }

  async createNameResolver(): Promise<UserNameResolver> {
    const names = await this.users.listAllNames();
    const byDigest = new Map(names.map((name) => [this.desk.journal.digest("person", name), name]));
    return (digest) => byDigest.get(digest ?? "");
  }
}
