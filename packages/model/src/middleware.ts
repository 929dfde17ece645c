import { isPlainObject } from "@spanward/common/objects";
import { createMasker } from "@spanward/mask";
import type { JsonObject } from "./json.ts";
import type { ModelMaskingOptions } from "./options.ts";
import { PayloadMasker } from "./payload/mask-payload.ts";
import { parseAiSdkPart } from "./stream/ai-sdk-parts.ts";
import { EventMasker } from "./stream/event-masker.ts";

/** The AI SDK's `LanguageModelMiddleware`, typed by its shape so that `ai` stays optional. */
export interface MaskingMiddleware {
  transformParams<Params>(call: { params: Params }): Promise<Params>;
  wrapGenerate<Result extends { request?: unknown }>(call: {
    doGenerate(): PromiseLike<Result>;
  }): Promise<Result>;
  wrapStream<Result extends { stream: ReadableStream; response?: unknown }>(call: {
    doStream(): PromiseLike<Result>;
  }): Promise<Result>;
}

/** Middleware for the AI SDK's `wrapLanguageModel` that masks both directions, with any provider. */
export function maskingMiddleware({
  responses = true,
  ...options
}: ModelMaskingOptions = {}): MaskingMiddleware {
  const masker = createMasker(options);
  const requestMasker = new PayloadMasker(masker, "request");
  const responseMasker = new PayloadMasker(masker, "response");
  const throwMaskedError = (error: unknown): never => {
    throw responseMasker.maskData(error);
  };
  return {
    transformParams: async ({ params }) => requestMasker.maskPayload(params, "aiSdkCall"),
    async wrapGenerate({ doGenerate }) {
      if (!responses) return doGenerate();
      const result = await doGenerate().then(undefined, throwMaskedError);
      // `request` is what was sent, which is already masked.
      return { ...responseMasker.maskPayload({ ...result, request: undefined }), request: result.request };
    },
    async wrapStream({ doStream }) {
      if (!responses) return doStream();
      const result = await doStream().then(undefined, throwMaskedError);
      const stream = mapStreamError(result.stream, throwMaskedError);
      return {
        ...result,
        response: responseMasker.maskData(result.response),
        stream: stream.pipeThrough(createPartTransform(responseMasker)),
      };
    },
  };
}

/** Returns a copy of `source` that fails with what `rethrow` throws for the error of `source`. */
function mapStreamError(source: ReadableStream, rethrow: (error: unknown) => never): ReadableStream {
  const reader = source.getReader();
  return new ReadableStream({
    async pull(controller) {
      const { done, value } = await reader.read().catch(rethrow);
      if (done) controller.close();
      else controller.enqueue(value);
    },
    cancel: (reason) => reader.cancel(reason),
  });
}

function createPartTransform(payloadMasker: PayloadMasker): TransformStream<JsonObject, JsonObject> {
  const partMasker = new EventMasker<JsonObject>(payloadMasker, parseAiSdkPart);
  // With `includeRawChunks`, the same texts arrive a second time in the provider's own events.
  const rawEventMasker = new EventMasker<JsonObject>(payloadMasker);

  function maskPart(part: JsonObject): JsonObject[] {
    if (part.type !== "raw") {
      const rawParts = part.type === "finish" ? rawEventMasker.end() : [];
      return [...rawParts, ...partMasker.write({ name: "", data: part, encode: (data) => data })];
    }
    const { rawValue } = part;
    const isObject = isPlainObject(rawValue);
    return rawEventMasker.write({
      name: "",
      data: isObject ? rawValue : { text: rawValue },
      encode: (data) => ({ type: "raw", rawValue: isObject ? data : data.text }),
    });
  }

  return new TransformStream({
    transform(part, controller) {
      for (const maskedPart of maskPart(part)) controller.enqueue(maskedPart);
    },
    flush(controller) {
      for (const maskedPart of [...rawEventMasker.end(), ...partMasker.end()]) controller.enqueue(maskedPart);
    },
  });
}
