import { printList, printTable } from "@spanward/common/terminal";
import type { Command } from "commander";
import { createJournalOption, createJsonOption } from "../options.ts";
import { formatAmounts } from "./format.ts";
import { type OperatorFlags, withOperatorClient } from "./operator-client.ts";

export function addOrderCommands(program: Command): void {
  program
    .command("orders")
    .description("list orders, newest first")
    .option("--tenant <name>", "only this tenant's")
    .option("--open", "only those that are open")
    .addOption(createJournalOption())
    .addOption(createJsonOption())
    .action(async (options: OperatorFlags & { tenant?: string; open?: boolean }) => {
      const orders = await withOperatorClient(options, async (client) => {
        const tenant = options.tenant && client.journal.digest("tenant", options.tenant);
        return (await client.orders()).filter(
          ({ tenantDigest, status }) =>
            (!tenant || tenantDigest === tenant) && (!options.open || status === "open"),
        );
      });
      printList(orders, options, "There are no such orders.", () =>
        printTable(
          ["ID", "CREATED", "AGENT", "STATUS", "SPENT"],
          orders.map(({ id, createdAt, agent, status, spent }) => [
            id,
            createdAt,
            agent,
            status,
            formatAmounts(spent),
          ]),
        ),
      );
    });
}
