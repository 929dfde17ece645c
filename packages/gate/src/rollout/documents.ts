import { loadDocument } from "../documents/load.ts";
import { type Documents, loadPolicy, type Policy } from "../documents/policy.ts";
import { mandateSchema, type Passport, passportSchema } from "../documents/schemas.ts";

/** Loads a policy for a simulation. Without `passport`, uses one that prohibits nothing and never expires. */
export async function loadSimulatedPolicy(
  mandate: Documents["mandate"],
  passport: Documents["passport"] | undefined,
): Promise<Policy> {
  if (passport) return loadPolicy({ passport, mandate });
  const { agent } = (await loadDocument("mandate", mandateSchema, mandate)).content;
  return loadPolicy({
    mandate,
    passport: {
      agent,
      version: "0",
      purpose: "Simulates a mandate",
      risk: "minimal",
      valid_until: "9999-01-01T00:00:00Z",
    },
  });
}

export const readPassport = async (path: string): Promise<Passport> =>
  (await loadDocument("passport", passportSchema, path)).content;

export const readMandateOperators = async (path: string): Promise<string[]> =>
  (await loadDocument("mandate", mandateSchema, path)).content.operators ?? [];
