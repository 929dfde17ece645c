import { isObject } from "@spanward/common/objects";
import type { Masker } from "@spanward/mask";
import type { MandateAction } from "../documents/schemas.ts";
import { createRevealingMaskers, restoreFields } from "./reveal.ts";
import { isTextBlock, parseSelection, type Selection } from "./selection.ts";

/** Returns `value` with only the fields in `selection`. It applies to each element of an array. */
function selectFields(value: unknown, selection: Selection): unknown {
  if (Array.isArray(value)) return value.map((item) => selectFields(item, selection));
  if (value instanceof Map) return selectFields(Object.fromEntries(value), selection);
  if (!isObject(value)) return value;
  const selectedEntries = [...selection].filter(([name]) => name in value);
  return Object.fromEntries(
    selectedEntries.map(([name, childSelection]) => [
      name,
      childSelection === true ? value[name] : selectFields(value[name], childSelection),
    ]),
  );
}

const JSON_START = /^\s*(\{|\[\s*([[{]|$))/;

const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"?|-?\d[\d.eE+-]*/gs;

/** Quotes integers that `JSON.parse` would round, such as 64-bit ids. */
const quoteLongIntegers = (json: string) =>
  /\d{16}/.test(json)
    ? json.replace(STRING_OR_NUMBER, (token) =>
        /^-?\d+$/.test(token) && !Number.isSafeInteger(Number(token)) ? `"${token}"` : token,
      )
    : json;

/** Parses `text` as one JSON document or as JSON Lines. Returns undefined if it is neither. */
function parseDocuments(text: string): unknown[] | undefined {
  for (const parts of [[text], text.trim().split("\n")]) {
    try {
      return parts.map((part) => JSON.parse(quoteLongIntegers(part)));
    } catch {
      // Try the next format.
    }
  }
  return undefined;
}

export interface Scrubber {
  /** Returns the part of a complete `result` that the model may see, masked. */
  (result: unknown): unknown;
  /**
   * Returns whether `text` starts as JSON that `returns` or `reveals` apply to. Other text is only masked.
   */
  isSelectableJson(text: string): boolean;
  isCompleteJson(text: string): boolean;
  /** Masks text that is not JSON, except what `reveals` names in it. */
  textMasker: Masker;
  /** Masks everything else. It differs from the gate's masker only under `reveals: ["*"]`. */
  valueMasker: Masker;
}

const UNREADABLE = "[REDACTED:unreadable]";

export function createScrubber(
  { returns, reveals }: Pick<MandateAction, "returns" | "reveals">,
  masker: Masker,
): Scrubber {
  const returnedFields = returns && parseSelection(returns);
  const { textMasker, valueMasker, knownSecretMasker } = createRevealingMaskers(masker, reveals ?? []);
  // Where everything is revealed, JSON text needs no parsing and keeps its formatting.
  const revealedFields = reveals && valueMasker === masker ? parseSelection(reveals) : undefined;
  const isCompleteJson = (text: string) => parseDocuments(text) !== undefined;
  // Prose can start with `[1]`, so an array that starts with a primitive counts as JSON only if it parses.
  const isSelectableJson = (text: string) =>
    (returnedFields ?? revealedFields) !== undefined &&
    (JSON_START.test(text) || (/^\s*\[.*\{/s.test(text) && isCompleteJson(text)));

  function scrubValue(value: unknown, selection: Selection | undefined): unknown {
    const visible = selection ? selectFields(value, selection) : value;
    const masked = valueMasker.value(visible);
    if (revealedFields) {
      restoreTextBlocks(masked, visible);
      restoreFields(masked, visible, revealedFields, knownSecretMasker);
    }
    return masked;
  }

  /** Applies `reveals` to the text in MCP content: a block, a list of blocks, or a result with such a list. */
  function restoreTextBlocks(masked: unknown, original: unknown): void {
    if (!isObject(masked) || !isObject(original)) return;
    if (Array.isArray(masked))
      for (const [index, item] of masked.entries()) restoreTextBlocks(item, original[index]);
    else if (isTextBlock(original)) masked.text = scrubText(original.text, undefined);
    else if (Array.isArray(original.content)) restoreTextBlocks(masked.content, original.content);
    else if (original.type === "resource") restoreTextBlocks(masked.resource, original.resource);
  }

  // Many tools return JSON as a string; `returns` and `reveals` apply to it too.
  function scrubText(text: string, selection: Selection | undefined): string {
    if (!isSelectableJson(text)) return textMasker.text(text);
    const documents = parseDocuments(text);
    if (!documents) return selection ? UNREADABLE : textMasker.text(text);
    return (
      documents.map((document) => JSON.stringify(scrubValue(document, selection))).join("\n") +
      text.slice(text.trimEnd().length)
    );
  }

  function scrub(result: unknown): unknown {
    try {
      if (result instanceof Uint8Array) {
        const text = (returnedFields ?? revealedFields) ? new TextDecoder().decode(result) : "";
        return isSelectableJson(text)
          ? Buffer.from(scrubText(text, returnedFields))
          : textMasker.value(result);
      }
      return typeof result === "string"
        ? scrubText(result, returnedFields)
        : scrubValue(result, returnedFields);
    } catch {
      return UNREADABLE;
    }
  }

  return Object.assign(scrub, {
    isSelectableJson,
    isCompleteJson,
    textMasker,
    valueMasker,
  });
}
