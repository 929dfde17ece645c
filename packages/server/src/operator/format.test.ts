import { expect, test } from "vitest";
import { formatAmount, formatDuration, formatRecordedAmounts } from "./format.ts";

test.each([
  ["eur_cents", 4200, "€42.00"],
  ["usd_cents", 5, "$0.05"],
  ["eur_cents", Number.MAX_SAFE_INTEGER, "€90,071,992,547,409.91"],
  // JPY has no minor unit, and "fee" is not a currency code.
  ["jpy_cents", 4200, "4,200 jpy_cents"],
  ["fee_cents", 4200, "4,200 fee_cents"],
  ["calls", 1, "1 call"],
  ["eur_cents", null, "invalid eur_cents"],
])("formats %s %d as %s", (meter, amount, text) => {
  expect(formatAmount(meter, amount)).toBe(text);
});

test("formatDuration rounds down", () => {
  expect([-5, 119_999, 3_599_999, 7_200_000].map(formatDuration)).toEqual([
    "0 seconds",
    "119 seconds",
    "59 minutes",
    "2 hours",
  ]);
});

test("a recorded amount of money is shown in the call's own currency", () => {
  const facts = { amounts: { eur: 1840, refunds: 1 }, money: { eur: { amount: 1999, currency: "USD" } } };
  expect(formatRecordedAmounts(facts)).toEqual(["$19.99", "1 refunds"]);
});
