import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createTempDirectory } from "@spanward/testing/directories";
import { repositoryRoot, runProcess } from "@spanward/testing/processes";
import { createOperatorKey, openOperatorDesk, publishDocuments } from "spanward/gate";
import { onTestFinished } from "vitest";
import { startServer } from "../server.ts";
import { openTokens } from "../tokens.ts";

export const CLI_PATH = `${repositoryRoot}packages/server/dist/cli.js`;

/** Runs the built `spanward-server` command until it exits. */
export const runServerCommand = (args, options?) =>
  runProcess(process.execPath, [CLI_PATH, ...args], options);

/** Starts the built command on an ephemeral port, and resolves once it is listening. */
export async function spawnServer(args, { cwd, env = {} }) {
  const child = spawn(process.execPath, [CLI_PATH, "--port", "0", ...args], { cwd, env });
  const exited = once(child, "close");
  onTestFinished(async () => {
    child.kill("SIGKILL");
    await exited;
  });
  let output = "";
  const url = await new Promise<string>((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on("data", (chunk) => {
        output += chunk;
        const found = /listening on (\S+)\n/.exec(output);
        if (found) resolve(found[1]);
      });
    }
    exited.then(() => reject(new Error(output)));
  });
  const stop = async () => child.kill("SIGTERM") && (await exited)[0];
  return { url, stop, output: () => output };
}

export function createDocuments(agent, operator, changes = {}) {
  const valid_until = "2099-01-01T00:00:00Z";
  const action = { system: "api.example.com", spends: { cents: "/amount" } };
  return {
    passport: { agent, version: "1.0.0", purpose: "Takes payments", risk: "high", valid_until },
    mandate: {
      id: `${agent}-eu`,
      agent,
      valid_until,
      systems: ["api.example.com"],
      actions: { hold: { ...action, irreversible: false }, charge: { ...action, irreversible: true } },
      limits: [
        { meter: "cents", max: 1000, per: "mandate", each: "tenant" },
        { meter: "cents", max: 100_000, per: "mandate" },
      ],
      operators: [operator],
      ...changes,
    },
  };
}

/** `get` and `post` return the parsed body, with non-enumerable `httpStatus` and `headers` properties. */
export function createApiClient(url, token) {
  async function send(method, path, body?, headers = {}) {
    const response = await fetch(url + path, {
      method,
      headers: { ...(token && { authorization: `Bearer ${token}` }), ...headers },
      body: body?.constructor === Object ? JSON.stringify(body) : body,
      duplex: "half",
    });
    if (response.status === 500) throw new Error(`${method} ${path} returned HTTP 500`);
    return Object.defineProperties(await response.json(), {
      httpStatus: { value: response.status },
      headers: { value: response.headers },
    });
  }
  return {
    token,
    send,
    get: (path, headers?) => send("GET", path, undefined, headers),
    post: (path, body?, headers?) => send("POST", path, body, headers),
  };
}

/** Starts the API on a journal with two agents, and opens an `OperatorDesk` on the same journal. */
export async function setUp(options = {}) {
  const directory = createTempDirectory();
  const { journal = join(directory, "journal") } = options;
  const data = join(directory, "data");
  const key = await createOperatorKey(join(directory, "operator.pem"));
  const publish = async (documents) => publishDocuments({ ...documents, journal, create: true });
  for (const agent of ["payments", "support"]) await publish(createDocuments(agent, key.publicKey));

  const logLines = [];
  const log = (line) => logLines.push(line);
  const server = await startServer({ journal, data, port: 0, only: "api", rateLimit: 1e6, log, ...options });
  const desk = await openOperatorDesk({ journal });
  onTestFinished(() => Promise.all([server.close(), desk.close()]));
  const tokens = openTokens(data);

  async function createClient({ agent = "payments", ...grant } = {}) {
    return createApiClient(
      server.url,
      (await tokens.add({ agent, mandateId: `${agent}-eu`, ...grant })).token,
    );
  }

  async function readRecords() {
    await desk.journal.refresh();
    const found = [];
    for await (const record of desk.journal.read()) found.push(record);
    return found;
  }

  const acme = await createClient({ tenant: "acme" });
  return { journal, data, key, server, desk, tokens, logLines, publish, createClient, acme, readRecords };
}

export const createHoldCall = (idempotencyKey, amount = 100) => ({
  action: "hold",
  args: { amount },
  idempotencyKey,
});
export const createChargeCall = (idempotencyKey, amount = 100) => ({
  ...createHoldCall(idempotencyKey, amount),
  action: "charge",
});
