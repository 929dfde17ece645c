import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { createGate } from "spanward/gate";
import { createDocuments } from "./documents.ts";
import { type Implementation, printTable, runInterleaved } from "./harness.ts";

const PACKAGE = join(import.meta.dirname, "../packages/server");
const COMMAND = join(PACKAGE, "dist/cli.js");
const ROUND_MS = 300;

const EMPTY_ROUTE = `
  import { serve } from "@hono/node-server";
  import { Hono } from "hono";
  const app = new Hono().post("/", (c) => c.json({ decision: "allow" }));
  serve({ fetch: app.fetch, hostname: "127.0.0.1", port: 0 }, ({ port }) => console.log(":" + port));`;

const documents = createDocuments({ hold: { spends: { cents: "/amount" } } }, [
  { meter: "cents", max: 1e15, per: "day", each: "tenant" },
]);
const createCall = (note = "") => ({
  action: "hold",
  args: { amount: 4200, note },
  idempotencyKey: randomUUID(),
});
const createToolCall = () => ({
  jsonrpc: "2.0",
  id: 1,
  method: "tools/call",
  params: { name: "decide", arguments: createCall() },
});

const root = mkdtempSync(join(tmpdir(), "spanward-bench-"));
const children = new Set<ChildProcess>();

function spawnNode(args: string[], cwd: string, env = {}) {
  const child = spawn(process.execPath, args, { cwd, env, stdio: ["pipe", "pipe", "inherit"] });
  children.add(child.on("exit", () => children.delete(child)));
  return child;
}

async function readPort(child: ReturnType<typeof spawnNode>): Promise<number> {
  const [output] = await once(child.stdout, "data");
  return Number(/:(\d+)\n/.exec(String(output))?.[1]);
}

/** A server on a journal of `records` real decisions, and a token for it. */
async function startApi(records: number) {
  const cwd = join(root, String(records));
  mkdirSync(cwd);
  const gate = await createGate({ ...documents, journal: join(cwd, ".spanward"), create: true });
  const decide = () => gate.decide({ action: "hold", args: { amount: 1 }, tenant: "acme" });
  let middle = "";
  for (let done = 0; done < records; done += 1000) {
    if (done === records / 2) middle = new Date().toISOString();
    await Promise.all(Array.from({ length: 1000 }, decide));
  }
  await gate.close();
  const args = [COMMAND, "token", "add", "--tenant", "acme", "--json"];
  const { token } = JSON.parse(execFileSync(process.execPath, args, { cwd, encoding: "utf8" }));
  const port = await readPort(
    spawnNode([COMMAND, "--only", "api", "--port", "0", "--rate-limit", "1000000000"], cwd),
  );
  return { cwd, token, port, records, middle };
}

/** Keeps `connections` requests in flight for a round. On bare sockets, so that the client uses little CPU. */
function createHttpLoad(
  { port, token = "" }: { port: number; token?: string },
  target: string,
  { connections = 1, body = (): object | undefined => undefined, expected = '"allow"' },
): Implementation {
  const head = `${target} HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer ${token}\r\nContent-Type: application/json\r\nAccept: application/json, text/event-stream\r\n`;
  return async () => {
    const deadline = performance.now() + ROUND_MS;
    let responseCount = 0;
    const sockets = Array.from({ length: connections }, () => {
      const socket = connect(port, "127.0.0.1").setEncoding("latin1");
      const send = () => {
        const text = JSON.stringify(body()) ?? "";
        socket.write(`${head}Content-Length: ${text.length}\r\n\r\n${text}`);
      };
      let response = "";
      let length = Number.POSITIVE_INFINITY;
      socket.on("data", (chunk) => {
        if (response === "")
          length = chunk.indexOf("\r\n\r\n") + 4 + Number(/content-length: (\d+)/i.exec(chunk)?.[1]);
        response += chunk;
        if (response.length < length) return;
        if (!response.includes(expected)) throw new Error(response);
        response = "";
        responseCount++;
        if (performance.now() < deadline) send();
        else socket.end();
      });
      send();
      return once(socket, "close");
    });
    await Promise.all(sockets);
    return responseCount;
  };
}

