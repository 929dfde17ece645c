import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { stringify } from "csv-stringify/sync";
import { canonicalJson, exportJournal, type JournalRecord } from "spanward/journal";
import { create } from "tar";
import type { UserNameResolver } from "../../operator/action-service.ts";

type Pages = AsyncIterable<JournalRecord[]>;

const COLUMNS =
  "seq ts type agent id action system amounts decision check code outcome act person via operator tenant order trace_id hash mode".split(
    " ",
  );

export async function* streamJsonLines(pages: Pages): AsyncIterable<Uint8Array> {
  for await (const page of pages)
    yield Buffer.from(page.map((record) => `${canonicalJson(record)}\n`).join(""));
}

export async function* streamCsv(pages: Pages, resolveUserName: UserNameResolver): AsyncIterable<Uint8Array> {
  const toRow = (record: JournalRecord) => ({
    ...record,
    ...(record.type === "decision" && record.facts),
    ...(record.type === "operator" && { person: resolveUserName(record.person) ?? record.person }),
  });
  yield Buffer.from(stringify([COLUMNS]));
  for await (const page of pages)
    yield Buffer.from(stringify(page.map(toRow), { columns: COLUMNS, escape_formulas: true }));
}

/** Streams the output of `spanward export` as a gzipped tar archive with the root directory `name`. */
export async function* streamSealedCopy(journal: string, name: string): AsyncIterable<Uint8Array> {
  const temporaryDirectory = await mkdtemp(join(tmpdir(), "spanward-export-"));
  try {
    await exportJournal({ journal, out: join(temporaryDirectory, name) });
    // Avoid `yield*`: tar's iterator has no `throw()`, which is called when a download is cancelled.
    for await (const chunk of create({ cwd: temporaryDirectory, gzip: { level: 1 }, portable: true }, [name]))
      yield chunk;
  } finally {
    await rm(temporaryDirectory, { recursive: true, force: true });
  }
}
