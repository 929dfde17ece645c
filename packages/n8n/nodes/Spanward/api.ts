import {
  type IDataObject,
  type IExecuteFunctions,
  type IN8nHttpFullResponse,
  type JsonObject,
  NodeApiError,
  sleep,
} from "n8n-workflow";

const RETRY_DELAY_MS = 1000;
const MAX_RATE_LIMIT_RETRIES = 10;

/**
 * Sends one request to the JSON API. Retries only on HTTP 429, which guarantees that the request had no
 * effect.
 */
export async function sendRequest<Result = IDataObject>(
  node: IExecuteFunctions,
  method: "GET" | "POST",
  path: string,
  fields: IDataObject = {},
): Promise<Result> {
  const { url } = await node.getCredentials<{ url: string }>("spanwardApi");
  for (let retryCount = 0; ; retryCount++) {
    const { statusCode, body }: IN8nHttpFullResponse = await node.helpers.httpRequestWithAuthentication.call(
      node,
      "spanwardApi",
      {
        method,
        baseURL: url.trim(),
        url: `/v1/${path}`,
        [method === "GET" ? "qs" : "body"]: fields,
        json: true,
        returnFullResponse: true,
        ignoreHttpStatusErrors: true,
        disableFollowRedirect: true,
      },
    );
    if (statusCode === 200 && typeof body === "object") return body as Result;
    if (statusCode !== 429 || retryCount === MAX_RATE_LIMIT_RETRIES) {
      const { code, detail } = Object(body) as JsonObject;
      const message = detail
        ? `${detail} (${code})`
        : `Unexpected HTTP ${statusCode} response: it is not from spanward-server. Check 'Server URL'.`;
      throw new NodeApiError(node.getNode(), { message }, { message, httpCode: String(statusCode) });
    }
    await sleep(RETRY_DELAY_MS);
  }
}
