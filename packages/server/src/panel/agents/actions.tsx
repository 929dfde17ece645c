import { formatCount } from "@spanward/common/text";
import type { Child } from "hono/jsx";
import type { Mandate, MandateAction } from "spanward/gate";
import { Badge, Table } from "../components/common.tsx";
import { UntrustedText } from "../components/untrusted.tsx";

const Source = ({ text }: { text: string }) => (
  <code>
    <UntrustedText text={text} />
  </code>
);

function ActionSystem({ action: { system, system_from = "", systems } }: { action: MandateAction }) {
  if (system !== undefined) return <>{system}</>;
  return (
    <span class="lines">
      <span>
        from <Source text={system_from} />
      </span>
      {systems && <span class="muted">only {systems.join(", ")}</span>}
    </span>
  );
}

function ActionCondition({ when }: Pick<MandateAction, "when">) {
  if (typeof when === "string") return <Source text={when} />;
  return (
    <span class="lines">
      {Object.entries(when ?? {}).map(([name, source]) => (
        <span>
          <span class="muted">{name}:</span> <Source text={source} />
        </span>
      ))}
    </span>
  );
}

function ActionApproval({ action: { irreversible, approval } }: { action: MandateAction }) {
  if (!approval)
    return irreversible ? <Badge tone="wait">Needs a person</Badge> : <span class="muted">None</span>;
  // The first rule that matches applies, and one operator approves if none does.
  const rules = approval.at(-1)?.when === undefined ? approval : [...approval, {}];
  return (
    <span class="lines">
      {rules.map(({ when, from, count = 1 }, index) => (
        <span>
          {count === 0 ? (
            <Badge>None</Badge>
          ) : (
            <Badge tone="wait">{from ? `${count} from ${from}` : formatCount(count, "operator")}</Badge>
          )}{" "}
          {when === undefined ? index > 0 && "otherwise" : ["if ", <Source text={when} />]}
        </span>
      ))}
    </span>
  );
}

function listActionNotes({ allow_placeholders, spends = {}, references }: MandateAction): string[] {
  const rates = Object.values(spends).flatMap((source) =>
    typeof source === "object" ? Object.entries(source.rates ?? {}) : [],
  );
  return [
    ...(allow_placeholders ? ["placeholders allowed"] : []),
    ...rates.map(([currency, rate]) => `${currency} at ${rate}`),
    ...(references ? [`found by ${references.join(", ")}`] : []),
  ];
}

const buildActionRow = (name: string, action: MandateAction): Child[] => [
  <span class="lines">
    <code class="strong">{name}</code>
    {listActionNotes(action).map((note) => (
      <span class="muted">
        <UntrustedText text={note} />
      </span>
    ))}
  </span>,
  <ActionSystem action={action} />,
  action.when && <ActionCondition when={action.when} />,
  <ActionApproval action={action} />,
];

export const ActionTable = ({ actions }: Pick<Mandate, "actions">) => (
  <Table
    columns={["Action", "System", "Only when", "Approval"]}
    rows={Object.entries(actions).map(([name, action]) => buildActionRow(name, action))}
  />
);
