import { isDeepStrictEqual } from "node:util";
import { formatCount } from "@spanward/common/text";
import type {
  Finding,
  Inspector,
  InspectorContext,
  InspectorFactory,
  JournalRecord,
  RecordOf,
} from "@spanward/journal";
import { OPERATOR_KEY } from "@spanward/journal/records/fields";
import { findMatchingRequest, getRecordedRequirement } from "./decide/approval-check.ts";
import { evaluatePolicy } from "./decide/checks.ts";
import { findArchivedPassportHash } from "./documents/archive.ts";
import { loadPolicy, type Policy } from "./documents/policy.ts";
import { GateError } from "./errors.ts";
import { validateOperatorAction } from "./operator/actions.ts";
import { RefundableCalls } from "./operator/refundable-calls.ts";
import { gateFold, getRecordTime } from "./state/fold.ts";
import { findMandateEntry, isInForce, replaceSuperseded } from "./state/in-force.ts";
import { resolveTime } from "./state/timeline.ts";

export interface ReplayOptions {
  /**
   * The operators' public keys, from a trusted source. An operator action signed by any other key is a
   * problem.
   */
  operators?: readonly string[] | undefined;
}

/**
 * Returns an inspector for `verifyJournal` that re-evaluates each decision and verifies each operator
 * signature.
 */
export function replayInspector({ operators = [] }: ReplayOptions = {}): InspectorFactory {
  if (!operators.every((key) => OPERATOR_KEY.test(key))) {
    throw new GateError(
      "OPTION_INVALID",
      "Each of `operators` must be a public key as `spanward keygen` prints it: ed25519: and 64 hex digits.",
    );
  }
  return (context) => new ReplayInspector(context, operators);
}

type DocumentsRecord = RecordOf<"documents"> | RecordOf<"observer">;

const formatVerdict = ({ decision, code }: { decision: string; code: string }) => `${decision} (${code})`;

/** `Object()` prevents an archived JSON string from being interpreted as a file path. */
const parseArchivedPolicy = async (passport: string, mandate: string) =>
  loadPolicy(
    { passport: Object(JSON.parse(passport)), mandate: Object(JSON.parse(mandate)) },
    { isArchived: true },
  );

/** Returns whether the descriptive fields of `record` equal those of the documents in `policy`. */
function matchesRecord(
  { agent, passport, mandate, operators, approvers }: Policy,
  record: DocumentsRecord,
): boolean {
  const expected = [agent, passport.content.version, mandate.content.id, operators, approvers];
  return isDeepStrictEqual(
    [record.agent, record.version, record.mandate_id, record.operators, record.approvers],
    expected,
  );
}

class ReplayInspector implements Inspector {
  readonly #context: InspectorContext;
  readonly #trustedOperators: readonly string[];
  /** By the passport's hash, then the mandate's. */
  readonly #policies = new Map<string, Map<string, Policy>>();
  #state = gateFold.initial("");
  readonly #refundableCalls = new RefundableCalls();
  #decisionCount = 0;
  #observedCount = 0;
  #releaseCount = 0;
  #outdatedCount = 0;
  #revocationCount = 0;
  #operatorActionCount = 0;
  #refundCount = 0;
  #lastSignedSeq = 0;

  constructor(context: InspectorContext, trustedOperators: readonly string[]) {
    this.#context = context;
    this.#trustedOperators = trustedOperators;
  }

  inspect(record: JournalRecord): Finding | undefined | Promise<Finding | undefined> {
    if (record.type === "journal" && record.seq === 0) this.#state = gateFold.initial(record.id);
    const { timeline } = this.#state;
    const time = getRecordTime(record);
    if (!(time >= timeline.time)) {
      if (this.#getVersion(record) === 1 || resolveTime(timeline, time) !== time) {
        return {
          code: "REPLAY_TIME",
          message: `Timestamp ${record.ts} is before the previous record's and revokes no forward jump, which could reopen a limit's window.`,
        };
      }
      this.#revocationCount++;
    }
    if (record.type === "documents" || record.type === "observer")
      return this.#checkDocuments(record).then((finding) => finding ?? this.#apply(record));
    let finding: Finding | undefined;
    if (record.type === "decision") finding = this.#checkDecision(record);
    else if (record.type === "operator") finding = this.#checkOperatorAction(record);
    return finding ?? this.#apply(record);
  }

