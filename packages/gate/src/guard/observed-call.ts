import { findCallOrder } from "../decide/checks.ts";
import type { Decider } from "../decide/decider.ts";
import type { ParsedRequest } from "../decide/request-parser.ts";
import { checkSystem } from "../decide/system-check.ts";
import type { GuardedRequest } from "./types.ts";

/** Returns the private copy of the arguments. Rejected arguments have none, and reach a tool only in observe mode. */
export const getToolArguments = (request: GuardedRequest, { args, call }: ParsedRequest): unknown =>
  call.facts.arguments || call.facts.request ? request.args : args;

/**
 * Returns whether a call in observe mode may receive its credential. Its verdict does not tell, because an
 * earlier check may have denied it before the `system` check ran.
 */
export function passesSystemCheck({ journal }: Decider, { policy, action, call }: ParsedRequest): boolean {
  // Without a valid tenant, the store could return a credential that is not this tenant's.
  if (!action || call.facts.request) return false;
  // Rejected arguments have no facts, but a fixed system does not depend on them.
  const facts = Array.isArray(action.system) ? call.facts : { system: action.system.name };
  return !checkSystem({ call: { facts }, action, order: findCallOrder(policy, journal.state, call) });
}
