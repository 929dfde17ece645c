#!/usr/bin/env node
import { escapeLines, reportFailure } from "@spanward/common/terminal";
import { Command } from "commander";
import manifest from "../../../package.json" with { type: "json" };
import { addAuditCommand } from "./commands/audit.ts";
import { addGateCommands } from "./commands/gate.ts";
import { addJournalCommands } from "./commands/journal.ts";
import { addMaskCommand } from "./commands/mask.ts";
import { addRolloutCommands } from "./commands/rollout.ts";
import { addToolsCommand } from "./commands/tools.ts";

const program = new Command("spanward")
  .description("Masks secrets, gates an agent's tool calls and verifies its journal.")
  .version(manifest.version)
  // Leaves `--version` after a command to that command.
  .enablePositionalOptions()
  // Commander echoes an unknown option, whose value may be a URL with a password.
  .configureOutput({
    outputError: (text, write) => write(escapeLines(text.replace(/(postgres\w*:\/\/).*/gi, "$1…"))),
  })
  .showHelpAfterError("(add --help for the options)");

addGateCommands(program);
addJournalCommands(program);
addRolloutCommands(program);
addToolsCommand(program);
addMaskCommand(program);
addAuditCommand(program);

// EPIPE is not an error: a reader such as `head` may close the pipe early.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") reportFailure(error);
  process.exit();
});

program.parseAsync().catch(reportFailure);
