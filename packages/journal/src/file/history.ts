import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { CHECKPOINT_FILE, KEYS_DIRECTORY, RECORDS_FILE } from "../core/format.ts";
import { listDirectory } from "./durable.ts";

/** Exists from before a new journal's first key file is written until after its first checkpoint is. */
export const CREATION_MARKER_FILE = ".creating";

/** A journal may share its directory, so only file names that match these patterns are attributed to it. */
const FILE_NAME_PATTERNS = {
  [KEYS_DIRECTORY]: /^(digest|signing-[0-9a-f]{16})\.key$/,
  documents: /^sha256=[0-9a-f]{64}$/,
  snapshots: /^[0-9a-f]{16}$/,
};

/** Whether the creation of a journal in `directory` was once completed, whatever has been deleted since. */
export async function hasDirectoryHistory(directory: string): Promise<boolean> {
  if (!statSync(directory, { throwIfNoEntry: false })?.isDirectory()) return false;
  const hasFiles = async (name: keyof typeof FILE_NAME_PATTERNS) =>
    statSync(join(directory, name), { throwIfNoEntry: false })?.isDirectory() &&
    (await listDirectory(join(directory, name))).some((file) => FILE_NAME_PATTERNS[name].test(file));

  if (existsSync(join(directory, CHECKPOINT_FILE))) return true;
  if ((await hasFiles("documents")) || (await hasFiles("snapshots"))) return true;
  const recordBytes = statSync(join(directory, RECORDS_FILE), { throwIfNoEntry: false })?.size ?? 0;
  // The marker is read last: a concurrent creation writes it before the keys and the first record.
  return (
    (recordBytes > 0 || (await hasFiles(KEYS_DIRECTORY)) === true) &&
    !existsSync(join(directory, CREATION_MARKER_FILE))
  );
}
