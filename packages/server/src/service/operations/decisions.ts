import { setTimeout } from "node:timers/promises";
import { z } from "zod";
import { ServerError } from "../../errors.ts";
import { defineOperation, type OperationContext } from "../operation.ts";
import * as field from "./fields.ts";

const POLL_INTERVAL_MS = 100;
/** Below the 60-second timeout of MCP clients and most proxies. */
const MAX_WAIT_SECONDS = 50;

const callSchema = z.strictObject({
  action: field.text.describe("The tool's name, as the mandate lists it."),
  args: field.args.optional(),
  tenant: field.tenant,
  order: field.text.optional().describe("The id of the order that the call belongs to."),
  context: field.context.optional(),
});

const idempotencyKey = field.text.describe(
  "Names this one call, such as a tool-call id. A key never runs twice, and it claims the approval that it asked for.",
);

const id = field.text.describe("The id that `decide` returned.");

const evaluationSchema = z.object({
  decision: field.verdict,
  check: z
    .enum(["passport", "mandate", "action", "system", "limits", "irreversibility"])
    .optional()
    .describe("The check that stopped the call."),
  code: z.string().describe("Stable, such as ALLOWED, APPROVED, APPROVAL_REQUIRED or LIMIT_EXCEEDED."),
  reason: z.string().describe("Written for a model to act on."),
  expiresAt: field.timestamp.optional().describe("With `await_human`: when the request expires."),
  duplicateOf: z.string().optional().describe("With DUPLICATE_CALL: the id of the call that used the key."),
  clause: z.string().optional().describe("The name of the mandate's `when` clause that denied the call."),
});

const verdictSchema = evaluationSchema
  .extend({
    mode: z
      .literal("observe")
      .optional()
      .describe("Set if the server only observes, and so allows every call."),
    observed: evaluationSchema.optional().describe("With `mode`: the verdict that the call would have had."),
  })
  .meta({ title: "Verdict" });

const decisionSchema = verdictSchema
  .extend({
    id: z.string(),
    journal: z
      .string()
      .describe("The journal's id. With `seq` and `hash` it makes a witness of the journal."),
    seq: z
      .int()
      .optional()
      .describe(
        "The record's sequence number. Missing with JOURNAL_FAILED, and from a denial that is recorded in aggregate.",
      ),
    hash: z.string().optional(),
  })
  .meta({ title: "Decision" });

const waitingCallSchema = z
  .object({
    id: z.string(),
    status: z
      .enum(["pending", "approved", "rejected", "expired", "cancelled", "used", "denied"])
      .describe("`approved` does not yet permit running the tool: claim the approval with `decide`."),
    at: field.timestamp,
    expiresAt: field.timestamp,
    action: z.string().optional(),
    system: z.string().optional(),
    amounts: z.record(z.string(), z.int().nullable()),
    order: z.string().optional(),
    requiredCount: z.int().describe("How many distinct keys must approve."),
    approvalCount: z
      .int()
      .describe("How many have approved. Below `requiredCount`, the call stays `pending`."),
    group: z.string().optional().describe("The mandate's group of approvers that the keys must belong to."),
    operator: z.string().optional().describe("The public key that completed the approval, or rejected."),
  })
  .meta({ title: "WaitingCall" });

async function getApprovalRequest({ gate }: OperationContext, id: string) {
  const request = await gate.approval(id);
  if (request) return { ...request, approvalCount: request.approvals.length };
  throw new ServerError(
    "DECISION_UNKNOWN",
    "No call with that id was sent to a person, or it expired more than a day ago. The journal has every decision.",
  );
}

export const decisionOperations = [
  defineOperation({
    name: "check",
    title: "Ask whether a call would be allowed",
    description:
      "Runs the gate's checks without recording or spending anything. The result is not binding: call `decide` before running the tool.",
    method: "POST",
    path: "/v1/check",
    effect: "read",
    input: callSchema.extend({ idempotencyKey: idempotencyKey.optional() }),
    output: verdictSchema,
    run: (input, { gate }) => gate.check(input),
  }),

  defineOperation({
    name: "decide",
    title: "Decide a call",
    description:
      "Records a binding decision. On `allow`, run the tool once, then `settle`. On `deny`, do not run it. On `await_human`, a person has been asked: wait with `get_decision`, then call `decide` again with the same key and the same call.",
    method: "POST",
    path: "/v1/decide",
    effect: "additive",
    headers: { idempotencyKey: "Idempotency-Key", traceparent: "traceparent" },
    input: callSchema.extend({
      idempotencyKey,
      traceparent: z.string().optional().describe("W3C trace context, to link the record to its trace."),
    }),
    output: decisionSchema,
    async run(input, { gate, report }) {
      const decided = await gate.decide(input);
      const verdict = "observed" in decided ? decided.observed : decided;
      if (verdict && "cause" in verdict) report(verdict.cause);
      return { ...decided, journal: gate.journalId };
    },
  }),

  defineOperation({
    name: "get_decision",
    title: "Get the status of a waiting call",
    description:
      "Returns the state of a call that was sent to a person, and can wait for it to change. Only a person can answer it, and never through this interface.",
    method: "GET",
    path: "/v1/decisions/{id}",
    effect: "read",
    input: z.strictObject({
      id,
      waitSeconds: z
        .int()
        .min(0)
        .max(MAX_WAIT_SECONDS)
        .default(0)
        .describe("How long to wait while it is `pending`."),
    }),
    output: waitingCallSchema,
    async run({ id, waitSeconds }, context) {
      const deadline = performance.now() + waitSeconds * 1000;
      let request = await getApprovalRequest(context, id);
      return context.rateLimiter.runLongPoll(async () => {
        const canWait = () => performance.now() < deadline && !context.isAborted();
        while (request.status === "pending" && canWait()) {
          // Align the polls of all requests to the same instants, so that they share one journal refresh.
          await setTimeout(POLL_INTERVAL_MS - (Date.now() % POLL_INTERVAL_MS));
          request = await getApprovalRequest(context, id);
        }
        return request;
      });
    },
  }),

  defineOperation({
    name: "withdraw",
    title: "Withdraw a waiting call",
    description:
      "Cancels a call that waits for a person, or whose approval is unclaimed, so that it never runs.",
    method: "POST",
    path: "/v1/decisions/{id}/withdraw",
    effect: "destructive",
    idempotent: true,
    input: z.strictObject({ id }),
    output: waitingCallSchema,
    async run({ id }, context) {
      await context.gate.withdraw(id);
      return getApprovalRequest(context, id);
    },
  }),

  defineOperation({
    name: "settle",
    title: "Record how an allowed call ended",
    description:
      "Records the outcome of a call that `decide` allowed, once. The call stays spent either way; until it is settled, operators see its outcome as unknown.",
    method: "POST",
    path: "/v1/decisions/{id}/settle",
    effect: "additive",
    idempotent: true,
    input: z.strictObject({ id, outcome: z.enum(["ok", "error"]) }),
    output: z.object({ id: z.string(), outcome: z.enum(["ok", "error"]) }).meta({ title: "Outcome" }),
    async run(input, { gate }) {
      await gate.settle(input.id, input.outcome);
      return input;
    },
  }),
];
