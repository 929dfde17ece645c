import { isPlainObject } from "@spanward/common/objects";
import { type JsonObject, parseJson } from "../json.ts";
import { detectContentKind, isMediaType } from "../media.ts";
import type { PayloadMasker } from "../payload/mask-payload.ts";
import type { NodeName } from "../payload/positions.ts";
import { EventMasker } from "../stream/event-masker.ts";
import { createAwsEventStreamTransform } from "./aws-event-stream.ts";
import { peekStream } from "./bytes.ts";
import { createJsonLinesMasker } from "./json-lines.ts";
import { createLineTransform } from "./lines.ts";
import { createServerSentEventsMasker } from "./server-sent-events.ts";
import { isJsonLines, maskEncodedText, maskTextBody } from "./text-body.ts";

export interface ResponseBodyOptions {
  payloadMasker: PayloadMasker;
  rootNode: NodeName;
  /** Whether the endpoint returns files, which may be binary under any content type. */
  transfersFiles: boolean;
  contentType: string;
}

const AWS_EVENT_STREAM_TYPE = /vnd\.amazon\.eventstream/i;
const SERVER_SENT_EVENTS_TYPE = /event-stream/i;
const JSON_LINES_TYPE = /jsonl|ndjson|stream\+json/i;
/** Any other stream has an unknown framing, which could hide a secret that spans frames. */
const STREAM_TYPE = /(?<!octet-)stream/i;
/** A WebRTC session description contains the password that the connection needs. */
const SESSION_DESCRIPTION_TYPE = /^application\/sdp/i;
const SERVER_SENT_EVENTS_START = /^\s*(?:data|event|id|retry|):/;
const SERVER_SENT_DATA_LINE = /^data:/m;
/** How many bytes are read to detect the format of a body that is not declared to be a stream. */
const PEEK_LENGTH = 128;

/**
 * Returns the masked `body`, or `body` itself if it is media. Throws a `TypeError` if it is in an
 * unknown binary or streaming format, since it could contain text that cannot be masked.
 */
export async function maskResponseBody(
  body: ReadableStream<Uint8Array>,
  options: ResponseBodyOptions,
): Promise<BodyInit> {
  const { payloadMasker, transfersFiles, contentType } = options;
  const maskServerSentEvents = (stream: ReadableStream<Uint8Array>) =>
    stream.pipeThrough(createLineTransform(createServerSentEventsMasker(payloadMasker)));
  if (isMediaType(contentType) || SESSION_DESCRIPTION_TYPE.test(contentType)) return body;
  if (SERVER_SENT_EVENTS_TYPE.test(contentType)) return maskServerSentEvents(body);
  if (AWS_EVENT_STREAM_TYPE.test(contentType)) {
    return body.pipeThrough(await createAwsEventStreamTransform(payloadMasker));
  }
  if (JSON_LINES_TYPE.test(contentType)) {
    return body.pipeThrough(createLineTransform(createJsonLinesMasker(payloadMasker, transfersFiles)));
  }

  const { prefix, stream } = await peekStream(body, PEEK_LENGTH);
  const kind = detectContentKind(prefix);
  if (kind !== "text" && !/^text\//i.test(contentType)) {
    if (kind === "media" || transfersFiles) return stream;
    await stream.cancel();
    throw createRefusal("binary", contentType);
  }
  // Clients read a stream whatever its content type is, so a mislabelled one is masked as a stream.
  const prefixText = new TextDecoder().decode(prefix);
  const mayBeEvents = !transfersFiles && SERVER_SENT_EVENTS_START.test(prefixText);
  if (mayBeEvents && SERVER_SENT_DATA_LINE.test(prefixText)) return maskServerSentEvents(stream);
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  if (mayBeEvents && SERVER_SENT_DATA_LINE.test(new TextDecoder().decode(bytes))) {
    return maskServerSentEvents(new Blob([bytes]).stream());
  }
  return maskEncodedText(bytes, (text) => maskResponseText(text, options)) as BodyInit;
}

function createRefusal(format: "binary" | "streamed", contentType: string): TypeError {
  return new TypeError(
    `Cannot mask a ${format} response with content-type "${contentType}". Request JSON or server-sent events, or set \`responses: false\` to receive it unmasked.`,
  );
}

/** Masks a complete body, which may contain the events of a stream as JSON Lines or as an array. */
function maskResponseText(text: string, options: ResponseBodyOptions): string {
  const { payloadMasker, rootNode, transfersFiles, contentType } = options;
  if (transfersFiles) return maskTextBody(payloadMasker, text, rootNode);
  if (isJsonLines(text)) {
    const lineMasker = createJsonLinesMasker(payloadMasker, false);
    const lines = text.split(/\r?\n/).filter(Boolean);
    return lines.map((line) => lineMasker.write(line, "\n")).join("") + lineMasker.end();
  }
  // Without `alt=sse`, Gemini streams its chunks as one array.
  const chunks = /^\s*\[/.test(text) && parseJson(text);
  if (Array.isArray(chunks) && chunks.every(isPlainObject) && chunks.some((chunk) => chunk.candidates)) {
    const eventMasker = new EventMasker<JsonObject>(payloadMasker);
    const maskedChunks = chunks.flatMap((data) =>
      eventMasker.write({ name: "", data, encode: (chunk) => chunk }),
    );
    return JSON.stringify([...maskedChunks, ...eventMasker.end()]);
  }
  if (STREAM_TYPE.test(contentType) && parseJson(text) === undefined)
    throw createRefusal("streamed", contentType);
  return maskTextBody(payloadMasker, text, rootNode);
}
