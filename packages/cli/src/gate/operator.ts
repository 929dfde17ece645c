import { formatApprovalProgress } from "@spanward/common/approval-progress";
import { printJson, printList, printTable } from "@spanward/common/terminal";
import type { AgentView, CallView, GateMode } from "@spanward/gate";
import type { Command } from "commander";
import { createJournalOption, createJsonOption } from "../options.ts";
import { formatAmounts, formatBudget, printCall, printFields } from "./format.ts";
import {
  createOperatorKeyOption,
  type OperatorFlags,
  readSigner,
  withOperatorClient,
} from "./operator-client.ts";

const OPERATOR_COMMANDS = [
  { act: "approve", subject: "<id>", done: "Approved", description: "let a waiting call run, once" },
  {
    act: "reject",
    subject: "<id>",
    done: "Rejected",
    description: "refuse a waiting call, or take back an unused approval",
  },
  {
    act: "suspend",
    subject: "<agent>",
    done: "Suspended",
    description: "deny an agent's every call, in every process",
  },
  { act: "resume", subject: "<agent>", done: "Resumed", description: "lift a suspension" },
  { act: "stop", subject: "<order>", done: "Stopped", description: "deny every further call of an order" },
  {
    act: "release",
    subject: "<id>",
    done: "Released",
    description: "state that an allowed call had no effect, which refunds its spending",
  },
] as const;

export function addOperatorCommands(program: Command): void {
  program
    .command("pending")
    .description("list the calls that wait for a person")
    .addOption(createJournalOption())
    .addOption(createJsonOption())
    .action(async (options: OperatorFlags) => {
      printList(
        await withOperatorClient(options, (client) => client.pending()),
        options,
        "No call waits for approval.",
        (calls) => {
          for (const call of calls) {
            printCall(call);
            console.log();
          }
          console.log("Answer with: spanward approve|reject ID --operator-key FILE");
        },
      );
    });

  for (const { act, subject, done, description } of OPERATOR_COMMANDS) {
    program
      .command(`${act} ${subject}`)
      .description(description)
      .addOption(createJournalOption())
      .addOption(createOperatorKeyOption())
      .addOption(createJsonOption())
      .action(async (name: string, options: OperatorFlags & { operatorKey: string }) => {
        const signer = await readSigner(options);
        await withOperatorClient(options, async (client) => {
          const record = await client[act](name, signer);
          if (options.json) return printJson(record);
          const signature = `${record.id ?? record.agent}: signed at seq ${record.seq}, ${record.hash}`;
          const request = act === "approve" ? await client.getRequestSummary(name) : undefined;
          if (request?.status !== "pending") return console.log(`${done} ${signature}`);
          console.log(`Recorded your approval of ${signature}`);
          console.log(`The call has ${formatApprovalProgress(request)}, and still waits for another key.`);
        });
      });
  }

  program
    .command("status")
    .description("show each agent's documents in force and budgets, and the calls whose outcome is unknown")
    .addOption(createJournalOption())
    .addOption(createJsonOption())
    .action(async (options: OperatorFlags) => {
      const status = await withOperatorClient(options, async (client) => ({
        agents: await client.agents(),
        observers: await client.listObservers(),
        unknown: await client.listUnsettledCalls(),
      }));
      if (options.json) return printJson(status);
      if (status.agents.length + status.observers.length === 0)
        console.log("No gate has opened this journal yet.");
      for (const view of status.agents) printAgent(view, "enforce");
      for (const view of status.observers) printAgent(view, "observe");
      if (status.unknown.length > 0) printUnsettledCalls(status.unknown);
    });
}

function printAgent(
  { agent, suspension, passport, passportHash, mandates }: AgentView,
  mode: GateMode,
): void {
  const isObserving = mode === "observe";
  const hashLabel = isObserving ? "observed" : "in force";
  printFields(`${agent} ${passport.version}${isObserving ? " (observe mode)" : ""}`, {
    mode: isObserving
      ? "observe: such a gate runs every tool. These documents and budgets are not enforced."
      : undefined,
    state: suspension ? `suspended since ${suspension.since}` : "not suspended",
    passport: `${passport.risk} risk, valid until ${passport.valid_until}\n  ${hashLabel}: ${passportHash}`,
    mandates: mandates
      .flatMap(({ mandate, hash, budgets, ...entry }) => [
        `${mandate.id}, valid until ${mandate.valid_until}`,
        `  ${hashLabel}: ${hash}`,
        ...(entry.passportHash === passportHash ? [] : [`  with the passport ${entry.passportHash}`]),
        ...budgets.map((budget) => `  ${formatBudget(budget)}`),
      ])
      .join("\n"),
  });
}

const MAX_PRINTED_CALLS = 20;

function printUnsettledCalls(calls: CallView[]): void {
  console.log("\nAllowed, and still running or cut off by a crash:");
  printTable(
    ["ID", "ALLOWED AT", "AGENT", "ACTION", "SPENT", "OUTCOME"],
    calls
      .slice(0, MAX_PRINTED_CALLS)
      .map(({ id, at, agent, action = "", amounts, money }) => [
        id,
        at,
        agent,
        action,
        formatAmounts(amounts, money),
        "unknown",
      ]),
  );
  if (calls.length > MAX_PRINTED_CALLS)
    console.log(`and ${calls.length - MAX_PRINTED_CALLS} more; --json lists them`);
}
