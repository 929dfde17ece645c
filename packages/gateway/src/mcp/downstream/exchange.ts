import { createErrorResponse } from "../messages.ts";

/** One HTTP request of a client. */
export interface HttpExchange {
  request: Request;
  /** The parsed JSON of a POST request. */
  body: unknown;
  /** Resolves when the response is complete, or when the client disconnects. */
  ended: Promise<void>;
}

export const createHttpError = (status: number, code: number, message: string): Response =>
  Response.json({ ...createErrorResponse(code, message), id: null }, { status });
