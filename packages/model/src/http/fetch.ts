import { createMasker, rememberSecret } from "@spanward/mask";
import type { ModelMaskingOptions } from "../options.ts";
import { PayloadMasker } from "../payload/mask-payload.ts";
import { getEndpoint } from "./endpoints.ts";
import { maskRequestBody } from "./request-body.ts";
import { maskResponseBody, type ResponseBodyOptions } from "./response-body.ts";

export interface MaskingFetchOptions extends ModelMaskingOptions {
  /** Sends the masked request. Default: the global `fetch`, looked up at each call. */
  fetch?: typeof fetch;
  /**
   * Signs a request again if the client signed it with AWS Signature Version 4 and masking changed its
   * body. Without this option, such a request is refused.
   */
  signRequest?: (request: Request) => Request | Promise<Request>;
}

const API_KEY_HEADERS = ["authorization", "x-api-key", "api-key", "x-goog-api-key", "x-amz-security-token"];
/** Local servers accept any key, and a dummy value such as `lm-studio` is ordinary text. */
const MIN_API_KEY_LENGTH = 20;
const AWS_SIGNATURE = /^AWS4-/;
const AWS_SIGNATURE_HEADERS = ["authorization", "x-amz-date", "x-amz-content-sha256"];

/** Creates a `fetch` for a model provider's client that masks request and response bodies. */
export function maskingFetch({
  fetch: customFetch,
  signRequest,
  responses = true,
  ...options
}: MaskingFetchOptions = {}): typeof fetch {
  const masker = createMasker(options);
  const requestMasker = new PayloadMasker(masker, "request");
  const responseMasker = new PayloadMasker(masker, "response");

  return async (input, init) => {
    const sendRequest = customFetch ?? fetch;
    const request = typeof input === "object" && "url" in input ? input : undefined;
    const { transfersFiles, ...endpoint } = getEndpoint(String(request?.url ?? input));
    if (endpoint.request === "verbatim") return sendRequest(input, init);

    const headers = new Headers(init?.headers ?? request?.headers);
    rememberApiKeys(headers);
    const originalBody = init?.body ?? request?.body;
    const { body, isChanged } = originalBody
      ? await maskRequestBody(originalBody, {
          payloadMasker: requestMasker,
          rootNode: endpoint.request,
          transfersFiles,
          hasDeclaredSize: endpoint.hasDeclaredSize || headers.has("x-goog-upload-offset"),
          headers,
        })
      : { body: originalBody, isChanged: false };
    if (isChanged) headers.delete("content-length");
    let maskedInit = body === originalBody ? init : { ...init, headers, body };
    if (isChanged && AWS_SIGNATURE.test(headers.get("authorization") ?? "")) {
      const signedRequest = await replaceSignature(new Request(input, maskedInit), signRequest);
      maskedInit = { ...maskedInit, headers: signedRequest.headers };
    }

    const response = await sendRequest(input, maskedInit);
    if (!responses || endpoint.response === "verbatim") return response;
    return maskResponse(response, {
      payloadMasker: responseMasker,
      rootNode: endpoint.response,
      transfersFiles,
    });
  };
}

/** Registers the client's own keys as known secrets, since an error message may repeat them. */
function rememberApiKeys(headers: Headers): void {
  for (const name of API_KEY_HEADERS) {
    const apiKey = headers.get(name)?.replace(/^Bearer /i, "") ?? "";
    if (apiKey.length >= MIN_API_KEY_LENGTH && !AWS_SIGNATURE.test(apiKey)) rememberSecret(apiKey)();
  }
}

async function replaceSignature(
  request: Request,
  signRequest: MaskingFetchOptions["signRequest"],
): Promise<Request> {
  if (!signRequest) {
    throw new TypeError(
      "The request was not sent: its body contains a secret, and masking it invalidates the AWS Signature Version 4. Pass `signRequest` to maskingFetch, or authenticate with a Bedrock API key.",
    );
  }
  for (const name of AWS_SIGNATURE_HEADERS) request.headers.delete(name);
  return signRequest(request);
}

async function maskResponse(
  response: Response,
  options: Omit<ResponseBodyOptions, "contentType">,
): Promise<Response> {
  if (!response.body) return response;
  const contentType = response.headers.get("content-type") ?? "";
  // `node-fetch` returns a Node.js stream, which `Response` converts to a web stream.
  const originalBody =
    response.body instanceof ReadableStream ? response.body : new Response(response.body).body;
  const body = await maskResponseBody(originalBody as ReadableStream<Uint8Array>, {
    ...options,
    contentType,
  });
  if (body === response.body) return response;
  const { status, statusText, url, redirected } = response;
  const headers = new Headers(response.headers);
  headers.delete("content-length");
  headers.delete("content-encoding");
  return Object.defineProperties(new Response(body, { status, statusText, headers }), {
    url: { value: url },
    redirected: { value: redirected },
  });
}
