import { JournalError } from "../core/errors.ts";
import type { Source, Store, StoreOptions } from "../core/store.ts";

export const DEFAULT_LOCK_TIMEOUT_MS = 10_000;

/**
 * Whether `journal` is a PostgreSQL URL. Throws for any other URL, which could otherwise become a directory
 * path that contains a password.
 */
export function isDatabase(journal: string): boolean {
  if (typeof journal !== "string" || journal.trim() === "") {
    throw new JournalError("JOURNAL_INVALID_OPTION", "`journal` must be a directory or a postgres:// URL");
  }
  if (/^postgres(ql)?:\/\//i.test(journal)) return true;
  if (!/:\/\/|^postgres(ql)?:|\bpassword=/i.test(journal)) return false;
  throw new JournalError(
    "JOURNAL_INVALID_OPTION",
    "A journal's URL must start with postgres:// or postgresql://",
  );
}

export async function openStore(journal: string, options: StoreOptions): Promise<Store> {
  if (isDatabase(journal)) return (await import("../postgres/store.ts")).PostgresStore.open(journal, options);
  return (await import("../file/store.ts")).openFileStore(journal, options);
}

export async function openSource(journal: string): Promise<Source> {
  if (isDatabase(journal))
    return openStore(journal, { create: false, lockTimeoutMs: DEFAULT_LOCK_TIMEOUT_MS });
  return (await import("../file/source.ts")).openFileSource(journal);
}
