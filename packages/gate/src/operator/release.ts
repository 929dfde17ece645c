import type { Journal, RecordOf } from "@spanward/journal";
import { GateError } from "../errors.ts";
import type { State } from "../state/state.ts";
import { createNotReleasableError } from "./actions.ts";

export type ReleasedCall = NonNullable<RecordOf<"operator">["call"]>;

/**
 * Returns the decision that allowed the call `id`. The state does not retain settled calls, so this reads the
 * journal from its end. Throws if the call is unknown or has spent nothing.
 */
export async function findReleasableCall(journal: Journal<State>, id: string): Promise<ReleasedCall> {
  let wasDenied = false;
  for await (const record of journal.read({ newestFirst: true })) {
    if ((record.type !== "decision" && record.type !== "outcome") || record.id !== id) continue;
    if (record.mode) throw createNotReleasableError("it was only observed");
    if (record.type === "outcome") {
      if (record.outcome === "not_started")
        throw createNotReleasableError("it never started, and was refunded then");
      continue;
    }
    if (record.decision === "await_human")
      throw createNotReleasableError("it required approval and has not run");
    if (record.decision === "deny") {
      wasDenied = true;
      // A repeat of an approved call is denied under the same id, so an `allow` may precede this record.
      if (record.key) continue;
      break;
    }
    const { type: _type, hash: _hash, ...call } = record;
    return call;
  }
  if (wasDenied) throw createNotReleasableError("it was denied");
  throw new GateError("DECISION_UNKNOWN", "No call has that id; `spanward log` lists the calls.");
}
