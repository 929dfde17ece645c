// Amazon's binary event stream: https://smithy.io/2.0/aws/amazon-eventstream.html
import type { EventStreamCodec } from "@smithy/eventstream-codec";
import { fromBase64, toBase64 } from "@spanward/mask/text/encodings";
import type { JsonObject } from "../json.ts";
import { detectContentKind } from "../media.ts";
import type { PayloadMasker } from "../payload/mask-payload.ts";
import { EventMasker } from "../stream/event-masker.ts";
import { parseEventText, type StreamEvent } from "../stream/stream-event.ts";
import { concatBytes } from "./bytes.ts";

/** A message starts with its total length, as a big-endian integer of this many bytes. */
const LENGTH_FIELD_SIZE = 4;
const MAX_MESSAGE_LENGTH = 2 ** 25;

const decoder = new TextDecoder();
const encoder = new TextEncoder();
const decodeUtf8 = (bytes: Uint8Array | string) =>
  typeof bytes === "string" ? bytes : decoder.decode(bytes);
const encodeUtf8 = (text: string) => encoder.encode(text);

/** Decodes, masks and encodes Bedrock's messages. A corrupt or truncated message fails the stream. */
export async function createAwsEventStreamTransform(
  payloadMasker: PayloadMasker,
): Promise<TransformStream<Uint8Array, Uint8Array>> {
  const { EventStreamCodec } = await import("@smithy/eventstream-codec");
  const codec = new EventStreamCodec(decodeUtf8, encodeUtf8);
  const eventMasker = new EventMasker<Uint8Array>(payloadMasker);
  let chunks: Uint8Array[] = [];
  let bufferedLength = 0;
  let requiredLength = LENGTH_FIELD_SIZE;

  return new TransformStream({
    transform(chunk, controller) {
      chunks.push(chunk);
      bufferedLength += chunk.length;
      if (bufferedLength < requiredLength) return;
      let bytes = concatBytes(chunks);
      for (
        requiredLength = readLength(bytes);
        bytes.length >= requiredLength;
        requiredLength = readLength(bytes)
      ) {
        const event = decodeMessage(codec, bytes.subarray(0, requiredLength), payloadMasker);
        for (const message of eventMasker.write(event)) controller.enqueue(message);
        bytes = bytes.subarray(requiredLength);
      }
      chunks = [bytes];
      bufferedLength = bytes.length;
    },
    flush(controller) {
      if (bufferedLength > 0) {
        throw new TypeError(
          `Cannot mask an AWS event stream that ends ${bufferedLength} bytes into a message.`,
        );
      }
      for (const message of eventMasker.end()) controller.enqueue(message);
    },
  });
}

/** Returns the length of the message that `bytes` starts with or, if that is incomplete, of the length field. */
function readLength(bytes: Uint8Array): number {
  if (bytes.length < LENGTH_FIELD_SIZE) return LENGTH_FIELD_SIZE;
  const length = new DataView(bytes.buffer, bytes.byteOffset).getUint32(0);
  if (length > MAX_MESSAGE_LENGTH) {
    throw new RangeError(`Cannot mask an AWS event stream message of more than ${MAX_MESSAGE_LENGTH} bytes.`);
  }
  return length;
}

function decodeMessage(
  codec: EventStreamCodec,
  message: Uint8Array,
  { masker }: PayloadMasker,
): StreamEvent<Uint8Array> {
  const { headers, body } = codec.decode(message);
  for (const header of Object.values(headers)) {
    if (header.type === "string") header.value = masker.text(header.value);
  }
  const name = headers[":message-type"]?.value === "event" ? String(headers[":event-type"]?.value) : "error";
  const encodeMessage = (text: string) => codec.encode({ headers, body: encodeUtf8(text) });
  const outer = parsePayload(body);
  if (name !== "chunk" || typeof outer.data.bytes !== "string") {
    return { name, data: outer.data, encode: (data) => encodeMessage(outer.serialize(data)) };
  }
  // `InvokeModelWithResponseStream` wraps the model's own event as `{ bytes: base64 }`.
  const inner = parsePayload(fromBase64(outer.data.bytes.replace(/=+$/, "")));
  const wrapper = masker.value({ ...outer.data, bytes: "" });
  const encode = (data: JsonObject) =>
    encodeMessage(JSON.stringify({ ...wrapper, bytes: toBase64(encodeUtf8(inner.serialize(data))) }));
  return { name: "", data: inner.data, encode };
}

function parsePayload(bytes: Uint8Array): ReturnType<typeof parseEventText> {
  if (detectContentKind(bytes) !== "text") {
    throw new TypeError("Cannot mask an AWS event stream message whose payload is binary.");
  }
  return parseEventText(decodeUtf8(bytes));
}
