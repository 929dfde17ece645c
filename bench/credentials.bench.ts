import { fork } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createGate, withScope } from "spanward";
import { cachedCredentials } from "spanward/credentials";
import { createDocuments } from "./documents.ts";
import { printTable, runInterleaved } from "./harness.ts";

const documents = createDocuments({ lookup: { credential: "stripe" } }, [
  { meter: "calls", max: 1e9, per: "day", each: "tenant" },
]);

// The result echoes the key, so that every call pays for scrubbing one.
const lookup = async ({ id }, { credential }) => ({
  id,
  name: "Acme",
  balance: 4200,
  note: `Read with ${credential}`,
});

const ROUNDS = {
  bare: { guarded: false, callers: 1, each: 20_000 },
  alone: { guarded: true, callers: 1, each: 200 },
  together: { guarded: true, callers: 100, each: 50 },
};

/** Known secrets belong to the process, so each number of tenants has its own, which runs rounds when asked. */
async function runWorker(count: number) {
  const tenants = Array.from({ length: count }, (_, index) => `tenant-${index}`);
  const credentials = cachedCredentials({ get: () => randomBytes(24).toString("base64url") });
  const journal = mkdtempSync(join(tmpdir(), "spanward-"));
  const gate = await createGate({ ...documents, journal, create: true, credentials });
  const guardedLookup = gate.tool("lookup", lookup);
  let next = 0;
  async function round({ guarded, callers, each }) {
    const call = () =>
      guarded ? guardedLookup({ id: "cus_1" }) : lookup({ id: "cus_1" }, { credential: "" });
    const caller = async () => {
      for (let index = 0; index < each; index++) await withScope({ tenant: tenants[next++ % count] }, call);
    };
    await Promise.all(Array.from({ length: callers }, caller));
    process.send(callers * each);
  }
  process.on("message", round).on("disconnect", async () => {
    await gate.close();
    rmSync(journal, { recursive: true });
  });
  await round({ guarded: true, callers: 100, each: 100 });
}

async function compareTenantCounts() {
  const children = [10, 10_000].map((count) => fork(import.meta.filename, [`${count}`]));
  await Promise.all(children.map((child) => once(child, "message")));
  const implementations = Object.entries(ROUNDS).flatMap(([name, round]) =>
    children.map((child, index) => [
      name + index,
      async () => {
        child.send(round);
        return (await once(child, "message"))[0];
      },
    ]),
  );
  const rates = await runInterleaved(Object.fromEntries(implementations), 15);
  for (const child of children) child.disconnect();
  const createRow = (label: string, name: string) => {
    const [few, many] = [0, 1].map((index) => 1e6 / rates[name + index] - 1e6 / rates[`bare${index}`]);
    return [label, few, many, many / few];
  };
  printTable(
    "Time that guarding adds to a call, with a warm credential cache and a synced journal",
    ["Callers", "10 tenants, µs", "10,000 tenants, µs", "Ratio"],
    [createRow("1", "alone"), createRow("100 at once", "together")],
  );
}

await (process.argv[2] ? runWorker(Number(process.argv[2])) : compareTenantCounts());