  /** A record cannot select older rules than those of an earlier record. */
  #getVersion({ v }: JournalRecord): JournalRecord["v"] {
    return v > this.#state.version ? v : this.#state.version;
  }

  #apply(record: JournalRecord): undefined {
    if (record.type === "decision" && record.decision === "allow") this.#refundableCalls.add(record);
    if (record.type === "outcome" && record.outcome === "not_started" && !record.mode) {
      this.#refundCount++;
      const call = this.#state.unsettled.get(record.id);
      if (call) this.#refundableCalls.delete(call.seq);
    }
    gateFold.apply(this.#state, record);
  }

  async #checkDocuments(record: DocumentsRecord): Promise<Finding | undefined> {
    const [passport, mandate] = await Promise.all(
      [record.passport, record.mandate].map((hash) => this.#context.readDocument(hash)),
    );
    if (passport === undefined || mandate === undefined) {
      const hash = passport === undefined ? record.passport : record.mandate;
      const message = `The document ${hash} is missing or changed, so nothing can be replayed. Pass the journal's entire directory, or an export.`;
      return { code: "REPLAY_DOCUMENT_MISSING", message, unchecked: true };
    }
    const policy = await parseArchivedPolicy(passport, mandate).catch(() => undefined);
    if (!policy || !matchesRecord(policy, record)) {
      return {
        code: "REPLAY_DOCUMENTS",
        message: `Passport ${record.passport} and mandate ${record.mandate} are not a valid pair, or do not match the record's agent, version, mandate_id and operators.`,
      };
    }
    const archivedHash = findArchivedPassportHash(this.#state, record.agent, record.version);
    if (archivedHash !== undefined && archivedHash !== record.passport) {
      return {
        code: "REPLAY_DOCUMENTS",
        message: `Passport version ${record.version} was archived earlier with different content.`,
      };
    }
    const { passport: passportHash, mandate: mandateHash } = replaceSuperseded(
      this.#state,
      record.agent,
      record.mandate_id,
      record,
    );
    const isSuperseded = passportHash !== record.passport || mandateHash !== record.mandate;
    if (isSuperseded && record.type === "documents" && !record.published && this.#getVersion(record) > 1) {
      return {
        code: "REPLAY_DOCUMENTS",
        message: "The record restores superseded documents, but does not have `published: true`.",
      };
    }
    this.#policies.set(
      record.passport,
      (this.#policies.get(record.passport) ?? new Map()).set(record.mandate, policy),
    );
    return undefined;
  }

  #checkDecision(record: RecordOf<"decision">): Finding | undefined {
    const state = record.mode ? this.#state.observed : this.#state;
    if (!state || (record.mode && !state.mandateIds.has(record.mandate))) {
      return {
        code: "REPLAY_DOCUMENTS",
        message: `The decision has \`mode: "observe"\`, but no earlier \`observer\` record archived mandate ${record.mandate}.`,
      };
    }
    const policy = this.#policies.get(record.passport)?.get(record.mandate);
    if (policy?.agent !== record.agent) {
      return {
        code: "REPLAY_DOCUMENTS",
        message: `No earlier record put passport ${record.passport} and mandate ${record.mandate} in force for agent "${record.agent}".`,
      };
    }
    const version = this.#getVersion(record);
    if (record.mode) this.#observedCount++;
    else if (
      version > 1 &&
      !isInForce(findMandateEntry(state, record.agent, policy.mandate.content.id), record)
    ) {
      return {
        code: "REPLAY_DOCUMENTS",
        message: `Passport ${record.passport} and mandate ${record.mandate} were no longer in force.`,
      };
    }
    this.#decisionCount++;
    const isCurrent = state.agents.get(record.agent)?.mandates.some(({ hash }) => hash === record.mandate);
    if (!isCurrent && !record.mode && record.decision === "allow") this.#outdatedCount++;
    const verdict = evaluatePolicy(policy, state, record, getRecordTime(record), version);
    const expiresAt = verdict.decision === "await_human" ? verdict.expiresAt : undefined;
    const isSameVerdict =
      formatVerdict(verdict) === formatVerdict(record) &&
      verdict.check === record.check &&
      expiresAt === record.expires_at;
    if (!isSameVerdict) {
      return {
        code: "REPLAY_VERDICT",
        message: `The recorded verdict is ${formatVerdict(record)}, but its facts and the mandate evaluate to ${formatVerdict(verdict)}.`,
      };
    }
    const action = record.action === undefined ? undefined : policy.actions.get(record.action);
    if (!isDeepStrictEqual(record.approval, getRecordedRequirement(action, record.facts, verdict))) {
      return {
        code: "REPLAY_VERDICT",
        message:
          "The recorded `approval` is not the count and group that the mandate requires for this call.",
      };
    }
    // A claim recorded under any other id would leave its approval reusable.
    const request = findMatchingRequest(policy, state, record, getRecordTime(record), version);
    if (state.requests.get(record.id) === request) return undefined;
    const message = request
      ? `Decision id ${record.id} does not match approval request id ${request.record.id}.`
      : `Decision id ${record.id} belongs to an approval request for a different call.`;
    return { code: "REPLAY_VERDICT", message };
  }

  #checkOperatorAction(record: RecordOf<"operator">): Finding | undefined {
    const error = validateOperatorAction(this.#state, record);
    if (error)
      return {
        code: "REPLAY_OPERATOR",
        message: `Operator action "${record.act}" is invalid. ${error.message}`,
      };
    if (this.#trustedOperators.length > 0 && !this.#trustedOperators.includes(record.operator)) {
      return {
        code: "REPLAY_OPERATOR",
        message: `The record is signed by ${record.operator}, which is not among the trusted operator keys.`,
      };
    }
    if (record.act === "release") {
      if (!record.call || !this.#refundableCalls.has(record.call)) {
        return {
          code: "REPLAY_OPERATOR",
          message:
            "The `call` of the release is not a copy of an earlier allowed decision, or that call was refunded already.",
        };
      }
      this.#releaseCount++;
    }
    this.#operatorActionCount++;
    this.#lastSignedSeq = record.seq;
    return undefined;
  }

  finish(): { proved: string[]; notProved: string[] } {
    const proved = [
      `each verdict follows from its recorded facts and mandate (${formatCount(this.#decisionCount, "decision")})`,
    ];
    const notProved = [
      "that the recorded facts (amounts, matched systems, conditions, tenants), times and outcomes were true: the arguments are only digests",
      `that the archived mandates (${this.#state.mandateIds.size}) are those that you issued: compare their hashes with \`spanward validate\``,
    ];
    if (this.#operatorActionCount > 0) {
      proved.push(
        `each operator's act is signed by a key that the mandate lists (${formatCount(this.#operatorActionCount, "act")})`,
      );
      if (this.#trustedOperators.length > 0)
        proved.push(`your operators signed the chain up to seq ${this.#lastSignedSeq}`);
      else notProved.push("that the listed operators' keys are your operators': give them with --operator");
    }
    if (this.#outdatedCount > 0) {
      notProved.push(
        `that calls allowed under a mandate that had been replaced came from a process still running with it (${this.#outdatedCount})`,
      );
    }
    if (this.#revocationCount > 0) {
      notProved.push(
        `that the forward jumps in time which later records revoked came from a wrong clock (${this.#revocationCount})`,
      );
    }
    if (this.#refundCount > 0)
      notProved.push(`that calls which got their spending back never started (${this.#refundCount})`);
    if (this.#releaseCount > 0)
      notProved.push(`that calls which an operator released had no effect (${this.#releaseCount})`);
    if (this.#observedCount > 0)
      notProved.push(
        `that verdicts in observe mode were enforced: their tools ran regardless (${this.#observedCount})`,
      );
    return { proved, notProved };
  }
}
