import type { Fold, JournalRecord, RecordOf } from "@spanward/journal";
import { validateOperatorAction } from "../operator/actions.ts";
import { BOUNDS } from "./bounds.ts";
import { endOrder, evictExpired, trimEntries } from "./eviction.ts";
import { findCallMandateEntry } from "./in-force.ts";
import { addKeyedSpending, moveKeyedCounters, refundKeyedSpending } from "./keyed-counters.ts";
import { getOrInsert } from "./maps.ts";
import {
  type Actor,
  type ApprovalRequest,
  isClaimable,
  listValidApprovals,
  ONE_OPERATOR,
} from "./requests.ts";
import { addSpending, refundSpending, type WindowedCounter } from "./spending.ts";
import { createObservedState, findOrder, restoreState, type State, saveState } from "./state.ts";
import { getFallbackTime, moveTimeline, resolveTime } from "./timeline.ts";
import type { CallEntry } from "./unsettled.ts";

/** The reducer that builds the state for the gate, the operator's views and replay. */
export const gateFold: Fold<State> = {
  name: "gate-7",
  initial: (journalId) => restoreState({ journalId }),
  save: saveState,
  load: (saved) => restoreState(JSON.parse(saved)),
  apply: applyRecord,
  resolveTime: (state, clockTime) => resolveTime(state.timeline, clockTime),
};

let lastTimestamp = "";
let lastTime = 0;

/** Returns `ts` in epoch ms. The last result is cached: consecutive records often share a timestamp. */
export function getRecordTime({ ts }: { ts: string }): number {
  if (ts !== lastTimestamp) [lastTimestamp, lastTime] = [ts, Date.parse(ts)];
  return lastTime;
}

function applyRecord(state: State, record: JournalRecord): void {
  applyEnvelope(state, record);
  if (record.type === "observer") state.observed ??= createObservedState(state);
  const { observed } = state;
  if (observed) applyEnvelope(observed, record);
  switch (record.type) {
    case "decision":
      if (!record.mode) applyDecision(state, record);
      else if (observed) applyObservedDecision(observed, record);
      break;
    case "outcome":
      if (!record.mode) applyOutcome(state, record);
      else observed?.unsettled.delete(record.id);
      break;
    case "documents":
      applyDocuments(state, record);
      break;
    case "observer":
      if (!observed) break;
      applyDocuments(observed, record);
      copySuspension(state, record.agent);
      break;
    case "order":
      openOrder(state, record);
      if (observed) openOrder(observed, record);
      break;
    case "order_closed":
      endOrder(state, record.id, "closed");
      if (observed) endOrder(observed, record.id, "closed");
      break;
    case "operator":
      // Any writer can append this record, so it applies only with a valid signature from a listed key.
      if (!validateOperatorAction(state, record)) applyOperatorAction(state, record);
      break;
  }
  evictExpired(state);
  if (observed) evictExpired(observed);
}

function applyEnvelope(state: State, record: JournalRecord): void {
  if (record.v > state.version) state.version = record.v;
  applyTime(state, getRecordTime(record), record.seq);
}

function applyTime(
  { timeline, requests, version, keyedCounters }: State,
  recordTime: number,
  seq: number,
): void {
  // These change `recordTime` only if its writer violated the format's rule for timestamps.
  const time = version === 1 ? Math.max(timeline.time, recordTime) : resolveTime(timeline, recordTime);
  if (time < timeline.time) requests.applyFallbackExpiry(time);
  const previousTime = timeline.time;
  moveTimeline(timeline, time, seq);
  moveKeyedCounters(keyedCounters, previousTime, timeline);
}

function applyDocuments(state: State, record: RecordOf<"documents"> | RecordOf<"observer">): void {
  const agent = getOrInsert(state.agents, record.agent, () => ({ passports: [], mandates: [] }));
  if (agent.passports.at(-1)?.hash !== record.passport) {
    agent.passports.push({ version: record.version, hash: record.passport, since: record.ts });
  }
  agent.mandates = agent.mandates.filter(({ id }) => id !== record.mandate_id);
  agent.mandates.push({
    id: record.mandate_id,
    hash: record.mandate,
    passport: record.passport,
    operators: record.operators,
    approvers: record.approvers,
  });
  state.mandateIds.set(record.mandate, record.mandate_id);
}

function applyDecision(state: State, record: RecordOf<"decision">): void {
  const request = state.requests.get(record.id);
  const { timeline } = state;
  if (record.decision === "await_human") {
    if (request) return;
    const createdAt = timeline.time;
    const expiresAt = Date.parse(record.expires_at ?? record.ts);
    const fallbackExpiresAt = getFallbackTime(timeline) + (expiresAt - createdAt);
    state.requests.add({ record, createdAt, expiresAt, fallbackExpiresAt, status: "pending", approvals: [] });
  } else if (record.decision === "allow") {
    if (request) state.requests.close(request, "used");
    addUsage(state, record);
    addUnsettledCall(state, record);
  } else if (request && isClaimable(request, state.timeline.time)) {
    state.requests.close(request, "denied");
    request.isKeyReleased = true;
  }
}

