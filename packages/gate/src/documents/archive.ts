import { hashText, type Journal, type Transaction } from "@spanward/journal";
import { GateError } from "../errors.ts";
import type { State } from "../state/state.ts";
import type { Policy } from "./policy.ts";

/** Returns the hash that `version` of the passport of `agent` had when it was first archived. */
export const findArchivedPassportHash = (state: State, agent: string, version: string): string | undefined =>
  state.agents.get(agent)?.passports.find((entry) => entry.version === version)?.hash;

export function assertPassportVersionUnused(state: State, { agent, passport }: Policy): void {
  const { version } = passport.content;
  if ((findArchivedPassportHash(state, agent, version) ?? passport.hash) === passport.hash) return;
  const message = `${passport.origin.label}: version: ${version} is archived with other content; raise the version`;
  throw new GateError("PASSPORT_VERSION_REUSED", message);
}

/** Archives the documents of `policy`, and returns the members that describe them in a record. */
export function attachDocuments(state: State, transaction: Transaction, policy: Policy) {
  const { agent, passport, mandate, operators, approvers } = policy;
  assertPassportVersionUnused(state, policy);
  transaction.attach("documents", passport.hash, passport.text);
  transaction.attach("documents", mandate.hash, mandate.text);
  return {
    agent,
    version: passport.content.version,
    passport: passport.hash,
    mandate_id: mandate.content.id,
    mandate: mandate.hash,
    operators,
    approvers,
  };
}

/** Archives the documents of `policy` and records that they are in force. */
export function appendDocuments(
  state: State,
  transaction: Transaction,
  policy: Policy,
  published?: true,
): void {
  transaction.append({ type: "documents", ...attachDocuments(state, transaction, policy), published });
}

/**
 * Returns a caching reader of archived documents. It verifies the hash only: documents are validated before
 * they are archived.
 */
export function createArchiveReader(journal: Journal<State>): <Content>(hash: string) => Promise<Content> {
  const texts = new Map<string, string>();
  return async (hash) => {
    const text = texts.get(hash) ?? (await journal.readAttachment("documents", hash));
    if (text === undefined || hashText(text) !== hash) {
      throw new GateError("DOCUMENT_UNREADABLE", `The archived document ${hash} is missing or was changed.`);
    }
    texts.set(hash, text);
    return JSON.parse(text);
  };
}
