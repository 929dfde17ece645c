import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { createGate } from "spanward/gate";
import { createDocuments } from "./documents.ts";
import { computeMedian, printTable } from "./harness.ts";

const COMMAND = fileURLToPath(new URL("../packages/server/dist/cli.js", import.meta.url));
const SIZES = [10_000, 1_000_000];
const BATCH = 1000;
const DAY_MS = 86_400_000;
const ROUNDS = 31;

const documents = createDocuments({ hold: { spends: { eur_cents: "/amount" } } }, [
  { meter: "eur_cents", max: 900, per: "call" },
]);

/** Decisions only, spread over the 30 days that the chart covers, so that it has every record to count. */
async function writeJournal(journal: string, size: number) {
  let now = Date.now() - 29 * DAY_MS;
  const gate = await createGate({ ...documents, journal, create: true, clock: () => now });
  for (let written = 0; written < size; written += BATCH) {
    now += Math.floor((29 * DAY_MS * BATCH) / size);
    const calls = Array.from({ length: BATCH }, (_, amount) => ({
      action: "hold",
      args: { amount },
      tenant: `t${amount % 7}`,
    }));
    await Promise.all(calls.map((call) => gate.decide(call)));
  }
  await gate.close();
}

/** The built command, in a process of its own, with a person signed in. */
async function startPanel(directory: string, size: number) {
  const journal = join(directory, `${size}`);
  await writeJournal(journal, size);
  const flags = [COMMAND, "--journal", journal, "--data", join(directory, `data-${size}`)];
  const { name, password } = JSON.parse(
    `${execFileSync(process.execPath, [...flags, "people", "add", "on-call", "--json"])}`,
  );
  const child = spawn(process.execPath, [...flags, "--port", "0"], {
    cwd: directory,
    stdio: ["ignore", "pipe", "inherit"],
  });
  process.once("exit", () => child.kill());
  const url = /listening on (\S+)/.exec(`${await once(child.stdout, "data")}`)?.[1] ?? "";
  const body = new URLSearchParams({ name, password });
  const signedIn = await fetch(`${url}/sign-in`, {
    method: "POST",
    body,
    headers: { origin: url },
    redirect: "manual",
  });
  const cookie = signedIn.headers.getSetCookie()[0]?.split(";")[0] ?? "";

  async function get(path: string) {
    const start = performance.now();
    const response = await fetch(url + path, { headers: { cookie }, redirect: "manual" });
    const html = await response.text();
    if (response.status !== 200) throw new Error(`${path} answered ${response.status}`);
    return { html, ms: performance.now() - start };
  }
  return { size, get, stop: () => child.kill() && once(child, "close") };
}

const directory = mkdtempSync(join(tmpdir(), "spanward-bench-"));
const servers: Awaited<ReturnType<typeof startPanel>>[] = [];
for (const size of SIZES) servers.push(await startPanel(directory, size));

/** Milliseconds at each size, as the median of interleaved requests, and their ratio. */
async function measureRow(label: string, getPath: (size: number) => string, rounds = ROUNDS) {
  const times = servers.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, { size, get }] of servers.entries()) times[index]?.push((await get(getPath(size))).ms);
    await sleep(10);
  }
  const [small = 0, large = 0] = times.map(computeMedian);
  return [label, small, large, large / small];
}

const start = performance.now();
const rows = [
  await measureRow("The first visit, one request", () => "/journal", 1),
  await measureRow("While the larger is first counted and verified", () => "/journal"),
];
for (const { get } of servers)
  while ((await get("/journal/summary?range=month")).html.includes("data-busy")) await sleep(250);
const readySeconds = (performance.now() - start) / 1000;

const middleDay = new Date(Date.now() - 14 * DAY_MS).toISOString().slice(0, 10);
rows.push(
  await measureRow("The newest records", () => "/journal"),
  await measureRow("With the chart of 30 days", () => "/journal?range=month"),
  await measureRow("A page in the middle", (size) => `/journal?cursor=${size / 2}`),
  await measureRow("Denials up to a date", () => `/journal?kind=denied&to=${middleDay}`),
  await measureRow("A filter that nothing matches", () => "/journal?tenant=nobody"),
);
printTable(
  "The panel's journal page, in milliseconds",
  ["Page", "10,000 records", "1 million records", "Ratio"],
  rows,
);
console.log(
  `\nAt 1 million records the chart was whole, and the chain verified and replayed, ${readySeconds.toFixed(0)} s after the first visit.`,
);

await Promise.all(servers.map(({ stop }) => stop()));
rmSync(directory, { recursive: true });
