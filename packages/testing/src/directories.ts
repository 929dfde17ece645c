import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";

/** Creates an empty directory that is removed when the running test ends. */
export function createTempDirectory(): string {
  const directory = mkdtempSync(join(tmpdir(), "spanward-"));
  onTestFinished(() => rmSync(directory, { recursive: true, force: true }));
  return directory;
}
