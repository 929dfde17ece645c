import type { SpanContext } from "@opentelemetry/api";
import type { Masker } from "@spanward/mask";
import type { Attributes, Scope } from "../types.ts";
import { maskAttachments } from "./attachments.ts";
import { applyDropContent } from "./content.ts";

const WORD = /^(?:[a-z_]{1,40}|[A-Z_]{1,48})$/;
const UUID = /^[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}$/;

/** A verifier compares these attributes with the journal, so a value in the expected format is never masked. */
const WITNESS_FORMATS = new Map([
  ["spanward.decision", WORD],
  ["spanward.check", WORD],
  ["spanward.code", WORD],
  ["spanward.decision.id", UUID],
  ["spanward.journal.id", UUID],
  ["spanward.journal.hash", /^sha256:[0-9a-f]{64}$/],
]);

function isSpanwardAttribute(key: string, value: unknown): boolean {
  if (!key.startsWith("spanward.")) return false;
  if (typeof value === "string") return WITNESS_FORMATS.get(key)?.test(value) ?? false;
  // `spanward.masked.kind.password` is a count, not a password.
  return typeof value === "number" && (key === "spanward.journal.seq" || key.startsWith("spanward.masked."));
}

/** Masks keys and values. A key is also its value's name, as in `http.request.header.authorization`. */
export function maskAttributes(masker: Masker, attributes: Attributes): Attributes {
  const copy: Attributes = {};
  let collisionSuffix = 1;
  for (const key of Object.keys(attributes)) {
    const value = attributes[key];
    let name = masker.text(key);
    // Two secrets of one kind have the same placeholder, and both attributes must be kept.
    if (name !== key && Object.hasOwn(copy, name)) name += ` (${++collisionSuffix})`;
    // Without an own property of this name, the assignment would set the prototype.
    if (name === "__proto__") Object.defineProperty(copy, name, { enumerable: true, writable: true });
    if (isSpanwardAttribute(key, value)) copy[name] = value;
    else
      copy[name] = masker.field(key, typeof value === "string" ? maskAttachments(masker, key, value) : value);
  }
  return copy;
}

/** As `maskAttributes`, for the attributes of a span, event or record, which `dropContent` applies to. */
export const maskSignalAttributes = (masker: Masker, attributes: Attributes): Attributes =>
  maskAttributes(masker, applyDropContent(masker, attributes));

/** Returns `undefined` if `key` is a secret. The member must then be removed, since a placeholder is no valid key. */
export function maskTraceStateValue(masker: Masker, key: string, value: string): string | undefined {
  const masked = masker.field(key, value);
  return masker.text(key) === key ? masked : undefined;
}

/** Masks the `tracestate` of `context`. */
export function maskContext(masker: Masker, context: SpanContext): SpanContext {
  let { traceState } = context;
  if (!traceState) return context;
  for (const member of traceState.serialize().split(",").reverse()) {
    const [key = "", value = ""] = member.split("=");
    const masked = maskTraceStateValue(masker, key, value);
    if (masked === undefined) traceState = traceState.unset(key);
    else if (masked !== value) traceState = traceState.unset(key).set(key, masked);
  }
  return { ...context, traceState };
}

/** Returns `scope` itself if it has no secret, because exporters group by its identity. */
export function maskScope(masker: Masker, scope: Scope): Scope {
  const name = masker.value(scope.name);
  const version = scope.version && masker.value(scope.version);
  const schemaUrl = scope.schemaUrl && masker.value(scope.schemaUrl);
  const attributes = scope.attributes && maskAttributes(masker, scope.attributes);
  const isUnchanged =
    name === scope.name &&
    version === scope.version &&
    schemaUrl === scope.schemaUrl &&
    (!attributes || JSON.stringify(attributes) === JSON.stringify(scope.attributes));
  return isUnchanged ? scope : { ...scope, name, version, schemaUrl, attributes };
}
