export function createPaymentsDocuments(operator, mandateChanges = {}) {
  const valid_until = "2099-01-01T00:00:00Z";
  const system = "api.stripe.com";
  const spends = { eur_cents: "/amount" };
  return {
    passport: {
      agent: "payments",
      version: "1.4.0",
      purpose: "Charges customers for confirmed orders",
      never: [{ actions: ["delete_*"], says: "Deletes nothing" }],
      risk: "high",
      valid_until,
    },
    mandate: {
      id: "payments-eu",
      agent: "payments",
      valid_until,
      systems: [system, "*.example.com"],
      actions: {
        lookup_customer: { system, irreversible: false },
        hold_funds: { system, irreversible: false, spends },
        charge_card: { system, irreversible: true, spends, when: "args.amount > 0" },
        send_webhook: { system_from: "/url", irreversible: true },
      },
      limits: [
        { meter: "eur_cents", max: 50_000, per: "call" },
        { meter: "eur_cents", max: 200_000, per: "mandate", each: "tenant" },
      ],
      operators: [operator],
      ...(typeof mandateChanges === "function" ? mandateChanges(operator) : mandateChanges),
    },
  };
}
