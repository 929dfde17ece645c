import { createHash } from "node:crypto";

/** Returns pseudorandom letters and digits derived from `seed`, so that no token-shaped literal is committed. */
export function createRandomText(seed: string, length = 24): string {
  const bytes = createHash("shake256", { outputLength: length * 2 + 16 })
    .update(seed)
    .digest("base64");
  return bytes.replace(/[^A-Za-z0-9]/g, "").slice(0, length);
}

export const createStripeKey = (seed: string): string => ["sk", "live", createRandomText(seed, 32)].join("_");
