import { decodeText, fromCodeUnits } from "@spanward/mask/text/encodings";

const TEXT_TYPE = /^text\b|[/+](?:x-)?(?:(?:nd)?jsonl?|xml|yaml|toml|javascript|sh|pem-file|sql)\b/i;
const MEDIA_TYPE =
  /^(?:audio|image|video|font|model)\b|^application\/(?:pdf|ogg|mp4|msword|(?:x-)?(?:g?zip|tar)|epub|vnd\.(?:ms-|openxmlformats|oasis))/i;
/** The leading bytes of PNG, JPEG, GIF, RIFF (WAV, WebP), MP3, Ogg, FLAC, MP4, WebM, PDF and ZIP files. */
const MEDIA_FILE_SIGNATURE =
  // biome-ignore lint/suspicious/noControlCharactersInRegex: file signatures contain control characters
  /^(?:\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}(?:WAVE|WEBP|AVI )|ID3[\x02-\x04]|\xff[\xf1-\xf3\xf9-\xfb]|OggS\x00|fLaC|\x00.{3}ftyp|\x1a\x45\xdf\xa3|%PDF-|PK\x03\x04)/s;
const SIGNATURE_LENGTH = 12;
/** The C0 control characters, except whitespace and the ESC of ANSI sequences. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: detects control characters
const CONTROL_CHARACTER = /[\x00-\x08\x0e-\x1a\x1c-\x1f]/;
export const SAMPLE_LENGTH = 1024;

export const isTextType = (mediaType: string): boolean => TEXT_TYPE.test(mediaType);

/** True for audio, images, video, binary documents and archives, which masking would corrupt. */
export const isMediaType = (mediaType: string): boolean =>
  MEDIA_TYPE.test(mediaType) && !isTextType(mediaType);

/** Classifies content whose media type is missing or unknown by its first `SAMPLE_LENGTH` bytes. */
export function detectContentKind(bytes: Uint8Array): "media" | "text" | "binary" {
  if (MEDIA_FILE_SIGNATURE.test(fromCodeUnits(bytes.subarray(0, SIGNATURE_LENGTH)))) return "media";
  // An odd length would prevent the detection of UTF-16.
  const sampleLength = Math.min(SAMPLE_LENGTH, bytes.length - (bytes.length % 2));
  return CONTROL_CHARACTER.test(decodeText(bytes.subarray(0, sampleLength)).text) ? "binary" : "text";
}
