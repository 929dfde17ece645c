import type { Masker } from "@spanward/mask";
import type { Scrubber } from "./scrub.ts";

/** Reads the content of `body`, which a deep copy would lose, and returns a scrubbed equivalent. */
export async function scrubBody(
  body: Response | Blob,
  scrub: Scrubber,
  masker: Masker,
): Promise<Response | Blob> {
  if (body instanceof Response) return scrubResponse(body, scrub, masker);
  const parts = [scrub(new Uint8Array(await body.arrayBuffer())) as BlobPart];
  const { type } = body;
  return body instanceof File ? new File(parts, masker.text(body.name), { type }) : new Blob(parts, { type });
}

async function scrubResponse(response: Response, scrub: Scrubber, masker: Masker): Promise<Response> {
  const { status, statusText, headers } = response;
  const body = response.body && scrub(new Uint8Array(await response.arrayBuffer()));
  const scrubbed = new Response(body as BodyInit | null, {
    status,
    statusText: masker.text(statusText),
    headers: masker.value(headers),
  });
  for (const staleHeader of ["content-length", "content-encoding"]) scrubbed.headers.delete(staleHeader);
  return scrubbed;
}
