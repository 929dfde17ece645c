import { colorize } from "@spanward/common/terminal";
import { escapeControlCharacters } from "@spanward/common/text";
import type { Entry, EntryDetails } from "./details.ts";

const SEQ_WIDTH = 6;
const TYPE_WIDTH = 9;
const DECISION_COLORS = new Map<unknown, "green" | "red" | "yellow">([
  ["allow", "green"],
  ["deny", "red"],
  ["await_human", "yellow"],
]);
/** Fields that are printed in the leading columns, or that only a verifier needs. `--json` prints all fields. */
const OMITTED_FIELDS = new Set([
  ...["seq", "ts", "type", "decision", "outcome", "act", "cause", "action"],
  ...["v", "hash", "prev_hash", "signature", "key_check", "passport", "mandate", "args", "result", "span_id"],
]);
const DIGEST_PATTERN = /^((?:sha256|hmac|ed25519):[0-9a-f]{12})[0-9a-f]+$/;

/** Quotes any value that is not a simple token, so that it cannot spoof another field. */
function formatValue(value: unknown): string {
  if (typeof value !== "string" || !/^[\w.:/@*+-]+$/.test(value))
    return escapeControlCharacters(JSON.stringify(value) ?? "-");
  return value;
}

const truncateDigest = (text: string) => DIGEST_PATTERN.exec(text)?.[1] ?? text;

/** Formats `entry` as one line. It is unverified, so any field may be missing or have any type. */
export function formatEntry(entry: Entry, { tool, fields = {} }: EntryDetails): string {
  const summary = entry.decision ?? entry.outcome ?? entry.act ?? entry.cause;
  const color = DECISION_COLORS.get(summary);
  let line = `${formatValue(entry.seq).padStart(SEQ_WIDTH)}  ${formatValue(entry.ts)}  ${formatValue(entry.type).padEnd(TYPE_WIDTH)}`;
  if (summary !== undefined)
    line += `  ${color ? colorize(color, formatValue(summary)) : formatValue(summary)}`;
  const name = tool ?? entry.action;
  if (name !== undefined) line += `  ${formatValue(name)}`;
  // An action pattern matched the tool.
  if (entry.action !== undefined && entry.action !== name) line += `  action=${formatValue(entry.action)}`;
  for (const [label, value] of Object.entries(fields)) {
    if (value !== undefined) line += `  ${label}=${formatValue(value)}`;
  }
  for (const [field, value] of Object.entries(entry)) {
    if (!OMITTED_FIELDS.has(field)) line += `  ${formatValue(field)}=${truncateDigest(formatValue(value))}`;
  }
  return line;
}
