import { BOUNDS } from "./bounds.ts";
import { TRIM_FACTOR } from "./maps.ts";

export interface Owner {
  agent: string;
  tenant?: string | undefined;
}

export const getOwnerKey = ({ agent, tenant }: Owner): string => `${agent} ${tenant}`;

/** An insertion-ordered map that counts the entries of each agent's tenant, so that bounds apply per tenant. */
export class TenantMap<Value> extends Map<string, Value> {
  readonly #getOwner: (value: Value) => Owner;
  readonly #counts = new Map<string, number>();
  /** The entries beyond each tenant's guaranteed count. */
  #evictableCount = 0;

  constructor(getOwner: (value: Value) => Owner, entries: Iterable<[string, Value]> = []) {
    super();
    this.#getOwner = getOwner;
    for (const [key, value] of entries) this.set(key, value);
  }

  /** An existing key moves to the end. */
  override set(key: string, value: Value): this {
    this.delete(key);
    this.#addToCount(value, 1);
    return super.set(key, value);
  }

  override delete(key: string): boolean {
    const value = this.get(key);
    if (value !== undefined) this.#addToCount(value, -1);
    return super.delete(key);
  }

  countFor(owner: Owner): number {
    return this.#counts.get(getOwnerKey(owner)) ?? 0;
  }

  hasTenantOver(count: number): boolean {
    return this.size > count && [...this.#counts.values()].some((tenantCount) => tenantCount > count);
  }

  /** Evicts the oldest entries of the tenants that have the most, until about `targetSize` are left. */
  trimFairly(targetSize: number): void {
    const minEvictableCount = this.size - this.size / TRIM_FACTOR;
    if (this.size < TRIM_FACTOR * targetSize || this.#evictableCount < minEvictableCount) return;
    const quota = Math.max(BOUNDS.guaranteedPerTenant, this.#computeQuota(targetSize));
    for (const [key, value] of this) if (this.countFor(this.#getOwner(value)) > quota) this.delete(key);
  }

  /** Returns the largest count per tenant at which all tenants' entries fit in `targetSize`. */
  #computeQuota(targetSize: number): number {
    const counts = [...this.#counts.values()].sort((a, b) => a - b);
    let remaining = targetSize;
    for (const [index, count] of counts.entries()) {
      const share = Math.ceil(remaining / (counts.length - index));
      if (count > share) return share;
      remaining -= count;
    }
    return targetSize;
  }

  #addToCount(value: Value, change: 1 | -1): void {
    const owner = getOwnerKey(this.#getOwner(value));
    const count = (this.#counts.get(owner) ?? 0) + change;
    if (Math.max(count, count - change) > BOUNDS.guaranteedPerTenant) this.#evictableCount += change;
    if (count === 0) this.#counts.delete(owner);
    else this.#counts.set(owner, count);
  }
}
