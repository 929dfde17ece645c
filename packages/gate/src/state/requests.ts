import type { RecordOf } from "@spanward/journal";
import { getOrInsert } from "./maps.ts";
import { getOwnerKey, type Owner, TenantMap } from "./tenant-map.ts";

export type RequestStatus = "pending" | "approved" | "rejected" | "expired" | "cancelled" | "used" | "denied";

/** The signer of an operator action: a public key, the digest of a person's name, and the channel. */
export type Actor = Pick<RecordOf<"operator">, "operator" | "person" | "via">;

/** A call that requires approval. */
export interface ApprovalRequest {
  readonly record: RecordOf<"decision">;
  readonly createdAt: number;
  expiresAt: number;
  /** The expiry time if `createdAt` turns out to have come from a clock that was ahead. */
  readonly fallbackExpiresAt: number;
  status: Exclude<RequestStatus, "expired">;
  /** The approvals so far, oldest first. Their keys are distinct. */
  approvals: Actor[];
  /** Who rejected, or gave the last required approval. */
  actor?: Actor;
  /** Set if the call is known not to have run, so that its idempotency key can request approval again. */
  isKeyReleased?: true;
}

/** The number of distinct keys that must approve a call, and the name of their group. */
export type ApprovalRequirement = NonNullable<RecordOf<"decision">["approval"]>;

export const ONE_OPERATOR: ApprovalRequirement = { count: 1 };

/** The keys that a mandate lists. */
export interface OperatorKeys {
  operators: readonly string[];
  approvers?: Readonly<Record<string, readonly string[]>> | undefined;
}

/** Returns whether `key` is an operator and, if `group` is set, a member of that group. */
export function canApprove(
  { operators, approvers = {} }: OperatorKeys,
  group: string | undefined,
  key: string,
): boolean {
  if (!operators.includes(key)) return false;
  return group === undefined || (Object.hasOwn(approvers, group) && approvers[group]?.includes(key) === true);
}

export const listValidApprovals = (
  approvals: readonly Actor[],
  keys: OperatorKeys,
  group: string | undefined,
): Actor[] => approvals.filter(({ operator }) => canApprove(keys, group, operator));

const isOpen = (status: RequestStatus) => status === "pending" || status === "approved";

export const getExpiryTime = (request: ApprovalRequest, now: number): number =>
  now < request.createdAt ? request.fallbackExpiresAt : request.expiresAt;

export const getRequestStatus = (request: ApprovalRequest, now: number): RequestStatus =>
  isOpen(request.status) && now >= getExpiryTime(request, now) ? "expired" : request.status;

export const isClaimable = (request: ApprovalRequest, now: number): boolean =>
  isOpen(getRequestStatus(request, now));

/** Approval requests, retained until a day after they expire. */
export class ApprovalRequests {
  readonly #byId = new TenantMap<ApprovalRequest>(({ record }) => record);
  readonly #byKey = new Map<string | undefined, ApprovalRequest>();
  readonly #byTenant = new Map<string, Set<ApprovalRequest>>();

  constructor(saved: ApprovalRequest[] = []) {
    for (const request of saved) this.add(request);
  }

  get size(): number {
    return this.#byId.size;
  }

  countFor(owner: Owner): number {
    return this.#byId.countFor(owner);
  }

  get(id: string): ApprovalRequest | undefined {
    return this.#byId.get(id);
  }

  findByKey(key: string | undefined): ApprovalRequest | undefined {
    const request = key === undefined ? undefined : this.#byKey.get(key);
    return request?.isKeyReleased ? undefined : request;
  }

  /** Returns the unexpired pending, approved and rejected requests of `tenant`. */
  listOutstanding(agent: string, tenant: string | undefined, now: number): ApprovalRequest[] {
    const requests = this.#byTenant.get(getOwnerKey({ agent, tenant })) ?? [];
    return [...requests].filter((request) => now < getExpiryTime(request, now));
  }

  add(request: ApprovalRequest): void {
    const { id, key } = request.record;
    this.#byId.set(id, request);
    this.#byKey.set(key, request);
    if (isOpen(request.status) || request.status === "rejected")
      this.#getTenantRequests(request).add(request);
  }

  close(request: ApprovalRequest, status: "cancelled" | "used" | "denied"): void {
    request.status = status;
    this.#getTenantRequests(request).delete(request);
  }

  /** Call it when the journal's time goes back to `now`, so that no expired request becomes valid again. */
  applyFallbackExpiry(now: number): void {
    for (const request of this.#byId.values()) request.expiresAt = getExpiryTime(request, now);
  }

  evict(now: number, shouldEvict: (request: ApprovalRequest) => boolean): void {
    for (const [tenant, requests] of this.#byTenant) {
      for (const request of requests) if (now >= request.expiresAt) requests.delete(request);
      if (requests.size === 0) this.#byTenant.delete(tenant);
    }
    for (const [id, request] of this.#byId) {
      if (!shouldEvict(request)) continue;
      this.#byId.delete(id);
      if (this.#byKey.get(request.record.key) === request) this.#byKey.delete(request.record.key);
    }
  }

  /** Oldest first. */
  toJSON(): ApprovalRequest[] {
    return [...this.#byId.values()];
  }

  #getTenantRequests({ record }: ApprovalRequest): Set<ApprovalRequest> {
    return getOrInsert(this.#byTenant, getOwnerKey(record), () => new Set());
  }
}
