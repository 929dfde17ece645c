import { formatApprovalProgress } from "@spanward/common/approval-progress";
import { formatCount, formatNumber } from "@spanward/common/text";
import { type ApprovalView, type Budget, type CallView, type Limit, toMajorUnits } from "spanward/gate";
import type { RecordOf } from "spanward/journal";
import type { UserNameResolver } from "./action-service.ts";

const ABBREVIATED_ID_LENGTH = 8;

const currencyFormats = new Map<string, Intl.NumberFormat | undefined>();

/**
 * Returns the format for a meter such as `eur_cents`, or `undefined` unless it names a currency with two
 * decimal digits.
 */
function getCurrencyFormat(meter: string): Intl.NumberFormat | undefined {
  const currency = /^([a-z]{3})_cents$/i.exec(meter)?.[1]?.toUpperCase();
  if (currency && !currencyFormats.has(currency)) {
    const format = new Intl.NumberFormat("en", { style: "currency", currency });
    const hasCents =
      Intl.supportedValuesOf("currency").includes(currency) &&
      format.resolvedOptions().maximumFractionDigits === 2;
    currencyFormats.set(currency, hasCents ? format : undefined);
  }
  return currencyFormats.get(currency ?? "");
}

/** With `currency`, `amount` is in its major units. */
export function formatAmount(meter: string, amount: number | string | null, currency?: string): string {
  if (currency)
    return new Intl.NumberFormat("en", { style: "currency", currency, maximumFractionDigits: 4 }).format(
      amount as `${number}`,
    );
  if (amount === null) return `invalid ${meter}`;
  if (meter === "calls") return formatCount(Number(amount), "call");
  // Scale in a decimal string, because dividing a large `amount` by 100 loses precision.
  return (
    getCurrencyFormat(meter)?.format(`${amount}e-2` as `${number}`) ??
    `${formatNumber(Number(amount))} ${meter}`
  );
}

export const formatAmounts = (amounts: Record<string, number | null> = {}): string[] =>
  Object.entries(amounts).map(([meter, amount]) => formatAmount(meter, amount));

/**
 * Formats the amounts of `call`. A meter's name does not prove a call's currency, so if `args.currency` names
 * another one, the amount is shown as a count.
 */
export function formatCallAmounts({
  amounts,
  money,
  args,
}: Pick<CallView, "amounts" | "money"> & { args?: unknown }): string[] {
  const { currency } = Object(args);
  const callCurrency = typeof currency === "string" && /^[a-z]{3}$/i.test(currency) && currency.toUpperCase();
  return Object.entries(amounts).map(([meter, amount]) => {
    const own = money?.[meter];
    if (own) return formatAmount(meter, own.amount, own.currency);
    const meterCurrency = getCurrencyFormat(meter)?.resolvedOptions().currency;
    return amount !== null && callCurrency && meterCurrency && callCurrency !== meterCurrency
      ? `${formatNumber(amount)} ${meter}, in ${callCurrency}`
      : formatAmount(meter, amount);
  });
}

/** Formats the amounts in the `facts` of a decision record, whose money is in minor units. */
export const formatRecordedAmounts = ({ amounts = {}, money }: RecordOf<"decision">["facts"]): string[] =>
  Object.entries(amounts).map(([meter, amount]) => {
    const own = money?.[meter];
    return own
      ? formatAmount(meter, toMajorUnits(own.amount, own.currency), own.currency)
      : formatAmount(meter, amount);
  });

const PERIOD_LABELS: Record<NonNullable<Limit["per"]>, string> = {
  call: "a call",
  minute: "a minute",
  hour: "an hour",
  day: "a day",
  month: "a month",
  order: "an order",
  mandate: "in all",
};

/** Formats a limit, such as "€2,000.00 a day for this tenant". */
export function formatLimit(
  { meter, max, per, within, each, when, currency }: Limit & { currency?: string },
  determiner: "this" | "each" = "this",
): string {
  const limit = `${formatAmount(meter, max, currency)} ${per ? PERIOD_LABELS[per] : `in any ${within}`}${when ? " under a condition" : ""}`;
  const hasScope = each !== undefined && per !== "call" && per !== each;
  return hasScope ? `${limit} for ${determiner} ${[each].flat().join(" and ")}` : limit;
}

export const getPendingAmount = ({ amounts }: ApprovalView, { meter, currency }: Budget): number =>
  meter === "calls" ? 1 : toMajorUnits(amounts[meter] ?? 0, currency);

/**
 * Formats the budget that remains after `pendingAmount`. A pending call reserves nothing, so it may no longer
 * fit.
 */
export const formatRemainingBudget = ({ meter, left, currency }: Budget, pendingAmount: number): string =>
  pendingAmount > left
    ? `only ${formatAmount(meter, left, currency)} left: would be denied`
    : `${formatAmount(meter, left - pendingAmount, currency)} left after this`;

const DURATION_UNITS = [
  ["day", 86_400_000],
  ["hour", 3_600_000],
  ["minute", 60_000],
] as const;

/** Formats `ms`, rounded down, in the largest unit whose count is at least 2. */
export function formatDuration(ms: number): string {
  const [unit, size] = DURATION_UNITS.find(([, size]) => ms >= 2 * size) ?? ["second", 1000];
  return formatCount(Math.max(0, Math.floor(ms / size)), unit);
}

export const formatTime = (iso: string): string => `${iso.slice(0, 10)} ${iso.slice(11, 16)} UTC`;

/** Returns a short prefix of an id, hash, digest or key, without its algorithm prefix. */
export const abbreviateId = (id: string): string =>
  id.slice(id.indexOf(":") + 1).slice(0, ABBREVIATED_ID_LENGTH);

const CHANNEL_LABELS: Record<string, string> = {
  panel: " in the panel",
  telegram: " in Telegram",
  cli: " on the command line",
};

interface SignedAction {
  operator?: string | undefined;
  person?: string | undefined;
  via?: string | undefined;
}

/** Formats who signed an action and on which channel, such as "by finance in the panel". */
export const formatAttribution = (
  { operator = "", person, via = "" }: SignedAction,
  resolveUserName: UserNameResolver,
): string => `by ${resolveUserName(person) ?? `key ${abbreviateId(operator)}`}${CHANNEL_LABELS[via] ?? ""}`;

/** Whether any one operator can approve `call`, so that there is no progress to show. */
export const isSingleApproval = ({ requiredCount, group }: ApprovalView): boolean =>
  requiredCount === 1 && group === undefined;

export const formatApprovers = ({ approvals }: ApprovalView, resolveUserName: UserNameResolver): string =>
  approvals.map((approval) => formatAttribution(approval, resolveUserName)).join(" and ");

export function formatApprovalStatus(call: ApprovalView, resolveUserName: UserNameResolver): string {
  const attribution = formatApprovers(call, resolveUserName);
  return {
    pending: isSingleApproval(call)
      ? "Waiting for a person."
      : `Waiting, with ${formatApprovalProgress(call)}.`,
    approved: `Approved ${attribution}. Not started yet.`,
    used: `Approved ${attribution}. Handed to the agent.`,
    rejected: `Rejected ${formatAttribution(call, resolveUserName)}.`,
    expired: call.operator
      ? `Approved ${attribution}, but it expired unused.`
      : call.approvals.length > 0
        ? `Expired with ${formatApprovalProgress(call)}.`
        : "Expired before anybody decided.",
    cancelled: "Cancelled by the agent. It did not run.",
    denied: call.operator
      ? `Approved ${attribution}, then denied by a check.`
      : "Denied by a check while it waited.",
  }[call.status];
}
