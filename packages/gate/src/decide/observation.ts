import type { Journal } from "@spanward/journal";
import { assertPassportVersionUnused, attachDocuments } from "../documents/archive.ts";
import type { Policy } from "../documents/policy.ts";
import { findMandateEntry, isInForce } from "../state/in-force.ts";
import type { State } from "../state/state.ts";
import { getDocumentHashes, type PolicySource } from "./active-policy.ts";
import type { Allowed, Decision, Verdict } from "./verdict.ts";

/** Archives `policy` without putting it in force, and returns a source that always selects it. */
export async function openObservedPolicy(policy: Policy, journal: Journal<State>): Promise<PolicySource> {
  await journal.transact((state, transaction) => {
    assertPassportVersionUnused(state, policy);
    const entry = state.observed && findMandateEntry(state.observed, policy.agent, policy.mandate.content.id);
    if (!isInForce(entry, getDocumentHashes(policy)))
      transaction.append({ type: "observer", ...attachDocuments(state, transaction, policy) });
  });
  return {
    initial: policy,
    current: policy,
    isLoaded: () => true,
    load: async () => {},
    activate: () => false,
    followJournal: () => {},
  };
}

/** Returns the result of a gate in observe mode: it allows the call, and reports `observed`. */
export const toObservedVerdict = (observed: Verdict): Allowed => ({
  decision: "allow",
  check: undefined,
  code: "OBSERVED",
  reason: `The gate is in observe mode, so the call runs. The verdict would have been ${observed.decision} (${observed.code}).`,
  mode: "observe",
  observed,
});

/** `seq` and `hash` are undefined if the journal failed. */
export const toObservedDecision = ({ id, seq, hash, ...observed }: Decision): Decision =>
  ({ ...toObservedVerdict(observed), id, seq, hash }) as Decision;
