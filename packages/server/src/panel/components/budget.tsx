import type { Child } from "hono/jsx";
import type { Budget } from "spanward/gate";
import { formatAmount, formatLimit, formatRemainingBudget, formatTime } from "../../operator/format.ts";

const WARNING_FRACTION = 0.85;

interface BudgetProps {
  budget: Budget;
  /** The amount that a pending call would add to `spent`. */
  pendingAmount?: number | undefined;
  label?: Child;
}

/** Uses SVG width attributes, because the content security policy forbids inline styles. */
export function BudgetBar({ budget, pendingAmount, label }: BudgetProps) {
  const { meter, max, spent, left, renewsAt } = budget;
  const toFraction = (amount: number) => (max === 0 ? 1 : Math.min(amount / max, 1));
  const toPercentage = (amount: number) => `${(toFraction(amount) * 100).toFixed(2)}%`;
  const total = spent + (pendingAmount ?? 0);
  const isExhausted = total > max || left === 0;
  const usageTone = toFraction(total) >= WARNING_FRACTION ? "wait" : "accent";
  const tone = isExhausted ? "bad" : usageTone;
  return (
    <div class={`budget ${tone}`} title={renewsAt && `Renews ${formatTime(renewsAt)}`}>
      <p>
        <span>{label ?? formatLimit(budget)}</span>
        <b>
          {pendingAmount === undefined
            ? `${formatAmount(meter, left, budget.currency)} left`
            : formatRemainingBudget(budget, pendingAmount)}
        </b>
      </p>
      <svg aria-hidden="true">
        <rect class="pending-amount" width={toPercentage(total)} height="100%" />
        <rect width={toPercentage(spent)} height="100%" />
      </svg>
    </div>
  );
}
