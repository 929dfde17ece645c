import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { createTempDirectory } from "@spanward/testing/directories";
import { expect, test } from "vitest";
import { baseMandate } from "../testing/setup.ts";
import { backtestCalls } from "./backtest.ts";

const START_TIME = Date.parse("2027-06-15T12:00:00Z");
const MASKED = "[REDACTED:email]";
const createPseudonym = (digit) => `hmac:${digit.repeat(32)}`;

function runBacktest(action, calls, { limits = [], ...options } = {}) {
  const mandate = join(createTempDirectory(), "mandate.json");
  const actions = { "pay*": { system: "api.stripe.com", irreversible: false, ...action } };
  const operators = [`ed25519:${"ab".repeat(32)}`];
  writeFileSync(mandate, JSON.stringify({ ...baseMandate, actions, limits, operators }));
  const recordedCalls = calls.map((call, index) => ({
    name: "pay",
    time: START_TIME,
    spanId: `${index}`,
    ...call,
  }));
  return backtestCalls(recordedCalls, { mandate, ...options });
}

const withDecision = (fields) => ({
  gate: { decision: "allow", code: "ALLOWED", hasRun: true, mandateHash: "recorded", ...fields },
});

test("limits accumulate in order of time, and an unknown amount is reported and not counted", async () => {
  const report = await runBacktest(
    { spends: { cents: "/amount" } },
    [
      { args: { amount: 6 }, time: START_TIME + 2 },
      { args: { amount: MASKED }, time: START_TIME + 1 },
      { args: { amount: 6, note: MASKED } },
      { args: { amount: 6 }, time: START_TIME + 86_400_000 },
      { name: "other" },
    ],
    { limits: [{ meter: "cents", max: 10, per: "day" }] },
  );
  expect(report).toMatchObject({
    unchanged: 2,
    changed: [
      { spanId: "4", verdict: { code: "ACTION_NOT_LISTED" } },
      { spanId: "0", verdict: { code: "LIMIT_EXCEEDED" } },
    ],
    unjudged: [{ spanId: "1", reason: "args.amount is masked" }],
    warnings: [expect.stringContaining("limits on cents")],
  });
});

test("a call that awaits approval spends, unless it was recorded as waiting and never ran", async () => {
  const report = await runBacktest(
    { irreversible: true },
    [withDecision({ decision: "await_human", hasRun: false }), {}, {}],
    { limits: [{ meter: "calls", max: 1, per: "day" }] },
  );
  expect(report.changed.map(({ verdict }) => verdict.decision)).toEqual(["await_human", "deny"]);
});

test("pseudonyms are counted by each", async () => {
  const calls = ["a", "b", "a"].map((digit) => withDecision({ args: { id: createPseudonym(digit) } }));
  const limits = [{ meter: "calls", max: 1, within: "1h", each: ["/id"] }];
  expect(await runBacktest({}, calls, { limits })).toMatchObject({
    unchanged: 2,
    changed: [{ spanId: "2" }],
  });
});

const [first, second] = ["a", "b"].map(createPseudonym);

test.each([
  ["args.to == context.to", withDecision({ args: { to: first }, context: { to: first } }), "unchanged"],
  [
    "args.to == context.to",
    withDecision({ args: { to: first }, context: { to: second } }),
    "CONDITION_NOT_MET",
  ],
  [
    "args.to == context.to",
    { args: { to: "a" }, ...withDecision({ context: { to: first } }) },
    "context.to is masked",
  ],
  ["args.to == context.to", { args: { to: "a" } }, "context.to is missing"],
  ["args.to.endsWith('x')", withDecision({ args: { to: first } }), "args.to is masked"],
  ["args.to.endsWith('x')", { args: { to: "x" }, ...withDecision({ args: { to: first } }) }, "unchanged"],
  ["args.url.endsWith('x')", withDecision({ args: { url: "https://example.com" } }), "args.url is masked"],
  ["context.tier != 'gold'", withDecision({ context: { tier: first } }), "context.tier is masked"],
  ["args.to in context.all", withDecision({ args: { to: first }, context: { all: [first] } }), "unchanged"],
  [
    "args.unit == context.unit",
    withDecision({ args: { unit: "EUR" }, context: { unit: first } }),
    "context.unit is masked",
  ],
  ["!has(args.to.cc)", withDecision({ args: { to: { id: 1 } } }), "args.to.cc is missing"],
  [
    "args.to.id == args.to.cc",
    { args: { to: { id: 1, cc: 1 } }, ...withDecision({ args: { to: { id: 1 } } }) },
    "unchanged",
  ],
  ["!has(args.cc)", { args: {} }, "unchanged"],
  ["!has(args.cc)", withDecision({ args: {} }), "args.cc is missing"],
  ["!has(args.to.cc)", { args: { to: MASKED } }, "args.to.cc is masked"],
  ["args.to.id == 1", { args: { to: { id: 1, mail: MASKED } } }, "unchanged"],
  ["size(args) == 1", withDecision({ args: { a: 1 } }), "args is missing"],
  ["tenant == 'acme'", {}, "tenant is missing"],
  [{ small: "args.n < 5", own: "args.to == 'a'" }, { args: { n: 9, to: MASKED } }, "CONDITION_NOT_MET"],
  [
    "true",
    withDecision({ decision: "deny", code: "AGENT_SUSPENDED" }),
    "it was denied for a reason outside the mandate",
  ],
])("when %j with %j: %s", async (when, call, expected) => {
  const { changed, unjudged } = await runBacktest({ when }, [call]);
  expect(changed[0]?.verdict.code ?? unjudged[0]?.reason ?? "unchanged").toBe(expected);
});

test("a pseudonym differs from a literal that the same mandate recorded in clear", async () => {
  const calls = [first, "gold"].map((tier) => withDecision({ context: { tier } }));
  const report = await runBacktest({ when: "context.tier != 'gold'" }, calls);
  expect(report).toMatchObject({ unchanged: 1, changed: [{ spanId: "1" }] });
});

test("an assumed tenant and context apply only where none is recorded", async () => {
  const calls = [{}, withDecision({ context: { seats: 1 } })];
  const options = { tenant: "acme", context: { seats: 9 } };
  const report = await runBacktest({ when: "tenant == 'acme' && context.seats > 5" }, calls, options);
  expect(report).toMatchObject({ unchanged: 1, changed: [{ spanId: "1" }] });
});
