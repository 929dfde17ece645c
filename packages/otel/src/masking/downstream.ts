import { SetupError } from "../errors.ts";

/**
 * Throws unless `downstream` has `method`. Later errors are only logged, so a wrong argument must fail at
 * construction.
 */
export function assertHasMethod(
  wrapper: string,
  downstream: unknown,
  method: string,
  expectedType: string,
): void {
  if (typeof Object(downstream)[method] === "function") return;
  throw new SetupError(
    "CONFIG_INVALID",
    `${wrapper} wraps ${expectedType}, but its first argument has no ${method}().`,
  );
}