/** The tool runs whatever the verdict. A call that would have awaited approval counts as if it were approved. */
function applyObservedDecision(observed: State, record: RecordOf<"decision">): void {
  if (record.decision !== "deny") addUsage(observed, record);
  addUnsettledCall(observed, record);
}

/** Marks the call's idempotency key as used, and adds its spending. */
function addUsage(state: State, record: RecordOf<"decision">): void {
  const { timeline } = state;
  const { id, agent, tenant, key, facts } = record;
  if (key)
    state.keys.set(key, { id, agent, tenant, usedAt: timeline.time, revokedTimes: timeline.revoked?.times });
  for (const counters of getCounterLists(state, record)) addSpending(counters, facts.amounts, timeline);
  addKeyedSpending(state.keyedCounters, record, timeline);
}

function addUnsettledCall(state: State, record: RecordOf<"decision">): void {
  const { id, seq, ts, agent, mandate, action, tenant, order, key, facts, trace_id } = record;
  state.unsettled.set(id, { id, seq, ts, agent, mandate, action, tenant, order, key, facts, trace_id });
  trimEntries(state, state.unsettled, BOUNDS.unsettledCalls);
}

function refundCall(state: State, call: CallEntry): void {
  for (const counters of getCounterLists(state, call))
    refundSpending(counters, call.facts.amounts, getRecordTime(call));
  refundKeyedSpending(state.keyedCounters, call);
}

function applyOutcome(state: State, { id, outcome }: RecordOf<"outcome">): void {
  const request = state.requests.get(id);
  if (outcome === "cancelled") {
    if (request && isClaimable(request, state.timeline.time)) state.requests.close(request, "cancelled");
    return;
  }
  const allowed = state.unsettled.get(id);
  state.unsettled.delete(id);
  if (!allowed || outcome !== "not_started") return;
  refundCall(state, allowed);
  if (allowed.key) state.keys.delete(allowed.key);
  if (request) request.isKeyReleased = true;
}

/** Returns the counters that `call` adds to: its mandate's, its tenant's and its order's. */
function getCounterLists(state: State, call: CallEntry): WindowedCounter[][] {
  const mandateId = state.mandateIds.get(call.mandate) ?? call.mandate;
  const counters = [state.spending.getOrCreateCounters(mandateId)];
  if (call.tenant) counters.push(state.spending.getOrCreateCounters(mandateId, call.tenant));
  const order = findOrder(state, call.order);
  if (order) counters.push(order.counters);
  return counters;
}

function applyOperatorAction(state: State, record: RecordOf<"operator">): void {
  const { act, id = "", call, operator, person, via, ts } = record;
  const actor = { operator, person, via };
  const agent = state.agents.get(record.agent);
  const request = state.requests.get(id);
  switch (act) {
    case "stop":
      endOrder(state, id, "stopped");
      if (state.observed) endOrder(state.observed, id, "stopped");
      break;
    case "suspend":
    case "resume":
      if (agent)
        agent.suspension = act === "resume" ? undefined : (agent.suspension ?? { since: ts, ...actor });
      copySuspension(state, record.agent);
      break;
    case "approve":
      if (request) addApproval(state, request, actor);
      break;
    case "reject":
      if (request) Object.assign(request, { status: "rejected", actor });
      break;
    case "release":
      // The idempotency key stays used: a retry of the same call must not run without a new key.
      if (call) refundCall(state, call);
      state.releasedCallIds.add(id);
      state.unsettled.delete(id);
      break;
  }
}

function addApproval(state: State, request: ApprovalRequest, actor: Actor): void {
  const { count, from } = request.record.approval ?? ONE_OPERATOR;
  const keys = findCallMandateEntry(state, request.record) ?? { operators: [] };
  // An earlier approval no longer counts if the mandate in force has removed its key.
  request.approvals = [...listValidApprovals(request.approvals, keys, from), actor];
  if (request.approvals.length >= count) Object.assign(request, { status: "approved", actor });
}

function copySuspension({ agents, observed }: State, name: string): void {
  const agent = observed?.agents.get(name);
  if (agent) agent.suspension = agents.get(name)?.suspension;
}

function openOrder(state: State, record: RecordOf<"order">): void {
  if (findOrder(state, record.id)) return;
  const expiresAt = record.valid_until === undefined ? undefined : Date.parse(record.valid_until);
  state.openOrders.set(record.id, { record, expiresAt, status: "open", counters: [] });
}
