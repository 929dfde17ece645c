import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { createTempDirectory } from "@spanward/testing/directories";
import { expect, test } from "vitest";
import { baseMandate } from "../testing/setup.ts";
import { runCases } from "./case-runner.ts";

function runText(cases) {
  const directory = createTempDirectory();
  const limits = [
    { meter: "eur_cents", max: 10, per: "day" },
    { meter: "eur_cents", max: 8, per: "call" },
  ];
  const mandate = { ...baseMandate, limits, operators: [`ed25519:${"ab".repeat(32)}`] };
  writeFileSync(join(directory, "mandate.json"), JSON.stringify(mandate));
  writeFileSync(
    join(directory, "cases.yaml"),
    `mandate: mandate.json\nat: 2027-06-15T12:00:00Z\ncases:${cases}`,
  );
  return runCases(join(directory, "cases.yaml"));
}

test("spending accumulates within a case until its period ends, and not across cases", async () => {
  const report = await runText(`
  - steps:
    - { action: hold_funds, args: { amount: 5 }, repeat: 2, expect: allow }
    - { action: hold_funds, args: { amount: 1 }, after: 11h59m, expect: { decision: deny, code: LIMIT_EXCEEDED } }
    - { action: hold_funds, args: { amount: 1 }, after: 60s, expect: allow }
  - { action: hold_funds, args: { amount: 8 }, expect: allow }`);
  expect(report).toMatchObject({ ok: true, passed: 2, failed: 0 });
});

test("a different decision, code or clause is a mismatch", async () => {
  const report = await runText(`
  - { name: repeated, action: hold_funds, args: { amount: 5 }, repeat: 4, expect: allow }
  - { action: other, expect: { decision: deny, code: LIMIT_EXCEEDED } }
  - { action: other, expect: { decision: deny, clause: absent } }
  - steps:
    - { action: other, expect: deny }
    - { approve: operator, expect: deny }`);
  expect(report).toMatchObject({ ok: false, passed: 0, failed: 4 });
  expect(report.mismatches).toMatchObject([
    { case: "repeated", line: 4, repetition: 3, actual: { code: "LIMIT_EXCEEDED" } },
    { case: "case 2", line: 5 },
    { line: 6 },
    { line: 9, step: 2, actual: { code: "NOT_PENDING" } },
  ]);
});

test("an approval needs a listed key, and expires", async () => {
  const report = await runText(`
  - steps:
    - &charge { action: charge_card, args: { amount: 1, currency: eur }, expect: await_human }
    - { approve: "ed25519:${"cd".repeat(32)}", expect: { decision: await_human, code: OPERATOR_NOT_LISTED } }
    - { approve: operator, expect: { decision: allow, code: APPROVED } }
    - *charge
    - { approve: operator, after: 61m, expect: { decision: deny, code: APPROVAL_EXPIRED } }`);
  expect(report).toMatchObject({ ok: true, mismatches: [] });
});

test.each([
  [" []", "at least one case"],
  [" [{ action: a, expect: allow, tennant: b }]", ":3: cases[0].tennant: unknown field"],
  [" [{ action: a, expect: { decision: deny, cod: X } }]", "expect.cod: unknown field"],
  [" [{ action: a }]", "expect: missing"],
  [" [{ action: a, expect: allowed }]", "write one of allow, deny, await_human"],
  [" [{ action: a, expect: allow, after: 5 }]", "write a duration"],
  [" [{ expect: allow, steps: [{ action: a, expect: deny }] }]", "move this field into a step"],
  [" [{ approve: operator, expect: allow }]", "as an earlier step"],
  [" [{ steps: [{ action: a, expect: deny }, { approve: sales, expect: deny }] }]", "one of operator"],
  [
    " [{ steps: [{ action: a, expect: deny }, { action: a, at: 2027-01-01T00:00:00Z, expect: deny }] }]",
    "at or after",
  ],
])("cases:%s is refused", async (cases, message) => {
  await expect(runText(cases)).rejects.toThrow(message);
});
