import { type BodyOf, hashText } from "@spanward/journal";
import type { Condition } from "./condition.ts";
import { toMinorUnits } from "./money.ts";
import { parsePointer } from "./pointer.ts";
import type { Limit, Mandate } from "./schemas.ts";
import { getMeterCurrency } from "./spends.ts";

export type CounterFact = Exclude<NonNullable<BodyOf<"decision">["facts"]["limits"]>[number], string>;

export interface CompiledLimit {
  definition: Limit;
  currency: string | undefined;
  /** In minor units; NaN if `definition.max` is invalid. */
  max: number;
  isPerTenant: boolean;
  isPerOrder: boolean;
  /** The arguments by whose values the limit counts. */
  paths: string[][];
  /** The length of a rolling window. */
  withinMs: number | undefined;
  /** Set if the calendar counters of the mandate, tenant and order cannot serve the limit. */
  counter: CounterFact | undefined;
  when?: Condition | undefined;
}

const UNIT_MS: Record<string, number> = { s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000 };
const LONGEST_PERIODS: Record<string, string> = { minute: "1m", hour: "1h", day: "1d", month: "31d" };

const parseDuration = (text: string | undefined): number | undefined =>
  text === undefined ? undefined : Number(text.slice(0, -1)) * (UNIT_MS[text.slice(-1)] ?? Number.NaN);

export function compileLimit(definition: Limit, mandate: Mandate): CompiledLimit {
  const { meter, per, within, each = [], when } = definition;
  const currency = getMeterCurrency(mandate, meter);
  const dimensions = [each].flat();
  const pointers = dimensions.filter((dimension) => dimension.startsWith("/")).sort();
  const isPerTenant = dimensions.includes("tenant");
  const isPerOrder = per === "order" || dimensions.includes("order");
  const windowMs = parseDuration(within ?? LONGEST_PERIODS[per ?? ""]);
  const needsCounter = per !== "call" && (within !== undefined || when !== undefined || pointers.length > 0);
  return {
    definition,
    currency,
    max: toMinorUnits(definition.max, currency) ?? Number.NaN,
    isPerTenant,
    isPerOrder,
    paths: pointers.map(parsePointer),
    withinMs: parseDuration(within),
    counter: needsCounter
      ? {
          // The id excludes `max`, the window and the limit's index, so that editing them resets nothing.
          id: hashText(JSON.stringify([mandate.id, meter, pointers, when?.replace(/\s/g, "")])),
          meter,
          ...(isPerTenant && { tenant: true }),
          ...(isPerOrder && { order: true }),
          ...(windowMs !== undefined && { window_ms: windowMs }),
        }
      : undefined,
  };
}
