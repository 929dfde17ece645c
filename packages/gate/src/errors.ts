import type { Check, DenialCode } from "./decide/codes.ts";

export type GateErrorCode =
  | "DOCUMENT_UNREADABLE"
  | "DOCUMENT_INVALID"
  | "PASSPORT_VERSION_REUSED"
  | "OPTION_INVALID"
  | "TOOL_ASKS_FOR_CREDENTIAL"
  | "DECISION_UNKNOWN"
  | "ORDER_INVALID"
  | "ORDER_UNKNOWN"
  | "ORDER_NOT_OPEN"
  | "TOO_MANY_ORDERS"
  | "AGENT_UNKNOWN"
  | "NOT_PENDING"
  | "ALREADY_APPROVED"
  | "APPROVER_NOT_IN_GROUP"
  | "NOT_RELEASABLE"
  | "PREVIEW_MISSING"
  | "OPERATOR_KEY_INVALID"
  | "OPERATOR_NOT_LISTED"
  | "SIGNATURE_INVALID";

/** An operation of the gate failed. A denied call throws `GateDeniedError` instead. */
export class GateError extends Error {
  override readonly name = "GateError";
  readonly code: GateErrorCode;

  constructor(code: GateErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}

/** The tool did not run. The message is written for the model, and quotes no argument but an amount. */
export class GateDeniedError extends Error {
  override readonly name = "GateDeniedError";
  readonly id: string;
  /** Undefined if the gate itself failed, as when the journal cannot be written. */
  readonly check: Check | undefined;
  readonly code: DenialCode;
  readonly reason: string;

  constructor(denial: {
    id: string;
    check?: Check | undefined;
    code: DenialCode;
    reason: string;
    cause?: unknown;
  }) {
    super(
      `Denied (${denial.code}): ${denial.reason}`,
      "cause" in denial ? { cause: denial.cause } : undefined,
    );
    this.id = denial.id;
    this.check = denial.check;
    this.code = denial.code;
    this.reason = denial.reason;
  }
}

/** The call awaits approval. To claim it, call again with `idempotencyKey` and the same arguments. */
export class ApprovalPendingError extends Error {
  override readonly name = "ApprovalPendingError";
  readonly code = "APPROVAL_REQUIRED";
  readonly id: string;
  /** The caller's key, or `id` if the call had none. */
  readonly idempotencyKey: string;
  readonly expiresAt: string;

  constructor({ id, expiresAt }: { id: string; expiresAt: string }, idempotencyKey = id) {
    super(`The call has not run: it waits for a person's approval (${id}) until ${expiresAt}.`);
    this.id = id;
    this.idempotencyKey = idempotencyKey;
    this.expiresAt = expiresAt;
  }
}
