import { readFile, stat } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { canonicalJson, hashText } from "@spanward/journal";
import type { z } from "zod";
import { GateError } from "../errors.ts";
import { createValidationError, type SourceInfo, validateInput } from "./validation.ts";
import type { ParsedSource } from "./yaml.ts";

const MAX_FILE_MIB = 4;
const MAX_FILE_BYTES = MAX_FILE_MIB * 2 ** 20;

/** A path or `file:` URL of a JSON or YAML file, or the document itself. Either way it is validated. */
export type DocumentSource<Content> = string | URL | Content | Readonly<Record<string, unknown>>;

export interface Document<Content> {
  content: Content;
  /** The canonical JSON that `hash` covers, so formatting and syntax do not affect the hash. */
  text: string;
  hash: string;
  origin: SourceInfo;
  unfoldedStrings: ParsedSource["unfoldedStrings"];
}

export async function loadDocument<Content extends { $schema?: string | undefined }>(
  kind: "passport" | "mandate" | "cases file",
  schema: z.ZodType<Content>,
  source: DocumentSource<Content>,
): Promise<Document<Content>> {
  const path = source instanceof URL ? fileURLToPath(source) : source;
  const { value, origin, notationIssues, unfoldedStrings }: ParsedSource =
    typeof path === "string"
      ? await readYaml(kind, path)
      : { value: path, origin: { label: kind }, notationIssues: [], unfoldedStrings: new Map() };
  const content = validateInput(schema, value, "DOCUMENT_INVALID", origin);
  if (notationIssues.length > 0) throw createValidationError("DOCUMENT_INVALID", origin, notationIssues);
  const text = canonicalJson(JSON.parse(JSON.stringify({ ...content, $schema: undefined })));

  return { content, text, hash: hashText(text), origin, unfoldedStrings };
}

async function readYaml(kind: string, path: string): Promise<ParsedSource> {
  const [text, { parseYaml }] = await Promise.all([readText(kind, path), import("./yaml.ts")]);
  return parseYaml(kind, path, text);
}

const READ_ERROR_MESSAGES: Record<string, string> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a directory",
  ERR_ENCODING_INVALID_ENCODED_DATA: "it is not UTF-8; save it as UTF-8",
};

async function readText(kind: string, path: string): Promise<string> {
  let cause = `it is larger than ${MAX_FILE_MIB} MiB`;
  try {
    if ((await stat(path)).size <= MAX_FILE_BYTES)
      return new TextDecoder("utf-8", { fatal: true }).decode(await readFile(path));
  } catch (error) {
    const { code = "unknown error" } = error as NodeJS.ErrnoException;
    cause = READ_ERROR_MESSAGES[code] ?? code;
    if (code === "ENOENT" && kind !== "cases file") cause += "; `spanward init` writes one";
  }
  throw new GateError("DOCUMENT_UNREADABLE", `${path}: cannot read the ${kind}: ${cause}`);
}
