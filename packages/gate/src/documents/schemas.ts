import * as field from "@spanward/journal/records/fields";
import { z } from "zod";
import { parseSystem } from "./hosts.ts";
import { DECIMAL, isCurrency } from "./money.ts";
import { JSON_POINTER } from "./pointer.ts";

const PERIODS = ["call", "minute", "hour", "day", "month", "order", "mandate"] as const;
const MAX_SENTENCE_LENGTH = 2000;
const MAX_APPROVAL_TIMEOUT_SECONDS = 30 * 86_400;
const MAX_PENDING_COUNT = 10_000;
export const DEFAULT_APPROVAL_TIMEOUT_SECONDS = 3600;
export const DEFAULT_MAX_PENDING = 100;

export const nameSchema = z
  .string()
  .regex(
    field.NAME,
    "use up to 128 ASCII letters, digits and _ . : / @ + -, starting with a letter, digit or _",
  );
const sentenceSchema = z.string().trim().normalize().min(1, "write a sentence here").max(MAX_SENTENCE_LENGTH);
const INVALID_TIME_MESSAGE = "write a time with its zone, such as 2030-01-01T00:00:00Z";
const isoTimeSchema = z.iso.datetime({ offset: true, error: INVALID_TIME_MESSAGE });

/** Normalizes a timestamp to UTC, so that a document keeps its hash when another tool reformats it. */
function normalizeToUtc(text: string): string {
  const iso = text.replace(" ", "T").replace(/([+-]\d\d)(\d\d)$/, "$1:$2");
  return isoTimeSchema.safeParse(iso).success ? new Date(iso).toISOString().replace(".000Z", "Z") : text;
}

export const timeSchema = z.string(INVALID_TIME_MESSAGE).overwrite(normalizeToUtc).check(isoTimeSchema);
const pointerSchema = z
  .string()
  .regex(JSON_POINTER, "write a JSON Pointer into the arguments, such as /amount");
export const amountSchema = z
  .int("write a whole number below 2^53, with no quotes or separators")
  .nonnegative("write 0 or more");
export const systemSchema = z
  .string()
  .refine(parseSystem, "write a host such as api.example.com or *.example.com, with no scheme or path");
const currencySchema = z.string().refine(isCurrency, "write an ISO 4217 code in capitals, such as EUR");
const INVALID_RATE_MESSAGE = 'write a decimal above 0, such as "0.92"';
const rateSchema = z
  .union([z.string(), z.number()], INVALID_RATE_MESSAGE)
  .refine((rate) => DECIMAL.test(String(rate)) && Number(rate) > 0, INVALID_RATE_MESSAGE);
const operatorKeySchema = z
  .string()
  .regex(field.OPERATOR_KEY, "paste a public key that `spanward keygen` printed");
const moneySpendSchema = z.strictObject({
  amount: pointerSchema,
  currency: pointerSchema.optional(),
  rates: z
    .record(currencySchema, rateSchema)
    .optional()
    .describe("The price of each other currency in the meter's."),
});
const approvalRuleSchema = z.strictObject({
  when: z.string().optional(),
  from: nameSchema.optional().describe("A group in `approvers`. Default: any operator."),
  count: amountSchema.optional().describe("The number of distinct keys. Default 1; 0 runs the call at once."),
});
const dimensionSchema = z
  .string()
  .refine(
    (text) => text === "tenant" || text === "order" || JSON_POINTER.test(text),
    "write one of tenant, order, or a JSON Pointer such as /customer_id",
  );
const fieldPathsSchema = z.array(
  z.string().regex(/^[^./][^.]*(\.[^.]+)*$/, "write a field's name, or a path such as customer.id"),
);

export const passportSchema = z
  .strictObject({
    $schema: z.string().optional(),
    agent: nameSchema.describe("The agent's name."),
    version: nameSchema.describe("A version stands for one content: raise it with every change."),
    purpose: sentenceSchema.describe("What the agent is for."),
    never: z
      .array(
        z.strictObject({
          actions: z
            .array(z.string().regex(/^[\w.:/@+*-]{1,128}$/, "write an action's name; * stands for any text"))
            .min(1),
          says: sentenceSchema,
        }),
      )
      .optional()
      .describe("Actions that no mandate may grant. * stands for any text."),
    risk: z.enum(["minimal", "limited", "high"]),
    valid_until: timeSchema,
  })
  .meta({ title: "Spanward passport" });

