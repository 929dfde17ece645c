/** A CEL string literal, or a comment in group 1. */
const STRING_OR_COMMENT =
  /"""(?:\\.|[^\\])*?"""|'''(?:\\.|[^\\])*?'''|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|(\/\/[^\n]*)/gs;
/** A comment's own text, followed by a clause. */
const COMMENT_THEN_CLAUSE = /^\/\/\s*[^\s&|].*(?:&&|\|\|)[\s!(]*(?:\w+\()?(?:args|tenant)\b/;

const stripComments = (source: string): string =>
  source.replace(STRING_OR_COMMENT, (token, comment) => (comment ? "" : token)).replace(/\s/g, "");

/**
 * Whether a `//` comment in the CEL `source` extends over code, because YAML folded the line break that
 * ended it. `unfolded` is `source` with the file's line breaks. Without it, as in a document that another
 * program parsed or that a journal archived, the evidence is a clause within a one-line condition's comment.
 */
export function hasFoldedComment(source: string, unfolded: string | undefined): boolean {
  if (unfolded !== undefined && stripComments(source) !== stripComments(unfolded)) return true;
  if (source.trim().includes("\n")) return false;
  return [...source.matchAll(STRING_OR_COMMENT)].some(([, comment = ""]) =>
    COMMENT_THEN_CLAUSE.test(comment),
  );
}
