// Masks real agent messages, one call per message, in a new process and after warm-up.
import { execFileSync } from "node:child_process";
import { createSecretAnonymizer } from "langsmith/anonymizer";
import { createMasker, type MaskerOptions } from "spanward/mask";
import { computeMedian, printTable, runInterleaved } from "./harness.ts";
import { createLogInputs } from "./log-inputs.ts";
import { hasTraffic, loadMessages } from "./traffic-messages.mjs";

const PROCESS_COUNT = 9;
const MB = 1e6;
const PHASES = {
  load: "Import",
  create: "Creating the masker",
  firstCall: "The first call",
  cold: "The first 2 MB, with the first call",
};

if (!hasTraffic) {
  console.log("Skipped: ../shared/traffic does not exist.");
  process.exit(0);
}

const timeProcess = (name: string): Record<string, number> =>
  JSON.parse(
    execFileSync(process.execPath, ["traffic-process.mjs", name], {
      cwd: import.meta.dirname,
      encoding: "utf8",
    }),
  );
const runs = Array.from({ length: PROCESS_COUNT }, () => ["spanward", "langsmith"].map(timeProcess));
printTable(
  "Real messages in a new process",
  ["Phase", "Spanward ms", "LangSmith ms", "Times LangSmith"],
  Object.entries(PHASES).map(([phase, label]) => {
    const [own, peer] = [0, 1].map((index) => computeMedian(runs.map((run) => run[index][phase])));
    return [label, own, peer, peer / own];
  }),
);

const maskWithLangSmith = createSecretAnonymizer();

function maskAll(texts: string[], mask: (text: string) => unknown): number {
  let length = 0;
  for (const text of texts) {
    mask(text);
    length += text.length;
  }
  return length / MB;
}

async function measureThroughput(label: string, texts: string[], options: MaskerOptions = {}, rounds = 15) {
  const rates = await runInterleaved(
    {
      // A new masker has empty caches, so no round benefits from the previous one.
      spanward: () => maskAll(texts, createMasker(options).text),
      langsmith: () => maskAll(texts, maskWithLangSmith),
    },
    rounds,
  );
  return [label, rates.spanward, rates.langsmith, rates.spanward / rates.langsmith];
}

const COLUMNS = ["Spanward MB/s", "LangSmith MB/s", "Times LangSmith"];
const messages = loadMessages();
printTable(
  "Real messages, warm",
  ["Options", ...COLUMNS],
  [
    await measureThroughput("Default", messages),
    await measureThroughput("`pii: true`", messages, { pii: true }),
  ],
);

const logRows = [];
for (const [label, text] of Object.entries(createLogInputs()))
  logRows.push(await measureThroughput(label, [text], {}, 5));
printTable("Generated logs and tables of 1 MB", ["Text", ...COLUMNS], logRows);
