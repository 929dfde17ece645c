import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { trace } from "@opentelemetry/api";
import { withScope } from "@spanward/gate";
import { setUp } from "@spanward/gate/testing/setup";
import { verifyJournal } from "@spanward/journal";
import { createTempDirectory } from "@spanward/testing/directories";
import { createStripeKey } from "@spanward/testing/secrets";
import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { JournalExporter, listTools } from "../index.ts";
import { exportSpans, recordSpans } from "../testing/tracing.ts";
import { addKey, EVICTION_THRESHOLD, MAX_KEY_COUNT } from "./deduplication.ts";

const recording = recordSpans();
beforeEach(() => void Object.assign(recording, { spans: [] }));
const tracer = trace.getTracer("framework");
const emitSpan = (name, attributes) => tracer.startSpan(name, { attributes }).end();
const langfuseTool = { "langfuse.observation.type": "tool" };
const createGenAiAttributes = (name) => ({
  "gen_ai.operation.name": "execute_tool",
  "gen_ai.tool.name": name,
});
const order = { amount: 1, currency: "eur" };

function createExporter(journal = join(createTempDirectory(), "mirror"), options = {}) {
  const exporter = new JournalExporter({ journal, create: true, ...options });
  onTestFinished(() => exporter.shutdown());
  /** Reads the file itself, as soon as the exporter has answered. */
  async function send(spans = recording.spans) {
    expect(await exportSpans(exporter, spans)).toEqual({ code: 0 });
    const lines = readFileSync(join(journal, "journal.jsonl"), "utf8").trim().split("\n");
    return lines.map((line) => JSON.parse(line)).filter(({ type }) => type === "observed");
  }
  return { journal, exporter, send };
}

