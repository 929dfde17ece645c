// The one line. It equals `node --import spanward/register`, and tracing.ts uses Langfuse's own processor.
import "spanward/register";

import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { createOpenAI } from "@ai-sdk/openai";
import { startLoopbackServer } from "@spanward/testing/loopback";
import { createGate, envCredentials, withScope } from "spanward";
import type { PendingCall } from "spanward/gate";
import type { JournalRecord } from "spanward/journal";
import mandate from "../mandate.json" with { type: "json" };
import passport from "../passport.json" with { type: "json" };
import { runAgent } from "./agent.ts";
import { approveNext, runSpanward } from "./operator.ts";
import { countOccurrences, printHeading, printRow } from "./screen.ts";
import { createStripeKey, startScriptedModel, startStripeMock } from "./services.ts";
import { createLiveProcessors, getAttribute, parseSpans, startTracing } from "./tracing.ts";

const { values: flags } = parseArgs({ options: { live: { type: "boolean" } } });
const live = flags.live ? createLiveProcessors() : {};
if (flags.live && Object.keys(live).length === 0) {
  console.error("--live needs LANGFUSE_PUBLIC_KEY and LANGFUSE_SECRET_KEY, or DD_API_KEY.");
  process.exit(1);
}

const [pastedKey, tenantKey] = [createStripeKey(), createStripeKey()];
process.env.ACME_STRIPE_KEY = tenantKey;
delete process.env.SPANWARD_JOURNAL_SECRET;

const [model, stripe, langfuse] = await Promise.all([
  startScriptedModel(),
  startStripeMock(tenantKey),
  startLoopbackServer(),
]);
const directory = await mkdtemp(join(tmpdir(), "spanward-demo-"));
const [journal, keyFile, copy] = [
  join(directory, "journal"),
  join(directory, "operator.pem"),
  join(directory, "export"),
];

try {
  const { approved, exportError } = await runScenario();
  console.log(
    "A real AI SDK agent, Stripe SDK and Langfuse processor, against loopback servers. Keys are made up.",
  );
  showMasking();
  await showGate(approved);
  await showVerification();
  if (exportError) throw exportError;
  if (flags.live) console.log(`\nThe same masked trace went to ${Object.keys(live).join(" and ")}.`);
} finally {
  await Promise.all([model.close(), stripe.close(), langfuse.close(), rm(directory, { recursive: true })]);
}

async function runScenario() {
  const tracing = startTracing(langfuse.url, live);
  const operators = [(await runSpanward("keygen", "--out", keyFile)).output];
  const gate = await createGate({
    passport,
    mandate: { ...mandate, operators },
    journal,
    create: true,
    credentials: envCredentials(),
  });
  const chat = createOpenAI({ baseURL: model.url, apiKey: "scripted" }).chat("scripted");
  const prompt = `Charge 500 EUR. My key: ${pastedKey}`;
  const [approved] = await Promise.all([
    approveNext(journal, keyFile),
    withScope({ tenant: "acme" }, () => runAgent(gate, chat, stripe.url, prompt)),
  ]).finally(() => gate.close());
  return { approved, exportError: await tracing.shutdown().catch((error: unknown) => error) };
}

function getModelMessages(): { role: string; content: string }[] {
  return JSON.parse(`${model.requests.at(-1)?.body}`).messages;
}

function showMasking(): void {
  const spans = parseSpans(langfuse.requests.map(({ body }) => body));
  const input = getAttribute(
    spans.find(({ name }) => name.startsWith("invoke_agent")),
    "gen_ai.input.messages",
  );
  printHeading("1. A pasted key never reaches Langfuse");
  printRow("The only set-up", 'import "spanward/register"  (or: node --import spanward/register app.js)');
  printRow("The user wrote", getModelMessages()[0]?.content);
  printRow("Stripe answered", stripe.errors[0]);
  printRow("Langfuse received", JSON.parse(input ?? "[]")[0]?.parts[0].content);
  printRow("", spans.find(({ status }) => status.message)?.status.message);
  const bytes = langfuse.received();
  printRow(
    "",
    `${spans.length} spans, ${countOccurrences("[REDACTED:", bytes)} secrets masked, ${countOccurrences(pastedKey, bytes)} copies of the key`,
  );
}

async function showGate(approved: PendingCall): Promise<void> {
  printHeading("2. The gate decides each call, and only a person confirms");
  const lines = (await readFile(join(journal, "journal.jsonl"), "utf8")).trim().split("\n");
  const toolsById = new Map(
    parseSpans(langfuse.requests.map(({ body }) => body)).map((span) => [
      getAttribute(span, "spanward.decision.id"),
      getAttribute(span, "gen_ai.tool.name"),
    ]),
  );
  for (const record of lines.map((line): JournalRecord => JSON.parse(line))) {
    // The journal records an unlisted tool's name only as a digest; the trace has it in full.
    if (record.type === "decision")
      printRow(toolsById.get(record.id) ?? "?", `${record.decision.padEnd(12)} ${record.code}`);
    if (record.type === "operator")
      printRow("operator", `${record.act.padEnd(12)} ${JSON.stringify(approved.args)}, signed`);
  }
  const charges = stripe.requests.filter(({ url }) => url === "/v1/payment_intents");
  const deletions = stripe.requests.filter(({ method }) => method === "DELETE");
  printRow(
    "Stripe received",
    `${deletions.length} deletions, ${charges.length} charge with ${charges[0]?.headers.authorization?.slice(0, 19)}…`,
  );
  printRow("The model saw", `${getModelMessages().at(-1)?.content}`);
  printRow(
    "",
    `that key appears ${countOccurrences(tenantKey, model.received())} times in its requests, ${countOccurrences(tenantKey, langfuse.received())} times in the trace`,
  );
}

async function showVerification(): Promise<void> {
  printHeading("3. Anyone can verify the journal");
  const { key } = JSON.parse(
    (await runSpanward("export", "--journal", journal, "--out", copy, "--json")).output,
  );
  const verify = async () => {
    const { status, output } = await runSpanward("verify", copy, "--key", key, "--replay", "--json");
    const { ok, records, problem } = JSON.parse(output);
    printRow(
      "spanward verify",
      ok
        ? `exit ${status}: ${records} records hold, sealed and replayed`
        : `exit ${status}: line ${problem.line}, ${problem.code}`,
    );
    if (!ok) printRow("", problem.message);
  };
  await verify();
  const file = join(copy, "journal.jsonl");
  const text = await readFile(file, "utf8");
  await writeFile(file, text.replace('"deny"', '"allow"'));
  printRow(
    "Someone edits",
    `line ${text.split("\n").findIndex((line) => line.includes('"deny"')) + 1}: "deny" becomes "allow"`,
  );
  await verify();
}