function createStdioLoad({ cwd, token }: { cwd: string; token: string }): Implementation {
  const child = spawnNode([COMMAND, "mcp", "--rate-limit", "1000000000"], cwd, { SPANWARD_TOKEN: token });
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  return async () => {
    let responseCount = 0;
    for (const deadline = performance.now() + ROUND_MS; performance.now() < deadline; responseCount++) {
      child.stdin.write(`${JSON.stringify(createToolCall())}\n`);
      const { value } = await lines.next();
      if (!value.includes('"allow"')) throw new Error(value);
    }
    return responseCount;
  };
}

try {
  const server = await startApi(0);
  const empty = { port: await readPort(spawnNode(["--input-type=module", "-e", EMPTY_ROUTE], PACKAGE)) };
  const large = () => createCall("lorem ipsum ".repeat(1400));
  for (const connections of [1, 64]) {
    const rates = await runInterleaved<string>({
      "An empty Hono route": createHttpLoad(empty, "POST /", { connections, body: createCall }),
      "`/v1/check`": createHttpLoad(server, "POST /v1/check", { connections, body: createCall }),
      "`/v1/decide`, on disk before it answers": createHttpLoad(server, "POST /v1/decide", {
        connections,
        body: createCall,
      }),
      "The same, with 16 KB of arguments": createHttpLoad(server, "POST /v1/decide", {
        connections,
        body: large,
      }),
      "MCP `decide` over HTTP": createHttpLoad(server, "POST /mcp", { connections, body: createToolCall }),
      ...(connections === 1 && { "MCP `decide` over stdio": createStdioLoad(server) }),
    });
    const [baseline] = Object.values(rates);
    printTable(
      `Requests from ${connections === 1 ? "one connection" : `${connections} connections`}`,
      ["Request", "Per second", "Share of the empty route"],
      Object.entries(rates).map(([name, rate]) => [name, rate, rate / baseline]),
    );
  }

  const [short, long] = [await startApi(10_000), await startApi(1_000_000)];
  const pages: Record<string, (journal: typeof short) => string> = {
    "The newest 100 records": () => "",
    "100 from the middle, by cursor": ({ records }) => `cursor=${records / 2}`,
    "100 from the middle, by time": ({ middle }) => `sort=oldest&since=${middle}`,
    "A filter that matches nothing": () => "decision=deny",
  };
  const rows = [];
  for (const [name, query] of Object.entries(pages)) {
    const reader = (journal: typeof short) =>
      createHttpLoad(journal, `GET /v1/journal?${query(journal)}`, { expected: '"records"' });
    const rates = await runInterleaved({ short: reader(short), long: reader(long) }, 5);
    rows.push([name, 1000 / rates.short, 1000 / rates.long, rates.short / rates.long]);
  }
  printTable(
    "A page of the journal, through the API",
    ["Page", "10,000 records, ms", "1 million, ms", "Ratio"],
    rows,
  );

  const createStartupRun = (event: "listens" | "exits", args: string[], cwd: string) => async () => {
    const child = spawnNode(args, cwd);
    await (event === "listens" ? readPort(child).then(() => child.kill("SIGKILL")) : once(child, "exit"));
    return 1;
  };
  const starts = await runInterleaved(
    {
      "`node -e 0`": createStartupRun("exits", ["-e", "0"], root),
      "`spanward-server token list`": createStartupRun("exits", [COMMAND, "token", "list"], short.cwd),
      "`spanward-server --only api`, 10,000 records": createStartupRun(
        "listens",
        [COMMAND, "--only", "api", "--port", "0"],
        short.cwd,
      ),
      "`spanward-server --only api`, 1 million": createStartupRun(
        "listens",
        [COMMAND, "--only", "api", "--port", "0"],
        long.cwd,
      ),
    },
    5,
  );
  printTable(
    "The command's start-up",
    ["Command", "ms"],
    Object.entries(starts).map(([name, rate]) => [name, 1000 / rate]),
  );
} finally {
  await Promise.all([...children].map((child) => child.kill() && once(child, "exit")));
  rmSync(root, { recursive: true });
}
