import { type Check, DENIALS, type DenialCode } from "./codes.ts";

export interface Allowed {
  decision: "allow";
  check: undefined;
  code: "ALLOWED" | "APPROVED" | "OBSERVED";
  reason: string;
  /** With `OBSERVED`: the gate allows every call, and `observed` is the verdict that it would have enforced. */
  mode?: "observe";
  observed?: Verdict;
}

export interface Denied {
  decision: "deny";
  /** Undefined if the gate itself failed. */
  check: Check | undefined;
  code: DenialCode;
  reason: string;
  /** The name of the `when` clause that did not hold. */
  clause?: string;
  /** With `DUPLICATE_CALL`: the id of the call that used the key. */
  duplicateOf?: string;
  /** With `JOURNAL_FAILED` and `CREDENTIAL_UNAVAILABLE`: the underlying error, masked. */
  cause?: unknown;
}

export interface AwaitingHuman {
  decision: "await_human";
  check: "irreversibility";
  code: "APPROVAL_REQUIRED";
  reason: string;
  expiresAt: string;
}

export type Verdict = Allowed | Denied | AwaitingHuman;

/** A record's position in the journal. */
export interface Position {
  seq: number;
  hash: string;
}

/** A binding verdict. Only a denial can lack a position: when the journal fails, or records it in aggregate. */
export type Decision = { id: string } & (
  | ((Allowed | AwaitingHuman) & Position)
  | (Denied & Partial<Position>)
);

export function deny(check: Check | undefined, code: DenialCode, detail?: string): Denied {
  return { decision: "deny", check, code, reason: detail ? `${DENIALS[code]} ${detail}` : DENIALS[code] };
}
