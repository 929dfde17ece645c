// The tenant, arguments and context of a call, reduced to what `spanward backtest` needs and a trace may contain.
import { isObject } from "@spanward/common/objects";
import { createMasker, type Masker } from "@spanward/mask";
import type { Decider } from "../decide/decider.ts";
import type { ParsedRequest } from "../decide/request-parser.ts";
import { parseEndpoint } from "../documents/hosts.ts";
import { resolvePointer } from "../documents/pointer.ts";
import { getMandateReads } from "./mandate-reads.ts";

/** A longer string, or one with whitespace, may be free text, in which no masker finds all personal data. */
const IDENTIFIER = /^\S{0,256}$/;
/** Values beyond this count in one field, or fields beyond it in one call, are omitted. */
const MAX_VALUE_COUNT = 100;

type Fields = Record<string, unknown>;
type Scalar = string | number;

export interface SpanInputs {
  tenant: string | undefined;
  /** JSON objects. */
  arguments?: string | undefined;
  context?: string | undefined;
}

let personalDataMasker: Masker | undefined;

/** Returns whether neither `masker` nor the personal data rules would change `value` under the key `name`. */
function isUnmasked(masker: Masker, name: string, value: Scalar): boolean {
  personalDataMasker ??= createMasker({ pii: true });
  const text = String(value);
  return [masker, personalDataMasker].every(
    (each) => (each.value({ [name]: text }) as Fields)[name] === text,
  );
}

/** Returns a copy of `root` with each string and number replaced, or undefined if it has too many values. */
function mapScalars(
  root: unknown,
  rootName: string,
  replace: (value: Scalar, name: string) => unknown,
): unknown {
  let remainingCount = MAX_VALUE_COUNT;
  function visit(value: unknown, name: string): unknown {
    if (--remainingCount < 0) return undefined;
    if (typeof value === "string" || typeof value === "number") return replace(value, name);
    if (Array.isArray(value)) return value.map((item) => visit(item, name));
    if (!isObject(value)) return value;
    // A key can be data too, as in a map by e-mail address.
    return Object.fromEntries(
      Object.entries(value).map(([key, item]) => [
        FIELD_NAME.test(key) ? key : replace(key, ""),
        visit(item, key),
      ]),
    );
  }
  const copy = visit(root, rootName);
  return remainingCount < 0 ? undefined : copy;
}

const FIELD_NAME = /^[A-Za-z_][A-Za-z_-]{0,63}\d?$/;

function collectScalars(value: unknown, scalars = new Set<unknown>()): Set<unknown> {
  if (!isObject(value)) return scalars.add(value);
  for (const item of Object.values(value)) collectScalars(item, scalars);
  return scalars;
}

function setPath(target: Fields, [name = "", ...rest]: readonly string[], value: unknown): void {
  if (rest.length === 0) target[name] = value;
  else {
    if (!Object.hasOwn(target, name)) target[name] = {};
    setPath(target[name] as Fields, rest, value);
  }
}

const getField = (root: unknown, name: string) => resolvePointer(root, [name]);

export function getSpanInputs({ journal, masker }: Decider, parsed: ParsedRequest): SpanInputs {
  const { args, context, call } = parsed;
  const reads = getMandateReads(parsed.policy, parsed.action?.definition);
  const toPseudonym = (value: Scalar) => journal.digest("span", JSON.stringify(value));
  const isLiteral = (value: Scalar, name: string) =>
    typeof value === "string" && reads.literals.has(value) && isUnmasked(masker, name, value);
  const hideUnlessLiteral = (value: Scalar, name: string) =>
    isLiteral(value, name) ? value : toPseudonym(value);

  const tenant = parsed.tenant && String(hideUnlessLiteral(parsed.tenant, "tenant"));
  if (masker.policy.dropContent || call.facts.request) return { tenant };

  const contextFields: Fields = {};
  for (const name of reads.contextFields)
    contextFields[name] = mapScalars(getField(context, name), name, hideUnlessLiteral);
  if (call.facts.arguments) return { tenant, context: JSON.stringify(contextFields) };

  // An argument with one of these values gets the same pseudonym as its source, so equality is preserved.
  const hiddenValues = collectScalars([
    parsed.tenant,
    context,
    reads.digestedPaths.map((path) => resolvePointer(args, path)),
  ]);
  const isSafe = (value: Scalar, name: string) =>
    IDENTIFIER.test(String(value)) && isUnmasked(masker, name, value);
  const hideUnlessSafe = (value: Scalar, name: string) =>
    !hiddenValues.has(value) && isSafe(value, name) ? value : hideUnlessLiteral(value, name);

  const fields: Fields = {};
  const entries = isObject(args) ? Object.entries(args) : [];
  const numericEntries = entries.filter(
    ([name, value]) => (typeof value === "number" || typeof value === "boolean") && FIELD_NAME.test(name),
  );
  for (const name of [
    ...numericEntries.slice(0, MAX_VALUE_COUNT).map(([name]) => name),
    ...reads.argumentFields,
  ])
    fields[name] = mapScalars(getField(args, name), name, hideUnlessSafe);

  const copyPath = (path: readonly string[], replace: (value: Scalar, name: string) => unknown) => {
    const value = mapScalars(resolvePointer(args, path), path.at(-1) ?? "", replace);
    const isOmitted = Object.hasOwn(fields, path[0] ?? "") && fields[path[0] ?? ""] === undefined;
    if (value !== undefined && !isOmitted) setPath(fields, path, value);
  };
  for (const path of reads.digestedPaths) copyPath(path, hideUnlessLiteral);
  for (const path of reads.amountPaths)
    copyPath(path, (value, name) => (isSafe(value, name) ? value : toPseudonym(value)));
  if (reads.urlPath && !reads.argumentFields.has(reads.urlPath[0] ?? ""))
    copyPath(reads.urlPath, (url, name) =>
      hideUnlessSafe(parseEndpoint(url) ? new URL(String(url)).origin : "", name),
    );
  return { tenant, arguments: JSON.stringify(fields), context: JSON.stringify(contextFields) };
}
