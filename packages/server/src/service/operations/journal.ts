import { z } from "zod";
import { DEFAULT_PAGE_SIZE, MAX_SCANNED_RECORDS, readPage } from "../journal-pages.ts";
import { defineOperation } from "../operation.ts";
import * as field from "./fields.ts";

const MAX_PAGE_SIZE = 1000;
/** The number of requests that one page is charged to the rate limit. */
const PAGE_COST = 100;

const recordSchema = z
  .looseObject({
    v: z.int(),
    type: z.string(),
    ts: field.timestamp,
    seq: z.int(),
    prev_hash: z.string(),
    hash: z.string(),
  })
  .describe("The complete record, as it was hashed. Its other fields depend on `type`.");

export const journalOperations = [
  defineOperation({
    name: "read_journal",
    title: "Read the journal",
    description: `Returns a page of this agent's records; a tenant's token gets only that tenant's. A page scans up to ${MAX_SCANNED_RECORDS} records, so it may be short or empty: continue until \`next\` is null.`,
    method: "GET",
    path: "/v1/journal",
    effect: "read",
    cost: PAGE_COST,
    input: z.strictObject({
      cursor: z.int().min(0).optional().describe("The `seq` to start at: the last page's `next`."),
      limit: z.int().min(1).max(MAX_PAGE_SIZE).default(DEFAULT_PAGE_SIZE),
      sort: z.enum(["newest", "oldest"]).default("newest"),
      type: z
        .enum([
          "decision",
          "denials",
          "outcome",
          "operator",
          "order",
          "order_closed",
          "documents",
          "observer",
        ])
        .optional(),
      decision: field.verdict.optional(),
      action: field.text.optional(),
      id: field.text.optional().describe("All the records of one call."),
      order: field.text.optional().describe("An order's own records, and the decisions made within it."),
      tenant: field.tenant,
      traceId: field.text.optional(),
      since: field.time.optional().describe("From this time."),
      until: field.time.optional().describe("Before this time."),
    }),
    output: z
      .object({
        records: z.array(recordSchema),
        next: z.int().nullable().describe("The next page's cursor, or null on the last page."),
        head: z.object({ seq: z.int(), hash: z.string() }).describe("The journal's last record."),
      })
      .meta({ title: "JournalPage" }),
    async run({ sort, order, tenant: requestedTenant, ...filters }, { desk, grant }) {
      const { agent, tenant = requestedTenant } = grant;
      const tenantDigest = tenant === undefined ? undefined : desk.journal.digest("tenant", tenant);
      const page = await readPage(desk, { ...filters, order: sort, orderId: order, agent, tenantDigest });
      return { ...page, next: page.next ?? null };
    },
  }),

  defineOperation({
    name: "verify_journal",
    title: "Verify the journal",
    description:
      "Checks the whole journal's chain, and says what that proves and what it does not. A broken journal is a result, not an error. On a long journal a recent result is reused.",
    method: "GET",
    path: "/v1/verify",
    effect: "read",
    input: z.strictObject({
      replay: z
        .boolean()
        .default(false)
        .describe("Also decides every recorded call again, and checks operators' signatures."),
    }),
    output: z
      .object({
        ok: z.boolean(),
        verdict: z.enum(["holds", "broken", "unchecked"]),
        verifiedAt: field.timestamp,
        records: z.int(),
        head: z.string().nullable(),
        // Omits `message`, which may describe a record of another agent or tenant.
        problem: z.object({ code: z.string(), line: z.int().nullable(), seq: z.int().nullable() }).nullable(),
        proved: z.array(z.string()),
        notProved: z.array(z.string()),
      })
      .meta({ title: "Verification" }),
    run: ({ replay }, { verify }) => verify(replay),
  }),
];
