import { isPlainObject } from "@spanward/common/objects";
import { isSecretName, type Masker } from "@spanward/mask";
import { getString, type JsonObject } from "../json.ts";
import { maskDataUrl, maskFile } from "./attachments.ts";
import { maskLogprobs } from "./logprobs.ts";
import { getRule, matchesNode, type NodeName, type Rule } from "./positions.ts";
import { findSignature, restoreOriginalText, storeOriginalText } from "./signed-reasoning.ts";

/** Deeper values are passed to the masker as application data, where its own `maxDepth` applies. */
const MAX_DEPTH = 64;
const MEDIA_TYPE_KEYS = ["mediaType", "media_type", "mimeType", "mime_type"];
const REMOTE_URL = /^(?:https?|gs|s3):\/\/\S+$/i;

/**
 * Masks the payloads that travel in one direction. Everything is masked as application data, except the
 * positions that `positions.ts` lists. Every method returns its argument itself if nothing was masked.
 */
export class PayloadMasker {
  readonly masker: Masker;
  readonly #direction: "request" | "response";
  #replacementCount = 0;

  constructor(masker: Masker, direction: "request" | "response") {
    const countReplacement = () => {
      this.#replacementCount++;
    };
    this.masker = masker.observe({ onSecret: countReplacement, onFailure: countReplacement });
    this.#direction = direction;
  }

  /** Masks a request, response or stream event, read as `rootNode`. */
  maskPayload<Payload>(payload: Payload, rootNode: NodeName = this.#direction): Payload {
    return this.#maskNode(payload, "", rootNode, 0) as Payload;
  }

  /** Masks application data that is the value of the field `key`. */
  maskData<Value>(value: Value, key = ""): Value {
    const previousCount = this.#replacementCount;
    const maskedValue = this.masker.field(key, value);
    return this.#replacementCount === previousCount ? value : maskedValue;
  }

  #maskNode(value: unknown, key: string, node: NodeName, depth: number): unknown {
    const isNode = (item: unknown): item is JsonObject => isPlainObject(item) && matchesNode(node, item);
    if (depth > MAX_DEPTH) return this.maskData(value, key);
    if (isNode(value)) return this.#maskObject(value, node, depth + 1);
    if (Array.isArray(value) && value.some(isNode)) {
      return mapItems(value, (item) => this.#maskNode(item, key, node, depth + 1));
    }
    return this.#maskIfDataUrl(value) ?? this.maskData(value, key);
  }

  #maskObject(object: JsonObject, node: NodeName, depth: number): JsonObject {
    const type = getString(object, "type");
    const entries = Object.entries(object);
    const dataEntries: [string, unknown][] = [];
    const dataIndexes: number[] = [];
    for (const [index, [key, value]] of entries.entries()) {
      // Counts and timestamps of the protocol must stay numbers, whatever pattern their digits match.
      if (value === null || (typeof value === "number" && !isSecretName(key))) continue;
      const rule = getRule(node, type, key);
      const maskedValue =
        rule === "data" ? this.#maskIfDataUrl(value) : this.#applyRule(rule, object, key, depth);
      if (maskedValue !== undefined) {
        entries[index] = [key, maskedValue];
      } else {
        dataEntries.push([key, value]);
        dataIndexes.push(index);
      }
    }
    // The data fields are masked as one object, since one field can name another: `{ name, value }`.
    if (dataEntries.length > 0) {
      const maskedEntries = Object.entries(this.maskData(Object.fromEntries(dataEntries)));
      for (const [position, entry] of maskedEntries.entries())
        entries[dataIndexes[position] as number] = entry;
    }
    const isUnchanged = entries.every(([key, value]) => Object.is(object[key], value));
    return isUnchanged ? object : Object.fromEntries(entries);
  }

  /** Returns the masked `parent[key]`, or `undefined` if it is application data after all. */
  #applyRule(rule: Exclude<Rule, "data">, parent: JsonObject, key: string, depth: number): unknown {
    const value = parent[key];
    switch (rule) {
      case "verbatim":
        return isOpaque(value) ? value : undefined;
      case "credential":
        return this.#direction === "request" ? value : undefined;
      case "schema":
        return this.#maskStrings(value, depth);
      case "logprobs":
        return maskLogprobs(this.masker, value);
      case "signedText":
        return this.#maskSignedText(value, findSignature(parent));
      case "file":
        return this.#maskFile(
          value,
          MEDIA_TYPE_KEYS.map((key) => getString(parent, key)).find(Boolean),
          depth,
        );
      case "mediaUrl":
        return isRemoteUrl(value) ? value : this.#maskNode(value, key, "media", depth);
      default:
        return this.#maskNode(value, key, rule, depth);
    }
  }

  #maskIfDataUrl(value: unknown): string | undefined {
    return typeof value === "string" ? maskDataUrl(this.masker, value) : undefined;
  }

  #maskFile(value: unknown, mediaType = "", depth: number): unknown {
    if (isRemoteUrl(value)) return value;
    if (typeof value === "string" || value instanceof Uint8Array) {
      return this.#maskIfDataUrl(value) ?? maskFile(this.masker, value, mediaType);
    }
    // The AI SDK wraps a file's content: `{ type: "data", data }`, `{ type: "url", url }` and others.
    if (isPlainObject(value) && value.type === "data") {
      return { ...value, data: this.#maskFile(value.data, mediaType, depth) };
    }
    return this.#maskNode(value, "", "media", depth);
  }

  #maskSignedText(text: unknown, signature: string | undefined): string | undefined {
    if (typeof text !== "string") return undefined;
    if (!signature) return this.masker.text(text);
    if (this.#direction === "request") return restoreOriginalText(signature, text);
    const maskedText = this.masker.text(text);
    storeOriginalText(signature, maskedText, text);
    return maskedText;
  }

  #maskStrings(value: unknown, depth: number): unknown {
    if (typeof value === "string") return this.masker.text(value);
    if (depth > MAX_DEPTH) return this.maskData(value);
    if (Array.isArray(value)) return mapItems(value, (item) => this.#maskStrings(item, depth + 1));
    if (!isPlainObject(value)) return value;
    const values = Object.values(value);
    const maskedValues = mapItems(values, (item) => this.#maskStrings(item, depth + 1));
    if (maskedValues === values) return value;
    return Object.fromEntries(Object.keys(value).map((key, index) => [key, maskedValues[index]]));
  }
}

/** True for a string without whitespace, and for a vector: an array of numbers or `{ values }`. */
function isOpaque(value: unknown): boolean {
  if (typeof value === "string") return !/\s/.test(value);
  const vector = isPlainObject(value) && Object.keys(value).length === 1 ? value.values : value;
  return Array.isArray(vector) && vector.every((item) => typeof item === "number");
}

function isRemoteUrl(value: unknown): boolean {
  return (typeof value === "string" || value instanceof URL) && REMOTE_URL.test(String(value));
}

/** Like `items.map`, but returns `items` itself if no item changed. */
function mapItems(items: unknown[], maskItem: (item: unknown) => unknown): unknown[] {
  const maskedItems = items.map(maskItem);
  return maskedItems.every((item, index) => Object.is(item, items[index])) ? items : maskedItems;
}
