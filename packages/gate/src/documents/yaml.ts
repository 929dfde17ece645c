import {
  CST,
  type Document,
  isNode,
  isPair,
  isSeq,
  LineCounter,
  parseDocument,
  type Scalar,
  visit,
} from "yaml";
import { GateError } from "../errors.ts";
import type { SourceInfo, ValidationIssue } from "./validation.ts";

export interface ParsedSource {
  value: unknown;
  origin: SourceInfo;
  /** Issues in the file's notation that cannot be detected in `value`. */
  notationIssues: ValidationIssue[];
  /** Maps each multi-line string's value to that string with the line breaks that YAML folded into spaces. */
  unfoldedStrings: Map<string, string>;
}

const SYNTAX_ERROR_MESSAGES: Record<string, string> = {
  MULTILINE_IMPLICIT_KEY: "a line that is not a field, such as a // comment or a code fence",
  MISSING_CHAR: "a comma, colon, quote or closing bracket is missing",
  BAD_SCALAR_START: "a value starts with a reserved character; quote it, or remove a code fence",
};

const MAX_ALIAS_COUNT = 10_000;
/** `5.000` is five thousand in many locales, and five to the parser. */
const AMBIGUOUS_NUMBER = /^\+?[1-9]\d{0,2}\.000$/;
/** A noncharacter, which marks the start of each source line while a scalar is folded. */
const LINE_MARKER = "\uffff";

/** JSON is parsed as YAML, its superset, which provides line numbers and rejects duplicate keys. */
export function parseYaml(kind: string, path: string, text: string): ParsedSource {
  const lineCounter = new LineCounter();
  const source = text.replace(/\r\n?/g, "\n");
  const document = parseDocument(source, {
    lineCounter,
    merge: true,
    prettyErrors: false,
    keepSourceTokens: true,
  });
  const throwSyntaxError = (offset: number, cause: string): never => {
    const { line, col } = lineCounter.linePos(offset);
    throw new GateError(
      "DOCUMENT_INVALID",
      `${path}:${line}: not valid JSON or YAML at column ${col}: ${cause}`,
    );
  };
  // The parser's own message may quote the file.
  for (const { code, pos } of document.errors) {
    const cause = /:\u00a0/.test(source.slice(pos[0], pos[1]))
      ? "a no-break space follows a colon; replace it with a plain space"
      : (SYNTAX_ERROR_MESSAGES[code] ?? code.toLowerCase().replaceAll("_", " "));
    throwSyntaxError(pos[0], cause);
  }
  visit(document, {
    Node(_, { tag, range }) {
      // YAML parses the `!` of `when: ! args.unsafe` as a tag, which would invert the condition.
      if (tag) throwSyntaxError(range?.[0] ?? 0, "quote a value that starts with !");
    },
  });
  if (!document.contents) throw new GateError("DOCUMENT_INVALID", `${path}: the ${kind} is empty`);
  const getLineNumber = (segments: readonly PropertyKey[]): number | undefined => {
    const node = document.getIn(segments, true);
    if (isNode(node) && node.range) return lineCounter.linePos(node.range[0]).line;
    return segments.length > 1 ? getLineNumber(segments.slice(0, -1)) : undefined;
  };
  return {
    value: toValue(document, path),
    origin: { label: path, getLineNumber },
    ...inspectScalars(document),
  };
}

function toValue(document: Document, path: string): unknown {
  try {
    return document.toJS({ maxAliasCount: MAX_ALIAS_COUNT });
  } catch {
    throw new GateError(
      "DOCUMENT_INVALID",
      `${path}: a YAML alias is undefined or expands too far; quote a value that starts with *`,
    );
  }
}

function inspectScalars(document: Document): Pick<ParsedSource, "notationIssues" | "unfoldedStrings"> {
  const notationIssues: ValidationIssue[] = [];
  const unfoldedStrings = new Map<string, string>();
  visit(document, {
    Scalar(_, scalar, ancestors) {
      const { value, source = "" } = scalar;
      if (typeof value === "number" && AMBIGUOUS_NUMBER.test(source)) {
        const message = `${source} is ambiguous; write ${value * 1000} or ${value}, with no separator`;
        notationIssues.push({ path: toFieldPath([...ancestors, scalar]), message });
      }
      const unfolded = unfoldScalar(scalar);
      if (typeof value === "string" && unfolded !== undefined) unfoldedStrings.set(value, unfolded);
    },
  });
  return { notationIssues, unfoldedStrings };
}

function toFieldPath(nodes: readonly unknown[]): PropertyKey[] {
  return nodes.flatMap((node, depth): PropertyKey[] => {
    if (isPair(node)) return [String(node.key)];
    return isSeq(node) ? [node.items.indexOf(nodes[depth + 1])] : [];
  });
}

/** Returns undefined for a scalar on one line. */
function unfoldScalar({ srcToken }: Scalar): string | undefined {
  if (!CST.isScalar(srcToken) || !srcToken.source.includes("\n")) return undefined;
  const source = srcToken.source.replace(/\n[ \t]*(?=\S)/g, `$&${LINE_MARKER}`);
  return CST.resolveAsScalar({ ...srcToken, source }, false, () => {}).value.replaceAll(LINE_MARKER, "\n");
}
