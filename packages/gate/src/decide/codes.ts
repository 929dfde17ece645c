import type { BodyOf } from "@spanward/journal";

export type Check = NonNullable<BodyOf<"decision">["check"]>;

/** Each denial's stable code, and a reason that a model can act on. */
export const DENIALS = {
  PASSPORT_EXPIRED: "This agent's passport has expired. No tool will run until a person renews it.",
  AGENT_SUSPENDED: "An operator has suspended this agent. No tool will run until a person resumes it.",

  MANDATE_EXPIRED: "This agent's mandate has expired. No tool will run until a person renews it.",
  MANDATE_NOT_YET_VALID: "This agent's mandate is not in force yet.",
  REQUEST_INVALID:
    "The application passed a tenant, order or idempotency key that is not a string of 1 to 1,024 characters, or a context that is not a plain JSON object.",
  ORDER_UNKNOWN: "There is no such order for this tenant under this mandate.",
  ORDER_CLOSED: "The order is closed.",
  ORDER_STOPPED: "An operator has stopped the order.",
  ORDER_EXPIRED: "The order has expired.",

  ACTION_NOT_LISTED: "The mandate does not allow this tool.",
  ACTION_NOT_IN_ORDER: "The order does not allow this tool.",
  ARGUMENTS_INVALID:
    "The arguments must be plain JSON: no dates, maps, functions, non-finite numbers or malformed Unicode.",
  ARGUMENTS_TOO_LARGE: "The arguments are over 8 million characters or 100 levels deep.",
  SECRET_IN_ARGUMENTS: "The arguments contain a secret. Omit it: tools receive their own credentials.",
  PLACEHOLDER_IN_ARGUMENTS:
    "The arguments contain a redaction placeholder, which would overwrite the real value. Edit around it: change only the text before or after it, and leave the placeholder out of the call.",
  CONDITION_NOT_MET: "The arguments do not meet the mandate's condition for this tool.",
  CONDITION_FAILED:
    "The mandate's condition could not be evaluated: an argument is missing or has another type.",
  DUPLICATE_CALL: "A call with this idempotency key was allowed before, and a key never runs twice.",
  TOO_MANY_KEYS: "This tenant used over 2 million idempotency keys within the hour.",

  HOST_MISSING: "The address must be a whole http, https, ws or wss URL.",
  SYSTEM_NOT_LISTED: "The mandate does not allow this host.",
  SYSTEM_NOT_IN_ORDER: "The order does not allow this system.",
  CREDENTIAL_MISSING: "There is no credential for this call.",
  CREDENTIAL_UNAVAILABLE: "The credential for this call could not be fetched.",

  AMOUNT_INVALID:
    "An amount must be zero or more: a whole number, or for money a decimal with no more decimals than its currency has.",
  LIMIT_ARGUMENT_INVALID:
    "A limit counts for each value of an argument, which must be a number or a non-empty string.",
  TENANT_REQUIRED: "A limit counts for each tenant, and the application set none for this call.",
  ORDER_REQUIRED: "A limit counts for each order, and the application set none for this call.",
  LIMIT_EXCEEDED: "The call would exceed a limit.",

  APPROVAL_MISMATCH: "The arguments differ from those in the approval request.",
  APPROVAL_REJECTED: "A person rejected this call.",
  APPROVAL_EXPIRED: "The time for approving and running this call has passed.",
  APPROVAL_CANCELLED: "This call was cancelled while it waited for a person.",
  APPROVER_NOT_LISTED: "The mandate no longer lists the operator who approved this call.",
  APPROVAL_INSUFFICIENT: "The mandate requires more approvals for this call than it has. Request it again.",
  TOO_MANY_PENDING: "Too many calls are already awaiting approval.",

  CHECK_FAILED: "The gate could not complete a check.",
  JOURNAL_FAILED: "The decision could not be recorded, so the call is denied.",
} as const;

export type DenialCode = keyof typeof DENIALS;
