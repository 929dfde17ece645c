import { toMinorUnits } from "./money.ts";
import { parsePointer } from "./pointer.ts";
import type { Mandate, MandateAction } from "./schemas.ts";
import type { IssueReporter } from "./validation.ts";

export interface Spend {
  meter: string;
  /** A fixed amount in minor units, or the path of the amount in the arguments. */
  from: number | string[];
  /** The meter's currency. */
  currency: string | undefined;
  currencyPath: string[] | undefined;
  rates: Map<string, string>;
  /** Tells the model what a valid amount is. */
  hint: string;
}

export const getMeterCurrency = ({ meters }: Mandate, meter: string): string | undefined =>
  meters?.[meter]?.currency;

export function compileSpend(
  meter: string,
  definition: NonNullable<MandateAction["spends"]>[string],
  mandate: Mandate,
  report: IssueReporter,
): Spend {
  const currency = getMeterCurrency(mandate, meter);
  const fields = typeof definition === "object" ? definition : undefined;
  const amount = typeof definition === "object" ? definition.amount : definition;
  const rates = new Map(Object.entries(fields?.rates ?? {}).map(([code, rate]) => [code, String(rate)]));
  if (!currency && (fields?.currency || fields?.rates)) report(`add ${meter} to meters, with its currency`);
  if (fields?.rates && !fields.currency) report("add currency, a JSON Pointer such as /currency", "rates");
  if (currency && rates.has(currency)) report("remove the meter's own currency", "rates", currency);
  const from = typeof amount === "string" ? parsePointer(amount) : toMinorUnits(amount, currency);
  if (from === undefined) report("write an amount below 2^53 minor units");
  const unit = currency ? [currency, ...rates.keys()].join(" or ") : meter;
  return {
    meter,
    from: from ?? 0,
    currency,
    currencyPath: fields?.currency === undefined ? undefined : parsePointer(fields.currency),
    rates,
    hint: `Check ${amount}, in ${unit}.`,
  };
}
