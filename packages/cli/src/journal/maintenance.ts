import { printJson } from "@spanward/common/terminal";
import { formatNumber } from "@spanward/common/text";
import type { Seal } from "@spanward/journal";
import type { Command } from "commander";
import { printFields } from "../gate/format.ts";
import { createJournalOption } from "../options.ts";

type JournalModule = typeof import("@spanward/journal");

export function addMaintenanceCommands(program: Command): void {
  /** Adds the command `name`, which calls `runOperation` and prints the resulting checkpoint under `title`. */
  function addCheckpointCommand<Flags>(
    name: string,
    title: string,
    runOperation: (library: JournalModule, flags: Flags & { journal: string }) => Promise<Seal>,
  ) {
    return program
      .command(name)
      .addOption(createJournalOption())
      .option("--json", "print { key, records, head }")
      .action(async (flags: Flags & { journal: string; json?: boolean }) => {
        const checkpoint = await runOperation(await import("@spanward/journal"), flags);
        if (flags.json) printJson(checkpoint);
        else
          printFields(title, {
            records: formatNumber(checkpoint.records),
            head: checkpoint.head,
            key: checkpoint.key,
          });
      });
  }

  addCheckpointCommand<{ out: string }>(
    "export",
    "Exported. Give the auditor the key by another way than the directory.",
    (library, flags) => library.exportJournal(flags),
  )
    .description("write a sealed copy of the journal for an auditor, with no private key")
    .requiredOption("--out <directory>", "a directory that is empty or not yet there");

  addCheckpointCommand(
    "checkpoint",
    "Signed. Keep the head elsewhere, and give it to `verify --anchor` later.",
    (library, flags) => library.sealJournal(flags),
  ).description("sign the journal's head now, and print it with the journal's public key");

  addCheckpointCommand(
    "rotate-key",
    "Rotated. Earlier keys still verify the exports made with them.",
    (library, flags) => library.rotateJournalKey(flags),
  ).description("hand the signing of checkpoints over to a new key");

  addCheckpointCommand<{ to: string }>(
    "move",
    "Moved. Start the writers again with the URL and SPANWARD_JOURNAL_SECRET.",
    (library, flags) => library.moveJournal(flags),
  )
    .description("move a journal from its directory into PostgreSQL, and retire the directory")
    .requiredOption("--to <URL>", "a postgres:// URL at which there is no journal yet");

  addCheckpointCommand("reseal", "Sealed as it stands, and the journal records that.", (library, flags) =>
    library.resealJournal(flags),
  )
    .description("go on with a journal whose checkpoint or end was lost")
    .requiredOption("--accept-loss", "confirm that what any lost records spent or used up is forgotten");
}
