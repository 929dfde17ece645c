import { createMasker, maskSecrets } from "@spanward/mask";
import { ActivePolicy } from "../decide/active-policy.ts";
import { Decider } from "../decide/decider.ts";
import { createArchiveReader } from "../documents/archive.ts";
import { loadPolicy } from "../documents/policy.ts";
import type { Mandate, Passport } from "../documents/schemas.ts";
import { GateError } from "../errors.ts";
import { createGateFromDecider } from "../gate.ts";
import { findMandateEntry } from "../state/in-force.ts";
import type { GateJournal } from "../state/open.ts";
import type { MandateEntry } from "../state/state.ts";
import type { Gate } from "../types.ts";

/** Returns a factory of gates on a journal's archived documents. They only follow the documents in force. */
export function createArchivedGateFactory(
  gateJournal: GateJournal,
): (agent: string, mandateId: string) => Promise<Gate> {
  const { journal } = gateJournal;
  const readDocument = createArchiveReader(journal);
  // The fold creates a new entry whenever other documents come into force.
  const gates = new WeakMap<MandateEntry, Gate>();
  return async (agent, mandateId) => {
    await journal.refresh();
    const entry = findMandateEntry(journal.state, agent, mandateId);
    if (!entry)
      throw new GateError(
        "AGENT_UNKNOWN",
        maskSecrets(`Agent "${agent}" with mandate "${mandateId}" is not in this journal.`),
      );
    let gate = gates.get(entry);
    if (!gate) {
      const policy = await loadPolicy(
        {
          passport: await readDocument<Passport>(entry.passport),
          mandate: await readDocument<Mandate>(entry.hash),
        },
        { isArchived: true },
      );
      const activePolicy = new ActivePolicy(policy, journal);
      activePolicy.followJournal();
      gate = createGateFromDecider(
        new Decider(activePolicy, gateJournal, createMasker()),
        undefined,
        async () => {},
      );
      gates.set(entry, gate);
    }
    return gate;
  };
}
