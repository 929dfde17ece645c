#!/usr/bin/env node
import { escapeLines, reportFailure } from "@spanward/common/terminal";
import { Command, Option } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { DEFAULTS } from "../defaults.ts";
import { addPeopleCommands } from "../operator/cli.ts";
import { addMcpCommand } from "./mcp.ts";
import { addServeCommand } from "./serve.ts";
import { addTokenCommands } from "./token.ts";

const program = new Command("spanward-server")
  .description("Serves a journal: the panel and Telegram for people, a JSON API and MCP for programs.")
  .version(manifest.version)
  .configureHelp({ showGlobalOptions: true })
  // Commander echoes an unknown option, which may contain the database password.
  .configureOutput({
    outputError: (text, write) => write(escapeLines(text.replace(/(postgres\w*:\/\/).*/gi, "$1…"))),
  })
  .showHelpAfterError("(add --help for the options)")
  .addOption(
    new Option("--journal <directory or URL>", "the journal's directory, or its postgres:// URL")
      .env("SPANWARD_JOURNAL")
      .default(DEFAULTS.journal),
  )
  .addOption(
    new Option("--data <directory>", "stores tokens and people; the agent must have no access to it")
      .env("SPANWARD_SERVER_DATA")
      .default(DEFAULTS.data),
  );

// Imported on demand, so that --help and --version do not load the masker.
program.hook("preAction", async () => (await import("../log.ts")).validateMaskingPolicy());

addServeCommand(program);
addTokenCommands(program);
addPeopleCommands(program);
addMcpCommand(program);

program
  .command("openapi")
  .description("print the JSON API's OpenAPI document")
  .action(async () => {
    const { buildOpenApiDocument } = await import("../api/openapi.ts");
    console.log(JSON.stringify(buildOpenApiDocument(), null, 2));
  });

program.parseAsync().catch(reportFailure);
