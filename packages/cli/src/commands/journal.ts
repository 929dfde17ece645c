import type { Command } from "commander";
import { addLogCommand } from "../journal/log.ts";
import { addMaintenanceCommands } from "../journal/maintenance.ts";
import { addVerifyCommand } from "../journal/verify.ts";

export function addJournalCommands(program: Command): void {
  addVerifyCommand(program);
  addLogCommand(program);
  addMaintenanceCommands(program);
}
