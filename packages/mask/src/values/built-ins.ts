import { decodeText, fromCodeUnits, toHex } from "../text/encodings.ts";
import { createFieldContext, type FieldContext } from "./field-context.ts";
import type { ValueCopier } from "./value-copier.ts";

/** PNG, JPEG, GIF, WebP and WAV, MP4, MP3 and Ogg. */
const MEDIA_SIGNATURE =
  // biome-ignore lint/suspicious/noControlCharactersInRegex: file signatures are bytes
  /^(?:\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}(?:WEBP|WAVE)|\0\0.{2}ftyp|ID3[\x02-\x04]|OggS\0)/s;
const MAX_SIGNATURE_LENGTH = 12;
const MAX_BINARY_KEY_LENGTH = 4096;
const INVALID_HEADER_NAME_CHARACTER = /[^\w!#$%&'*+.^`|~-]/g;

function copyBytes(copier: ValueCopier, bytes: Uint8Array, context: FieldContext): Uint8Array {
  if (MEDIA_SIGNATURE.test(fromCodeUnits(bytes.subarray(0, MAX_SIGNATURE_LENGTH))))
    return new Uint8Array(bytes);
  const { text, encode } = decodeText(bytes);
  const masked = String(copier.copyValue(text, context));
  if (masked !== text) return encode(masked);
  // Binary data in a sensitive field is classified by its hexadecimal encoding.
  const hex = bytes.length <= MAX_BINARY_KEY_LENGTH && /\p{Cc}/u.test(text) ? toHex(bytes) : "";
  const maskedHex = String(copier.copyValue(hex, context));
  return maskedHex === hex ? new Uint8Array(bytes) : encode(maskedHex);
}

function copyView(copier: ValueCopier, view: ArrayBufferView, tag: string, context: FieldContext): unknown {
  const bytes = new Uint8Array(view.buffer, view.byteOffset, view.byteLength);
  if (tag === "DataView") return new DataView(copyBytes(copier, bytes, context).buffer);
  // Other typed arrays contain numeric data, such as embeddings and audio samples.
  if (tag !== "Uint8Array") return (view as Float64Array).slice();
  const masked = copyBytes(copier, bytes, context);
  const { Buffer } = globalThis as Partial<typeof globalThis>;
  return Buffer?.isBuffer(view) ? Buffer.from(masked.buffer, masked.byteOffset, masked.length) : masked;
}

function maskEntries(copier: ValueCopier, entries: Iterable<[string, string]>): [string, string][] {
  return Array.from(entries, ([name, value]) => [
    String(copier.copyValue(name)),
    String(copier.copyValue(value, createFieldContext(name))),
  ]);
}

function copyMap(copier: ValueCopier, map: Map<unknown, unknown>): Map<unknown, unknown> {
  const copy = new Map<unknown, unknown>();
  for (const [key, value] of map)
    if (typeof key === "string")
      copy.set(
        copier.maskKey(key, (maskedKey) => copy.has(maskedKey)),
        copier.copyValue(value, createFieldContext(key)),
      );
    else copy.set(copier.copyValue(key), copier.copyValue(value));
  return copy;
}

/** Returns a masked copy of `value` if its `Symbol.toStringTag` `tag` is a built-in type's, else `undefined`. */
export function copyBuiltIn(copier: ValueCopier, value: object, tag: string, context: FieldContext): unknown {
  if (ArrayBuffer.isView(value)) return copyView(copier, value, tag, context);
  switch (tag) {
    case "Date":
      return new Date(Number(value));
    case "RegExp":
      return copier.copyValue(String(value)) === String(value)
        ? new RegExp(value as RegExp)
        : copier.copyValue(String(value));
    case "String":
    case "Number":
    case "Boolean":
      return copier.copyValue(value.valueOf(), context);
    case "ArrayBuffer":
    case "SharedArrayBuffer":
      return copyBytes(copier, new Uint8Array(value as ArrayBuffer), context).buffer;
    case "Map":
      return copyMap(copier, value as Map<unknown, unknown>);
    case "Set":
      return new Set(copier.copyValue([...(value as Set<unknown>)], context) as unknown[]);
    case "URL": {
      const href = String(copier.copyValue(String(value), context));
      return URL.canParse(href) ? new URL(href) : href;
    }
    case "URLSearchParams":
      return new URLSearchParams(maskEntries(copier, value as URLSearchParams));
    case "Headers":
      // A header name cannot contain a placeholder's brackets.
      return new Headers(
        maskEntries(copier, value as Headers).map(([name, text]): [string, string] => [
          name.replace(INVALID_HEADER_NAME_CHARACTER, "_"),
          text,
        ]),
      );
    case "FormData":
      return copier.copyValue(Object.fromEntries(value as FormData));
    case "Request":
    case "Response": {
      const { url, method, status, headers } = value as Request & Response;
      return copier.copyValue(tag === "Request" ? { method, url, headers } : { status, url, headers });
    }
    case "Blob":
    case "File":
      // Their content can only be read asynchronously, so only their metadata is copied.
      return copier.copyValue({ type: (value as Blob).type, size: (value as Blob).size });
    default:
      return undefined;
  }
}
