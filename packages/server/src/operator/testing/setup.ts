import { spawn } from "node:child_process";
import { scryptSync } from "node:crypto";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { createTempDirectory } from "@spanward/testing/directories";
import { createRandomText } from "@spanward/testing/secrets";
import { createGate, createOperatorKey, openOperatorDesk, replayInspector } from "spanward/gate";
import { verifyJournal } from "spanward/journal";
import { onTestFinished, vi } from "vitest";
import { startServer } from "../../server.ts";
import { UserStore } from "../user-store.ts";
import { createPaymentsDocuments } from "./documents.ts";

export const PASSWORD = createRandomText("everybody's password");
// Use a low scrypt cost: the production cost would dominate the test time.
const scrypt = { N: 2 ** 10, r: 8, p: 1 };
const password = { scrypt, salt: "00", hash: scryptSync(PASSWORD, "00", 32, scrypt).toString("hex") };

export const TELEGRAM_IDS = { onCall: 1001, finance: 1002, auditor: 1003 };

/** Retries `check` until it does not throw. The timeout allows for a machine under load. */
export const waitUntil = (check) => vi.waitFor(check, { timeout: 45_000, interval: 25 });

/** Creates a journal with one agent, two operators and a viewer. `serve` starts a server for it. */
export async function setUp(mandateChanges = {}) {
  const directory = createTempDirectory();
  const [journal, data, operatorKey] = ["journal", "data", "operator.pem"].map((name) =>
    join(directory, name),
  );
  const key = await createOperatorKey(operatorKey);
  const documents = createPaymentsDocuments(key.publicKey, mandateChanges);
  const gate = await createGate({ ...documents, journal, create: true });
  const desk = await openOperatorDesk({ journal });
  onTestFinished(() => Promise.all([gate.close(), desk.close()]));

  const users = new UserStore(data);
  await users.add("on-call", { password, telegramId: TELEGRAM_IDS.onCall });
  await users.add("finance", { password });
  await users.add("auditor", { password, role: "viewer", telegramId: TELEGRAM_IDS.auditor });

  const logLines = [];
  async function serve(flags = {}, options = {}) {
    const log = (line) => logLines.push(line);
    const server = await startServer({
      journal,
      data,
      port: 0,
      log,
      people: { operatorKey, ...flags },
      ...options,
    });
    onTestFinished(() => server.close());
    return server;
  }

  /** Decides a charge that requires approval, and returns its id. */
  async function requestApproval(args = {}, request = {}) {
    const call = { action: "charge_card", args: { amount: 4200, ...args }, tenant: "acme", ...request };
    const { decision, code, id } = await gate.decide(call);
    if (decision !== "await_human") throw new Error(`Expected await_human, got ${decision} (${code})`);
    return id;
  }

  /** Spawns an agent process that has no operator key and awaits approval of one charge. */
  function spawnAgent() {
    const ledgerPath = join(directory, "ledger");
    const script = fileURLToPath(new URL("agent.mjs", import.meta.url));
    const child = spawn(process.execPath, [script, JSON.stringify({ ...documents, journal }), ledgerPath], {
      env: {},
    });
    onTestFinished(() => void child.kill());
    const output = Promise.all([text(child.stdout), once(child, "close")]).then(([output]) => output.trim());
    return { output, readLedger: () => readFileSync(ledgerPath, { encoding: "utf8", flag: "a+" }) };
  }

  async function listOperatorRecords() {
    await desk.journal.refresh();
    const records = [];
    for await (const record of desk.journal.read()) if (record.type === "operator") records.push(record);
    return records;
  }

  return {
    ...{ directory, journal, data, operatorKey, key, documents, gate, desk, users, logLines },
    ...{ serve, requestApproval, spawnAgent, listOperatorRecords },
    getStatus: async (id) => (await desk.request(id)).status,
    replayJournal: () =>
      verifyJournal({ journal, inspector: replayInspector({ operators: [key.publicKey] }) }),
  };
}
