import { isSupersetPattern, parseSystem } from "../documents/hosts.ts";
import type { Action } from "../documents/policy.ts";
import type { Order } from "../state/state.ts";
import type { Facts } from "./facts.ts";
import { deny, type Verdict } from "./verdict.ts";

const SYSTEMS_REQUIRED =
  "This tool receives a credential, so no host is allowed until a person adds `systems` to its action in the mandate.";

interface SystemCheckContext {
  call: { facts: Facts };
  action: Action | undefined;
  order: Order | undefined;
}

export function checkSystem({ call: { facts }, action, order }: SystemCheckContext): Verdict | undefined {
  if (facts.host === "missing") return deny("system", "HOST_MISSING");
  const system = Array.isArray(action?.system) ? action.systems.get(facts.system ?? "") : action?.system;
  if (!system || system.name !== facts.system)
    return deny("system", "SYSTEM_NOT_LISTED", action?.lacksSystems ? SYSTEMS_REQUIRED : undefined);
  const isAllowedByOrder = order?.record.systems
    ?.flatMap((name) => parseSystem(name) ?? [])
    .some((orderSystem) => isSupersetPattern(orderSystem, system));
  return isAllowedByOrder === false ? deny("system", "SYSTEM_NOT_IN_ORDER") : undefined;
}
