import { everyday } from "@spanward/mask/testing/everyday";
import { fieldNotes } from "@spanward/mask/testing/field-notes";
import { createSeededRandom } from "@spanward/mask/testing/random";
import { scoreCorpus } from "@spanward/mask/testing/score";
import { supportChats } from "@spanward/mask/testing/support-chats";
import { varied } from "@spanward/mask/testing/syntaxes";
import { createSecretAnonymizer } from "langsmith/anonymizer";
import { createMasker, holdsKnownSecret, rememberSecret } from "spanward/mask";
import { type Implementation, printTable, runInterleaved } from "./harness.ts";
import { createStressInputs, createWorkload, loadTexts, SIZES } from "./workload.ts";

type Mask = (text: string) => string;

const ROUND_COUNT = 7;
const MB = 1e6;
const MIB = 2 ** 20;

/** The patterns that teams write by hand, applied one after another. */
const FOUR_PATTERNS = [
  /sk_live_[0-9A-Za-z]{24,}/g,
  /sk_test_[0-9A-Za-z]{24,}/g,
  /Bearer [\w+/=-]{20,}/g,
  /api[-_]?(?:key|token)[\s"]*[=:][\s"]*[\w-]{16,}/gi,
];
const maskWithFourPatterns: Mask = (text) =>
  FOUR_PATTERNS.reduce((masked, pattern) => masked.replace(pattern, "[REDACTED]"), text);
const maskWithLangSmith: Mask = createSecretAnonymizer();
const masker = createMasker({ env: false });
const texts = loadTexts();
const { fill } = createSeededRandom(1);

/** Each call masks the next element of `rounds` and returns its size in MB, so that no text is masked twice. */
function createImplementation(rounds: string[][], mask: Mask): Implementation {
  let round = 0;
  return () => {
    let bytes = 0;
    for (const text of rounds[round++] ?? []) {
      mask(text);
      bytes += text.length;
    }
    return bytes / MB;
  };
}

const createRounds = (createTexts: (round: number) => string[]) =>
  Array.from({ length: ROUND_COUNT + 1 }, (_, round) => createTexts(round));

async function measureThroughput(label: string, rounds: string[][]): Promise<(string | number)[]> {
  // Collect the garbage from generating the texts, which would otherwise slow the first implementation.
  globalThis.gc?.();
  const rates = await runInterleaved(
    {
      spanward: createImplementation(rounds, masker.text),
      langsmith: createImplementation(rounds, maskWithLangSmith),
      four: createImplementation(rounds, maskWithFourPatterns),
    },
    ROUND_COUNT,
  );
  return [label, rates.spanward, rates.langsmith, rates.four, rates.spanward / rates.langsmith];
}

let seed = 0;
function createSpanRounds(size: number, { wide = false, bytesPerRound = 4 * MIB } = {}): string[][] {
  const { span } = createWorkload({ seed: ++seed, texts, wide });
  return createRounds(() => Array.from({ length: bytesPerRound / size }, () => span(size)));
}

const THROUGHPUT_COLUMNS = ["Spanward MB/s", "LangSmith MB/s", "Four patterns MB/s", "Times LangSmith"];

// The cold measurement must run first, before the JIT has compiled anything.
const coldRows = [];
for (const label of ["The first 8 MB", "The next 8 MB"])
  coldRows.push(await measureThroughput(label, createSpanRounds(SIZES["16KB"], { bytesPerRound: MIB })));
printTable("A new process, on 16 KB spans", ["Text", ...THROUGHPUT_COLUMNS], coldRows);

printTable(
  "Secrets found, and harmless texts changed (model-labelled corpora that the rules were tuned on)",
  ["Masker", "Corpus", "Recall %", "False positives %", "Broken JSON"],
  Object.entries({
    Spanward: masker.text,
    LangSmith: maskWithLangSmith,
    "Four patterns": maskWithFourPatterns,
  }).flatMap(([name, mask]) =>
    Object.entries({ everyday, varied, fieldNotes, supportChats }).map(([corpus, cases]) => {
      const { recall, falsePositiveRate, brokenJson } = scoreCorpus(mask, cases, 101);
      return [name, corpus, 100 * recall, 100 * falsePositiveRate, brokenJson.length];
    }),
  ),
);

// Warm up every implementation, as in a long-running server.
for (const [index, size] of Object.values(SIZES).entries())
  await measureThroughput("", createSpanRounds(size, { wide: index === 1 }));

const spanRows = [];
for (const wide of [false, true])
  for (const [name, size] of Object.entries(SIZES))
    spanRows.push(
      await measureThroughput(wide ? `${name} with emoji` : name, createSpanRounds(size, { wide })),
    );
// A round starts with the CPU caches filled by another implementation. Short rounds show that cost.
for (const name of ["1KB", "16KB"] as const)
  spanRows.push(
    await measureThroughput(
      `${name}, in turns of 1 MB`,
      createSpanRounds(SIZES[name], { bytesPerRound: MIB }),
    ),
  );
printTable("Spans that never repeat", ["Span", ...THROUGHPUT_COLUMNS], spanRows);

const { conversation } = createWorkload({ seed: ++seed, texts });
printTable(
  "A conversation of 30 turns, each span repeating the turns before",
  ["Workload", ...THROUGHPUT_COLUMNS],
  [
    await measureThroughput(
      "Conversation",
      createRounds(() => conversation()),
    ),
  ],
);

const stressRows = [];
for (const [name, text] of Object.entries(createStressInputs())) {
  // A new masker has an empty prefix cache, so each round scans the whole string.
  const withNewMasker = (input: string) => () => createMasker({ env: false }).text(input).length / MB;
  const tenth = text.slice(0, text.length / 10);
  const rates = await runInterleaved(
    {
      whole: withNewMasker(text),
      tenth: withNewMasker(tenth),
      langsmith: () => maskWithLangSmith(text).length / MB,
    },
    5,
  );
  stressRows.push([
    name,
    rates.whole,
    rates.langsmith,
    rates.whole / rates.langsmith,
    (10 * rates.tenth) / rates.whole,
  ]);
}
printTable(
  "Awkward strings of 1 MiB",
  ["String", "Spanward MB/s", "LangSmith MB/s", "Times LangSmith", "Time for 10 times the input"],
  stressRows,
);

const knownRows = [];
const KNOWN_SECRET_BATCHES = [
  ["1 key", 1, ["<a32>"]],
  ["10,000 keys", 9999, ["<a32>", "sk_live_<a24>"]],
  ["And 1 password", 1, ["<p14>"]],
  ["And 10,000 passwords", 9999, ["<p14>"]],
] as const;
for (const [label, count, templates] of KNOWN_SECRET_BATCHES) {
  for (let added = 0; added < count; added++) rememberSecret(fill(templates[added % templates.length]));
  const calls = Array.from({ length: 20_000 }, (_, amount) =>
    JSON.stringify({ amount, currency: "eur", customer: fill("cus_<a14>") }),
  );
  const { checks } = await runInterleaved({
    checks: () => calls.filter((call) => !holdsKnownSecret(call)).length,
  });
  await measureThroughput("", createSpanRounds(SIZES["16KB"]));
  knownRows.push([...(await measureThroughput(label, createSpanRounds(SIZES["16KB"]))), 1e9 / checks]);
}
printTable(
  "Known values, on 16 KB spans",
  ["Values", ...THROUGHPUT_COLUMNS, "holdsKnownSecret ns"],
  knownRows,
);
