import { requireFrom } from "@spanward/hooks";
import { SetupError } from "./errors.ts";

/** Returns the entry file of the optional peer `name`, or `undefined` if it is not installed. */
export function findPeer(name: string): string | undefined {
  try {
    return requireFrom(import.meta.url).resolve(name);
  } catch {
    return undefined;
  }
}

export function createMissingPeersError(feature: string, names: string[], extraAdvice = ""): SetupError {
  return new SetupError(
    "PEER_MISSING",
    `${feature} needs packages that are not installed. Run:\n\n  npm install ${names.join(" ")}\n${extraAdvice}`,
  );
}
