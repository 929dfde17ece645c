import { createReadStream } from "node:fs";
import { pipeline, type Readable } from "node:stream";
import { getSystemErrorMap } from "node:util";
import { createGunzip } from "node:zlib";
import { isLangfuseRow, readLangfuseRecords } from "./langfuse.ts";
import { isOtlp, readOtlpRecords } from "./otlp.ts";
import { type Fields, isFields, TraceError, type TraceRecord } from "./record.ts";

const READ_CHUNK_BYTES = 2 ** 18;
/** A NUL within this many characters of the start indicates a binary or UTF-16 file. */
const BINARY_CHECK_LENGTH = 64;

export interface ReadOptions {
  /** Called with the number of bytes read from the file so far. */
  onProgress?(bytes: number): void;
  /** Receives the `meta` of a page from Langfuse's API, possibly more than once for a page. */
  onPage?(meta: Fields): void;
}

/**
 * Streams the records of an OTLP/JSON or Langfuse export. `path` is a file, a `.gz` file, or `-` for standard
 * input. Yields every readable record before it throws a `TraceError`.
 */
export async function* readTraces(
  path: string,
  { onProgress, onPage }: ReadOptions = {},
): AsyncGenerator<TraceRecord> {
  let unrecognizedCount = 0;
  function* readRecords(document: unknown): Generator<TraceRecord> {
    if (Array.isArray(document)) for (const item of document) yield* readRecords(item);
    else if (!isFields(document)) unrecognizedCount++;
    else if (isOtlp(document)) yield* readOtlpRecords(document);
    else if (isLangfuseRow(document)) yield* readLangfuseRecords(document);
    // A page from Langfuse's API, or one trace as its UI downloads it.
    else if (Array.isArray(document.data)) {
      if (isFields(document.meta)) onPage?.(document.meta);
      yield* readRecords(document.data);
    } else if (Array.isArray(document.observations))
      yield* readRecords([document.trace ?? [], document.observations]);
    else if (Object.keys(document).length > 0) unrecognizedCount++;
  }

  try {
    for await (const document of readDocuments(readText(path, onProgress))) yield* readRecords(document);
    if (unrecognizedCount > 0) {
      const values =
        unrecognizedCount === 1 ? "a JSON value that is" : `${unrecognizedCount} JSON values that are`;
      throw new TraceError(
        "TRACES_UNRECOGNISED",
        `it contains ${values} neither OTLP (resourceSpans, resourceLogs, resourceMetrics) nor a Langfuse trace or observation`,
      );
    }
  } catch (error) {
    const { code, message } = toTraceError(error);
    throw new TraceError(code, `Cannot read ${path === "-" ? "standard input" : path}: ${message}.`);
  }
}

function toTraceError(error: unknown): TraceError {
  if (error instanceof TraceError) return error;
  if (error instanceof RangeError)
    return new TraceError("TRACES_MALFORMED", "a value is too deep or too long");
  const { code, errno = 0, message } = error as NodeJS.ErrnoException;
  if (code?.startsWith("Z_")) return new TraceError("TRACES_MALFORMED", `its gzip is damaged (${message})`);
  return new TraceError("TRACES_UNREADABLE", getSystemErrorMap().get(errno)?.[1] ?? code ?? "reading failed");
}

async function* readText(path: string, onProgress: ReadOptions["onProgress"]): AsyncGenerator<string> {
  const file: Readable =
    path === "-" ? process.stdin : createReadStream(path, { highWaterMark: READ_CHUNK_BYTES });
  async function* readChunks(): AsyncGenerator<Buffer> {
    let bytes = 0;
    for await (const chunk of file) {
      bytes += chunk.length;
      onProgress?.(bytes);
      yield chunk;
    }
  }
  const decoder = new TextDecoder();
  const chunks = /\.gz$/i.test(path) ? pipeline(readChunks(), createGunzip(), () => {}) : readChunks();
  for await (const chunk of chunks) yield decoder.decode(chunk, { stream: true });
}

/** The format is detected from this many lines, so that a title or a malformed line may come first. */
const HEAD_LINE_COUNT = 32;
const NOT_TEXT_MESSAGE =
  "it is not UTF-8 text. Convert UTF-16, protobuf or Parquet first, and end a gzip file's name in .gz";
const NO_HEADER_MESSAGE =
  "it is not JSON, and its first lines are not the header of a Langfuse CSV export (id, traceId, input, output, …)";
const JSON_START = /^\s*(?:\{\s*(?:["}]|$)|\[\s*(?:[[{\]]|$))/;

/** Reads until `HEAD_LINE_COUNT` lines that are not blank are complete, or `maxLength` characters. */
async function readHead(text: AsyncGenerator<string>, maxLength: number): Promise<string> {
  let head = "";
  for (let lineCount = 0; lineCount <= HEAD_LINE_COUNT && head.length < maxLength; ) {
    const { done, value } = await text.next();
    if (done) break;
    head += value;
    lineCount += value.match(/[\r\n][^\r\n]/g)?.length ?? 0;
  }
  return head;
}

async function* readDocuments(text: AsyncGenerator<string>): AsyncGenerator<unknown> {
  const { readJsonDocuments, MAX_LINE_LENGTH, startsJsonLines } = await import("./json.ts");
  try {
    const head = await readHead(text, MAX_LINE_LENGTH);
    async function* readFrom(offset: number): AsyncGenerator<string> {
      yield head.slice(offset);
      yield* text;
    }
    if (head.trim() === "") throw new TraceError("TRACES_UNRECOGNISED", "it is empty");
    const isJsonLines = startsJsonLines(
      head.split(/(?<=\n)(?![\r\n])/, HEAD_LINE_COUNT + 1),
      HEAD_LINE_COUNT,
    );
    if (isJsonLines || JSON_START.test(head)) {
      yield* readJsonDocuments(readFrom(0), MAX_LINE_LENGTH, isJsonLines);
      return;
    }
    const { readCsvRows, findHeader } = await import("./csv.ts");
    const header = findHeader(head.split(/(?<=[\r\n])(?![\r\n])/, HEAD_LINE_COUNT));
    if (!header)
      throw new TraceError(
        "TRACES_UNRECOGNISED",
        head.slice(0, BINARY_CHECK_LENGTH).includes("\0") ? NOT_TEXT_MESSAGE : NO_HEADER_MESSAGE,
      );
    yield* readCsvRows(readFrom(header.offset), header);
  } finally {
    await text.return(undefined);
  }
}
