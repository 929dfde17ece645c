import type { OpenJournalOptions } from "@spanward/journal";
import { ActivePolicy, getDocumentHashes } from "./decide/active-policy.ts";
import { appendDocuments } from "./documents/archive.ts";
import { type Documents, loadPolicy } from "./documents/policy.ts";
import { type DocumentHashes, findMandateEntry, isInForce } from "./state/in-force.ts";
import { openGateJournal } from "./state/open.ts";

export interface PublishOptions extends Documents, Pick<OpenJournalOptions, "journal" | "create" | "clock"> {
  /**
   * Default true. If false, a superseded document is not restored, as when a server restarts with old files.
   */
  restoreSuperseded?: boolean | undefined;
}

/** The hashes are those of the documents that are now in force. */
export interface Publication extends DocumentHashes {
  agent: string;
  mandateId: string;
  /** False if these documents were in force already. */
  changed: boolean;
}

/** Puts a passport and a mandate in force now. Every running gate follows them from its next decision. */
export async function publishDocuments(options: PublishOptions): Promise<Publication> {
  const { restoreSuperseded = true, create, clock } = options;
  const policy = await loadPolicy(options);
  const { agent } = policy;
  const mandateId = policy.mandate.content.id;
  const { journal, close } = await openGateJournal({ journal: options.journal, create, clock });
  try {
    if (!restoreSuperseded) {
      const activePolicy = new ActivePolicy(policy, journal);
      const changed = await activePolicy.open({ replace: true });
      return { agent, mandateId, ...getDocumentHashes(activePolicy.current), changed };
    }
    const hashes = getDocumentHashes(policy);
    const changed = await journal.transact((state, transaction) => {
      if (isInForce(findMandateEntry(state, agent, mandateId), hashes)) return false;
      appendDocuments(state, transaction, policy, true);
      return true;
    });
    return { agent, mandateId, ...hashes, changed };
  } finally {
    await close();
  }
}
