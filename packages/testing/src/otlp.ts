import { onTestFinished } from "vitest";
import { startLoopbackServer } from "./loopback.ts";

/** The fields of a protobuf message, by number. */
function decodeMessage(bytes) {
  const fields = {};
  let offset = 0;
  const readVarint = () => {
    let value = 0;
    for (let shift = 0; ; shift += 7) {
      value += (bytes[offset] & 127) * 2 ** shift;
      if (bytes[offset++] < 128) return value;
    }
  };
  const readBytes = (length) => {
    offset += length;
    return bytes.subarray(offset - length, offset);
  };
  while (offset < bytes.length) {
    const tag = readVarint();
    fields[tag >> 3] ??= [];
    fields[tag >> 3].push(
      (tag & 7) === 0 ? readVarint() : readBytes({ 1: 8, 5: 4 }[tag & 7] ?? readVarint()),
    );
  }
  return fields;
}

const decodeChildren = (fields, number) => (fields[number] ?? []).map(decodeMessage);

function decodeProtoValue(value) {
  if (value[5]) return decodeChildren(decodeMessage(value[5][0]), 1).map(decodeProtoValue);
  if (value[2]) return value[2][0] === 1;
  return value[1]?.[0].toString() ?? value[3]?.[0] ?? value[4]?.[0].readDoubleLE();
}

const decodeProtoAttributes = (pairs) =>
  Object.fromEntries(
    pairs.map((pair) => [pair[1][0].toString(), decodeProtoValue(decodeMessage(pair[2][0]))]),
  );

const decodeProtoSpans = (body) =>
  decodeChildren(decodeMessage(body), 1).flatMap((resource) =>
    decodeChildren(resource, 2).flatMap((scope) =>
      decodeChildren(scope, 2).map((span) => ({
        traceId: span[1][0].toString("hex"),
        spanId: span[2][0].toString("hex"),
        parentSpanId: span[4]?.[0].toString("hex"),
        name: span[5][0].toString(),
        start: String(span[7][0].readBigUInt64LE()),
        end: String(span[8][0].readBigUInt64LE()),
        attributes: decodeProtoAttributes(decodeChildren(span, 9)),
        resource: decodeProtoAttributes(decodeChildren(decodeChildren(resource, 1)[0], 1)),
      })),
    ),
  );

const parseJsonValue = (value) => value.arrayValue?.values.map(parseJsonValue) ?? Object.values(value)[0];

export const parseJsonAttributes = (pairs = []) =>
  Object.fromEntries(pairs.map(({ key, value }) => [key, parseJsonValue(value)]));

export const parseJsonSpans = ({ resourceSpans }) =>
  resourceSpans.flatMap(({ resource, scopeSpans }) =>
    scopeSpans.flatMap(({ scope, spans }) =>
      spans.map((span) => ({
        ...span,
        scope: scope.name,
        start: span.startTimeUnixNano,
        end: span.endTimeUnixNano,
        attributes: parseJsonAttributes(span.attributes),
        resource: parseJsonAttributes(resource.attributes),
      })),
    ),
  );

/** A loopback backend for the running test. It takes OTLP in either encoding, and Langfuse's media uploads. */
export async function startOtlpBackend(respond?: Parameters<typeof startLoopbackServer>[0]) {
  const accepted = [];
  const server = await startLoopbackServer(async (request) => {
    const response = await respond?.(request);
    if (response) return response;
    accepted.push(request);
    if (request.method === "POST" && request.url === "/api/public/media") {
      const { sha256Hash } = JSON.parse(request.body.toString());
      const mediaId = Buffer.from(sha256Hash, "base64").toString("base64url").slice(0, 22);
      return Response.json({ mediaId, uploadUrl: `${server.url}/upload` });
    }
    return request.headers["content-type"] === "application/x-protobuf" ? new Response() : undefined;
  });
  onTestFinished(server.close);
  return {
    ...server,
    uploads: () => accepted.filter(({ url }) => url === "/upload").map(({ body }) => body),
    spans: () =>
      accepted
        .filter(({ url }) => url.endsWith("/v1/traces"))
        .flatMap(({ headers, body }) =>
          headers["content-type"] === "application/json"
            ? parseJsonSpans(JSON.parse(body))
            : decodeProtoSpans(body),
        ),
  };
}

/** Whether `secret` can be read from what a server received, as text or inside base64. */
export function hasLeaked(server, secret) {
  const text = server.received();
  const decoded = (text.match(/[A-Za-z0-9+/]{16,}/g) ?? []).flatMap((run) =>
    [0, 1, 2, 3].map((skip) => Buffer.from(run.slice(skip), "base64").toString()),
  );
  return [text, ...decoded].some((form) => form.includes(secret));
}
