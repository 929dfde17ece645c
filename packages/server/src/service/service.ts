import { withScope } from "spanward/gate";
import { JournalError } from "spanward/journal";
import { maskSecrets } from "spanward/mask";
import type { z } from "zod";
import { DEFAULTS } from "../defaults.ts";
import { ServerError } from "../errors.ts";
import type { Tokens } from "../tokens.ts";
import type { ObservingGates } from "./observing-gates.ts";
import type { Caller, Operation, RestrictedDesk } from "./operation.ts";
import { type Problem, toProblem } from "./problems.ts";
import { TokenRateLimiter } from "./rate-limiter.ts";
import { createVerifier, type Verifier } from "./verification.ts";

const MAX_ISSUE_MESSAGE_LENGTH = 200;
const MAX_REPORTED_ISSUES = 5;

export interface ApiServiceOptions {
  /** The directory or `postgres://` URL that `desk` was opened with. */
  journal: string;
  desk: RestrictedDesk;
  /** In observe mode: replaces the gates of `desk`. The service closes them. */
  observingGates?: ObservingGates | undefined;
  tokens: Pick<Tokens, "find">;
  /** Requests per second per token. Default 2,000. */
  rateLimit?: number | undefined;
  /** Called with each error that is not a client error. */
  report(error: unknown): void;
}

/** Authenticates, authorizes and runs API operations, independently of the transport. */
export class ApiService {
  readonly #options: ApiServiceOptions;
  readonly #rateLimiters = new Map<string, TokenRateLimiter>();
  readonly #verify: Verifier;
  readonly #replay: Verifier;
  readonly #activeCalls = new Set<Promise<unknown>>();
  #stopping = false;

  constructor(options: ApiServiceOptions) {
    this.#options = options;
    this.#verify = createVerifier(options.journal, { replay: false });
    this.#replay = createVerifier(options.journal);
  }

  /** Throws unless `token` is valid and within its rate limit. Call it before reading the request body. */
  authenticate(token: string | undefined, cost = 1): Caller {
    if (!token)
      throw new ServerError(
        "TOKEN_MISSING",
        "Send a token as `Authorization: Bearer …`. `spanward-server token add` makes one.",
      );
    const grant = this.#options.tokens.find(token);
    if (!grant) throw new ServerError("TOKEN_INVALID", "The token is unknown, revoked or expired.");
    const rateLimiter =
      this.#rateLimiters.get(grant.id) ?? new TokenRateLimiter(this.#options.rateLimit ?? DEFAULTS.rateLimit);
    this.#rateLimiters.set(grant.id, rateLimiter);
    rateLimiter.consume(cost);
    return { grant, rateLimiter };
  }

  callOperation(caller: Caller, operation: Operation, input: unknown, isDisconnected: () => boolean) {
    const running = this.#runOperation(caller, operation, input, isDisconnected);
    this.#activeCalls.add(running);
    return running.finally(() => this.#activeCalls.delete(running));
  }

  async #runOperation(
    { grant, rateLimiter }: Caller,
    operation: Operation,
    rawInput: unknown,
    isDisconnected: () => boolean,
  ) {
    if (grant.readOnly && operation.effect !== "read")
      throw new ServerError("TOKEN_READ_ONLY", `The token is read-only, and \`${operation.name}\` writes.`);
    const { data: input, error } = operation.input.safeParse(rawInput);
    if (error) throw new ServerError("INPUT_INVALID", formatValidationError(error));
    const tenant = typeof input.tenant === "string" ? input.tenant : grant.tenant;
    if (grant.tenant !== undefined && tenant !== grant.tenant)
      throw new ServerError("TENANT_FORBIDDEN", "This token is scoped to another tenant.");

    const { desk, observingGates, report } = this.#options;
    // Defer a JournalError until `gate` is accessed, so that `verify` still works on a corrupt journal.
    const { agent, mandateId } = grant;
    const gate = await (observingGates?.getGate(agent, mandateId) ?? desk.gate(agent, mandateId)).catch(
      (error) => {
        if (error instanceof JournalError) return error;
        throw error;
      },
    );
    const context = {
      grant,
      rateLimiter,
      desk,
      report,
      get gate() {
        if (gate instanceof JournalError) throw gate;
        return gate;
      },
      verify: (replay: boolean) => (replay ? this.#replay() : this.#verify()),
      isAborted: () => this.#stopping || isDisconnected(),
    };
    const result = await withScope({ tenant, order: undefined, context: undefined }, () =>
      operation.run(input, context),
    );
    return operation.output.parse(result) as Record<string, unknown>;
  }

  async checkHealth(): Promise<void> {
    await this.#options.desk.journal.refresh();
  }

  toProblem(error: unknown): Problem {
    return toProblem(error, this.#options.report);
  }

  /** Resolves once all active calls have completed. Long polls return their current status immediately. */
  async stop(): Promise<void> {
    this.#stopping = true;
    await Promise.allSettled([...this.#activeCalls, this.#verify.close(), this.#replay.close()]);
    await this.#options.observingGates?.close();
  }
}

/** A message may quote an unknown field name, so it is masked before it is truncated. */
const formatValidationError = ({ issues }: z.ZodError): string =>
  issues
    .slice(0, MAX_REPORTED_ISSUES)
    .map(({ path, message }) =>
      [path.join("."), maskSecrets(message).slice(0, MAX_ISSUE_MESSAGE_LENGTH)].filter(Boolean).join(": "),
    )
    .join("; ");
