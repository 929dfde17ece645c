import type { Command } from "commander";
import type { GateMode } from "spanward/gate";
import { ServerError } from "../errors.ts";
import { rethrowWithCliHint } from "./documents.ts";
import { createModeOption, createRateLimitOption, type GlobalFlags } from "./flags.ts";
import { stopOnSignal } from "./signals.ts";

export function addMcpCommand(program: Command): void {
  program
    .command("mcp")
    .description("serve MCP on standard input and output, as the token in SPANWARD_TOKEN")
    .addOption(createRateLimitOption())
    .addOption(createModeOption())
    .action((_, command: Command) => serveMcp(command.optsWithGlobals()).catch(rethrowWithCliHint));
}

async function serveMcp(flags: GlobalFlags & { rateLimit: number; mode: GateMode }): Promise<void> {
  const token = process.env.SPANWARD_TOKEN?.trim();
  if (!token)
    throw new ServerError("TOKEN_MISSING", "Set SPANWARD_TOKEN. `spanward-server token add` makes one.");
  const { serveOverStdio } = await import("../mcp/stdio.ts");
  process.stdin.once("end", stopOnSignal(await serveOverStdio(token, flags)));
}
