import type { Masker } from "@spanward/mask";
import { fromBase64, toBase64 } from "@spanward/mask/text/encodings";
import type { Attributes } from "../types.ts";

/** The attributes whose message parts contain files as base64 with no data URI prefix. */
const MESSAGE_ATTRIBUTES = new Set([
  "gen_ai.input.messages",
  "gen_ai.output.messages",
  "gen_ai.system_instructions",
  "ai.prompt.messages",
  "ai.prompt",
]);
const DATA_FIELDS = ["content", "data", "image"];

const MEDIA = "image/(?!svg)|audio/|video/";
export const MEDIA_TYPE = new RegExp(`^(?:${MEDIA})`, "i");
const NON_MEDIA_TYPE_FIELD = new RegExp(`"(?:mime_type|mediaType)"\\s*:\\s*"(?!${MEDIA})`, "i");

/**
 * A prefilter that avoids parsing most messages. `includes` is fastest with a short needle whose first letter
 * is rare.
 */
const mayContainTextFile = (messages: string): boolean =>
  (messages.includes('_type"') || messages.includes('Type"')) && NON_MEDIA_TYPE_FIELD.test(messages);

/**
 * Masks inside the files of a list of messages. The masker detects base64 text heuristically, which misses
 * a very short file and one that is not UTF-8. Here the part's media type identifies it as a file.
 */
export function maskAttachments(masker: Masker, key: string, messages: string): string {
  if (!MESSAGE_ATTRIBUTES.has(key) || !mayContainTextFile(messages)) return messages;
  let changed = false;
  function maskPart(this: Attributes, field: string, data: unknown) {
    const type = this.mime_type ?? this.mediaType;
    if (typeof type !== "string" || MEDIA_TYPE.test(type)) return data;
    if (typeof data !== "string" || !DATA_FIELDS.includes(field)) return data;
    const masked = maskBase64(masker, data);
    changed ||= masked !== data;
    return masked;
  }
  try {
    const parsed = JSON.parse(messages, maskPart);
    return changed ? JSON.stringify(parsed) : messages;
  } catch {
    return messages; // Truncated by a length limit, so no backend will decode it as a file.
  }
}

function maskBase64(masker: Masker, data: string): string {
  const dataUriPrefix = /^data:[^,]*;base64,/.exec(data)?.[0] ?? "";
  const digits = data.slice(dataUriPrefix.length).replace(/[\s=]/g, "");
  if (/[^\w+/-]/.test(digits)) return data;
  const bytes = fromBase64(digits);
  const masked = masker.value(bytes);
  return areBytesEqual(masked, bytes) ? data : dataUriPrefix + toBase64(masked);
}

export const areBytesEqual = (a: Uint8Array, b: Uint8Array): boolean =>
  a.length === b.length && a.every((byte, index) => byte === b[index]);
