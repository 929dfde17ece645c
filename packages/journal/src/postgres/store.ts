import { setTimeout } from "node:timers/promises";
import { getErrorMessage, JournalError, StoreTimeoutError } from "../core/errors.ts";
import {
  type Batch,
  createMissingJournalError,
  type RecordPage,
  readLine,
  type Store,
  type StoreOptions,
} from "../core/store.ts";
import { Database, LOCK_GRACE_MS } from "./connection.ts";
import { DeadlineError, isStatementRejected, LocalCommitError, type Row, type Session } from "./session.ts";
import { FORCE_INDEX_SCAN, MAX_PAGE_ROWS, PostgresSource } from "./source.ts";
import { prepareTables } from "./tables.ts";

const RETRY_MS = 100;
const SELECT_CLOCK = "SELECT extract(epoch FROM clock_timestamp()) * 1000 AS time";

/** Base64 contains no character that needs escaping. */
const toByteaExpression = (data: Buffer) => `decode('${data.toString("base64")}', 'base64')`;

/** Uses no session state, so it works through a transaction-mode connection pooler. */
export class PostgresStore extends PostgresSource implements Store {
  /** The last record read or written. */
  #cursor: { seq: number; line?: string | undefined } = { seq: -1 };
  /** The database's time minus `performance.now()`. */
  #clockOffset = 0;
  #session: Session | undefined;
  /** The `performance.now()` from which the server may have ended `#session` and released its lock. */
  #lockExpiry = 0;
  /** False until the journal's row in `spanward_journals` is known to exist. */
  #hasJournalRow = false;

  static async open(url: string, { create, lockTimeoutMs }: StoreOptions): Promise<PostgresStore> {
    const store = new PostgresStore(await Database.open(url, lockTimeoutMs));
    try {
      await prepareTables(store.database, create);
      const [journalRows = [], clock] = await store.database.query(
        `SELECT FROM spanward_journals WHERE journal = ${store.database.journal}`,
        SELECT_CLOCK,
      );
      store.#setClock(clock);
      store.#hasJournalRow = journalRows.length > 0;
      if (!create && !(await store.hasHistory())) throw createMissingJournalError(store.name);
      return store;
    } catch (error) {
      await store.close();
      throw error;
    }
  }

  now(): number {
    return this.#clockOffset + performance.now();
  }

  /** The journal's row is committed together with its first record, so a row in any table is proof. */
  async hasHistory(): Promise<boolean> {
    if (this.#hasJournalRow) return true;
    const results = await this.database.query(
      ...["spanward_records", "spanward_items"].map(
        (table) => `SELECT FROM ${table} WHERE journal = ${this.database.journal} LIMIT 1`,
      ),
    );
    return results.some((rows) => rows.length > 0);
  }

  async seek(seq: number): Promise<void> {
    this.#cursor = { seq, line: await readLine(this, seq) };
  }

  isCurrent(): boolean {
    return this.#session !== undefined && performance.now() < this.#lockExpiry;
  }

  async poll(): Promise<RecordPage> {
    return this.#consumePage(await this.database.query(FORCE_INDEX_SCAN, ...this.#buildPageStatements()));
  }

  async lock(): Promise<RecordPage> {
    this.#lockExpiry = performance.now() + this.#idleTimeoutMs;
    const { session, rows } = await this.database
      .begin(
        [...this.#buildLockStatements(), ...this.#buildPageStatements()],
        this.database.createDeadline() + LOCK_GRACE_MS,
      )
      .catch((error) => {
        throw this.database.translateError(error, "JOURNAL_UNAVAILABLE");
      });
    let page: RecordPage | undefined;
    try {
      if (rows.at(-3)?.length !== 1)
        throw new JournalError("JOURNAL_REPLACED", `The journal ${this.name} was deleted while it was open`);
      page = this.#consumePage(rows);
      return page;
    } finally {
      if (page && !page.hasMore) this.#session = session;
      else await session.finish(["ROLLBACK"], this.database.createDeadline()).catch(() => {});
    }
  }

  /** Adds `batch` to the open transaction without committing, for data that is too large for one `commit`. */
  async stage(batch: Batch): Promise<void> {
    try {
      await this.#getLockedSession().send(this.#buildWriteStatements(batch), this.database.createDeadline());
    } catch (error) {
      throw this.database.translateError(error, "JOURNAL_WRITE_FAILED");
    }
    this.#advanceCursor(batch);
  }

  async commit(batch: Batch): Promise<void> {
    const statements = this.#buildWriteStatements(batch);
    const isEmpty = statements.length === 0;
    const deadline = this.database.createDeadline();
    try {
      await this.#getLockedSession().finish([...statements, isEmpty ? "ROLLBACK" : "COMMIT"], deadline);
    } catch (error) {
      this.#session = undefined;
      // Dropping the connection has released the lock, as ROLLBACK would have.
      if (isEmpty && !(error instanceof DeadlineError)) return;
      if (error instanceof LocalCommitError) {
        throw new JournalError("JOURNAL_WRITE_UNCERTAIN", this.#describeUncertainCommit(error));
      }
      if (isStatementRejected(error) || !(await this.#confirmCommit(batch, error, deadline))) {
        throw this.database.translateError(error, "JOURNAL_WRITE_FAILED");
      }
    }
    this.#session = undefined;
    this.#hasJournalRow ||= !isEmpty;
    this.#advanceCursor(batch);
  }

  get #idleTimeoutMs(): number {
    return Math.ceil(this.database.timeoutMs / 2);
  }

  #getLockedSession(): Session {
    if (this.#session) return this.#session;
    throw new Error("No transaction is open: call lock() before stage() or commit()");
  }

  /**
   * The idle timeout makes the server abort a stalled lock holder before its waiters time out. This is safe,
   * unlike breaking a file lock, because the aborted transaction cannot commit.
   */
  #buildLockStatements(): string[] {
    const { journal, timeoutMs } = this.database;
    return [
      "BEGIN ISOLATION LEVEL READ COMMITTED",
      FORCE_INDEX_SCAN,
      `SET LOCAL lock_timeout = ${timeoutMs}`,
      `SET LOCAL idle_in_transaction_session_timeout = ${this.#idleTimeoutMs}`,
      // A higher level would suppress the warning that a commit is only local.
      "SET LOCAL client_min_messages = warning",
      "SELECT set_config('synchronous_commit', CASE current_setting('synchronous_commit') WHEN 'remote_apply' THEN 'remote_apply' ELSE 'on' END, true)",
      ...(this.#hasJournalRow
        ? []
        : [`INSERT INTO spanward_journals (journal) VALUES (${journal}) ON CONFLICT DO NOTHING`]),
      `SELECT FROM spanward_journals WHERE journal = ${journal} FOR NO KEY UPDATE`,
    ];
  }

  /** Includes the record at the cursor, so that `#consumePage` can detect truncation. */
  #buildPageStatements(): string[] {
    return [
      `SELECT line FROM spanward_records WHERE journal = ${this.database.journal} AND seq >= ${this.#cursor.seq}
       ORDER BY seq LIMIT ${MAX_PAGE_ROWS}`,
      SELECT_CLOCK,
    ];
  }

  #consumePage(results: Row[][]): RecordPage {
    const [rows = [], clock] = results.slice(-2);
    this.#setClock(clock);
    const lines = rows.map(({ line }) => String(line));
    const { seq, line } = this.#cursor;
    if (seq >= 0 && (line === undefined || lines.shift() !== line)) {
      throw new JournalError(
        "JOURNAL_TRUNCATED",
        `The journal ${this.name} no longer contains record ${seq}. The database was restored, or failed over to a replica that was behind.`,
      );
    }
    this.#advanceCursor({ lines });
    return { lines, hasMore: rows.length === MAX_PAGE_ROWS };
  }

