import { formatNumber } from "@spanward/common/text";
import type { Child } from "hono/jsx";
import type { AgentView } from "spanward/gate";
import type { JournalRecord } from "spanward/journal";
import { toVisibleIndentedJson } from "../../operator/untrusted.ts";
import type { Page as RecordsPage } from "../../service/journal-pages.ts";
import { EmptyState, Notice } from "../components/common.tsx";
import { Page } from "../components/layout.tsx";
import { type Filters, getRecordsUrl, toQueryString } from "./filters.ts";
import { RANGES, type TimeRange } from "./histogram.ts";
import { type RecordLookups, RecordTable } from "./rows.tsx";
import { ActiveFilters, FilterForm, Shortcuts } from "./toolbar.tsx";

export const PAGE_SIZE = 50;

type SearchResult = RecordsPage & RecordLookups;

function ExportMenu({ filters }: { filters: Filters }) {
  const query = toQueryString({ ...filters, cursor: undefined });
  const options = [
    ["/journal/export/sealed", "Sealed copy", "The whole journal, for anyone to verify"],
    [`/journal/export/csv${query}`, "CSV", "The matching records, with who decided"],
    [`/journal/export/jsonl${query}`, "JSON Lines", "The matching records, as stored"],
  ];
  return (
    <details class="menu">
      <summary class="button">Export</summary>
      <div class="box">
        {options.map(([href, title, note]) => (
          <a href={href}>
            <b>{title}</b> <span class="muted">{note}</span>
          </a>
        ))}
      </div>
    </details>
  );
}

/**
 * One request scans a bounded number of records. If the page is incomplete, `data-search` tells the client
 * script to continue.
 */
export function Results({
  result: { records, next, calls, toolNames },
  filters,
}: {
  result: SearchResult;
  filters: Filters;
}) {
  const olderPageFilters = next !== undefined && { ...filters, cursor: `${next}` };
  const isSearchIncomplete = next !== undefined && records.length < PAGE_SIZE;
  return (
    <div class="records">
      <RecordTable records={records} calls={calls} toolNames={toolNames} />
      <div class="records-footer">
        {!olderPageFilters && (
          <EmptyState icon="journal" title="No records match">
            Try fewer filters. A tenant's name must be exactly as the agent gives it.
          </EmptyState>
        )}
        <nav class="pager" aria-label="Pages">
          {isSearchIncomplete && <span class="muted">Searched back to record {formatNumber(next + 1)}</span>}
          {filters.cursor && (
            <a class="button" href={getRecordsUrl({ ...filters, cursor: undefined })}>
              Newest
            </a>
          )}
          {olderPageFilters && (
            <a
              class="button"
              href={getRecordsUrl(olderPageFilters)}
              data-search={isSearchIncomplete ? `/journal/rows${toQueryString(olderPageFilters)}` : undefined}
            >
              Older
            </a>
          )}
        </nav>
      </div>
    </div>
  );
}

interface JournalProps {
  filters: Filters;
  problem: string | undefined;
  agents: AgentView[];
  /** Undefined if a record on this page is corrupt. */
  result: SearchResult | undefined;
  range: TimeRange;
  chart: Child;
  verification: Child;
}

export function JournalPage({ filters, problem, agents, result, range, chart, verification }: JournalProps) {
  const subject = [filters.agent, filters.action].filter(Boolean).join(", ");
  const subtitle = "Every decision and every person's act, newest first.";
  return (
    <Page
      title="Journal"
      section="/journal"
      subtitle={subtitle}
      toolbar={<ExportMenu filters={filters} />}
      wide
    >
      <div class="overview" data-summary={`/journal/summary${toQueryString(filters)}`}>
        <section class="box">
          <div class="heading">
            <h2>{subject ? `Decisions: ${subject}` : "All decisions"}</h2>
            <nav class="segments" aria-label="The chart's range">
              {Object.entries(RANGES).map(([name, { label }]) => (
                <a
                  href={toQueryString({ ...filters, range: name })}
                  aria-current={name === range ? "true" : undefined}
                >
                  {label}
                </a>
              ))}
            </nav>
          </div>
          {chart}
        </section>
        {verification}
      </div>
      <div class="toolbar" id="records">
        <Shortcuts filters={filters} />
        <FilterForm filters={filters} agents={agents} />
      </div>
      <ActiveFilters filters={filters} />
      {problem && <Notice tone="bad">{problem} No filter was applied.</Notice>}
      {result ? (
        <Results result={result} filters={filters} />
      ) : (
        <Notice tone="bad">These records are not shown, because one of them is damaged.</Notice>
      )}
    </Page>
  );
}

export const RecordPage = ({ record }: { record: JournalRecord }) => (
  <Page
    title={`Record ${formatNumber(record.seq)}`}
    section="/journal"
    subtitle="Arguments, tenants and people are keyed digests here."
    wide
  >
    <div class="records">
      <RecordTable records={[record]} />
    </div>
    <pre>{toVisibleIndentedJson(record)}</pre>
  </Page>
);
