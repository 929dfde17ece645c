import { canonicalJson, type RecordOf } from "@spanward/journal";
import { GateError } from "../errors.ts";
import { findCallMandateEntry } from "../state/in-force.ts";
import { type ApprovalRequest, canApprove, getRequestStatus } from "../state/requests.ts";
import { findOrder, getOrderStatus, type State } from "../state/state.ts";
import { isSignedBy } from "./keys.ts";

export type OperatorAction = Omit<RecordOf<"operator">, "hash" | "signature">;

/**
 * Returns the text that an operator signs: the journal's id and the record without `hash` and `signature`. It
 * includes `prev_hash`, so the signature is valid at one position only and covers all earlier records.
 */
export function buildSigningPayload(journalId: string, act: OperatorAction): string {
  const fields = Object.entries(act).filter(
    ([name, value]) => value !== undefined && name !== "hash" && name !== "signature",
  );
  return `spanward-operator-v1\n${journalId}\n${canonicalJson(Object.fromEntries(fields))}`;
}

/** Returns an error if the signed action is not valid in `state`; otherwise undefined. */
export function validateOperatorAction(
  state: State,
  act: OperatorAction & { signature: string },
): GateError | undefined {
  const authorized = getAuthorizedOperators(state, act);
  if (authorized instanceof GateError) return authorized;
  if (!authorized.includes(act.operator)) {
    return new GateError("OPERATOR_NOT_LISTED", `The mandate does not list the operator ${act.operator}.`);
  }
  if (!isSignedBy(act.operator, buildSigningPayload(state.journalId, act), act.signature)) {
    return new GateError(
      "SIGNATURE_INVALID",
      `The signature of ${act.operator} is not valid for the record at seq ${act.seq}.`,
    );
  }
  const request = act.act === "approve" ? state.requests.get(act.id ?? "") : undefined;
  return request && validateApprover(state, request, act.operator);
}

function validateApprover(
  state: State,
  { record, approvals }: ApprovalRequest,
  key: string,
): GateError | undefined {
  const group = record.approval?.from;
  if (!canApprove(findCallMandateEntry(state, record) ?? { operators: [] }, group, key))
    return new GateError(
      "APPROVER_NOT_IN_GROUP",
      `This call needs approval from the group "${group}", which does not list the key ${key}.`,
    );
  if (approvals.some(({ operator }) => operator === key))
    return new GateError(
      "ALREADY_APPROVED",
      `The key ${key} has already approved this call, and counts once. The call has ${approvals.length} of ${record.approval?.count} approvals; another key must sign.`,
    );
  return undefined;
}

function getAuthorizedOperators(
  state: State,
  { act, agent: name, id = "", args, call, ts }: OperatorAction,
): string[] | GateError {
  const agent = state.agents.get(name);
  if (!agent)
    return new GateError(
      "AGENT_UNKNOWN",
      `The agent is not in this journal. Its agents are: ${[...state.agents.keys()].join(", ") || "none"}.`,
    );
  const getMandateOperators = (mandateId: string | undefined) =>
    agent.mandates.find((mandate) => mandate.id === mandateId)?.operators ?? [];
  const allOperators = agent.mandates.flatMap(({ operators }) => operators);
  const now = Date.parse(ts);

  switch (act) {
    case "suspend":
      return allOperators;
    case "resume": {
      // An older mandate's operator may suspend the agent, but may resume only their own suspension.
      const currentOperators = agent.mandates.at(-1)?.operators ?? [];
      return allOperators.filter(
        (key) => currentOperators.includes(key) || key === agent.suspension?.operator,
      );
    }
    case "stop": {
      const order = findOrder(state, id);
      if (order?.record.agent !== name) return createUnknownOrderError();
      const status = getOrderStatus(order, now);
      return status === "open"
        ? getMandateOperators(order.record.mandate_id)
        : new GateError("ORDER_NOT_OPEN", `The order is ${status} already.`);
    }
    case "release":
      if (call?.id !== id || call.agent !== name || call.decision !== "allow" || call.mode)
        return createNotReleasableError("the record contains no enforced `allow` decision with that id");
      if (state.releasedCallIds.has(id)) return createNotReleasableError("it was released already");
      return getMandateOperators(state.mandateIds.get(call.mandate));
    case "approve":
    case "reject": {
      const request = state.requests.get(id);
      if (request?.record.agent !== name || request.record.args !== args) return createUnknownRequestError();
      const status = getRequestStatus(request, now);
      // An approval can be rejected until a call has used it.
      if (status === "pending" || (status === "approved" && act === "reject"))
        return getMandateOperators(state.mandateIds.get(request.record.mandate));
      return new GateError(
        "NOT_PENDING",
        `The call is no longer pending: ${status === "used" ? "it was approved and has started" : `it is ${status}`}.`,
      );
    }
  }
}

export const createNotReleasableError = (cause: string) =>
  new GateError("NOT_RELEASABLE", `The call has no spending to refund: ${cause}.`);
export const createUnknownOrderError = () =>
  new GateError("ORDER_UNKNOWN", "There is no order with that id.");
export const createUnknownRequestError = () =>
  new GateError(
    "DECISION_UNKNOWN",
    "No approval request has that id; `spanward pending` lists the pending ones.",
  );
