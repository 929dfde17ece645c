/** The bounds of the gate's state. Replay applies them too, so a change needs a new format version. */
export const BOUNDS = {
  /** For each tenant: the idempotency keys, and the requests for approval, that are retained for a full day. */
  fullRetentionCount: 500_000,
  /** For each tenant. Evicting a key early could let it run twice, so further keys are denied instead. */
  keys: 2_000_000,
  /** For each tenant. */
  openOrders: 100_000,
  /** For all tenants together. The oldest entries of the tenants with the most are evicted first. */
  unsettledCalls: 50_000,
  endedOrders: 5000,
  /** The unsettled calls, and the ended orders, that a tenant retains regardless of other tenants. */
  guaranteedPerTenant: 100,
};
