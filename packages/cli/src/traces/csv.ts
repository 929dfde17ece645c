import { pipeline } from "node:stream";
import { CsvError, parse } from "csv-parse";
import { parse as parseSync } from "csv-parse/sync";
import { isLangfuseRow, normalizeColumnName } from "./langfuse.ts";
import { type Fields, TraceError, unwrapJson } from "./record.ts";

const MAX_ROW_BYTES = 2 ** 28;
const MAX_HEADER_LENGTH = 2 ** 16;
const DELIMITERS = [",", ";", "\t", "|"];

export interface CsvHeader {
  delimiter: string;
  offset: number;
  /** How many lines precede the header. */
  skippedLineCount: number;
}

function isHeader(line: string, delimiter: string): boolean {
  if (line.length > MAX_HEADER_LENGTH || !line.includes(delimiter)) return false;
  const [cells = []] = parseSync(line, {
    delimiter,
    ltrim: true,
    relax_quotes: true,
    skip_records_with_error: true,
  });
  const columns = cells.map(normalizeColumnName);
  return isLangfuseRow(toRow(columns, columns));
}

/** Finds the header among a file's first lines, after Excel's `sep=` line and any title rows. */
export function findHeader(lines: string[]): CsvHeader | undefined {
  const declaredDelimiters = /^"?sep=(.)"?\s*$/i.exec(lines[0] ?? "")?.slice(1) ?? [];
  for (const [index, line] of lines.entries()) {
    const delimiter = [...declaredDelimiters, ...DELIMITERS].find((delimiter) => isHeader(line, delimiter));
    if (delimiter === undefined) continue;
    const preamble = lines.slice(0, index).join("");
    return { delimiter, offset: preamble.length, skippedLineCount: preamble.split(/\r\n?|\n/).length - 1 };
  }
  // An export may have a single column.
  return isHeader(`${lines[0]?.trim()},`, ",")
    ? { delimiter: ",", offset: 0, skippedLineCount: 0 }
    : undefined;
}

/** The rows of a Langfuse CSV export. `text` starts at the header. */
export async function* readCsvRows(
  text: AsyncIterable<string>,
  { delimiter, skippedLineCount }: CsvHeader,
): AsyncGenerator<Fields> {
  const parser = parse({
    delimiter,
    record_delimiter: ["\r\n", "\n", "\r"],
    skip_records_with_empty_values: true,
    // Older Langfuse versions escape a quote in a cell as \" instead of "".
    relax_quotes: true,
    relax_column_count: true,
    ltrim: true,
    max_record_size: MAX_ROW_BYTES,
  });
  let columns: string[] | undefined;
  let rowNumber = skippedLineCount;
  let firstRaggedRow: number | undefined;
  try {
    // A failure of `text` destroys the parser, and so is thrown here.
    for await (const cells of pipeline(text, parser, () => {}) as AsyncIterable<string[]>) {
      rowNumber++;
      if (columns && cells.length !== columns.length) firstRaggedRow ??= rowNumber;
      if (columns) yield toRow(columns, cells);
      else columns = readHeader(cells);
    }
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new TraceError(
      "TRACES_MALFORMED",
      `line ${Number(error.lines) + skippedLineCount} is not valid CSV (${error.code})`,
    );
  }
  if (firstRaggedRow)
    throw new TraceError("TRACES_MALFORMED", `row ${firstRaggedRow} has more or fewer cells than the header`);
}

function readHeader(header: string[]): string[] {
  const columns = header.map(normalizeColumnName);
  // A repeated name must not hide the earlier column's cells.
  return columns.map((column, index) =>
    columns.indexOf(column) < index ? `${column} ${index + 1}` : column,
  );
}

/** Some Langfuse versions write every cell as JSON, strings too. */
const toRow = (columns: string[], cells: string[]): Fields =>
  Object.fromEntries(
    cells.map((cell, index) => [
      columns[index] ?? `column ${index + 1}`,
      cell.startsWith('"') ? unwrapJson(cell) : cell,
    ]),
  );
