import { closeSync, fstatSync, openSync, statSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { setImmediate } from "node:timers/promises";
import { getErrorCode, JournalError, toJournalError } from "../core/errors.ts";
import { CHECKPOINT_FILE, RECORDS_FILE } from "../core/format.ts";
import { type BlobKey, type BlobNamespace, createMissingJournalError, type Source } from "../core/store.ts";
import type { ReadRange } from "../core/types.ts";
import { ignoreMissingFile, listDirectory, readOptionalText } from "./durable.ts";
import { findEndOfLines, findRecordOffset, readPageAfter, readPageBefore, splitLines } from "./lines.ts";

const PAGE_BYTES = 64 * 1024;

/** Returns the path of a blob. `name` is encoded as a portable file name: `sha256:ab` becomes `sha256=ab`. */
export const getBlobPath = (directory: string, { namespace, name }: BlobKey): string =>
  join(directory, namespace, encodeURIComponent(name).replaceAll("%3A", "=").replace(/^\./, "%2E"));

/**
 * Lists the blob names in `namespace`, ignoring files that `getBlobPath` cannot produce, such as manual
 * copies.
 */
export async function listBlobNames(directory: string, namespace: BlobNamespace): Promise<string[]> {
  const files = await listDirectory(join(directory, namespace));
  return files
    .filter((file) => /^(?:[\w.!~*'()=-]|%[2-7][0-9A-F])+$/.test(file))
    .map((file) => decodeURIComponent(file.replaceAll("=", ":")))
    .sort();
}

export class FileSource implements Source {
  /** The directory's absolute path. */
  readonly name: string;
  readonly #fd: number;
  #closed = false;

  constructor(directory: string, fd: number) {
    this.name = directory;
    this.#fd = fd;
  }

  /** Throws after `close`, when the descriptor may have been reused for another file. */
  protected get fd(): number {
    if (this.#closed) throw new JournalError("JOURNAL_CLOSED", `The journal ${this.name} is closed`);
    return this.#fd;
  }

  async *lines({ fromSeq = 0, toSeq, newestFirst }: ReadRange): AsyncIterable<string[]> {
    const last = findEndOfLines(this.fd, fstatSync(this.fd).size);
    let start = findRecordOffset(this.fd, last, fromSeq);
    let end = toSeq === undefined ? last : findRecordOffset(this.fd, last, toSeq + 1);
    while (start < end) {
      const page = (newestFirst ? readPageBefore : readPageAfter)(this.fd, start, end, PAGE_BYTES);
      if (page.length === 0) return;
      if (newestFirst) end -= page.length;
      else start += page.length;
      yield newestFirst ? splitLines(page).reverse() : splitLines(page);
      await setImmediate();
    }
  }

  readCheckpoint(): Promise<string | undefined> {
    return readOptionalText(join(this.name, CHECKPOINT_FILE));
  }

  get(blobKey: BlobKey): Promise<Buffer | undefined> {
    return readFile(getBlobPath(this.name, blobKey)).catch(ignoreMissingFile);
  }

  list(namespace: BlobNamespace): Promise<string[]> {
    return listBlobNames(this.name, namespace);
  }

  async close(): Promise<void> {
    if (!this.#closed) closeSync(this.#fd);
    this.#closed = true;
  }
}

export function openRecordsFile(path: string, flags: string | number): number {
  try {
    return openSync(path, flags);
  } catch (error) {
    if (getErrorCode(error) === "ENOENT") throw createMissingJournalError(dirname(path));
    if (getErrorCode(error) === "ENOTDIR") {
      throw new JournalError(
        "JOURNAL_INVALID_OPTION",
        `${dirname(path)} is a file. Name the directory that contains ${RECORDS_FILE}.`,
      );
    }
    throw toJournalError(error, "JOURNAL_UNAVAILABLE", "Could not open the journal");
  }
}

/** `location` is a journal directory or a records file. */
export function openFileSource(location: string): Source {
  const path = statSync(location, { throwIfNoEntry: false })?.isFile()
    ? resolve(location)
    : resolve(location, RECORDS_FILE);
  return new FileSource(dirname(path), openRecordsFile(path, "r"));
}
