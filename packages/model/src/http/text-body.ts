import { isPlainObject } from "@spanward/common/objects";
import { decodeText } from "@spanward/mask/text/encodings";
import { parseJson } from "../json.ts";
import type { PayloadMasker } from "../payload/mask-payload.ts";
import type { NodeName } from "../payload/positions.ts";

const BYTE_ORDER_MARK = /^\uFEFF/;

/** Masks a body that is JSON, JSON Lines or plain text. Returns `text` itself if it contains no secret. */
export function maskTextBody(payloadMasker: PayloadMasker, text: string, rootNode: NodeName): string {
  const payload = parseJson(text.replace(BYTE_ORDER_MARK, ""));
  if (payload !== undefined) {
    const maskedPayload = payloadMasker.maskPayload(payload, rootNode);
    return maskedPayload === payload ? text : JSON.stringify(maskedPayload);
  }
  if (!isJsonLines(text)) {
    // Unlike `masker.text`, this does not replace a whole file that is longer than `maxLength`.
    const incremental = payloadMasker.masker.incremental();
    return incremental.write(text) + incremental.end();
  }
  return text.replace(/[^\r\n]+/g, (line) => maskTextBody(payloadMasker, line, rootNode));
}

/** True if every non-blank line of `text` is a JSON object. */
export function isJsonLines(text: string): boolean {
  const lines = text.replace(BYTE_ORDER_MARK, "").match(/\S[^\r\n]*/g) ?? [];
  return lines.length > 1 && lines.every((line) => isPlainObject(parseJson(line)));
}

/** Applies `maskText` to `bytes` in their own encoding. Returns `bytes` itself if the text is unchanged. */
export function maskEncodedText(bytes: Uint8Array, maskText: (text: string) => string): Uint8Array {
  const { text, encode } = decodeText(bytes);
  const maskedText = maskText(text);
  return maskedText === text ? bytes : encode(maskedText);
}
