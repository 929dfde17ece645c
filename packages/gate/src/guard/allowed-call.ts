import { types } from "node:util";
import { context, trace } from "@opentelemetry/api";
import type { CredentialStore } from "@spanward/credentials";
import type { BodyOf } from "@spanward/journal";
import { rememberSecret } from "@spanward/mask";
import { ArgumentsCopy } from "../decide/arguments.ts";
import type { Decider } from "../decide/decider.ts";
import { describeUnsettledLimit, digestResult, logWriteError } from "../decide/outcomes.ts";
import type { ParsedRequest } from "../decide/request-parser.ts";
import { type Denied, deny } from "../decide/verdict.ts";
import { GateDeniedError } from "../errors.ts";
import { type RunningCall, withRunningCall } from "../scope.ts";
import { fetchCredential } from "./credential.ts";
import { getToolArguments } from "./observed-call.ts";
import type { Scrubber } from "./scrub.ts";
import { scrubBody } from "./scrub-body.ts";
import type { DecisionSpan } from "./spans.ts";
import { bindAsyncContext, isAsyncIterable, scrubChunks } from "./streams.ts";
import type { GuardedRequest, ToolContext, ToolFunction } from "./types.ts";

/** The fields in which an inner guard's call must equal the outer call to share its decision. */
const SHARED_CALL_FIELDS = ["args", "tenant", "order"] as const;

interface AllowedCallOptions {
  decider: Decider;
  request: GuardedRequest;
  parsed: ParsedRequest;
  id: string;
  span: DecisionSpan;
  scrub: Scrubber;
}

interface SharedDecision {
  context: ToolContext;
  scrub: Scrubber;
}

type Outcome = Pick<BodyOf<"outcome">, "outcome" | "code" | "result">;

/** Manages one call from its `allow` decision to its outcome record. */
export class AllowedCall implements RunningCall {
  readonly #options: AllowedCallOptions;
  #credential: string | undefined;
  #context: ToolContext | undefined;
  /** Whether a guard inside the tool may still run under this call's decision. */
  #sharesDecision: boolean;
  /** In observe mode: the denial code of a credential lookup that would have stopped the call. */
  #unenforcedCode: string | undefined;
  #releaseSecret: (() => void) | undefined;

  constructor(options: AllowedCallOptions) {
    this.#options = options;
    this.#sharesDecision = options.request.wraps === true;
  }

  /** Fetches the credential for `service`. The tool has not started, so a failure refunds the call. */
  async prepare(store: CredentialStore, service: string | undefined): Promise<void> {
    const { decider, request, id } = this.#options;
    const denial = service === undefined ? undefined : await this.#acquireCredential(store, service);
    const code = request.signal?.aborted ? "ABORTED" : denial?.code;
    if (!code) return;
    if (decider.mode === "observe" && code !== "ABORTED") {
      this.#unenforcedCode = code;
      return;
    }
    await this.#recordOutcome({ outcome: "not_started", code });
    this.#releaseSecret?.();
    throw denial && code !== "ABORTED" ? new GateDeniedError({ ...denial, id }) : request.signal?.reason;
  }

