import { createWriteStream } from "node:fs";
import { mkdir, readdir, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { JournalError, toJournalError } from "../core/errors.ts";
import { CHECKPOINT_FILE, RECORDS_FILE } from "../core/format.ts";
import { readStoredBytes, type Source } from "../core/store.ts";
import { getBlobPath } from "../file/source.ts";
import { verifyJournal } from "../verify/index.ts";
import { createSeal, type MaintenanceOptions, type Seal, withWriter } from "./session.ts";

export interface ExportOptions extends MaintenanceOptions {
  /** The output directory. It must be empty or not exist. */
  out: string;
}

const README_FILE = "README.txt";
const README = `This is a sealed copy of a Spanward journal: the record of what an AI agent was allowed and refused.

  ${RECORDS_FILE}  one record on each line, each chained to the one before by its hash
  ${CHECKPOINT_FILE}     the number of records and the last hash, signed with the journal's key
  documents/     the passports and mandates that the records name by hash

To check it, get the journal's public key from its owner by another way than this directory, and run:

  spanward verify . --key KEY --replay
`;

async function writeExportFiles(
  source: Source,
  toSeq: number,
  checkpoint: string,
  out: string,
): Promise<void> {
  await pipeline(
    readStoredBytes(source, { toSeq }),
    createWriteStream(join(out, RECORDS_FILE), { flush: true }),
  );
  await mkdir(join(out, "documents"));
  for (const name of await source.list("documents")) {
    const blobKey = { namespace: "documents", name } as const;
    await writeFile(getBlobPath(out, blobKey), (await source.get(blobKey)) ?? "", { flush: true });
  }
  await writeFile(join(out, README_FILE), README);
  await writeFile(join(out, CHECKPOINT_FILE), checkpoint, { flush: true });
}

/** Writes a checkpointed copy to `out` and verifies it. The copy contains no private key, preview or name. */
export function exportJournal({ out, ...options }: ExportOptions): Promise<Seal> {
  return withWriter(options, async (writer) => {
    const { end, checkpoint } = await writer.checkpoints.writeCheckpoint();
    const seal = createSeal(writer.id, end);
    await mkdir(out, { recursive: true });
    if ((await readdir(out)).length > 0)
      throw new JournalError("JOURNAL_EXISTS", `${out} is not empty. Export into a new directory.`);
    try {
      await writeExportFiles(writer.store, end.seq, checkpoint, out);
      const { problem } = await verifyJournal({ journal: out, key: seal.key });
      if (!problem) return seal;
      throw new JournalError(
        "JOURNAL_BROKEN",
        `The journal does not verify${problem.line ? ` at line ${problem.line}` : ""}. ${problem.message}`,
      );
    } catch (error) {
      for (const name of [CHECKPOINT_FILE, RECORDS_FILE, README_FILE, "documents"]) {
        await rm(join(out, name), { recursive: true, force: true });
      }
      throw toJournalError(error, "JOURNAL_WRITE_FAILED", `Could not write the export to ${out}`);
    }
  });
}
