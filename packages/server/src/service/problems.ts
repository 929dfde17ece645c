import { STATUS_CODES } from "node:http";
import { z } from "zod";

/** The HTTP status of each API error code. */
const HTTP_STATUSES = {
  INPUT_INVALID: 400,
  ORDER_INVALID: 400,
  TOKEN_MISSING: 401,
  TOKEN_INVALID: 401,
  TOKEN_READ_ONLY: 403,
  TENANT_FORBIDDEN: 403,
  AGENT_UNKNOWN: 403,
  HOST_FORBIDDEN: 403,
  ORIGIN_FORBIDDEN: 403,
  ROUTE_UNKNOWN: 404,
  ORDER_UNKNOWN: 404,
  DECISION_UNKNOWN: 404,
  PASSPORT_UNKNOWN: 404,
  METHOD_NOT_ALLOWED: 405,
  TOO_MANY_ORDERS: 409,
  BODY_TOO_LARGE: 413,
  RATE_LIMITED: 429,
  INTERNAL: 500,
  JOURNAL_UNAVAILABLE: 503,
} as const;

type ProblemCode = keyof typeof HTTP_STATUSES;

export const problemSchema = z
  .object({
    title: z.string(),
    status: z.int(),
    code: z
      .enum(Object.keys(HTTP_STATUSES) as ProblemCode[])
      .describe("Stable: depend on this, not on `detail`."),
    detail: z.string(),
  })
  .meta({ title: "Problem", description: "An error, as in RFC 9457." });

export type Problem = z.infer<typeof problemSchema>;

export function createProblem(code: ProblemCode, detail: string): Problem {
  const status = HTTP_STATUSES[code];
  return { title: STATUS_CODES[status] ?? "", status, code, detail };
}

const isClientErrorCode = (code: string): code is ProblemCode =>
  Object.hasOwn(HTTP_STATUSES, code) && HTTP_STATUSES[code as ProblemCode] < 500;

/**
 * Converts `error` to a response body. Server errors may contain paths and hosts, so their details go only to
 * `report`.
 */
export function toProblem(error: unknown, report: (error: unknown) => void): Problem {
  const { code = "", message = "" } = Object(error) as { code?: string; message?: string };
  if (isClientErrorCode(code)) return createProblem(code, message);
  report(error);
  return /^(JOURNAL|DOCUMENT)_/.test(code)
    ? createProblem("JOURNAL_UNAVAILABLE", "The journal cannot be used. The server's log has the cause.")
    : createProblem("INTERNAL", "The server failed. Its log has the cause.");
}
