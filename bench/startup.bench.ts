import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import manifest from "../package.json" with { type: "json" };
import { computeMedian, printTable, runInterleaved } from "./harness.ts";

const runNode = (args: string[], cwd = import.meta.dirname) =>
  execFileSync(process.execPath, args, { cwd, input: "", encoding: "utf8" });

/** The subpaths that load a peer, which an app that uses them has loaded anyway. */
const PEERS: Record<string, string> = {
  langfuse: "@langfuse/otel",
  "langfuse-v3": "langfuse",
  ai: "ai",
  langchain: "@langchain/core/tools",
  "openai-agents": "@openai/agents",
  mcp: "@modelcontextprotocol/sdk/server/mcp.js",
};

function measureImportMs(subpath: string): number {
  const script = `
    await import("${PEERS[subpath.slice(2)] ?? "@opentelemetry/api"}");
    const start = performance.now();
    await import("spanward${subpath.slice(1)}");
    console.log(performance.now() - start);`;
  return computeMedian(
    Array.from({ length: 5 }, () => Number(runNode(["--input-type=module", "-e", script]))),
  );
}

const subpaths = Object.keys(manifest.exports).filter((path) => !/register|schemas|package/.test(path));
printTable(
  "Import time, with the subpath's peer loaded already",
  ["Subpath", "ms"],
  subpaths.map((path) => [`\`spanward${path.slice(1)}\``, measureImportMs(path)]),
);

const project = mkdtempSync(join(tmpdir(), "spanward-bench-"));
const cli = join(import.meta.dirname, "../dist/cli.js");
try {
  runNode([cli, "init", "--agent", "bench", "--operator-key", "operator.pem"], project);
  const commands = [
    "--help",
    "mask",
    "verify .spanward",
    "verify .spanward --replay",
    "log",
    "validate",
    "pending",
    "suspend bench --operator-key operator.pem",
  ];
  const createRun = (args: string[]) => () => {
    runNode(args, project);
    return 1;
  };
  const rates = await runInterleaved({
    "`node -e 0`": createRun(["-e", "0"]),
    ...Object.fromEntries(
      commands.map((command) => [
        `\`spanward ${command.split(" bench")[0]}\``,
        createRun([cli, ...command.split(" ")]),
      ]),
    ),
  });
  printTable(
    "Commands on a new project, start-up included",
    ["Command", "ms"],
    Object.entries(rates).map(([name, rate]) => [name, 1000 / rate]),
  );
} finally {
  rmSync(project, { recursive: true });
}
