import { compareSpecificity, isSupersetPattern, parseSystem, type SystemPattern } from "./hosts.ts";
import { parsePointer } from "./pointer.ts";
import type { MandateAction } from "./schemas.ts";
import type { IssueReporter } from "./validation.ts";

/** Patterns by name, narrowest first. */
type SystemPatterns = Map<string, SystemPattern>;

export interface ActionSystems {
  /** The action's one system, or the path of a URL in the arguments. */
  system: SystemPattern | string[];
  /** The systems that such a URL may name. */
  systems: SystemPatterns;
  /** True if the action would send its credential to any of several systems. Every call is then denied. */
  lacksSystems: boolean;
}

const indexPatterns = (patterns: SystemPattern[]): SystemPatterns =>
  new Map(patterns.toSorted(compareSpecificity).map((pattern) => [pattern.name, pattern]));

export const parseSystems = (names: string[]): SystemPatterns =>
  indexPatterns(names.flatMap((name) => parseSystem(name) ?? []));

const isCovered = (inner: SystemPattern, patterns: SystemPatterns): boolean =>
  [...patterns.values()].some((outer) => isSupersetPattern(outer, inner));

export function resolveActionSystems(
  { system, system_from, systems, credential }: MandateAction,
  mandateSystems: SystemPatterns,
  report: IssueReporter,
  warn: IssueReporter,
): ActionSystems {
  if ((system === undefined) === (system_from === undefined))
    report("give exactly one of system and system_from");
  const fixedSystem = system === undefined ? undefined : parseSystem(system);
  if (fixedSystem) {
    if (!isCovered(fixedSystem, mandateSystems)) report(`add ${fixedSystem.name} to systems`, "system");
    if (systems) report("this restricts system_from; remove it from an action that has system", "systems");
    return { system: fixedSystem, systems: new Map(), lacksSystems: false };
  }

  const urlPath = parsePointer(system_from ?? "");
  if (!systems) {
    const lacksSystems = credential !== undefined && mandateSystems.size > 1;
    if (lacksSystems) {
      warn(
        `every call is denied, because system_from could send the credential to any of the mandate's ${mandateSystems.size} systems; add systems to this action, with the hosts that may receive it`,
      );
    }
    return { system: urlPath, systems: mandateSystems, lacksSystems };
  }

  const actionSystems = parseSystems(systems);
  for (const pattern of actionSystems.values()) {
    if (!isCovered(pattern, mandateSystems))
      report(`add ${pattern.name} to the mandate's systems`, "systems");
  }
  // An order may name one of the mandate's narrower entries, so a call must be recorded under that entry.
  const narrowerSystems = [...mandateSystems.values()].filter((pattern) => isCovered(pattern, actionSystems));
  return {
    system: urlPath,
    systems: indexPatterns([...actionSystems.values(), ...narrowerSystems]),
    lacksSystems: false,
  };
}
