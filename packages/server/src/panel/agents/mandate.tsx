import type { Child } from "hono/jsx";
import type { MandateView } from "spanward/gate";
import { abbreviateId, formatLimit, formatTime } from "../../operator/format.ts";
import { toVisibleIndentedJson } from "../../operator/untrusted.ts";
import { BudgetBar } from "../components/budget.tsx";
import { Badge, DescriptionList } from "../components/common.tsx";
import { TenantLink } from "../components/links.tsx";
import { useRenderContext } from "../render.tsx";
import { ActionTable } from "./actions.tsx";

const EXPIRY_WARNING_MS = 14 * 86_400_000;

/** Formats a document timestamp, which may have any offset, in UTC. */
const formatUtcTime = (time: string) => formatTime(new Date(time).toISOString());

export function Validity({ until }: { until: string }) {
  const remainingMs = Date.parse(until) - useRenderContext().now;
  return (
    <>
      {formatUtcTime(until)}{" "}
      {remainingMs <= 0 ? (
        <Badge tone="bad">Expired</Badge>
      ) : (
        remainingMs < EXPIRY_WARNING_MS && <Badge tone="wait">Soon</Badge>
      )}
    </>
  );
}

/** Renders a bar for each cumulative limit, and for the tenants that are closest to their limits. */
export function Budgets({ view, tenants }: { view: MandateView; tenants?: number }) {
  const cumulativeBudgets = view.budgets.filter(({ per }) => per !== "call");
  const otherLimits = (view.mandate.limits ?? []).filter(
    ({ per, each }) => each || per === "call" || per === "order",
  );
  return (
    <div class="budgets">
      {cumulativeBudgets.map((budget) => (
        <BudgetBar budget={budget} />
      ))}
      {view.tenants.slice(0, tenants).map(({ tenantDigest, budgets }) =>
        budgets.map((budget) => (
          <BudgetBar
            budget={budget}
            label={
              <>
                {formatLimit({ ...budget, each: undefined })} for <TenantLink digest={tenantDigest} />
              </>
            }
          />
        )),
      )}
      {otherLimits.length > 0 && (
        <p class="muted">At most {otherLimits.map((limit) => formatLimit(limit, "each")).join("; ")}.</p>
      )}
      {cumulativeBudgets.length + otherLimits.length === 0 && <p class="muted">It sets no limits.</p>}
    </div>
  );
}

export function MandateSection({ view, badge }: { view: MandateView; badge?: Child }) {
  const { id, valid_from, valid_until, systems, actions, operators = [], approvers = {} } = view.mandate;
  return (
    <section class="box">
      <h2>
        Mandate {id} {badge}
      </h2>
      <DescriptionList
        entries={{
          "Valid from": valid_from && formatUtcTime(valid_from),
          "Valid until": <Validity until={valid_until} />,
          Systems: systems.join(", "),
          "Operators' keys": operators.length > 0 && <code>{operators.map(abbreviateId).join(", ")}</code>,
          ...Object.fromEntries(
            Object.entries(approvers).map(([group, keys]) => [
              `Group ${group}`,
              <code>{keys.map(abbreviateId).join(", ")}</code>,
            ]),
          ),
        }}
      />
      <h3>Budgets</h3>
      <Budgets view={view} />
      <h3>Actions</h3>
      <ActionTable actions={actions} />
      <details>
        <summary>
          The whole document{" "}
          <code class="muted" title={view.hash}>
            {abbreviateId(view.hash)}
          </code>
        </summary>
        <pre>{toVisibleIndentedJson(view.mandate)}</pre>
      </details>
    </section>
  );
}
