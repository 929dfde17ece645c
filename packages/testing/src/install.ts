import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect } from "vitest";
import { repositoryRoot, runProcess } from "./processes.ts";

const INSTALL_TIMEOUT_MS = 300_000;

/**
 * Before the enclosing suite, installs `dependencies` and the built package with npm, outside the workspace.
 * `files` maps each name in the new directory to a path in the repository. Returns the directory.
 */
export function installApp(dependencies: Record<string, string>, files: Record<string, string> = {}): string {
  const directory = mkdtempSync(join(tmpdir(), "spanward-"));
  afterAll(() => rmSync(directory, { recursive: true, force: true }));
  beforeAll(async () => {
    const spanward = JSON.parse(readFileSync(`${repositoryRoot}package.json`, "utf8"));
    const manifest = { type: "module", dependencies: { ...spanward.dependencies, ...dependencies } };
    writeFileSync(join(directory, "package.json"), JSON.stringify(manifest));
    const install = await runProcess("npm", ["install", "--ignore-scripts", "--no-audit"], {
      cwd: directory,
      env: process.env,
    });
    expect(install.status, install.stderr).toBe(0);
    for (const file of ["dist", "package.json"])
      cpSync(repositoryRoot + file, join(directory, "node_modules/spanward", file), { recursive: true });
    for (const [name, path] of Object.entries(files)) cpSync(repositoryRoot + path, join(directory, name));
  }, INSTALL_TIMEOUT_MS);
  return directory;
}
