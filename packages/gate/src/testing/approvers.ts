import { join } from "node:path";
import { createTempDirectory } from "@spanward/testing/directories";
import { createOperatorKey } from "../index.ts";
import { setUp } from "./setup.ts";

const THRESHOLDS = [
  { when: "spends.eur_cents <= 50", count: 0 },
  { when: "spends.eur_cents <= 1000", from: "finance" },
  { from: "finance", count: 2 },
];

/** Like `setUp`, with a `refund` action that has thresholds, three signers in finance and one outside it. */
export async function setUpApprovers(mandateOverrides = {}) {
  const directory = createTempDirectory();
  const keys = await Promise.all(
    [0, 1, 2, 3].map((index) => createOperatorKey(join(directory, `${index}.pem`))),
  );
  const operators = keys.map(({ publicKey }) => publicKey);
  const createRules = (approval: unknown = THRESHOLDS, finance = operators.slice(0, 3)) => ({
    operators,
    approvers: { finance },
    actions: {
      refund: { system: "api.stripe.com", irreversible: true, spends: { eur_cents: "/amount" }, approval },
    },
  });
  const fixture = await setUp({ ...createRules(), ...mandateOverrides });
  const [first, second, third, outsider] = keys.map((key) => ({ key }));
  const createMandate = (...rules: Parameters<typeof createRules>) => ({
    ...fixture.mandate,
    ...createRules(...rules),
  });
  return { ...fixture, operators, first, second, third, outsider, createMandate };
}
