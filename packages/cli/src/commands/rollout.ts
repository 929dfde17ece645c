import { printJson } from "@spanward/common/terminal";
import type { Command } from "commander";
import { collectValues, createJsonOption } from "../options.ts";
import type { DraftFlags } from "../rollout/draft.ts";
import { isFields, unwrapJson } from "../traces/record.ts";

const EXIT_CODE_MISMATCH = 2;
const TRACES_HELP = "OTLP or Langfuse exports, as for `spanward audit`; - for standard input";

interface TestFlags {
  mandate?: string;
  passport?: string;
  out?: string;
  json?: boolean;
}

interface BacktestFlags {
  mandate: string;
  passport?: string;
  baseline?: string;
  tenant?: string;
  context?: string;
  check?: boolean;
  json?: boolean;
}

export function addRolloutCommands(program: Command): void {
  program
    .command("draft")
    .description("print a commented mandate for the tool calls in exported traces")
    .argument("<traces...>", TRACES_HELP)
    .option("--passport <file>", "the agent's passport (default: passport.json or .yaml, if it is here)")
    .option("--agent <name>", "the agent's name (default: the passport's)")
    .option(
      "--operator <public key>",
      "who may approve (repeatable; default: the operators of mandate.json or .yaml, if it is here)",
      collectValues,
    )
    .action(async (files: string[], flags: DraftFlags) => {
      const { draftFromTraces } = await import("../rollout/draft.ts");
      process.stdout.write(await draftFromTraces(files, flags));
    });

  program
    .command("test")
    .description("check a mandate against a file of calls and their expected verdicts")
    .argument("<cases>", "a YAML or JSON file")
    .option("--mandate <file>", "the mandate (default: the one that the cases file names)")
    .option("--passport <file>", "the passport (default: the one that the cases file names, if any)")
    .option("--out <directory>", "keep the journal in this new directory, for `spanward verify --replay`")
    .addOption(createJsonOption())
    .addHelpText("after", "\nExits 0 if every case passes, 2 if one fails, and 1 if a file is not valid.")
    .action(async (path: string, { mandate, passport, out, json }: TestFlags) => {
      const { runCases } = await import("@spanward/gate/rollout");
      const { printCaseReport } = await import("../rollout/print.ts");
      const report = await runCases(path, { mandate, passport, outputDirectory: out });
      if (!report.ok) process.exitCode = EXIT_CODE_MISMATCH;
      if (json) printJson(report);
      else printCaseReport(report);
    });

  program
    .command("backtest")
    .description("list the calls in exported traces that a mandate would decide differently")
    .argument("<traces...>", TRACES_HELP)
    .requiredOption("--mandate <file>", "the mandate to try")
    .option("--passport <file>", "the passport (default: one that prohibits nothing)")
    .option(
      "--baseline <file>",
      "the mandate under which the calls were recorded; more calls can then be judged",
    )
    .option("--tenant <name>", "the tenant to assume for a call that has none recorded")
    .option("--context <JSON>", "the context to assume for the fields that a call has not recorded")
    .option("--check", "exit 2 if a call is decided differently or cannot be judged")
    .addOption(createJsonOption())
    .action(async (files: string[], { check, json, context: contextText, ...options }: BacktestFlags) => {
      const context = unwrapJson(contextText);
      if (context !== undefined && !isFields(context))
        throw new Error('--context must be a JSON object, such as {"tier":"free"}.');
      const { backtestCalls } = await import("@spanward/gate/rollout");
      const { readToolCalls } = await import("../rollout/tool-calls.ts");
      const { printBacktestReport } = await import("../rollout/print.ts");
      const report = await backtestCalls(await readToolCalls(files), { ...options, context });
      if (check && report.unchanged < report.calls) process.exitCode = EXIT_CODE_MISMATCH;
      if (json) printJson(report);
      else printBacktestReport(report);
    });
}
