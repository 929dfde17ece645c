import type { Mandate, MandateAction, Passport } from "spanward/gate";

const valid_until = "2100-01-01T00:00:00Z";

/** The agent that the benchmarks gate. Every action is reversible, and reaches the one system. */
export function createDocuments(
  actions: Record<string, Partial<MandateAction>>,
  limits: Mandate["limits"],
): { passport: Passport; mandate: Mandate } {
  const system = "api.example.com";
  return {
    passport: { agent: "payments", version: "1", purpose: "Is timed", risk: "minimal", valid_until },
    mandate: {
      id: "payments",
      agent: "payments",
      valid_until,
      systems: [system],
      actions: Object.fromEntries(
        Object.entries(actions).map(([name, action]) => [name, { system, irreversible: false, ...action }]),
      ),
      limits,
    },
  };
}
