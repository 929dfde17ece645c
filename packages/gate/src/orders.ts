import { randomUUID } from "node:crypto";
import { formatNumber } from "@spanward/common/text";
import { z } from "zod";
import { isOrderUnderMandate } from "./decide/checks.ts";
import type { Decider } from "./decide/decider.ts";
import { isValidIdentifier, MAX_IDENTIFIER_LENGTH } from "./decide/request-parser.ts";
import { parseSystem } from "./documents/hosts.ts";
import type { Policy } from "./documents/policy.ts";
import { amountSchema, nameSchema, systemSchema, timeSchema } from "./documents/schemas.ts";
import { createValidationError, type ValidationIssue, validateInput } from "./documents/validation.ts";
import { GateError } from "./errors.ts";
import { createUnknownOrderError } from "./operator/actions.ts";
import { getCurrentScope } from "./scope.ts";
import { BOUNDS } from "./state/bounds.ts";
import { findOrder, getOrderStatus, type Order, type State } from "./state/state.ts";
import { formatIsoTime } from "./state/time.ts";
import { listOrders, type OrderView, toOrderView } from "./views.ts";

/** The maximum length of an order's `actions`, and of its `systems`. */
const MAX_NAME_COUNT = 1000;
const MAX_LIMIT_COUNT = 100;

export const newOrderSchema = z.strictObject({
  tenant: z.string().optional().describe("Defaults to the scope's tenant."),
  actions: z
    .array(nameSchema)
    .max(MAX_NAME_COUNT)
    .optional()
    .describe("The only actions allowed, from the mandate's."),
  systems: z
    .array(systemSchema)
    .max(MAX_NAME_COUNT)
    .optional()
    .describe("The only systems allowed, from the mandate's."),
  limits: z
    .array(z.strictObject({ meter: nameSchema, max: amountSchema }))
    .max(MAX_LIMIT_COUNT)
    .optional()
    .describe("Totals for the order."),
  validUntil: timeSchema.optional(),
});

export type NewOrder = z.infer<typeof newOrderSchema>;

/**
 * An order scopes one job of one tenant under a mandate. In a tenant's scope, only its orders are visible.
 */
export interface Orders {
  create(order?: NewOrder): Promise<OrderView>;
  get(id: string): Promise<OrderView | undefined>;
  /** Newest first: all that are open, and the latest that have ended. */
  list(): Promise<OrderView[]>;
  /** Closing an order that has ended changes nothing. */
  close(id: string): Promise<OrderView>;
}

const ORDER_SOURCE = { label: "order" };

export function createOrders(decider: Decider): Orders {
  const getMeters = () => decider.policy.mandate.content.meters;
  const { journal, parser } = decider;
  const createVisibilityFilter = () => {
    const isOwned = parser.createOwnershipFilter();
    return (order: Order | undefined): order is Order =>
      order !== undefined && isOrderUnderMandate(decider.policy, order) && isOwned(order.record);
  };
  const getVisibleOrder = (
    state: State,
    id: string,
    isVisible: ReturnType<typeof createVisibilityFilter>,
  ) => {
    const order = findOrder(state, id);
    if (!isVisible(order)) throw createUnknownOrderError();
    return order;
  };

  return {
    async create(input = {}) {
      const order = validateInput(newOrderSchema, input, "ORDER_INVALID", ORDER_SOURCE);
      const { tenant = getCurrentScope().tenant, actions, limits, validUntil } = order;
      const systems = order.systems?.map((text) => parseSystem(text)?.name ?? text);
      const policy = await decider.refreshPolicy();
      const issues = findScopeViolations(policy, { ...order, tenant, systems });
      if (issues.length > 0) throw createValidationError("ORDER_INVALID", ORDER_SOURCE, issues);
      const isVisible = createVisibilityFilter();
      const owner = { agent: policy.agent, tenant: parser.digestTenant(tenant) };
      return journal.transact((state, transaction) => {
        if (state.openOrders.countFor(owner) >= BOUNDS.openOrders) {
          const message = `This tenant has reached the limit of ${formatNumber(BOUNDS.openOrders)} open orders; close some.`;
          throw new GateError("TOO_MANY_ORDERS", message);
        }
        const { id } = transaction.append({
          type: "order",
          id: randomUUID(),
          ...owner,
          mandate_id: policy.mandate.content.id,
          actions,
          systems,
          limits,
          valid_until: validUntil && formatIsoTime(Date.parse(validUntil)),
        });
        return toOrderView(getVisibleOrder(state, id, isVisible), transaction.now, getMeters());
      });
    },

    async get(id) {
      await journal.refresh();
      const order = findOrder(journal.state, id);
      return createVisibilityFilter()(order) ? toOrderView(order, journal.now(), getMeters()) : undefined;
    },

    async list() {
      await journal.refresh();
      return listOrders(journal.state)
        .filter(createVisibilityFilter())
        .map((order) => toOrderView(order, journal.now(), getMeters()));
    },

    close(id) {
      const isVisible = createVisibilityFilter();
      return journal.transact((state, transaction) => {
        const order = getVisibleOrder(state, id, isVisible);
        const { agent, tenant } = order.record;
        if (getOrderStatus(order, transaction.now) === "open")
          transaction.append({ type: "order_closed", id, agent, tenant });
        return toOrderView(order, transaction.now, getMeters());
      });
    },
  };
}

/**
 * Returns an issue for each field of the order that exceeds the mandate. The mandate applies regardless; this
 * only reports the conflict at creation instead of at the first call.
 */
function findScopeViolations(
  policy: Policy,
  { tenant, actions = [], systems = [], limits = [] }: NewOrder,
): ValidationIssue[] {
  const issues: ValidationIssue[] = [];
  const report = (message: string, ...path: PropertyKey[]) => issues.push({ path, message });
  if (!isValidIdentifier(tenant))
    report(`write 1 to ${formatNumber(MAX_IDENTIFIER_LENGTH)} characters`, "tenant");
  if (tenant !== (getCurrentScope().tenant ?? tenant)) report("differs from the scope's tenant", "tenant");
  for (const [index, action] of actions.entries()) {
    if (!policy.actions.has(action)) report("the mandate has no such action", "actions", index);
  }
  for (const [index, name] of systems.entries()) {
    if (!policy.systems.has(name))
      report("choose from the mandate's systems, as it lists them", "systems", index);
  }
  for (const [index, { meter, max }] of limits.entries()) {
    const stricterLimit = policy.mandate.content.limits?.find(
      (limit) =>
        limit.meter === meter &&
        (limit.per === "order" || limit.per === "mandate") &&
        Number(limit.max) < max &&
        limit.when === undefined,
    );
    if (!policy.meters.has(meter)) report("the mandate has no such meter", "limits", index, "meter");
    else if (stricterLimit)
      report(`the mandate allows ${stricterLimit.max} per ${stricterLimit.per}`, "limits", index, "max");
  }
  return issues;
}
