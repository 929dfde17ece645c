import { styleText } from "node:util";
import { escapeControlCharacters } from "./text.ts";

export const escapeLines = (text: string): string => text.split("\n").map(escapeControlCharacters).join("\n");

/** Applies `style` to `text` if standard output is a terminal that supports color. */
export function colorize(style: Parameters<typeof styleText>[0], text: string): string {
  return process.stdout.isTTY && process.stdout.hasColors() ? styleText(style, text) : text;
}

/** Prints `value` as JSON, with control characters escaped. */
export function printJson(value: unknown, indent = 2): void {
  console.log(escapeLines(JSON.stringify(value, null, indent)));
}

/** Prints `items` as JSON if `json` is set, and otherwise with `print`, or `emptyMessage` if there are none. */
export function printList<Item>(
  items: Item[],
  { json }: { json?: boolean },
  emptyMessage: string,
  print: (items: Item[]) => void,
): void {
  if (json) printJson(items);
  else if (items.length === 0) console.log(emptyMessage);
  else print(items);
}

export function printTable(header: string[], rows: string[][]): void {
  const lines = [header, ...rows].map((row) => row.map(escapeControlCharacters));
  const widths = header.map((_, column) =>
    lines.reduce((maxWidth, row) => Math.max(maxWidth, row[column]?.length ?? 0), 0),
  );
  for (const [index, row] of lines.entries()) {
    const line = row
      .map((cell, column) => cell.padEnd(widths[column] ?? 0))
      .join("  ")
      .trimEnd();
    console.log(index === 0 ? colorize("bold", line) : line);
  }
}

export function reportFailure(error: unknown): void {
  const code =
    error instanceof Error && "code" in error && !error.message.includes(`${error.code}`)
      ? ` (${error.code})`
      : "";
  console.error(escapeLines(`spanward: ${error instanceof Error ? error.message : String(error)}${code}`));
  process.exitCode = 1;
}
