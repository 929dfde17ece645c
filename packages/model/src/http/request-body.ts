import { detectContentKind, isMediaType, isTextType } from "../media.ts";
import type { PayloadMasker } from "../payload/mask-payload.ts";
import type { NodeName } from "../payload/positions.ts";
import { maskEncodedText, maskTextBody } from "./text-body.ts";
import { maskUploadedFile } from "./uploads.ts";

export interface RequestBodyOptions {
  payloadMasker: PayloadMasker;
  rootNode: NodeName;
  /** Whether the endpoint receives files, which may be binary under any content type. */
  transfersFiles: boolean;
  /** Whether the body is part of an upload whose size an earlier request declared. */
  hasDeclaredSize: boolean;
  /** The request's headers. `content-type` is updated to match the returned body. */
  headers: Headers;
}

export interface MaskedRequestBody {
  /** What to send. It replaces the original even if unchanged, since reading consumes a stream. */
  body: BodyInit;
  isChanged: boolean;
}

/** Masks a request body of any kind. Throws a `TypeError` for a compressed or unknown binary body. */
export async function maskRequestBody(
  body: BodyInit,
  options: RequestBodyOptions,
): Promise<MaskedRequestBody> {
  const { payloadMasker, rootNode, transfersFiles, hasDeclaredSize, headers } = options;
  const compare = (maskedBody: BodyInit, original = body) => ({
    body: maskedBody,
    isChanged: maskedBody !== original,
  });
  if (body instanceof FormData) return compare(await maskForm(body, new FormData(), options));
  if (body instanceof URLSearchParams) return compare(await maskForm(body, new URLSearchParams(), options));
  if (body instanceof Blob && body.type && !headers.has("content-type"))
    headers.set("content-type", body.type);

  const contentType = headers.get("content-type") ?? "";
  const maskText = (text: string) => maskTextBody(payloadMasker, text, rootNode);
  const isMultipart = /^multipart\/form-data/i.test(contentType);
  if (isMediaType(contentType)) return compare(body);
  // Gemini's client labels the parts of a resumable upload as JSON.
  if (!isMultipart && (hasDeclaredSize || (transfersFiles && !/json/i.test(contentType)))) {
    const file = body instanceof Blob ? body : await new Response(body).blob();
    const maskedBytes = await maskUploadedFile(payloadMasker, file, hasDeclaredSize);
    return maskedBytes ? compare(maskedBytes) : compare(file, file);
  }
  if (typeof body === "string" && !isMultipart) return compare(maskText(body));
  if (headers.has("content-encoding")) {
    throw new TypeError(
      "Cannot mask a compressed request. Compress it in the `fetch` option of maskingFetch.",
    );
  }

  const bytes = new Uint8Array(await new Response(body).arrayBuffer());
  if (isMultipart) {
    const form = await new Response(bytes, { headers }).formData();
    const maskedForm = await maskForm(form, new FormData(), options);
    if (maskedForm === form) return compare(bytes, bytes);
    // `fetch` sets it again, with the new boundary.
    headers.delete("content-type");
    return compare(maskedForm);
  }
  const kind = isTextType(contentType) ? "text" : detectContentKind(bytes);
  if (kind === "binary") {
    throw new TypeError(
      `Cannot mask a binary request with content-type "${contentType}". Send JSON or text, or declare the file's media type.`,
    );
  }
  return compare(kind === "media" ? bytes : (maskEncodedText(bytes, maskText) as BodyInit), bytes);
}

/** Appends the masked fields and files of `form` to `emptyForm`. Returns `form` if none changed. */
async function maskForm<Form extends FormData | URLSearchParams>(
  form: Form,
  emptyForm: Form,
  options: RequestBodyOptions,
): Promise<Form> {
  let isChanged = false;
  for (const [name, value] of form) {
    const [maskedName, maskedValue] = await maskFormField(name, value, options);
    isChanged ||= maskedName !== name || maskedValue !== value;
    (emptyForm as FormData).append(maskedName, maskedValue);
  }
  return isChanged ? emptyForm : form;
}

async function maskFormField(
  name: string,
  value: FormDataEntryValue,
  { payloadMasker, rootNode, hasDeclaredSize }: RequestBodyOptions,
): Promise<[string, FormDataEntryValue]> {
  if (typeof value === "string")
    return Object.entries(payloadMasker.maskPayload({ [name]: value }, rootNode))[0] ?? [name, value];
  const maskedBytes = await maskUploadedFile(payloadMasker, value, hasDeclaredSize);
  return [name, maskedBytes ? new File([maskedBytes], value.name, { type: value.type }) : value];
}
