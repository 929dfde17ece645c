import type * as Yaml from "yaml";
import { MaskOptionError, PolicyFileError } from "../errors.ts";
import type { MaskerOptions } from "../types.ts";
import { validateOptionDependencies, validateOptionTypes } from "./validate.ts";

const SECTION = "mask";
const PATTERN_KEYS = ["pattern", "flags"];
/** The options whose items may have a `pattern`, with the keys that such an item may have. */
const PATTERN_OPTIONS = { rules: ["id", ...PATTERN_KEYS], allow: PATTERN_KEYS };

/** The parser's own messages can quote the file, so only its error code is used. */
const SYNTAX_HINTS: Partial<Record<Yaml.ErrorCode, string>> = {
  BAD_DQ_ESCAPE: "double each backslash inside double quotes, or use single quotes",
  DUPLICATE_KEY: "a key appears twice",
  TAB_AS_INDENT: "indent with spaces, not tabs",
  MULTILINE_IMPLICIT_KEY: "a key is not followed by a colon and an ordinary space, or the line is not YAML",
  MULTIPLE_DOCS: "the file must contain one document",
};

/** Parses the YAML or JSON `text` of the policy file at `path`. Throws `PolicyFileError` with the line. */
export function parsePolicy(path: string, text: string, yaml: typeof Yaml): MaskerOptions {
  const lineCounter = new yaml.LineCounter();
  const document = yaml.parseDocument(text.replace(/\r\n?/g, "\n"), {
    lineCounter,
    prettyErrors: false,
    logLevel: "error",
  });
  const createError = (offset: number, problem: string) =>
    new PolicyFileError(path, lineCounter.linePos(offset).line, problem);

  /** Returns the offset of the deepest key or item on `keyPath` that the document has. */
  function findOffset(...keyPath: (string | number | undefined)[]): number {
    let node: unknown = document.contents;
    let offset = document.contents?.range[0] ?? 0;
    for (const key of keyPath) {
      const pair = yaml.isMap(node) ? node.items.find((item) => String(item.key) === key) : undefined;
      node = pair?.value ?? (yaml.isSeq(node) && typeof key === "number" ? node.items[key] : undefined);
      const marker = pair?.key ?? node;
      if (yaml.isNode(marker)) offset = marker.range?.[0] ?? offset;
    }
    return offset;
  }

  const [syntaxError] = [...document.errors, ...document.warnings];
  if (syntaxError) {
    const hint = SYNTAX_HINTS[syntaxError.code] ?? syntaxError.code.toLowerCase().replaceAll("_", " ");
    throw createError(syntaxError.pos[0], `The file is not valid YAML or JSON: ${hint}.`);
  }
  yaml.visit(document, {
    Alias(_key, alias) {
      if (!alias.resolve(document))
        throw createError(
          alias.range?.[0] ?? 0,
          'An alias has no anchor. Quote a value that begins with "*".',
        );
    },
  });

  const content: unknown = document.toJS();
  const unknownKey = yaml.isMap(document.contents)
    ? Object.keys(Object(content)).find((key) => key !== SECTION && key !== "$schema")
    : undefined;
  if (unknownKey !== undefined || !document.has(SECTION))
    throw createError(
      findOffset(unknownKey),
      `The file must have one top-level key, "${SECTION}", with the options indented below it.`,
    );

  try {
    const options = compilePatterns(Object(content)[SECTION] ?? {});
    validateOptionTypes(options);
    validateOptionDependencies(options);
    return options;
  } catch (error) {
    if (!(error instanceof MaskOptionError)) throw error;
    throw createError(findOffset(SECTION, error.option, error.index), error.message);
  }
}

/** Replaces each `{ pattern, flags }` in `options` with a `RegExp`, which a file cannot express. */
function compilePatterns(options: Record<string, unknown>): MaskerOptions {
  for (const [option, keys] of Object.entries(PATTERN_OPTIONS)) {
    const items = options[option];
    if (!Array.isArray(items)) continue;
    options[option] = items.map((item, index) => {
      if (typeof item?.pattern !== "string") return item;
      const createError = (problem: string) => new MaskOptionError(option, problem, index);
      if (Object.keys(item).some((key) => !keys.includes(key)))
        throw createError(`has an item with a key other than ${keys.join(", ")}`);
      // YAML and JSON read "\b" as a backspace, and the pattern would then silently match nothing.
      if (item.pattern.includes("\b"))
        throw createError("has a backspace in a pattern; write \\\\b inside double quotes");
      if (/^\/.+\/[a-z]*$/.test(item.pattern))
        throw createError(
          'has a pattern between slashes; remove them and use "flags", or escape a literal first slash as \\/',
        );
      try {
        const pattern = new RegExp(item.pattern, item.flags);
        return option === "rules" ? { id: item.id, pattern } : pattern;
      } catch {
        throw createError('has a "pattern" or "flags" that is not a valid JavaScript regular expression');
      }
    });
  }
  return options;
}
