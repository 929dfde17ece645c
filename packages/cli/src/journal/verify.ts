import { readFile } from "node:fs/promises";
import { colorize, printJson } from "@spanward/common/terminal";
import { escapeControlCharacters } from "@spanward/common/text";
import type { Verification } from "@spanward/journal";
import type { Command } from "commander";
import { collectValues } from "../options.ts";
import { type Progress, showProgress } from "../progress.ts";

interface VerifyFlags {
  key?: string;
  checkpoint?: string;
  anchor?: string[];
  witness?: string[];
  replay?: boolean;
  operator?: string[];
  json?: boolean;
}

const VERDICTS = {
  holds: { exitCode: 0, color: "green", title: "The journal holds" },
  unchecked: { exitCode: 1, color: "yellow", title: "Could not check" },
  broken: { exitCode: 2, color: "red", title: "The journal is broken" },
} as const;

export function addVerifyCommand(program: Command): void {
  program
    .command("verify")
    .description("check a journal; exits 0 if it holds, 2 if it is broken, 1 if it could not be checked")
    .argument("<path>", "a file, a directory, a postgres:// URL, or - for standard input")
    .option(
      "--key <public key>",
      "the journal's key, as `export` prints it; a checkpoint must cover every record",
    )
    .option("--checkpoint <file>", "a checkpoint kept elsewhere, in place of the one with the journal")
    .option("--anchor <hash>", "a record's hash that was kept elsewhere (repeatable)", collectValues)
    .option(
      "--witness <file>",
      "an OTLP/JSON or Langfuse export, or a mirror journal (repeatable)",
      collectValues,
    )
    .option("--replay", "decide every call again, and check the operators' signatures")
    .option(
      "--operator <public key>",
      "with --replay, an operator whom you trust (repeatable)",
      collectValues,
    )
    .option("--json", "print the result as JSON")
    .action(async (path: string, flags: VerifyFlags) => {
      const result = await runVerification(path, flags).catch((error) => {
        if (flags.json) return toVerification(error);
        throw error;
      });
      process.exitCode = VERDICTS[result.verdict].exitCode;
      if (flags.json) printJson(result);
      else printVerification(result);
    });
}

async function runVerification(path: string, flags: VerifyFlags): Promise<Verification> {
  if (flags.operator && !flags.replay) throw new Error("--operator has no effect without --replay");
  const { verifyJournal } = await import("@spanward/journal/verify/index");
  let progress: Progress | undefined;
  return verifyJournal({
    journal: path,
    key: flags.key,
    checkpoint: flags.checkpoint === undefined ? undefined : await readFile(flags.checkpoint, "utf8"),
    anchors: flags.anchor,
    witnesses: flags.witness && (await import("./witnesses.ts")).readWitnesses(flags.witness),
    inspector: flags.replay
      ? (await import("@spanward/gate/replay")).replayInspector({ operators: flags.operator })
      : undefined,
    onProgress(doneBytes, totalBytes) {
      progress ??= showProgress("Verifying", totalBytes);
      progress.update(doneBytes);
    },
  }).finally(() => progress?.clear());
}

/** Converts an error that prevented verification, so that `--json` always prints a `Verification`. */
const toVerification = ({ code = "FAILED", message }: NodeJS.ErrnoException): Verification => ({
  ok: false,
  verdict: "unchecked",
  records: 0,
  head: null,
  journal: null,
  problem: { code, line: null, seq: null, message },
  proved: [],
  notProved: ["anything"],
});

function printVerification({
  verdict,
  records,
  head,
  journal,
  problem,
  proved,
  notProved,
}: Verification): void {
  const { color, title } = VERDICTS[verdict];
  const location = problem?.line ? ` at line ${problem.line}, seq ${problem.seq}` : "";
  const size = `${records} record${records === 1 ? "" : "s"}`;
  const lines = problem ? [problem.message] : [...(journal ? [`id    ${journal}`] : []), `head  ${head}`];
  console.log(
    colorize(["bold", color], problem ? `${title}${location} (${problem.code})` : `${title}: ${size}`),
  );
  for (const line of lines) console.log(`  ${escapeControlCharacters(line)}`);
  for (const [heading, claims] of [
    ["Proved:", proved],
    ["Not proved:", notProved],
  ] as const) {
    if (claims.length > 0) console.log(`\n${colorize("bold", heading)}`);
    for (const claim of claims) console.log(`  - ${escapeControlCharacters(claim)}`);
  }
}
