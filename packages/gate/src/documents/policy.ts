import { NAME } from "@spanward/journal/records/fields";
import { type ActionSystems, parseSystems, resolveActionSystems } from "./action-systems.ts";
import { hasFoldedComment } from "./comments.ts";
import { type Condition, type ConditionCompiler, createConditionCompiler } from "./condition.ts";
import type { SystemPattern } from "./hosts.ts";
import { type CompiledLimit, compileLimit } from "./limits.ts";
import { type Document, type DocumentSource, loadDocument } from "./load.ts";
import { parsePointer } from "./pointer.ts";
import { findViolatedProhibition, matchesGlob } from "./prohibitions.ts";
import {
  DEFAULT_APPROVAL_TIMEOUT_SECONDS,
  DEFAULT_MAX_PENDING,
  type Mandate,
  type MandateAction,
  mandateSchema,
  type Passport,
  passportSchema,
} from "./schemas.ts";
import { compileSpend, type Spend } from "./spends.ts";
import {
  createValidationError,
  formatIssues,
  type IssueReporter,
  type ValidationIssue,
} from "./validation.ts";

export const CALLS_METER = "calls";

export interface Action extends ActionSystems {
  name: string;
  definition: MandateAction;
  isPattern: boolean;
  /** The conditions of `when`. A single condition has no name. */
  clauses: { name: string | undefined; condition: Condition }[];
  /** The condition of each entry of `definition.approval`. */
  approvalConditions: (Condition | undefined)[];
  spends: Spend[];
  /** The limits on the meters that this action spends. */
  limits: CompiledLimit[];
  references: string[][];
}

/** A passport and a mandate, validated against each other and compiled for evaluation. */
export interface Policy {
  passport: Document<Passport>;
  mandate: Document<Mandate>;
  agent: string;
  passportExpiresAt: number;
  mandateStartsAt: number;
  mandateExpiresAt: number;
  systems: Map<string, SystemPattern>;
  actions: Map<string, Action>;
  /** The actions whose names contain `*`, most specific first. */
  patterns: Action[];
  approvers: Mandate["approvers"];
  meters: Set<string>;
  operators: string[];
  approvalTimeoutMs: number;
  maxPending: number;
  /** An issue for each action that loads but is denied on every call. */
  warnings: ValidationIssue[];
}

export interface Documents {
  passport: DocumentSource<Passport>;
  mandate: DocumentSource<Mandate>;
}

interface LoadPolicyOptions {
  /**
   * Set for documents from a journal's archive. An earlier release validated conditions less strictly, and
   * its documents must stay readable, so an invalid condition is a warning and denies its action.
   */
  isArchived?: boolean;
}

/** Throws a `GateError` that lists every validation issue with its file, path and message. */
export async function loadPolicy(
  sources: Documents,
  { isArchived = false }: LoadPolicyOptions = {},
): Promise<Policy> {
  const passport = await loadDocument("passport", passportSchema, sources.passport);
  const mandate = await loadDocument("mandate", mandateSchema, sources.mandate);
  const { agent, valid_from, valid_until, operators = [], approvers, approvals } = mandate.content;
  const definitions = Object.entries(mandate.content.actions);
  const systems = parseSystems(mandate.content.systems);
  const limitDefinitions = mandate.content.limits ?? [];
  const conditions = [
    ...definitions.flatMap(([, action]) => [action, ...(action.approval ?? [])]),
    ...limitDefinitions,
  ].flatMap(({ when }) => listClauses(when).map(([, source]) => source));
  const compile = conditions.length > 0 ? await createConditionCompiler(conditions) : undefined;

  const issues: ValidationIssue[] = [];
  const warnings: ValidationIssue[] = [];
  const report: IssueReporter = (message, ...path) => issues.push({ path, message });
  if (agent !== passport.content.agent)
    report(`write the passport's agent, ${passport.content.agent}`, "agent");

  for (const [group, keys] of Object.entries(approvers ?? {})) {
    for (const [index, key] of keys.entries())
      if (!operators.includes(key)) report("add this key to operators", "approvers", group, index);
  }
  const compileAt = (source: string | undefined, ...path: PropertyKey[]) =>
    compile && source !== undefined
      ? compileCondition(source, compile, mandate, (message) =>
          (isArchived ? warnings : issues).push({ path, message }),
        )
      : undefined;
  const limits = limitDefinitions.map((definition, index) => {
    const limit = compileLimit(definition, mandate.content);
    validateLimit(limit, (message, ...path) => report(message, "limits", index, ...path));
    return { ...limit, when: compileAt(definition.when, "limits", index, "when") };
  });

  const actions = new Map<string, Action>();
  for (const [name, action] of definitions) {
    const reportActionIssue: IssueReporter = (message, ...path) => report(message, "actions", name, ...path);
    const reportActionWarning: IssueReporter = (message, ...path) =>
      warnings.push({ path: ["actions", name, ...path], message });
    const prohibition = findViolatedProhibition(passport.content, name);
    if (prohibition) reportActionIssue(`the passport rules this action out ("${prohibition}"); remove it`);
    validateApproval(action, mandate.content, reportActionIssue);
    const clauses = listClauses(action.when).flatMap(([clause, source]) => {
      const condition = compileAt(source, "actions", name, "when", ...(clause ? [clause] : []));
      return condition ? [{ name: clause, condition }] : [];
    });
    const spends = Object.entries(action.spends ?? {}).map(([meter, definition]) => {
      const reportSpendIssue: IssueReporter = (message, ...path) =>
        reportActionIssue(message, "spends", meter, ...path);
      if (meter === CALLS_METER) reportSpendIssue("calls is counted for you; name another meter");
      return compileSpend(meter, definition, mandate.content, reportSpendIssue);
    });
    actions.set(name, {
      name,
      definition: action,
      ...resolveActionSystems(action, systems, reportActionIssue, reportActionWarning),
      isPattern: name.includes("*"),
      clauses,
      approvalConditions: (action.approval ?? []).map(({ when }, index) =>
        compileAt(when, "actions", name, "approval", index, "when"),
      ),
      references: (action.references ?? []).map(parsePointer),
      spends,
      limits: limits.filter(
        ({ definition: { meter } }) => meter === CALLS_METER || spends.some((spend) => spend.meter === meter),
      ),
    });
  }

  const meters = new Set([
    CALLS_METER,
    ...[...actions.values()].flatMap(({ spends }) => spends.map(({ meter }) => meter)),
  ]);
  for (const [index, { meter }] of limitDefinitions.entries()) {
    if (!meters.has(meter))
      report(`no action spends ${meter}; the meters are ${[...meters].join(", ")}`, "limits", index, "meter");
  }
  for (const meter of Object.keys(mandate.content.meters ?? {}))
    if (meter === CALLS_METER || !meters.has(meter)) report(`no action spends ${meter}`, "meters", meter);
  if (issues.length > 0) throw createValidationError("DOCUMENT_INVALID", mandate.origin, issues);

  return {
    passport,
    mandate,
    agent,
    passportExpiresAt: Date.parse(passport.content.valid_until),
    mandateStartsAt: valid_from ? Date.parse(valid_from) : Number.NEGATIVE_INFINITY,
    mandateExpiresAt: Date.parse(valid_until),
    systems,
    actions,
    patterns: [...actions.values()].filter(({ isPattern }) => isPattern).sort(comparePatterns),
    approvers,
    meters,
    operators,
    approvalTimeoutMs: (approvals?.expire_after_seconds ?? DEFAULT_APPROVAL_TIMEOUT_SECONDS) * 1000,
    maxPending: approvals?.max_pending ?? DEFAULT_MAX_PENDING,
    warnings,
  };
}