const actionSchema = z.strictObject({
  system: systemSchema.optional().describe("The one system that the action reaches."),
  system_from: pointerSchema.optional().describe("Where the arguments hold the URL that the action reaches."),
  systems: z
    .array(systemSchema)
    .min(1, "list at least one system")
    .optional()
    .describe("With `system_from`: the only systems that the action, and so its credential, may reach."),
  irreversible: z.boolean().describe("Whether each call needs a person's approval."),
  credential: nameSchema.optional().describe("The service whose credential the tool is handed."),
  when: z
    .union(
      [z.string(), z.record(nameSchema, z.string())],
      "write text, in quotes, or an object of named conditions",
    )
    .optional()
    .describe("A CEL condition over `args`, `tenant`, `context` and `spends`, or several by name."),
  approval: z
    .array(approvalRuleSchema)
    .optional()
    .describe("The first match applies; with none, one operator."),
  references: z.array(pointerSchema).optional().describe("Arguments that are recorded as keyed digests."),
  spends: z
    .record(
      nameSchema,
      z.union(
        [pointerSchema, amountSchema, moneySpendSchema],
        "write a JSON Pointer such as /amount, a whole number, or an object with amount, currency and rates",
      ),
    )
    .optional()
    .describe("By meter: where the arguments hold the amount, or a fixed amount."),
  returns: fieldPathsSchema.optional().describe("The only fields of the result that the model sees."),
  reveals: fieldPathsSchema.optional().describe("Fields of the result that the model sees unmasked."),
  secret_args: fieldPathsSchema
    .optional()
    .describe("Arguments with a secret's name that the model may fill in."),
  allow_placeholders: z
    .boolean()
    .optional()
    .describe("Whether the arguments may contain a redaction placeholder. Default false."),
});

const limitSchema = z.strictObject({
  meter: nameSchema.describe("A meter that an action spends, or `calls`."),
  max: z.union([z.number(), z.string()], "write a whole number, or a decimal for a currency meter"),
  per: z.enum(PERIODS).optional().describe("Minutes, hours, days and months follow the UTC calendar."),
  within: z
    .string()
    .regex(/^[1-9]\d{0,5}[smhd]$/, "write a duration such as 90s, 15m, 24h or 7d")
    .optional()
    .describe("Instead of `per`: a rolling window."),
  each: z
    .union(
      [dimensionSchema, z.array(dimensionSchema)],
      "write tenant, order, a JSON Pointer, or a list of them",
    )
    .optional()
    .describe("Counts separately for each tenant, order or argument value."),
  when: z
    .string()
    .optional()
    .describe("A CEL condition. The limit checks and counts only the calls that meet it."),
});

export const mandateSchema = z
  .strictObject({
    $schema: z.string().optional(),
    id: nameSchema.describe("Spending belongs to this id, whatever else changes."),
    agent: nameSchema,
    valid_from: timeSchema.optional(),
    valid_until: timeSchema,
    systems: z.array(systemSchema),
    actions: z
      .record(
        z
          .string()
          .regex(
            field.ACTION,
            "use up to 128 ASCII letters, digits and _ . : / @ + - *, starting with a letter, digit, _ or *",
          ),
        actionSchema,
      )
      .describe("By tool name, in which * matches any text. Any other tool is denied."),
    limits: z.array(limitSchema).optional(),
    meters: z
      .record(nameSchema, z.strictObject({ currency: currencySchema }))
      .optional()
      .describe("The meters that count money."),
    operators: z.array(operatorKeySchema).optional(),
    approvers: z
      .record(nameSchema, z.array(operatorKeySchema))
      .optional()
      .describe("Groups of operator keys."),
    approvals: z
      .strictObject({
        expire_after_seconds: z
          .int()
          .min(1)
          .max(MAX_APPROVAL_TIMEOUT_SECONDS)
          .optional()
          .describe(`Default ${DEFAULT_APPROVAL_TIMEOUT_SECONDS}.`),
        max_pending: z
          .int()
          .min(1)
          .max(MAX_PENDING_COUNT)
          .optional()
          .describe(`For each tenant. Default ${DEFAULT_MAX_PENDING}.`),
      })
      .optional(),
  })
  .meta({ title: "Spanward mandate" });

export type Passport = z.infer<typeof passportSchema>;
export type Mandate = z.infer<typeof mandateSchema>;
export type MandateAction = z.infer<typeof actionSchema>;
export type Limit = z.infer<typeof limitSchema>;
