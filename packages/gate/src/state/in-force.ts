import type { MandateEntry, State } from "./state.ts";

/** The hashes of a passport and a mandate. */
export interface DocumentHashes {
  passport: string;
  mandate: string;
}

export const findMandateEntry = (state: State, agent: string, mandateId: string): MandateEntry | undefined =>
  state.agents.get(agent)?.mandates.find(({ id }) => id === mandateId);

/** Returns the documents now in force for the mandate id under which `call` was decided. */
export const findCallMandateEntry = (
  state: State,
  call: { agent: string; mandate: string },
): MandateEntry | undefined => findMandateEntry(state, call.agent, state.mandateIds.get(call.mandate) ?? "");

export const isInForce = (entry: MandateEntry | undefined, { passport, mandate }: DocumentHashes): boolean =>
  entry?.hash === mandate && entry.passport === passport;

/** Returns `hashes`, with each document that was once in force and is no longer replaced by the current one. */
export function replaceSuperseded(
  state: State,
  agent: string,
  mandateId: string,
  hashes: DocumentHashes,
): DocumentHashes {
  const entry = findMandateEntry(state, agent, mandateId);
  const mandate = entry && state.mandateIds.has(hashes.mandate) ? entry.hash : hashes.mandate;
  const passports = state.agents.get(agent)?.passports ?? [];
  const latest = passports.at(-1)?.hash ?? hashes.passport;
  if (latest === hashes.passport || !passports.some(({ hash }) => hash === hashes.passport))
    return { passport: hashes.passport, mandate };
  // Each of an agent's mandates keeps the passport that it came into force with, until one of the two is replaced.
  return { passport: entry?.hash === mandate ? entry.passport : latest, mandate };
}
