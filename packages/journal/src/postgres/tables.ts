import { JournalError } from "../core/errors.ts";
import { createMissingJournalError } from "../core/store.ts";
import type { Database } from "./connection.ts";

const TABLES_VERSION = 1;
/** "spanward" in ASCII. Keeps two processes from creating the tables at once. */
const CREATION_LOCK = "8318255576337478244";

const CREATE_TABLES = `DO $create$ BEGIN
  IF EXISTS (SELECT FROM pg_tables WHERE schemaname = current_schema() AND tablename = 'spanward_version') THEN
    RETURN;
  END IF;
  CREATE TABLE spanward_version (version integer NOT NULL);
  INSERT INTO spanward_version VALUES (${TABLES_VERSION});
  CREATE TABLE spanward_journals (journal text COLLATE "C" PRIMARY KEY, checkpoint bytea);
  CREATE TABLE spanward_records (
    journal text COLLATE "C" NOT NULL,
    seq bigint NOT NULL CHECK (seq >= 0),
    line text NOT NULL,
    PRIMARY KEY (journal, seq)
  );
  CREATE TABLE spanward_items (
    journal text COLLATE "C" NOT NULL,
    shelf text COLLATE "C" NOT NULL,
    name text COLLATE "C" NOT NULL,
    data bytea NOT NULL,
    PRIMARY KEY (journal, shelf, name)
  );
  CREATE OR REPLACE FUNCTION spanward_refuse() RETURNS trigger LANGUAGE plpgsql AS $refuse$ BEGIN
    RAISE EXCEPTION 'A journal is append-only: % on % is refused', TG_OP, TG_TABLE_NAME;
  END $refuse$;
  CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON spanward_records
    FOR EACH STATEMENT EXECUTE FUNCTION spanward_refuse();
END $create$`;

/** Creates the tables if they are missing and `create` is set, and validates their version. */
export async function prepareTables(database: Database, create: boolean): Promise<void> {
  const { name } = database;
  const [found] = await database.query("SELECT WHERE to_regclass('spanward_version') IS NOT NULL");
  if (!found?.length) {
    if (!create) throw createMissingJournalError(name);
    await database.query(
      "BEGIN ISOLATION LEVEL READ COMMITTED",
      `SELECT pg_advisory_xact_lock(${CREATION_LOCK})`,
      CREATE_TABLES,
      "COMMIT",
    );
  }
  const [versions] = await database.query("SELECT version FROM spanward_version");
  const version = Number(versions?.[0]?.version);
  if (version !== TABLES_VERSION) {
    throw new JournalError(
      "JOURNAL_UNKNOWN_VERSION",
      `The tables of ${name} are of version ${version}, and this release knows version ${TABLES_VERSION}. Upgrade spanward.`,
    );
  }
}
