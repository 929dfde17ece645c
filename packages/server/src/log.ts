import { escapeControlCharacters } from "@spanward/common/text";
import { createMasker, maskSecrets } from "spanward/mask";

const REPEAT_INTERVAL_MS = 60_000;

/** Throws if the file that `SPANWARD_CONFIG` names is invalid. Call it at start-up, or `logLine` throws later. */
export function validateMaskingPolicy(): void {
  createMasker();
}

/** Writes `line` to stderr with a timestamp, secrets masked and control characters escaped. */
export function logLine(line: string): void {
  console.error(`${new Date().toISOString()} ${escapeControlCharacters(maskSecrets(line))}`);
}

/**
 * Returns a function that logs errors. Consecutive identical errors, as during an outage, are logged once per
 * `REPEAT_INTERVAL_MS`.
 */
export function createErrorReporter(log: (line: string) => void): (error: unknown) => void {
  let lastLine = "";
  let suppressedUntil = 0;
  return (error) => {
    const { code, message = String(error) } = Object(error) as { code?: string; message?: string };
    const line = code ? `${message} (${code})` : message;
    if (line === lastLine && performance.now() < suppressedUntil) return;
    [lastLine, suppressedUntil] = [line, performance.now() + REPEAT_INTERVAL_MS];
    log(line);
  };
}
