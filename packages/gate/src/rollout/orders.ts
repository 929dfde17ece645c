import type { Gate } from "../types.ts";

export type OrderResolver = (
  name: string | undefined,
  tenant: string | undefined,
) => Promise<string | undefined>;

/** Returns a function that maps an order's name to the id of an unrestricted order, created on first use. */
export function createOrderResolver(gate: Gate): OrderResolver {
  const orderIds = new Map<string, string>();
  return async (name, tenant) => {
    if (name === undefined) return undefined;
    const id = orderIds.get(name) ?? (await gate.orders.create({ tenant })).id;
    orderIds.set(name, id);
    return id;
  };
}
