import type { BodyOf, Envelope } from "@spanward/journal";
import type { Action, Policy } from "../documents/policy.ts";
import type { ApprovalRequest } from "../state/requests.ts";
import type { Order, State } from "../state/state.ts";
import type { Verdict } from "./verdict.ts";

/** A call as the journal records it: names from the mandate, digests and facts. */
export type Call = Pick<BodyOf<"decision">, "action" | "tenant" | "order" | "key" | "args" | "facts">;

/** The format version of a decision's record, which selects the rules for its verdict. */
export type FormatVersion = Envelope["v"];

export interface CheckContext {
  policy: Policy;
  state: State;
  call: Call;
  now: number;
  version: FormatVersion;
  action: Action | undefined;
  order: Order | undefined;
  request: ApprovalRequest | undefined;
}

/** Returns a final `Verdict`, or `undefined` to continue with the next check. */
export type CheckFunction = (context: CheckContext) => Verdict | undefined;
