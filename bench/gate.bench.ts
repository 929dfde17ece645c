import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type CallRequest, createGate, type Gate } from "spanward";
import { replayInspector } from "spanward/gate";
import { verifyJournal } from "spanward/journal";
import { createDocuments } from "./documents.ts";
import { createSyncLoop, runConcurrently, toRatioRows } from "./durable.ts";
import { ACTIONS, createPeers, MAX_AMOUNT, requests } from "./gate-peers.ts";
import { computeMedian, printTable, runInterleaved } from "./harness.ts";

const directory = mkdtempSync(join(tmpdir(), "spanward-bench-"));
const action = { when: "args.currency == 'eur'", spends: { cents: "/amount" } };
const documents = createDocuments(Object.fromEntries(ACTIONS.map((name) => [name, action])), [
  { meter: "cents", max: MAX_AMOUNT, per: "call" },
  { meter: "cents", max: 1e15, per: "day", each: "tenant" },
  { meter: "calls", max: 1e15, per: "minute" },
]);

const openGate = (name: string) => createGate({ ...documents, journal: join(directory, name), create: true });

const requestConcurrently = (
  callers: number,
  total: number,
  send: (request: CallRequest) => Promise<unknown>,
) => runConcurrently(callers, total, (index) => send(requests[index % requests.length]));

/** Consecutive checks share one refresh of the journal. These are spaced so that each needs its own. */
async function measureSpacedChecks(gate: Gate): Promise<number> {
  const times = [];
  for (const request of requests) {
    for (const until = performance.now() + 0.05; performance.now() < until; );
    const start = performance.now();
    await gate.check(request);
    times.push(performance.now() - start);
  }
  return 1000 / computeMedian(times);
}

async function measureChecks(gate: Gate): Promise<void> {
  const deciders = {
    "`gate.check`": async (request: CallRequest) => (await gate.check(request)).decision === "allow",
    ...(await createPeers()),
  };
  for (const [name, isAllowed] of Object.entries(deciders)) {
    for (const request of requests) {
      if ((await isAllowed(request)) !== request.args.amount <= MAX_AMOUNT)
        throw new Error(`${name} returns a different decision`);
    }
  }
  const rates = await runInterleaved({
    ...Object.fromEntries(
      Object.entries(deciders).map(([name, isAllowed]) => [
        name,
        async () => {
          for (const request of requests) await isAllowed(request);
          return requests.length;
        },
      ]),
    ),
    "`gate.check`": () => requestConcurrently(1, 100_000, gate.check),
  });
  const spacedRate = await measureSpacedChecks(gate);
  const gateRate = rates["`gate.check`"];
  printTable(
    "Checks, 50 actions",
    ["", "Per second", "`gate.check` is"],
    Object.entries({ ...rates, "`gate.check`, each with its own look at the journal": spacedRate }).map(
      ([name, rate]) => [name, rate, `${(gateRate / rate).toFixed(1)}×`],
    ),
  );
}

async function measureDurableDecisions(gate: Gate): Promise<void> {
  const guarded = (request: CallRequest) => gate.run(request, () => "done").catch(() => {});
  const rates = await runInterleaved({
    ...createSyncLoop(join(directory, "loop")),
    "`decide`, 1 caller": () => requestConcurrently(1, 1000, gate.decide),
    "`decide`, 64 callers": () => requestConcurrently(64, 20_000, gate.decide),
    "`decide`, 640 callers": () => requestConcurrently(640, 20_000, gate.decide),
    "Guarded tool (decision and outcome), 1 caller": () => requestConcurrently(1, 500, guarded),
    "Guarded tool, 64 callers": () => requestConcurrently(64, 10_000, guarded),
  });
  printTable("Durable decisions", ["", "Per second", "Of the loop"], toRatioRows(rates));
}

async function measureLongHistory(): Promise<void> {
  const rows = [];
  for (const records of [100_000, 1_000_000]) {
    const name = `history-${records}`;
    const writer = await openGate(name);
    await requestConcurrently(512, records, writer.decide);
    globalThis.gc?.();
    const heap = process.memoryUsage().heapUsed / 1e6;
    await writer.close();
    const times = [];
    for (let round = 0; round < 9; round++) {
      const start = performance.now();
      const gate = await openGate(name);
      times.push(performance.now() - start);
      await gate.close();
    }
    const start = performance.now();
    const replay = await verifyJournal({ journal: join(directory, name), inspector: replayInspector() });
    if (!replay.ok) throw new Error(replay.problem?.message);
    rows.push([records, computeMedian(times), heap, (replay.records / (performance.now() - start)) * 1000]);
  }
  printTable(
    "Opening a gate on a long history of unsettled decisions",
    ["Records", "Open, ms", "Writer's heap, MB", "Replayed a second"],
    rows,
  );
}

try {
  const gate = await openGate("journal");
  await measureChecks(gate);
  await measureDurableDecisions(gate);
  await gate.close();
  await measureLongHistory();
} finally {
  rmSync(directory, { recursive: true });
}
