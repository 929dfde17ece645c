import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { repositoryRoot } from "@spanward/testing/processes";
import { createRandomText, createStripeKey } from "@spanward/testing/secrets";
import {
  insertSecrets,
  readTraceTemplate,
  TRACES,
  toCsv,
  toJsonLines,
  toLangfuseRows,
} from "@spanward/testing/traces";
import { printTable, runInterleaved } from "./harness.ts";

const COPIES = 700;

/** The recorded agent runs, many times over, each with its own ids and words. */
function createTraces(leakInterval: number): string[] {
  const templates = TRACES.map(readTraceTemplate);
  return Array.from({ length: COPIES }, (_, copy) =>
    templates.map((text) =>
      insertSecrets(text, (where) =>
        copy % leakInterval === 0 ? createStripeKey(where + (copy % 7)) : "[REDACTED:secret]",
      )
        .replaceAll("cus_FAKE123", `cus_${createRandomText(`${copy}`, 14)}`)
        .replace(/(?<="traceId":")\w{8}/g, copy.toString(16).padStart(8, "0")),
    ),
  ).flat();
}

const traces = createTraces(20);
const rows = traces.flatMap(toLangfuseRows);
const files = {
  "OTLP JSON Lines, 1 run in 20 leaks": () => traces.join(""),
  "OTLP JSON Lines, every run leaks": () => createTraces(1).join(""),
  "OTLP, one document": () =>
    JSON.stringify({ resourceSpans: traces.flatMap((run) => JSON.parse(run).resourceSpans) }),
  "Langfuse JSONL": () => toJsonLines(rows),
  "Langfuse CSV": () => toCsv(rows),
};

const directory = mkdtempSync(join(tmpdir(), "spanward-"));
const path = join(directory, "traces");
const results = [];
for (const [name, content] of Object.entries(files)) {
  writeFileSync(path, content());
  const megabytes = statSync(path).size / 1e6;
  const createCommand = (args: string[], status: number) => () => {
    const run = spawnSync(process.execPath, args, { stdio: ["ignore", "ignore", "inherit"] });
    if (run.status !== status) throw new Error(`${name}: exit ${run.status}`);
    return megabytes;
  };
  const parseOnly =
    "for (const line of fs.readFileSync(process.argv[1], 'utf8').trim().split('\\n')) JSON.parse(line)";
  const { audit, parse } = await runInterleaved(
    {
      audit: createCommand([`${repositoryRoot}dist/cli.js`, "audit", path, "--json"], 2),
      ...(!name.endsWith("CSV") && { parse: createCommand(["-e", parseOnly, path], 0) }),
    },
    3,
  );
  results.push([name, megabytes, audit, parse ?? "", parse ? audit / parse : ""]);
}
rmSync(directory, { recursive: true });
printTable(
  "spanward audit, start-up included",
  ["Input", "MB", "Audit, MB/s", "JSON.parse alone, MB/s", "Ratio"],
  results,
);
