import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer as createHttpServer } from "node:http";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { getRequestListener } from "@hono/node-server";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import {
  createMcpHandler,
  isLegacyRequest,
  WebStandardStreamableHTTPServerTransport,
} from "@modelcontextprotocol/server";
import { StdioServerTransport } from "@modelcontextprotocol/server/stdio";
import { createTempDirectory } from "@spanward/testing/directories";
import { repositoryRoot } from "@spanward/testing/processes";
import { createRandomText } from "@spanward/testing/secrets";
import { createOperatorKey, openOperatorDesk } from "spanward/gate";
import { onTestFinished, vi } from "vitest";
import { createServer } from "./server.mjs";

export const GATEWAY = `${repositoryRoot}packages/gateway/dist/cli.js`;
export const info = { name: "test", version: "1" };
/** Has no secret's format, so it is masked only as a known secret. */
export const credential = `plain-${createRandomText("upstream").slice(0, 12).toLowerCase()}-value`;

export const waitUntil = (condition) => vi.waitUntil(condition, { timeout: 60_000, interval: 20 });

const reversible = { system: "upstream", irreversible: false };
const ACTIONS = {
  echo: reversible,
  charge: { system: "upstream", irreversible: true },
  get_customer: { ...reversible, returns: ["id"] },
  confirm: { ...reversible, when: "size(args) == 0" },
  get_environment: reversible,
  change_tools: reversible,
  hang: reversible,
  exit: reversible,
};

/** Writes a passport and a mandate, and returns the gateway's arguments and an operator's functions. */
export async function createDocuments(actions = ACTIONS) {
  const directory = createTempDirectory();
  const key = await createOperatorKey(join(directory, "operator.pem"));
  const validity = { agent: "assistant", valid_until: "2099-01-01T00:00:00Z" };
  const documents = {
    passport: { ...validity, version: "1", purpose: "Tests the proxy", risk: "high" },
    mandate: {
      ...validity,
      id: "proxy",
      valid_from: "2020-01-01T00:00:00Z",
      operators: [key.publicKey],
      systems: ["upstream"],
      actions,
    },
  };
  const journal = join(directory, "journal");
  const args = ["mcp", "--journal", journal, "--create"];
  for (const [name, document] of Object.entries(documents)) {
    writeFileSync(join(directory, `${name}.json`), JSON.stringify(document));
    args.push(`--${name}`, join(directory, `${name}.json`));
  }
  let openDesk;
  function getDesk() {
    openDesk ??= openOperatorDesk({ journal });
    return openDesk;
  }
  onTestFinished(async () => (await openDesk)?.close());
  const listPending = async () => (await getDesk()).pending();
  return {
    directory,
    publicKey: key.publicKey,
    args,
    listPending,
    waitForPending: () => waitUntil(async () => (await listPending())[0]),
    approve: async (id) => (await getDesk()).approve(id, { key }),
    /** Returns the verdict of each decision and the result of each outcome. */
    async readJournal() {
      const desk = await getDesk();
      await desk.journal.refresh();
      const entries = [];
      for await (const record of desk.journal.read())
        if (record.type === "decision" || record.type === "outcome")
          entries.push(record.decision ?? record.outcome);
      return entries;
    },
  };
}

/** Serves both revisions on loopback. The server's secret is the bearer token that it receives. */
export async function startHttpUpstream({ isStatelessOnly = false } = {}) {
  const requests = [];
  const sessions = new Map();
  const getToken = ({ headers }) => headers.get("authorization").replace("Bearer ", "");
  const statelessHandler = createMcpHandler(({ requestInfo }) => createServer(getToken(requestInfo)), {
    legacy: "reject",
  });
  async function handleRequest(request) {
    requests.push({ method: request.method, headers: request.headers, body: await request.clone().text() });
    if (isStatelessOnly || !(await isLegacyRequest(request))) return statelessHandler.fetch(request);
    let transport = sessions.get(request.headers.get("mcp-session-id"));
    if (!transport) {
      transport = new WebStandardStreamableHTTPServerTransport({
        sessionIdGenerator: randomUUID,
        onsessioninitialized: (id) => sessions.set(id, transport),
      });
      await createServer(getToken(request)).connect(transport);
    }
    return transport.handleRequest(request);
  }
  const server = createHttpServer(getRequestListener(handleRequest, { overrideGlobalObjects: false }));
  await once(server.listen(0, "127.0.0.1"), "listening");
  function stop() {
    server.close();
    server.closeAllConnections();
  }
  onTestFinished(stop);
  return {
    args: ["--credential-header", "Authorization=crm", "--to", `http://127.0.0.1:${server.address().port}`],
    requests,
    stop,
    readInput: () => requests.map(({ body }) => body).join("\n"),
  };
}

export function createStdioUpstream(directory) {
  const inputLog = join(directory, "input.log");
  writeFileSync(inputLog, "");
  const script = fileURLToPath(new URL("stdio-server.mjs", import.meta.url));
  return {
    args: ["--credential-env", "UPSTREAM_VALUE=crm", "--", process.execPath, script, inputLog],
    readInput: () => readFileSync(inputLog, "utf8"),
  };
}

export function spawnGateway(args, env) {
  const child = spawn(process.execPath, [GATEWAY, ...args], { env: { PATH: process.env.PATH, ...env } });
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) child[name].on("data", (chunk) => (output[name] += chunk));
  const exited = once(child, "close").then(([status]) => status);
  onTestFinished(async () => {
    child.kill();
    await exited;
  });
  return { child, output, exited };
}

/** Starts the built gateway between the transports `downstream` and `upstream`. */
export async function startGateway({
  downstream = "stdio",
  upstream = "stdio",
  args = [],
  env,
  actions,
} = {}) {
  const documents = await createDocuments(actions);
  const server = upstream === "http" ? await startHttpUpstream() : createStdioUpstream(documents.directory);
  const portArgs = downstream === "http" ? ["--port", "0"] : [];
  const gateway = spawnGateway(
    [...documents.args, "--tenant", "acme", ...portArgs, ...args, ...server.args],
    {
      ACME_CRM_KEY: credential,
      ...env,
    },
  );
  const { child, output } = gateway;
  const url = downstream === "http" && (await waitUntil(() => /http:\S+/.exec(output.stderr)?.[0]));

  async function connectClient(revision = "2025-11-25") {
    const client = new Client(info, {
      capabilities: { elicitation: { form: {} } },
      ...(revision === "2026-07-28" && { versionNegotiation: { mode: { pin: revision } } }),
    });
    // The framing is symmetrical, so the server's transport also serves a client.
    await client.connect(
      url
        ? new StreamableHTTPClientTransport(new URL(url))
        : new StdioServerTransport(child.stdout, child.stdin),
    );
    onTestFinished(() => client.close());
    return client;
  }
  return { ...documents, ...gateway, server, url, connectClient };
}
