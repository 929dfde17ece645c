import type { Pool } from "pg";
import {
  getErrorCode,
  getErrorMessage,
  JournalError,
  type JournalErrorCode,
  StoreTimeoutError,
} from "../core/errors.ts";
import { awaitWithDeadline, DeadlineError, isStatementRejected, type Row, Session } from "./session.ts";

/** The SQLSTATE of an expired `lock_timeout`. */
const LOCK_NOT_AVAILABLE = "55P03";
const JOURNAL_NAME = /^[A-Za-z0-9_][A-Za-z0-9_.:/@-]{0,127}$/;
/** One for the writer, and the rest for readers. */
const MAX_CONNECTIONS = 3;
/** Added to the deadline of a wait for the lock, so that the server's `lock_timeout` is reported first. */
export const LOCK_GRACE_MS = 500;

async function loadDriver() {
  // Bundlers treat an import as optional only inside `try`.
  try {
    return (await import("pg")).default;
  } catch (cause) {
    throw new JournalError(
      "JOURNAL_UNAVAILABLE",
      'A journal in PostgreSQL needs the "pg" package: npm install pg',
      { cause },
    );
  }
}

export class Database {
  /** The URL without its user, password or settings. */
  readonly name: string;
  /** The journal's name, quoted for SQL. */
  readonly journal: string;
  readonly timeoutMs: number;
  /** The driver's quoting. Statements are sent several to a round trip, which rules out parameters. */
  readonly escapeLiteral: (text: string) => string;
  readonly #pool: Pool;

  private constructor(
    name: string,
    journal: string,
    pool: Pool,
    timeoutMs: number,
    escapeLiteral: (text: string) => string,
  ) {
    this.name = name;
    this.journal = escapeLiteral(journal);
    this.timeoutMs = timeoutMs;
    this.escapeLiteral = escapeLiteral;
    this.#pool = pool;
  }

  static async open(address: string, timeoutMs: number): Promise<Database> {
    const { name, journal, connectionString } = parseAddress(address);
    const pg = await loadDriver();
    const pool = new pg.Pool({
      connectionString,
      max: MAX_CONNECTIONS,
      allowExitOnIdle: true,
      keepAlive: true,
      // Later than any caller's deadline: it only disposes of connection attempts that were abandoned.
      connectionTimeoutMillis: timeoutMs + 2 * LOCK_GRACE_MS,
      fallback_application_name: "spanward",
      // Overrides any type parsers that the application has registered with `pg`.
      types: { getTypeParser: () => (text: string) => text },
    });
    // An error on an idle connection must not crash the process. The next query detects it.
    pool.on("error", () => {}).on("connect", (client) => client.on("error", () => {}));
    return new Database(name, journal, pool, timeoutMs, pg.Client.prototype.escapeLiteral);
  }

  /** The deadline of an operation that starts now. It covers connecting, every statement and every retry. */
  createDeadline(): number {
    return performance.now() + this.timeoutMs;
  }

  /** Sends idempotent `statements`, retrying on another connection if an idle one is broken. */
  async begin(statements: string[], deadline: number): Promise<{ session: Session; rows: Row[][] }> {
    for (;;) {
      const wasIdle = this.#pool.idleCount > 0;
      const session = await this.#connect(deadline);
      try {
        return { session, rows: await session.send(statements, deadline) };
      } catch (error) {
        if (!wasIdle || isStatementRejected(error) || error instanceof DeadlineError) throw error;
      }
    }
  }

  async query(...statements: string[]): Promise<Row[][]> {
    try {
      const { session, rows } = await this.begin(statements, this.createDeadline());
      session.end(false);
      return rows;
    } catch (error) {
      throw this.translateError(error, "JOURNAL_UNAVAILABLE");
    }
  }

  /** Converts `error` to a JournalError. Omits `cause`, since a driver error may contain connection settings. */
  translateError(error: unknown, code: JournalErrorCode): JournalError {
    if (error instanceof JournalError) return error;
    if (this.#pool.ending) return new JournalError("JOURNAL_CLOSED", `The journal ${this.name} is closed`);
    if (getErrorCode(error) === LOCK_NOT_AVAILABLE) {
      return new JournalError(
        "JOURNAL_LOCKED",
        `Another writer has held the lock on ${this.name} for ${this.timeoutMs} ms`,
      );
    }
    const summary = `The journal ${this.name} could not be ${code === "JOURNAL_UNAVAILABLE" ? "reached" : "written"}`;
    return error instanceof DeadlineError
      ? new StoreTimeoutError(code, `${summary}: ${error.message} within ${this.timeoutMs} ms`)
      : new JournalError(code, `${summary}: ${getErrorMessage(error)}`);
  }

  async close(): Promise<void> {
    if (!this.#pool.ending) await this.#pool.end();
  }

  async #connect(deadline: number): Promise<Session> {
    const connecting = this.#pool.connect();
    try {
      return new Session(await awaitWithDeadline(connecting, deadline));
    } catch (error) {
      // A connection that is established after the deadline must return to the pool.
      connecting.then((client) => client.release()).catch(() => {});
      throw error;
    }
  }
}

function parseAddress(address: string) {
  const [, scheme, credentials = "", hostAndPath = "", query = ""] =
    /^(\w+:\/\/)([^/?#]*@)?([^?#@]*)(?:\?([^#]*))?$/.exec(address) ?? [];
  const settings = new URLSearchParams(query);
  // With an unencoded / or ? in the password, part of it would be parsed as the host and appear in errors.
  const hasNonNumericPort = /:[^/\]]*[^\d/\]][^/\]]*(\/|$)/.test(hostAndPath);
  const hasCredentialsInQuery = !credentials && query.includes("@") && /:\d*$/.test(hostAndPath);
  if (!scheme || hasNonNumericPort || hasCredentialsInQuery) {
    throw new JournalError(
      "JOURNAL_INVALID_OPTION",
      "The journal's URL is malformed. Percent-encode any / ? # or @ in its password.",
    );
  }
  const journal = settings.get("journal") ?? "default";
  if (!JOURNAL_NAME.test(journal)) {
    throw new JournalError(
      "JOURNAL_INVALID_OPTION",
      "In a journal's URL, ?journal= must be 1 to 128 letters, digits or _ . : / @ -",
    );
  }
  const driverSettings = query
    .split("&")
    .filter((setting) => setting !== "" && !setting.startsWith("journal="));
  return {
    name: `${scheme}${hostAndPath}?journal=${journal}`,
    journal,
    connectionString: `${scheme}${credentials}${hostAndPath}${driverSettings.length > 0 ? `?${driverSettings.join("&")}` : ""}`,
  };
}
