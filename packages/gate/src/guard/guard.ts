import { diag } from "@opentelemetry/api";
import type { CredentialStore } from "@spanward/credentials";
import type { Decider } from "../decide/decider.ts";
import { logWriteError, withdrawRequest } from "../decide/outcomes.ts";
import type { ParsedRequest } from "../decide/request-parser.ts";
import type { Action } from "../documents/policy.ts";
import { ApprovalPendingError, GateDeniedError, GateError } from "../errors.ts";
import { getRunningCall } from "../scope.ts";
import { getOrInsert } from "../state/maps.ts";
import { AllowedCall } from "./allowed-call.ts";
import { ApprovalPoller } from "./approval-poller.ts";
import { getToolArguments, passesSystemCheck } from "./observed-call.ts";
import { createScrubber, type Scrubber } from "./scrub.ts";
import { DecisionSpan } from "./spans.ts";
import type { GuardedRequest, ToolFunction } from "./types.ts";

/**
 * Runs guarded calls: decides, waits for approval if required, fetches the credential, and calls the tool.
 */
export class Guard {
  readonly #decider: Decider;
  readonly #credentials: CredentialStore;
  readonly #poller: ApprovalPoller;
  readonly #scrubbers = new Map<Action | undefined, Scrubber>();

  constructor(decider: Decider, credentials: CredentialStore) {
    this.#decider = decider;
    this.#credentials = credentials;
    this.#poller = new ApprovalPoller(decider);
  }

  async run(request: GuardedRequest, tool: ToolFunction<never, unknown>): Promise<unknown> {
    const decider = this.#decider;
    const { approval = "wait", signal } = request;
    if (approval !== "wait" && approval !== "defer")
      throw new GateError("OPTION_INVALID", 'approval must be "wait" or "defer".');
    signal?.throwIfAborted();
    const parsed = decider.parser.parse(request);
    const outerCall = getRunningCall();
    const shared =
      outerCall instanceof AllowedCall ? outerCall.shareWith(decider, parsed, request.wraps) : undefined;
    if (shared) {
      const result = await tool(getToolArguments(request, parsed) as never, shared.context);
      const { scrubsShared, scrubResult } = request;
      return scrubsShared && scrubResult ? scrubResult(result, shared.scrub) : result;
    }

    const span = DecisionSpan.forTool(parsed.name, request.toolCallId, request.span);
    let call: AllowedCall;
    try {
      const isObserving = decider.mode === "observe";
      const id = await (isObserving ? this.#observe(parsed, span) : this.#authorize(request, parsed, span));
      const { action } = parsed;
      const scrub = this.#getScrubber(action);
      call = new AllowedCall({ decider, request, parsed, id, span, scrub });
      const receivesCredential = !isObserving || passesSystemCheck(decider, parsed);
      await call.prepare(this.#credentials, receivesCredential ? action?.definition.credential : undefined);
    } catch (error) {
      if (!(error instanceof ApprovalPendingError)) span.recordError(decider.masker.value(error));
      span.end();
      throw error;
    }
    return call.run(tool);
  }

  #getScrubber(action: Action | undefined): Scrubber {
    return getOrInsert(this.#scrubbers, action, () =>
      createScrubber(action?.definition ?? {}, this.#decider.masker),
    );
  }

  /** Records the verdict without enforcing it, and returns the decision's id. */
  async #observe(parsed: ParsedRequest, span: DecisionSpan): Promise<string> {
    const decision = await this.#decider.decide(parsed, { span: span.span.spanContext() });
    span.setDecisionAttributes(this.#decider, parsed, decision);
    if (decision.code === "JOURNAL_FAILED")
      diag.error("spanward: an observed call's verdict could not be recorded", decision.cause);
    return decision.id;
  }

  /** Returns the id of the decision that allows the call. Throws if it is denied, deferred or aborted. */
  async #authorize(request: GuardedRequest, parsed: ParsedRequest, span: DecisionSpan): Promise<string> {
    const decider = this.#decider;
    const { approval, signal, idempotencyKey, matchByArguments } = request;
    const options = { span: span.span.spanContext(), matchByArguments };
    let decision = await decider.decide(parsed, options);
    try {
      while (decision.decision === "await_human") {
        if (approval !== "defer") await this.#poller.waitWhilePending(decision.id, signal);
        if (signal?.aborted)
          await logWriteError(
            decider,
            withdrawRequest(decider.journal, decision.id, () => true),
          );
        signal?.throwIfAborted();
        // The request stays open after the gate closes, and another process may claim it.
        if (approval === "defer" || decider.isClosed)
          throw new ApprovalPendingError(decision, idempotencyKey);
        decision = await decider.decide(parsed, options);
      }
    } finally {
      span.setDecisionAttributes(decider, parsed, decision);
    }
    if (decision.decision === "deny") throw new GateDeniedError(decision);
    return decision.id;
  }
}
