import { diag } from "@opentelemetry/api";
import { formatNumber } from "@spanward/common/text";
import type { BodyOf, Journal, RecordOf } from "@spanward/journal";
import { GateError } from "../errors.ts";
import { BOUNDS } from "../state/bounds.ts";
import { isClaimable } from "../state/requests.ts";
import type { State } from "../state/state.ts";
import type { CallEntry } from "../state/unsettled.ts";
import type { Decider } from "./decider.ts";

const createOutcomeBody = ({ id, agent, tenant }: CallEntry, outcome: BodyOf<"outcome">["outcome"]) =>
  ({ type: "outcome", id, agent, tenant, outcome }) as const;

export const describeUnsettledLimit = (): string =>
  `At most about ${formatNumber(BOUNDS.unsettledCalls)} calls without an outcome are retained; the oldest of the tenants with the most are evicted.`;

export function digestResult(journal: Journal<State>, result: unknown): string | undefined {
  try {
    return result === undefined ? undefined : journal.digest("result", JSON.stringify(result));
  } catch {
    // A result need not be JSON; it then has no digest.
    return undefined;
  }
}

/**
 * Records the outcome of the allowed call `id`. It never refunds: a caller cannot prove that a call did not
 * start.
 */
export async function settleCall(decider: Decider, id: string, outcome: "ok" | "error"): Promise<void> {
  if (outcome !== "ok" && outcome !== "error")
    throw new GateError("OPTION_INVALID", '`outcome` must be "ok" or "error".');
  const isOwned = decider.parser.createOwnershipFilter();
  await decider.journal.transact((state, transaction) => {
    const call = decider.selectState(state).unsettled.get(id);
    if (!call || !isOwned(call))
      throw new GateError(
        "DECISION_UNKNOWN",
        `\`id\` does not match an allowed call without an outcome. ${describeUnsettledLimit()}`,
      );
    transaction.append({ ...createOutcomeBody(call, outcome), mode: decider.recordMode });
  });
}

/** Cancels the approval request `id`, so that its call cannot run. Returns false if it was not open. */
export function withdrawRequest(
  journal: Journal<State>,
  id: string,
  isOwned: (record: RecordOf<"decision">) => boolean,
): Promise<boolean> {
  return journal.transact((state, transaction) => {
    const request = state.requests.get(id);
    if (!request || !isOwned(request.record) || !isClaimable(request, transaction.now)) return false;
    transaction.append(createOutcomeBody(request.record, "cancelled"));
    transaction.detach("previews", id);
    return true;
  });
}

/**
 * Logs a journal write error instead of throwing, so that the caller still receives the result of a tool that
 * has run.
 */
export async function logWriteError({ masker }: Decider, write: Promise<unknown>): Promise<void> {
  try {
    await write;
  } catch (error) {
    diag.error("spanward: a call's outcome could not be recorded", masker.value(error));
  }
}