  run(tool: ToolFunction<never, unknown>): Promise<unknown> {
    const { span, parsed } = this.#options;
    // Nested calls inherit the tenant and order, including those that the request set explicitly.
    const scope = { tenant: parsed.tenant, order: parsed.call.order, context: parsed.context };
    return context.with(trace.setSpan(context.active(), span.span), () =>
      withRunningCall(this, scope, () => this.#execute(tool)),
    );
  }

  getContext(): ToolContext | undefined {
    return this.#context;
  }

  /**
   * For an adapter that wraps an already guarded tool: returns this call's context and scrubber if the inner
   * guard's request `parsed` is the same call. It is shared once, unless the inner request `wraps` another.
   */
  shareWith(decider: Decider, parsed: ParsedRequest, wraps: boolean | undefined): SharedDecision | undefined {
    const outer = this.#options.parsed;
    // Names are compared because each policy has its own `Action` objects, and the policy may have changed.
    const isSameAction = decider === this.#options.decider && parsed.name === outer.name;
    if (!this.#sharesDecision || !isSameAction) return undefined;
    decider.parser.digestArguments(parsed);
    if (!SHARED_CALL_FIELDS.every((field) => parsed.call[field] === outer.call[field])) return undefined;
    if (parsed.call.facts.context !== outer.call.facts.context) return undefined;
    this.#sharesDecision = wraps === true;
    return this.#context && { context: this.#context, scrub: this.#options.scrub };
  }

  async #acquireCredential(store: CredentialStore, service: string): Promise<Denied | undefined> {
    const { decider, parsed, request } = this.#options;
    const credential = await fetchCredential(store, parsed.tenant, service, decider.masker, request.signal);
    if (typeof credential !== "string") return credential;
    this.#credential = credential;
    this.#releaseSecret = rememberSecret(credential);
    // On its first use, the credential was not yet registered as a secret when the arguments were checked.
    return new ArgumentsCopy(parsed.args).errorKind ? deny("action", "SECRET_IN_ARGUMENTS") : undefined;
  }

  async #execute(tool: ToolFunction<never, unknown>): Promise<unknown> {
    const { decider, request, parsed, scrub } = this.#options;
    let result: unknown;
    try {
      this.#context = this.#createContext();
      result = await tool(getToolArguments(request, parsed) as never, this.#context);
      if (isAsyncIterable(result)) return this.#relayChunks(bindAsyncContext(result));
      if (result instanceof Response || result instanceof Blob)
        result = await scrubBody(result, scrub, decider.masker);
      else result = this.#scrubResult(types.isGeneratorObject(result) ? [...result] : result);
    } catch (error) {
      throw await this.#fail(error);
    }
    await this.#finish({ outcome: "ok", result: digestResult(decider.journal, result) });
    return result;
  }

  #createContext(): ToolContext {
    const { parsed, id, request } = this.#options;
    let { signal } = request;
    return {
      credential: this.#credential,
      tenant: parsed.tenant,
      id,
      // Created lazily: a signal costs about as much as a decision, and most tools never read it.
      get signal() {
        signal ??= new AbortController().signal;
        return signal;
      },
    };
  }

  async *#relayChunks(chunks: AsyncIterable<unknown>): AsyncGenerator<unknown> {
    const { request, scrub } = this.#options;
    let hasFailed = false;
    try {
      const scrubResult = request.wholeChunks ? (chunk: unknown) => this.#scrubResult(chunk) : undefined;
      yield* scrubChunks(chunks, scrub, scrubResult);
    } catch (error) {
      hasFailed = true;
      throw await this.#fail(error);
    } finally {
      if (!hasFailed) await this.#finish({ outcome: "ok" });
    }
  }

  #scrubResult(result: unknown): unknown {
    const { request, scrub } = this.#options;
    return request.scrubResult ? request.scrubResult(result, scrub) : scrub(result);
  }

  /** Records the `error` outcome, and returns the masked error. */
  async #fail(error: unknown): Promise<unknown> {
    const masked = this.#options.decider.masker.value(error);
    this.#options.span.recordError(masked);
    await this.#finish({ outcome: "error" });
    return masked;
  }

  async #finish(outcome: Outcome): Promise<void> {
    this.#context = undefined;
    await this.#recordOutcome(outcome);
    this.#options.span.end();
    this.#releaseSecret?.();
  }

  #recordOutcome({ outcome, code = this.#unenforcedCode, result }: Outcome): Promise<void> {
    const { decider, parsed, id } = this.#options;
    const body = {
      type: "outcome",
      id,
      agent: decider.policy.agent,
      tenant: parsed.call.tenant,
      outcome,
      code,
      result,
      mode: decider.recordMode,
    } as const;
    return logWriteError(
      decider,
      decider.journal.transact((state, transaction) => {
        const isEvicted = !decider.selectState(state).unsettled.has(id) && !state.releasedCallIds.has(id);
        if (outcome === "not_started" && isEvicted)
          process.emitWarning(
            `The call ${id} never started, but cannot be refunded. ${describeUnsettledLimit()}`,
            {
              code: "SPANWARD_REFUND_LOST",
            },
          );
        transaction.append(body);
      }),
    );
  }
}
