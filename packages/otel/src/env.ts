/** Returns the trimmed value of the variable `name`, or `undefined` if it is unset or empty. */
export const readEnv = (name: string): string | undefined =>
  globalThis.process?.env?.[name]?.trim() || undefined;

export const isEnvBoolean = (name: string, value: boolean): boolean =>
  [String(value), String(Number(value))].includes(readEnv(name)?.toLowerCase() ?? "");

/**
 * Returns `undefined` for a value that is not a non-negative number, as the OpenTelemetry specification
 * requires.
 */
export function readEnvNumber(name: string): number | undefined {
  const value = Number(readEnv(name));
  return value >= 0 ? value : undefined;
}
