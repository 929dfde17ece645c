import fs from "node:fs";
import { rm, writeFile } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { setImmediate } from "node:timers/promises";
import { syncDirectory } from "@spanward/common/files";
import { JournalError, toJournalError } from "../core/errors.ts";
import { CHECKPOINT_FILE, MOVED_FILE, NEWLINE, RECORDS_FILE } from "../core/format.ts";
import {
  type Batch,
  createEmptiedJournalError,
  type RecordPage,
  type Store,
  type StoreOptions,
} from "../core/store.ts";
import { createDirectory, replaceFile } from "./durable.ts";
import { writeGitignore } from "./git.ts";
import { CREATION_MARKER_FILE, hasDirectoryHistory } from "./history.ts";
import { findEndOfLines, findRecordOffset, readBytes, readPageAfter, splitLines } from "./lines.ts";
import { FileLock, loadNativeLocks } from "./lock.ts";
import { FileSource, getBlobPath, openRecordsFile } from "./source.ts";

const PAGE_BYTES = 1024 * 1024;
/** Long enough to include the last record's `prev_hash`, so the fingerprint identifies the chain. */
const FINGERPRINT_BYTES = 1024;
const MAX_CONCURRENT_WRITES = 16;
const EMPTY_PAGE: RecordPage = { lines: [], hasMore: false };

const datasync = (fd: number) =>
  new Promise<void>((resolve, reject) => fs.fdatasync(fd, (error) => (error ? reject(error) : resolve())));

function writeAll(fd: number, bytes: Buffer, position: number): void {
  for (let offset = 0; offset < bytes.length; ) {
    const written = fs.writeSync(fd, bytes, offset, bytes.length - offset, position + offset);
    if (written <= 0)
      throw new Error(`Short write: write() returned ${written} with ${bytes.length - offset} bytes left.`);
    offset += written;
  }
}

class FileStore extends FileSource implements Store {
  readonly #path: string;
  readonly #identity: fs.Stats;
  readonly #lock: FileLock;
  readonly #probe = Buffer.alloc(FINGERPRINT_BYTES + 1);
  #cursor = 0;
  /** The bytes just before the cursor. */
  #fingerprint: Buffer = Buffer.alloc(0);
  #tornLine: Buffer | undefined;
  #isWriting = false;

  constructor(directory: string, fd: number, lock: FileLock) {
    super(directory, fd);
    this.#path = join(directory, RECORDS_FILE);
    this.#identity = fs.fstatSync(fd);
    this.#lock = lock;
  }

  get isUnusedCopy(): boolean {
    return !this.#lock.hasFairnessLockFile;
  }

  hasHistory(): Promise<boolean> {
    return hasDirectoryHistory(this.name);
  }

  async markCreation(): Promise<void> {
    await writeFile(join(this.name, CREATION_MARKER_FILE), "");
    await syncDirectory(this.name);
  }

  now(): number {
    return Date.now();
  }

  async seek(seq: number): Promise<void> {
    this.#moveCursor(findRecordOffset(this.fd, findEndOfLines(this.fd, fs.fstatSync(this.fd).size), seq + 1));
  }

  isCurrent(): boolean {
    return this.#isWriting || this.#rereadFingerprint() === this.#fingerprint.length;
  }

  // Reads also take the lock: lines whose fsync fails are rolled back, and must never be applied to the state.
  async poll(): Promise<RecordPage> {
    const page = await this.lock();
    if (!page.hasMore) this.#lock.release();
    return page;
  }

  async lock(): Promise<RecordPage> {
    await this.#lock.acquire();
    let page: RecordPage;
    try {
      page = this.#readNextPage();
    } catch (error) {
      this.#lock.release();
      throw toJournalError(error, "JOURNAL_UNAVAILABLE", `Could not read ${this.#path}`);
    }
    this.#tornLine = page.tornLine;
    if (page.hasMore) {
      this.#lock.release();
      await setImmediate();
    }
    return page;
  }

  async commit({ lines = [], put = [], remove = [], checkpoint }: Batch): Promise<void> {
    this.#isWriting = true;
    try {
      if (put.length > 0) await this.#writeBlobs(put);
      if (lines.length > 0) await this.#append(lines);
      // A writer that was killed may have left lines that it never synced.
      else if (checkpoint) await datasync(this.fd);
      if (checkpoint) {
        await replaceFile(join(this.name, CHECKPOINT_FILE), checkpoint);
        await rm(join(this.name, CREATION_MARKER_FILE), { force: true });
      }
      // The records are already committed, so failed deletions are ignored.
      if (remove.length > 0) await Promise.allSettled(remove.map((blob) => rm(getBlobPath(this.name, blob))));
    } catch (error) {
      throw toJournalError(error, "JOURNAL_WRITE_FAILED", `Could not write to the journal ${this.name}`);
    } finally {
      this.#isWriting = false;
      this.#lock.release();
    }
  }

  override async close(): Promise<void> {
    this.#lock.close();
    await super.close();
  }

