// Masks the bodies that Langfuse's clients send as JSON: events, scores and dataset items.
import type { Masker } from "@spanward/mask";
import type { Attributes } from "../types.ts";
import { areBytesEqual } from "./attachments.ts";
import { applyDropContent } from "./content.ts";
import type { CountingMasker } from "./counting-masker.ts";

/** A `LangfuseMedia` of any version and any copy of Langfuse's packages. */
interface Media {
  _contentBytes?: Uint8Array;
  _contentType?: string;
  _source?: string;
}

type MediaClass = new (params: { source: "bytes"; contentBytes: Uint8Array; contentType?: string }) => Media;

const MEDIA_SLOT = /^@@@media slot (\d+)@@@$/;

export const isMedia = (value: unknown): value is Media =>
  typeof value === "object" && value !== null && "_contentBytes" in value && value.constructor !== Object;

/** Returns `media` itself if it has no secret, since Langfuse writes the upload's id onto it. */
export function maskMedia(masker: Masker, media: Media): Media {
  const { _contentBytes: bytes, _contentType: contentType, _source } = media;
  if (!bytes) return media;
  const contentBytes = masker.value(bytes);
  if (areBytesEqual(contentBytes, bytes)) return media;
  const copy = new (media.constructor as MediaClass)({ source: "bytes", contentBytes, contentType });
  return Object.assign(copy, { _source });
}

/** Masks the JSON form of `value`, which is what leaves, so that `toJSON` and getters cannot bypass masking. */
function maskField(masker: Masker, name: string, value: unknown): unknown {
  if (typeof value !== "object" || value === null) return masker.field(name, value);
  const media: Media[] = [];
  const json = JSON.stringify(value, function (this: Attributes, key, converted) {
    const raw = this[key];
    if (isMedia(raw)) return `@@@media slot ${media.push(maskMedia(masker, raw)) - 1}@@@`;
    // In JSON, bytes are numbers that no longer look like text.
    if (!(raw instanceof Uint8Array)) return converted;
    const bytes = masker.field(key || name, raw);
    return converted === raw ? bytes : { type: "Buffer", data: [...bytes] };
  });
  const masked = masker.field(name, JSON.parse(json ?? "null"));
  if (media.length === 0) return masked;
  return JSON.parse(JSON.stringify(masked), (_key, item) => {
    const slot = typeof item === "string" && MEDIA_SLOT.exec(item);
    return (slot && media[Number(slot[1])]) || item;
  });
}

/** Returns a copy of `body` with each field masked separately, so that a score's `name` cannot hide its `value`. */
export function maskRequestBody(countingMasker: CountingMasker, body: Attributes): Attributes {
  const copy: Attributes = {};
  for (const [key, value] of Object.entries(applyDropContent(countingMasker.masker, { ...body }))) {
    const name = countingMasker.masker.text(key);
    try {
      copy[name] = maskField(countingMasker.masker, key, value);
    } catch {
      // A cycle or a BigInt, for which Langfuse would drop the whole request.
      copy[name] = countingMasker.recordFailure("unreadable");
    }
  }
  return copy;
}
