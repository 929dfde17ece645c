import type { Envelope, RecordOf } from "@spanward/journal";
import type { KeyedCounters } from "./keyed-counters.ts";
import { type Actor, ApprovalRequests } from "./requests.ts";
import { Spending, type WindowedCounter } from "./spending.ts";
import { type Owner, TenantMap } from "./tenant-map.ts";
import type { Timeline } from "./timeline.ts";
import { type CallEntry, type PackedCalls, packCalls, unpackCalls } from "./unsettled.ts";

export interface PassportEntry {
  version: string;
  hash: string;
  /** When it came into force. */
  since: string;
}

export interface MandateEntry {
  id: string;
  hash: string;
  /** The hash of the passport that it is in force with. */
  passport: string;
  operators: string[];
  approvers?: Record<string, string[]> | undefined;
}

export interface Agent {
  /** Oldest first, so the last is current. */
  passports: PassportEntry[];
  /** The documents in force for each mandate id; the last came into force most recently. */
  mandates: MandateEntry[];
  suspension?: (Actor & { since: string }) | undefined;
}

export interface Order {
  record: RecordOf<"order">;
  expiresAt: number | undefined;
  status: "open" | "closed" | "stopped" | "expired";
  counters: WindowedCounter[];
}

export interface KeyUse extends Owner {
  id: string;
  usedAt: number;
  /** The times that had just been revoked, of which one was the true time if the writer's clock had stepped back. */
  revokedTimes?: number[] | undefined;
}

/** The result of folding the journal's records. Its size is independent of the journal's length. */
export interface State {
  journalId: string;
  /** The highest format version so far, whose rules apply. */
  version: Envelope["v"];
  timeline: Timeline;
  /** The minute in which expired entries were last evicted. */
  lastEvictionMinute: number;
  agents: Map<string, Agent>;
  /** The mandate id for the hash of each archived mandate. */
  mandateIds: Map<string, string>;
  spending: Spending;
  keyedCounters: KeyedCounters;
  openOrders: TenantMap<Order>;
  endedOrders: TenantMap<Order>;
  requests: ApprovalRequests;
  /** Allowed calls that have no outcome. */
  unsettled: TenantMap<CallEntry>;
  /** The idempotency keys of allowed calls, oldest first. */
  keys: TenantMap<KeyUse>;
  /** The ids of the calls that operators have released. It grows only with signed operator actions. */
  releasedCallIds: Set<string>;
  /** The separate state of gates in observe mode, from the first `observer` record on. */
  observed: State | undefined;
}

export const findOrder = (state: State, id: string | undefined): Order | undefined =>
  id === undefined ? undefined : (state.openOrders.get(id) ?? state.endedOrders.get(id));

export const getOrderStatus = ({ status, expiresAt }: Order, now: number): Order["status"] =>
  status === "open" && expiresAt !== undefined && now >= expiresAt ? "expired" : status;

type SerializedState = { releasedCallIds: string[]; observed: SerializedState | undefined } & {
  [Field in Exclude<keyof State, "releasedCallIds" | "observed">]: Field extends "unsettled"
    ? PackedCalls
    : State[Field] extends Map<infer Key, infer Value>
      ? [Key, Value][]
      : State[Field] extends { toJSON(): infer Json }
        ? Json
        : State[Field];
};

export function restoreState(saved: Partial<SerializedState> & Pick<SerializedState, "journalId">): State {
  return {
    journalId: saved.journalId,
    version: saved.version ?? 1,
    timeline: saved.timeline ?? { time: 0, jumps: [], revokedRanges: [] },
    lastEvictionMinute: saved.lastEvictionMinute ?? 0,
    agents: new Map(saved.agents),
    mandateIds: new Map(saved.mandateIds),
    spending: new Spending(saved.spending),
    keyedCounters: new Map(saved.keyedCounters),
    openOrders: new TenantMap(({ record }) => record, saved.openOrders),
    endedOrders: new TenantMap(({ record }) => record, saved.endedOrders),
    requests: new ApprovalRequests(saved.requests),
    unsettled: new TenantMap((call) => call, saved.unsettled && unpackCalls(saved.unsettled)),
    keys: new TenantMap((use) => use, saved.keys),
    releasedCallIds: new Set(saved.releasedCallIds),
    observed: saved.observed && restoreState(saved.observed),
  };
}

function serializeState(state: State): object {
  const observed = state.observed && serializeState(state.observed);
  return Object.fromEntries(
    Object.entries({ ...state, unsettled: packCalls(state.unsettled), observed }).map(([field, value]) => [
      field,
      value instanceof Map || value instanceof Set ? [...value] : value,
    ]),
  );
}

export const saveState = (state: State): string => JSON.stringify(serializeState(state));

/** Returns a state with the time and the orders of `state`, and with no documents, spending or keys. */
export function createObservedState(state: State): State {
  const copyOrders = (orders: TenantMap<Order>) =>
    Array.from(orders, ([id, order]): [string, Order] => [id, { ...order, counters: [] }]);
  return restoreState({
    journalId: state.journalId,
    version: state.version,
    timeline: structuredClone(state.timeline),
    lastEvictionMinute: state.lastEvictionMinute,
    openOrders: copyOrders(state.openOrders),
    endedOrders: copyOrders(state.endedOrders),
  });
}
