import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { canonicalJson } from "@spanward/journal";
import { createTempDirectory } from "@spanward/testing/directories";
import { describe, expect, test } from "vitest";
import { checkDocuments } from "../index.ts";
import { captureRejection, passport, setUp } from "../testing/setup.ts";
import { loadPolicy } from "./policy.ts";

const createMandate = (when) => ({
  id: "db",
  agent: "payments",
  valid_until: "2030-01-01T00:00:00Z",
  systems: ["db"],
  actions: { query: { system: "db", irreversible: false, when } },
});

function writeMandate(actionLines, trailingLines = "") {
  const path = join(createTempDirectory(), "mandate.yaml");
  const header = "id: db\nagent: payments\nvalid_until: 2030-01-01T00:00:00Z\nsystems: [db]\nactions:\n";
  const action = `  query:\n    system: db\n    irreversible: false\n    ${actionLines.replaceAll("\n", "\n      ")}\n`;
  writeFileSync(path, header + action + trailingLines);
  return path;
}

describe("matches()", () => {
  test.each([
    [String.raw`!args.sql.matches(r'\ADROP')`, "DROP TABLE t", "CONDITION_NOT_MET"],
    [String.raw`!args.sql.matches(r'\ADROP')`, "SELECT 'DROP'", "ALLOWED"],
    [String.raw`!args.sql.matches(r';\z')`, "SELECT 1;", "CONDITION_NOT_MET"],
    ["!args.sql.matches('(?i)drop')", "x; DrOp t", "CONDITION_NOT_MET"],
    ["!args.sql.matches('[[:space:]]')", "a b", "CONDITION_NOT_MET"],
    [String.raw`args.sql.matches(r'^\pL+$')`, "Łódź", "ALLOWED"],
    ["args.sql.matches('^.$')", "😀", "ALLOWED"],
    [String.raw`!matches(args.sql, r'\ADROP')`, "DROP t", "CONDITION_NOT_MET"],
    [String.raw`args.sql.all(s, !s.matches(r'\ADROP'))`, ["SELECT 1", "DROP t"], "CONDITION_NOT_MET"],
    [String.raw`![r'\AALTER', r'\ADROP'].exists(p, args.sql.matches(p))`, "DROP t", "CONDITION_NOT_MET"],
    ["args.sql.matches('^(a+)+$')", `${"a".repeat(5000)}!`, "CONDITION_NOT_MET"],
    ["!args.sql.matches('DROP')", ["DROP"], "CONDITION_FAILED"],
    ["!'text'.matches(args.sql)", "(?=x)", "CONDITION_FAILED"],
    ["!'text'.matches(args.sql)", "x".repeat(1001), "CONDITION_FAILED"],
  ])("uses RE2 in %s (row %#)", async (when, sql, expectedCode) => {
    const { gate } = await setUp({ ...createMandate(when), limits: [] });
    expect((await gate.check({ action: "query", args: { sql } })).code).toBe(expectedCode);
  });

  test.each([
    "args.sql.matches('^(?!DROP)')",
    "args.sql.matches('(?<=a)b')",
    String.raw`args.sql.matches(r'(a)\1')`,
    "true || args.list.all(s, matches(s, '('))",
  ])("compiles the pattern of %s at load", async (when) => {
    const error = await captureRejection(checkDocuments({ passport, mandate: createMandate(when) }));
    expect(error.message).toMatch(/actions.query.when: .*RE2/);
  });

  test("rejects an operand that is not a string at load", async () => {
    await expect(checkDocuments({ passport, mandate: createMandate("tenant.matches(1)") })).rejects.toThrow(
      "takes strings, not int",
    );
  });
});

describe("a // comment", () => {
  test.each([
    "when: >\nargs.a == 1 // first\n&& args.b == 2",
    "when: >-\nargs.a == 1 && // first\nargs.b == 2 &&\n\ntrue",
    "when: args.a < 1 // it's first\n+ 2",
    'when: "args.a == 1 //\n&& args.b == 2"',
    'when: "args.a == 1 // first \\\n&& 2 > args.b"',
    "when: 'args.a == ''//'' // first\n&& 2 > args.b'",
    "when: args.a == 1 // first && args.b == 2",
  ])("that extends over code is rejected: %j", async (lines) => {
    await expect(checkDocuments({ passport, mandate: writeMandate(lines) })).rejects.toThrow(
      /mandate.yaml:9: actions.query.when: a \/\/ comment extends over the next clause/,
    );
  });

  test.each([
    "when: |\nargs.a == 1 // was 0 && args.c\n&& args.b == 2",
    "when: >\nargs.a == 1 // first\n\n&& args.b == 2",
    "when: >\nargs.a == 1 // first\n  && args.b == 2",
    "when: >\nargs.a == 1\n&& args.b == 2 // second\n// and last",
    "when: >\nargs.url.startsWith('https://a.example/')\n&& args.b == 2",
    "when: args.a == 1 // && args.b == 2",
  ])("that ends where it was written loads: %j", async (lines) => {
    expect((await checkDocuments({ passport, mandate: writeMandate(lines) })).warnings).toEqual([]);
  });
});

test.each([
  ["when: 'true'", "limits:\n  - { meter: calls, max: 5.000, per: day }", ":11: limits[0].max: 5.000"],
  ["spends: { cents: 250.000 }", "", ":9: actions.query.spends.cents: 250.000 is ambiguous; write 250000 or"],
  ["when: 'true'", "approvals: { max_pending: 1.000 }", ":10: approvals.max_pending: 1.000"],
])("a number with a thousands separator is rejected (row %#)", async (action, trailingLines, message) => {
  await expect(checkDocuments({ passport, mandate: writeMandate(action, trailingLines) })).rejects.toThrow(
    message,
  );
});

test("an unambiguous whole number keeps its hash", async () => {
  const checkAmount = (amount) =>
    checkDocuments({ passport, mandate: writeMandate(`spends: { cents: ${amount} }`) });
  for (const amount of ["5000.0", "5000.000", "5e3"])
    expect(await checkAmount(amount)).toEqual(await checkAmount("5000"));
});

test.each(["args.sql.matches('^(?!DROP)')", "args.sql != '' // not empty && args.limit < 5\n"])(
  "the invalid condition %j is a warning in an archived mandate, and an error in the same object from a caller",
  async (when) => {
    const mandate = JSON.parse(canonicalJson(createMandate(when)));
    await expect(checkDocuments({ passport, mandate })).rejects.toMatchObject({ code: "DOCUMENT_INVALID" });
    const { actions, warnings } = await loadPolicy({ passport, mandate }, { isArchived: true });
    expect(warnings).toMatchObject([{ path: ["actions", "query", "when"] }]);
    expect(() =>
      actions.get("query").clauses[0].condition({ args: { sql: "SELECT 1" }, tenant: "" }),
    ).toThrow();
  },
);
