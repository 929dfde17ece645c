import { mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { createDocuments } from "./documents.ts";
import { computeMedian, printTable } from "./harness.ts";

const GATEWAY = join(import.meta.dirname, "../packages/gateway/dist/cli.js");
const SERVER = createRequire(GATEWAY).resolve("@modelcontextprotocol/server-filesystem/dist/index.js");
const WARM_UP_COUNT = 300;
const SAMPLE_COUNT = 1000;

const root = realpathSync(mkdtempSync(join(tmpdir(), "spanward-bench-")));
const gatewayArgs = [GATEWAY, "mcp", "--journal", join(root, "journal"), "--create"];
for (const [name, document] of Object.entries(createDocuments({ read_text_file: {} }, []))) {
  writeFileSync(join(root, `${name}.json`), JSON.stringify(document));
  gatewayArgs.push(`--${name}`, join(root, `${name}.json`));
}

async function connectClient(args: string[]): Promise<Client> {
  const client = new Client({ name: "bench", version: "1" });
  await client.connect(new StdioClientTransport({ command: process.execPath, args, stderr: "ignore" }));
  return client;
}

const clients = [
  await connectClient([SERVER, root]),
  await connectClient([...gatewayArgs, "--", process.execPath, SERVER, root]),
];

type Operation = (client: Client) => Promise<unknown>;

/** Returns a function that rewrites a file before each sample, so that no cache of the masker applies. */
function prepareFileReads(byteCount: number): (index: number) => Operation {
  const path = join(root, "orders.txt");
  return (index) => {
    let text = "";
    while (text.length < byteCount)
      text += `Order ${index}-${text.length} was shipped to the customer on Monday.\n`;
    writeFileSync(path, text);
    return async (client) => {
      const result = await client.callTool({ name: "read_text_file", arguments: { path } });
      if (result.isError) throw new Error(JSON.stringify(result));
    };
  };
}

/** Returns the latencies of each client in milliseconds. The clients alternate, so they share any noise. */
async function measureLatencies(prepare: (index: number) => Operation): Promise<number[][]> {
  const series = clients.map((client) => ({ client, latencies: [] as number[] }));
  for (let index = 0; index < WARM_UP_COUNT + SAMPLE_COUNT; index++) {
    const runOperation = prepare(index);
    for (const { client, latencies } of series) {
      const start = performance.now();
      await runOperation(client);
      if (index >= WARM_UP_COUNT) latencies.push(performance.now() - start);
    }
  }
  return series.map(({ latencies }) => latencies);
}

const computeP99 = (values: number[]): number =>
  values.toSorted((a, b) => a - b)[Math.floor(values.length * 0.99)] ?? Number.NaN;

const workloads: Record<string, (index: number) => Operation> = {
  "`ping`: no decision": () => (client) => client.ping(),
  "`read_text_file`, 0.5 KB": prepareFileReads(500),
  "`read_text_file`, 16 KB": prepareFileReads(16_000),
};

try {
  const rows = [];
  for (const [name, prepare] of Object.entries(workloads)) {
    const [direct = [], proxied = []] = await measureLatencies(prepare);
    const [directMedian, proxiedMedian] = [computeMedian(direct), computeMedian(proxied)];
    rows.push([
      name,
      directMedian,
      proxiedMedian,
      proxiedMedian - directMedian,
      computeP99(direct),
      computeP99(proxied),
    ]);
  }
  printTable(
    "The filesystem server over stdio, milliseconds per request",
    ["Request", "Direct, median", "Proxy, median", "Added", "Direct, p99", "Proxy, p99"],
    rows,
  );
} finally {
  await Promise.all(clients.map((client) => client.close()));
  rmSync(root, { recursive: true });
}
