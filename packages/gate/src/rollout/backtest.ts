import { formatCount } from "@spanward/common/text";
import { createMasker, type Masker } from "@spanward/mask";
import { Decider } from "../decide/decider.ts";
import { openObservedPolicy } from "../decide/observation.ts";
import type { Verdict } from "../decide/verdict.ts";
import { type Action, findAction, type Policy } from "../documents/policy.ts";
import { createGateFromDecider } from "../gate.ts";
import { getOrInsert } from "../state/maps.ts";
import { formatIsoTime } from "../state/time.ts";
import { loadSimulatedPolicy } from "./documents.ts";
import { type Input, listInputs } from "./inputs.ts";
import { createMemoryJournal } from "./memory-journal.ts";
import { createOrderResolver } from "./orders.ts";
import { isPseudonym, RecordedValues, type UnknownInput, type ValueSources } from "./recorded-values.ts";

type Fields = Record<string, unknown>;

/** What a gate's spans record about a call. */
export interface RecordedDecision {
  /** `await_human` if the call needed approval, whatever happened afterwards. */
  decision: Verdict["decision"];
  code: string | undefined;
  hasRun: boolean;
  agent?: string | undefined;
  mandateHash?: string | undefined;
  tenant?: string | undefined;
  order?: string | undefined;
  args?: Fields | undefined;
  context?: Fields | undefined;
}

/** One tool call from a trace export. */
export interface RecordedCall {
  name: string;
  /** Epoch milliseconds. */
  time: number | undefined;
  traceId?: string | undefined;
  spanId?: string | undefined;
  /** The arguments as a framework recorded them. */
  args?: Fields | undefined;
  /** Undefined if no gate decided the call, which therefore ran. */
  gate?: RecordedDecision | undefined;
}

export interface BacktestOptions {
  mandate: string;
  passport?: string | undefined;
  /** The mandate under which the calls were recorded. */
  baseline?: string | undefined;
  /** Each is assumed for the calls whose spans do not record it. */
  tenant?: string | undefined;
  context?: Fields | undefined;
}

interface ReportedCall {
  action: string;
  time: string | undefined;
  traceId: string | undefined;
  spanId: string | undefined;
  recorded: { decision: Verdict["decision"]; code: string | undefined };
}

export interface BacktestReport {
  mandate: string;
  calls: number;
  unchanged: number;
  changed: (ReportedCall & {
    verdict: Pick<Verdict, "decision" | "code" | "reason"> & { clause?: string | undefined };
  })[];
  unjudged: (ReportedCall & { reason: string })[];
  warnings: string[];
}

/** Denials whose cause is not in the mandate, and cannot be reproduced from a trace. */
const EXTERNAL_DENIAL =
  /^(?:PASSPORT_|AGENT_|REQUEST_|ORDER_(?!REQUIRED)|ARGUMENTS_|CREDENTIAL_|TOO_MANY_|DUPLICATE_|JOURNAL_|CHECK_)|_IN_(?:ARGUMENTS|ORDER)$/;

/** Decides `recordedCalls` under `options.mandate` in order of time, with a gate that observes in memory. */
export async function backtestCalls(
  recordedCalls: readonly RecordedCall[],
  options: BacktestOptions,
): Promise<BacktestReport> {
  const policy = await loadSimulatedPolicy(options.mandate, options.passport);
  const warnings: string[] = [];
  const calls = selectAgentCalls(recordedCalls, policy.agent).toSorted(
    (a, b) => (a.time ?? 0) - (b.time ?? 0),
  );
  if (calls.length < recordedCalls.length)
    warnings.push(`Skipped ${formatCount(recordedCalls.length - calls.length, "call")} of other agents.`);
  if (calls.some(({ time }) => time !== undefined && time < policy.mandateStartsAt))
    warnings.push("The mandate's valid_from is ignored, because some calls precede it.");

  const masker = createMasker({ pii: true });
  const baseline = options.baseline && (await loadSimulatedPolicy(options.baseline, undefined));
  const clearLiterals = await collectClearLiterals(calls, baseline ? [policy, baseline] : [policy], masker);
  const { judgeCall, close } = await createJudge(policy, clearLiterals, options);
  const report: BacktestReport = {
    mandate: policy.mandate.hash,
    calls: calls.length,
    unchanged: 0,
    changed: [],
    unjudged: [],
    warnings,
  };
  const undercountedMeters = new Set<string>();
  const maskedNames = new Map<string, string>();
  for (const call of calls) {
    const { name, time, traceId, spanId, gate } = call;
    const recorded = { decision: gate?.decision ?? "allow", code: gate?.code };
    const result = await judgeCall(call);
    if (typeof result !== "string" && result.decision === recorded.decision) {
      report.unchanged++;
      continue;
    }
    const action = getOrInsert(maskedNames, name, () => masker.text(name));
    const reported = {
      action,
      time: time === undefined ? time : formatIsoTime(time),
      traceId,
      spanId,
      recorded,
    };
    if (typeof result === "string") {
      report.unjudged.push({ ...reported, reason: result });
      if (isExternalDenial(gate)) continue;
      for (const { meter, per } of listLimits(findAction(policy, name)))
        if (per !== "call") undercountedMeters.add(meter);
    } else {
      const { decision, code, reason } = result;
      const clause = "clause" in result ? result.clause : undefined;
      report.changed.push({ ...reported, verdict: { decision, code, clause, reason } });
    }
  }
  await close();
  if (undercountedMeters.size > 0)
    warnings.push(
      `Calls that could not be judged are not counted, so the limits on ${[...undercountedMeters].join(", ")} may deny more calls than are listed.`,
    );
  return report;
}

const listLimits = (action: Action | undefined) => action?.limits.map(({ definition }) => definition) ?? [];

