import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { createTempDirectory } from "@spanward/testing/directories";
import { readTraceTemplate, TRACES, toCsv, toLangfuseRows } from "@spanward/testing/traces";
import { expect, test } from "vitest";
import { readToolCalls } from "./tool-calls.ts";

function readCalls(...contents) {
  const directory = createTempDirectory();
  const paths = contents.map((_, index) => join(directory, `${index}`));
  for (const [index, path] of paths.entries()) writeFileSync(path, contents[index]);
  return readToolCalls(paths);
}

test.each(TRACES)("%s has one call, also when it is exported in several formats", async (name) => {
  const otlp = readTraceTemplate(name);
  const rows = toLangfuseRows(otlp);
  const exports = [otlp, JSON.stringify(rows), toCsv(rows)];
  for (const contents of [...exports.map((content) => [content]), exports])
    expect(await readCalls(...contents)).toMatchObject([{ name: "charge", args: { amount: 4200 } }]);
});

const createGenAiSpan = (amount, callId) => ({
  "gen_ai.operation.name": "execute_tool",
  "gen_ai.tool.name": "refund",
  "gen_ai.tool.call.id": callId,
  "gen_ai.tool.call.arguments": JSON.stringify({ amount }),
});
const createOpenInferenceSpan = (amount) => ({
  "openinference.span.kind": "TOOL",
  "tool.name": "refund",
  "input.value": JSON.stringify({ amount }),
});
const createDecisionSpan = (id, decision, code) => ({
  "spanward.action": "refund",
  "spanward.decision.id": id,
  "spanward.decision": decision,
  "spanward.code": code,
});

function toOtlp(spans) {
  const records = spans.map(({ second = 1, parentSpanId, ...attributes }, index) => ({
    traceId: "t",
    spanId: `s${index}`,
    parentSpanId,
    startTimeUnixNano: `${second}000000000`,
    endTimeUnixNano: `${second}500000000`,
    attributes,
  }));
  return JSON.stringify({ resourceSpans: [{ scopeSpans: [{ spans: records }] }] });
}

test.each([
  ["two instrumentations", 1, [createGenAiSpan(5), createOpenInferenceSpan(5)]],
  ["nested spans", 1, [createGenAiSpan(5), { ...createGenAiSpan(5), parentSpanId: "s0" }]],
  ["one call id", 1, [createGenAiSpan(5, "a"), createGenAiSpan(5, "a")]],
  ["a framework and the gate", 1, [createOpenInferenceSpan(5), createDecisionSpan("a", "allow", "ALLOWED")]],
  ["identical concurrent calls", 2, [createGenAiSpan(5), createGenAiSpan(5)]],
  [
    "the same in two instrumentations",
    2,
    [5, 5].flatMap((n) => [createGenAiSpan(n), createOpenInferenceSpan(n)]),
  ],
  ["different arguments", 2, [createGenAiSpan(5), createOpenInferenceSpan(6)]],
  ["a reused call id", 2, [createGenAiSpan(5, "a"), { ...createGenAiSpan(5, "a"), second: 9 }]],
  [
    "two decisions",
    2,
    [createDecisionSpan("a", "deny"), { ...createDecisionSpan("b", "deny"), parentSpanId: "s0" }],
  ],
])("%s: %i calls", async (_, expectedCount, spans) => {
  expect(await readCalls(toOtlp(spans))).toHaveLength(expectedCount);
});

test("a request and its later claim are one call that needed approval and ran", async () => {
  const claim = { ...createDecisionSpan("a", "allow", "APPROVED"), second: 600 };
  expect(
    await readCalls(toOtlp([claim, createDecisionSpan("a", "await_human", "APPROVAL_REQUIRED")])),
  ).toMatchObject([{ time: 1000, gate: { decision: "await_human", hasRun: true } }]);
});

test("traces without a tool call are an error", async () => {
  await expect(readCalls(toOtlp([{}]))).rejects.toThrow("no tool call");
});
