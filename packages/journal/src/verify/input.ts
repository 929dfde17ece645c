import { existsSync, fstatSync, read, readSync } from "node:fs";
import { open, stat } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { Readable } from "node:stream";
import { setTimeout } from "node:timers/promises";
import { isDatabase, openSource } from "../access/location.ts";
import { JournalError } from "../core/errors.ts";
import { CHECKPOINT_FILE, MOVED_FILE, NEWLINE, RECORDS_FILE } from "../core/format.ts";
import { readStoredBytes } from "../core/store.ts";
import { ignoreMissingFile, readOptionalText } from "../file/durable.ts";
import { hasDirectoryHistory } from "../file/history.ts";
import { getBlobPath, listBlobNames } from "../file/source.ts";
import { BLOCK_BYTES } from "./blocks.ts";
import type { DocumentSource } from "./checks/documents.ts";
import type { VerifyOptions } from "./checks/types.ts";

/** How long to wait for a concurrent writer to complete a partial last line. */
const WRITE_GRACE_MS = 100;

/** A journal's bytes, checkpoint and documents, independent of the store. */
export interface Input extends DocumentSource {
  /** A chunk is valid only until the next is requested. */
  readonly chunks: AsyncIterable<Uint8Array>;
  /** The records file is missing from a directory that once had one. */
  readonly isDeleted?: boolean;
  readonly totalBytes?: number | undefined;
  /** Read before the records, so that it never covers records that were not read. */
  readonly checkpoint?: string | undefined;
  close?(): Promise<void>;
}

/** Reads asynchronously. Resolves to `undefined` if a non-blocking pipe has no data (EAGAIN). */
const readPipe = (fd: number, buffer: Buffer) =>
  new Promise<number | undefined>((resolve, reject) =>
    read(fd, buffer, 0, buffer.length, null, (error, count) => {
      if (!error || error.code === "EOF") resolve(count ?? 0);
      else if (error.code === "EAGAIN") resolve(undefined);
      else reject(error);
    }),
  );

/** Reuses one buffer. A stream would allocate tens of megabytes of garbage. */
async function* readChunks(fd: number): AsyncGenerator<Uint8Array> {
  const isFile = fstatSync(fd).isFile();
  const buffer = Buffer.allocUnsafe(BLOCK_BYTES);
  for (let midLine = false; ; ) {
    const count = isFile ? readSync(fd, buffer) : await readPipe(fd, buffer);
    if (count === undefined) await setTimeout(1);
    else if (count > 0) yield buffer.subarray(0, count);
    else if (midLine && isFile) await setTimeout(WRITE_GRACE_MS);
    else return;
    midLine = !!count && buffer[count - 1] !== NEWLINE;
  }
}

async function* readFileChunks(path: string): AsyncGenerator<Uint8Array> {
  const file = await open(path);
  try {
    yield* readChunks(file.fd);
  } finally {
    await file.close();
  }
}

async function openDatabase(url: string): Promise<Input> {
  const source = await openSource(url);
  try {
    return {
      chunks: readStoredBytes(source, {}),
      checkpoint: await source.readCheckpoint(),
      readDocument: async (name) => (await source.get({ namespace: "documents", name }))?.toString(),
      listDocuments: () => source.list("documents"),
      close: () => source.close(),
    };
  } catch (error) {
    await source.close();
    throw error;
  }
}

/** The checkpoint next to a single file may belong to another journal, so it is read only if `needsCheckpoint`. */
export async function openInput(journal: VerifyOptions["journal"], needsCheckpoint: boolean): Promise<Input> {
  if (typeof journal !== "string") return { chunks: journal };
  if (journal === "-") return { chunks: readChunks(0) };
  if (isDatabase(journal)) return openDatabase(journal);
  const isDirectory = (await stat(journal).catch(ignoreMissingFile))?.isDirectory();
  const path = isDirectory ? join(journal, RECORDS_FILE) : journal;
  const file = await stat(path).catch(ignoreMissingFile);
  const directory = dirname(path);
  if (!file) {
    if (basename(path) === RECORDS_FILE) {
      if (existsSync(join(directory, MOVED_FILE))) {
        throw new JournalError(
          "JOURNAL_MISSING",
          `The journal ${directory} was moved to PostgreSQL. Verify it there.`,
        );
      }
      if (await hasDirectoryHistory(directory)) return { chunks: Readable.from([]), isDeleted: true };
    }
    throw new JournalError(
      "JOURNAL_MISSING",
      isDirectory ? `${journal} holds no ${basename(path)}` : `There is no ${journal}`,
    );
  }
  return {
    chunks: readFileChunks(path),
    totalBytes: file.isFile() ? file.size : undefined,
    checkpoint:
      isDirectory || needsCheckpoint ? await readOptionalText(join(directory, CHECKPOINT_FILE)) : undefined,
    readDocument: (name) => readOptionalText(getBlobPath(directory, { namespace: "documents", name })),
    listDocuments: isDirectory ? () => listBlobNames(directory, "documents") : undefined,
  };
}