const countLiterals = ({ name }: Action): number => name.replaceAll("*", "").length;

/** The order of keys does not affect a mandate's hash, so it must not affect which pattern wins. */
const comparePatterns = (a: Action, b: Action): number =>
  countLiterals(b) - countLiterals(a) || (a.name < b.name ? -1 : 1);

/** Returns the action for the tool `name`. No pattern matches a name that the passport prohibits. */
export function findAction({ actions, patterns, passport }: Policy, name: string): Action | undefined {
  const action = actions.get(name);
  if (action && !action.isPattern) return action;
  if (!NAME.test(name) || findViolatedProhibition(passport.content, name)) return undefined;
  return patterns.find((pattern) => matchesGlob(pattern.name, name));
}

const listClauses = (when: MandateAction["when"] = {}): [name: string | undefined, source: string][] =>
  typeof when === "string" ? [[undefined, when]] : Object.entries(when);

function validateLimit({ definition, max, currency }: CompiledLimit, report: IssueReporter): void {
  if ((definition.per === undefined) === (definition.within === undefined))
    report("give exactly one of per and within", "per");
  if (!Number.isNaN(max)) return;
  if (Number(definition.max) < 0) {
    report("write 0 or more", "max");
    return;
  }
  report(
    currency
      ? `write a decimal, 0 or more, with no more decimals than ${currency} has`
      : "write a whole number below 2^53, with no quotes or separators",
    "max",
  );
}

function validateApproval(
  { irreversible, approval }: MandateAction,
  { operators = [], approvers = {} }: Mandate,
  report: IssueReporter,
): void {
  if (irreversible && operators.length === 0)
    report("nobody could approve this; add a key from `spanward keygen` to operators", "irreversible");
  if (approval && !irreversible) report("this applies only with irreversible: true", "approval");
  for (const [index, { from, count = 1 }] of (approval ?? []).entries()) {
    const keyCount = new Set(
      from === undefined ? operators : Object.hasOwn(approvers, from) ? approvers[from] : [],
    ).size;
    if (from !== undefined && keyCount === 0)
      report(`add the group ${from} to approvers, with its keys`, "approval", index, "from");
    else if (count > keyCount)
      report(`nobody could approve this: it needs ${count} distinct keys of ${keyCount}`, "approval", index);
  }
}

export type CheckedDocuments = Record<keyof Documents, { hash: string }> & {
  agent: string;
  actions: string[];
  /** One formatted issue for each action that loads but is denied on every call. */
  warnings: string[];
};

/** Validates a passport and a mandate as `createGate` does, without opening a journal. */
export async function checkDocuments(sources: Documents): Promise<CheckedDocuments> {
  const { agent, actions, passport, mandate, warnings } = await loadPolicy(sources);
  return {
    agent,
    actions: [...actions.keys()].sort(),
    passport: { hash: passport.hash },
    mandate: { hash: mandate.hash },
    warnings: formatIssues(mandate.origin, warnings),
  };
}

/** If `source` is invalid, reports it and returns a condition that always throws. */
function compileCondition(
  source: string,
  compile: ConditionCompiler,
  { unfoldedStrings }: Document<Mandate>,
  report: (message: string) => void,
): Condition {
  const result = hasFoldedComment(source, unfoldedStrings.get(source))
    ? "a // comment extends over the next clause, because YAML folds lines into one; write `when: |` to keep line breaks, or remove the comment"
    : compile(source);
  if (typeof result === "function") return result;
  report(result);
  return () => {
    throw new Error(result);
  };
}
