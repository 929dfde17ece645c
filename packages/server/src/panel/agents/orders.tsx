import type { OrderView } from "spanward/gate";
import { abbreviateId, formatAmount, formatAmounts, formatTime } from "../../operator/format.ts";
import { BudgetBar } from "../components/budget.tsx";
import { Badge, EmptyState, Form, RelativeTime, Table } from "../components/common.tsx";
import { Page } from "../components/layout.tsx";
import { getJournalUrl, TenantLink } from "../components/links.tsx";
import { paginate } from "../components/pagination.tsx";
import { useRenderContext } from "../render.tsx";

const STATUS_BADGES = {
  open: <Badge tone="good">Open</Badge>,
  closed: <Badge>Closed</Badge>,
  expired: <Badge>Expired</Badge>,
  stopped: <Badge tone="bad">Stopped</Badge>,
};

/** Requires confirmation, because a stopped order cannot be reopened. */
const StopOrderButton = ({ id }: { id: string }) => (
  <>
    <button type="button" class="reject small" popovertarget={`stop-${id}`}>
      Stop<span class="visually-hidden"> order {abbreviateId(id)}</span>
    </button>
    <div id={`stop-${id}`} popover="auto" class="box" role="dialog" aria-labelledby={`stop-title-${id}`}>
      <h2 id={`stop-title-${id}`}>Stop order {abbreviateId(id)}?</h2>
      <p class="muted">
        Every later call in it is denied, and it cannot be opened again. Calls that have started go on.
      </p>
      <Form action={`/orders/${id}/stop`} class="pager">
        <button type="button" popovertarget={`stop-${id}`} popovertargetaction="hide" autofocus>
          Keep it open
        </button>
        <button type="submit" class="danger">
          Stop the order
        </button>
      </Form>
    </div>
  </>
);

function OrderSpending({ order: { limits, spent } }: { order: OrderView }) {
  if (limits.length === 0) return <>{formatAmounts(spent).join(", ") || "Nothing"}</>;
  return (
    <div class="budgets">
      {limits.map(({ meter, max }) => {
        const used = Object.hasOwn(spent, meter) ? (spent[meter] ?? 0) : 0;
        const budget = {
          meter,
          max,
          per: "order",
          spent: used,
          left: Math.max(max - used, 0),
          renewsAt: undefined,
        } as const;
        return <BudgetBar budget={budget} label={formatAmount(meter, used)} />;
      })}
    </div>
  );
}

const OrderScope = ({ order: { tenantDigest, actions, systems, validUntil } }: { order: OrderView }) => (
  <span class="lines">
    <span>{actions ? <code>{actions.join(", ")}</code> : "Any action"}</span>
    {systems && <span>{systems.join(", ")}</span>}
    {tenantDigest && <TenantLink digest={tenantDigest} />}
    {validUntil && <span class="muted">until {formatTime(validUntil)}</span>}
  </span>
);

export function OrdersPage({ orders, page }: { orders: OrderView[]; page: string | undefined }) {
  const { readOnlyReason } = useRenderContext();
  const sortedOrders = orders.toSorted((a, b) => Number(b.status === "open") - Number(a.status === "open"));
  const { pageItems, pager } = paginate(sortedOrders, page);
  return (
    <Page
      title="Orders"
      section="/orders"
      subtitle="An order is one job under a mandate. Open ones come first."
      wide
    >
      {orders.length === 0 ? (
        <EmptyState icon="orders" title="No orders yet">
          An agent, or a program with a token, creates one to narrow its mandate for a single job.
        </EmptyState>
      ) : (
        <Table
          columns={["Order", "Agent", "Scope", "Spent", "Status"]}
          rows={pageItems.map((order) => [
            <span class="lines">
              <a href={getJournalUrl({ id: order.id })}>
                <code class="strong">{abbreviateId(order.id)}</code>
              </a>
              <span class="muted">
                <RelativeTime time={order.createdAt} />
              </span>
            </span>,
            <span class="lines">
              {order.agent}
              <span class="muted">{order.mandateId}</span>
            </span>,
            <OrderScope order={order} />,
            <OrderSpending order={order} />,
            <div class="spread">
              {STATUS_BADGES[order.status]}
              {order.status === "open" && !readOnlyReason && <StopOrderButton id={order.id} />}
            </div>,
          ])}
        />
      )}
      {pager}
    </Page>
  );
}
