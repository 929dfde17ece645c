import {
  FORMAT_VERSION,
  type Journal,
  type OpenJournalOptions,
  type RecordOf,
  type Transaction,
} from "@spanward/journal";
import { readPreview } from "../decide/previews.ts";
import { GateError } from "../errors.ts";
import { type GateJournal, openGateJournal } from "../state/open.ts";
import { findOrder, type State } from "../state/state.ts";
import { formatIsoTime } from "../state/time.ts";
import type { SeqRange } from "../state/timeline.ts";
import type { Gate } from "../types.ts";
import {
  buildSigningPayload,
  createUnknownOrderError,
  createUnknownRequestError,
  type OperatorAction,
  validateOperatorAction,
} from "./actions.ts";
import { createArchivedGateFactory } from "./archived-gates.ts";
import type { OperatorKey } from "./keys.ts";
import { createOverview, type Overview } from "./overview.ts";
import { findReleasableCall } from "./release.ts";

/**
 * The identity and channel of an operator action. `person` is recorded as `journal.digest("person", name)`.
 */
export interface Signer {
  key: OperatorKey;
  person?: string | undefined;
  via?: OperatorAction["via"] | undefined;
}

type OperatorMethod = (subject: string, signer: Signer) => Promise<RecordOf<"operator">>;

/**
 * The operator's interface to a journal. Reads need no key; each action needs a key that the mandate lists.
 */
export interface OperatorDesk extends Overview {
  readonly journal: Pick<
    Journal<unknown>,
    "id" | "head" | "now" | "digest" | "refresh" | "read" | "readAttachment"
  >;
  /** The records whose times came from a clock that was ahead. All other records are in order of time. */
  getRevokedRanges(): readonly Readonly<SeqRange>[];
  /** Each takes a pending call's id. An approval that no call has used can still be rejected. */
  approve: OperatorMethod;
  reject: OperatorMethod;
  /** Each takes an agent's name. */
  suspend: OperatorMethod;
  resume: OperatorMethod;
  /** Takes an order's id. */
  stop: OperatorMethod;
  /** Takes an allowed call's id. States that the call had no effect, which refunds its spending once. */
  release: OperatorMethod;
  /** Returns a gate on the documents in force for `mandateId`. It closes with the desk. */
  gate(agent: string, mandateId: string): Promise<Gate>;
  close(): Promise<void>;
}

type Subject = Pick<OperatorAction, "agent" | "id" | "args" | "tenant" | "call">;

function getRequestSubject(state: State, id: string): Subject {
  const request = state.requests.get(id);
  if (!request) throw createUnknownRequestError();
  return { id, agent: request.record.agent, args: request.record.args, tenant: request.record.tenant };
}

function getOrderSubject(state: State, id: string): Subject {
  const order = findOrder(state, id);
  if (!order) throw createUnknownOrderError();
  return { id, agent: order.record.agent, tenant: order.record.tenant };
}

const getAgentSubject = (_: State, agent: string): Subject => ({ agent });

export async function openOperatorDesk(options: Omit<OpenJournalOptions, "fold">): Promise<OperatorDesk> {
  return createOperatorDesk(await openGateJournal(options));
}

export function createOperatorDesk(gateJournal: GateJournal): OperatorDesk {
  const { journal, close } = gateJournal;

  /** Signs, validates and appends one action. Throws a `GateError` if it is not valid in `state`. */
  function appendAction(
    state: State,
    transaction: Transaction,
    action: Subject & Pick<OperatorAction, "act">,
    { key, person, via = "library" }: Signer,
  ): RecordOf<"operator"> {
    const body = {
      type: "operator",
      ...action,
      operator: key.publicKey,
      person: person && journal.digest("person", person),
      via,
    } as const;
    const unsignedRecord: OperatorAction = {
      ...body,
      v: FORMAT_VERSION,
      seq: transaction.seq,
      ts: formatIsoTime(transaction.now),
      prev_hash: transaction.prevHash,
    };
    const signature = key.sign(buildSigningPayload(state.journalId, unsignedRecord));
    const error = validateOperatorAction(state, { ...unsignedRecord, signature });
    if (error) throw error;
    return transaction.append({ ...body, signature });
  }

  const createMethod =
    (act: OperatorAction["act"], getSubject: (state: State, name: string) => Subject): OperatorMethod =>
    async (name, signer) => {
      await journal.refresh();
      const subject = getSubject(journal.state, name);
      const hasRequiredPreview = act !== "approve" || (await readPreview(journal, name)) !== undefined;
      return journal.transact((state, transaction) => {
        const record = appendAction(state, transaction, { act, ...subject }, signer);
        // Throwing rolls the record back. An invalid action is reported in preference to this error.
        if (!hasRequiredPreview)
          throw new GateError(
            "PREVIEW_MISSING",
            "The call's arguments can no longer be shown, so it can only be rejected.",
          );
        if (act === "reject") transaction.detach("previews", name);
        return record;
      });
    };

  const releaseCall: OperatorMethod = async (id, signer) => {
    await journal.refresh();
    const wasUnsettled = journal.state.unsettled.has(id);
    const call = await findReleasableCall(journal, id);
    const action = { act: "release", id, agent: call.agent, tenant: call.tenant, call } as const;
    const record = await journal.transact((state, transaction) =>
      // An outcome that was appended during the search may have refunded the call.
      state.unsettled.has(id) === wasUnsettled ? appendAction(state, transaction, action, signer) : undefined,
    );
    return record ?? releaseCall(id, signer);
  };

  return {
    ...createOverview(journal),
    journal,
    getRevokedRanges: () => journal.state.timeline.revokedRanges,
    approve: createMethod("approve", getRequestSubject),
    reject: createMethod("reject", getRequestSubject),
    suspend: createMethod("suspend", getAgentSubject),
    resume: createMethod("resume", getAgentSubject),
    stop: createMethod("stop", getOrderSubject),
    release: releaseCall,
    gate: createArchivedGateFactory(gateJournal),
    close,
  };
}