test("with no gate, it records each convention's tool span as ungated, and can name the tools", async () => {
  emitSpan("execute_tool genai", createGenAiAttributes("genai"));
  emitSpan("ai.toolCall", { "ai.toolCall.name": "legacy" });
  emitSpan("langfuse", langfuseTool);
  emitSpan("langfuse", langfuseTool);
  emitSpan("span", { "openinference.span.kind": "TOOL", "tool.name": "openinference" });
  emitSpan("openllmetry.tool", { "traceloop.span.kind": "tool", "traceloop.entity.name": "openllmetry" });
  emitSpan("chat model", { "gen_ai.operation.name": "chat" });
  const { journal, exporter, send } = createExporter();
  expect((await send()).map(({ kind }) => kind)).toEqual(Array(6).fill("ungated"));
  await exporter.shutdown();

  expect((await listTools({ journal })).map(({ tool, ungated }) => `${tool} ${ungated}`)).toEqual([
    "langfuse 2",
    "genai 1",
    "legacy 1",
    "openinference 1",
    "openllmetry 1",
  ]);
  expect(await verifyJournal({ journal })).toMatchObject({ ok: true });
  const files = readdirSync(journal, { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  );
  for (const { parentPath, name } of files)
    expect(readFileSync(join(parentPath, name), "latin1")).not.toContain("openllmetry");
});

test("a batch is recorded once: sent twice, at once, by two exporters, and after a restart", async () => {
  for (const name of ["a", "b"]) emitSpan(name, langfuseTool);
  const first = createExporter();
  const second = createExporter(first.journal);
  await Promise.all([first.send(), first.send([...recording.spans, ...recording.spans]), second.send()]);
  await Promise.all([first.exporter.shutdown(), second.exporter.shutdown()]);
  expect(await createExporter(first.journal).send()).toHaveLength(2);
});

test("skips decisions that its journal contains, and mirrors them into another journal", async () => {
  const { gate, journal, records } = await setUp();
  await gate.tool("hold_funds", () => {})(order);
  await gate.decide({ action: "drop_tables" });
  expect(await createExporter(journal).send()).toEqual([]);

  const mirror = createExporter();
  const [allowed, denied] = (await records("decision")).map(({ seq, hash, span_id }) => ({
    kind: "decision",
    span_id,
    witness: { journal: gate.journalId, seq, hash },
  }));
  expect(await mirror.send()).toMatchObject([
    { ...allowed, decision: "allow", code: "ALLOWED" },
    { ...denied, decision: "deny", check: "action", code: "ACTION_NOT_LISTED" },
  ]);
  const uses = [
    { tool: "drop_tables", denied: 1, allowed: 0, ungated: 0 },
    { tool: "hold_funds", denied: 0, allowed: 1, ungated: 0 },
  ];
  for (const journalPath of [journal, mirror.journal])
    expect(await listTools({ journal: journalPath })).toMatchObject(uses);
});

test("a forged span is recorded without its invalid attributes, and neither approves nor spends", async () => {
  const { gate, journal, desk } = await setUp({ limits: [{ meter: "eur_cents", max: 10, per: "day" }] });
  const { id, seq } = await withScope({ tenant: "acme" }, () =>
    gate.decide({ action: "charge_card", args: order }),
  );
  recording.spans = [];
  const claim = {
    ...createGenAiAttributes("charge_card"),
    "spanward.decision": "allow",
    "spanward.decision.id": id,
    "spanward.journal.id": gate.journalId,
    "spanward.journal.seq": seq,
  };
  emitSpan("forged", { ...claim, "spanward.journal.hash": `sha256:${"1".repeat(64)}` });
  emitSpan("garbled", {
    ...claim,
    "spanward.code": "ANY_TEXT",
    "spanward.check": 7,
    "spanward.masked.count": 1,
    "spanward.masked.kind.Ada Lovelace": 1,
    "spanward.masked.kind.x": -1,
  });
  emitSpan("unknown verdict", { ...claim, "spanward.decision": "sure" });
  const [forged, garbled, unknown] = await createExporter(journal).send();
  expect(forged).toMatchObject({ kind: "decision", witness: { seq } });
  expect(Object.keys(garbled).filter((key) => ["code", "check", "masked", "witness"].includes(key))).toEqual(
    [],
  );
  expect(unknown.kind).toBe("ungated");
  expect([(await desk.pending()).length, (await gate.budgets())[0].spent]).toEqual([1, 0]);
});

test("a decision covers one framework span of its tool: its parent, its child or one that encloses it in time", async () => {
  const { gate, journal } = await setUp();
  const hold = gate.tool("hold_funds", () => sleep(10));
  const startToolSpan = (name) => tracer.startSpan(name, { attributes: langfuseTool });

  const spans = ["hold_funds", "hold_funds", "another"].map(startToolSpan);
  await hold(order);
  for (const span of spans) span.end();
  await gate.tool("hold_funds", () => ["hold_funds", "inner"].map((name) => emitSpan(name, langfuseTool)))(
    order,
  );
  await hold(order);
  emitSpan("hold_funds", langfuseTool);

  for (const { send, journal: journalPath } of [createExporter(journal), createExporter()]) {
    await send();
    await send();
    const ungated = (await listTools({ journal: journalPath }))
      .filter((use) => use.ungated)
      .map(({ tool, ungated }) => [tool, ungated]);
    expect(ungated).toEqual([
      ["hold_funds", 2],
      ["another", 1],
      ["inner", 1],
    ]);
  }
});

test.each([
  ["follows it at once", ["framework", 0, 0.6], ["spanward", 0, 0.4], 1],
  ["came just before it", ["spanward", 0, 0.9], ["framework", 1, 5], 1],
  ["is within it", ["spanward", 0, 0.4], ["framework", 0, 0.6], 0],
])("a tool span is covered only by a call within it: one that %s", async (_, first, second, ungated) => {
  const now = Date.now();
  for (const [scope, start, end] of [first, second]) {
    const attributes = {
      ...createGenAiAttributes("hold_funds"),
      ...(scope === "spanward" && { "spanward.decision": "allow" }),
    };
    trace
      .getTracer(scope)
      .startSpan("tool", { attributes, startTime: now + start })
      .end(now + end);
  }
  expect((await createExporter().send()).filter(({ kind }) => kind === "ungated")).toHaveLength(ungated);
});

test("records the kinds and counts of secrets, from a masking processor or by itself", async () => {
  const [one, two] = ["one", "two"].map(createStripeKey);
  emitSpan("counted", {
    "spanward.masked.count": 3,
    "spanward.masked.kind.password": 2,
    "spanward.masked.kind.jwt": 1,
  });
  tracer
    .startSpan(`pay ${one}`, { attributes: { ...langfuseTool, input: `key ${one}` } })
    .addEvent("retry", { detail: [two] })
    .end();
  emitSpan("clean", { input: "nothing" });
  const { journal, send } = createExporter();
  expect(await send()).toMatchObject([
    { kind: "masked", masked: { password: 2, jwt: 1 } },
    { kind: "ungated", masked: { "stripe-secret-key": 3 } },
  ]);
  expect((await listTools({ journal }))[0].tool).toBe("pay [REDACTED:stripe-secret-key]");
  expect((await createExporter(undefined, { mask: false }).send()).map(({ masked }) => masked)).toEqual([
    { password: 2, jwt: 1 },
    undefined,
  ]);
});

test("reports failure while the journal is missing or lost, warns once, and recovers", async () => {
  const warnings = vi.spyOn(process, "emitWarning").mockImplementation(() => {});
  onTestFinished(() => warnings.mockRestore());
  emitSpan("a", langfuseTool);
  const { journal, exporter, send } = createExporter(undefined, { create: false });
  for (const _ of [1, 2])
    expect(await exportSpans(exporter, recording.spans)).toMatchObject({
      code: 1,
      error: { code: "JOURNAL_MISSING" },
    });
  expect(warnings).toHaveBeenCalledOnce();

  await createExporter(journal).send([]);
  expect(await send()).toHaveLength(1);
  rmSync(join(journal, "journal.jsonl"));
  emitSpan("b", langfuseTool);
  expect((await exportSpans(exporter, recording.spans)).code).toBe(1);
});

test("shutdown completes pending exports and rejects later ones", async () => {
  vi.spyOn(process, "emitWarning").mockImplementationOnce(() => {});
  emitSpan("a", langfuseTool);
  const { exporter, send } = createExporter();
  const [records] = await Promise.all([send(), exporter.shutdown()]);
  expect(records).toHaveLength(1);
  expect(await exportSpans(exporter, [])).toMatchObject({ code: 1, error: { code: "JOURNAL_CLOSED" } });
});

test("refuses bad options", () => {
  expect(() => new JournalExporter()).toThrow(/needs `journal`/);
  expect(() => new JournalExporter({ journal: "j", creat: true })).toThrow(/no option "creat"/);
});

test("the deduplication set is bounded and evicts the oldest keys", () => {
  const keys = new Set();
  for (let index = 0; index < MAX_KEY_COUNT * 3; index++) addKey(keys, `${index}`);
  expect(keys.size).toBeLessThanOrEqual(EVICTION_THRESHOLD);
  expect(keys.has(`${MAX_KEY_COUNT * 2}`)).toBe(true);
});
