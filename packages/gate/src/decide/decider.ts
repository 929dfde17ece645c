import { randomUUID } from "node:crypto";
import { performance } from "node:perf_hooks";
import { isSpanContextValid, type SpanContext, trace } from "@opentelemetry/api";
import type { Journal, Transaction } from "@spanward/journal";
import type { Masker } from "@spanward/mask";
import { findAction, type Policy } from "../documents/policy.ts";
import type { GateJournal } from "../state/open.ts";
import { type ApprovalRequest, isClaimable } from "../state/requests.ts";
import type { State } from "../state/state.ts";
import type { PolicySource } from "./active-policy.ts";
import {
  findApprovalShortfall,
  findMatchingRequest,
  getApprovalRequirement,
  getRecordedRequirement,
  isRequestFor,
} from "./approval-check.ts";
import { evaluatePolicy, findCallOrder } from "./checks.ts";
import type { DenialLimiter } from "./denial-limiter.ts";
import { parseArguments } from "./facts.ts";
import { createPreview } from "./previews.ts";
import { type CallRequest, type ParsedRequest, RequestParser } from "./request-parser.ts";
import { ToolNameStore } from "./tool-names.ts";
import { type Decision, deny, type Verdict } from "./verdict.ts";

export type GateMode = "enforce" | "observe";

export interface DecideOptions {
  span?: SpanContext | undefined;
  /** If the call has no idempotency key, reuses an outstanding keyless request with the same arguments. */
  matchByArguments?: boolean | undefined;
}

/**
 * Consecutive checks within this interval, as when filtering a list of tools, share one journal refresh. No
 * other writer can append, sync and notify the caller in less time.
 */
const MIN_REFRESH_INTERVAL_MS = 0.02;

interface PendingRecord {
  parsed: ParsedRequest;
  verdict: Verdict;
  /** The approval request that matches the call. */
  request: ApprovalRequest | undefined;
  preview: string | undefined;
  span: SpanContext | undefined;
}

/** An input that a transaction is missing. Each is slow to compute, so it is computed without the lock. */
type Prerequisite = "policy" | "preview";

/**
 * Makes one agent's decisions on one journal. Any error becomes a `JOURNAL_FAILED` denial. In observe mode it
 * returns the verdicts that would have been enforced.
 */
export class Decider {
  readonly mode: GateMode;
  readonly activePolicy: PolicySource;
  readonly journal: Journal<State>;
  readonly masker: Masker;
  readonly parser: RequestParser;
  isClosed = false;
  readonly #denials: DenialLimiter;
  readonly #toolNames: ToolNameStore;
  #refreshedAt = Number.NEGATIVE_INFINITY;

  constructor(
    activePolicy: PolicySource,
    { journal, denials }: GateJournal,
    masker: Masker,
    mode: GateMode = "enforce",
  ) {
    this.mode = mode;
    this.activePolicy = activePolicy;
    this.journal = journal;
    this.masker = masker;
    this.parser = new RequestParser(activePolicy, journal, masker);
    this.#denials = denials;
    this.#toolNames = new ToolNameStore(journal, masker);
  }

  get policy(): Policy {
    return this.activePolicy.current;
  }

  /** The `mode` member of this gate's records. */
  get recordMode(): "observe" | undefined {
    return this.mode === "observe" ? this.mode : undefined;
  }

  /** Returns the part of the journal's `state` that contains this gate's spending, keys and calls. */
  selectState(state: State): State {
    if (this.mode === "enforce") return state;
    if (!state.observed) throw new Error("The journal has no `observer` record.");
    return state.observed;
  }

  /** Reads other writers' records, and returns the policy that then applies. */
  async refreshPolicy(): Promise<Policy> {
    await this.journal.refresh();
    await this.activePolicy.load();
    return this.policy;
  }

  async check(request: CallRequest): Promise<Verdict> {
    try {
      if (this.isClosed) return deny(undefined, "JOURNAL_FAILED", "The gate is closed.");
      const { activePolicy, parser, journal } = this;
      const parsed = parser.parse(request);
      const time = performance.now();
      if (time - this.#refreshedAt > MIN_REFRESH_INTERVAL_MS) {
        const refreshing = journal.refresh();
        if (refreshing) await refreshing;
        this.#refreshedAt = time;
      }
      if (!activePolicy.isLoaded(journal.state)) await activePolicy.load();
      parser.updatePolicy(parsed);
      if (parsed.call.key || parsed.action?.definition.irreversible) parser.digestArguments(parsed);
      return this.#computeVerdict(parsed, this.selectState(journal.state), journal.now());
    } catch (error) {
      return this.#createFailureVerdict(error);
    }
  }

