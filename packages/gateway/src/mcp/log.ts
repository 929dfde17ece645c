import { escapeLines } from "@spanward/common/terminal";
import { createMasker } from "spanward/mask";

export const masker = createMasker();

/** Returns the masked message of `error`, followed by that of its cause, which `fetch` uses for the reason. */
export function describeError(error: unknown): string {
  if (!(error instanceof Error)) return masker.text(String(error));
  return masker.text(
    error.cause instanceof Error ? `${error.message}: ${error.cause.message}` : error.message,
  );
}

/** Writes to standard error, because standard output carries the protocol. */
export function logMessage(message: string): void {
  console.error(escapeLines(`spanward-gateway: ${masker.text(message)}`));
}