const isExternalDenial = (gate: RecordedDecision | undefined): boolean =>
  gate?.decision === "deny" && EXTERNAL_DENIAL.test(gate.code ?? "");

/** Omits the calls of other agents, if any call is known to be by `agent`. */
function selectAgentCalls(calls: readonly RecordedCall[], agent: string): readonly RecordedCall[] {
  if (!calls.some(({ gate }) => gate?.agent === agent)) return calls;
  return calls.filter(({ gate }) => (gate?.agent ?? agent) === agent);
}

const getLiteralsKey = ({ name, gate }: RecordedCall) => `${gate?.mandateHash} ${name}`;

/**
 * Returns, by recording mandate and tool, strings that the gate does not pseudonymize: the literals of the tool's
 * conditions. They are known from that mandate, if it is in `policies`, or from a span's context or tenant.
 */
async function collectClearLiterals(calls: readonly RecordedCall[], policies: Policy[], masker: Masker) {
  const literalsByKey = new Map<string, Set<unknown>>();
  for (const call of calls) {
    const { name, gate } = call;
    if (!gate) continue;
    let literals = literalsByKey.get(getLiteralsKey(call));
    if (!literals) {
      const policy = policies.find(({ mandate }) => mandate.hash === gate.mandateHash);
      const action = policy && findAction(policy, name);
      const inputs = action ? await listInputs(action) : [];
      const values = inputs.flatMap((input) => (input.usage === "literals" ? input.literals : []));
      literals = new Set(values.filter((value) => typeof value === "string" && masker.text(value) === value));
      literalsByKey.set(getLiteralsKey(call), literals);
    }
    for (const value of [gate.tenant, ...Object.values(gate.context ?? {})])
      if (typeof value === "string" && !isPseudonym(value)) literals.add(value);
  }
  return literalsByKey;
}

async function createJudge(
  policy: Policy,
  clearLiterals: Map<string, Set<unknown>>,
  { tenant, context }: BacktestOptions,
) {
  let clockTime = 0;
  const gateJournal = createMemoryJournal(() => clockTime);
  const masker = createMasker();
  const source = await openObservedPolicy(
    { ...policy, mandateStartsAt: Number.NEGATIVE_INFINITY },
    gateJournal.journal,
  );
  const decider = new Decider(source, gateJournal, masker, "observe");
  const resolveOrder = createOrderResolver(createGateFromDecider(decider, undefined, gateJournal.close));
  const inputsByAction = new Map<Action | undefined, Input[]>();
  for (const action of policy.actions.values()) inputsByAction.set(action, await listInputs(action));

  /** Returns the verdict for `call`, or the reason why there is none. */
  async function judgeCall(call: RecordedCall): Promise<Verdict | string> {
    const { name, time, args, gate } = call;
    const action = findAction(policy, name);
    clockTime = time ?? clockTime;
    if (!action) return decider.check({ action: name });
    if (time === undefined) return "its time is missing";
    if (isExternalDenial(gate)) return "it was denied for a reason outside the mandate";
    const inputs = inputsByAction.get(action) ?? [];
    const isTenantKnown = gate?.mandateHash !== undefined;
    const { values, unknownInputs } = selectValues(inputs, {
      complete: { args, context, tenant },
      partial: { args: gate?.args, context: gate?.context, tenant: gate?.tenant },
      isTenantKnown,
      clearLiterals: clearLiterals.get(getLiteralsKey(call)) ?? new Set(),
      placeholderPattern: masker.policy.placeholderPattern,
    });
    const request = { action: name, ...values.toRequest(inputs) };
    if (unknownInputs.length > 0) {
      const verdict = await decider.check(request);
      return isCertainDenial(verdict, unknownInputs) ? verdict : formatUnknownInputs(unknownInputs);
    }
    const needsOrder = listLimits(action).some(({ per, each }) => [per, each].flat().includes("order"));
    if (needsOrder && !isTenantKnown) return "its order is missing";
    const order = needsOrder ? await resolveOrder(gate?.order, request.tenant) : undefined;
    if (gate?.decision === "await_human" && !gate.hasRun) {
      // Nobody approved the call, so it spends only if it no longer needs approval.
      const verdict = await decider.check({ ...request, order });
      if (verdict.decision !== "allow") return verdict;
    }
    return decider.decide(decider.parser.parse({ ...request, order }), {});
  }

  return { judgeCall, close: gateJournal.close };
}

/** Prefers the decision span's values, whose pseudonyms are comparable, unless the framework's supply more. */
function selectValues(inputs: Input[], sources: ValueSources) {
  const inspectView = (preferred: "complete" | "partial") => {
    const values = new RecordedValues(sources, preferred);
    return { values, unknownInputs: values.findUnknownInputs(inputs) };
  };
  const spanView = inspectView("partial");
  if (spanView.unknownInputs.length === 0 || !sources.partial.args) return spanView;
  const frameworkView = inspectView("complete");
  return frameworkView.unknownInputs.length < spanView.unknownInputs.length ? frameworkView : spanView;
}

/** Returns whether `verdict` is a denial that does not depend on any of `unknownInputs`. */
function isCertainDenial(verdict: Verdict, unknownInputs: UnknownInput[]): boolean {
  if (verdict.code === "PASSPORT_EXPIRED" || verdict.code === "MANDATE_EXPIRED") return true;
  if (verdict.code !== "CONDITION_NOT_MET") return false;
  return unknownInputs.every(({ input }) => input.clause !== (verdict.clause ?? ""));
}

const formatUnknownInputs = (unknownInputs: UnknownInput[]): string =>
  [...new Set(unknownInputs.map(({ input, cause }) => `${input.path.join(".")} is ${cause}`))].join(", ");
