import { join } from "node:path";
import { createTempDirectory } from "@spanward/testing/directories";
import { createOperatorKey } from "spanward/gate";

const system = "api.stripe.com";

/** Returns the mandate fields of a support agent, whose large refunds need both of `financeKeys`. */
export const createRefundRules = (financeKeys) => ({
  operators: financeKeys,
  approvers: { finance: financeKeys },
  meters: { refund_eur: { currency: "EUR" } },
  actions: {
    refund: {
      system,
      irreversible: true,
      spends: {
        refund_eur: { amount: "/amount", currency: "/currency", rates: { USD: "0.92" } },
        refunds: 1,
      },
      approval: [
        { when: "spends.refund_eur <= 50", count: 0 },
        { when: "spends.refund_eur <= 1000", from: "finance" },
        { from: "finance", count: 2 },
      ],
      references: ["/order_id"],
    },
    send_email: { system, irreversible: false, when: { own_customer: "args.to == context.ticket_email" } },
    "read_*": { system, irreversible: false, when: "tenant != 'globex'" },
  },
  limits: [
    { meter: "refunds", max: 3, within: "24h", each: ["tenant", "/customer_id"] },
    { meter: "refund_eur", max: 5000, per: "day", each: "tenant", when: "context.tier != 'enterprise'" },
    { meter: "refund_eur", max: 20_000, per: "day" },
  ],
});

export const createRefundCall = (amount, currency = "USD") => ({
  action: "refund",
  args: { amount, currency, order_id: "A-1", customer_id: "cus_1" },
  tenant: "acme",
  context: { tier: "standard" },
});

export const createSecondKey = () => createOperatorKey(join(createTempDirectory(), "second.pem"));
