import { stat } from "node:fs/promises";
import { printJson } from "@spanward/common/terminal";
import type { Command } from "commander";
import { collectValues } from "../options.ts";
import { showProgress } from "../progress.ts";

const MIN_FINGERPRINT_KEY_LENGTH = 16;
const EXIT_CODE_FINDINGS = 2;

interface AuditFlags {
  ignore?: string[];
  pii?: boolean;
  json?: boolean;
}

export function addAuditCommand(program: Command): void {
  program
    .command("audit")
    .description("find the secrets in exported traces, and where each entered")
    .argument(
      "<files...>",
      "OTLP traces, logs or metrics as JSON or JSON Lines; Langfuse JSON, JSONL or CSV; any as .gz; - for standard input",
    )
    .option("--ignore <fingerprint>", "leave out this secret (repeatable)", collectValues)
    .option("--pii", "also report personal data, such as e-mail addresses, phone numbers, cards and names")
    .option("--json", "print the report as JSON")
    .addHelpText(
      "after",
      `
Exits 0 if there is no secret, 2 if there is one, and 1 if some input could not be read or is incomplete.
Set SPANWARD_FINGERPRINT_KEY to a private key to give passwords, too, the same fingerprint in every run.`,
    )
    .action(async (files: string[], { ignore = [], pii = false, json }: AuditFlags) => {
      const fingerprintKey = process.env.SPANWARD_FINGERPRINT_KEY || undefined;
      if (fingerprintKey && fingerprintKey.length < MIN_FINGERPRINT_KEY_LENGTH)
        throw new Error(
          `SPANWARD_FINGERPRINT_KEY must have at least ${MIN_FINGERPRINT_KEY_LENGTH} characters.`,
        );
      const { auditTraces } = await import("../audit/audit.ts");
      const { printReport } = await import("../audit/print.ts");
      const progress = showProgress("Auditing", await sumFileSizes(files));
      const options = { ignore, pii, fingerprintKey, env: process.env, onProgress: progress.update };
      const report = await auditTraces(files, options).finally(progress.clear);
      // Set before printing, because the process exits if the reader closes the pipe.
      process.exitCode = report.findings.length > 0 ? EXIT_CODE_FINDINGS : Number(!report.ok);
      if (json) printJson(report);
      else printReport(report);
    });
}

async function sumFileSizes(files: string[]): Promise<number> {
  const stats = await Promise.all(files.map((file) => stat(file).catch(() => undefined)));
  return stats.reduce((total, file) => total + (file?.size ?? 0), 0);
}
