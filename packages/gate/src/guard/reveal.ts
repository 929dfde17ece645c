// Implements an action's `reveals`. A registered secret stays masked regardless of it.
import { isObject } from "@spanward/common/objects";
import { type Exemption, holdsKnownSecret, type Masker } from "@spanward/mask";
import type { Selection } from "./selection.ts";

const WHOLE_RESULT = "*";
/** The paths of the text in an MCP result. They also name a result that is only text. */
const WHOLE_TEXT_PATHS = [WHOLE_RESULT, "content", "content.text", "text"];
/** How far before a secret its name is searched for. */
const MAX_ASSIGNMENT_LENGTH = 256;
const NAME_START = /(?<=^|[^\w.-]|\\[nrt])-{0,2}/;
/**
 * The assignment operator, and the value up to its secret. An escape ends the value: it may encode a
 * separator.
 */
const UP_TO_SECRET = /(?:\\*["'])?[ \t]*[:=>][ \t]*(?:\\*["'])?(?:Bearer |Basic )?[^\s"'&;,<\\%]*$/;

const isUnknownSecret: Exemption = ({ kind, start, end }, text) =>
  kind !== "known-secret" && !holdsKnownSecret(text.slice(start, end));

/** Exempts a secret in the value of `NAME=value`, `name: value` or `<name>value`, for one of `names`. */
function createNameExemption(names: readonly string[]): Exemption {
  const alternatives = names.map((name) => name.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")).join("|");
  const assignment = new RegExp(`${NAME_START.source}(?:${alternatives})${UP_TO_SECRET.source}`, "i");
  return (finding, text) =>
    assignment.test(text.slice(Math.max(0, finding.start - MAX_ASSIGNMENT_LENGTH), finding.start)) &&
    isUnknownSecret(finding, text);
}

export function createRevealingMaskers(masker: Masker, reveals: readonly string[]) {
  const knownSecretMasker = masker.except(isUnknownSecret);
  const valueMasker = reveals.includes(WHOLE_RESULT) ? knownSecretMasker : masker;
  let textMasker = masker;
  if (WHOLE_TEXT_PATHS.some((path) => reveals.includes(path))) textMasker = knownSecretMasker;
  else if (reveals.length > 0) textMasker = masker.except(createNameExemption(reveals));
  return { textMasker, valueMasker, knownSecretMasker };
}

/** JSON serializes bytes as numbers, among which a known secret would not be found. */
const containsBytes = (value: unknown): boolean =>
  ArrayBuffer.isView(value) || (isObject(value) && Object.values(value).some(containsBytes));

/** Copies the selected fields of `original` into its masked copy, except those that contain bytes. */
export function restoreFields(
  masked: unknown,
  original: unknown,
  selection: Selection,
  knownSecretMasker: Masker,
): void {
  if (!isObject(masked) || !isObject(original)) return;
  if (Array.isArray(masked)) {
    for (const [index, item] of masked.entries())
      restoreFields(item, original[index], selection, knownSecretMasker);
    return;
  }
  for (const [name, children] of selection) {
    if (children !== true) restoreFields(masked[name], original[name], children, knownSecretMasker);
    else if (Object.hasOwn(masked, name)) {
      const json = JSON.stringify(original[name]);
      if (json === undefined || containsBytes(original[name])) continue;
      const copy = knownSecretMasker.field(name, JSON.parse(json));
      if (!holdsKnownSecret(JSON.stringify(copy))) masked[name] = copy;
    }
  }
}
