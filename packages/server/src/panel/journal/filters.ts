import { z } from "zod";
import type { PageQuery } from "../../service/journal-pages.ts";
import type { TenantNameCache } from "../tenants.ts";

export const RECORD_KINDS = {
  decisions: ["All decisions", { type: "decision" }],
  allowed: ["Allowed", { type: "decision", decision: "allow" }],
  denied: ["Denied", { type: "decision", decision: "deny" }],
  waited: ["Sent to a person", { type: "decision", decision: "await_human" }],
  people: ["People's acts", { type: "operator" }],
  outcomes: ["Outcomes", { type: "outcome" }],
  orders: ["New orders", { type: "order" }],
  documents: ["Passports and mandates", { type: "documents" }],
  observed: ["Seen in spans", { type: "observed" }],
} as const;

const TRACE_ID = /^[0-9a-f]{32}$/;
const DAY_MS = 86_400_000;

const dateSchema = z.iso.date("Write a date as 2030-01-31.");
const filtersSchema = z
  .object({
    agent: z.string(),
    kind: z.enum(
      Object.keys(RECORD_KINDS) as (keyof typeof RECORD_KINDS)[],
      "There is no such kind of record.",
    ),
    action: z.string(),
    tenant: z.string(),
    id: z
      .string()
      .toLowerCase()
      .regex(/^([0-9a-f]{32}|[0-9a-f-]{36})$/, "Give the whole id of a call, an order or a trace."),
    from: dateSchema,
    to: dateSchema,
    range: z.enum(["hour", "day", "month"], "The chart covers an hour, a day or a month."),
    cursor: z.string().regex(/^\d{1,15}$/, "That is not a place in the journal."),
  })
  .partial();

export type Filters = z.infer<typeof filtersSchema>;

/** Validates `query`, ignoring the empty fields that a form submits. */
export function parseFilters(query: Record<string, string>): {
  filters: Filters;
  problem?: string | undefined;
} {
  const nonEmptyEntries = Object.entries(query).flatMap(([name, value]) =>
    value.trim() ? [[name, value.trim()]] : [],
  );
  const { data, error } = filtersSchema.safeParse(Object.fromEntries(nonEmptyEntries));
  return { filters: data ?? {}, problem: error?.issues[0]?.message };
}

export function toQueryString(filters: Record<string, string | undefined>): string {
  const nonEmptyEntries = Object.entries(filters).filter(
    (entry): entry is [string, string] => entry[1] !== undefined,
  );
  return `?${new URLSearchParams(nonEmptyEntries)}`;
}

/** Returns the journal URL for `filters`, anchored below the chart, which fills a phone screen. */
export const getRecordsUrl = (filters: Record<string, string | undefined>): string =>
  `/journal${toQueryString(filters)}#records`;

export function toPageQuery(filters: Filters, tenants: TenantNameCache): PageQuery {
  const { agent, kind, action, tenant, id, from, to, cursor } = filters;
  return {
    ...(kind && RECORD_KINDS[kind][1]),
    agent,
    action,
    tenantDigest: tenant && (/^hmac:[0-9a-f]{32}$/.test(tenant) ? tenant : tenants.addName(tenant)),
    // The `orderId` filter also matches `record.id`, so it works for call ids too.
    ...(id && (TRACE_ID.test(id) ? { traceId: id } : { orderId: id })),
    since: from,
    until: to && new Date(Date.parse(to) + DAY_MS),
    cursor: cursor === undefined ? undefined : Number(cursor),
  };
}
