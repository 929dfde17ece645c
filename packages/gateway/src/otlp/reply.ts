import type { IncomingHttpHeaders } from "node:http";

const RETRY_AFTER_SECONDS = 1;

/** An HTTP response, from the upstream or from the relay itself. */
export interface Reply {
  status: number;
  headers: IncomingHttpHeaders;
  body: Buffer;
}

/** A request that the relay answers with `status`. `message` is sent and logged, so it contains no request data. */
export class RelayError extends Error {
  readonly status: number;
  readonly headers: IncomingHttpHeaders;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
    this.headers = status === 503 ? { "retry-after": String(RETRY_AFTER_SECONDS) } : {};
  }
}

export const createJsonReply = (status: number, value: unknown): Reply => ({
  status,
  headers: { "content-type": "application/json" },
  body: Buffer.from(JSON.stringify(value)),
});
