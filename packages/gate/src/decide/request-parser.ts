import { isObject } from "@spanward/common/objects";
import { canonicalJson, type Journal } from "@spanward/journal";
import type { Masker } from "@spanward/mask";
import { type Action, findAction, type Policy } from "../documents/policy.ts";
import { getCurrentScope, type Scope } from "../scope.ts";
import { evictOldest, getOrInsert } from "../state/maps.ts";
import type { State } from "../state/state.ts";
import type { PolicySource } from "./active-policy.ts";
import { ArgumentsCopy } from "./arguments.ts";
import type { Call } from "./check-context.ts";
import { parseArguments } from "./facts.ts";

/** `tenant`, `order` and `context` default to those of the surrounding `withScope`. */
export interface CallRequest extends Scope {
  action: string;
  args?: unknown;
  /** A key is allowed once per tenant and action. Repeating it claims the approval that it requested. */
  idempotencyKey?: string | undefined;
}

/** A `CallRequest` whose fields were each read once and validated. */
export interface ParsedRequest {
  name: string;
  /** The policy from which `action` and `call.facts` were derived. */
  policy: Policy;
  action: Action | undefined;
  /** The private copy of the arguments; see `ArgumentsCopy`. */
  args: unknown;
  /** The caller's arguments, if they were rejected. Another policy may accept them. */
  rejectedArgs?: unknown;
  tenant: string | undefined;
  /** The private copy of the context. */
  context?: Scope["context"];
  call: Call;
}

const TENANT_DIGEST_CACHE_SIZE = 20_000;

export const MAX_IDENTIFIER_LENGTH = 1024;

/** Returns whether `value` is undefined or is valid as a tenant, an order id or an idempotency key. */
export function isValidIdentifier(value: unknown): value is string | undefined {
  if (value === undefined) return true;
  if (typeof value !== "string") return false;
  return value.length > 0 && value.length <= MAX_IDENTIFIER_LENGTH && value.isWellFormed();
}

/** Converts each `CallRequest` to the digests and facts that the checks read and the journal records. */
export class RequestParser {
  readonly #activePolicy: PolicySource;
  readonly #journal: Journal<State>;
  readonly #masker: Masker;
  readonly #tenantDigests = new Map<string, string>();

  constructor(activePolicy: PolicySource, journal: Journal<State>, masker: Masker) {
    this.#masker = masker;
    this.#activePolicy = activePolicy;
    this.#journal = journal;
  }

  parse(request: CallRequest): ParsedRequest {
    const scope = getCurrentScope();
    const {
      action: actionName,
      args,
      tenant = scope.tenant,
      order = scope.order,
      context = scope.context,
      idempotencyKey,
    } = request ?? {};
    const name = typeof actionName === "string" ? actionName : "";
    const policy = this.#activePolicy.current;
    const call: Call = {
      action: undefined,
      tenant: undefined,
      order: undefined,
      key: undefined,
      args: undefined,
      facts: {},
    };
    const parsed: ParsedRequest = { name, policy, action: undefined, args, tenant: undefined, call };
    const contextCopy = context === undefined ? undefined : new ArgumentsCopy(context);
    const isValidContext = !contextCopy || (isObject(contextCopy.value) && !Array.isArray(contextCopy.value));
    if (
      isValidContext &&
      isValidIdentifier(tenant) &&
      isValidIdentifier(order) &&
      isValidIdentifier(idempotencyKey)
    ) {
      parsed.context = contextCopy?.value as Scope["context"];
      parsed.tenant = tenant;
      call.tenant = this.digestTenant(tenant);
      call.order = order;
      if (idempotencyKey !== undefined) call.key = this.digestKey(parsed, idempotencyKey);
    } else {
      parsed.args = undefined;
      call.facts = { request: "invalid" };
    }
    this.#applyPolicy(parsed, policy);
    return parsed;
  }

  /** Recomputes the action and the facts of `parsed` if the active policy has changed since it was parsed. */
  updatePolicy(parsed: ParsedRequest): void {
    if (parsed.policy !== this.#activePolicy.current) this.#applyPolicy(parsed, this.#activePolicy.current);
  }

  #applyPolicy(parsed: ParsedRequest, policy: Policy): void {
    const { call, tenant, context } = parsed;
    const action = findAction(policy, parsed.name);
    parsed.policy = policy;
    parsed.action = action;
    call.action = action?.name;
    if (call.facts.request) return;
    const args = call.facts.arguments ? parsed.rejectedArgs : parsed.args;
    const { value, facts } = parseArguments(args, {
      policy,
      action,
      tenant,
      context,
      masker: this.#masker,
      journal: this.#journal,
    });
    parsed.args = value;
    parsed.rejectedArgs = facts.arguments && args;
    call.args = undefined;
    call.facts = facts;
  }

  /**
   * Sets `call.args` and the digests of the context and the tool's name.
   * It is separate from `parse` because it dominates the cost, and a check seldom needs it.
   */
  digestArguments({ name, action, args, context, call }: ParsedRequest): void {
    const { facts } = call;
    if (facts.arguments || facts.request) return;
    call.args ??= this.#journal.digest("args", canonicalJson(args ?? null));
    if (context && Object.keys(context).length > 0)
      facts.context ??= this.#journal.digest("context", canonicalJson(context));
    if (action?.isPattern) facts.tool ??= this.#journal.digest("action", name);
  }

  digestKey({ name, call }: ParsedRequest, key: string): string {
    return this.#journal.digest(
      "key",
      JSON.stringify([this.#activePolicy.initial.agent, call.tenant, name, key]),
    );
  }

  digestTenant(tenant: string | undefined): string | undefined {
    if (tenant === undefined) return undefined;
    evictOldest(this.#tenantDigests, TENANT_DIGEST_CACHE_SIZE);
    return getOrInsert(this.#tenantDigests, tenant, () => this.#journal.digest("tenant", tenant));
  }

  /** Returns a predicate that accepts this agent's records and, in a tenant's scope, only that tenant's. */
  createOwnershipFilter(): (record: { agent: string; tenant?: string | undefined }) => boolean {
    const { tenant } = getCurrentScope();
    if (!isValidIdentifier(tenant)) return () => false;
    const digest = this.digestTenant(tenant);
    return (record) =>
      record.agent === this.#activePolicy.initial.agent && (digest === undefined || record.tenant === digest);
  }
}
