import { cpSync, linkSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { openJournal } from "spanward/journal";
import { createSyncLoop, toRatioRows } from "./durable.ts";
import { computeMedian, printTable, runInterleaved } from "./harness.ts";
import { appendConcurrently, fold } from "./journal-callers.ts";

const directory = mkdtempSync(join(tmpdir(), "spanward-bench-"));
const open = (name: string) =>
  openJournal({ journal: join(directory, name), create: true, fold, checkpointEveryMs: 3_600_000 });

async function measureAppends(): Promise<void> {
  const [journal, second] = [await open("appends"), await open("appends")];
  const rates = await runInterleaved({
    ...createSyncLoop(join(directory, "loop")),
    "1 caller": () => appendConcurrently([journal], 1, 1000),
    "64 callers": () => appendConcurrently([journal], 64, 20_000),
    "640 callers": () => appendConcurrently([journal], 640, 20_000),
    "64 callers on two handles": () => appendConcurrently([journal, second], 64, 10_000),
  });
  printTable("Durable appends", ["", "Per second", "Of the loop"], toRatioRows(rates));

  await journal.refresh();
  const repeat = (work: (index: number) => unknown) => () => {
    for (let index = 0; index < 50_000; index++) work(index);
    return 50_000;
  };
  const small = await runInterleaved({
    "`refresh` with nothing new": repeat(() => journal.refresh()),
    "`digest` of a short text": repeat((index) => journal.digest("tenant", `tenant-${index}`)),
  });
  printTable(
    "Small calls",
    ["", "Microseconds"],
    Object.entries(small).map(([name, rate]) => [name, 1e6 / rate]),
  );
  await Promise.all([journal.close(), second.close()]);
}

async function measureMedianMs(work: () => Promise<unknown>, before = () => {}): Promise<number> {
  const times = [];
  for (let round = 0; round < 9; round++) {
    before();
    const start = performance.now();
    await work();
    times.push(performance.now() - start);
  }
  return computeMedian(times);
}

async function measureLongHistory(): Promise<void> {
  const rows = [];
  for (const records of [100_000, 1_000_000]) {
    const [live, crashed] = [join(directory, `${records}`), join(directory, "crashed")];
    const writer = await open(`${records}`);
    await appendConcurrently([writer], 64, records);
    // The directory of a writer that has not closed equals the state after a crash.
    const copyAsCrashed = () => {
      rmSync(crashed, { recursive: true, force: true });
      cpSync(live, crashed, { recursive: true, filter: (path) => !path.endsWith(".jsonl") });
      linkSync(join(live, "journal.jsonl"), join(crashed, "journal.jsonl"));
    };
    const afterCrash = await measureMedianMs(async () => (await open("crashed")).close(), copyAsCrashed);
    const page = await measureMedianMs(async () => {
      for await (const _ of writer.read({
        fromSeq: records / 3,
        toSeq: records / 3 + 50,
        newestFirst: true,
      }));
    });
    await writer.close();
    rows.push([
      records,
      await measureMedianMs(async () => (await open(`${records}`)).close()),
      afterCrash,
      page,
    ]);
  }
  printTable(
    "A long journal, in milliseconds",
    ["Records", "Open", "Open after a crash", "Read 50 from the middle"],
    rows,
  );
}

try {
  await measureAppends();
  await measureLongHistory();
} finally {
  rmSync(directory, { recursive: true });
}
