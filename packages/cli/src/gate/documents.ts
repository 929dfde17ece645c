import { printJson, printList, printTable } from "@spanward/common/terminal";
import { escapeControlCharacters } from "@spanward/common/text";
import { type Command, InvalidArgumentError } from "commander";
import { createJournalOption, createJsonOption } from "../options.ts";
import { type OperatorFlags, withOperatorClient } from "./operator-client.ts";

/**
 * Parses `--at`. A date without a time means the end of that UTC day, to include passports published during it.
 */
function parseTimestamp(text: string): Date {
  const [, day, time = "T23:59:59.999Z"] =
    /^(\d{4}-\d\d-\d\d)(T[\d:.]+(?:Z|[+-]\d\d:\d\d))?$/.exec(text) ?? [];
  const timestamp = new Date(`${day}${time}`);
  if (Number.isNaN(timestamp.getTime()))
    throw new InvalidArgumentError("Write 2027-03-01, or 2027-03-01T09:30:00Z with its zone.");
  return timestamp;
}

export function addDocumentCommands(program: Command): void {
  program
    .command("validate")
    .description("check a passport and a mandate as the gate would, and print their hashes")
    .argument("[passport]", "a JSON or YAML file", "passport.json")
    .argument("[mandate]", "a JSON or YAML file", "mandate.json")
    .addOption(createJsonOption())
    .action(async (passport: string, mandate: string, { json }: { json?: boolean }) => {
      const { checkDocuments } = await import("@spanward/gate/documents/policy");
      const checked = await checkDocuments({ passport, mandate });
      if (json) return printJson(checked);
      for (const warning of checked.warnings) console.error(escapeControlCharacters(`warning: ${warning}`));
      console.log(`The documents of ${checked.agent} are well formed and agree.`);
      console.log(
        `passport  ${checked.passport.hash}\nmandate   ${checked.mandate.hash}\nactions   ${checked.actions.join(", ")}`,
      );
    });

  program
    .command("passports")
    .description("list the archived passports, or look one up by version or date")
    .argument("[agent]", "only this agent's")
    .option("--version <version>", "only this version")
    .option(
      "--at <time>",
      "only what was in force at this time, or at the end of this UTC date",
      parseTimestamp,
    )
    .addOption(createJournalOption())
    .addOption(createJsonOption())
    .action(async (agent: string | undefined, options: OperatorFlags & { version?: string; at?: Date }) => {
      const { version, at } = options;
      const passports = await withOperatorClient(options, (client) =>
        client.passports({ agent, version, at }),
      );
      printList(passports, options, "No archived passport matches.", () => {
        printTable(
          ["AGENT", "VERSION", "IN FORCE FROM", "UNTIL", "HASH"],
          passports.map((entry) => [
            entry.agent,
            entry.version,
            entry.since,
            entry.until ?? "now",
            entry.hash,
          ]),
        );
        if (version || at) for (const { passport } of passports) printJson(passport);
      });
      if (passports.length === 0 && (agent || version || at)) process.exitCode = 1;
    });
}
