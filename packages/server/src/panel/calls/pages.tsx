import { formatCount } from "@spanward/common/text";
import type { CallView, PendingCall, RequestSummary } from "spanward/gate";
import { abbreviateId, formatCallAmounts } from "../../operator/format.ts";
import { EmptyState, Form, Notice, RelativeTime, Table } from "../components/common.tsx";
import { Page, PendingCount } from "../components/layout.tsx";
import { getJournalUrl, TenantLink, TraceLink } from "../components/links.tsx";
import { paginate } from "../components/pagination.tsx";
import { useRenderContext } from "../render.tsx";
import { ApprovalCard, LiveBudgets, LiveProgress, LiveStatus } from "./card.tsx";

function OverflowNotice({ maxCards }: { maxCards: number }) {
  const overflowCount = useRenderContext().pendingCount - maxCards;
  return (
    <p class="muted overflow" data-live="overflow">
      {overflowCount > 0 && `Behind these: ${formatCount(overflowCount, "call")}, shown as you decide.`}
    </p>
  );
}

export function InboxPage({ calls, maxCards }: { calls: PendingCall[]; maxCards: number }) {
  const { readOnlyReason } = useRenderContext();
  const clearButton = (
    <button type="button" id="clear">
      Clear decided
    </button>
  );
  return (
    <Page
      title="Inbox"
      section="/"
      subtitle="Calls that cannot be undone, oldest first."
      toolbar={clearButton}
    >
      {readOnlyReason && <Notice>{readOnlyReason}</Notice>}
      <div id="inbox">
        {calls.map((call) => (
          <ApprovalCard call={call} variant="inbox" />
        ))}
      </div>
      <EmptyState icon="check" title="Nothing is waiting">
        When an agent needs a person, its call appears here by itself.
      </EmptyState>
      <OverflowNotice maxCards={maxCards} />
      <p class="keys">
        <span>
          <kbd>J</kbd> <kbd>K</kbd> next and previous
        </span>
        <span>
          <kbd>A</kbd> then <kbd>Enter</kbd> approve
        </span>
        <span>
          <kbd>R</kbd> then <kbd>Enter</kbd> reject
        </span>
      </p>
    </Page>
  );
}

interface LiveProps {
  watched: RequestSummary[];
  /** The ids of displayed calls that the gate has evicted from its state. */
  evictedIds: string[];
  added: PendingCall[];
  maxCards: number;
}

/** The HTML fragment that the client script polls for. */
export const LiveUpdate = ({ watched, evictedIds, added, maxCards }: LiveProps) => (
  <>
    <PendingCount />
    <OverflowNotice maxCards={maxCards} />
    {watched.map((call) => [
      <LiveBudgets call={call} />,
      <LiveProgress call={call} />,
      <LiveStatus call={call} />,
    ])}
    {evictedIds.map((id) => (
      <div data-live={`status-${id}`}>
        <p data-status="expired" class="plain">
          No longer waiting.
        </p>
      </div>
    ))}
    {added.map((call) => (
      <ApprovalCard call={call} variant="inbox" />
    ))}
  </>
);

export function CallPage({ call }: { call: PendingCall }) {
  const { readOnlyReason } = useRenderContext();
  return (
    <Page
      title={`Call ${abbreviateId(call.id)}`}
      section="/"
      subtitle={
        <>
          Asked <RelativeTime time={call.at} />.
        </>
      }
    >
      {readOnlyReason && <Notice>{readOnlyReason}</Notice>}
      <ApprovalCard call={call} variant="page" />
      {call.status === "approved" && !readOnlyReason && (
        <Form action={`/calls/${call.id}/withdraw`} class="pager">
          <button type="submit" class="reject">
            Take the approval back
          </button>
        </Form>
      )}
    </Page>
  );
}

export function UnknownOutcomesPage({ calls, page }: { calls: CallView[]; page: string | undefined }) {
  const { pageItems, pager } = paginate(calls, page);
  const subtitle =
    "These calls were allowed, and have not said how they ended. A recent one may still be running. For an old one, look in its system: it stays spent, and never runs again by itself.";
  return (
    <Page title="Unknown outcomes" section="/unknown" subtitle={subtitle} wide>
      {calls.length === 0 ? (
        <EmptyState icon="check" title="Every call is accounted for">
          A call stays here if its process dies while the tool runs.
        </EmptyState>
      ) : (
        <Table
          columns={["Action", "Amount", "System", "Agent", "Allowed", "Links"]}
          rows={pageItems.map(({ id, at, agent, action, system, amounts, money, tenantDigest, traceId }) => [
            <code class="strong">{action}</code>,
            formatCallAmounts({ amounts, ...(money && { money }) }).join(", "),
            system,
            agent,
            <RelativeTime time={at} />,
            <span class="links">
              <a href={getJournalUrl({ id })}>
                call <code>{abbreviateId(id)}</code>
              </a>
              {tenantDigest && <TenantLink digest={tenantDigest} />}
              {traceId && <TraceLink traceId={traceId} />}
            </span>,
          ])}
        />
      )}
      {pager}
    </Page>
  );
}
