import type { Command } from "commander";
import { addDocumentCommands } from "../gate/documents.ts";
import { addInitCommands } from "../gate/init.ts";
import { addOperatorCommands } from "../gate/operator.ts";
import { addOrderCommands } from "../gate/orders.ts";
import { addPublishCommand } from "../gate/publish.ts";

export function addGateCommands(program: Command): void {
  addInitCommands(program);
  addDocumentCommands(program);
  addPublishCommand(program);
  addOperatorCommands(program);
  addOrderCommands(program);
}
