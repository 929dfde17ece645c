import { AsyncLocalStorage } from "node:async_hooks";
import { types } from "node:util";
import { type CredentialStore, envCredentials } from "@spanward/credentials";
import { createMasker } from "@spanward/mask";
import { z } from "zod";
import { ActivePolicy, type PolicySource } from "./decide/active-policy.ts";
import { findCallOrder } from "./decide/checks.ts";
import { Decider } from "./decide/decider.ts";
import { openObservedPolicy, toObservedDecision, toObservedVerdict } from "./decide/observation.ts";
import { settleCall, withdrawRequest } from "./decide/outcomes.ts";
import type { CallRequest } from "./decide/request-parser.ts";
import { findAction, loadPolicy, type Policy } from "./documents/policy.ts";
import { validateInput } from "./documents/validation.ts";
import { GateError } from "./errors.ts";
import { Guard } from "./guard/guard.ts";
import { assertNoCredentialFields } from "./guard/schema.ts";
import { DecisionSpan } from "./guard/spans.ts";
import type { CallOptions, ToolFunction } from "./guard/types.ts";
import { createOrders } from "./orders.ts";
import { getCurrentScope } from "./scope.ts";
import { openGateJournal } from "./state/open.ts";
import type { Gate, GateOptions, ToolOptions } from "./types.ts";
import { computeBudgets, toApprovalView } from "./views.ts";

const documentSourceSchema = z.custom(Boolean, "pass the path of a JSON or YAML file, or an object");
const optionsSchema = z.strictObject({
  passport: documentSourceSchema,
  mandate: documentSourceSchema,
  journal: z.string().min(1, "pass a directory path or a postgres:// URL"),
  create: z.boolean().optional(),
  mode: z.enum(["enforce", "observe"]).optional(),
  credentials: z
    .custom<CredentialStore>(
      (store) => typeof Object(store).get === "function",
      "pass an object with { get(tenant, service) }",
    )
    .optional(),
  mask: z.unknown().optional(),
  clock: z.function().optional(),
});

async function openEnforcedPolicy(policy: Policy, journal: Decider["journal"]): Promise<PolicySource> {
  const activePolicy = new ActivePolicy(policy, journal);
  await activePolicy.open({ replace: false });
  return activePolicy;
}

/** Loads the documents and opens the journal. Rejects if an option or a document is invalid. */
export async function createGate(options: GateOptions): Promise<Gate> {
  validateInput(optionsSchema, options, "OPTION_INVALID", { label: "createGate" });
  const masker = createMasker(options.mask);
  const policy = await loadPolicy(options);
  const gateJournal = await openGateJournal({
    journal: options.journal,
    create: options.create,
    clock: options.clock,
  });
  const { mode = "enforce" } = options;
  const openPolicy = mode === "observe" ? openObservedPolicy : openEnforcedPolicy;
  const activePolicy = await openPolicy(policy, gateJournal.journal).catch(async (error) => {
    await gateJournal.close();
    throw error;
  });
  const decider = new Decider(activePolicy, gateJournal, masker, mode);
  return createGateFromDecider(decider, options.credentials, () => {
    decider.isClosed = true;
    return gateJournal.close();
  });
}

export function createGateFromDecider(
  decider: Decider,
  credentials: CredentialStore | undefined,
  close: Gate["close"],
): Gate {
  const { journal, parser, masker } = decider;
  const isObserving = decider.mode === "observe";
  const checkObserved = async (request: CallRequest) => toObservedVerdict(await decider.check(request));
  const guard = new Guard(decider, credentials ?? envCredentials());
  const checkSchema = (action: string, schema: unknown) =>
    assertNoCredentialFields(action, findAction(decider.policy, action), schema);

  function guardTool(action: string, run: ToolFunction<never, unknown>, { schema }: ToolOptions = {}) {
    if (typeof action !== "string" || typeof run !== "function")
      throw new GateError(
        "OPTION_INVALID",
        "gate.tool(name, run): `name` must be a string and `run` must be a function.",
      );
    checkSchema(action, schema);
    const call = (args: unknown, options?: CallOptions) =>
      guard.run(
        {
          action,
          args,
          signal: options?.signal,
          idempotencyKey: options?.idempotencyKey,
          approval: options?.approval,
        },
        run,
      );
    const isAsyncGenerator = types.isGeneratorFunction(run) && types.isAsyncFunction(run);
    if (!isAsyncGenerator) return call;
    return (args: unknown, options?: CallOptions) => {
      const runInCallerContext = AsyncLocalStorage.snapshot();
      return (async function* () {
        yield* (await runInCallerContext(call, args, options)) as AsyncIterable<unknown>;
      })();
    };
  }

  // The getters return copies, so that mutating one cannot change a verdict.
  let copies: (Pick<Gate, "passport" | "mandate"> & { policy: Policy }) | undefined;
  function getDocumentCopies() {
    const { policy } = decider;
    if (copies?.policy !== policy)
      copies = {
        policy,
        ...structuredClone({ passport: policy.passport.content, mandate: policy.mandate.content }),
      };
    return copies;
  }

  return {
    get passport() {
      return getDocumentCopies().passport;
    },
    get mandate() {
      return getDocumentCopies().mandate;
    },
    getAction(name) {
      const { policy, mandate } = getDocumentCopies();
      const action = findAction(policy, name);
      return action && mandate.actions[action.name];
    },
    mode: decider.mode,
    journalId: journal.id,
    masker,
    orders: createOrders(decider),
    tool: guardTool as Gate["tool"],
    run: ((request, run) => guard.run(request, run)) as Gate["run"],
    checkSchema,
    check: isObserving ? checkObserved : (request) => decider.check(request),

    async decide(request) {
      const parsed = parser.parse(request);
      const span = DecisionSpan.forDecision(parsed.name, request?.traceparent);
      const decision = await decider.decide(parsed, { span: span.span.spanContext() });
      span.setDecisionAttributes(decider, parsed, decision);
      span.end();
      return isObserving ? toObservedDecision(decision) : decision;
    },

    settle: (id, outcome) => settleCall(decider, id, outcome),
    requestApproval: isObserving
      ? checkObserved
      : (request) => decider.requestApproval(parser.parse(request), request?.matchByArguments),
    withdraw: (id) => withdrawRequest(journal, id, parser.createOwnershipFilter()),

    async approval(id) {
      await journal.refresh();
      const request = journal.state.requests.get(id);
      return request && parser.createOwnershipFilter()(request.record)
        ? toApprovalView(request, journal.now())
        : undefined;
    },

    async budgets() {
      const policy = await decider.refreshPolicy();
      const mandate = policy.mandate.content;
      const scope = getCurrentScope();
      const tenant = parser.digestTenant(scope.tenant);
      const state = decider.selectState(journal.state);
      const order = findCallOrder(policy, state, { order: scope.order, tenant });
      return computeBudgets(mandate.limits ?? [], state, { mandate, tenant, order }, journal.now());
    },

    close,
  };
}
