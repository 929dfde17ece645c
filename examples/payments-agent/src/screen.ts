import { styleText } from "node:util";

const colorize = (style: Parameters<typeof styleText>[0], text: string) =>
  process.stdout.isTTY && process.stdout.hasColors() ? styleText(style, text) : text;

export const printHeading = (text: string) => console.log(`\n${colorize("bold", text)}`);

export function printRow(label: string, text: string | undefined): void {
  const marked = (text ?? "(nothing)")
    .replace(/sk_live_\w+|\bdeny\b/g, (match) => colorize("red", match))
    .replace(/\[REDACTED:[\w-]+\]|\ballow\b/g, (match) => colorize("green", match))
    .replace(/await_human/g, (match) => colorize("yellow", match));
  console.log(`  ${colorize("dim", label.padEnd(18))}${marked}`);
}

export const countOccurrences = (secret: string, bytes: string): number => bytes.split(secret).length - 1;
