#!/usr/bin/env node
import { escapeLines, reportFailure } from "@spanward/common/terminal";
import { Command } from "commander";
import manifest from "../package.json" with { type: "json" };
import { addMcpCommand } from "./mcp/command.ts";
import { addOtlpCommand } from "./otlp/command.ts";

const program = new Command("spanward-gateway")
  .description("Masks the telemetry and gates the MCP tools of agents in any language.")
  .version(manifest.version)
  .enablePositionalOptions()
  // Commander echoes an unknown option, whose value may be a URL with a password or a key.
  .configureOutput({
    outputError: (text, write) => write(escapeLines(text.replace(/(unknown option '[^=]*)=.*/, "$1'"))),
  })
  .showHelpAfterError("(add --help for the options)");

// Each `command.ts` declares only options, and imports its implementation in its action.
addMcpCommand(program);
addOtlpCommand(program);

program.parseAsync().catch(reportFailure);
