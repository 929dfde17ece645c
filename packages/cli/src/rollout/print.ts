import { colorize, printTable } from "@spanward/common/terminal";
import { escapeControlCharacters, formatCount, formatNumber } from "@spanward/common/text";
import type { BacktestReport, CaseReport } from "@spanward/gate/rollout";

/** The text report lists this many calls in each section. `--json` lists all. */
const MAX_LISTED_CALLS = 100;

const printLine = (text: string) => console.log(escapeControlCharacters(text));

interface VerdictSummary {
  decision: string | undefined;
  code?: string | undefined;
  clause?: string | undefined;
}

const formatVerdict = ({ decision, code, clause }: VerdictSummary): string =>
  [decision, code, clause && `(clause ${clause})`].filter(Boolean).join(" ");

export function printCaseReport({ file, passed, failed, mismatches, journal }: CaseReport): void {
  for (const { case: name, step, repetition, line, time, expected, actual } of mismatches) {
    printLine(
      `${file}:${line ?? 1}: ${name}, step ${step}${repetition ? `, repetition ${repetition}` : ""}, at ${time}`,
    );
    printLine(`  expected  ${formatVerdict(expected)}`);
    printLine(`  actual    ${formatVerdict(actual)}: ${actual.reason}`);
  }
  console.log(
    colorize(
      failed > 0 ? "red" : "green",
      `${formatCount(passed, "case")} passed, ${formatNumber(failed)} failed.`,
    ),
  );
  if (journal) printLine(`The journal is in ${journal}.`);
}

export function printBacktestReport({ calls, unchanged, changed, unjudged, warnings }: BacktestReport): void {
  printCalls("Decided differently", "UNDER THIS MANDATE", changed, ({ verdict }) => formatVerdict(verdict));
  printCalls("Cannot be judged", "REASON", unjudged, ({ reason }) => reason);
  printLine(
    `${formatCount(calls, "call")}: ${formatNumber(changed.length)} decided differently, ${formatNumber(unchanged)} unchanged, ${formatNumber(unjudged.length)} cannot be judged.`,
  );
  for (const warning of warnings) printLine(warning);
}

function printCalls<Call extends Omit<BacktestReport["unjudged"][number], "reason">>(
  title: string,
  heading: string,
  calls: Call[],
  formatResult: (call: Call) => string,
): void {
  if (calls.length === 0) return;
  console.log(colorize("bold", `${title}:`));
  printTable(
    ["TIME", "TOOL", "TRACE", "RECORDED", heading],
    calls
      .slice(0, MAX_LISTED_CALLS)
      .map((call) => [
        call.time ?? "-",
        call.action,
        call.traceId ?? "-",
        formatVerdict(call.recorded),
        formatResult(call),
      ]),
  );
  if (calls.length > MAX_LISTED_CALLS) {
    const counts = new Map<string, number>();
    for (const call of calls) {
      const key = `${call.action}: ${formatResult(call)}`;
      counts.set(key, (counts.get(key) ?? 0) + 1);
    }
    printLine(`and ${formatNumber(calls.length - MAX_LISTED_CALLS)} more, which --json lists. In total:`);
    for (const [key, count] of [...counts].sort((a, b) => b[1] - a[1]).slice(0, MAX_LISTED_CALLS))
      printLine(`  ${formatCount(count, "call")} of ${key}`);
  }
  console.log();
}