  #readNextPage(): RecordPage {
    const size = this.#checkSameFile();
    if (this.#rereadFingerprint() < this.#fingerprint.length) {
      throw new JournalError(
        "JOURNAL_TRUNCATED",
        `Records that were in ${this.#path} have been truncated or overwritten`,
      );
    }
    if (size === this.#cursor) return EMPTY_PAGE;
    const end = findEndOfLines(this.fd, size);
    const page = readPageAfter(this.fd, this.#cursor, end, PAGE_BYTES);
    this.#moveCursor(this.#cursor + page.length);
    const hasMore = page.length > 0 && this.#cursor < end;
    const tornLine = hasMore || this.#cursor === size ? undefined : readBytes(this.fd, this.#cursor, size);
    return { lines: splitLines(page), hasMore, tornLine: tornLine };
  }

  async #append(lines: readonly string[]): Promise<void> {
    this.#lock.openFairnessLockFile();
    const lacksFinalNewline = this.#fingerprint.length > 0 && this.#fingerprint.at(-1) !== NEWLINE;
    const bytes = Buffer.from([...(lacksFinalNewline ? [""] : []), ...lines, ""].join("\n"));
    const tornLine = this.#tornLine ?? Buffer.alloc(0);
    try {
      // Overwrite a torn line instead of truncating first, so that a crash cannot remove it without a repair
      // record.
      writeAll(this.fd, bytes, this.#cursor);
      if (tornLine.length > bytes.length) fs.ftruncateSync(this.fd, this.#cursor + bytes.length);
      await datasync(this.fd);
      this.#checkSameFile();
    } catch (error) {
      await this.#rollBackAppend(tornLine, error);
      throw error;
    }
    this.#cursor += bytes.length;
    this.#fingerprint = bytes.subarray(-FINGERPRINT_BYTES);
  }

  async #rollBackAppend(tornLine: Buffer, reason: unknown): Promise<void> {
    try {
      fs.ftruncateSync(this.fd, this.#cursor + tornLine.length);
      writeAll(this.fd, tornLine, this.#cursor);
    } catch {
      throw toJournalError(
        reason,
        "JOURNAL_WRITE_UNCERTAIN",
        `A write to ${this.#path} failed, and may still be there`,
      );
    }
    // If this fsync also fails, the next successful one makes the truncation durable.
    await datasync(this.fd).catch(() => {});
  }

  async #writeBlobs(blobs: NonNullable<Batch["put"]>): Promise<void> {
    const files = [...new Map(blobs.map((blob) => [getBlobPath(this.name, blob), blob.data]))];
    for (const namespace of new Set(files.map(([path]) => dirname(path)))) await createDirectory(namespace);
    for (let start = 0; start < files.length; start += MAX_CONCURRENT_WRITES) {
      const writes = files
        .slice(start, start + MAX_CONCURRENT_WRITES)
        .map(([path, data]) => replaceFile(path, data));
      // Wait for every write to settle before a rejection releases the lock.
      await Promise.allSettled(writes);
      await Promise.all(writes);
    }
  }

  /**
   * Returns the file size. Throws if the path no longer refers to the open file, since writes to a deleted
   * file succeed.
   */
  #checkSameFile(): number {
    const stats = fs.statSync(this.#path, { throwIfNoEntry: false });
    if (stats?.ino === this.#identity.ino && stats.dev === this.#identity.dev) return stats.size;
    throw new JournalError("JOURNAL_REPLACED", `${this.#path} was deleted or replaced while it was open`);
  }

  #moveCursor(cursor: number): void {
    this.#cursor = cursor;
    this.#fingerprint = readBytes(this.fd, Math.max(cursor - FINGERPRINT_BYTES, 0), cursor);
  }

  /**
   * Reads the fingerprint's range plus one byte. Returns the number of bytes read, or -1 if the fingerprint
   * differs.
   */
  #rereadFingerprint(): number {
    const { length } = this.#fingerprint;
    const count = fs.readSync(this.fd, this.#probe, 0, length + 1, this.#cursor - length);
    return this.#fingerprint.compare(this.#probe, 0, length) === 0 ? count : -1;
  }
}

export async function openFileStore(path: string, { create, lockTimeoutMs }: StoreOptions): Promise<Store> {
  const directory = resolve(path);
  const native = await loadNativeLocks();
  // Read first: a concurrent creation makes the records file before anything that counts as history.
  const hasHistory = await hasDirectoryHistory(directory);
  if (fs.existsSync(join(directory, MOVED_FILE))) {
    throw new JournalError(
      "JOURNAL_REPLACED",
      `The journal ${directory} was moved to PostgreSQL. Use it there.`,
    );
  }
  if (hasHistory && !fs.existsSync(join(directory, RECORDS_FILE))) throw createEmptiedJournalError(directory);
  if (create && !fs.existsSync(directory)) await createDirectory(directory);
  const fd = openRecordsFile(
    join(directory, RECORDS_FILE),
    fs.constants.O_RDWR | (create ? fs.constants.O_CREAT : 0),
  );
  try {
    if (create && !hasHistory) await writeGitignore(directory);
    return new FileStore(directory, fd, new FileLock(native, directory, fd, lockTimeoutMs));
  } catch (error) {
    fs.closeSync(fd);
    throw error;
  }
}
