import { link, open, rename, rm, writeFile } from "node:fs/promises";
import { dirname } from "node:path";

export interface AtomicWriteOptions {
  /** In the same directory as the file. Writers that can run at the same time must use different paths. */
  temporaryPath: string;
  mode?: number | undefined;
  /** With `false`, an existing file is kept and the write rejects with `EEXIST`. Default `true`. */
  overwrite?: boolean;
}

/** Makes the creation, renaming or deletion of a file in the directory `path` durable. Windows has no such call. */
export async function syncDirectory(path: string): Promise<void> {
  if (process.platform === "win32") return;
  const directory = await open(path, "r");
  await directory.sync().finally(() => directory.close());
}

/** Writes `data` to `path` durably. After a crash the file has its old content or the new, never a part. */
export async function writeFileAtomically(
  path: string,
  data: string | Uint8Array,
  { temporaryPath, mode, overwrite = true }: AtomicWriteOptions,
): Promise<void> {
  try {
    await writeFile(temporaryPath, data, { mode, flush: true });
    await (overwrite ? rename : link)(temporaryPath, path);
  } finally {
    await rm(temporaryPath, { force: true });
  }
  await syncDirectory(dirname(path));
}
