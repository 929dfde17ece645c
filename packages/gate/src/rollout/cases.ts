import { verdict as decisionSchema, OPERATOR_KEY } from "@spanward/journal/records/fields";
import { z } from "zod";
import { type Document, loadDocument } from "../documents/load.ts";
import type { Policy } from "../documents/policy.ts";
import { timeSchema } from "../documents/schemas.ts";
import { createValidationError, type IssueReporter, type ValidationIssue } from "../documents/validation.ts";
import { DAY, formatIsoTime, HOUR, MINUTE } from "../state/time.ts";

/** In `approve` and `reject`: any of the mandate's operators. */
const ANY_OPERATOR = "operator";
const MAX_REPEAT_COUNT = 100_000;
const UNIT_MS: Record<string, number> = { ms: 1, s: 1000, m: MINUTE, h: HOUR, d: DAY };
const DURATION_PART = /(\d{1,5})(ms|[smhd]) ?/g;
const DURATION_MESSAGE = "write a duration such as 90s, 15m, 23h59m or 7d";

const expectationSchema = z.preprocess(
  (value) => (typeof value === "string" ? { decision: value } : value),
  z.strictObject(
    { decision: decisionSchema, code: z.string().optional(), clause: z.string().optional() },
    { error: ({ code }) => (code === "invalid_type" ? "write allow, deny or await_human" : undefined) },
  ),
);
const signersSchema = z.preprocess(
  (value) => (typeof value === "string" ? [value] : value),
  z.array(z.string()).min(1, "name a group or a key"),
);
/** Fields that a step inherits from its case, and a case from the file. Null clears an inherited value. */
const scopeFields = {
  tenant: z.string().nullish(),
  context: z.record(z.string(), z.unknown()).nullish(),
  order: z.string().nullish(),
};
const stepSchema = z.strictObject({
  action: z.string().optional(),
  args: z.unknown().optional(),
  ...scopeFields,
  idempotency_key: z.string().optional(),
  approve: signersSchema.optional(),
  reject: signersSchema.optional(),
  at: timeSchema.optional(),
  after: z
    .string(DURATION_MESSAGE)
    .regex(new RegExp(`^(?:${DURATION_PART.source}){1,5}$`), DURATION_MESSAGE)
    .optional(),
  repeat: z.int().min(1).max(MAX_REPEAT_COUNT).optional(),
  expect: expectationSchema.optional(),
});
const caseSchema = z.strictObject({
  name: z.string().optional(),
  ...stepSchema.shape,
  steps: z.array(stepSchema).min(1, "list at least one step").optional(),
});
const casesFileSchema = z.strictObject({
  $schema: z.string().optional(),
  mandate: z.string().optional(),
  passport: z.string().optional(),
  at: timeSchema.optional(),
  ...scopeFields,
  cases: z.array(caseSchema).min(1, "list at least one case"),
});

type StepFields = z.infer<typeof stepSchema>;
export type Expectation = z.infer<typeof expectationSchema>;
export type CasesFile = Document<z.infer<typeof casesFileSchema>>;

/** A step with its inherited fields and its absolute time. */
export interface Step extends StepFields {
  expect: Expectation;
  caseIndex: number;
  time: number;
  path: PropertyKey[];
}

export const loadCasesFile = (path: string): Promise<CasesFile> =>
  loadDocument("cases file", casesFileSchema, path);

const parseDuration = (text: string): number =>
  [...text.matchAll(DURATION_PART)].reduce(
    (total, [, count, unit = ""]) => total + Number(count) * (UNIT_MS[unit] ?? 0),
    0,
  );

/** Returns every step, in the file's order. Throws a `GateError` that lists the invalid ones. */
export function resolveSteps({ content, origin }: CasesFile, policy: Policy): Step[] {
  const issues: ValidationIssue[] = [];
  // Midnight UTC, so that the time of day at which the tests run cannot move a step into another period.
  const defaultTime = Math.max(Math.floor(Date.now() / DAY) * DAY, policy.mandateStartsAt);
  const steps = content.cases.flatMap(({ name: _, steps: sequence, ...caseFields }, caseIndex) => {
    const casePath = ["cases", caseIndex];
    const { tenant, context, order, at, ...otherFields } = caseFields;
    if (sequence)
      for (const field of Object.keys(otherFields))
        issues.push({ path: [...casePath, field], message: "move this field into a step" });
    const { tenant: fileTenant, context: fileContext, order: fileOrder } = content;
    const inherited = {
      tenant: tenant === undefined ? fileTenant : tenant,
      context: context === undefined ? fileContext : context,
      order: order === undefined ? fileOrder : order,
    };
    const startTime = at ?? content.at;
    let time = startTime ? Date.parse(startTime) : defaultTime;
    return (sequence ?? [caseFields]).map((fields, index): Step => {
      const path = sequence ? [...casePath, "steps", index] : casePath;
      const report: IssueReporter = (message, ...rest) => issues.push({ path: [...path, ...rest], message });
      validateStep(fields, index, policy, report);
      const previousTime = time;
      time = fields.at ? Date.parse(fields.at) : time + parseDuration(fields.after ?? "");
      if (index > 0 && time < previousTime)
        report(`write a time at or after the previous step's, ${formatIsoTime(previousTime)}`, "at");
      return { ...inherited, ...fields, expect: fields.expect as Expectation, caseIndex, time, path };
    });
  });
  if (issues.length > 0) throw createValidationError("DOCUMENT_INVALID", origin, issues);
  return steps;
}

const CALL_FIELDS = ["args", "tenant", "context", "order", "idempotency_key", "repeat"] as const;

function validateStep(step: StepFields, index: number, policy: Policy, report: IssueReporter): void {
  const { action, approve, reject, at, after, expect } = step;
  if ([action, approve, reject].filter((field) => field !== undefined).length !== 1)
    report("write exactly one of action, approve and reject");
  if (!expect) report("missing; write allow, deny or await_human", "expect");
  if (at && after) report("write only one of at and after", "after");
  const signers = approve ?? reject;
  if (!signers) return;
  const signersField = approve ? "approve" : "reject";
  if (index === 0) report("add the call that awaits approval as an earlier step", signersField);
  for (const field of CALL_FIELDS)
    if (step[field] !== undefined) report("this field belongs to a step with action", field);
  const names = [...Object.keys(policy.mandate.content.approvers ?? {}), ANY_OPERATOR];
  if (!signers.every((signer) => names.includes(signer) || OPERATOR_KEY.test(signer)))
    report(`write a public key or one of ${names.join(", ")}`, signersField);
}
