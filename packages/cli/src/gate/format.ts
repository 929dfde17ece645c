import { formatApprovalProgress } from "@spanward/common/approval-progress";
import { colorize, escapeLines } from "@spanward/common/terminal";
import { escapeControlCharacters, formatNumber } from "@spanward/common/text";
import type { Budget, PendingCall } from "@spanward/gate";

const LABEL_WIDTH = 10;
const VALUE_INDENT = " ".repeat(LABEL_WIDTH + 3);

const formatAmount = (amount: number | null) => (typeof amount !== "number" ? "?" : formatNumber(amount));

export const formatAmounts = (
  amounts: Record<string, number | null>,
  money: PendingCall["money"] = {},
): string =>
  Object.entries(amounts)
    .map(([meter, amount]) =>
      money[meter] ? `${money[meter].amount} ${money[meter].currency}` : `${formatAmount(amount)} ${meter}`,
    )
    .join(", ");

export function formatBudget({ meter, max, per, within, each, left }: Budget): string {
  if (per === "call") return `at most ${formatAmount(max)} ${meter} per call`;
  return `${formatAmount(left)} of ${formatAmount(max)} ${meter} left ${per ? `per ${per}` : `within ${within}`}${each ? ` for the ${each}` : ""}`;
}

/**
 * Prints `title` and each non-empty field. Continuation lines are indented, so that a value cannot spoof a
 * field.
 */
export function printFields(title: string, fields: Record<string, string | undefined>): void {
  console.log(colorize("bold", escapeControlCharacters(title)));
  for (const [label, value] of Object.entries(fields)) {
    if (value)
      console.log(
        `  ${label.padEnd(LABEL_WIDTH)} ${escapeLines(value).replaceAll("\n", `\n${VALUE_INDENT}`)}`,
      );
  }
}

export function printCall(call: PendingCall): void {
  printFields(`${call.action}  ${call.id}`, {
    agent: call.agent,
    tenant: call.tenant && escapeControlCharacters(call.tenant),
    order: call.order,
    system: call.host ?? call.system,
    spends: formatAmounts(call.amounts, call.money),
    budget: call.budgets.map(formatBudget).join("\n"),
    approvals: [formatApprovalProgress(call), ...call.approvals.map(({ operator }) => `by ${operator}`)].join(
      "\n",
    ),
    arguments: JSON.stringify(call.args, null, 2) ?? "(no longer available)",
    expires: call.expiresAt,
  });
}
