import type { PoolClient, QueryResult } from "pg";
import { getErrorCode } from "../core/errors.ts";

export type Row = Record<string, unknown>;

/** The server did not respond before a deadline. */
export class DeadlineError extends Error {
  constructor() {
    super("the server did not respond");
  }
}

/** The server stopped waiting for its synchronous standby. The transaction is committed on the primary only. */
export class LocalCommitError extends Error {
  constructor() {
    super("the wait for the synchronous standby was cancelled");
  }
}

/**
 * Whether `error` proves that the transaction did not commit. Connection, shutdown and disk errors (53100,
 * 58) do not: the server may panic after writing the commit to its log.
 */
export const isStatementRejected = (error: unknown): boolean =>
  error instanceof Error &&
  "severity" in error &&
  !/^(08|53100|57P|58|25P03|XX)/.test(String(getErrorCode(error)));

/** Rejects with a `DeadlineError` at `deadline`, which is a value of `performance.now()`. */
export function awaitWithDeadline<Result>(pending: Promise<Result>, deadline: number): Promise<Result> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new DeadlineError()), Math.max(deadline - performance.now(), 0));
    pending.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** A pooled connection, checked out for one transaction. */
export class Session {
  readonly #client: PoolClient;
  #ended = false;

  constructor(client: PoolClient) {
    this.#client = client;
  }

  /** Returns the rows of each statement. After a failure the connection is dropped, which ends its transaction. */
  async send(statements: string[], deadline: number): Promise<Row[][]> {
    let isLocalCommit = false;
    // An interrupted wait for the standby is only a warning, and COMMIT still succeeds. The warning's text is
    // translated and its SQLSTATE is generic, so the routine that raised it identifies it.
    const handleNotice = ({ routine }: { routine: string | undefined }) => {
      isLocalCommit ||= routine === "SyncRepWaitForLSN";
    };
    this.#client.on("notice", handleNotice);
    try {
      const results: QueryResult<Row> | QueryResult<Row>[] = await awaitWithDeadline(
        this.#client.query(statements.join(";\n")),
        deadline,
      );
      if (isLocalCommit) throw new LocalCommitError();
      return [results].flat().map(({ rows }) => rows);
    } catch (error) {
      this.end(true);
      throw isLocalCommit ? new LocalCommitError() : error;
    } finally {
      this.#client.off("notice", handleNotice);
    }
  }

  async finish(statements: string[], deadline: number): Promise<Row[][]> {
    const rows = await this.send(statements, deadline);
    this.end(false);
    return rows;
  }

  end(drop: boolean): void {
    if (!this.#ended) this.#client.release(drop);
    this.#ended = true;
  }
}
