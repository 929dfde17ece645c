import { formatNumber } from "@spanward/common/text";
import type { Child } from "hono/jsx";
import type { ApprovalView } from "spanward/gate";
import type { JournalRecord, RecordOf } from "spanward/journal";
import type { UserNameResolver } from "../../operator/action-service.ts";
import {
  abbreviateId,
  formatAttribution,
  formatCallAmounts,
  formatRecordedAmounts,
} from "../../operator/format.ts";
import { Badge, Table, type Tone } from "../components/common.tsx";
import { getJournalUrl, TraceLink } from "../components/links.tsx";
import { UntrustedText } from "../components/untrusted.tsx";
import { useRenderContext } from "../render.tsx";

type Label = [tone: Tone, text: string];

/** What records refer to by id or digest. */
export interface RecordLookups {
  /** The calls that operator records refer to, unless the gate has evicted them. */
  calls?: ApprovalView[] | undefined;
  /** The stored tool names, by `action_digest`. They come from a model. */
  toolNames?: Map<string, string | undefined> | undefined;
}

const DECISION_LABELS: Record<RecordOf<"decision">["decision"], Label> = {
  allow: ["good", "Allowed"],
  deny: ["bad", "Denied"],
  await_human: ["wait", "Asked"],
};
const OBSERVED_DECISION_LABELS: typeof DECISION_LABELS = {
  allow: ["plain", "Would allow"],
  deny: ["wait", "Would deny"],
  await_human: ["wait", "Would ask"],
};
const OPERATOR_ACTION_LABELS: Record<RecordOf<"operator">["act"], Label> = {
  approve: ["good", "Approved"],
  reject: ["bad", "Rejected"],
  suspend: ["bad", "Suspended"],
  resume: ["good", "Resumed"],
  stop: ["bad", "Stopped"],
  release: ["plain", "Released"],
};
const OUTCOME_LABELS: Record<RecordOf<"outcome">["outcome"], [Label, string]> = {
  ok: [["plain", "Done"], "The tool finished"],
  error: [["bad", "Failed"], "The tool failed"],
  not_started: [["plain", "Not started"], "Its spending was given back"],
  cancelled: [["plain", "Cancelled"], "The agent stopped waiting"],
};

const formatCode = (code: string) => code.toLowerCase().replaceAll("_", " ");

function describeDecision(
  { action, facts, decision, code, mode }: RecordOf<"decision">,
  toolName = action,
): Child {
  const details = [...formatRecordedAmounts(facts), facts.system, mode && "observe mode"]
    .filter(Boolean)
    .join(" · ");
  return (
    <>
      {toolName ? (
        <code class="strong">
          <UntrustedText text={toolName} />
        </code>
      ) : (
        "An unlisted tool"
      )}{" "}
      <span class="muted">{details}</span>
      {decision === "deny" && (
        <>
          {" "}
          <span class="denial-reason">· {formatCode(code)}</span>
        </>
      )}
    </>
  );
}

function describeObservation({ kind, decision, masked = {} }: RecordOf<"observed">): string {
  const secrets = Object.entries(masked).map(([name, secretCount]) => `${formatNumber(secretCount)} ${name}`);
  const description = {
    decision: `A decision: ${decision}`,
    ungated: "A tool ran with no decision",
    masked: "A span",
  }[kind];
  return secrets.length > 0 ? `${description}; masked ${secrets.join(", ")}` : description;
}

function describeRecord(
  record: JournalRecord,
  resolveUserName: UserNameResolver,
  { calls = [], toolNames }: RecordLookups,
): [Label, Child] {
  switch (record.type) {
    case "decision":
      return [
        (record.mode ? OBSERVED_DECISION_LABELS : DECISION_LABELS)[record.decision],
        describeDecision(record, toolNames?.get(record.action_digest ?? "")),
      ];
    case "denials":
      return [
        DECISION_LABELS.deny,
        `${formatNumber(record.count)} more calls of ${record.action ?? "unlisted tools"} · ${formatCode(record.code)}`,
      ];
    case "operator": {
      const call = calls.find(({ id }) => id === record.id);
      const callSummary = call && (
        <span class="muted">
          {" "}
          · <code>{call.action}</code> {formatCallAmounts(call).join(" · ")}
        </span>
      );
      const isPartial = record.act === "approve" && call && call.requiredCount > 1;
      const position = call?.approvals.findIndex(({ operator }) => operator === record.operator) ?? 0;
      const label: Label = isPartial
        ? ["good", `Approval ${position + 1} of ${call.requiredCount}`]
        : OPERATOR_ACTION_LABELS[record.act];
      return [label, [formatAttribution(record, resolveUserName), callSummary]];
    }
    case "outcome": {
      const [label, text] = OUTCOME_LABELS[record.outcome];
      return [
        label,
        <span class="muted">
          {text}
          {record.code && `: ${formatCode(record.code)}`}
        </span>,
      ];
    }
    case "order":
      return [["plain", "Order"], `Opened under ${record.mandate_id}`];
    case "order_closed":
      return [["plain", "Order"], "Closed"];
    case "documents":
      return [
        ["plain", "Documents"],
        `Passport ${record.version} and mandate ${record.mandate_id} came into force`,
      ];
    case "observer":
      return [
        ["wait", "Observe mode"],
        `A gate opened to observe mandate ${record.mandate_id}, without enforcing it`,
      ];
    case "observed":
      return [[record.kind === "ungated" ? "wait" : "plain", "Observed"], describeObservation(record)];
    case "journal":
      return [["plain", "Journal"], "Started"];
    case "rotation":
      return [["plain", "Journal"], `Signed from here by key ${abbreviateId(record.key)}`];
    case "repair":
      return [["wait", "Repair"], formatCode(record.cause)];
  }
}

function RecordLinks({ record }: { record: JournalRecord }) {
  const id = "id" in record && record.type !== "journal" ? record.id : undefined;
  const isOrder = record.type.startsWith("order") || (record.type === "operator" && record.act === "stop");
  return (
    <span class="links">
      {id && (
        <a href={getJournalUrl({ id })}>
          {isOrder ? "order" : "call"} <code>{abbreviateId(id)}</code>
        </a>
      )}
      {"trace_id" in record && record.trace_id && (
        <TraceLink traceId={record.trace_id} spanId={record.span_id} />
      )}
    </span>
  );
}

export function RecordTable({ records, ...lookups }: RecordLookups & { records: JournalRecord[] }) {
  const { resolveUserName } = useRenderContext();
  return (
    <Table
      columns={["Event", "What", "Agent", "Time (UTC)", "Links", "Record"]}
      rows={records.map((record) => {
        const { seq, ts } = record;
        const [[tone, label], text] = describeRecord(record, resolveUserName, lookups);
        return [
          <Badge tone={tone}>{label}</Badge>,
          text,
          "agent" in record && record.agent,
          <time datetime={ts}>{`${ts.slice(0, 10)} ${ts.slice(11, 19)}`}</time>,
          <RecordLinks record={record} />,
          <a href={`/journal/records/${seq}`}>{`#${seq}`}</a>,
        ];
      })}
    />
  );
}
