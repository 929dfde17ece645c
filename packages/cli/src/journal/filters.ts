import type { JournalLookup } from "@spanward/journal/access/lookup";
import { type Entry, getFacts, readMandate } from "./details.ts";

export interface FilterFlags {
  type?: string;
  decision?: string;
  agent?: string;
  action?: string;
  tenant?: string;
  id?: string;
  trace?: string;
  reference?: string;
  since?: number;
  until?: number;
}

export interface Filter {
  matches(entry: Entry): boolean;
  /** For a filter that names something: the error if no record contains it. */
  unknownMessage?: string;
  /** Whether a record that does not match shows that the name is known. */
  declaresName?(entry: Entry): Promise<boolean>;
}

const hasPrefix = (value: unknown, prefix: string) => typeof value === "string" && value.startsWith(prefix);

/** Also matches the later records of each call that `matchesCall` accepted, such as its outcome. */
function includeLaterRecords(matchesCall: Filter["matches"]): Filter["matches"] {
  const callIds = new Set<unknown>();
  return (entry) => {
    if (!matchesCall(entry)) return callIds.has(entry.id);
    if (entry.id !== undefined) callIds.add(entry.id);
    return true;
  };
}

function createIdFilter(prefix: string): Filter {
  const matchesTrace = includeLaterRecords((entry) => hasPrefix(entry.trace_id, prefix));
  return {
    matches: (entry) => matchesTrace(entry) || hasPrefix(entry.id, prefix) || hasPrefix(entry.order, prefix),
    unknownMessage: `no call, order or trace in this journal has an id that starts with "${prefix}"`,
  };
}

async function createActionFilter(action: string, lookup: JournalLookup): Promise<Filter> {
  // Without the journal's keys, only the actions that a mandate lists by name can be found.
  const digest = await lookup.computeDigest("action", action).catch(() => undefined);
  return {
    matches: (entry) => entry.action === action || (digest !== undefined && entry.action_digest === digest),
    unknownMessage: `no record or mandate in this journal has the action "${action}"`,
    declaresName: async (entry) =>
      entry.mandate_id !== undefined &&
      Object.hasOwn(Object((await readMandate(lookup, entry))?.actions), action),
  };
}

async function createTypeFilter(type: string): Promise<Filter> {
  const { RECORD_TYPES } = await import("@spanward/journal/records/index");
  const unknownMessage = `there is no record type "${type}"; the types are ${RECORD_TYPES.join(", ")}`;
  return { matches: (entry) => entry.type === type, ...(!RECORD_TYPES.includes(type) && { unknownMessage }) };
}

/** Returns a filter for each flag that is set. Messages omit a tenant or reference, which may be personal data. */
export async function createFilters(flags: FilterFlags, lookup: JournalLookup): Promise<Filter[]> {
  const { type, decision, agent, action, tenant, id, trace, reference, since, until } = flags;
  const filters: Filter[] = [];
  const addFieldFilter = (field: string, value: string, unknownMessage?: string) =>
    filters.push({ matches: (entry) => entry[field] === value, ...(unknownMessage && { unknownMessage }) });

  if (id !== undefined) filters.push(createIdFilter(id));
  if (reference !== undefined) {
    const digest = await lookup.computeDigest("reference", reference);
    filters.push({
      matches: includeLaterRecords((entry) =>
        Object.values(Object(getFacts(entry).references)).includes(digest),
      ),
      unknownMessage:
        "no call in this journal has that reference; only an action's `references` are recorded",
    });
  }
  if (type !== undefined) filters.push(await createTypeFilter(type));
  if (decision !== undefined) addFieldFilter("decision", decision);
  if (agent !== undefined)
    addFieldFilter("agent", agent, `no record in this journal has the agent "${agent}"`);
  if (trace !== undefined)
    addFieldFilter("trace_id", trace, `no record in this journal has the trace "${trace}"`);
  if (tenant !== undefined)
    addFieldFilter(
      "tenant",
      await lookup.computeDigest("tenant", tenant),
      "no record in this journal has that tenant",
    );
  if (action !== undefined) filters.push(await createActionFilter(action, lookup));
  if (since !== undefined) filters.push({ matches: (entry) => Date.parse(String(entry.ts)) >= since });
  if (until !== undefined) filters.push({ matches: (entry) => Date.parse(String(entry.ts)) < until });
  return filters;
}

/** Evaluates every filter, because a filter may track the entries that it has seen. */
export const matchesAll = (filters: Filter[], entry: Entry): boolean =>
  filters.reduce((isMatch, filter) => filter.matches(entry) && isMatch, true);

/** Returns the message of each filter that names something that none of `pages` contains. */
export async function listUnknownNames(
  filters: Filter[],
  pages: AsyncIterable<(Entry | undefined)[]>,
): Promise<string[]> {
  const unknownFilters = new Set(filters.filter(({ unknownMessage }) => unknownMessage));
  if (unknownFilters.size === 0) return [];
  for await (const entries of pages) {
    for (const entry of entries) {
      for (const filter of unknownFilters) {
        if (entry && (filter.matches(entry) || (await filter.declaresName?.(entry))))
          unknownFilters.delete(filter);
      }
    }
    if (unknownFilters.size === 0) break;
  }
  return [...unknownFilters].flatMap(({ unknownMessage }) => unknownMessage ?? []);
}
