import { randomUUID } from "node:crypto";
import { readFileSync, statSync } from "node:fs";
import { mkdir, readdir, unlink, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { syncDirectory, writeFileAtomically } from "@spanward/common/files";
import type { z } from "zod";
import { ServerError } from "./errors.ts";

const FORMAT_VERSION = 1;
const FILE_EXTENSION = ".json";
const DIRECTORY_MODE = 0o700;
const FILE_MODE = 0o600;

/** Returns an error handler that returns `value` if the error has `code`, and rethrows otherwise. */
const recoverFrom =
  <Value>(code: string, value: Value) =>
  (error: unknown): Value => {
    if ((error as NodeJS.ErrnoException).code === code) return value;
    throw error;
  };

/**
 * Stores each entry in its own JSON file, readable only by its owner. Writes are atomic, so the CLI and a
 * running server need no lock, and the server sees a change on its next read.
 */
export class JsonFileStore<Entry extends object> {
  readonly #dataDirectory: string;
  readonly #directory: string;
  readonly #schema: z.ZodType<Entry>;

  constructor(dataDirectory: string, kind: string, schema: z.ZodType<Entry>) {
    this.#dataDirectory = resolve(dataDirectory);
    this.#directory = join(this.#dataDirectory, kind);
    this.#schema = schema;
  }

  /** Synchronous, because reading a small file is faster than a round trip to the thread pool. */
  get(name: string): Entry | undefined {
    const path = this.#getPath(name);
    try {
      return this.#parse(path, readFileSync(path, "utf8"));
    } catch (error) {
      return recoverFrom("ENOENT", undefined)(error);
    }
  }

  /** Returns a value that changes with the entry, without reading it. Undefined if the entry does not exist. */
  getRevision(name: string): string | undefined {
    const stats = statSync(this.#getPath(name), { throwIfNoEntry: false });
    return stats && `${stats.ino} ${stats.ctimeMs} ${stats.size}`;
  }

  async list(): Promise<Entry[]> {
    const files = await readdir(this.#directory).catch(recoverFrom<string[]>("ENOENT", []));
    return files
      .filter((file) => file.endsWith(FILE_EXTENSION))
      .sort()
      .flatMap((file) => this.get(decodeURIComponent(file.slice(0, -FILE_EXTENSION.length))) ?? []);
  }

  /** Writes `entry` unless `name` exists. Returns whether it was written. */
  create(name: string, entry: Entry): Promise<boolean> {
    return this.#write(name, entry, { overwrite: false }).then(() => true, recoverFrom("EEXIST", false));
  }

  put(name: string, entry: Entry): Promise<void> {
    return this.#write(name, entry, { overwrite: true });
  }

  /** Returns whether the entry existed. */
  async delete(name: string): Promise<boolean> {
    const existed = await unlink(this.#getPath(name)).then(() => true, recoverFrom("ENOENT", false));
    // Without the sync, a power failure could restore a revoked entry.
    if (existed) await syncDirectory(this.#directory);
    return existed;
  }

  #getPath(name: string): string {
    return join(this.#directory, encodeURIComponent(name) + FILE_EXTENSION);
  }

  #parse(path: string, text: string): Entry {
    try {
      const { v, ...entry } = JSON.parse(text.trim());
      if (v === FORMAT_VERSION) return this.#schema.parse(entry);
    } catch {
      // Discard the parser's message, which may quote the file.
    }
    throw new ServerError(
      "DATA_UNREADABLE",
      `${path} is damaged, or a later release wrote it. Restore it or delete it.`,
    );
  }

  async #write(name: string, entry: Entry, { overwrite }: { overwrite: boolean }): Promise<void> {
    const createdPath = await mkdir(this.#dataDirectory, { recursive: true, mode: DIRECTORY_MODE });
    if (createdPath !== undefined) await writeFile(join(this.#dataDirectory, ".gitignore"), "*\n");
    await mkdir(this.#directory, { recursive: true, mode: DIRECTORY_MODE });

    const json = JSON.stringify({ v: FORMAT_VERSION, ...this.#schema.parse(entry) }, null, 2);
    const temporaryPath = join(this.#directory, `${randomUUID()}.tmp`);
    await writeFileAtomically(this.#getPath(name), `${json}\n`, {
      temporaryPath,
      mode: FILE_MODE,
      overwrite,
    });
  }
}
