import type { BlobKey, BlobNamespace, Source } from "../core/store.ts";
import type { ReadRange } from "../core/types.ts";
import type { Database } from "./connection.ts";

export const MAX_PAGE_ROWS = 2048;
/** Most readers need few rows, so the page size starts here and doubles. */
const FIRST_PAGE_ROWS = 128;

/** Until a new journal has been analysed, the planner would sort all of it for each page. */
export const FORCE_INDEX_SCAN = "SET LOCAL enable_sort = off";

export class PostgresSource implements Source {
  readonly name: string;
  protected readonly database: Database;

  constructor(database: Database) {
    this.name = database.name;
    this.database = database;
  }

  async *lines({
    fromSeq = 0,
    toSeq = Number.MAX_SAFE_INTEGER,
    newestFirst,
  }: ReadRange): AsyncIterable<string[]> {
    let low = Math.max(Math.ceil(fromSeq), 0);
    let high = Math.min(Math.floor(toSeq), Number.MAX_SAFE_INTEGER);
    for (let limit = FIRST_PAGE_ROWS; low <= high; limit = Math.min(limit * 2, MAX_PAGE_ROWS)) {
      const [, rows = []] = await this.database.query(
        FORCE_INDEX_SCAN,
        `SELECT seq, line FROM spanward_records WHERE journal = ${this.database.journal} AND seq BETWEEN ${low} AND ${high}
         ORDER BY seq ${newestFirst ? "DESC" : "ASC"} LIMIT ${limit}`,
      );
      if (rows.length > 0) yield rows.map(({ line }) => String(line));
      if (rows.length < limit) return;
      const last = Number(rows.at(-1)?.seq);
      if (newestFirst) high = last - 1;
      else low = last + 1;
    }
  }

  async readCheckpoint(): Promise<string | undefined> {
    return (await this.#selectBytes("checkpoint", "spanward_journals", "checkpoint IS NOT NULL"))?.toString();
  }

  get(blobKey: BlobKey): Promise<Buffer | undefined> {
    return this.#selectBytes("data", "spanward_items", this.createBlobCondition(blobKey));
  }

  async list(namespace: BlobNamespace): Promise<string[]> {
    const [rows = []] = await this.database.query(
      `SELECT name FROM spanward_items WHERE journal = ${this.database.journal} AND shelf = ${this.database.escapeLiteral(namespace)} ORDER BY name`,
    );
    return rows.map(({ name }) => String(name));
  }

  close(): Promise<void> {
    return this.database.close();
  }

  protected createBlobCondition({ namespace, name }: BlobKey): string {
    const { escapeLiteral } = this.database;
    return `(shelf, name) = (${escapeLiteral(namespace)}, ${escapeLiteral(name)})`;
  }

  async #selectBytes(column: string, table: string, condition: string): Promise<Buffer | undefined> {
    const [[row] = []] = await this.database.query(
      `SELECT encode(${column}, 'base64') AS bytes FROM ${table} WHERE journal = ${this.database.journal} AND ${condition}`,
    );
    return row && Buffer.from(String(row.bytes), "base64");
  }
}
