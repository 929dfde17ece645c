import { isDeepStrictEqual } from "node:util";
import { FORMAT_VERSION } from "@spanward/journal";
import type { Action, Policy } from "../documents/policy.ts";
import {
  type ApprovalRequest,
  type ApprovalRequirement,
  getExpiryTime,
  getRequestStatus,
  listValidApprovals,
  ONE_OPERATOR,
} from "../state/requests.ts";
import { findOrder, type State } from "../state/state.ts";
import { formatIsoTime } from "../state/time.ts";
import type { Call, CheckContext, FormatVersion } from "./check-context.ts";
import type { Facts } from "./facts.ts";
import { findRequestByKey } from "./idempotency.ts";
import { deny, type Verdict } from "./verdict.ts";

const SHORTFALL_CODES = { unlisted: "APPROVER_NOT_LISTED", insufficient: "APPROVAL_INSUFFICIENT" } as const;

/** Returns who must approve an irreversible call. */
export function getApprovalRequirement(action: Action | undefined, { approval }: Facts): ApprovalRequirement {
  if (approval === "error") return { count: Number.POSITIVE_INFINITY };
  const rule = approval === undefined ? undefined : action?.definition.approval?.[approval];
  if (!rule) return ONE_OPERATOR;
  const { count = 1, from } = rule;
  return from === undefined ? { count } : { count, from };
}

/** Returns the `approval` member of the record of a decision. It is absent if any one operator suffices. */
export function getRecordedRequirement(
  action: Action | undefined,
  facts: Facts,
  { decision }: Verdict,
): ApprovalRequirement | undefined {
  if (decision !== "await_human") return undefined;
  const { count, from } = getApprovalRequirement(action, facts);
  if (from !== undefined) return { count, from };
  return count === 1 ? undefined : { count };
}

/** Returns why the approvals of `request` do not meet `requirement` under `policy`, or undefined if they do. */
export function findApprovalShortfall(
  { approvals }: ApprovalRequest,
  policy: Policy,
  { count, from }: ApprovalRequirement,
): keyof typeof SHORTFALL_CODES | undefined {
  const validCount = listValidApprovals(approvals, policy, from).length;
  if (validCount < approvals.length) return "unlisted";
  return validCount < count ? "insufficient" : undefined;
}

export function checkIrreversibility(context: CheckContext): Verdict | undefined {
  if (context.call.facts.approval === "error")
    return deny("irreversibility", "CONDITION_FAILED", "It is a condition of the approval.");
  if (context.request) return checkApproval(context.request, context);
  return context.action?.definition.irreversible === false ? undefined : checkNewRequest(context);
}

/**
 * Returns `await_human`, unless the same call was rejected, the call requires no approval, or the tenant has
 * too many pending requests.
 */
function checkNewRequest({ policy, state, call, action, now, version }: CheckContext): Verdict | undefined {
  const outstanding = state.requests.listOutstanding(policy.agent, call.tenant, now);
  const rejected = outstanding.find(
    ({ status, record }) =>
      status === "rejected" &&
      record.action === call.action &&
      record.facts.tool === call.facts.tool &&
      record.args === call.args,
  );
  if (rejected && version > 1) {
    const detail = `The same call is denied until ${formatIsoTime(getExpiryTime(rejected, now))}.`;
    return deny("irreversibility", "APPROVAL_REJECTED", detail);
  }
  if (getApprovalRequirement(action, call.facts).count === 0) return undefined;
  const pendingCount = outstanding.filter(({ status }) => status === "pending").length;
  return pendingCount < policy.maxPending
    ? createAwaitHumanVerdict(now + policy.approvalTimeoutMs)
    : deny("irreversibility", "TOO_MANY_PENDING");
}

/** Returns undefined if `request` is an unexpired approval of `call` by the keys that the mandate requires. */
function checkApproval(
  request: ApprovalRequest,
  { policy, state, call, action, now }: CheckContext,
): Verdict | undefined {
  if (!isRequestFor(request, policy, state, call)) return deny("irreversibility", "APPROVAL_MISMATCH");
  const status = getRequestStatus(request, now);
  if (status === "pending") return createAwaitHumanVerdict(getExpiryTime(request, now));
  if (status === "rejected") return deny("irreversibility", "APPROVAL_REJECTED");
  if (status === "expired") return deny("irreversibility", "APPROVAL_EXPIRED");
  if (status !== "approved") return deny("irreversibility", "APPROVAL_CANCELLED");
  const shortfall =
    call.facts.approver ?? findApprovalShortfall(request, policy, getApprovalRequirement(action, call.facts));
  return shortfall && deny("irreversibility", SHORTFALL_CODES[shortfall]);
}

/** Returns the approval request that matches both the idempotency key and the content of `call`. */
export function findMatchingRequest(
  policy: Policy,
  state: State,
  call: Call,
  now: number,
  version: FormatVersion = FORMAT_VERSION,
): ApprovalRequest | undefined {
  const request = findRequestByKey(state, call, now, version);
  return request && isRequestFor(request, policy, state, call) ? request : undefined;
}

/** Returns whether the approval request was created for exactly `call`. */
export function isRequestFor({ record }: ApprovalRequest, policy: Policy, state: State, call: Call): boolean {
  return (
    record.agent === policy.agent &&
    state.mandateIds.get(record.mandate) === policy.mandate.content.id &&
    record.action === call.action &&
    record.args === call.args &&
    record.tenant === call.tenant &&
    // An evicted order is recorded as a digest, which a replay could not match.
    record.order === call.order &&
    (call.order === undefined || findOrder(state, call.order) !== undefined) &&
    record.facts.context === call.facts.context &&
    record.facts.tool === call.facts.tool &&
    record.facts.system === call.facts.system &&
    isDeepStrictEqual(record.facts.amounts, call.facts.amounts)
  );
}

const createAwaitHumanVerdict = (expiresAt: number): Verdict => ({
  decision: "await_human",
  check: "irreversibility",
  code: "APPROVAL_REQUIRED",
  reason: "This call cannot be undone, so a person must approve it first.",
  expiresAt: formatIsoTime(expiresAt),
});
