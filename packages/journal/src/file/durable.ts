import { mkdir, readdir, readFile } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { syncDirectory, writeFileAtomically } from "@spanward/common/files";
import { getErrorCode } from "../core/errors.ts";

/** A `catch` handler that returns `undefined` for ENOENT and rethrows any other error. */
export function ignoreMissingFile(error: unknown): undefined {
  if (getErrorCode(error) !== "ENOENT") throw error;
  return undefined;
}

export const readOptionalText = (path: string) => readFile(path, "utf8").catch(ignoreMissingFile);

/** Lists the entries of `path`, excluding hidden ones such as temporary files. Returns [] if `path` is missing. */
export async function listDirectory(path: string): Promise<string[]> {
  return ((await readdir(path).catch(ignoreMissingFile)) ?? []).filter((name) => !name.startsWith("."));
}

export async function createDirectory(path: string, mode?: number): Promise<void> {
  const firstCreated = await mkdir(path, { recursive: true, mode });
  if (firstCreated === undefined) return;
  for (
    let created = resolve(path);
    created.length >= resolve(firstCreated).length;
    created = dirname(created)
  ) {
    await syncDirectory(dirname(created));
  }
}

/** Replaces `path` atomically. The caller must have the journal's lock, since the temporary name is fixed. */
export async function replaceFile(path: string, data: string | Buffer, mode?: number): Promise<void> {
  const temporaryPath = join(dirname(path), `.${basename(path)}.new`);
  await writeFileAtomically(path, data, { temporaryPath, mode });
}
