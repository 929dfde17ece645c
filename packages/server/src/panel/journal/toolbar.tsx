import type { AgentView } from "spanward/gate";
import { UntrustedText } from "../components/untrusted.tsx";
import { type Filters, getRecordsUrl, RECORD_KINDS } from "./filters.ts";

const SHORTCUTS = { denied: "Denied", people: "People" };

interface SelectProps {
  label: string;
  name: string;
  selected: string | undefined;
  options: [value: string, label: string][];
}

const Select = ({ label, name, selected, options }: SelectProps) => (
  <label>
    {label}
    <select name={name}>
      <option value="">Any</option>
      {options.map(([value, text]) => (
        <option value={value} selected={value === selected}>
          {text}
        </option>
      ))}
    </select>
  </label>
);

/** Returns sorted options for `names`, and for `selected` even if no current mandate contains it. */
const toSelectOptions = (names: string[], selected: string | undefined) =>
  [...new Set([...names, ...(selected ? [selected] : [])])]
    .sort()
    .map((name): [string, string] => [name, name]);

/** Links to the most common record filters. */
export const Shortcuts = ({ filters }: { filters: Filters }) => (
  <nav class="segments" aria-label="Kinds of record">
    {[[undefined, "All"], ...Object.entries(SHORTCUTS)].map(([kind, label]) => (
      <a
        href={getRecordsUrl({ ...filters, kind, cursor: undefined })}
        aria-current={kind === filters.kind ? "true" : undefined}
      >
        {label}
      </a>
    ))}
  </nav>
);

export function FilterForm({ filters, agents }: { filters: Filters; agents: AgentView[] }) {
  const { agent, kind, action, tenant, id, from, to, range } = filters;
  const actions = agents.flatMap(({ mandates }) =>
    mandates.flatMap(({ mandate }) => Object.keys(mandate.actions)),
  );
  return (
    <details class="filters">
      <summary class="button">Filters</summary>
      <form class="box" action="/journal#records">
        {range && <input type="hidden" name="range" value={range} />}
        <Select
          label="Kind"
          name="kind"
          selected={kind}
          options={Object.entries(RECORD_KINDS).map(([key, [text]]) => [key, text])}
        />
        <Select
          label="Agent"
          name="agent"
          selected={agent}
          options={toSelectOptions(
            agents.map((view) => view.agent),
            agent,
          )}
        />
        <Select label="Action" name="action" selected={action} options={toSelectOptions(actions, action)} />
        <label>
          Tenant
          <input name="tenant" value={tenant} autocapitalize="none" spellcheck={false} />
        </label>
        <label>
          From (UTC)
          <input type="date" name="from" value={from} />
        </label>
        <label>
          To (UTC)
          <input type="date" name="to" value={to} />
        </label>
        <label>
          Call, order or trace id
          <input name="id" value={id} autocapitalize="none" spellcheck={false} />
        </label>
        <button type="submit" class="primary">
          Apply
        </button>
      </form>
    </details>
  );
}

export function ActiveFilters({ filters: { range, cursor: _, ...given } }: { filters: Filters }) {
  const active = Object.entries(given);
  if (active.length === 0) return null;
  return (
    <p class="links muted">
      {active.map(([name, value]) => (
        <span>
          {name}{" "}
          <b>
            <UntrustedText text={value} />
          </b>
        </span>
      ))}
      <a href={getRecordsUrl({ range })}>Clear filters</a>
    </p>
  );
}
