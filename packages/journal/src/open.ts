import type { Journal, OpenJournalOptions } from "./core/types.ts";
import type { MoveOptions } from "./maintenance/move.ts";
import type { Seal } from "./maintenance/session.ts";

/** Opens a journal for writing. The writer, its schema and its store load on first use. */
export async function openJournal<State = undefined>(
  options: OpenJournalOptions<State>,
): Promise<Journal<State>> {
  const { openAndCheckpoint } = await import("./writer/open.ts");
  return openAndCheckpoint(options);
}

/** Moves a journal from a directory to PostgreSQL in one transaction. Writers of the directory then fail. */
export async function moveJournal(options: MoveOptions): Promise<Seal> {
  return (await import("./maintenance/move.ts")).moveToDatabase(options);
}
