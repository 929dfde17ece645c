/** The maximum length of a name, tenant, id or idempotency key. */
export const MAX_TEXT_LENGTH = 1024;

export const DEFAULTS = {
  journal: ".spanward",
  /** Outside the journal directory, because the agent has write access to that. */
  data: ".spanward-server",
  host: "127.0.0.1",
  port: 7420,
  rateLimit: 2000,
  maxBodyBytes: 2 ** 20,
} as const;

export const OBSERVE_MODE_NOTICE = "Observe mode: every call is allowed, and its verdict is only recorded.";
