// The prefixes that tools add to each line of a file or log. The cursor skips them.

const LINE_PREFIX = [
  // Line numbers, of `cat -n`, editors and agents' file readers. JSON escapes the tab.
  / *\d{1,7}(?:\t|\\+t|→|\\+u2192| ?\| |[:-](?=\s))/,
  // The file name and line number of `grep` output.
  /[\w@./\\-]{1,120}\.[a-z]{1,5}(?::\d+:|-\d+-)/,
  // A container name, or a build log's timestamp.
  /[\w.-]{1,60}(?:[-_]\d+| ) +\| |\d{4}-\d\d-\d\dT[\d:.]+Z /,
  // A diff marker that cannot start a list item, long flag or table rule, or an email quote marker.
  /[+-](?= {2}|[^ +-]|-{5}[A-Z]|- )|>+(?: |(?=\s|\\+[rn]))/,
]
  .map(({ source }) => source)
  .join("|");

const AT_LINE_START = new RegExp(LINE_PREFIX, "y");
const IN_TEXT = new RegExp(`\\n(?:${LINE_PREFIX})`, "g");
/** The start of a line that appended text could turn into a prefix. */
const INCOMPLETE_PREFIX = /(?: *\d{1,7} ?\|?|[\w.-]{1,60}(?:[-_]\d+ +| {2,})\|?|[+-]{1,2} ?)$/y;

/** Returns the end of the prefix of the line at `start`, or `start` if it has none. */
export function skipLinePrefix(text: string, start: number): number {
  AT_LINE_START.lastIndex = start;
  return AT_LINE_START.test(text) ? AT_LINE_START.lastIndex : start;
}

export function isIncompleteLinePrefix(text: string, start: number): boolean {
  INCOMPLETE_PREFIX.lastIndex = start;
  return INCOMPLETE_PREFIX.test(text);
}

export const removeLinePrefixes = (text: string): string =>
  text.includes("\n") ? text.replace(IN_TEXT, "\n") : text;
