import { z } from "zod";
import * as field from "./fields.ts";
import { SUPPORTED_VERSIONS } from "./versions.ts";

/** Marks the records of a gate that runs every tool. They never affect permissions or enforced budgets. */
const mode = z.literal("observe").optional();

/** A passport and a mandate took effect. Their texts are stored as attachments, keyed by hash. */
export const documentsBody = z.strictObject({
  type: z.literal("documents"),
  agent: field.name,
  version: field.name,
  passport: field.hash,
  mandate_id: field.name,
  mandate: field.hash,
  operators: z.array(field.operatorKey),
  /** The mandate's groups of operator keys, by name. */
  approvers: z.record(field.name, z.array(field.operatorKey)).optional(),
  /** Written by an explicit publication, which alone may restore superseded documents. */
  published: z.literal(true).optional(),
});

/** A gate in observe mode opened with these documents. They are archived, and do not take effect. */
export const observerBody = documentsBody.omit({ published: true }).extend({ type: z.literal("observer") });

/** The counter that a call adds to. `tenant`, `order` and `value`, a digest of arguments, partition it. */
const counter = z.strictObject({
  id: field.hash,
  meter: field.name,
  tenant: z.literal(true).optional(),
  order: z.literal(true).optional(),
  value: field.digest.optional(),
  window_ms: field.count.optional(),
});

/** The only data about a call's arguments on which a verdict may depend. */
const facts = z.strictObject({
  /** The tenant, order or idempotency key was not a usable string. */
  request: z.literal("invalid").optional(),
  arguments: z.enum(["invalid", "too_large", "secret", "placeholder"]).optional(),
  when: z.enum(["held", "failed", "error"]).optional(),
  /** The named clause that `when` refers to, if it did not hold. */
  clause: field.name.optional(),
  /** The digest of the application's context. */
  context: field.digest.optional(),
  /** The digest of the tool's name, if the action is a pattern. */
  tool: field.digest.optional(),
  /** The index of the first matching entry of the action's `approval`. */
  approval: z.union([field.count, z.literal("error")]).optional(),
  /** By currency meter: the call's own currency, and its amount in that currency's minor units. */
  money: z
    .record(field.name, z.strictObject({ amount: field.count, currency: z.string().regex(/^[A-Z]{3}$/) }))
    .optional(),
  /** One for each limit on the action's meters, if any is rolling, per-argument or conditional. */
  limits: z.array(z.union([z.enum(["applies", "skipped", "error", "missing"]), counter])).optional(),
  references: z.array(field.digest).optional(),
  system: field.system.optional(),
  host: z.enum(["missing", "unlisted"]).optional(),
  /** By meter; null where the argument was not a non-negative safe integer. */
  amounts: z.record(field.name, field.count.nullable()).optional(),
  /** The deciding gate's own copy of the mandate does not list a key that approved the call, or requires more. */
  approver: z.enum(["unlisted", "insufficient"]).optional(),
});

/** A verdict on one call. A call that awaited approval has a second record with the same `id`. */
export const decisionBody = z.strictObject({
  type: z.literal("decision"),
  id: field.id,
  agent: field.name,
  passport: field.hash,
  mandate: field.hash,
  /** Set if the mandate lists the action; otherwise `action_digest` is set. */
  action: field.action.optional(),
  action_digest: field.digest.optional(),
  tenant: field.digest.optional(),
  /** The id if the order exists in the journal; otherwise a digest. */
  order: z.union([field.id, field.digest]).optional(),
  /** The digest of the idempotency key. */
  key: field.digest.optional(),
  args: field.digest.optional(),
  facts,
  decision: field.verdict,
  check: field.check.optional(),
  code: field.code,
  /** For `await_human`: when the request, and any approval of it, expires. */
  expires_at: field.time.optional(),
  /** For `await_human`: the required number of distinct keys, and their group. Absent for any one operator. */
  approval: z.strictObject({ count: field.count, from: field.name.optional() }).optional(),
  mode,
  trace_id: field.traceId.optional(),
  span_id: field.spanId.optional(),
});

/** A copy of a `decision` record without `type` and `hash`, from which its hash can be recomputed. */
const releasedCall = decisionBody.omit({ type: true }).extend({
  v: z.literal(SUPPORTED_VERSIONS),
  seq: field.count,
  ts: field.time,
  prev_hash: field.hash,
});

/** The number of denials of one tenant, action and code that exceeded the rate limit for `decision` records. */
export const denialsBody = z.strictObject({
  type: z.literal("denials"),
  agent: field.name,
  tenant: field.digest.optional(),
  action: field.action.optional(),
  check: field.check.optional(),
  code: field.code,
  count: field.count,
  /** The time of the first denial that `count` includes. */
  since: field.time,
});

/** The result of a call. `not_started` refunds its usage; `cancelled` withdraws an approval request. */
export const outcomeBody = z.strictObject({
  type: z.literal("outcome"),
  id: field.id,
  agent: field.name,
  tenant: field.digest.optional(),
  outcome: z.enum(["ok", "error", "not_started", "cancelled"]),
  code: field.code.optional(),
  result: field.digest.optional(),
  mode,
});

/** One job under a mandate. Each optional list narrows the mandate. */
export const orderBody = z.strictObject({
  type: z.literal("order"),
  id: field.id,
  agent: field.name,
  mandate_id: field.name,
  tenant: field.digest.optional(),
  actions: z.array(field.name).optional(),
  systems: z.array(field.system).optional(),
  limits: z.array(z.strictObject({ meter: field.name, max: field.count })).optional(),
  valid_until: field.time.optional(),
});

export const orderClosedBody = z.strictObject({
  type: z.literal("order_closed"),
  id: field.id,
  agent: field.name,
  tenant: field.digest.optional(),
});

/** A signed operator action. The signature covers the journal id and this record's position in the chain. */
export const operatorBody = z.strictObject({
  type: z.literal("operator"),
  act: z.enum(["approve", "reject", "suspend", "resume", "stop", "release"]),
  agent: field.name,
  /** The call that is approved, rejected or released, or the order that is stopped. */
  id: field.id.optional(),
  args: field.digest.optional(),
  tenant: field.digest.optional(),
  /** For `release`: the decision whose spending is refunded. */
  call: releasedCall.optional(),
  operator: field.operatorKey,
  person: field.digest.optional(),
  via: z.enum(["cli", "panel", "telegram", "library"]),
  signature: field.signature,
});
