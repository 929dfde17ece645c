import { detectContentKind, isMediaType, SAMPLE_LENGTH } from "../media.ts";
import type { PayloadMasker } from "../payload/mask-payload.ts";
import { maskEncodedText, maskTextBody } from "./text-body.ts";

/**
 * Returns the masked bytes of an uploaded text `file`, or `undefined` if it is binary or has no secret.
 * Throws a `TypeError` if it has one and `hasDeclaredSize`, because the provider would reject another size.
 */
export async function maskUploadedFile(
  payloadMasker: PayloadMasker,
  file: Blob,
  hasDeclaredSize: boolean,
): Promise<Uint8Array<ArrayBuffer> | undefined> {
  if (isMediaType(file.type)) return undefined;
  const sample = new Uint8Array(await file.slice(0, SAMPLE_LENGTH).arrayBuffer());
  if (detectContentKind(sample) !== "text") return undefined;
  const bytes = new Uint8Array(await file.arrayBuffer());
  const maskedBytes = maskEncodedText(bytes, (text) => maskTextBody(payloadMasker, text, "request"));
  if (maskedBytes === bytes) return undefined;
  if (hasDeclaredSize) {
    throw new TypeError(
      "The upload was not sent: its text contains a secret, and masking would change the size that was declared. Mask the file first with `spanward mask`.",
    );
  }
  return new Uint8Array(maskedBytes);
}
