import type { Budget, Gate, MandateAction } from "spanward/gate";
import { z } from "zod";
import type { Grant } from "../../tokens.ts";
import * as field from "./fields.ts";

// A model reads this response, and a condition's source may name other tenants. So no schema here has `when`,
// and parsing the response removes it.
const conditional = z.boolean().describe("Whether it has a condition, which `check` applies.");

const amountSourceSchema = z.union([
  z.string(),
  z.number(),
  z.object({
    amount: z.union([z.string(), z.number()]),
    currency: z.string().optional(),
    rates: z.record(z.string(), z.union([z.string(), z.number()])).optional(),
  }),
]);

const actionSchema = z.object({
  irreversible: z.boolean().describe("Whether a call waits for a person, unless `approval` requires none."),
  system: z.string().optional(),
  system_from: z.string().optional(),
  systems: z
    .array(z.string())
    .optional()
    .describe("With `system_from`: the only systems that the action may reach."),
  allow_placeholders: z
    .boolean()
    .optional()
    .describe("Whether the arguments may contain masking placeholders. Default false."),
  spends: z.record(z.string(), amountSourceSchema).optional(),
  conditional,
  clauses: z.array(z.string()).optional().describe("The names of the conditions that a call must meet."),
  approval: z
    .array(z.object({ conditional, count: z.int(), from: z.string().optional() }))
    .optional()
    .describe("The first rule that matches says how many keys must approve, and from which group."),
  references: z.array(z.string()).optional().describe("The arguments by which an operator can find a call."),
});

const limitSchema = z.object({
  meter: z.string(),
  max: z.union([z.number(), z.string()]),
  per: z.string().optional(),
  within: z.string().optional().describe("The length of a rolling window, instead of `per`."),
  each: z.union([z.string(), z.array(z.string())]).optional(),
  conditional,
});

export const permissionsSchema = z
  .object({
    agent: z.string(),
    version: z.string().describe("The passport version."),
    mandateId: z.string(),
    mode: z.enum(["enforce", "observe"]).describe("With `observe`, the server allows every call."),
    validUntil: field.timestamp,
    systems: z.array(z.string()),
    meters: z.record(z.string(), z.object({ currency: z.string().optional() })).optional(),
    actions: z
      .record(z.string(), actionSchema)
      .describe("By name, or by a pattern in which `*` matches any text. An exact name wins over a pattern."),
    limits: z.array(limitSchema).describe("All limits, including those that `budgets` cannot show."),
    budgets: z.array(
      limitSchema.extend({
        currency: z.string().optional(),
        spent: z
          .number()
          .optional()
          .describe("A tenant's token is not shown what all tenants spend together."),
        left: z.number().optional(),
        renewsAt: field.timestamp.optional(),
      }),
    ),
  })
  .meta({ title: "Permissions" });

const markConditional = <Rule extends { when?: unknown }>(rule: Rule) => ({
  ...rule,
  conditional: rule.when !== undefined,
});

const toActionPermission = (action: MandateAction) => ({
  ...markConditional(action),
  clauses: typeof action.when === "object" ? Object.keys(action.when) : undefined,
  approval: action.approval?.map((rule) => ({ ...markConditional(rule), count: rule.count ?? 1 })),
});

const isSharedAcrossTenants = ({ each, per }: Budget) =>
  each === undefined && per !== "order" && per !== "call";

export function toPermissions(
  gate: Gate,
  budgets: Budget[],
  { tenant }: Grant,
): z.input<typeof permissionsSchema> {
  const { agent, id, valid_until, systems, meters, actions, limits = [] } = gate.mandate;
  return {
    agent,
    version: gate.passport.version,
    mandateId: id,
    mode: gate.mode,
    validUntil: valid_until,
    systems,
    meters,
    actions: Object.fromEntries(
      Object.entries(actions).map(([name, action]) => [name, toActionPermission(action)]),
    ),
    limits: limits.map(markConditional),
    budgets: budgets.map((budget) => ({
      ...markConditional(budget),
      ...(tenant !== undefined && isSharedAcrossTenants(budget) && { spent: undefined, left: undefined }),
    })),
  };
}
