// A provider rejects signed reasoning that has changed. The application receives it masked, and this
// module stores the original, to restore it when the block is sent back to the model.
import { isPlainObject } from "@spanward/common/objects";
import { getString } from "../json.ts";

const MAX_STORED_LENGTH = 2 ** 24;
const originalTexts = new Map<string, string>();
let storedLength = 0;

const createKey = (signature: string, maskedText: string) => `${signature}\n${maskedText}`;

/** Stores `originalText`, and evicts the oldest entries beyond `MAX_STORED_LENGTH` characters. */
export function storeOriginalText(signature: string, maskedText: string, originalText: string): void {
  const key = createKey(signature, maskedText);
  if (maskedText === originalText || originalTexts.has(key)) return;
  originalTexts.set(key, originalText);
  storedLength += key.length + originalText.length;
  for (const [oldestKey, oldestText] of originalTexts) {
    if (storedLength <= MAX_STORED_LENGTH) break;
    originalTexts.delete(oldestKey);
    storedLength -= oldestKey.length + oldestText.length;
  }
}

/** Returns the stored original of `maskedText`, or `maskedText` itself if there is none. */
export function restoreOriginalText(signature: string, maskedText: string): string {
  return originalTexts.get(createKey(signature, maskedText)) ?? maskedText;
}

/** Returns the signature of `block`: its own, or the one in the provider fields of an AI SDK part. */
export function findSignature(block: unknown): string | undefined {
  if (!isPlainObject(block)) return undefined;
  const fieldsByProvider = block.providerMetadata ?? block.providerOptions;
  return [block, ...(isPlainObject(fieldsByProvider) ? Object.values(fieldsByProvider) : [])]
    .filter(isPlainObject)
    .map((fields) => getString(fields, "signature"))
    .find(Boolean);
}
