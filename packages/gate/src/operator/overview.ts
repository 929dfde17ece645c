import type { Journal } from "@spanward/journal";
import { readPreview } from "../decide/previews.ts";
import { createArchiveReader } from "../documents/archive.ts";
import type { Mandate, Passport } from "../documents/schemas.ts";
import { type ApprovalRequest, getRequestStatus } from "../state/requests.ts";
import { getAmount } from "../state/spending.ts";
import { type Agent, findOrder, type MandateEntry, type PassportEntry, type State } from "../state/state.ts";
import {
  type ApprovalView,
  type Budget,
  type CallView,
  computeBudgets,
  listOrders,
  type OrderView,
  toApprovalView,
  toCallView,
  toOrderView,
} from "../views.ts";

export interface RequestSummary extends ApprovalView {
  /** The limits that the call will spend against. */
  budgets: Budget[];
}

/** A call and its preview. `args`, `tenant` and `host` are untrusted input: render them as text. */
export interface PendingCall extends RequestSummary {
  /** Only opaque tokens are masked. Undefined once the call is settled, or if its preview was lost. */
  args: unknown;
  /** The fully masked arguments. Set only if they differ from `args`; use them outside the approver's view. */
  maskedArgs?: unknown;
  tenant: string | undefined;
  host: string | undefined;
}

export interface PassportVersion extends PassportEntry {
  agent: string;
  /** When the next version came into force. */
  until: string | undefined;
  passport: Passport;
}

export interface MandateView {
  /** The hashes of the mandate in force, and of the passport that it is in force with. */
  hash: string;
  passportHash: string;
  mandate: Mandate;
  budgets: Budget[];
  /** The 20 tenants with the highest utilization of a per-tenant limit. */
  tenants: { tenantDigest: string; budgets: Budget[] }[];
}

export interface AgentView {
  agent: string;
  suspension: Agent["suspension"];
  passport: Passport;
  passportHash: string;
  /** Most recently activated first. */
  mandates: MandateView[];
}

export interface PassportQuery {
  agent?: string | undefined;
  version?: string | undefined;
  /** The passports in force at this time. */
  at?: Date | undefined;
}

export interface Overview {
  /** Oldest first. */
  pending(): Promise<PendingCall[]>;
  /** Like `pending`, without previews or budgets, so it is cheap enough to poll. */
  listPendingApprovals(): Promise<ApprovalView[]>;
  /** Returns the approval request `id` in any status, until a day after it expires. */
  request(id: string): Promise<PendingCall | undefined>;
  /** Like `request`, without the preview, which may be megabytes long. */
  getRequestSummary(id: string): Promise<RequestSummary | undefined>;
  agents(): Promise<AgentView[]>;
  /** Like `agents`, for gates in observe mode: the documents that they last opened with, and observed budgets. */
  listObservers(): Promise<AgentView[]>;
  /** Oldest first. */
  passports(query?: PassportQuery): Promise<PassportVersion[]>;
  /** Newest first. */
  orders(): Promise<OrderView[]>;
  /** Allowed calls with no outcome, newest first: they are still running, or their process crashed. */
  listUnsettledCalls(): Promise<CallView[]>;
}

const MAX_LISTED_TENANTS = 20;

const getMaxUtilization = (budgets: Budget[]) =>
  Math.max(0, ...budgets.map(({ spent, max }) => spent / (max || 1)));

/** `time` is an ISO timestamp in UTC, like the bounds, so they compare as strings. */
const wasInForce = ({ since, until }: Pick<PassportVersion, "since" | "until">, time: string) =>
  since <= time && (until === undefined || time < until);

