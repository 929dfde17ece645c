import { formatApprovalProgress } from "@spanward/common/approval-progress";
import type { PendingCall, RequestStatus, RequestSummary } from "spanward/gate";
import {
  formatApprovalStatus,
  formatApprovers,
  formatCallAmounts,
  formatDuration,
  formatTime,
  getPendingAmount,
  isSingleApproval,
} from "../../operator/format.ts";
import { BudgetBar } from "../components/budget.tsx";
import { DescriptionList, Form, Notice, type Tone } from "../components/common.tsx";
import { Icon } from "../components/icons.tsx";
import { getJournalUrl, TraceLink } from "../components/links.tsx";
import { UntrustedText } from "../components/untrusted.tsx";
import { useRenderContext } from "../render.tsx";
import { Arguments, createPanelExcerpt } from "./arguments.tsx";

/** The maximum excerpt length in characters, by card variant. */
const MAX_ARGUMENT_LENGTH = { inbox: 2500, page: 200_000 };
const EXPIRY_WARNING_MS = 2 * 60_000;

const STATUS_TONES: Record<RequestStatus, Tone> = {
  pending: "wait",
  approved: "good",
  used: "good",
  rejected: "bad",
  denied: "bad",
  expired: "plain",
  cancelled: "plain",
};

/**
 * `LiveBudgets`, `LiveProgress` and `LiveStatus` are the regions of a card that the client script updates. Their heights are
 * fixed, so an update causes no layout shift.
 */
export const LiveBudgets = ({ call }: { call: RequestSummary }) => (
  <div class="budgets" data-live={`budgets-${call.id}`}>
    {call.budgets
      .filter(({ per }) => per !== "call")
      .map((budget) => (
        <BudgetBar
          budget={budget}
          pendingAmount={isUnresolved(call) ? getPendingAmount(call, budget) : undefined}
        />
      ))}
  </div>
);

export function LiveProgress({ call }: { call: RequestSummary }) {
  const { resolveUserName, hasSignedApproval } = useRenderContext();
  if (isSingleApproval(call)) return null;
  const isSigned = hasSignedApproval(call);
  const approvers = formatApprovers(call, resolveUserName);
  return (
    <div class="progress" data-live={`progress-${call.id}`}>
      <p data-signed={isSigned ? "" : undefined} title={approvers}>
        <b>{formatApprovalProgress(call)}</b> {approvers}
      </p>
      <p class="muted">
        {call.status === "pending" &&
          call.requiredCount > 1 &&
          (isSigned ? (
            <>
              Another key must run <code>spanward approve</code>.
            </>
          ) : (
            "All users of this server share one key."
          ))}
      </p>
    </div>
  );
}

export function LiveStatus({ call }: { call: RequestSummary }) {
  const { now, resolveUserName } = useRenderContext();
  const { id, status, expiresAt } = call;
  const remainingMs = Date.parse(expiresAt) - now;
  const tone = STATUS_TONES[status];
  return (
    <div class="status" data-live={`status-${id}`}>
      {status === "pending" ? (
        <p data-status={status} class={remainingMs < EXPIRY_WARNING_MS ? "bad" : "plain"}>
          <Icon name="clock" />
          <time datetime={expiresAt} title={formatTime(expiresAt)}>
            Expires in {formatDuration(remainingMs)}
          </time>
        </p>
      ) : (
        <p data-status={status} class={tone}>
          <Icon name={tone === "good" ? "check" : "cross"} />
          <span>{formatApprovalStatus(call, resolveUserName)}</span>
        </p>
      )}
    </div>
  );
}

const isUnresolved = ({ status }: RequestSummary) => status === "pending" || status === "approved";

function DecisionButtons({ call, variant, isComplete }: CardProps & { isComplete: boolean }) {
  const { id, args } = call;
  const [amount, ...otherAmounts] = formatCallAmounts(call);
  const titleId = `title-${id}`;
  const hasArguments = args !== undefined;
  const canApprove = isComplete || variant === "page";
  return (
    <div class="decision-buttons">
      <Form action={`/calls/${id}/reject?from=${variant}`}>
        <button type="submit" class="reject" aria-describedby={titleId}>
          Reject
        </button>
      </Form>
      {hasArguments && canApprove && (
        <Form action={`/calls/${id}/approve?from=${variant}`}>
          <button type="submit" class="primary approve" aria-describedby={titleId}>
            {amount && otherAmounts.length === 0 ? `Approve ${amount}` : "Approve"}
          </button>
        </Form>
      )}
      {hasArguments && !canApprove && (
        <a class="button primary approve" href={`/calls/${id}`}>
          Read it all
        </a>
      )}
    </div>
  );
}

function TruncationNotice({ call: { id }, variant }: CardProps) {
  return variant === "inbox" ? (
    <Notice tone="wait">
      The arguments are too long to show here in full. Read them all before you approve.
    </Notice>
  ) : (
    <Notice tone="wait">
      The arguments are too long to show in full. <a href={`/calls/${id}/arguments`}>Download all of them</a>{" "}
      before you approve.
    </Notice>
  );
}

interface CardProps {
  call: PendingCall;
  variant: keyof typeof MAX_ARGUMENT_LENGTH;
}

export function ApprovalCard({ call, variant }: CardProps) {
  const { readOnlyReason, user } = useRenderContext();
  const { id, agent, action, args, host, system, tenant, order, traceId, status } = call;
  const excerpt = args === undefined ? undefined : createPanelExcerpt(args, MAX_ARGUMENT_LENGTH[variant]);
  return (
    <article class="card" data-call={id} tabindex={-1} aria-labelledby={`title-${id}`}>
      <header id={`title-${id}`}>
        <h2>
          <span class="requester">
            {agent} {status === "pending" ? "asks" : "asked"} to run{" "}
          </span>
          <code>{action}</code>
        </h2>
        <p class="amount">{formatCallAmounts(call).join(" · ")}</p>
      </header>
      <DescriptionList
        entries={{
          System: <UntrustedText text={host ?? system ?? ""} />,
          Tenant: tenant !== undefined && <UntrustedText text={tenant} />,
          More: (
            <span class="links">
              {variant === "inbox" ? (
                <a href={`/calls/${id}`}>details</a>
              ) : (
                <a href={getJournalUrl({ id })}>journal</a>
              )}
              {order && <a href={getJournalUrl({ id: order })}>order</a>}
              {traceId && <TraceLink traceId={traceId} />}
            </span>
          ),
        }}
      />
      {excerpt && <Arguments excerpt={excerpt} />}
      {call.maskedArgs !== undefined && (
        <Notice tone="wait">
          Part of the arguments looks like a secret, but could change what the call does.{" "}
          {user.role === "operator"
            ? "It is shown unmasked: read it before you approve."
            : "Only operators see it."}
        </Notice>
      )}
      {excerpt?.isComplete === false && <TruncationNotice call={call} variant={variant} />}
      {!excerpt && (
        <Notice>
          {status === "pending"
            ? "Its arguments were lost, so it can only be rejected."
            : "Arguments are deleted once a call is settled."}
        </Notice>
      )}
      <LiveBudgets call={call} />
      <LiveProgress call={call} />
      <footer>
        <LiveStatus call={call} />
        {status === "pending" && !readOnlyReason && (
          <DecisionButtons call={call} variant={variant} isComplete={excerpt?.isComplete ?? false} />
        )}
      </footer>
    </article>
  );
}
