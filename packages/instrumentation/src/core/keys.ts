import { createHash } from "node:crypto";
import type { MandateAction } from "@spanward/gate";

/** The inputs of a call's idempotency key. */
export interface CallIdentity {
  name: string;
  args: unknown;
  /** The model's id for the call. */
  id?: string | undefined;
  /**
   * Returns a value that distinguishes runs that reuse `id`, and is stable across a resume. Called only if `id`
   * is not unique.
   */
  getPosition?: (() => string | undefined) | undefined;
  /** Whether the framework may execute the tool again as part of a normal resume. */
  isRestartable?: boolean | undefined;
}

const MAX_ID_LENGTH = 1024;
const RANDOM_RUN = /[A-Za-z0-9-]{16}/;

/** Whether `id` is random: it contains a long alphanumeric run, unlike `call_0` or `functions.charge:0`. */
const isUniqueId = (id: string, name: string) =>
  id.length <= MAX_ID_LENGTH && RANDOM_RUN.test(id.replace(name, " "));

/** A `JSON.stringify` replacer that sorts object keys and serializes bigints. */
function sortKeys(_key: string, value: unknown): unknown {
  if (typeof value === "bigint") return String(value);
  if (value?.constructor !== Object) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** Returns a digest of `value` as JSON that does not depend on the order of its keys. */
export const hashJson = (value: unknown): string =>
  createHash("sha256").update(JSON.stringify(value, sortKeys)).digest("base64url");

/** Whether `action` is reversible and spends nothing, so that it can safely run again. */
export const isRepeatable = (action: MandateAction | undefined): boolean =>
  action?.irreversible === false && !action.spends;

/**
 * Returns the idempotency key, or undefined for a call that is treated as new and matched to an approval by its
 * arguments.
 */
export function computeIdempotencyKey(
  { name, args, id, getPosition, isRestartable }: CallIdentity,
  action: MandateAction | undefined,
) {
  if (typeof id !== "string" || id === "") return undefined;
  if (isRestartable && isRepeatable(action)) return undefined;
  if (isUniqueId(id, name)) return id;
  const position = getPosition?.();
  if (position === undefined) return undefined;
  return hashJson([id, position, args]);
}
