import { printList, printTable } from "@spanward/common/terminal";
import type { Command } from "commander";
import { createJournalOption, createJsonOption } from "../options.ts";

export function addToolsCommand(program: Command): void {
  program
    .command("tools")
    .description("list the tools that a journal has seen, and how often each ran with no decision")
    .addOption(createJournalOption())
    .addOption(createJsonOption())
    .action(async (options: { journal: string; json?: boolean }) => {
      const { listTools } = await import("@spanward/instrumentation/exporter/tools");
      printList(
        await listTools({ journal: options.journal }),
        options,
        "No tool calls are recorded yet.",
        (tools) =>
          printTable(
            ["TOOL", "UNGATED", "ALLOWED", "DENIED", "AWAITED", "LAST SEEN"],
            tools.map((use) =>
              [use.tool, use.ungated, use.allowed, use.denied, use.awaited, use.last].map(String),
            ),
          ),
      );
    });
}
