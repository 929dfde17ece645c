import { hashText } from "../core/format.ts";

const MAX_EXPLAINED_LENGTH = 1024 * 1024;
const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|[^\s,:[\]{}]+/g;

/** Parsed JSON in which each key and scalar is its source text. */
type Tree = string | Tree[] | { [token: string]: Tree };

interface Style {
  sorted: boolean;
  spaced: boolean;
  strings: "canonical" | "escaped" | "as written";
  numbers: "canonical" | "as written";
}

const STYLES: Style[] = [true, false].flatMap((sorted) =>
  [false, true].flatMap((spaced) =>
    (["canonical", "escaped", "as written"] as const).flatMap((strings) =>
      (["canonical", "as written"] as const).map((numbers) => ({ sorted, spaced, strings, numbers })),
    ),
  ),
);

const escapeUnit = (unit: string) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;

function serializeToken(token: string, style: Style): string {
  const rule = token.startsWith('"') ? style.strings : style.numbers;
  if (rule === "as written") return token;
  const canonical = JSON.stringify(JSON.parse(token));
  return rule === "escaped" ? canonical.replace(/[\u007f-\uffff]/g, escapeUnit) : canonical;
}

function serializeTree(tree: Tree, style: Style): string {
  if (typeof tree === "string") return serializeToken(tree, style);
  const [comma, colon] = style.spaced ? [", ", ": "] : [",", ":"];
  if (Array.isArray(tree)) return `[${tree.map((item) => serializeTree(item, style)).join(comma)}]`;
  const members = Object.entries(tree).map(([key, value]) => ({
    key,
    value,
    bytes: Buffer.from(JSON.parse(key)),
  }));
  // By code point, as most languages sort.
  if (style.sorted) members.sort((a, b) => a.bytes.compare(b.bytes));
  return `{${members.map(({ key, value }) => serializeToken(key, style) + colon + serializeTree(value, style)).join(comma)}}`;
}

/** If `hash` matches a common non-canonical serialization of `line`, returns how that differs from RFC 8785. */
export function diagnoseNonCanonicalHash(line: string, hash: string): string | undefined {
  if (line.length > MAX_EXPLAINED_LENGTH) return undefined;
  const { '"hash"': _, ...tree } = JSON.parse(line.replace(TOKEN, (token) => JSON.stringify(token)));
  const style = STYLES.find((candidate) => hashText(serializeTree(tree, candidate)) === hash);
  if (!style) return undefined;
  const deviations = [
    !style.sorted && "keys that are not sorted",
    style.spaced && "spaces after commas and colons",
    style.strings !== "canonical" && "characters escaped that should not be",
    style.numbers !== "canonical" && "numbers in another format, such as 1.0 for 1",
  ];
  return deviations.filter(Boolean).join(" and ") || "keys sorted by code point, not by UTF-16 unit";
}
