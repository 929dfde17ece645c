import { type Fields, type TraceRecord, toNonEmptyString } from "../traces/record.ts";

const formatFile = (file: string) => (file === "-" ? "Standard input" : file);

/** Detects a Langfuse export that is valid but omits content or pages. Pages may come in any files and order. */
export class CompletenessCheck {
  /** By file: whether any of its Langfuse rows has an `input` or `output` field. */
  readonly #hasContent = new Map<string, boolean>();
  /** By `totalPages`, which tells one query from another: the page numbers that were read. */
  readonly #numberedPages = new Map<number, { file: string; pages: Set<number> }>();
  #lastFileWithCursor: string | undefined;
  #hasLastCursorPage = false;

  addRecord(file: string, { format, fields }: TraceRecord): void {
    if (format === "langfuse" && !this.#hasContent.get(file))
      this.#hasContent.set(file, "input" in fields || "output" in fields);
  }

  addPage(file: string, { cursor, page, totalPages }: Fields): void {
    if (typeof page === "number" && typeof totalPages === "number") {
      const query = this.#numberedPages.get(totalPages) ?? { file, pages: new Set() };
      this.#numberedPages.set(totalPages, query);
      if (page >= 1 && page <= totalPages) query.pages.add(page);
    } else if (toNonEmptyString(cursor)) this.#lastFileWithCursor = file;
    else this.#hasLastCursorPage = true;
  }

  listProblems(): string[] {
    const problems = [...this.#hasContent]
      .filter(([, hasContent]) => !hasContent)
      .map(
        ([file]) =>
          `${formatFile(file)} has no input or output field, so prompts and tool results were not audited. Export it with them; in Langfuse's API, add io and metadata to the fields parameter.`,
      );
    for (const [totalPages, { file, pages }] of this.#numberedPages) {
      let missingPage = 1;
      while (pages.has(missingPage)) missingPage++;
      if (missingPage <= totalPages)
        problems.push(
          `${formatFile(file)} is part of ${totalPages} pages (meta.totalPages), of which ${pages.size} were given; page ${missingPage} is the first that is missing. Audit all pages in one command.`,
        );
    }
    if (this.#lastFileWithCursor !== undefined && !this.#hasLastCursorPage)
      problems.push(
        `${formatFile(this.#lastFileWithCursor)} has a cursor (meta.cursor), so more pages follow. Fetch pages until one has no cursor, and audit all of them in one command.`,
      );
    return problems;
  }
}
