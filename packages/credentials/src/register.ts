import { rememberSecret } from "@spanward/mask";

/**
 * Registers `value` with every masker, and returns it. It is not retained: each use renews it, and the gate
 * retains it for the duration of a call.
 */
export function registerAsSecret<Value extends string | undefined>(value: Value): Value {
  if (value) rememberSecret(value)();
  return value;
}
