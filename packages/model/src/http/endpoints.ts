import type { NodeName } from "../payload/positions.ts";

export interface Endpoint {
  /** The node that the request body is read as, or `verbatim` if it is sent unchanged. */
  request: NodeName | "verbatim";
  /** The node that the response body is read as, or `verbatim` if it is returned unchanged. */
  response: NodeName | "verbatim";
  /** Whether bodies are files, which may be binary under any content type. */
  transfersFiles: boolean;
  /** Whether the request is part of an upload whose size an earlier request declared. */
  hasDeclaredSize: boolean;
}

/** The first row whose `path` matches the URL's path applies. */
const ENDPOINTS: ({ path: RegExp } & Partial<Endpoint>)[] = [
  // These obtain or store a credential. Clients call them through the same `fetch`; no model reads them.
  {
    path: /\/(?:token|(?:admin_)?api_keys|service_accounts|credentials(?:\/[^/]+)?|webhooks|webhook_endpoints|(?:reveal|rotate)_token|(?:rotate|regenerate_signing)_secret)$|:rotateSigningSecret$/,
    request: "verbatim",
    response: "verbatim",
  },
  // These return a credential for a session whose instructions a model reads.
  {
    path: /\/(?:client_secrets|auth_tokens|realtime\/(?:transcription_)?sessions|chatkit\/sessions|work\/poll)$/,
    response: "verbatim",
  },
  { path: /\/sessions\/[^/]+\/resources(?:\/[^/]+)?$/, request: "resource" },
  { path: /\/environments\/templates(?:\/[^/]+)?$/, request: "environment" },
  { path: /\/uploads\/[^/]+\/parts$/, transfersFiles: true, hasDeclaredSize: true },
  { path: /\/images\/(?:generations|edits|variations)$/, response: "imageResponse" },
  {
    path: /\/(?:files|uploads?|audio\/speech|text-to-speech)(?:\/|$)|\/(?:content|results)$|:download$/,
    transfersFiles: true,
  },
];

export function getEndpoint(url: string): Endpoint {
  const urlPath = url.replace(/[?#].*/s, "");
  const row = ENDPOINTS.find(({ path }) => path.test(urlPath));
  return { request: "request", response: "response", transfersFiles: false, hasDeclaredSize: false, ...row };
}
