import type { Gate, OperatorDesk } from "spanward/gate";
import { z } from "zod";
import type { Grant } from "../tokens.ts";
import type { TokenRateLimiter } from "./rate-limiter.ts";
import type { TimestampedVerification } from "./verification.ts";

/** The subset of `OperatorDesk` that API operations may use. It excludes all operator actions. */
export type RestrictedDesk = Pick<OperatorDesk, "journal" | "getRevokedRanges" | "passports" | "gate">;

export interface Caller {
  grant: Grant;
  rateLimiter: TokenRateLimiter;
}

/** The dependencies of `Operation.run`, which executes in the scope of the caller's tenant. */
export interface OperationContext extends Caller {
  /** The gate for the current documents of the token's mandate. */
  gate: Gate;
  desk: RestrictedDesk;
  verify(replay: boolean): Promise<TimestampedVerification>;
  /** Returns whether the client has disconnected or the server is stopping. */
  isAborted(): boolean;
  report(error: unknown): void;
}

/** An API operation, from which its HTTP route, OpenAPI entry and MCP tool are derived. */
export interface Operation<Input extends z.ZodObject = z.ZodObject, Output extends z.ZodType = z.ZodType> {
  /** The MCP tool name and the OpenAPI `operationId`. */
  name: string;
  title: string;
  /** Published in the OpenAPI document and the MCP tool list. */
  description: string;
  method: "GET" | "POST";
  /** `{name}` is a path parameter for the input field `name`. */
  path: string;
  /** `additive` only appends state; `destructive` is irreversible. */
  effect: "read" | "additive" | "destructive";
  /** Whether repeating the operation has no further effect. Implied by `effect: "read"`. */
  idempotent?: boolean;
  /** The number of requests charged to the rate limit. Default 1. */
  cost?: number;
  /** Maps input fields to the HTTP headers that may supply them. */
  headers?: Record<string, string>;
  input: Input;
  /** Fields that are not in this schema are stripped from the response. */
  output: Output;
  run(input: z.output<Input>, context: OperationContext): Promise<z.input<Output>>;
}

export const defineOperation = <Input extends z.ZodObject, Output extends z.ZodType>(
  definition: Operation<Input, Output>,
): Operation => definition as Operation;

/**
 * Uses input mode for outputs too, which allows additional properties, so that new response fields break no
 * client.
 */
export function toJsonSchema(schema: z.ZodType) {
  const { $schema: _, ...jsonSchema } = z.toJSONSchema(schema, { io: "input" });
  return jsonSchema;
}
