import type { HttpBindings } from "@hono/node-server";
import { isPlainObject } from "@spanward/common/objects";
import type { Context } from "hono";
import { ServerError } from "../errors.ts";
import { type Operation, toJsonSchema } from "../service/operation.ts";

const utf8 = new TextDecoder("utf-8", { fatal: true });
const createInputError = (message: string) => new ServerError("INPUT_INVALID", message);

export const getBearerToken = (c: Context): string | undefined =>
  /^Bearer +(.+)$/i.exec(c.req.header("authorization") ?? "")?.[1];

/** Parses the request body as JSON, regardless of its content type. Returns `{}` for an empty body. */
export async function readJsonBody(c: Context, maxBytes: number): Promise<unknown> {
  const createSizeError = () =>
    new ServerError("BODY_TOO_LARGE", `The request body exceeds the limit of ${maxBytes} bytes.`);
  if (Number(c.req.header("content-length")) > maxBytes) throw createSizeError();
  // Prefer the Node.js stream: wrapping it in a web stream takes longer than a decision.
  const incoming = (c.env as Partial<HttpBindings> | undefined)?.incoming;
  const body: AsyncIterable<Uint8Array> | null =
    incoming?.iterator({ destroyOnReturn: false }) ?? c.req.raw.body;
  const chunks: Uint8Array[] = [];
  let byteCount = 0;
  try {
    for await (const chunk of body ?? []) {
      byteCount += chunk.length;
      if (byteCount > maxBytes) break;
      chunks.push(chunk);
    }
    if (byteCount <= maxBytes) return byteCount === 0 ? {} : JSON.parse(utf8.decode(Buffer.concat(chunks)));
  } catch {
    // Discard the parser's message, which quotes the body.
    throw createInputError("The request body is not complete, valid JSON in UTF-8.");
  }
  throw createSizeError();
}

/**
 * Converts a query parameter to the JSON Schema `type`. Returns `text` unchanged if it does not parse, so
 * that validation rejects it.
 */
function coerceQueryValue(text: string, type: unknown): unknown {
  if (type === "integer" && /^-?\d+$/.test(text)) return Number(text);
  if (type === "boolean" && /^(true|false)$/i.test(text)) return text.toLowerCase() === "true";
  return text;
}

/** Returns a function that merges an operation's input from the path, the headers, and the query or body. */
export function createInputReader({ method, input, headers = {} }: Operation, maxBodyBytes: number) {
  const { properties = {} } = toJsonSchema(input);
  const headerFields = Object.entries(headers);

  return async (c: Context): Promise<unknown> => {
    const query = Object.entries(c.req.queries()).map(([name, [text = "", ...duplicates]]) => {
      // Ignoring a `tenant` or `order` parameter would give the call a wider scope than the caller intended.
      if (method === "POST") throw createInputError("Send the fields in the body, not in the query.");
      if (duplicates.length > 0) throw createInputError("A query parameter occurs twice.");
      return [name, coerceQueryValue(text, Object(properties[name]).type)];
    });
    const fields = method === "GET" ? Object.fromEntries(query) : await readJsonBody(c, maxBodyBytes);
    if (!isPlainObject(fields)) throw createInputError("The body must be a JSON object.");
    const headerValues = headerFields.map(([name, header]) => [name, c.req.header(header)] as const);
    for (const [name, value] of [...headerValues, ...Object.entries(c.req.param())]) {
      if (value === undefined) continue;
      if ((fields[name] ?? value) !== value)
        throw createInputError(`${name}: specified twice, with different values`);
      fields[name] = value;
    }
    return fields;
  };
}