export function createOverview(journal: Journal<State>): Overview {
  const readDocument = createArchiveReader(journal);

  async function refreshState(): Promise<State> {
    await journal.refresh();
    return journal.state;
  }

  const listPendingRequests = (state: State) =>
    state.requests.toJSON().filter((request) => getRequestStatus(request, journal.now()) === "pending");

  async function toRequestSummary(state: State, request: ApprovalRequest): Promise<RequestSummary> {
    const { agent, mandate, tenant, order, facts } = request.record;
    const mandateId = state.mandateIds.get(mandate) ?? "";
    const currentEntry = state.agents.get(agent)?.mandates.find((entry) => entry.id === mandateId);
    const content = await readDocument<Mandate>(currentEntry?.hash ?? mandate);
    const budgets = computeBudgets(
      content.limits ?? [],
      state,
      { mandate: content, tenant, order: findOrder(state, order) },
      journal.now(),
    );
    return {
      ...toApprovalView(request, journal.now()),
      budgets: budgets.filter(({ meter }) => getAmount(facts.amounts, meter) !== undefined),
    };
  }

  async function toPendingCall(state: State, request: ApprovalRequest): Promise<PendingCall> {
    const { args, maskedArgs, tenant, host, tool } = (await readPreview(journal, request.record.id)) ?? {};
    const summary = await toRequestSummary(state, request);
    // The record has only the pattern, but an approver must see which tool will run.
    return { ...summary, action: tool ?? summary.action, args, maskedArgs, tenant, host };
  }

  const createLookup =
    <View>(view: (state: State, request: ApprovalRequest) => Promise<View>) =>
    async (id: string) => {
      const state = await refreshState();
      const request = state.requests.get(id);
      return request && view(state, request);
    };

  async function toMandateView(
    state: State,
    { id: mandateId, hash, passport }: MandateEntry,
  ): Promise<MandateView> {
    const mandate = await readDocument<Mandate>(hash);
    const { limits = [] } = mandate;
    const tenantLimits = limits.filter(({ each, per }) => [each].flat().includes("tenant") && per !== "call");
    const now = journal.now();
    const tenants = state.spending
      .listTenants(mandateId)
      .map((tenant) => ({
        tenantDigest: tenant,
        budgets: computeBudgets(tenantLimits, state, { mandate, tenant, order: undefined }, now),
      }))
      .filter(({ budgets }) => getMaxUtilization(budgets) > 0)
      .sort((a, b) => getMaxUtilization(b.budgets) - getMaxUtilization(a.budgets))
      .slice(0, MAX_LISTED_TENANTS);
    return {
      hash,
      passportHash: passport,
      mandate,
      budgets: computeBudgets(limits, state, { mandate, tenant: undefined, order: undefined }, now),
      tenants,
    };
  }

  const listAgentViews = (state: State): Promise<AgentView[]> =>
    Promise.all(
      [...state.agents].map(async ([agent, { suspension, passports, mandates }]) => ({
        agent,
        suspension,
        passport: await readDocument<Passport>(passports.at(-1)?.hash ?? ""),
        passportHash: passports.at(-1)?.hash ?? "",
        mandates: await Promise.all(mandates.toReversed().map((entry) => toMandateView(state, entry))),
      })),
    );

  return {
    async pending() {
      const state = await refreshState();
      const calls: PendingCall[] = [];
      // Read sequentially, so that thousands of preview files are not open at once.
      for (const request of listPendingRequests(state)) calls.push(await toPendingCall(state, request));
      return calls;
    },

    listPendingApprovals: async () =>
      listPendingRequests(await refreshState()).map((request) => toApprovalView(request, journal.now())),

    request: createLookup(toPendingCall),
    getRequestSummary: createLookup(toRequestSummary),

    agents: async () => listAgentViews(await refreshState()),

    async listObservers() {
      const { observed } = await refreshState();
      return observed ? listAgentViews(observed) : [];
    },

    async passports({ agent: agentFilter, version, at } = {}) {
      const time = at?.toISOString();
      const entries = [...(await refreshState()).agents]
        .flatMap(([agent, { passports }]) =>
          passports.map((entry, index) => ({ agent, ...entry, until: passports[index + 1]?.since })),
        )
        .filter((entry) => agentFilter === undefined || entry.agent === agentFilter)
        .filter((entry) => version === undefined || entry.version === version)
        .filter((entry) => time === undefined || wasInForce(entry, time));
      return Promise.all(
        entries.map(async (entry) => ({ ...entry, passport: await readDocument<Passport>(entry.hash) })),
      );
    },

    async orders() {
      const state = await refreshState();
      return Promise.all(
        listOrders(state).map(async (order) => {
          const { agent, mandate_id } = order.record;
          const entry = state.agents.get(agent)?.mandates.find(({ id }) => id === mandate_id);
          const mandate = entry && (await readDocument<Mandate>(entry.hash));
          return toOrderView(order, journal.now(), mandate?.meters);
        }),
      );
    },
    listUnsettledCalls: async () => [...(await refreshState()).unsettled.values()].reverse().map(toCallView),
  };
}
