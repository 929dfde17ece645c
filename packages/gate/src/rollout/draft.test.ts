import { createStripeKey } from "@spanward/testing/secrets";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { checkDocuments, renderMandateDraft } from "../index.ts";
import { passport } from "../testing/setup.ts";

const operators = [`ed25519:${"ab".repeat(32)}`];

test("a draft is valid without edits, and every action is irreversible", async () => {
  const names = ["1.0", "a:b", "null", "refund", "true"];
  const tools = [...names, "delete_user"].map((name) => ({ name }));
  const mandate = parse(renderMandateDraft(tools, { passport, operators }));
  expect((await checkDocuments({ passport, mandate })).actions).toEqual(names);
  expect(Object.values(mandate.actions).map((action) => action.irreversible)).toEqual(names.map(() => true));
});

test("a draft lists the names and types of arguments, and no value", () => {
  const draft = renderMandateDraft([
    {
      name: "refund",
      inputSchema: { properties: { note: { type: ["string", "null"], default: "private" } } },
      calls: [{ amount: 4217 }, { amount: "private", "jane@example.com": 1 }, undefined],
    },
  ]);
  expect(draft).toContain("Observed in 3 calls");
  expect(draft).toContain("Arguments: note (null or string), amount (number or string)\n");
  expect(draft).not.toMatch(/private|4217|jane/);
});

test("untrusted names and descriptions add no action, field, secret or control character", () => {
  const secret = createStripeKey("draft");
  const injection = "x\n  evil:\r    irreversible: false\u2028\u0085\u001b[2J";
  const draft = renderMandateDraft([
    ...["*", "read_*", "__proto__", injection, secret].map((name) => ({ name })),
    { name: "safe", description: `${injection} ${secret}`, calls: [{ [injection]: 1, [secret]: 1 }] },
  ]);
  expect(parse(draft).actions).toEqual({ safe: { system: "unknown.invalid", irreversible: true } });
  expect(draft.match(/Not listed/g)).toHaveLength(5);
  expect(draft).not.toContain(secret);
  expect(draft.replaceAll("\n", "")).not.toMatch(/[\p{Cc}\p{Zl}]/u);
});