  /** Resolves once the decision's record is durable. */
  async decide(parsed: ParsedRequest, options: DecideOptions): Promise<Decision> {
    try {
      const decision = await this.#decideInTransaction(parsed, options, () => true);
      // The name only helps an operator to read the record, so a failure to store it changes no verdict.
      if (parsed.name !== parsed.call.action) await this.#toolNames.storeNames([parsed.name]).catch(() => {});
      // `shouldRecord` is always true, so the verdict has an id.
      return decision as Decision;
    } catch (error) {
      return { ...this.#createFailureVerdict(error), id: randomUUID() };
    }
  }

  /** Creates an approval request if the call requires one; otherwise only checks it. Never spends. */
  async requestApproval(
    parsed: ParsedRequest,
    matchByArguments: boolean | undefined,
  ): Promise<Verdict & { id?: string }> {
    const options = { span: trace.getActiveSpan()?.spanContext(), matchByArguments };
    try {
      return await this.#decideInTransaction(parsed, options, ({ decision }) => decision === "await_human");
    } catch (error) {
      return this.#createFailureVerdict(error);
    }
  }

  /** Decides under the journal's lock. A verdict for which `shouldRecord` is true is binding. */
  async #decideInTransaction(
    parsed: ParsedRequest,
    { span, matchByArguments }: DecideOptions,
    shouldRecord: (verdict: Verdict) => boolean,
  ): Promise<Verdict | Decision> {
    const { activePolicy, parser } = this;
    let preview: string | undefined;

    const tryDecide = (journalState: State, transaction: Transaction): Verdict | Decision | Prerequisite => {
      const state = this.selectState(journalState);
      if (!activePolicy.isLoaded(state) || parsed.policy !== activePolicy.current) return "policy";
      const { now } = transaction;
      if (matchByArguments) this.#adoptKey(parsed, state, now);
      const verdict = this.#computeVerdict(parsed, state, now);
      if (!shouldRecord(verdict)) return verdict;
      const request = findMatchingRequest(parsed.policy, state, parsed.call, now);
      const createsRequest = verdict.decision === "await_human" && !request && this.mode === "enforce";
      if (createsRequest && preview === undefined) return "preview";
      // Activation appends a record, and replay evaluates a decision against the state just before it.
      if (activePolicy.activate(state, transaction)) return tryDecide(journalState, transaction);
      return this.#recordDecision({ parsed, verdict, request, preview, span }, state, transaction);
    };

    for (;;) {
      parser.updatePolicy(parsed);
      parser.digestArguments(parsed);
      const result = await this.journal.transact(tryDecide);
      if (result === "policy") {
        await activePolicy.load();
        preview = undefined;
      } else if (result === "preview") {
        // This continuation runs before the journal's next batch, so no other call holds the lock either.
        preview = JSON.stringify(createPreview(parsed, this.masker));
      } else {
        if ("id" in result) activePolicy.followJournal();
        return result;
      }
    }
  }

  #computeVerdict(parsed: ParsedRequest, state: State, now: number): Verdict {
    const { policy, call } = parsed;
    const { initial } = this.activePolicy;
    const request = policy === initial ? undefined : state.requests.findByKey(call.key);
    // Documents in force come from the journal, so they alone must not add an approver or lower a count.
    if (request?.status === "approved") {
      const action = findAction(initial, parsed.name);
      const { facts } = parseArguments(parsed.args, {
        ...parsed,
        policy: initial,
        action,
        masker: this.masker,
        journal: this.journal,
      });
      const shortfall = findApprovalShortfall(request, initial, getApprovalRequirement(action, facts));
      if (shortfall) call.facts.approver = shortfall;
    }
    return evaluatePolicy(policy, state, call, now);
  }

  #recordDecision(
    { parsed, verdict, request, preview, span }: PendingRecord,
    state: State,
    transaction: Transaction,
  ): Decision {
    const { journal } = this;
    const { policy, call } = parsed;
    const { now } = transaction;
    const id = request?.record.id ?? randomUUID();

    if (this.mode === "observe") {
      // The tool runs, so there is no approval request, and each denial has its own record and outcome.
    } else if (verdict.decision === "await_human") {
      // A repeated request appends no record, so polling cannot flood the journal.
      if (request) return { ...verdict, id, seq: request.record.seq, hash: request.record.hash };
      call.key ??= this.parser.digestKey(parsed, id);
      if (preview !== undefined) transaction.attach("previews", id, preview);
    } else if (request && isClaimable(request, now)) {
      transaction.detach("previews", id);
    } else if (verdict.decision === "deny") {
      const { check, code } = verdict;
      const kind = { agent: policy.agent, tenant: call.tenant, action: call.action, check, code };
      if (!this.#denials.admitDenial(kind, now)) return { ...verdict, id };
    }

    // An unknown order id is arbitrary caller input, so only its digest is recorded.
    const order =
      call.order === undefined || findCallOrder(policy, state, call)
        ? call.order
        : journal.digest("order", call.order);
    const validSpan = span && isSpanContextValid(span) ? span : undefined;
    const { seq, hash } = transaction.append({
      type: "decision",
      id,
      agent: policy.agent,
      passport: policy.passport.hash,
      mandate: policy.mandate.hash,
      action: call.action,
      action_digest:
        call.action === undefined || parsed.action?.isPattern
          ? journal.digest("action", parsed.name)
          : undefined,
      tenant: call.tenant,
      order,
      key: call.key,
      args: call.args,
      facts: call.facts,
      decision: verdict.decision,
      check: verdict.check,
      code: verdict.code,
      expires_at: verdict.decision === "await_human" ? verdict.expiresAt : undefined,
      approval: getRecordedRequirement(parsed.action, call.facts, verdict),
      mode: this.recordMode,
      trace_id: validSpan?.traceId.toLowerCase(),
      span_id: validSpan?.spanId.toLowerCase(),
    });
    return Object.assign(verdict, { id, seq, hash });
  }

  #adoptKey(parsed: ParsedRequest, state: State, now: number): void {
    const { call } = parsed;
    const isKeyless = ({ record }: ApprovalRequest) =>
      record.key === this.parser.digestKey(parsed, record.id);
    call.key ??= state.requests
      .listOutstanding(this.policy.agent, call.tenant, now)
      .find((request) => isRequestFor(request, this.policy, state, call) && isKeyless(request))?.record.key;
  }

  #createFailureVerdict(error: unknown) {
    return { ...deny(undefined, "JOURNAL_FAILED"), cause: this.masker.value(error) };
  }
}
