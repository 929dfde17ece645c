// Needs a server: .ci/postgres node_modules/.bin/tsx bench/postgres.bench.ts

import { randomUUID } from "node:crypto";
import pg from "pg";
import { createGate } from "spanward";
import { openJournal, verifyJournal } from "spanward/journal";
import { createDocuments } from "./documents.ts";
import { runConcurrently, toRatioRows } from "./durable.ts";
import { printTable, runInterleaved } from "./harness.ts";
import { appendConcurrently, fold } from "./journal-callers.ts";

const url = process.env.TEST_POSTGRES_URL;
if (!url) {
  console.log("\nPostgreSQL was skipped: run this under .ci/postgres.");
  process.exit();
}
process.env.SPANWARD_JOURNAL_SECRET = randomUUID();
const createJournalUrl = () => `${url}?journal=${randomUUID()}`;

const client = new pg.Client(url);
await client.connect();
await client.query("CREATE TABLE IF NOT EXISTS bench_loop (seq bigserial PRIMARY KEY, line text NOT NULL)");
const insert = {
  name: "insert",
  text: "INSERT INTO bench_loop (line) VALUES ($1)",
  values: ["x".repeat(690)],
};

const location = createJournalUrl();
const open = () => openJournal({ journal: location, create: true, fold });
const journals = [await open(), await open(), await open(), await open()];
const gate = await createGate({
  ...createDocuments({ pay: { spends: { cents: "/amount" } } }, [{ meter: "cents", max: 1e15, per: "day" }]),
  journal: createJournalUrl(),
  create: true,
});

const callGate = (method: "decide" | "check", callers: number, total: number) =>
  runConcurrently(callers, total, async (amount) => {
    const { decision, code } = await gate[method]({ action: "pay", args: { amount } });
    if (decision !== "allow") throw new Error(code);
  });

const rates = await runInterleaved(
  {
    "A loop of single-row inserts": async () => {
      for (let index = 0; index < 1000; index++) await client.query(insert);
      return 1000;
    },
    "`decide`, 1 caller": () => callGate("decide", 1, 500),
    "`decide`, 64 callers": () => callGate("decide", 64, 10_000),
    "`check`, 1 caller": () => callGate("check", 1, 1000),
    "Appends, 64 callers": () => appendConcurrently(journals.slice(0, 1), 64, 10_000),
    "Appends, 64 callers on four handles": () => appendConcurrently(journals, 64, 5000),
  },
  5,
);
printTable("PostgreSQL on loopback", ["", "Per second", "Of the loop"], toRatioRows(rates));

await Promise.all([gate.close(), client.end(), ...journals.map((journal) => journal.close())]);
const { start, verify } = await runInterleaved(
  {
    start: async () => (await open()).close().then(() => 1),
    verify: async () => (await verifyJournal({ journal: location })).records,
  },
  3,
);
printTable(
  "Reading from PostgreSQL",
  ["Records", "Open, ms", "Verified a second"],
  [[journals[0].head.seq + 1, 1000 / start, verify]],
);
