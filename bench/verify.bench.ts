import { spawn } from "node:child_process";
import { once } from "node:events";
import { createWriteStream, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { fileURLToPath } from "node:url";
import { generateJournalText, WORKLOADS } from "@spanward/journal/testing/workload";
import { verifyJournal } from "spanward/journal";
import { printTable, runInterleaved } from "./harness.ts";
import { verifyWholeFile } from "./whole-file.mjs";

const CLI = fileURLToPath(new URL("../dist/cli.js", import.meta.url));
const WHOLE_FILE = fileURLToPath(new URL("whole-file.mjs", import.meta.url));
const PEAK_MEMORY = `data:text/javascript,let peak = 0;
  const sample = () => { peak = Math.max(peak, process.memoryUsage.rss()); };
  setInterval(sample, 10).unref(); process.on("exit", () => { sample(); console.error(peak); });`;

const directory = mkdtempSync(join(tmpdir(), "spanward-bench-"));
const file = join(directory, "journal.jsonl");

async function runVerifier(args: string[], input: Iterable<string> = []) {
  const child = spawn(process.execPath, args);
  const [stdout, stderr] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    pipeline(input, child.stdin),
    once(child, "close"),
  ]);
  const { ok, records } = JSON.parse(stdout);
  if (!ok) throw new Error(`A valid journal did not verify: ${stdout}`);
  return { records, stderr };
}

async function measureSpeed(): Promise<void> {
  const rows = [];
  const runs = [
    ["The gate's records", 30_000],
    ...Object.keys(WORKLOADS).map((shape) => [shape, 200_000]),
  ] as [keyof typeof WORKLOADS, number][];
  for (const [shape, records] of runs) {
    await pipeline(generateJournalText(records, WORKLOADS[shape]), createWriteStream(file));
    const rates = await runInterleaved(
      {
        whole: () => verifyWholeFile(file).records,
        library: async () => (await verifyJournal({ journal: file })).records,
        wholeCommand: async () => (await runVerifier([WHOLE_FILE, file])).records,
        command: async () => (await runVerifier([CLI, "verify", file, "--json"])).records,
      },
      records > 100_000 ? 1 : 3,
    );
    const formatRatio = (ours: number, theirs: number) => `${(ours / theirs).toFixed(1)}×`;
    const { whole, library, wholeCommand, command } = rates;
    rows.push([
      shape,
      records,
      whole,
      library,
      formatRatio(library, whole),
      wholeCommand,
      command,
      formatRatio(command, wholeCommand),
    ]);
  }
  printTable(
    "Verifying, records a second",
    [
      "Journal",
      "Records",
      "Whole file",
      "`verifyJournal`",
      "Ratio",
      "Whole file, as a script",
      "`spanward verify`",
      "Ratio",
    ],
    rows,
  );
}

async function measureMemory(): Promise<void> {
  const measurePeakMemory = async (path: string, input?: Iterable<string>) => {
    const { records, stderr } = await runVerifier(
      ["--import", PEAK_MEMORY, CLI, "verify", path, "--json"],
      input,
    );
    return [
      path === "-" ? "Standard input" : "A file",
      records,
      Math.max(...stderr.split("\n").map(Number)) / 1e6,
    ];
  };
  await pipeline(generateJournalText(1e6), createWriteStream(file));
  printTable(
    "Peak memory of `spanward verify`",
    ["From", "Records", "MB"],
    [await measurePeakMemory(file), await measurePeakMemory("-", generateJournalText(1e7))],
  );
}

try {
  await measureSpeed();
  await measureMemory();
} finally {
  rmSync(directory, { recursive: true });
}
