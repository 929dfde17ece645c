import type { Masker } from "@spanward/mask";
import { decodeText, fromBase64, toBase64 } from "@spanward/mask/text/encodings";
import { detectContentKind, isMediaType, isTextType } from "../media.ts";

const DATA_URL_PREFIX = /^data:([^,]{0,200});base64,/i;

/**
 * Masks a text file given as bytes or base64, in its own encoding. Returns any other file unchanged.
 * If `mediaType` is empty or unknown, the content decides which it is.
 */
export function maskFile(masker: Masker, data: string | Uint8Array, mediaType: string): string | Uint8Array {
  if (isMediaType(mediaType)) return data;
  const bytes = typeof data === "string" ? decodeBase64(data) : data;
  if (!bytes) return masker.text(String(data));
  if (!isTextType(mediaType) && detectContentKind(bytes) !== "text") return data;
  const { text, encode } = decodeText(bytes);
  const maskedText = masker.text(text);
  if (maskedText === text) return data;
  return typeof data === "string" ? toBase64(encode(maskedText)) : encode(maskedText);
}

/** Masks the file in a base64 data URL. Returns `undefined` if `text` is not such a URL. */
export function maskDataUrl(masker: Masker, text: string): string | undefined {
  const [prefix, mediaType] = DATA_URL_PREFIX.exec(text) ?? [];
  if (prefix === undefined) return undefined;
  const base64 = text.slice(prefix.length);
  return /\s/.test(base64) ? undefined : prefix + maskFile(masker, base64, mediaType || "text/plain");
}

function decodeBase64(base64: string): Uint8Array | undefined {
  try {
    return fromBase64(base64.replace(/[\s=]+/g, ""));
  } catch {
    return undefined;
  }
}
