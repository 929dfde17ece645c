/** Field paths as a tree; `true` selects an entire field. */
export type Selection = Map<string, Selection | true>;

/** A text block of MCP or of a model's API, or the contents of an MCP resource. */
export const isTextBlock = (value: Record<string, unknown>): value is { text: string } =>
  typeof value.text === "string" && (value.type === "text" || typeof value.uri === "string");

export function parseSelection(paths: readonly string[]): Selection {
  const selection: Selection = new Map();
  for (const name of new Set(paths.map((path) => path.split(".", 1)[0] ?? path))) {
    const childPaths = paths
      .filter((path) => path.startsWith(`${name}.`))
      .map((path) => path.slice(name.length + 1));
    selection.set(name, paths.includes(name) || parseSelection(childPaths));
  }
  return selection;
}
