import { getManyValues, none } from "stream-chain/defs.js";
import { Assembler } from "stream-json/core/assembler.js";
import { jsonParser } from "stream-json/core/parser.js";
import { type Fields, TraceError } from "./record.ts";

/** The longest line that is passed to `JSON.parse`, which is much faster than a streaming parser. */
export const MAX_LINE_LENGTH = 32 * 2 ** 20;

/**
 * Yields the documents of a JSON or JSON Lines `text`. To bound memory, a multi-line document or one longer than
 * `maxLineLength` is yielded as several of the same structure, each with some of its spans or rows.
 */
export async function* readJsonDocuments(
  text: AsyncIterable<string>,
  maxLineLength = MAX_LINE_LENGTH,
  isJsonLines = false,
): AsyncGenerator<unknown> {
  let buffer = "";
  let lineNumber = 0;
  let isLineDelimited = isJsonLines;
  let stream: DocumentStream | undefined;
  const badLines = { count: 0, first: 0 };

  function* endLine(): Generator<unknown> {
    lineNumber++;
    if (buffer.trim() !== "") {
      const document = parseLine(buffer);
      if (document !== undefined) {
        isLineDelimited = true;
        yield document;
      } else if (!isLineDelimited) {
        stream = new DocumentStream(lineNumber);
        return;
      } else if (badLines.count++ === 0) badLines.first = lineNumber;
    }
    buffer = "";
  }

  for await (const chunk of text) {
    let start = 0;
    for (let end = chunk.indexOf("\n"); end >= 0 && !stream; end = chunk.indexOf("\n", start)) {
      buffer += chunk.slice(start, end + 1);
      start = end + 1;
      yield* endLine();
    }
    buffer += chunk.slice(start);
    if (buffer.length > maxLineLength) stream ??= new DocumentStream(lineNumber + 1);
    if (stream) {
      yield* stream.write(buffer);
      buffer = "";
    }
  }
  if (!stream) yield* endLine();
  if (stream) yield* stream.end(buffer);
  if (badLines.count > 0) {
    const suffix = badLines.count > 1 ? `, nor are ${badLines.count - 1} more` : "";
    throw new TraceError("TRACES_MALFORMED", `line ${badLines.first} is not valid JSON${suffix}`);
  }
}

/**
 * Whether `lines`, the start of a text, are JSON Lines, even if the first are malformed. Inside a multi-line
 * document, a line that is a complete object is followed by a comma or a closing bracket. Such a line is
 * searched for before `maxIndex`.
 */
export function startsJsonLines(lines: string[], maxIndex: number): boolean {
  const index = lines
    .slice(0, maxIndex)
    .findIndex((line) => line.trimStart().startsWith("{") && parseLine(line) !== undefined);
  if (index < 0 || /^\s*[,\]}]/.test(lines.slice(index + 1).join(""))) return false;
  return parseLine(lines.slice(0, index).join("")) === undefined;
}

function parseLine(line: string): unknown {
  try {
    return JSON.parse(line.trim());
  } catch {
    return undefined;
  }
}

/** Matches the key paths of the arrays whose length grows with the size of an export. */
const STREAMED_ARRAY_PATH =
  /^(?:data|resource(?:Spans|Logs|Metrics)(?:\.scope(?:Spans|Logs|Metrics)(?:\.spans|\.logRecords|\.metrics)?)?)?$/;
const CHUNK_LENGTH = 2 ** 16;

class DocumentStream {
  readonly #tokenize = jsonParser({ jsonStreaming: true, streamValues: false });
  readonly #assembler = new Assembler();
  #lineNumber: number;

  constructor(firstLine: number) {
    this.#lineNumber = firstLine;
  }

  *write(text: string): Generator<unknown> {
    for (let offset = 0; offset < text.length; offset += CHUNK_LENGTH) {
      const chunk = text.slice(offset, offset + CHUNK_LENGTH);
      const firstLine = this.#lineNumber;
      for (let end = chunk.indexOf("\n"); end >= 0; end = chunk.indexOf("\n", end + 1)) this.#lineNumber++;
      const location =
        firstLine === this.#lineNumber
          ? `on line ${firstLine}`
          : `between lines ${firstLine} and ${this.#lineNumber}`;
      yield* this.#parseChunk(chunk, `the JSON is not valid ${location}`);
    }
  }

  *end(text: string): Generator<unknown> {
    yield* this.write(text);
    yield* this.#parseChunk(none, `the JSON is truncated on line ${this.#lineNumber}`);
  }

  *#parseChunk(chunk: string | typeof none, errorMessage: string): Generator<unknown> {
    for (const token of this.#readTokens(chunk, errorMessage)) {
      if (this.#assembler.consume(token).done) yield this.#assembler.current;
    }
    if (!this.#assembler.done) yield* this.#flushCompleteItems();
  }

  #readTokens(chunk: string | typeof none, errorMessage: string) {
    try {
      // `none` ends the input, though the declared type leaves it out.
      const tokens = this.#tokenize(chunk as string);
      return tokens === none ? [] : getManyValues(tokens);
    } catch (error) {
      const reason = error instanceof RangeError ? "a value is too deep or too long" : errorMessage;
      throw new TraceError("TRACES_MALFORMED", reason);
    }
  }

  /**
   * Removes the complete items from each open streamed array, and yields them inside copies of their ancestors.
   */
  *#flushCompleteItems(): Generator<unknown> {
    const { stack, current, path } = this.#assembler;
    const openContainers = [...stack.filter((_, index) => index % 2 === 0), current];
    for (const [depth, list] of openContainers.entries()) {
      if (!Array.isArray(list) || list.length === 0) continue;
      const steps = path.slice(0, depth);
      if (!STREAMED_ARRAY_PATH.test(steps.filter((step) => typeof step === "string").join("."))) continue;
      yield steps.reduceRight<unknown>(
        (inner, step, level) =>
          typeof step === "number" ? [inner] : { ...(openContainers[level] as Fields), [step]: inner },
        list.splice(0),
      );
    }
  }
}
