import type { MaskPolicy } from "@spanward/mask";
import type { LogRecord, ReadableSpan } from "../types.ts";

/** Registered, so that another installed copy of Spanward recognizes it. */
const MARKER = Symbol.for("spanward.masked");

type Signal = Partial<Omit<ReadableSpan, "spanContext"> & Pick<LogRecord, "body">> & {
  [MARKER]?: { policyHash: string; fields: unknown[] };
};

/** Lists the values that a processor may replace between masking and export. */
function listFields({ name, status, body, resource, events, links, attributes = {} }: Signal): unknown[] {
  return [name, status?.message, body, resource, events, events?.length, links, links?.length].concat(
    Object.values(attributes),
  );
}

/** Records on `copy` that its current content was masked under `policy`, and returns it. */
export function markAsMasked<Copy extends Signal>(copy: Copy, policy: MaskPolicy): Copy {
  copy[MARKER] = { policyHash: policy.hash, fields: listFields(copy) };
  return copy;
}

/** Returns the hash of the policy that masked `signal`, or `undefined` if it is unmasked or has changed since. */
export function getAppliedPolicyHash(signal: Signal): string | undefined {
  const marker = signal[MARKER];
  if (!marker) return undefined;
  const fields = listFields(signal);
  const isUnchanged =
    fields.length === marker.fields.length &&
    fields.every((field, index) => Object.is(field, marker.fields[index]));
  return isUnchanged ? marker.policyHash : undefined;
}
