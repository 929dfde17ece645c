import { appendFile } from "node:fs/promises";
import { join } from "node:path";
import { CHECKPOINT_FILE, FAIRNESS_LOCK_FILE, KEYS_DIRECTORY, RECORDS_FILE } from "../core/format.ts";
import { BLOB_NAMESPACES } from "../core/store.ts";
import { listDirectory, readOptionalText } from "./durable.ts";

const JOURNAL_ENTRY_NAMES = [
  RECORDS_FILE,
  CHECKPOINT_FILE,
  FAIRNESS_LOCK_FILE,
  KEYS_DIRECTORY,
  ...BLOB_NAMESPACES,
];

/** Adds ignore rules for all of `directory` or, if it contains unrelated files, for the journal's entries only. */
export async function writeGitignore(directory: string): Promise<void> {
  const path = join(directory, ".gitignore");
  const isSharedDirectory = (await listDirectory(directory)).some(
    (name) => !JOURNAL_ENTRY_NAMES.includes(name),
  );
  const rules = `\n${isSharedDirectory ? JOURNAL_ENTRY_NAMES.map((name) => `/${name}`).join("\n") : "*"}\n`;
  if (!(await readOptionalText(path))?.includes(rules)) await appendFile(path, rules);
}
