import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { repositoryRoot } from "@spanward/testing/processes";
import { createGate } from "spanward";
import { onTestFinished } from "vitest";

const valid_until = "2100-01-01T00:00:00Z";

/** An agent that may spend `budget` cents in all. */
export const documents = (budget = 1e9, operators = undefined) => ({
  passport: { agent: "payments", version: "1", purpose: "Pays", risk: "limited", valid_until },
  mandate: {
    id: "payments",
    agent: "payments",
    valid_until,
    systems: ["api.example.com"],
    actions: {
      pay: { system: "api.example.com", irreversible: false, spends: { cents: "/amount" } },
      ...(operators && { refund: { system: "api.example.com", irreversible: true } }),
    },
    limits: [{ meter: "cents", max: budget, per: "mandate" }],
    operators,
  },
});

export async function openGate(journal, options = documents()) {
  const gate = await createGate({ ...options, journal, create: true });
  onTestFinished(() => gate.close());
  return gate;
}

export const pay = (gate, amount = 1) => gate.decide({ action: "pay", args: { amount } });

/** A process that pays one cent at a time until it is denied, printing each decision once it is acknowledged. */
export function startSpender(journal, { budget, env = {}, shell = "" }, onDecision) {
  const script = join(repositoryRoot, "test/journal/spender.mjs");
  const options = JSON.stringify({ ...documents(budget), journal, create: true });
  const child = spawn("bash", ["-c", `${shell} exec "$@"`, "bash", process.execPath, script, options], {
    env: { PATH: process.env.PATH, ...env },
    stdio: ["ignore", "pipe", "inherit"],
  });
  onTestFinished(() => void child.kill("SIGKILL"));
  createInterface(child.stdout).on("line", (line) => onDecision(JSON.parse(line), child));
  return once(child, "close");
}

/** Four processes spend the budget. Each is killed several times during a write, and replaced. */
export async function spendWithRandomKills(journal, budget, env = {}) {
  const acknowledged = [];
  let kills = 0;
  await Promise.all(
    [0, 1, 2, 3].map(async (slot) => {
      for (let life = 0; ; life++) {
        let left = life < 3 ? 5 + ((slot * 7 + life * 13) % 30) : Number.POSITIVE_INFINITY;
        const [status, signal] = await startSpender(journal, { budget, env }, (decision, child) => {
          acknowledged.push(decision);
          if (--left === 0) child.kill("SIGKILL");
        });
        if (status === 0) return;
        if (signal !== "SIGKILL") throw new Error(`A spender ended with ${status ?? signal}`);
        kills++;
      }
    }),
  );
  return { acknowledged, kills };
}