  #setClock(rows: Row[] | undefined): void {
    this.#clockOffset = Number(rows?.[0]?.time) - performance.now();
  }

  #advanceCursor({ lines = [] }: Batch): void {
    if (lines.length > 0) this.#cursor = { seq: this.#cursor.seq + lines.length, line: lines.at(-1) };
  }

  #buildWriteStatements({ lines = [], put = [], remove = [], checkpoint }: Batch): string[] {
    const { journal, escapeLiteral } = this.database;
    const statements = put.map(
      ({ namespace, name, data }) =>
        `INSERT INTO spanward_items VALUES (${journal}, ${escapeLiteral(namespace)}, ${escapeLiteral(name)}, ${toByteaExpression(data)})
         ON CONFLICT (journal, shelf, name) DO UPDATE SET data = excluded.data`,
    );
    if (lines.length > 0) {
      statements.push(
        `INSERT INTO spanward_records SELECT ${journal}, ${this.#cursor.seq} + ordinal, line
         FROM unnest(ARRAY[${lines.map((line) => escapeLiteral(line)).join(",")}]) WITH ORDINALITY AS batch (line, ordinal)`,
      );
    }
    for (const blobKey of remove)
      statements.push(
        `DELETE FROM spanward_items WHERE journal = ${journal} AND ${this.createBlobCondition(blobKey)}`,
      );
    if (checkpoint) {
      statements.push(
        `UPDATE spanward_journals SET checkpoint = ${toByteaExpression(Buffer.from(checkpoint))} WHERE journal = ${journal}`,
      );
    }
    return statements;
  }

  /**
   * Determines the result of a commit whose response was lost. Once the lock is acquired, that transaction has
   * ended. A visible record may still be on the primary only, so the lock's own transaction is committed too:
   * it waits for the synchronous standby, which receives the write-ahead log in order.
   */
  async #confirmCommit({ lines = [] }: Batch, reason: unknown, deadline: number): Promise<boolean> {
    if (lines.length === 0) return false;
    const select = `SELECT line FROM spanward_records WHERE journal = ${this.database.journal} AND seq = ${this.#cursor.seq + lines.length}`;
    for (; performance.now() < deadline; await setTimeout(RETRY_MS)) {
      try {
        const { session, rows } = await this.database.begin(
          [...this.#buildLockStatements(), select],
          deadline,
        );
        const isStored = rows.at(-1)?.[0]?.line === lines.at(-1);
        await session.finish([isStored ? "COMMIT" : "ROLLBACK"], deadline);
        return isStored;
      } catch (error) {
        if (error instanceof LocalCommitError) {
          throw new JournalError("JOURNAL_WRITE_UNCERTAIN", this.#describeUncertainCommit(error));
        }
      }
    }
    throw new StoreTimeoutError("JOURNAL_WRITE_UNCERTAIN", this.#describeUncertainCommit(reason));
  }

  #describeUncertainCommit(reason: unknown): string {
    return `A commit to ${this.name} was not confirmed (${getErrorMessage(reason)}). It may be stored, or be lost in a failover. Check the server and any synchronous standby.`;
  }
}
