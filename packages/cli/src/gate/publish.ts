import { printJson } from "@spanward/common/terminal";
import { type Command, Option } from "commander";
import { createJournalOption, createJsonOption } from "../options.ts";
import type { OperatorFlags } from "./operator-client.ts";

interface PublishFlags extends OperatorFlags {
  passport: string;
  mandate: string;
}

export function addPublishCommand(program: Command): void {
  program
    .command("publish")
    .description("put a passport and a mandate in force now; also the only way back to older ones")
    .argument("[passport]", "the same as --passport")
    .argument("[mandate]", "the same as --mandate")
    .addOption(new Option("--passport <file>", "a JSON or YAML file").default("passport.json"))
    .addOption(new Option("--mandate <file>", "a JSON or YAML file").default("mandate.json"))
    .addOption(createJournalOption())
    .addOption(createJsonOption())
    .action(async (passport: string | undefined, mandate: string | undefined, flags: PublishFlags) => {
      const { publishDocuments } = await import("@spanward/gate/publish");
      const publication = await publishDocuments({
        passport: passport ?? flags.passport,
        mandate: mandate ?? flags.mandate,
        journal: flags.journal,
      });
      if (flags.json) return printJson(publication);
      const { agent, mandateId, changed } = publication;
      console.log(
        `These documents of ${agent} are ${changed ? "now" : "already"} in force for ${mandateId}.`,
      );
      console.log(`passport  ${publication.passport}\nmandate   ${publication.mandate}`);
    });
}
